//! `puzzles.toml`: the puzzles that each player has tried, and when they come back.

use std::collections::{HashMap, HashSet};

use crate::file::format::Record;
use crate::file::row::{Fault, Row};
use crate::file::{edit, salvage};
use crate::store::gather;
use crate::{Board, Card, Day, Error, Found, Name, Recorded, Store};

pub(crate) const FILE: &str = "puzzles.toml";

/// A position to solve: a training card, or one in which a player went wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle {
    /// Which game it is, and on what size of board.
    pub board: Board,
    /// The moves that lead to it, in the game's notation.
    pub moves: String,
}

impl Puzzle {
    /// The position that `moves` reach on `board`.
    pub fn new(board: Board, moves: impl Into<String>) -> Self {
        let moves = moves.into();
        Self { board, moves }
    }
}

/// How a try at a [`Puzzle`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// The player found a right move, so it is not asked again.
    Solved,
    /// They did not, so it will come back.
    Failed,
}

/// The puzzles that one player has tried. The [crate's page](crate) has an example.
#[derive(Clone, Debug, Default)]
pub struct Puzzles {
    cards: Vec<Card>,
}

impl Puzzles {
    /// Picks out the rows of one player.
    fn of(name: &Name, rows: Vec<Tried>) -> Self {
        let own = rows.into_iter().filter(|row| row.name.is_same_player(name));
        let cards = own.map(|row| row.card).collect();
        Self { cards }
    }

    /// All of them, in the order in which they were first tried.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Those that are due `today`, from the one tried longest ago.
    pub fn due(&self, today: Day) -> Vec<&Card> {
        let mut due: Vec<_> = self
            .cards
            .iter()
            .filter(|card| card.is_due(today))
            .collect();
        due.sort_by_key(|card| card.sequence);
        due
    }

    /// How many of their own mistakes they have put right.
    pub fn solved(&self) -> usize {
        self.mended().len()
    }

    /// Their own mistakes to ask, best first, given the player's recent `slips`, newest first.
    ///
    /// Those never tried come first, and `slips` is read only as far as they need. Then come those
    /// that were failed, however old, from the one tried longest ago. These are read from a file,
    /// so pass over any that breaks the rules.
    pub fn to_ask(&self, slips: impl IntoIterator<Item = Puzzle>) -> impl Iterator<Item = Puzzle> {
        let mended = self.mended();
        let unmended = self
            .mistakes()
            .filter(|card| !mended.contains(&card.puzzle));
        // After an edit by hand, the last row of a puzzle is the one that counts.
        let failed: HashMap<_, _> = unmended
            .enumerate()
            .map(|(row, card)| (&card.puzzle, (card.sequence, row)))
            .collect();
        let mut again: Vec<_> = failed.keys().copied().collect();
        again.sort_by_key(|puzzle| failed[puzzle]);
        let is_new = move |slip: &Puzzle| !mended.contains(slip) && !failed.contains_key(slip);
        slips
            .into_iter()
            .filter(is_new)
            .chain(again.into_iter().cloned())
    }

    /// The cards that come from their own games.
    fn mistakes(&self) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(|card| card.first_try.is_none())
    }

    /// Those of their own mistakes that they have put right.
    fn mended(&self) -> HashSet<&Puzzle> {
        let mended = self.mistakes().filter(|card| card.is_solved);
        mended.map(|card| &card.puzzle).collect()
    }
}

/// One player's tries at one puzzle.
pub(crate) struct Tried {
    pub(crate) name: Name,
    card: Card,
}

impl Record for Tried {
    const LIST: &str = "puzzle";
    const KEYS: &[&str] = &[
        "name", "game", "width", "height", "side", "line", "exact", "moves", "sequence", "solved",
        "theme", "first", "rating", "step", "tried",
    ];

    fn read(row: &Row<'_>) -> Result<Self, Fault> {
        let (name, card) = (row.name()?, Card::read(row)?);
        Ok(Self { name, card })
    }
}

impl Store {
    /// Reads the puzzles that a player has tried.
    pub fn puzzles(&self, name: &Name) -> Found<Puzzles> {
        gather(&[self.folder.join(FILE)]).map(|rows| Puzzles::of(name, rows))
    }

    /// Reads everyone's puzzles at once, under the [identity](Name::identity) of each name.
    pub fn puzzles_by_player(&self) -> Found<HashMap<String, Puzzles>> {
        gather(&[self.folder.join(FILE)]).map(|rows| {
            let mut players: HashMap<_, Puzzles> = HashMap::new();
            for Tried { name, card } in rows {
                players
                    .entry(name.identity().to_owned())
                    .or_default()
                    .cards
                    .push(card);
            }
            players
        })
    }

    /// Records a try at a puzzle that has no schedule, and gives how many the player has now solved.
    ///
    /// # Errors
    ///
    /// As for [`Store::update_player`].
    pub fn record_puzzle(
        &self,
        name: &Name,
        puzzle: &Puzzle,
        attempt: Attempt,
    ) -> Result<Recorded<usize>, Error> {
        let recorded = self.update_card(name, puzzle, |card, _| {
            if attempt == Attempt::Solved {
                card.retire();
            }
        })?;
        let Recorded {
            value,
            set_aside,
            is_repeat,
        } = recorded;
        Ok(Recorded {
            value: value.solved(),
            set_aside,
            is_repeat,
        })
    }

    /// Changes a player's card for `puzzle`, or a new one, and gives all their puzzles afterwards.
    ///
    /// `change` also sees their puzzles as they are under the lock, so that two sittings at once
    /// lose nothing. It must not write to the store itself.
    ///
    /// ```
    /// use p4_scores::{Attempt, Board, Day, Name, Puzzle, Store};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let (store, name, today) = (Store::new(folder.path()), "Léa".parse()?, Day::today());
    /// let puzzle = Puzzle::new(Board::ConnectFour { width: 7, height: 6 }, "4455");
    /// let note = |attempt| store.update_card(&name, &puzzle, |card, _| card.note(attempt, today));
    /// assert_eq!(note(Attempt::Failed)?.value.due(today).len(), 1);
    /// let puzzles = note(Attempt::Solved)?.value;
    /// assert_eq!((puzzles.due(today).len(), puzzles.due(today.plus(1)).len()), (0, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Store::update_player`].
    pub fn update_card(
        &self,
        name: &Name,
        puzzle: &Puzzle,
        change: impl FnOnce(&mut Card, &Puzzles),
    ) -> Result<Recorded<Puzzles>, Error> {
        let rescue = salvage::sound_text::<Tried>;
        self.update(FILE, rescue, |rows: Vec<Tried>, document| {
            let latest = rows.iter().map(|row| row.card.sequence).max().unwrap_or(0);
            let is_own = |row: &Tried| row.name.is_same_player(name) && row.card.puzzle == *puzzle;
            let index = rows.iter().rposition(is_own).unwrap_or(rows.len());
            let mut puzzles = Puzzles::of(name, rows);
            let known = puzzles
                .cards
                .iter()
                .rposition(|card| card.puzzle == *puzzle);
            let mut card = known.map_or_else(
                || Card::new(puzzle.clone()),
                |known| puzzles.cards[known].clone(),
            );
            change(&mut card, &puzzles);
            card.sequence = latest.saturating_add(1);
            let table = edit::row(document, Tried::LIST, index);
            table.entry("name").or_insert(name.as_str().into());
            card.write(table);
            match known {
                Some(known) => puzzles.cards[known] = card,
                None => puzzles.cards.push(card),
            }
            puzzles
        })
    }
}
