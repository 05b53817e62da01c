//! A board in 128 bits, for 7×9, 8×8, 8×9, 9×7, 9×8 and 9×9.

use core::ops::BitOrAssign;

use super::{Bits, Masks, bits::operator};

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

operator!(DoubleWord, Add::add(a, b: Self) = {
    let low = a.low.wrapping_add(b.low);
    Self::new(a.high.wrapping_add(b.high).wrapping_add((low < a.low).into()), low)
});
operator!(DoubleWord, Sub::sub(a, b: Self) = {
    let borrow = a.low < b.low;
    Self::new(a.high.wrapping_sub(b.high).wrapping_sub(borrow.into()), a.low.wrapping_sub(b.low))
});
operator!(DoubleWord, BitAnd::bitand(a, b: Self) = Self::new(a.high & b.high, a.low & b.low));
operator!(DoubleWord, BitOr::bitor(a, b: Self) = Self::new(a.high | b.high, a.low | b.low));
operator!(DoubleWord, BitXor::bitxor(a, b: Self) = Self::new(a.high ^ b.high, a.low ^ b.low));
operator!(DoubleWord, Not::not(a) = Self::new(!a.high, !a.low));
operator!(DoubleWord, Shl::shl(a, bits: usize) = match bits {
    0 => a,
    1..64 => Self::new(a.high << bits | a.low >> (64 - bits), a.low << bits),
    _ => Self::new(a.low << (bits - 64), 0),
});
operator!(DoubleWord, Shr::shr(a, bits: usize) = match bits {
    0 => a,
    1..64 => Self::new(a.high >> bits, a.low >> bits | a.high << (64 - bits)),
    _ => Self::new(0, a.high >> (bits - 64)),
});

impl BitOrAssign for DoubleWord {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl From<DoubleWord> for u128 {
    #[inline(always)]
    fn from(word: DoubleWord) -> Self {
        Self::from(word.high) << 64 | Self::from(word.low)
    }
}
