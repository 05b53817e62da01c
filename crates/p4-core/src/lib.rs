//! Connect Four and Morpion: rules, opponents, a coach and an exact solver.

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod ai;
mod board;
mod coach;
mod engine;
mod game;
mod level;
pub mod morpion;
mod notation;
mod player;
mod reason;
mod score;
mod size;
mod stop;

pub use ai::{Assessment, Choice, choose_column};
pub use board::{Cell, MoveError};
pub use coach::{Attempt, Hint, Puzzle, PuzzleError, Review, ReviewedMove};
pub use engine::Engine;
pub use game::Game;
pub use level::Level;
pub use notation::NotationError;
pub use player::{Player, Status};
pub use reason::Reason;
pub use score::{Outcome, Score};
pub use size::{Size, SizeError};
pub use stop::{Progress, SearchError};
