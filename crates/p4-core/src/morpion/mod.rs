//! Morpion: noughts and crosses on a square grid, from 3×3 to five in a row and beyond.

mod game;
mod notation;
mod size;

pub use game::Game;
pub use size::{Size, SizeError};
