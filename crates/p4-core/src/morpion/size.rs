//! The dimensions of a Morpion grid.

use crate::Cell;

/// The smallest side, and the shortest line.
const MIN_SIDE: usize = 3;
/// The largest side: that of Gomocup tournaments.
pub(super) const MAX_SIDE: usize = 20;

/// The side of a square grid, from 3 to 20, and how many in a row win. The default is 3×3.
///
/// ```
/// # use p4_core::morpion::Size;
/// let size = Size::new(4, 3)?;
/// assert_eq!((size.side(), size.line(), size.cells()), (4, 3, 16));
/// assert_eq!(Size::with_default_line(15)?.line(), 5);
/// assert!(Size::new(4, 5).is_err());
/// # Ok::<(), p4_core::morpion::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns, and of rows.
    side: usize,
    /// How many in a row win.
    line: usize,
}

/// Why a Morpion grid size was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The side is out of range.
    #[error("the side of a grid is from {MIN_SIDE} to {MAX_SIDE}")]
    Side,
    /// The line is too short, or does not fit.
    #[error("the length of a line is from {MIN_SIDE} to the side of the grid")]
    Line,
}

impl Size {
    /// A grid of `side` by `side` cells where `line` or more in a row win.
    ///
    /// # Errors
    /// When `side` is outside 3 to 20, or `line` outside 3 to `side`.
    pub fn new(side: usize, line: usize) -> Result<Self, SizeError> {
        if !(MIN_SIDE..=MAX_SIDE).contains(&side) {
            Err(SizeError::Side)
        } else if !(MIN_SIDE..=side).contains(&line) {
            Err(SizeError::Line)
        } else {
            Ok(Self { side, line })
        }
    }

    /// A grid with the usual line for its side: 3 on 3×3, 4 up to 6×6, and 5 above.
    ///
    /// # Errors
    /// When `side` is outside 3 to 20.
    pub fn with_default_line(side: usize) -> Result<Self, SizeError> {
        let line = match side {
            ..=3 => 3,
            4..=6 => 4,
            _ => 5,
        };
        Self::new(side, line)
    }

    /// The number of columns, and of rows.
    pub const fn side(self) -> usize {
        self.side
    }

    /// How many in a row win.
    pub const fn line(self) -> usize {
        self.line
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.side * self.side
    }

    /// Every cell, in reading order.
    pub(super) fn all_cells(self) -> impl Iterator<Item = Cell> {
        (0..self.side).flat_map(move |row| (0..self.side).map(move |column| Cell::new(column, row)))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { side: 3, line: 3 }
    }
}
