//! What `p4` keeps on disk: its players, their games and puzzles, and the scores.
//!
//! A [`Store`] is a folder of small TOML files that people may edit by hand. It knows nothing of
//! the rules: moves are text that it stores and gives back.
//!
//! ```
//! use p4_scores::{Name, Opponent, Store};
//!
//! # let folder = tempfile::tempdir()?;
//! let store = Store::new(folder.path());
//! let bob: Name = "Bob".parse()?;
//!
//! let computer = Opponent::level(2).ok_or("no such level")?;
//! let rank = store.record_win(&bob, 4, computer, "1212121")?.value;
//! assert_eq!(rank.overall, Some(0));
//! assert_eq!(store.top10()?.overall()[0].name(), &bob);
//!
//! store.record_morpion_win(&bob)?;
//! store.record_morpion_win(&"bob ".parse()?)?;
//! assert_eq!(store.morpion_wins()?[0].wins(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Store::save`] shows how a game is saved and resumed.
//!
//! # A player's evening
//!
//! ```
//! use p4_scores::{
//!     Attempt, Board, FinishedGame, Name, Opponent, Puzzle, SavedGame, SavedPlayer, Store, Winner,
//! };
//!
//! # let folder = tempfile::tempdir()?;
//! # let is_legal = |_: &SavedGame| true;
//! let store = Store::new(folder.path()).with_rules(is_legal);
//! let lea: Name = "Léa".parse()?;
//!
//! // She starts a game against the sparring partner. The next launch offers the same.
//! store.update_player(&lea, |settings| settings.opponent = Some(Opponent::Auto))?;
//! assert_eq!(store.players().value[0].name(), &lea);
//! let board = Board::ConnectFour { width: 7, height: 6 };
//! let mut game = SavedGame::new(board, 1, [Opponent::Human, Opponent::Auto].map(SavedPlayer::new));
//! game.players[0].name = Some(lea.clone());
//! game.players[1].strength = Some(30);
//!
//! // She wins, so her strength moves, and the game is kept with it.
//! game.moves = "1212121".into();
//! let rated = store.update_player(&lea, |settings| {
//!     settings.strength = Some(settings.strength.unwrap_or(30) + 10);
//!     settings.rated_games += 1;
//! })?;
//! game.players[0].strength = rated.value.strength;
//! store.record_game(&FinishedGame::new(game, Winner::First))?;
//! assert_eq!(store.level_to_offer(&lea), None);
//!
//! // She looks at her progress.
//! let history = store.history().value;
//! assert_eq!(history.results(&lea)[0].quickest_win, Some(4));
//! assert_eq!(history.strengths(&lea), [40]);
//!
//! // She tries again a position where she slipped.
//! let slips = [Puzzle::new(board, "1212")];
//! let puzzle = store.puzzles(&lea).value.to_ask(slips).next().ok_or("no mistake yet")?;
//! assert_eq!(store.record_puzzle(&lea, &puzzle, Attempt::Solved)?.value, 1);
//!
//! // She asks to be forgotten.
//! assert_eq!(history.games_of(&lea).count(), 1);
//! store.forget(&lea)?;
//! assert!(store.players().value.is_empty() && store.history().value.games().is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Nothing is lost
//!
//! - A write takes a lock, reads the file again, writes aside, syncs and renames. Any number of
//!   processes may share a folder, and a kill or a full disk leaves the old file or the new one.
//! - The end of a game takes several writes, and [counts once](Store::once) however many fail.
//! - Comments and unknown keys survive a rewrite.
//! - Damage gives an [`Error`] with its path, line and cause, and [hides no other](Found) row.
//!   A damaged file that must change is [copied aside](SetAside) first. A file of a newer version is
//!   never touched.
//! - Text read from a file is [`printable`].

mod board;
mod card;
mod course;
mod day;
mod error;
mod file;
mod finished_game;
mod forget;
mod history;
mod morpion;
mod name;
mod once;
mod opponent;
mod players;
mod progress;
mod puzzles;
mod saved_game;
mod saves;
mod schedule;
mod store;
mod text;
mod top10;

pub use board::Board;
pub use card::{Puzzle, StoredCard};
pub use course::{Course, CourseItem};
pub use day::Day;
pub use error::{Cause, Damage, Error, Expected};
pub use finished_game::{FinishedGame, Winner};
pub use morpion::MorpionWins;
pub use name::{Name, NameError};
pub use opponent::{LevelNumber, Opponent};
pub use players::Settings;
pub use progress::{History, Results};
pub use puzzles::Puzzles;
pub use saved_game::{End, Host, SavedGame, SavedPlayer};
pub use saves::{Save, SaveSlot, Saves};
pub use schedule::{Attempt, Schedule};
pub use store::{Found, Recorded, SetAside, Store};
pub use text::printable;
pub use top10::{Entry, Rank, Top10};
