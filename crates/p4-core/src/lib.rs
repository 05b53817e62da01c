//! Connect Four and Morpion: rules, opponents, a coach and an exact solver.
//!
//! The crate is pure: it has no files, clock, environment or printing, and all its chance comes from
//! a game's seed. Connect Four is at the root, and [`morpion`] has the same names for the other game.
//! Columns and rows count from 0 in the API, and from 1 in text.
//!
//! # Play
//!
//! A [`Game`] keeps the rules. A refused move leaves it as it was.
//!
//! ```
//! use p4_core::{Game, MoveError, Player, Status};
//!
//! let mut game = Game::new(42);
//! game.play_moves("121212")?;
//! assert_eq!(game.play(9), Err(MoveError::OutOfRange));
//! game.play(0)?;
//! assert_eq!(game.status(), Status::Won(Player::First));
//! game.undo();
//! assert_eq!(game.status(), Status::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Let the computer play
//!
//! [`choose_column`] plays at one of seven [`Level`]s, on any [`Size`] of board.
//! [`Engine::spar`] plays at any [`Strength`] between the weakest and the strongest.
//!
//! ```
//! use p4_core::{Game, Level, Size, Status, choose_column};
//!
//! let mut game = Game::with_size(Size::new(9, 5)?, 42);
//! while game.status() == Status::Playing {
//!     game.play(choose_column(&game, Level::Strong))?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Solve
//!
//! An [`Engine`] knows the exact [`Score`] of a position. Each search takes a callback that can [`Stop`] it.
//!
//! ```
//! use p4_core::{Engine, Game, Score, SearchError, Size};
//!
//! let mut engine = Engine::new();
//! assert_eq!(engine.solve(&Game::new(0), |_| false)?, Score::Win { plies: 41 });
//! assert_eq!(engine.best_columns(&Game::new(0), |_| false)?, [3]);
//!
//! let huge = Game::with_size(Size::new(9, 9)?, 0);
//! let impatient = engine.solve(&huge, |progress| progress.nodes() > 10_000);
//! assert_eq!(impatient, Err(SearchError::Stopped));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Coach
//!
//! A [`Hint`], a [`Review`] and the rest of [`coach`] are values, for you to put into words.
//!
//! ```
//! use p4_core::{Engine, Game, Player, Reason};
//!
//! let (mut engine, mut game) = (Engine::new(), Game::new(0));
//! game.play_moves("4455")?;
//! assert_eq!(engine.hint(&game, |_| false)?.reason(), Reason::DoubleThreat);
//!
//! game.play_moves("326")?;
//! let review = engine.review(&game, |_| false)?;
//! assert_eq!(review.loser(), Some(Player::Second));
//! assert_eq!(review.turning_point().map(|played| played.index()), Some(3));
//!
//! let puzzle = engine.puzzle(3, 42, |_| false)?;
//! assert_eq!(engine.best_columns(puzzle.game(), |_| false)?, [puzzle.solution()]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Both games at once
//!
//! [`BoardGame`] is the trait over both games. [`AnyGame`] holds either, and an [`AnyEngine`] plays
//! and coaches it.
//!
//! ```
//! use p4_core::{AnyEngine, AnyGame, BoardGame, Game, Level, morpion};
//!
//! let mut engine = AnyEngine::default();
//! for mut game in [AnyGame::from(Game::new(0)), morpion::Game::new(0).into()] {
//!     game.play(game.choose(&mut engine, Level::Builder, |_| false)?)?;
//!     assert_eq!(game.ply(), 1);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Train
//!
//! [`training`] sets cards of either game, with proved answers and a difficulty, and rates the player.
//!
//! # Learn the win
//!
//! [`course`] has the first player's whole win on 7×6, as moves to remember and sheets of rules.
//!
//! # Features
//!
//! `std`, on by default, adds threads, run-time choice of vector instructions and huge pages.
//! Without it the crate is `no_std`, needs only `alloc` and 64-bit atomics, and gives the same
//! answers. `serde` adds `Serialize` and `Deserialize` to games and plain values.

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod any;
pub mod coach;
mod connect_four;
pub mod morpion;
pub mod notation;
mod shared;
pub mod training;

pub use any::{AnyEngine, AnyGame};
pub use coach::{Focus, Hint, Reason, Review};
pub use connect_four::{Engine, Game, Size, SizeError, choose_column, course};
pub use notation::{ReadOptions, Record};
pub use shared::{
    Assessment, BoardGame, Cell, Choice, Direction, GameKind, Level, LevelError, MoveError,
    NotationError, Outcome, PerPlayer, Player, PositionKey, Progress, Score, SearchError, Status,
    Stop, Strength, StrengthError, Study, Threat,
};
