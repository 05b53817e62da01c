//! The exact Connect Four solver. `docs/solver.md` explains how it works.

#![allow(
    clippy::inline_always,
    reason = "only what is inlined into a kernel is compiled with its vector instructions"
)]
#![allow(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "cells, columns and points are all under 128, and hashes are cut on purpose"
)]

mod bits;
mod book;
mod children;
mod claims;
mod cpu;
mod follow_up;
pub(crate) mod lines;
mod ordering;
mod outlook;
mod position;
mod prospects;
mod prover;
mod search;
mod shape;
mod solver;
mod table;
mod team;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::{fmt, num::NonZeroUsize};

pub(crate) use bits::Bits;
pub(crate) use position::Position;
pub(crate) use prover::Prover;
pub(crate) use shape::{Shape, with_shape};
use solver::{Settings, Solver};
use table::Bounds;

use crate::{Game, Outcome, Progress, Score, SearchError};

/// The most threads that an engine starts.
const MAX_THREADS: usize = 256;
/// The points that tell a win, a draw and a loss apart, and no more.
const OUTCOMES: Bounds = Bounds {
    lower: -1,
    upper: 1,
};

/// Solves Connect Four exactly, on any board size, and plays and coaches with what it finds.
///
/// An engine keeps what its searches prove, so related positions get quicker: keep one for a whole
/// game. Threads, table size and the book change its speed, never an answer. Every search takes a
/// `stop` callback; see [`Progress`].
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
    /// The settings, the tables and the searches.
    solver: Solver,
}

impl Engine {
    /// An engine with the opening book, a 64 MB table and a thread for each core.
    /// It allocates nothing until a search needs it.
    pub fn new() -> Self {
        let engine = Self::with_settings(Settings {
            megabytes: 64,
            threads: 1,
            book: true,
        });
        #[cfg(feature = "std")]
        if let Ok(cores) = std::thread::available_parallelism() {
            return engine.with_threads(cores);
        }
        engine
    }

    /// The same engine with this many threads, 256 at most. Each after the first takes 0.5 MB more.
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
    pub fn with_table_megabytes(self, megabytes: NonZeroUsize) -> Self {
        Self::with_settings(Settings {
            megabytes: megabytes.get(),
            ..self.solver.settings
        })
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
    pub fn solve(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Score, SearchError> {
        let points = self.solver.points(game, Bounds::UNKNOWN, &mut stop)?;
        Ok(Score::from_points(points, game))
    }

    /// Only whether the side to move wins, draws or loses, which is quicker than [`solve`](Self::solve).
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn solve_outcome(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Outcome, SearchError> {
        self.solver
            .points(game, OUTCOMES, &mut stop)
            .map(Outcome::from_points)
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
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Vec<Option<Score>>, SearchError> {
        let columns = self
            .solver
            .column_points(game, Bounds::UNKNOWN, &mut stop)?;
        let score = |points| Score::from_points(points, game);
        Ok(columns
            .into_iter()
            .map(|points| points.map(score))
            .collect())
    }

    /// Only whether each column wins, draws or loses, which is quicker than
    /// [`score_columns`](Self::score_columns).
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn score_outcomes(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Vec<Option<Outcome>>, SearchError> {
        let columns = self.solver.column_points(game, OUTCOMES, &mut stop)?;
        Ok(columns
            .into_iter()
            .map(|points| points.map(Outcome::from_points))
            .collect())
    }

    /// The columns with the best score, from the left; none in a finished game.
    /// It is quicker than scoring them all.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn best_columns(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Vec<usize>, SearchError> {
        let best = self.solver.points(game, Bounds::UNKNOWN, &mut stop)?;
        let window = Bounds {
            lower: best - 1,
            upper: best,
        };
        let columns = self.solver.column_points(game, window, &mut stop)?;
        Ok(game
            .legal_moves()
            .filter(|&column| columns[column] == Some(best))
            .collect())
    }

    /// An engine that has learnt nothing yet.
    const fn with_settings(settings: Settings) -> Self {
        Self {
            solver: Solver::new(settings),
        }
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
