//! The facade over the solver: its settings, and the questions that it answers.

use alloc::vec::Vec;
use core::{fmt, num::NonZeroUsize};

use super::query::{OUTCOMES, Query};
use super::solver::{Settings, Solver};
use crate::{Game, Outcome, Score, SearchError, Stop};

/// The most threads that an engine starts.
const MAX_THREADS: usize = 256;

/// Solves Connect Four exactly, on any board size, and plays and coaches with what it finds.
///
/// An engine keeps what its searches prove, so related positions get quicker: keep one for a whole
/// game. Threads, table size and the book change its speed, never an answer. Every search takes a
/// [`Stop`] callback.
///
/// Once an engine has searched, its clones share its table. To solve many positions, give each of
/// your threads a clone with one thread of its own.
///
/// ```
/// # use p4_core::{Engine, Game, Score};
/// let mut engine = Engine::new();
/// let mut game = Game::new(0);
/// game.play_moves("4455")?;
/// assert_eq!(engine.solve(&game, |_| false)?, Score::Win { plies: 3 });
/// assert_eq!(engine.best_columns(&game, |_| false)?, [2, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Engine {
    solver: Solver,
}

impl Engine {
    /// An engine with the opening book, a 64 MB table and a thread for each core.
    /// It allocates nothing until a search needs it.
    pub fn new() -> Self {
        let solver = Solver::new(Settings {
            megabytes: 64,
            threads: 1,
            book: true,
        });
        let engine = Self { solver };
        #[cfg(feature = "std")]
        if let Ok(cores) = std::thread::available_parallelism() {
            return engine.with_threads(cores);
        }
        engine
    }

    /// The same engine with this many threads, 256 at most. Each after the first takes 0.3 MB more.
    /// Without the `std` feature there is only ever one.
    ///
    /// ```
    /// # use std::num::NonZeroUsize;
    /// let small = p4_core::Engine::new()
    ///     .with_threads(NonZeroUsize::MIN)
    ///     .with_table_megabytes(NonZeroUsize::MIN)
    ///     .without_book();
    /// assert_eq!(small.nodes(), 0);
    /// ```
    #[must_use]
    pub fn with_threads(mut self, threads: NonZeroUsize) -> Self {
        if cfg!(feature = "std") {
            self.solver.settings.threads = threads.get().min(MAX_THREADS);
        }
        self
    }

    /// The same engine with an empty table of this size.
    #[must_use]
    pub fn with_table_megabytes(mut self, megabytes: NonZeroUsize) -> Self {
        self.solver.settings.megabytes = megabytes.get();
        self.solver = Solver::new(self.solver.settings);
        self
    }

    /// The same engine, searching even the positions that are in the opening book.
    #[must_use]
    pub const fn without_book(mut self) -> Self {
        self.solver.settings.book = false;
        self
    }

    /// How many positions the solver has expanded so far: a measure of work that ignores the machine.
    pub fn nodes(&self) -> u64 {
        self.solver.nodes()
    }

    /// The result for the side to move under best play. A finished game is a loss in 0 plies, or a draw.
    ///
    /// # Errors
    /// When `stop` returns `true`, or the table cannot be allocated.
    pub fn solve(&mut self, game: &Game, mut stop: impl Stop) -> Result<Score, SearchError> {
        self.query(&mut stop).solve(game)
    }

    /// Only whether the side to move wins, draws or loses, which is quicker than [`solve`](Self::solve).
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn solve_outcome(
        &mut self,
        game: &Game,
        mut stop: impl Stop,
    ) -> Result<Outcome, SearchError> {
        self.query(&mut stop).outcome(game)
    }

    /// The score of each column for the player who would play it, with plies counted from now;
    /// `None` where no move can be made.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    ///
    /// ```
    /// # use p4_core::{Engine, Game, Score};
    /// let mut game = Game::new(0);
    /// game.play_moves("121212")?;
    /// let scores = Engine::new().score_columns(&game, |_| false)?;
    /// assert_eq!(scores[0], Some(Score::Win { plies: 1 }));
    /// assert_eq!(scores[6], Some(Score::Loss { plies: 2 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score_columns(
        &mut self,
        game: &Game,
        mut stop: impl Stop,
    ) -> Result<Vec<Option<Score>>, SearchError> {
        self.query(&mut stop).score_columns(game)
    }

    /// Only whether each column wins, draws or loses, which is quicker than
    /// [`score_columns`](Self::score_columns).
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn score_outcomes(
        &mut self,
        game: &Game,
        mut stop: impl Stop,
    ) -> Result<Vec<Option<Outcome>>, SearchError> {
        (self.query(&mut stop)).columns(game, OUTCOMES, Outcome::from_points)
    }

    /// The columns with the best score, from the left; none in a finished game.
    /// It is quicker than scoring them all.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn best_columns(
        &mut self,
        game: &Game,
        mut stop: impl Stop,
    ) -> Result<Vec<usize>, SearchError> {
        self.query(&mut stop).best_columns(game)
    }

    /// Opens the work on one request, which `stop` watches.
    pub(super) fn query<'a>(&'a mut self, stop: &'a mut dyn Stop) -> Query<'a> {
        Query::new(&mut self.solver, stop)
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Engine")
            .field(&self.solver.settings)
            .finish()
    }
}
