//! Why a text is not a position.

use crate::{Cell, Size};

/// Why [`Game::read`](crate::Game::read) refused a text. An `index` is how many moves come before
/// the one at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text holds something that is not a move.
    #[error("move {}: unexpected {found:?}", index + 1)]
    Unexpected {
        /// Which move.
        index: usize,
        /// The first character that does not fit.
        found: char,
    },
    /// Some digits are set apart and others are not, as in `4453 2`, where the last number is more
    /// likely a score than a move.
    #[error("a space or comma must come between all the moves, or none")]
    UnevenSpacing,
    /// A digit or letter names no column of this board.
    #[error("move {}: there is no column {found}; they count from 1 to {width}", index + 1)]
    NoSuchColumn {
        /// Which move.
        index: usize,
        /// The digit or letter.
        found: char,
        /// How many columns there are.
        width: usize,
    },
    /// A column has no room left.
    #[error("move {}: column {} is full", index + 1, column + 1)]
    FullColumn {
        /// Which move.
        index: usize,
        /// Its column.
        column: usize,
    },
    /// The moves go on after the end of the game.
    #[error("move {}: the game is over", index + 1)]
    GameOver {
        /// Which move.
        index: usize,
    },
    /// A move names a row other than the one where its disc lands.
    #[error("move {}: the disc lands on row {}", index + 1, landing.row + 1)]
    WrongRow {
        /// Which move.
        index: usize,
        /// Where it lands.
        landing: Cell,
    },
    /// The number of a turn does not follow from the moves before it.
    #[error("move {}: this is not where that turn starts", index + 1)]
    WrongTurn {
        /// The move after the number.
        index: usize,
    },
    /// A link has no `pos=`.
    #[error("the link has no pos=")]
    EmptyLink,
    /// A grid holds something that is not a cell.
    #[error("{found:?} is not a cell of a grid")]
    NotACell {
        /// The first character that does not fit.
        found: char,
    },
    /// The rows of a grid differ in length.
    #[error("row {} from the top has {cells} cells, and the first has {width}", from_top + 1)]
    UnevenRows {
        /// How many rows are above the first that differs.
        from_top: usize,
        /// Its length.
        cells: usize,
        /// The length of the top row.
        width: usize,
    },
    /// The text holds more than one drawing.
    #[error("there are several grids")]
    SeveralGrids,
    /// A grid is not of the size asked for, or of none that can be played.
    #[error("a grid of {width}x{height} is not of the right size")]
    WrongSize {
        /// Its columns.
        width: usize,
        /// Its rows.
        height: usize,
        /// The size asked for, if any.
        asked: Option<Size>,
    },
    /// A disc has an empty cell under it.
    #[error("the disc in column {}, row {} floats", cell.column + 1, cell.row + 1)]
    Floating {
        /// Where it is.
        cell: Cell,
    },
    /// The first player must have as many discs as the second, or one more.
    #[error("the players cannot have {first} and {second} discs")]
    WrongCounts {
        /// The discs of the first player.
        first: usize,
        /// Those of the second.
        second: usize,
    },
    /// A grid has a line that the last move cannot have made.
    #[error("play went on after a win")]
    PlayAfterWin,
    /// No order of moves in which the players take turns reaches the grid.
    #[error("no order of moves reaches this grid")]
    NoOrder,
    /// The search for an order of moves ran out of its budget, and proved nothing.
    #[error("no order of moves was found for this grid")]
    OrderNotFound,
    /// The text holds more than one game.
    #[error("there are several games")]
    SeveralGames,
    /// A digit names no column of this board, where they [count from 0](crate::Numbering).
    #[error("move {}: there is no column {found}; they count from 0 to {last}", index + 1)]
    PastLastColumn {
        /// Which move.
        index: usize,
        /// The digit.
        found: char,
        /// The number of the last column.
        last: usize,
    },
    /// A board of 0, 1 and 2 has too many values or too few.
    #[error("there are {cells} values, and a board of {size} has {}", size.cells())]
    WrongCellCount {
        /// How many it has.
        cells: usize,
        /// The size asked for, or else 7×6.
        size: Size,
    },
}
