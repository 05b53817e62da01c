//! The folder of files, and the cycle that every change to a list goes through.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml_edit::DocumentMut;

use crate::file::format::{Record, checked_text, editable, records};
use crate::file::lock::Lock;
use crate::file::{disk, edit, salvage};
use crate::text::decode;
use crate::{Cause, Error, SavedGame};

/// The folder in which players, scores and games are kept.
///
/// Every call reads the files afresh, so it sees what other processes did. A write may wait for a
/// lock or a disk; a store is cheap to clone and send to another thread for that.
/// The [crate's page](crate) has a tour.
#[derive(Clone, Debug)]
pub struct Store {
    pub(crate) folder: Arc<Path>,
    /// Whether the rules let a saved game go on.
    pub(crate) is_playable: fn(&SavedGame) -> bool,
    /// The game whose end the changes belong to, if they must count [once](Self::once).
    pub(crate) game: Option<u64>,
}

/// What could be read, and what could not.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Found<T> {
    /// All that is sound.
    pub value: T,
    /// Why each other file or row was passed over. It is left in place; the player should be told.
    pub unreadable: Vec<Error>,
}

/// The result of a change to a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recorded<T> {
    /// Where the player now stands.
    pub value: T,
    /// The damaged file that had to make way, if any. The player should be told.
    pub set_aside: Option<SetAside>,
    /// Whether the file had [already counted](Store::once) this game. Nothing was written then, and
    /// `value` is what a second change would have given.
    pub is_repeat: bool,
}

/// A damaged file that was kept under a new name, so that a change could be recorded.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SetAside {
    /// Where its bytes are now.
    pub path: PathBuf,
    /// Where it was, and what is wrong with it.
    pub reason: Error,
}

impl Store {
    /// The store in `folder`, which is created by the first write.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into().into(),
            is_playable: |_| true,
            game: None,
        }
    }

    /// Tells the store, which does not know the rules, which saved games can be resumed.
    ///
    /// The others wait to be mended: [`Store::save`] never removes them to make room.
    #[must_use]
    pub fn with_rules(self, is_playable: fn(&SavedGame) -> bool) -> Self {
        Self {
            is_playable,
            ..self
        }
    }

    /// Reads a file whole or not at all, as a ranking with a row missing would be false.
    pub(crate) fn load<R: Record>(&self, file: &str) -> Result<Vec<R>, Error> {
        let path = self.folder.join(file);
        let loaded = disk::read_text(&path).and_then(|text| editable(&text));
        Ok(loaded.map_err(|cause| cause.at(&path))?.0)
    }

    /// Under the lock, reads a file, lets `change` edit it, and writes it back.
    ///
    /// A damaged file is set aside, and the new one starts from what `rescue` makes of its text.
    pub(crate) fn update<R: Record, T>(
        &self,
        file: &str,
        rescue: fn(&str) -> String,
        change: impl FnOnce(Vec<R>, &mut DocumentMut) -> T,
    ) -> Result<Recorded<T>, Error> {
        let _lock = Lock::folder(&self.folder)?;
        let path = self.folder.join(file);
        let at_path = |cause: Cause| cause.at(&path);
        let old = disk::read(&path).map_err(at_path)?.unwrap_or_default();
        let ((rows, mut document), set_aside) = match decode(&old).and_then(|old| editable(&old)) {
            Err(cause @ Cause::Damaged { .. }) => (
                (decode(&old).and_then(|old| editable(&rescue(&old)))).unwrap_or_default(),
                Some(SetAside {
                    path: aside_path(&path),
                    reason: at_path(cause),
                }),
            ),
            parsed => (parsed.map_err(at_path)?, None),
        };
        edit::stamp(&mut document);
        let is_repeat = !self.count_game(&mut document);
        let value = change(rows, &mut document);
        if is_repeat {
            return Ok(Recorded {
                value,
                set_aside: None,
                is_repeat,
            });
        }
        let text = checked_text(&document, records::<R>).map_err(at_path)?;

        // The damaged file is copied, not moved, so that it stays in place if the write fails.
        if let Some(aside) = &set_aside {
            disk::replace(&aside.path, &old).map_err(|error| error.cause().clone().at(&path))?;
        }
        if let Err(error) = disk::replace(&path, text.as_bytes()) {
            if let Some(aside) = &set_aside {
                fs::remove_file(&aside.path).ok();
            }
            return Err(error);
        }
        Ok(Recorded {
            value,
            set_aside,
            is_repeat,
        })
    }
}

impl<T> Found<T> {
    /// The same troubles, with another value.
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Found<U> {
        Found {
            value: change(self.value),
            unreadable: self.unreadable,
        }
    }
}

/// The sound rows of some files, in order.
pub(crate) fn gather<R: Record>(paths: &[PathBuf]) -> Found<Vec<R>> {
    let mut found = Found::<Vec<R>>::default();
    for path in paths {
        let read = disk::read_text(path).and_then(|text| salvage::rows(&text));
        let (rows, faults) = read.unwrap_or_else(|cause| (Vec::new(), vec![cause]));
        found.value.extend(rows);
        let errors = faults.into_iter().map(|cause| cause.at(path));
        found.unreadable.extend(errors);
    }
    found
}

/// The first of `top10.damaged-1.toml`, `top10.damaged-2.toml`… that is not taken.
fn aside_path(path: &Path) -> PathBuf {
    (1..=u64::MAX)
        .map(|number| path.with_extension(format!("damaged-{number}.toml")))
        .find(|candidate| candidate.symlink_metadata().is_err())
        .expect("a folder holds fewer than 2⁶⁴ files")
}
