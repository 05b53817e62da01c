//! `top10.toml`: the quickest Connect Four wins.

use crate::file::edit;
use crate::file::format::Record;
use crate::file::row::{Fault, Row};
use crate::{Day, Error, Expected, Found, Name, Opponent, Recorded, Store};

const FILE: &str = "top10.toml";
/// The length of a table.
const PLACES: usize = 10;

/// A win that ranks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    name: Name,
    moves: usize,
    opponent: Opponent,
    /// The day of the win, which settles a tie.
    date: Option<Day>,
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
}

impl Record for Entry {
    const LIST: &str = "entry";
    const KEYS: &str = "name moves opponent date game";

    fn read(row: &Row<'_>) -> Result<Self, Fault> {
        // The sparring partner's strength varies, so wins over it are not ranked.
        let expected = Expected::OneOf(r#""human", "level-1" … "level-7""#);
        let opponent = row
            .required("opponent")
            .ok()
            .filter(|&it| it != Opponent::Auto);
        Ok(Self {
            name: row.name()?,
            moves: row.length("moves")?,
            opponent: opponent.ok_or_else(|| row.invalid("opponent", expected))?,
            date: row.optional("date")?,
        })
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
        // An entry with no date counts as dated like the latest above it in the file.
        let mut latest = None;
        let dated = self.entries.iter().map(|entry| {
            latest = entry.date.max(latest);
            (entry, entry.date.or(latest))
        });
        let is_wanted = |entry: &Entry| opponent.is_none_or(|wanted| wanted == entry.opponent);
        let mut wins: Vec<_> = dated.filter(|(entry, _)| is_wanted(entry)).collect();
        wins.sort_by_key(|&(entry, date)| (entry.moves, date));
        wins.into_iter().take(PLACES).map(|win| win.0).collect()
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
        self.find_top10().whole()
    }

    /// Reads the sound entries of the TOP 10, and says what is wrong with the others.
    pub fn find_top10(&self) -> Found<Top10> {
        self.read(FILE).map(|entries| Top10 { entries })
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
    /// If the file cannot be read or written, is too large or of a newer version, if `moves` is
    /// 0, or if the opponent is the sparring partner, whose games do not rank. The file is then as
    /// it was. A damaged file is not an error: it is [set aside](Recorded::set_aside), and its sound
    /// entries carry over.
    pub fn record_win(
        &self,
        name: &Name,
        moves: usize,
        opponent: Opponent,
        game: &str,
    ) -> Result<Recorded<Rank>, Error> {
        self.update(FILE, |entries, list| {
            let top10 = Top10 { entries };
            let place = |table: &[&Entry]| {
                let ahead = table.iter().filter(|old| old.moves <= moves).count();
                Some(ahead).filter(|&place| place < PLACES)
            };
            let against_opponent = place(&top10.against(opponent));
            if against_opponent.is_some() {
                // If the clock is behind the file, a date would put this win ahead of an older tie.
                let is_latest = |&day: &Day| top10.entries.iter().all(|old| old.date <= Some(day));
                let date = Some(Day::today()).filter(is_latest);
                let row = list.row(None, name);
                edit::set(row, "moves", edit::number(moves));
                edit::set(row, "opponent", opponent.to_string());
                edit::set_optional(row, "date", date.map(Day::into_toml));
                edit::set(row, "game", game);
            }
            Rank {
                overall: place(&top10.overall()),
                against_opponent,
            }
        })
    }
}
