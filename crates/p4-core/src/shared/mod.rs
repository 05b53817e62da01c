//! What both games are built from: the grid, the players, scores, budgets and vector kernels.
//!
//! It holds neither game's rules. [`GameKind`] only names the two.

mod budget;
mod cell;
mod choice;
mod error;
mod game;
mod grid;
pub(crate) mod huge_pages;
pub(crate) mod kernel;
mod level;
mod player;
mod score;
mod sort;
mod strength;
mod study;

pub(crate) use budget::{Budget, Halt};
pub use budget::{Progress, SearchError, Stop};
pub use cell::{Cell, Direction};
pub use choice::Choice;
pub use error::{MoveError, NotationError};
pub use game::BoardGame;
pub(crate) use game::{Sealed, grid_accessors};
pub(crate) use grid::Grid;
pub use grid::{GameKind, PositionKey, Threat};
pub use level::{Level, LevelError};
pub use player::{PerPlayer, Player, Status};
pub use score::{Assessment, Outcome, Score};
pub(crate) use sort::sort_few;
pub use strength::{Strength, StrengthError};
pub use study::Study;
