//! The two sides, and how their game stands.

/// One of the two sides, in either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The side that starts.
    First,
    /// The side that answers.
    Second,
}

impl Player {
    /// The other side.
    ///
    /// ```
    /// # use p4_core::Player;
    /// assert_eq!(Player::First.opponent(), Player::Second);
    /// ```
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Whose turn it is once `ply` moves have been played.
    pub(crate) const fn at_ply(ply: usize) -> Self {
        if ply.is_multiple_of(2) {
            Self::First
        } else {
            Self::Second
        }
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on.
    Playing,
    /// This player has made a line.
    Won(Player),
    /// The board is full, with no line.
    Drawn,
}
