//! Removing a player from every file that remembers them.

use std::fs;
use std::path::{Path, PathBuf};

use toml_edit::{Item, Table};

use crate::file::format::{Record, editable};
use crate::file::lock::Lock;
use crate::file::{disk, edit, salvage};
use crate::finished_game::SIDES;
use crate::puzzles::Tried;
use crate::store::gather;
use crate::{Cause, Error, FinishedGame, Found, Name, Settings, Store, players, puzzles};

/// A row that can be about a player.
trait Personal: Record {
    /// Whether it is about this one.
    fn is_about(&self, name: &Name) -> bool;

    /// Takes the player out of the row's `table`, and says whether someone else still needs it.
    fn keep_without(&self, _name: &Name, _table: &mut Table) -> bool {
        false
    }
}

impl Personal for Settings {
    fn is_about(&self, name: &Name) -> bool {
        self.name().is_same_player(name)
    }
}

impl Personal for Tried {
    fn is_about(&self, name: &Name) -> bool {
        self.name.is_same_player(name)
    }
}

impl Personal for FinishedGame {
    fn is_about(&self, name: &Name) -> bool {
        self.side_of(name).is_some()
    }

    fn keep_without(&self, name: &Name, table: &mut Table) -> bool {
        let mut is_needed = false;
        for (key, player) in SIDES.into_iter().zip(&self.players) {
            if !player.is(name) {
                is_needed |= player.person().is_some();
            } else if let Some(side) = table.get_mut(key).and_then(Item::as_table_like_mut) {
                side.remove("name");
                side.remove("strength");
            }
        }
        is_needed
    }
}

impl Store {
    /// Whether [`forget`](Self::forget) has anything to remove: a game, a puzzle or settings of this
    /// player, or a draft left by a kill. What [cannot be read](Found::unreadable) may name them too.
    ///
    /// # Errors
    ///
    /// If a folder cannot be listed.
    pub fn has_traces_of(&self, name: &Name) -> Result<Found<bool>, Error> {
        let mut unreadable = Vec::new();
        let rows = count::<FinishedGame>(&self.history_files()?, name, &mut unreadable)
            + count::<Tried>(&self.copies_of(puzzles::FILE)?, name, &mut unreadable)
            + count::<Settings>(&self.copies_of(players::FILE)?, name, &mut unreadable);
        Ok(Found {
            value: rows > 0 || self.drafts()?.next().is_some(),
            unreadable,
        })
    }

    /// Removes a player's finished games, puzzles and settings, and gives how many games that was.
    /// To say so beforehand, count [`History::games_of`](crate::History::games_of).
    ///
    /// A game against another person is that person's too: it stays, without this player's name,
    /// until both are forgotten. The TOP 10, the Morpion wins and unfinished games are not touched.
    /// Nor is what [cannot be read](Found::unreadable), which may still name the player: the player
    /// is only gone if that list is empty. Drafts left by a kill are deleted, whoever they name.
    ///
    /// # Errors
    ///
    /// If a file cannot be written. Those before it are done, and a second call does the rest.
    pub fn forget(&self, name: &Name) -> Result<Found<usize>, Error> {
        let _lock = Lock::folder(&self.folder)?;
        let (mut games, mut unreadable) = (0, Vec::new());
        for path in self.history_files()? {
            games += erase::<FinishedGame>(&path, name, &mut unreadable)?;
        }
        for path in self.copies_of(puzzles::FILE)? {
            erase::<Tried>(&path, name, &mut unreadable)?;
        }
        for path in self.copies_of(players::FILE)? {
            erase::<Settings>(&path, name, &mut unreadable)?;
        }
        for draft in self.drafts()? {
            fs::remove_file(&draft).map_err(|error| Cause::write(error).at(&draft))?;
        }
        Ok(Found {
            value: games,
            unreadable,
        })
    }

    /// A file of the store, and its damaged versions that were set aside.
    fn copies_of(&self, file: &str) -> Result<Vec<PathBuf>, Error> {
        let prefix = file.replace(".toml", ".damaged-");
        let mut paths = disk::list(&self.folder)?;
        paths.retain(|path| {
            let name = path.file_name().unwrap_or_default();
            name.to_string_lossy().starts_with(&prefix)
        });
        paths.push(self.folder.join(file));
        Ok(paths)
    }

    /// The drafts in the store's folders, and beside the files that its links lead to.
    fn drafts(&self) -> Result<impl Iterator<Item = PathBuf>, Error> {
        let mut files = self.history_files()?;
        // A folder's first file has a draft before it exists, so any name in the folder will do.
        let others = [players::FILE, puzzles::FILE, "history/any", "saves/any"];
        files.extend(others.map(|file| self.folder.join(file)));
        let drafts = files.into_iter().map(|file| disk::draft_of(&file));
        Ok(drafts.filter(|draft| draft.exists()))
    }
}

/// How many sound rows of some files are about a player.
fn count<R: Personal>(paths: &[PathBuf], name: &Name, unreadable: &mut Vec<Error>) -> usize {
    let found = gather::<R>(paths);
    unreadable.extend(found.unreadable);
    found.value.iter().filter(|row| row.is_about(name)).count()
}

/// Takes a player out of one file, and gives how many rows were about them.
fn erase<R: Personal>(
    path: &Path,
    name: &Name,
    unreadable: &mut Vec<Error>,
) -> Result<usize, Error> {
    let count = count::<R>(&[path.to_owned()], name, unreadable);
    if count == 0 {
        return Ok(0);
    }
    // Piece by piece, so that damaged rows and the comments between rows stay as they are.
    let old = disk::read_text(path).map_err(|cause| cause.at(path))?;
    let mut text = String::new();
    for (_, piece) in salvage::pieces(&old) {
        text += without::<R>(piece, name).as_deref().unwrap_or(piece);
    }
    // A row that makes sense only in the whole file must not survive in silence.
    let (left, _) = salvage::rows::<R>(&text).map_err(|cause| cause.at(path))?;
    if left.iter().any(|row| row.is_about(name)) {
        edit::open(&text).map_err(|cause| cause.at(path))?;
        text = without::<R>(&text, name).unwrap_or(text);
    }
    disk::replace(path, text.as_bytes())?;
    Ok(count)
}

/// `text` without a player, if it is sound and names them.
fn without<R: Personal>(text: &str, name: &Name) -> Option<String> {
    let (rows, mut document) = editable::<R>(text).ok()?;
    rows.iter().find(|row| row.is_about(name))?;
    let tables = edit::list(&mut document, R::LIST);
    for (index, row) in rows.iter().enumerate().rev() {
        if row.is_about(name) && !row.keep_without(name, tables.get_mut(index)?) {
            tables.remove(index);
        }
    }
    Some(document.to_string().trim_start().to_owned())
}
