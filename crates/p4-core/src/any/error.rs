//! Why a text is not a game of either kind.

use super::Record;
use crate::{NotationError, PositionError, morpion};

/// Why [`AnyGame::read`](super::AnyGame::read) refused a text. An `index` is how many moves come
/// before the one at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// A fault in a position of Connect Four; or, in either game, a wrong turn or several games.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A column is 0, though they were to [count from 1](crate::Numbering).
    #[error("move {}: there is no column 0, unless they count from 0", index + 1)]
    LooksZeroBased {
        /// Which move.
        index: usize,
    },
    /// A move of Morpion is badly written or illegal.
    #[error("{error}")]
    Cells {
        /// Which move, and why.
        error: NotationError,
        /// The side of the grid.
        side: usize,
    },
    /// The side or the line asked for makes no grid of Morpion.
    #[error(transparent)]
    Size(#[from] morpion::SizeError),
    /// The text is over [`Record::MAX_BYTES`], or is SGF with over 2,000 nodes.
    #[error("the text is too large for one game")]
    TooLarge,
    /// A name is over [`Record::MAX_NAME`].
    #[error("a name has at most {} characters", Record::MAX_NAME)]
    NameTooLong,
    /// Connect Four was asked for, and this is a record of five in a row.
    #[error("this is a record of five in a row, not of Connect Four")]
    NotConnectFour,
    /// A record's grid is not of the side asked for, or is no square from 3×3 to 20×20.
    #[error("a grid of {width}x{height} is not of the right size")]
    WrongSize {
        /// Its columns.
        width: usize,
        /// Its rows.
        height: usize,
        /// The side asked for, if any.
        asked: Option<usize>,
    },
    /// A record is of renju, which forbids some of Black's moves, and no rule was asked for instead.
    #[error("this is a game of renju, whose rules are not played here")]
    Renju,
    /// A line of Piskvork's record is not what belongs there.
    #[error("line {line} does not belong in a Piskvork record")]
    BadPiskvork {
        /// Which line, from 1 at the header.
        line: usize,
    },
    /// The SGF is cut short or badly formed, or the `std` feature is off.
    #[error("the SGF cannot be read")]
    BadSgf,
    /// The SGF is not of five in a row, which is `GM[4]`. With no `GM`, it is of Go.
    #[error("this is a record of {}, GM[{number}]", name.unwrap_or("another game"))]
    OtherGame {
        /// Its `GM`.
        number: i64,
        /// The English name of the game, if it is a well-known one.
        name: Option<&'static str>,
    },
    /// The SGF sets stones up, or removes some, rather than play them.
    #[error("the record places stones that were not played")]
    SetUpStones,
    /// In SGF, a player passes or moves twice, or White starts.
    #[error("move {}: the players must take turns, Black first", index + 1)]
    OutOfTurn {
        /// Which move.
        index: usize,
    },
}

impl RecordError {
    /// A fault in a move of Morpion, on a grid with this `side`.
    pub(super) const fn cells(error: NotationError, side: usize) -> Self {
        Self::Cells { error, side }
    }
}
