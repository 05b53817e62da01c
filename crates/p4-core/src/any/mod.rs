//! A game that is chosen as the program runs.

mod engine;
#[cfg(feature = "serde")]
mod serial;

use alloc::{string::String, vec::Vec};

pub use engine::AnyEngine;

use crate::shared::{Grid, Sealed};
use crate::{BoardGame, Cell, Game, Level, MoveError, NotationError, SearchError, Stop, morpion};

/// A game of either kind. It is played through [`BoardGame`], with a [`Cell`] as the move: in
/// Connect Four only its column counts, so [`play_column`](Self::play_column) takes that alone.
///
/// ```
/// # use p4_core::{AnyGame, BoardGame, Cell, Game, morpion};
/// let mut games = [AnyGame::from(Game::new(0)), morpion::Game::new(0).into()];
/// let cells = games.each_mut().map(|game| game.play(Cell::new(1, 2)));
/// assert_eq!(cells, [Ok(Cell::new(1, 0)), Ok(Cell::new(1, 2))]);
/// assert_eq!(games[0].play_column(1), Ok(Cell::new(1, 1)));
/// assert!(games[1].play_column(1).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(tag = "game", rename_all = "kebab-case"))]
pub enum AnyGame {
    /// A game of Connect Four.
    ConnectFour(Game),
    /// A game of Morpion.
    Morpion(morpion::Game),
}

/// Evaluates `$body` with `$game` bound to the game inside `$any`.
macro_rules! either {
    ($any:expr, |$game:ident| $body:expr) => {
        match $any {
            AnyGame::ConnectFour($game) => $body,
            AnyGame::Morpion($game) => $body,
        }
    };
}

impl AnyGame {
    /// The game inside, if it is one of Connect Four.
    pub const fn as_connect_four(&self) -> Option<&Game> {
        match self {
            Self::ConnectFour(game) => Some(game),
            Self::Morpion(_) => None,
        }
    }

    /// Drops a disc in `column` of a Connect Four game, and says where it ends up.
    ///
    /// # Errors
    /// As [`BoardGame::play`]. A column alone names no cell of Morpion, so there it is always
    /// [`MoveError::OutOfRange`].
    pub fn play_column(&mut self, column: usize) -> Result<Cell, MoveError> {
        match self {
            Self::ConnectFour(game) => BoardGame::play(game, column),
            Self::Morpion(_) => Err(MoveError::OutOfRange),
        }
    }
}

impl From<Game> for AnyGame {
    fn from(game: Game) -> Self {
        Self::ConnectFour(game)
    }
}

impl From<morpion::Game> for AnyGame {
    fn from(game: morpion::Game) -> Self {
        Self::Morpion(game)
    }
}

impl Sealed for AnyGame {
    fn grid(&self) -> &Grid {
        either!(self, |game| game.grid())
    }

    fn grid_mut(&mut self) -> &mut Grid {
        either!(self, |game| game.grid_mut())
    }
}

impl BoardGame for AnyGame {
    type Move = Cell;
    type Engine = AnyEngine;

    fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let cells: Vec<_> = either!(self, |game| game
            .legal_moves()
            .flat_map(|target| game.landing(target))
            .collect());
        cells.into_iter()
    }

    fn landing(&self, target: Cell) -> Result<Cell, MoveError> {
        match self {
            Self::ConnectFour(game) => game.landing(target.column),
            Self::Morpion(game) => game.landing(target),
        }
    }

    fn choose(
        &self,
        engine: &mut AnyEngine,
        level: Level,
        stop: impl Stop,
    ) -> Result<Cell, SearchError> {
        Ok(engine.choose(self, level, stop)?.cell)
    }

    fn is_solved(&self) -> bool {
        either!(self, |game| game.is_solved())
    }

    fn notation(&self) -> String {
        either!(self, |game| game.notation())
    }

    fn play_moves(&mut self, text: &str) -> Result<(), NotationError> {
        either!(self, |game| game.play_moves(text))
    }
}
