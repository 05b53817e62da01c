//! The dimensions of a Connect Four board.

use core::{fmt, ops::RangeInclusive, str::FromStr};

/// The widths and heights that a board may have.
const SIDES: RangeInclusive<usize> = 4..=9;

/// The columns and rows of a Connect Four board, from 4×4 to 9×9. The default is 7×6.
///
/// ```
/// # use p4_core::Size;
/// let size: Size = "8x5".parse()?;
/// assert_eq!((size.width(), size.height(), size.cells()), (8, 5, 40));
/// assert_eq!(Size::default().to_string(), "7x6");
/// assert!(Size::new(10, 6).is_err());
/// # Ok::<(), p4_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

/// A Connect Four board size that is out of range or not written as `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board size is written WxH, from 4x4 to 9x9")]
#[non_exhaustive]
pub struct SizeError;

impl Size {
    /// The board of the shop-bought game.
    pub(crate) const STANDARD: Self = Self {
        width: 7,
        height: 6,
    };

    /// A board of `width` columns and `height` rows. Morpion's
    /// [`Size::new`](crate::morpion::Size::new) takes a side and the length of a line instead.
    ///
    /// # Errors
    /// When either is outside 4 to 9.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        (SIDES.contains(&width) && SIDES.contains(&height))
            .then_some(Self { width, height })
            .ok_or(SizeError)
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.width * self.height
    }

    /// Whether every position of this size is answered exactly and quickly, thanks to the opening
    /// book. On the other sizes, level 7 and the coach may fall back on estimates.
    pub fn is_solved(self) -> bool {
        self == Self::STANDARD
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError)?;
        let number = |side: &str| side.trim().parse().map_err(|_| SizeError);
        Self::new(number(width)?, number(height)?)
    }
}
