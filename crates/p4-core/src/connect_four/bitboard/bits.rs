//! What the searches ask of the words that hold a board.

use core::{
    fmt::Debug,
    ops::{Add, BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub},
};

use super::Masks;

/// A set of cells, one bit each: column after column, each from the bottom up.
///
/// Every column has at least one spare bit on top, so that no line runs into the next column;
/// a [`FullWord`](super::FullWord) only shifts as if it had.
/// These are the bit numbers of a 7×6 board with a stride of 8:
///
/// ```text
///   7 15 23 31 39 47 55    spare
///   6 14 22 30 38 46 54    spare
///   5 13 21 29 37 45 53    top row
///   :  :  :  :  :  :  :
///   0  8 16 24 32 40 48    bottom row
/// ```
pub(crate) trait Bits:
    Copy
    + Debug
    + Ord
    + Send
    + Sync
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitOrAssign
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// A word that can hold a [key](Self::key).
    type Key: Bits;

    /// No cell.
    const NONE: Self;
    /// The bottom left cell.
    const ONE: Self;
    /// The shift from one column to the next.
    const STRIDE: usize;
    /// The bits that a column takes in memory.
    const COLUMN_BITS: usize = Self::STRIDE;
    /// The most columns that fit.
    const COLUMNS: usize;
    /// The most rows that fit.
    const ROWS: usize = Self::STRIDE - 1;
    /// Whether there is a spare bit above each column.
    const HAS_SPARE_ROW: bool = Self::ROWS < Self::COLUMN_BITS;

    /// How many cells there are.
    fn count(self) -> i32;

    /// The number of the lowest bit; the width of the word when there is none.
    fn index(self) -> usize;

    /// The cell with this [`index`](Self::index).
    #[inline(always)]
    fn from_index(index: usize) -> Self {
        Self::ONE << index
    }

    /// The column and the row of the cell with this [`index`](Self::index).
    #[inline(always)]
    fn place(index: u8) -> (i32, i32) {
        let bits = Self::COLUMN_BITS as u8;
        ((index / bits).into(), (index % bits).into())
    }

    /// A number that tells which cells are `occupied` and which of them are `mine`. Mirror images
    /// get the same one.
    fn key(masks: &Masks<Self>, mine: Self, occupied: Self) -> Self::Key;

    /// The same cells with the order of all [`COLUMNS`](Self::COLUMNS) columns reversed.
    #[inline(always)]
    fn reverse_columns(self) -> Self {
        self.reverse_by_threes()
    }

    /// [`reverse_columns`](Self::reverse_columns) for 6, 7 or 9 columns.
    ///
    /// ```text
    ///   a b c d e f g h i     the outer threes change places,
    ///   g h i d e f a b c     then the ends of each three
    ///   i h g f e d c b a
    /// ```
    #[inline(always)]
    fn reverse_by_threes(self) -> Self {
        let (stride, last_three) = (Self::STRIDE, (Self::COLUMNS - 3) * Self::STRIDE);
        let first = |columns: usize| (Self::ONE << (columns * stride)) - Self::ONE;
        let middle_three = (first(1) << (3 * stride)).when(Self::COLUMNS == 9);
        let left_ends = first(1) | middle_three | (first(1) << last_three);
        self.exchange(first(3), last_three)
            .exchange(left_ends, 2 * stride)
    }

    /// Exchanges the bits at `places` with those `distance` higher.
    #[inline(always)]
    fn exchange(self, places: Self, distance: usize) -> Self {
        let differences = (self ^ (self >> distance)) & places;
        self ^ differences ^ (differences << distance)
    }

    /// The cell with the lowest bit number, if any.
    #[inline(always)]
    fn first(self) -> Self {
        self & (Self::NONE - self)
    }

    /// Whether there is a cell.
    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// Whether there are at least two cells.
    #[inline(always)]
    fn several(self) -> bool {
        self != self.first()
    }

    /// These cells if `condition` holds, else none. It compiles to a mask, not a branch.
    #[inline(always)]
    fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

/// Implements one of the operators that [`Bits`] asks of a `$word`, by its result.
macro_rules! operator {
    ($word:ident$(<$n:ident>)?, $name:ident::$method:ident($a:ident $(, $b:ident: $type:ty)?) = $result:expr) => {
        impl$(<const $n: usize>)? core::ops::$name$(<$type>)? for $word$(<$n>)? {
            type Output = Self;
            #[inline(always)]
            fn $method(self $(, $b: $type)?) -> Self {
                let $a = self;
                $result
            }
        }
    };
}
pub(super) use operator;
