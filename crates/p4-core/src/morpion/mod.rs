//! Morpion: noughts and crosses on a square grid, from 3×3 to five in a row and beyond.
//!
//! A [`Game`] has the same methods as a game of Connect Four, with a [`Cell`] as the
//! move. [`choose_cell`] plays it at any [`Level`]:
//!
//! ```
//! use p4_core::{Level, Player, Status, morpion::{Game, Size, choose_cell}};
//!
//! let mut game = Game::with_size(Size::new(15, 5)?, 42);
//! while game.status() == Status::Playing {
//!     let level = if game.to_move() == Player::First { Level::Blocker } else { Level::Strong };
//!     game.play(choose_cell(&game, level))?;
//! }
//! assert_eq!(game.status(), Status::Won(Player::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An [`Engine`] makes the same choices but can be stopped, and gives [hints](crate::Hint) and reviews.
//! A [`Brain`] plays against a clock, as tournaments ask.

#![expect(
    clippy::inline_always,
    reason = "only what is inlined into a kernel is compiled with its vector instructions"
)]

mod brain;
mod coach;
mod engine;
mod game;
mod levels;
pub(crate) mod network;
mod notation;
pub(crate) mod position;
pub(crate) mod search;
mod size;

use alloc::string::String;

pub use brain::Brain;
pub use coach::{Shape, ShapeKind};
pub use engine::Engine;
pub use game::Game;
pub use levels::choose_cell;
pub use notation::{cell_name, read_cell};
pub use size::{Rule, Size, SizeError};

use crate::{BoardGame, Cell, Level, MoveError, NotationError, SearchError, Stop};

impl BoardGame for Game {
    type Move = Cell;
    type Engine = Engine;

    fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.legal_moves()
    }

    fn landing(&self, cell: Cell) -> Result<Cell, MoveError> {
        self.grid.vacancy(cell)
    }

    fn choose(
        &self,
        engine: &mut Engine,
        level: Level,
        stop: impl Stop,
    ) -> Result<Cell, SearchError> {
        engine.choose_cell(self, level, stop)
    }

    fn is_solved(&self) -> bool {
        self.size().is_solved()
    }

    fn notation(&self) -> String {
        self.notation()
    }

    fn play_moves(&mut self, text: &str) -> Result<(), NotationError> {
        self.play_moves(text)
    }
}
