//! The answers of `p4 solve`, put back in the order of their lines.

use std::{
    collections::BTreeMap,
    process,
    time::{Duration, Instant},
};

use p4_app::Language;
use p4_core::Progress;
use parking_lot::{Condvar, Mutex};

use super::{Answer, Printer};
use crate::commands::INTERRUPTED;

/// How many answers may wait for a slow line before them. It bounds the memory.
const MAX_EARLY: usize = 1024;

/// An answer, and what it took if its line held a position.
pub type Reply = (Answer, Option<Search>);

/// What one position took.
pub struct Search {
    pub nodes: u64,
    pub start: Instant,
    pub end: Instant,
}

/// Where threads hand in their answers, by the index of the line.
pub struct Output {
    state: Mutex<State>,
    /// Rung when a full backlog may have shrunk.
    room: Condvar,
}

struct State {
    printer: Printer,
    /// The index of the line to print next. It stays on one that has failed.
    next: usize,
    early: BTreeMap<usize, anyhow::Result<Reply>>,
    work: Work,
}

impl Output {
    /// An output that waits for the first line.
    pub fn new(printer: Printer) -> Self {
        Self {
            state: Mutex::new(State {
                printer,
                next: 0,
                early: BTreeMap::new(),
                work: Work::default(),
            }),
            room: Condvar::new(),
        }
    }

    /// Takes `reply` and prints all that is now due, up to the first failure. Then it waits, if too
    /// much is still early.
    pub fn hand_in(&self, line: usize, reply: anyhow::Result<Reply>) -> anyhow::Result<()> {
        let mut guard = self.state.lock();
        let state = &mut *guard;
        state.early.insert(line, reply);
        while let Some(reply) = state.early.remove(&state.next) {
            let (answer, search) = reply?;
            state.printer.print(answer)?;
            state.next += 1;
            if let Some(search) = search {
                state.work.add(&search);
            }
        }
        self.room.notify_all();
        let is_full = |state: &mut State| state.early.len() >= MAX_EARLY;
        self.room.wait_while(&mut guard, is_full);
        Ok(())
    }

    /// Shows the `progress` of `line`, after so many `earlier` nodes, if it holds up the others.
    pub fn show_progress(&self, line: usize, earlier: u64, progress: Progress) {
        let mut state = self.state.lock();
        if line == state.next {
            state.printer.narrow(progress);
            state.printer.wait(earlier + progress.nodes());
        }
    }

    /// Ends the program as Ctrl-C does, after saying what was proved of the line in hand.
    pub fn interrupt(&self) {
        // The lock may be held by a write that nobody reads, and Ctrl-C must not wait for that.
        if let Some(mut state) = self.state.try_lock_for(Duration::from_millis(100)) {
            state.printer.interrupt();
        }
        process::exit(INTERRUPTED.into());
    }

    /// The status of the whole run, and what it took.
    pub fn finish(&self) -> (anyhow::Result<()>, Work) {
        let mut state = self.state.lock();
        (state.printer.finish(), state.work)
    }
}

/// What `--stats` reports.
#[derive(Clone, Copy, Default)]
pub struct Work {
    positions: usize,
    nodes: u64,
    /// How long at least one search was running.
    time: Duration,
    /// Up to when that has been counted.
    counted: Option<Instant>,
}

impl Work {
    /// Counts a search that started after those before it, but may have run beside them.
    fn add(&mut self, search: &Search) {
        let from = search.start.max(self.counted.unwrap_or(search.start));
        self.time += search.end.saturating_duration_since(from);
        self.counted = Some(from.max(search.end));
        self.positions += 1;
        self.nodes += search.nodes;
    }

    /// The report, on one line.
    pub fn in_words(&self, lang: Language) -> String {
        lang.statistics(
            lang.position_count(self.positions),
            lang.node_count(self.nodes.try_into().unwrap_or(usize::MAX)),
            format!("{:.3}", self.time.as_secs_f64()),
        )
    }
}
