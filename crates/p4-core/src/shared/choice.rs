//! The computer's move.

use super::Cell;

/// The computer's move, in either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Where it ends up.
    pub cell: Cell,
    /// Whether it is proved to be the best, if it is a move of Connect Four's level 7.
    pub(crate) proof: Option<bool>,
}

impl Choice {
    /// A move on `cell` that does not claim to be the best.
    pub(crate) const fn plain(cell: Cell) -> Self {
        Self { cell, proof: None }
    }

    /// The column, from 0.
    pub const fn column(self) -> usize {
        self.cell.column
    }

    /// Whether Connect Four's level 7 proved that no move is better, as it always does on 7×6.
    /// The lower levels make no such claim.
    pub const fn is_proved(self) -> bool {
        matches!(self.proof, Some(true))
    }

    /// Whether it is a move of Connect Four's level 7 that there was no time to prove.
    pub const fn is_estimate(self) -> bool {
        matches!(self.proof, Some(false))
    }
}
