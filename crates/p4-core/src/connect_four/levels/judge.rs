//! Answers in about two seconds on boards too large to solve: a proof if it is cheap, else a guess.

use super::{Ratings, bounded::BoundedSolver, look_ahead};
use crate::{Game, Progress, SearchError, Size, shared::Stop};

/// The nodes for proofs, on a board that fits in 64 bits.
const PROOF_NODES: u64 = 4_000_000;
/// The nodes for looking ahead, likewise.
const LOOK_NODES: u64 = 4_000_000;
/// With more empty cells than this, a proof of every column is not worth trying.
const PROVABLE_CELLS: usize = 48;

/// Rates some positions under one budget. It counts nodes, so all machines give the same answers.
pub(crate) struct Judge {
    /// Proves what it can, first come first served.
    solver: BoundedSolver,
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
            solver: BoundedSolver::new(PROOF_NODES / proof_cost),
            look_nodes: LOOK_NODES / look_cost / positions.max(1) as u64,
            nodes: 0,
        }
    }

    /// Rates the columns of an unfinished game.
    pub(crate) fn rate(&mut self, game: &Game, stop: Stop<'_>) -> Result<Ratings, SearchError> {
        if game.free_cells() <= PROVABLE_CELLS {
            let scores = self.solver.score_columns(game, |progress| {
                self.nodes = progress.nodes;
                stop(progress)
            })?;
            if let Some(scores) = scores {
                return Ok(Ratings::exact(game, &scores));
            }
        }
        let earlier = self.nodes;
        look_ahead::rate(game, self.look_nodes, &mut |progress| {
            self.nodes = earlier + progress.nodes;
            stop(Progress::new(self.nodes))
        })
    }
}
