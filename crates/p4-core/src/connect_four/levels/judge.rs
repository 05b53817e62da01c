//! Answers in about two seconds on boards too large to solve: a proof if it is cheap, else a guess.

use super::{Ratings, look_ahead};
use crate::connect_four::query::Query;
use crate::connect_four::solver::{Settings, Solver};
use crate::{Game, Progress, SearchError, Size, Stop};

/// The nodes for proofs, on a board that fits in 64 bits.
const PROOF_NODES: u64 = 4_000_000;
/// The nodes for looking ahead, on a board that fits in 64 bits.
const LOOK_NODES: u64 = 4_000_000;
/// With more empty cells than this, a proof of every column is not worth trying.
const PROVABLE_CELLS: usize = 48;
/// One thread and a table of fixed size: both change which nodes are visited.
const SETTINGS: Settings = Settings {
    megabytes: 16,
    threads: 1,
    book: false,
};

/// Rates some positions under one budget. It counts nodes, so all machines give the same answers.
pub(crate) struct Judge {
    /// Proves what it can, first come first served.
    solver: Solver,
    /// The nodes that all its proofs together may visit.
    proof_nodes: u64,
    /// Each position's share of the look-ahead.
    look_nodes: u64,
    /// The nodes visited so far, as last reported.
    nodes: u64,
}

impl Judge {
    /// A judge for this many `positions` of one size.
    pub(crate) fn new(size: Size, positions: usize) -> Self {
        // Nodes cost more on a board that needs two words. The solver fits 64 cells in one,
        // where the look-ahead also needs a spare row.
        let proof_cost = if size.cells() <= 64 { 1 } else { 3 };
        let look_cost = if size.cells() + size.width() <= 64 {
            1
        } else {
            2
        };
        Self {
            solver: Solver::new(SETTINGS),
            proof_nodes: PROOF_NODES / proof_cost,
            look_nodes: LOOK_NODES / look_cost / positions.max(1) as u64,
            nodes: 0,
        }
    }

    /// Rates the columns of an unfinished game.
    pub(crate) fn rate(
        &mut self,
        game: &Game,
        stop: &mut dyn Stop,
    ) -> Result<Ratings, SearchError> {
        let spent = self.solver.nodes();
        if game.free_cells() <= PROVABLE_CELLS && spent < self.proof_nodes {
            let mut halt = |progress: Progress| {
                let nodes = spent + progress.nodes;
                if nodes >= self.proof_nodes {
                    return true;
                }
                self.nodes = nodes;
                stop(Progress::new(nodes))
            };
            match Query::new(&mut self.solver, &mut halt).score_columns(game) {
                Err(SearchError::Stopped) if self.solver.nodes() >= self.proof_nodes => {}
                scores => return Ok(Ratings::exact(game, &scores?)),
            }
        }
        let earlier = self.nodes;
        look_ahead::rate(game, self.look_nodes, &mut |progress| {
            self.nodes = earlier + progress.nodes;
            stop(Progress::new(self.nodes))
        })
    }
}
