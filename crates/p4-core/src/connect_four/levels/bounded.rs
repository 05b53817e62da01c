//! Exact answers within a budget, for boards too large to wait for.

use alloc::vec::Vec;

use crate::connect_four::query::Query;
use crate::connect_four::solver::{Settings, Solver};
use crate::{Game, Progress, Score, SearchError};

/// A solver that gives up after a number of nodes, at the same point on every machine.
pub(super) struct BoundedSolver {
    /// One thread and a table of fixed size: both change which nodes are visited.
    solver: Solver,
    /// The nodes that all calls together may visit.
    budget: u64,
}

impl BoundedSolver {
    /// A solver that will visit about `budget` nodes in all.
    pub(super) const fn new(budget: u64) -> Self {
        let solver = Solver::new(Settings {
            megabytes: 16,
            threads: 1,
            book: false,
        });
        Self { solver, budget }
    }

    /// The score of each column, or `None` if the budget runs out. `stop` hears of all calls' nodes.
    pub(super) fn score_columns(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Option<Vec<Option<Score>>>, SearchError> {
        let earlier = self.solver.nodes();
        if earlier >= self.budget {
            return Ok(None);
        }
        let mut stop = |progress: Progress| {
            let nodes = earlier + progress.nodes;
            nodes >= self.budget || stop(Progress::new(nodes))
        };
        match Query::new(&mut self.solver, &mut stop).score_columns(game) {
            Err(SearchError::Stopped) if self.solver.nodes() >= self.budget => Ok(None),
            scores => scores.map(Some),
        }
    }
}
