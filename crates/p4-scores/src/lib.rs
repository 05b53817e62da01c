//! What `p4` keeps on disk: the TOP 10, the Morpion wins and unfinished games.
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
//! # Nothing is lost
//!
//! - A write takes a lock, reads the file again, writes aside, syncs and renames. Any number of
//!   processes may share a folder, and a kill or a full disk leaves the old file or the new one.
//! - Comments and unknown keys survive a rewrite.
//! - A damaged file gives an [`Error`] with its path, line and cause. Recording a win
//!   [sets it aside](SetAside) first. A file of a newer version is never touched.
//! - Text read from a file holds no control character: each is replaced with `�`.

mod disk;
mod edit;
mod error;
mod format;
mod key;
mod morpion;
mod name;
mod opponent;
mod saved_game;
mod saves;
mod store;
mod text;
mod top10;

pub use error::{Cause, Damage, Error, Expected};
pub use morpion::Tally;
pub use name::{Name, NameError};
pub use opponent::{LevelNumber, Opponent};
pub use saved_game::{Board, SavedGame, SavedPlayer};
pub use saves::{Save, SaveSlot, Saves};
pub use store::{Recorded, SetAside, Store};
pub use top10::{Entry, Rank, Top10};
