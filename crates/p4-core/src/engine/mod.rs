//! The exact Connect Four solver.
#![allow(
    clippy::pedantic,
    clippy::missing_docs_in_private_items,
    clippy::undocumented_unsafe_blocks,
    missing_docs,
    missing_debug_implementations,
    dead_code,
    unused_imports
)]

mod bits;
mod bounds;
mod cpu;
pub(crate) mod lines;
mod position;
mod prover;
mod search;
mod shape;
mod solver;
mod table;

use alloc::vec::Vec;
use core::num::NonZeroUsize;

pub(crate) use bits::Bits;
pub(crate) use position::Position;
pub(crate) use prover::Prover;
pub(crate) use shape::{Shape, with_shape};
use solver::{EXACT, Solver};

use crate::{Game, Outcome, Progress, Score, SearchError};

pub struct Engine {
    solver: Solver,
}
impl core::fmt::Debug for Engine {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("Engine")
    }
}
impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}
impl Engine {
    pub fn new() -> Self {
        Self {
            solver: Solver {
                megabytes: 64,
                table: None,
                nodes: 0,
            },
        }
    }
    pub fn with_threads(self, _threads: NonZeroUsize) -> Self {
        self
    }
    pub fn with_table_megabytes(mut self, megabytes: NonZeroUsize) -> Self {
        self.solver.megabytes = megabytes.get();
        self.clear();
        self
    }
    pub fn without_book(self) -> Self {
        self
    }
    pub fn nodes(&self) -> u64 {
        self.solver.nodes
    }
    pub fn clear(&mut self) {
        self.solver.table = None;
    }
    pub fn solve(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Score, SearchError> {
        self.solver.solve(game, EXACT, &mut stop)
    }
    pub fn solve_outcome(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Outcome, SearchError> {
        self.solver.solve(game, 1, &mut stop).map(Score::outcome)
    }
    pub fn score_columns(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Vec<Option<Score>>, SearchError> {
        self.solver.columns(game, EXACT, &mut stop)
    }
    pub fn score_outcomes(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Vec<Option<Outcome>>, SearchError> {
        Ok(self
            .solver
            .columns(game, 1, &mut stop)?
            .into_iter()
            .map(|s| s.map(Score::outcome))
            .collect())
    }
    pub fn best_columns(
        &mut self,
        game: &Game,
        stop: impl FnMut(Progress) -> bool,
    ) -> Result<Vec<usize>, SearchError> {
        let scores = self.score_columns(game, stop)?;
        let best = scores.iter().max();
        Ok(game
            .legal_moves()
            .filter(|&c| Some(&scores[c]) == best)
            .collect())
    }
}
