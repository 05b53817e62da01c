//! Exact answers within a budget, for boards too large to wait for.

use alloc::vec::Vec;

use super::solver::{EXACT, Solver};
use crate::{Game, Progress, Score, SearchError};

/// The size of the table, fixed because the budget makes answers depend on it.
const TABLE_MEGABYTES: usize = 16;

/// A solver that gives up after a number of nodes, at the same point on every machine.
pub(crate) struct Prover {
    /// One thread and its own table.
    solver: Solver,
    /// The nodes that all calls together may visit.
    budget: u64,
}

impl Prover {
    /// A prover that will visit about `budget` nodes in all.
    pub(crate) fn new(budget: u64) -> Self {
        let solver = Solver {
            megabytes: TABLE_MEGABYTES,
            table: None,
            nodes: 0,
        };
        Self { solver, budget }
    }

    /// As [`Engine::score_columns`](super::Engine::score_columns), or `None` if the budget runs out.
    pub(crate) fn score_columns(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Option<Vec<Option<Score>>>, SearchError> {
        let budget = self.budget;
        if self.solver.nodes >= budget {
            return Ok(None);
        }
        match self.solver.columns(game, EXACT, &mut |progress| {
            progress.nodes >= budget || stop(progress)
        }) {
            Err(SearchError::Stopped) if self.solver.nodes >= budget => Ok(None),
            scores => scores.map(Some),
        }
    }
}
