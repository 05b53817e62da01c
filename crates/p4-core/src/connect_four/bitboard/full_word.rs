//! A board that fills 64 bits and leaves no spare row: 7×9, 8×8 or 9×7.

use super::{
    Bits, DoubleWord, Masks,
    bits::operator,
    word::{operators, single_word_methods},
};

/// As many columns of `ROWS` bits as fit in a `u64`, with nothing between them.
///
/// It shifts as if its columns were [`STRIDE`](Bits::STRIDE) bits apart: cells that leave by the top
/// or the bottom are masked off, where other words keep them in a spare row. A mask for each shift
/// costs far less than a second word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct FullWord<const ROWS: usize>(u64);

impl<const ROWS: usize> FullWord<ROWS> {
    /// The bottom cell of each column.
    const BOTTOM: u64 = (u64::MAX >> (64 % ROWS)) / ((1 << ROWS) - 1);

    /// The bits that a shift by `distance` really moves a cell.
    #[inline(always)]
    const fn span(distance: usize) -> usize {
        let columns = (distance + ROWS) / Self::STRIDE;
        distance - columns * (Self::STRIDE - ROWS)
    }

    /// The rows that a cell can be in after a shift to the left by `distance`.
    #[inline(always)]
    const fn reach(distance: usize) -> u64 {
        let level = (distance + ROWS) / Self::STRIDE * Self::STRIDE;
        let (up, down) = (
            distance.saturating_sub(level),
            level.saturating_sub(distance),
        );
        Self::BOTTOM * ((1 << (ROWS - down)) - (1 << up))
    }
}

impl<const ROWS: usize> Bits for FullWord<ROWS> {
    type Key = DoubleWord;

    const NONE: Self = Self(0);
    const ONE: Self = Self(1);
    /// Wide enough to tell a shift up a column from one down the next.
    const STRIDE: usize = 32;
    const COLUMN_BITS: usize = ROWS;
    const COLUMNS: usize = 64 / ROWS;
    const ROWS: usize = ROWS;

    single_word_methods!();

    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self(1 << index)
    }

    /// A full column has no room for the mark of its height, so a second word lists those columns.
    #[inline(always)]
    fn key(masks: &Masks<Self>, mine: Self, occupied: Self) -> DoubleWord {
        let marked = mine | masks.playable(occupied);
        let full = occupied & masks.top_rows(1);
        // The table has room for 44 more bits. Folded at an odd place, no two top cells meet.
        let key = |marked: Self, full: Self| {
            DoubleWord::new((full.0 | full.0 >> 33) & ((1 << 33) - 1), marked.0)
        };
        key(marked, full).min(key(marked.reverse_columns(), full.reverse_columns()))
    }
}

operators!(
    FullWord,
    |a, distance| (a.0 << Self::span(distance)) & Self::reach(distance),
    (a.0 & Self::reach(distance)) >> Self::span(distance)
);
