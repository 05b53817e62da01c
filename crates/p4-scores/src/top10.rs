//! `top10.toml`: the quickest Connect Four wins.

use std::num::NonZeroUsize;

use serde::Deserialize;
use toml::value::{Date, Datetime};
use toml::{Spanned, Value};
use toml_edit::Table;

use crate::format::Format;
use crate::key::{Fault, Field, Key, check_rows};
use crate::{Damage, Error, Expected, Name, Opponent, Recorded, Store, edit};

/// The file's name.
const FILE: &str = "top10.toml";
/// The length of a table.
const PLACES: usize = 10;

/// A win that ranks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Who won.
    name: Name,
    /// The winner's own moves.
    moves: usize,
    /// Who lost.
    opponent: Opponent,
    /// The day of the win.
    date: Option<Date>,
    /// The columns played.
    game: Option<String>,
}

impl Entry {
    /// Who won.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// How many of their own moves the winner needed.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Who lost.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// The day of the win, such as `2026-12-25`, if the file has it.
    pub fn date(&self) -> Option<String> {
        self.date.map(|date| date.to_string())
    }

    /// The columns played, such as `1212121`, if the file has them.
    pub fn game(&self) -> Option<&str> {
        self.game.as_deref()
    }

    /// Writes one `[[entry]]`.
    fn to_table(&self) -> Table {
        let mut table = Table::new();
        edit::set(&mut table, "name", self.name.as_str());
        edit::set(&mut table, "moves", edit::number(self.moves));
        edit::set(&mut table, "opponent", self.opponent.to_string());
        edit::set_optional(&mut table, "date", self.date);
        edit::set_optional(&mut table, "game", self.game());
        table
    }
}

/// The places that a win took, from 0. It has none in a table that it did not enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rank {
    /// Its place among all wins.
    pub overall: Option<usize>,
    /// Its place among the wins over the same opponent.
    pub against_opponent: Option<usize>,
}

/// The ten quickest wins, overall and against each opponent. On a tie the older is ahead.
#[derive(Clone, Debug)]
pub struct Top10 {
    /// Every entry, in the order of the file.
    entries: Vec<Entry>,
}

impl Top10 {
    /// The ten best wins, best first.
    pub fn overall(&self) -> Vec<&Entry> {
        self.table(None)
    }

    /// The ten best wins over one opponent, best first.
    pub fn against(&self, opponent: Opponent) -> Vec<&Entry> {
        self.table(Some(opponent))
    }

    /// The opponents who have been beaten: the levels in order, then people.
    pub fn opponents(&self) -> impl Iterator<Item = Opponent> {
        Opponent::all().filter(|&beaten| self.entries.iter().any(|entry| entry.opponent == beaten))
    }

    /// The ten best wins over one opponent, or over any.
    fn table(&self, opponent: Option<Opponent>) -> Vec<&Entry> {
        self.ranking(opponent)
            .iter()
            .take(PLACES)
            .map(|&index| &self.entries[index])
            .collect()
    }

    /// The indices of all the wins over one opponent, or over any, best first.
    fn ranking(&self, opponent: Option<Opponent>) -> Vec<usize> {
        let mut keys: Vec<_> = (self.ages().enumerate())
            .filter(|(_, (entry, _))| opponent.is_none_or(|opponent| opponent == entry.opponent))
            .map(|(index, (entry, age))| (entry.moves, age, index))
            .collect();
        keys.sort_unstable();
        keys.into_iter().map(|(_, _, index)| index).collect()
    }

    /// Each entry and the date that settles its ties: its own, or else the latest above it.
    fn ages(&self) -> impl Iterator<Item = (&Entry, Option<Date>)> {
        self.entries.iter().scan(None, |latest, entry| {
            *latest = entry.date.max(*latest);
            Some((entry, entry.date.or(*latest)))
        })
    }

    /// The place of the entry added last, among the wins over one opponent, or over any.
    fn newest_place(&self, opponent: Option<Opponent>) -> Option<usize> {
        self.ranking(opponent)
            .iter()
            .take(PLACES)
            .position(|index| index + 1 == self.entries.len())
    }
}

/// The file as it was typed.
#[derive(Deserialize)]
pub(crate) struct TypedFile {
    /// Its entries.
    #[serde(default)]
    entry: Vec<Spanned<TypedEntry>>,
}

/// An `[[entry]]` as it was typed.
#[derive(Deserialize)]
struct TypedEntry {
    /// Who won.
    name: Key,
    /// The winner's own moves.
    moves: Key,
    /// Who lost.
    opponent: Key,
    /// The day of the win.
    date: Key,
    /// The columns played.
    game: Key,
}

impl Format for Top10 {
    type Typed = TypedFile;
    const LIST: &str = "entry";
    const ROW_KEYS: &[&str] = &["name", "moves", "opponent", "date", "game"];

    fn check(file: TypedFile) -> Result<Self, Fault> {
        let entries = check_rows(&file.entry, |row| {
            Ok(Entry {
                name: row.name.name()?.ok_or(Damage::Missing("name"))?,
                moves: row.moves.required::<NonZeroUsize>("moves")?.get(),
                opponent: row.opponent.required("opponent")?,
                date: row.date.optional("date")?,
                game: row.game.optional("game")?,
            })
        })?;
        Ok(Self { entries })
    }
}

impl Store {
    /// Reads the TOP 10.
    ///
    /// # Errors
    ///
    /// If the file is unreadable, damaged, too large or of a newer version. A missing file is an
    /// empty TOP 10.
    pub fn top10(&self) -> Result<Top10, Error> {
        self.load(FILE)
    }

    /// Offers the TOP 10 a win, dated today, that took the winner `moves` of their own moves.
    ///
    /// It enters a table if there is room or if it is quicker than the tenth entry.
    ///
    /// ```
    /// # use p4_scores::{Opponent, Store};
    /// # let folder = tempfile::tempdir()?;
    /// # let store = Store::new(folder.path());
    /// let computer = Opponent::level(1).ok_or("no such level")?;
    /// store.record_win(&"Bob".parse()?, 4, computer, "1212121")?;
    /// let rank = store.record_win(&"Zoé".parse()?, 4, Opponent::Human, "7675747")?.value;
    /// assert_eq!((rank.overall, rank.against_opponent), (Some(1), Some(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file cannot be read or written, is too large or of a newer version, or if `moves` is
    /// 0. The file is then as it was. A damaged file is not an error: it is
    /// [set aside](Recorded::set_aside).
    pub fn record_win(
        &self,
        name: &Name,
        moves: usize,
        opponent: Opponent,
        game: &str,
    ) -> Result<Recorded<Rank>, Error> {
        self.update(FILE, |mut top10: Top10, document| {
            // If the clock is behind the file, a date would put this win ahead of an older tie.
            let date = today().filter(|&today| {
                top10
                    .ages()
                    .all(|(old, age)| old.moves != moves || age <= Some(today))
            });
            let entry = Entry {
                name: name.clone(),
                moves,
                opponent,
                date,
                game: Some(game.into()),
            };
            let table = entry.to_table();
            top10.entries.push(entry);

            let against_opponent = top10.newest_place(Some(opponent));
            if against_opponent.is_some() {
                let tables = edit::list(document, Top10::LIST);
                tables.push(table);
                if let Some(&ousted) = top10.ranking(Some(opponent)).get(PLACES)
                    && !edit::has_notes(edit::table_at(tables, ousted), Top10::ROW_KEYS)
                {
                    tables.remove(ousted);
                }
            }
            Rank {
                overall: top10.newest_place(None),
                against_opponent,
            }
        })
    }
}

/// The local date, if TOML can write it.
fn today() -> Option<Date> {
    jiff::ZonedDateTime::now()
        .date()
        .to_string()
        .parse::<Datetime>()
        .ok()?
        .date
}

impl Field for Date {
    const EXPECTED: Expected = Expected::Date;

    /// People also put the date in quotes, or add the time.
    fn from_value(value: &Value) -> Option<Self> {
        match value.as_datetime() {
            Some(moment) => moment.date,
            None => value.as_str()?.trim().parse::<Datetime>().ok()?.date,
        }
    }
}
