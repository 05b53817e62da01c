//! Connect Four. All that is public here is offered at the root of the crate.

mod bitboard;
pub(crate) mod coach;
pub mod course;
mod engine;
mod game;
mod levels;
mod notation;
mod points;
mod query;
mod size;
mod solver;

use alloc::string::String;

pub use engine::Engine;
pub use game::Game;
pub use levels::choose_column;
pub use size::{Size, SizeError};

use crate::{BoardGame, Cell, Choice, Level, MoveError, NotationError, SearchError, Stop};

impl BoardGame for Game {
    type Move = usize;
    type Engine = Engine;

    fn legal_moves(&self) -> impl Iterator<Item = usize> {
        self.legal_moves()
    }

    fn landing(&self, column: usize) -> Result<Cell, MoveError> {
        self.landing(column)
    }

    fn choose(
        &self,
        engine: &mut Engine,
        level: Level,
        stop: impl Stop,
    ) -> Result<usize, SearchError> {
        engine.choose_column(self, level, stop).map(Choice::column)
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
