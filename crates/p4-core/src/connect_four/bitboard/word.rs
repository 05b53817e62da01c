//! A board in 64 bits with a spare row, which holds all but the six largest sizes.

use super::{Bits, Masks, bits::operator};

/// As many columns of `STRIDE` bits as fit in a `u64`.
///
/// The stride is part of the type, so that every shift is by a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Word<const STRIDE: usize>(u64);

impl<const STRIDE: usize> Bits for Word<STRIDE> {
    type Key = Self;

    const NONE: Self = Self(0);
    const ONE: Self = Self(1);
    const STRIDE: usize = STRIDE;
    const COLUMNS: usize = 64 / STRIDE;

    single_word_methods!();

    #[inline(always)]
    fn key(masks: &Masks<Self>, mine: Self, occupied: Self) -> Self {
        masks.marked_key(mine, occupied)
    }
}

/// The methods of [`Bits`] that are the same for every type that wraps one `u64`.
macro_rules! single_word_methods {
    () => {
        #[inline(always)]
        fn count(self) -> i32 {
            self.0.count_ones().cast_signed()
        }

        #[inline(always)]
        fn index(self) -> usize {
            self.0.trailing_zeros() as usize
        }

        #[inline(always)]
        fn reverse_columns(self) -> Self {
            if Self::COLUMN_BITS == 8 {
                Self(self.0.swap_bytes())
            } else {
                self.reverse_by_threes()
            }
        }
    };
}
pub(super) use single_word_methods;

/// Implements the operators of a `$word` that wraps a `u64`, given what its two shifts do.
macro_rules! operators {
    ($word:ident, |$a:ident, $distance:ident| $left:expr, $right:expr) => {
        operator!($word<N>, Add::add(a, b: Self) = Self(a.0.wrapping_add(b.0)));
        operator!($word<N>, Sub::sub(a, b: Self) = Self(a.0.wrapping_sub(b.0)));
        operator!($word<N>, BitAnd::bitand(a, b: Self) = Self(a.0 & b.0));
        operator!($word<N>, BitOr::bitor(a, b: Self) = Self(a.0 | b.0));
        operator!($word<N>, BitXor::bitxor(a, b: Self) = Self(a.0 ^ b.0));
        operator!($word<N>, Not::not(a) = Self(!a.0));
        operator!($word<N>, Shl::shl($a, $distance: usize) = Self($left));
        operator!($word<N>, Shr::shr($a, $distance: usize) = Self($right));

        impl<const N: usize> core::ops::BitOrAssign for $word<N> {
            #[inline(always)]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl<const N: usize> From<$word<N>> for u128 {
            #[inline(always)]
            fn from(word: $word<N>) -> Self {
                word.0.into()
            }
        }
    };
}
pub(super) use operators;

operators!(Word, |a, distance| a.0 << distance, a.0 >> distance);
