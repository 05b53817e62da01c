//! The result of a position under best play.

use core::cmp::Ordering;

use crate::Game;

/// Win, draw or loss, for one player. Better outcomes compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent wins.
    Loss,
    /// Nobody wins.
    Draw,
    /// The player wins.
    Win,
}

impl Outcome {
    /// The same outcome, for the opponent.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// The outcome that [points](Score::points) stand for.
    pub(crate) const fn from_points(points: i32) -> Self {
        match points {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// The exact result for the side to move, when the winner hurries and the loser holds out.
///
/// A ply is one move by one player. Better scores compare greater.
///
/// ```
/// # use p4_core::{Outcome, Score};
/// let wins_now = Score::Win { plies: 1 };
/// assert!(wins_now > Score::Win { plies: 3 });
/// assert!(Score::Loss { plies: 4 } > Score::Loss { plies: 2 });
/// assert_eq!(wins_now.outcome(), Outcome::Win);
/// assert_eq!(Score::Loss { plies: 4 }.winner_moves(), Some(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// The side to move loses.
    Loss {
        /// The plies left in the game: an even number, and 0 when it is already lost.
        plies: usize,
    },
    /// Neither side can force a win.
    Draw,
    /// The side to move wins.
    Win {
        /// The plies left in the game: an odd number, and 1 for a win at once.
        plies: usize,
    },
}

impl Score {
    /// Win, draw or loss, without the distance.
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::Loss { .. } => Outcome::Loss,
            Self::Draw => Outcome::Draw,
            Self::Win { .. } => Outcome::Win,
        }
    }

    /// The plies left until the winning move, which is included. `None` for a draw.
    pub const fn plies(self) -> Option<usize> {
        match self {
            Self::Loss { plies } | Self::Win { plies } => Some(plies),
            Self::Draw => None,
        }
    }

    /// The moves that the winner still has to make. `None` for a draw.
    pub fn winner_moves(self) -> Option<usize> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    /// This score of `game` as the number that Connect Four solvers exchange.
    ///
    /// A draw is 0. A win is `(cells + 2 - last ply) / 2`, so a quicker win counts for more.
    /// A loss is the same, negated.
    ///
    /// ```
    /// # use p4_core::{Game, Score};
    /// assert_eq!(Score::Win { plies: 41 }.points(&Game::new(0)), 1);
    /// ```
    pub fn points(self, game: &Game) -> i32 {
        let free = game.free_cells();
        let points = |plies| (free + 2).saturating_sub(plies) / 2;
        #[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap)]
        match self {
            Self::Loss { plies } => -(points(plies) as i32),
            Self::Draw => 0,
            Self::Win { plies } => points(plies) as i32,
        }
    }

    /// The reverse of [`points`](Self::points).
    pub(crate) fn from_points(points: i32, game: &Game) -> Self {
        let plies = game.free_cells() + 2 - 2 * points.unsigned_abs() as usize;
        // Halving lost the last bit, but the side to move can only win on an odd ply.
        match Outcome::from_points(points) {
            Outcome::Loss => Self::Loss { plies: plies & !1 },
            Outcome::Draw => Self::Draw,
            Outcome::Win => Self::Win {
                plies: (plies - 1) | 1,
            },
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Win { plies: a }, Self::Win { plies: b }) => b.cmp(a),
            (Self::Loss { plies: a }, Self::Loss { plies: b }) => a.cmp(b),
            _ => self.outcome().cmp(&other.outcome()),
        }
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
