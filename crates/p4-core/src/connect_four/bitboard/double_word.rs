//! A board in 128 bits, for 7×9, 8×8, 8×9, 9×7, 9×8 and 9×9.

use core::ops::{Add, BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};

use super::{Bits, Masks};

/// Nine columns of ten bits.
///
/// It is two halves and not a `u128`, because vector instructions have no lanes of that width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DoubleWord {
    high: u64,
    low: u64,
}

impl DoubleWord {
    /// The word with these halves.
    #[inline(always)]
    pub(super) const fn new(high: u64, low: u64) -> Self {
        Self { high, low }
    }
}

impl Bits for DoubleWord {
    type Key = Self;

    const NONE: Self = Self { high: 0, low: 0 };
    const ONE: Self = Self { high: 0, low: 1 };
    const STRIDE: usize = 10;
    const COLUMNS: usize = 9;

    #[inline(always)]
    fn count(self) -> i32 {
        (self.high.count_ones() + self.low.count_ones()).cast_signed()
    }

    #[inline(always)]
    fn index(self) -> usize {
        u128::from(self).trailing_zeros() as usize
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.high | self.low != 0
    }

    #[inline(always)]
    fn key(masks: &Masks<Self>, mine: Self, occupied: Self) -> Self {
        masks.marked_key(mine, occupied)
    }
}

/// Implements each binary operator by the high and the low half of its result.
macro_rules! operators {
    ($($name:ident::$method:ident($word:ident, $other:ident: $type:ty) = $halves:expr;)+) => {$(
        impl $name<$type> for DoubleWord {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                let $word = self;
                let (high, low) = $halves;
                Self { high, low }
            }
        }
    )+};
}

operators! {
    Add::add(a, b: Self) = {
        let low = a.low.wrapping_add(b.low);
        (a.high.wrapping_add(b.high).wrapping_add((low < a.low).into()), low)
    };
    Sub::sub(a, b: Self) = {
        let borrow = a.low < b.low;
        (a.high.wrapping_sub(b.high).wrapping_sub(borrow.into()), a.low.wrapping_sub(b.low))
    };
    BitAnd::bitand(a, b: Self) = (a.high & b.high, a.low & b.low);
    BitOr::bitor(a, b: Self) = (a.high | b.high, a.low | b.low);
    BitXor::bitxor(a, b: Self) = (a.high ^ b.high, a.low ^ b.low);
    Shl::shl(a, bits: usize) = match bits {
        0 => (a.high, a.low),
        1..64 => (a.high << bits | a.low >> (64 - bits), a.low << bits),
        _ => (a.low << (bits - 64), 0),
    };
    Shr::shr(a, bits: usize) = match bits {
        0 => (a.high, a.low),
        1..64 => (a.high >> bits, a.low >> bits | a.high << (64 - bits)),
        _ => (0, a.high >> (bits - 64)),
    };
}

impl BitOrAssign for DoubleWord {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for DoubleWord {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self {
            high: !self.high,
            low: !self.low,
        }
    }
}

impl From<DoubleWord> for u128 {
    #[inline(always)]
    fn from(word: DoubleWord) -> Self {
        Self::from(word.high) << 64 | Self::from(word.low)
    }
}
