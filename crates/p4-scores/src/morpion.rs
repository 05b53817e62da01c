//! `morpion.toml`: how many games of Morpion each player has won.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Deserialize;
use toml::Spanned;

use crate::format::Format;
use crate::key::{Fault, Key, check_rows};
use crate::{Damage, Error, Name, Recorded, Store, edit};

/// The file's name.
const FILE: &str = "morpion.toml";

/// A player and their Morpion wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// Who won.
    name: Name,
    /// How often.
    wins: u64,
}

impl Tally {
    /// The player's name, as it was first spelled.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// How many games they have won.
    pub fn wins(&self) -> u64 {
        self.wins
    }
}

/// The rows of the file. After an edit by hand, a player may have several.
struct Rows(Vec<Tally>);

/// The file as it was typed.
#[derive(Deserialize)]
struct TypedFile {
    /// Its rows.
    #[serde(default)]
    player: Vec<Spanned<TypedTally>>,
}

/// A `[[player]]` as it was typed.
#[derive(Deserialize)]
struct TypedTally {
    /// Who won.
    name: Key,
    /// How often.
    wins: Key,
}

impl Format for Rows {
    type Typed = TypedFile;
    const LIST: &str = "player";
    const ROW_KEYS: &[&str] = &["name", "wins"];

    fn check(file: TypedFile) -> Result<Self, Fault> {
        let tallies = check_rows(&file.player, |row| {
            Ok(Tally {
                name: row.name.name()?.ok_or(Damage::Missing("name"))?,
                wins: row.wins.required("wins")?,
            })
        });
        tallies.map(Self)
    }
}

impl Store {
    /// Reads each player's Morpion wins, most first.
    ///
    /// # Errors
    ///
    /// As for [`Store::top10`].
    pub fn morpion_wins(&self) -> Result<Vec<Tally>, Error> {
        let mut tallies = Vec::new();
        let mut places = HashMap::new();
        for Tally { name, wins } in self.load::<Rows>(FILE)?.0 {
            let place = *places.entry(name.identity()).or_insert_with(|| {
                tallies.push(Tally { name, wins: 0 });
                tallies.len() - 1
            });
            tallies[place].wins = tallies[place].wins.saturating_add(wins);
        }
        tallies.sort_by_key(|tally| Reverse(tally.wins));
        Ok(tallies)
    }

    /// Adds a win to a player, [however they spell their name](Name::is_same_player), and gives
    /// their new total.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or written, is too large or of a newer version. It is then as it
    /// was. A damaged file is not an error: it is [set aside](Recorded::set_aside).
    pub fn record_morpion_win(&self, name: &Name) -> Result<Recorded<u64>, Error> {
        self.update(FILE, |Rows(rows), document| {
            let own: Vec<_> = (0..rows.len())
                .filter(|&row| rows[row].name.is_same_player(name))
                .collect();
            let tables = edit::list(document, Rows::LIST);
            if let Some(&row) = own.first() {
                let wins = rows[row].wins.saturating_add(1);
                edit::set(edit::table_at(tables, row), "wins", edit::number(wins));
            } else {
                let table = edit::table_at(tables, rows.len());
                edit::set(table, "name", name.as_str());
                edit::set(table, "wins", 1);
            }
            own.iter()
                .map(|&row| rows[row].wins)
                .fold(1, u64::saturating_add)
        })
    }
}
