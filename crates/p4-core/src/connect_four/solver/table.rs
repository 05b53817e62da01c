//! The transposition table: what earlier searches proved, shared by all threads without locks.

use alloc::boxed::Box;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{
    Size,
    connect_four::bitboard::{Bits, UNBOUNDED},
    shared::cache,
};

/// The bits of an entry that hold the low end of its key.
const CHECK_BITS: usize = 44;
/// The bits of an entry under the check: the work, then the two bounds.
const DATA_BITS: usize = 64 - CHECK_BITS;
/// The bits of one bound.
const BOUND_BITS: usize = 7;
/// An odd number, so that multiplying by it shuffles keys without ever merging two.
const SHUFFLE: u64 = 0x9E37_79B9_7F4A_7C15;

/// What is known of a position's points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    /// They are at least this.
    pub(crate) lower: i32,
    /// They are at most this.
    pub(crate) upper: i32,
}

impl Bounds {
    /// Nothing.
    pub(crate) const UNKNOWN: Self = Self::unpack(0);

    /// The bound that tells whether the points reach `target`, if one does.
    #[inline(always)]
    pub(super) const fn settle(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else if self.upper < target {
            Some(self.upper)
        } else {
            None
        }
    }

    /// These bounds, once a search for `target` has answered with `bound`.
    #[inline(always)]
    pub(super) const fn narrowed(mut self, target: i32, bound: i32) -> Self {
        if bound >= target {
            self.lower = bound;
        } else {
            self.upper = bound;
        }
        self
    }

    /// The bounds in an entry. Each is kept as its distance from the widest, so 0 means unknown.
    #[inline(always)]
    const fn unpack(entry: u64) -> Self {
        let mask = (1 << BOUND_BITS) - 1;
        Self {
            lower: (entry & mask) as i32 - UNBOUNDED,
            upper: UNBOUNDED - (entry >> BOUND_BITS & mask) as i32,
        }
    }

    /// The low bits of an entry.
    #[inline(always)]
    fn pack(self) -> u64 {
        let packed = (UNBOUNDED - self.upper) << BOUND_BITS | (self.lower + UNBOUNDED);
        packed.cast_unsigned().into()
    }
}

/// A word whose top bits depend on all of `key`.
#[inline(always)]
pub(super) fn hash<B: Bits>(key: B) -> u64 {
    let key: u128 = key.into();
    (key as u64 ^ ((key >> 64) as u64).wrapping_mul(SHUFFLE)).wrapping_mul(SHUFFLE)
}

/// Two words side by side, read with one cache miss.
type Bucket = [AtomicU64; 2];

/// Bounds by position key, for one board size. A match is exact, never a lucky hash.
pub(super) struct TranspositionTable {
    buckets: Box<[Bucket]>,
    /// How far to shift a key for it to end at the top of a `u64`.
    shift: usize,
    /// Whether an entry needs both words of its bucket to tell its key from all others.
    long_keys: bool,
}

impl TranspositionTable {
    /// An empty table, unless there is no memory for it. The system backs it only as it fills.
    pub(super) fn new<B: Bits>(size: Size, bytes: usize) -> Option<Self> {
        let length = bytes / size_of::<Bucket>();
        let buckets = bytemuck::allocation::try_zeroed_slice_box::<Bucket>(length).ok()?;
        cache::prefer_huge_pages(&buckets);
        let key_bits = size.width() * B::STRIDE;
        Some(Self {
            buckets,
            shift: 64_usize.saturating_sub(key_bits),
            // Keys with the same check fall in different buckets, if there are enough buckets.
            long_keys: key_bits > (CHECK_BITS + length.ilog2() as usize).min(64),
        })
    }

    /// Where `key` belongs.
    #[inline(always)]
    pub(super) fn slot<B: Bits>(&self, key: B) -> Slot<'_> {
        // A key in two words is always long and never shifted, which the compiler can then leave out.
        let is_double = size_of::<B>() > size_of::<u64>();
        let hash = hash(if is_double { key } else { key << self.shift });
        let key: u128 = key.into();
        let index = (u128::from(hash) * self.buckets.len() as u128) >> 64;
        Slot {
            bucket: &self.buckets[index as usize],
            check: (key as u64) << DATA_BITS,
            rest: (is_double || self.long_keys).then_some((key >> CHECK_BITS) as u64),
        }
    }
}

/// The place of one key in the table.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    bucket: &'a Bucket,
    /// The low end of the key, placed as in an entry.
    check: u64,
    /// The rest of a long key.
    rest: Option<u64>,
}

impl Slot<'_> {
    /// `entry` if it is about this key, else 0.
    #[inline(always)]
    fn own(&self, entry: u64) -> u64 {
        entry * u64::from((entry ^ self.check) >> DATA_BITS == 0)
    }

    /// Starts to fetch the slot, so that a later [`load`](Self::load) need not wait for memory.
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        cache::prefetch(self.bucket);
    }

    /// What the table knows of this key.
    #[inline(always)]
    pub(super) fn load(&self) -> Bounds {
        let [first, second] = [self.bucket[0].load(Relaxed), self.bucket[1].load(Relaxed)];
        Bounds::unpack(match self.rest {
            // The second word is mixed with the first, so two threads' halves do not match.
            Some(rest) => self.own(first) * u64::from(first ^ second == rest),
            None => self.own(first).max(self.own(second)),
        })
    }

    /// Notes `bounds`, which took `nodes` to prove. The first word keeps the costliest entry.
    #[inline(always)]
    pub(super) fn store(&self, bounds: Bounds, nodes: u64) {
        let work = |entry: u64| entry << CHECK_BITS >> (CHECK_BITS + 2 * BOUND_BITS);
        let entry = self.check | u64::from((nodes | 1).ilog2()) << (2 * BOUND_BITS) | bounds.pack();
        let first = self.bucket[0].load(Relaxed);
        let words = match self.rest {
            Some(rest) => [entry, entry ^ rest],
            None if self.own(first) != 0 => return self.bucket[0].store(entry, Relaxed),
            None if work(entry) >= work(first) => [entry, first],
            None => [first, entry],
        };
        self.bucket[0].store(words[0], Relaxed);
        self.bucket[1].store(words[1], Relaxed);
    }
}
