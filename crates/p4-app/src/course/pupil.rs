//! What one player knows of the course, and what comes next for them.

use std::collections::HashSet;

use p4_core::course::{Advice, Entry};
use p4_core::{BoardGame, Game};
use p4_scores::{Course, Day, Schedule};

use super::{COLUMNS, Chapter, LESSONS, Line, REPERTOIRE, advice_after};

/// How much likelier a guided game's defence is to go where the player knows the entry.
const KNOWN_LIKING: u16 = 4;
/// How much likelier it is to go towards an entry that is due.
const DUE_LIKING: u16 = 12;

/// A player's place in the course on one day.
#[derive(Debug)]
pub struct Pupil {
    course: Course,
    /// The schedule of each entry of the repertoire, if they have met it.
    schedules: Vec<Option<Schedule>>,
    today: Day,
}

impl Pupil {
    /// The pupil whose stored `course` this is.
    pub fn new(course: Course) -> Self {
        let mut schedules = vec![None; REPERTOIRE.entries().len()];
        for (moves, &schedule) in &course.entries {
            let mut game = Game::new(0);
            if let (Ok(()), Some(entry)) = (game.play_moves(moves), REPERTOIRE.entry(&game)) {
                schedules[entry.index] = Some(schedule);
            }
        }
        Self {
            course,
            schedules,
            today: Day::today(),
        }
    }

    /// Whether they have done the lesson with this `number`, from 1.
    pub fn has_done(&self, number: usize) -> bool {
        self.course.lessons.contains(&number)
    }

    /// How many lessons they have done.
    pub fn lessons_done(&self) -> usize {
        (1..=LESSONS)
            .filter(|&number| self.has_done(number))
            .count()
    }

    /// The number of the first lesson that they have not done.
    pub fn next_lesson(&self) -> Option<usize> {
        (1..=LESSONS).find(|&number| !self.has_done(number))
    }

    /// The first replies, as columns from 0, that they have yet to beat in the exam. The centre is last.
    pub fn replies_to_beat(&self) -> Vec<usize> {
        let mut replies: Vec<_> = (0..COLUMNS).collect();
        replies.retain(|reply| !self.course.exam.contains(&(reply + 1)));
        replies.sort_by_key(|reply| std::cmp::Reverse(reply.abs_diff(COLUMNS / 2)));
        replies
    }

    /// Whether they have never been shown `entry`.
    pub fn is_new(&self, entry: &Entry) -> bool {
        self.schedules[entry.index].is_none()
    }

    /// Whether they played `entry` with no help at their last try.
    fn knows(&self, entry: &Entry) -> bool {
        self.schedules[entry.index].is_some_and(Schedule::is_known)
    }

    /// Whether `entry` is to be asked today.
    fn is_due(&self, entry: &Entry) -> bool {
        self.schedules[entry.index].is_some_and(|schedule| schedule.is_due(self.today))
    }

    /// How many entries of `chapter`, or else of the whole repertoire, they know.
    pub fn known(&self, chapter: Option<Chapter>) -> usize {
        Chapter::entries(chapter)
            .filter(|entry| self.knows(entry))
            .count()
    }

    /// How many entries of `chapter`, or else of the whole repertoire, are due.
    pub fn due(&self, chapter: Option<Chapter>) -> usize {
        Chapter::entries(chapter)
            .filter(|entry| self.is_due(entry))
            .count()
    }

    /// The next line of `chapter`, or else of the whole repertoire: one that is due, or else a new
    /// one. It goes on through moves to remember, and ends at its first sheet.
    pub fn next_line(&self, chapter: Option<Chapter>) -> Option<Line> {
        let wanted = if self.due(chapter) > 0 {
            Self::is_due
        } else {
            Self::is_new
        };
        let mut entries = Chapter::entries(chapter).filter(|entry| wanted(self, entry));
        let mut last = entries.next()?;
        for entry in entries {
            let goes_on = Line::of(entry).entries().any(|met| met.index == last.index);
            if last.column.is_none() || !goes_on {
                break;
            }
            last = entry;
        }
        let line = Line::of(last);
        // A chapter may start in the middle of a line of another's.
        let is_settled = |entry: &&Entry| !self.is_new(entry) && !self.is_due(entry);
        let mut pending = line.entries().skip_while(is_settled).peekable();
        let start = pending.peek()?.position.ply();
        let sheet = pending.find(|entry| entry.column.is_none()).unwrap_or(last);
        let end = line.end.rewound(sheet.position.ply());
        Some(Line { end, start })
    }

    /// How much a guided game should favour each column of the defence in `game`.
    pub fn likings(&self, game: &Game) -> Vec<u16> {
        let due = Chapter::entries(None).filter(|entry| self.is_due(entry));
        let mut on_due_lines = HashSet::new();
        for line in due.map(Line::of) {
            on_due_lines.extend(line.entries().map(|entry| entry.index));
        }
        let liking = |advice: Advice| match self.knows(&advice.entry) {
            _ if on_due_lines.contains(&advice.entry.index) => DUE_LIKING,
            true => KNOWN_LIKING,
            false => 1,
        };
        let advice = (0..COLUMNS).map(|column| advice_after(&REPERTOIRE, game, column));
        advice.map(|advice| advice.map_or(1, liking)).collect()
    }
}
