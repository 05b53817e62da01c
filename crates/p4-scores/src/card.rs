//! One puzzle of one player, and the growing delays after which a missed one comes back.

use toml_edit::Table;

use crate::file::edit;
use crate::file::row::{Fault, Row};
use crate::opponent::Strength;
use crate::{Attempt, Board, Day, Puzzle};

/// The days until a missed card is due: at once, and then after each time that it is solved.
const DELAYS: [i16; 5] = [0, 1, 3, 7, 21];

/// What is kept of a player's tries at a puzzle. [`Store::update_card`](crate::Store::update_card)
/// has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// The position.
    pub puzzle: Puzzle,
    /// The word for what it asks, such as `defend`.
    pub theme: Option<String>,
    /// How the first try went, and the player's rating after it, from 0 to 100. A position from
    /// their own games moves no rating, and has none.
    pub first_try: Option<(Attempt, u8)>,
    /// Greater for the puzzle tried later.
    pub(crate) sequence: u64,
    /// Whether any try succeeded.
    pub(crate) is_solved: bool,
    schedule: Schedule,
}

/// When a card comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Schedule {
    /// It has never been tried.
    New,
    /// Now: it was missed before cards had dates.
    Undated,
    /// After the delay with this index, from the day of its last try.
    Waiting(usize, Day),
    /// Never.
    Learnt,
}

impl Card {
    /// A card that has never been tried.
    pub(crate) const fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            theme: None,
            first_try: None,
            sequence: 0,
            is_solved: false,
            schedule: Schedule::New,
        }
    }

    /// Whether it has never been tried.
    pub fn is_new(&self) -> bool {
        self.schedule == Schedule::New
    }

    /// Whether it should be asked again `today`. One that was last tried on a later day is due, or
    /// else a clock that was once wrong could put it off for years.
    pub fn is_due(&self, today: Day) -> bool {
        match self.schedule {
            Schedule::New | Schedule::Undated => true,
            Schedule::Waiting(step, tried) => !(tried..tried.plus(DELAYS[step])).contains(&today),
            Schedule::Learnt => false,
        }
    }

    /// Notes an `attempt` made `today`. A miss makes the card due at once. Each success when it is
    /// due puts it off: by 1, 3, 7 and 21 days, then for good. One solved at first sight never returns.
    pub fn note(&mut self, attempt: Attempt, today: Day) {
        self.is_solved |= attempt == Attempt::Solved;
        self.schedule = match (attempt, self.schedule) {
            (Attempt::Failed, _) => Schedule::Waiting(0, today),
            (_, schedule) if !self.is_due(today) => schedule,
            (_, Schedule::Undated) => Schedule::Waiting(1, today),
            (_, Schedule::Waiting(step, _)) if step + 1 < DELAYS.len() => {
                Schedule::Waiting(step + 1, today)
            }
            _ => Schedule::Learnt,
        };
    }

    /// Counts it as solved, never to come back.
    pub const fn retire(&mut self) {
        (self.is_solved, self.schedule) = (true, Schedule::Learnt);
    }

    /// Checks what was typed.
    pub(crate) fn read(row: &Row<'_>) -> Result<Self, Fault> {
        let puzzle = Puzzle::new(Board::read(row)?, row.required::<String>("moves")?);
        let is_solved = row.required("solved")?;
        let first = if row.flag("first")? {
            Attempt::Solved
        } else {
            Attempt::Failed
        };
        Ok(Self {
            puzzle,
            theme: row.optional("theme")?,
            first_try: Strength::of(row, "rating")?.map(|rating| (first, rating)),
            sequence: row.optional("sequence")?.unwrap_or(0),
            is_solved,
            schedule: match row.optional("tried")? {
                Some(tried) => Schedule::Waiting(row.count("step")?.min(DELAYS.len() - 1), tried),
                None if is_solved => Schedule::Learnt,
                None => Schedule::Undated,
            },
        })
    }

    /// Writes all but the player's name into its row.
    pub(crate) fn write(&self, table: &mut Table) {
        let (first, rating) = self.first_try.unzip();
        let (step, tried) = match self.schedule {
            Schedule::Waiting(step, tried) => (Some(edit::number(step)), Some(tried.into_toml())),
            _ => (None, None),
        };
        self.puzzle.board.write(table);
        edit::set(table, "moves", &self.puzzle.moves);
        edit::set(table, "sequence", edit::number(self.sequence));
        edit::set_optional(table, "theme", self.theme.as_ref());
        edit::set_optional(table, "first", first.map(|first| first == Attempt::Solved));
        edit::set_optional(table, "rating", rating.map(edit::number));
        edit::set_optional(table, "step", step);
        edit::set_optional(table, "tried", tried);
        // Last, so that a row cut short anywhere lacks a key that it needs.
        edit::set(table, "solved", self.is_solved);
    }
}
