//! Exact answers within a budget, for boards too large to wait for.

use alloc::vec::Vec;

use super::{Engine, solver::Settings};
use crate::{Game, Progress, Score, SearchError};

/// A solver that gives up after a number of nodes, at the same point on every machine.
pub(crate) struct Prover {
    /// One thread and a table of fixed size: both change which nodes are visited.
    engine: Engine,
    /// The nodes that all calls together may visit.
    budget: u64,
}

impl Prover {
    /// A prover that will visit about `budget` nodes in all.
    pub(crate) const fn new(budget: u64) -> Self {
        let engine = Engine::with_settings(Settings {
            megabytes: 16,
            threads: 1,
            book: false,
        });
        Self { engine, budget }
    }

    /// As [`Engine::score_columns`], or `None` if the budget runs out.
    pub(crate) fn score_columns(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Option<Vec<Option<Score>>>, SearchError> {
        if self.engine.nodes() >= self.budget {
            return Ok(None);
        }
        let stop = |progress: Progress| progress.nodes >= self.budget || stop(progress);
        match self.engine.score_columns(game, stop) {
            Err(SearchError::Stopped) if self.engine.nodes() >= self.budget => Ok(None),
            scores => scores.map(Some),
        }
    }
}
