//! Morpion: noughts and crosses on a square grid, from 3×3 to five in a row and beyond.
//!
//! A [`Game`] has the same methods as a game of Connect Four, with a [`Cell`](crate::Cell) as the
//! move. [`choose_cell`] plays it at any [`Level`](crate::Level):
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
//! An [`Engine`] makes the same choices but can be stopped, and gives [`Hint`]s.
//! A [`Brain`] plays against a clock, as tournaments ask.

mod alpha_beta;
mod brain;
mod deepen;
mod engine;
mod exact;
mod game;
mod grid;
mod notation;
mod outlook;
mod point;
mod prover;
mod reflex;
mod search;
mod shape;
mod size;
mod tactics;
#[cfg(test)]
mod tune;
mod weights;

pub use brain::Brain;
pub use engine::{Engine, Hint, choose_cell, is_solved};
pub use game::Game;
pub use size::{Size, SizeError};
