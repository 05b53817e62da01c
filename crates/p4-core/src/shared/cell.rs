//! Places on a grid, and the ways that a line runs through them.

/// A place on the grid, counted from 0. Row 0 is the bottom in Connect Four and the top in Morpion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column, from the left.
    pub column: usize,
    /// The row.
    pub row: usize,
}

impl Cell {
    /// The cell at this column and row.
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }

    /// Where it is once left and right are swapped, on a board of this `width`.
    pub(crate) const fn mirrored(self, width: usize) -> Self {
        Self::new(width - 1 - self.column, self.row)
    }

    /// The neighbour one step away, unless that leaves the grid on the low side.
    pub(crate) fn step(self, (columns, rows): (isize, isize)) -> Option<Self> {
        Some(Self {
            column: self.column.checked_add_signed(columns)?,
            row: self.row.checked_add_signed(rows)?,
        })
    }
}

/// The way that a line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Across.
    Row,
    /// Up and down.
    Column,
    /// Along either diagonal.
    Diagonal,
}

impl Direction {
    /// One step along a row, a column and each diagonal.
    pub(super) const STEPS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

    /// The way that `cells` run; `None` unless they are all in one line.
    ///
    /// ```
    /// # use p4_core::{Direction, Game};
    /// let game: Game = "1212121".parse()?;
    /// assert_eq!(Direction::of(game.winning_cells()), Some(Direction::Column));
    /// # Ok::<(), p4_core::NotationError>(())
    /// ```
    pub fn of(cells: &[Cell]) -> Option<Self> {
        let (first, others) = cells.split_first()?;
        let share = |key: fn(&Cell) -> usize| others.iter().all(|cell| key(cell) == key(first));
        if share(|cell| cell.row) {
            Some(Self::Row)
        } else if share(|cell| cell.column) {
            Some(Self::Column)
        } else {
            let rising = share(|cell| cell.column.wrapping_sub(cell.row));
            (rising || share(|cell| cell.column + cell.row)).then_some(Self::Diagonal)
        }
    }
}
