//! The computer's move at each level, and at each strength of the sparring partner.

mod evaluation;
mod judge;
mod look_ahead;
mod ratings;
mod reflexes;
mod sparring;

use alloc::vec::Vec;
use core::num::NonZeroUsize;

use rand::seq::IndexedRandom;

pub(crate) use judge::Judge;
pub(crate) use ratings::Ratings;
pub(crate) use reflexes::{Reflexes, off_centre};

use super::query::Query;
use crate::{Choice, Engine, Game, Level, SearchError, Status, Stop};

/// How far a level looks ahead, and how closely it tells moves apart.
#[derive(Clone, Copy)]
struct Effort {
    /// The positions that it may visit for one move.
    nodes: u64,
    /// Moves rated this close to the best count as equal, so that games differ.
    slack: i32,
}

/// Level 5.
const STRONG: Effort = Effort {
    nodes: 400,
    slack: 4,
};
/// Level 6.
const EXPERT: Effort = Effort {
    nodes: 40_000,
    slack: 3,
};
/// The slack of level 7 where it cannot prove the result.
const PERFECT_SLACK: i32 = 1;
/// The table of [`choose_column`]. It serves one move, so a larger one costs more than it saves.
const TABLE_MEGABYTES: NonZeroUsize = NonZeroUsize::new(16).unwrap();

/// The column, from 0, that the computer plays. It depends only on the position and the seed.
///
/// At [`Level::Perfect`] each call may solve the position on one thread with a fresh 16 MB table;
/// if that memory is refused, it plays as [`Level::Expert`]. [`Engine::choose_column`] gives the
/// same column, but keeps its table between moves, can be stopped, and reports errors.
///
/// # Panics
/// When the game is over.
///
/// ```
/// # use p4_core::{Game, Level, choose_column};
/// let mut game = Game::new(0);
/// game.play_moves("121212")?;
/// assert_eq!(choose_column(&game, Level::Blocker), 1); // blocks
/// assert_eq!(choose_column(&game, Level::Builder), 0); // wins
/// # Ok::<(), p4_core::NotationError>(())
/// ```
pub fn choose_column(game: &Game, level: Level) -> usize {
    let mut engine = Engine::new()
        .with_threads(NonZeroUsize::MIN)
        .with_table_megabytes(TABLE_MEGABYTES);
    (engine.choose_column(game, level, |_| false))
        .or_else(|_| engine.choose_column(game, Level::Expert, |_| false))
        .expect("there is no move to choose in a finished game")
        .column()
}

impl Engine {
    /// The move that [`choose_column`] gives.
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or level 7 cannot allocate its table.
    ///
    /// ```
    /// # use p4_core::{Engine, Game, Level};
    /// let mut game = Game::new(0);
    /// game.play_moves("4455")?;
    /// let choice = Engine::new().choose_column(&game, Level::Perfect, |_| false)?;
    /// assert!([2, 5].contains(&choice.column()) && choice.is_proved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_column(
        &mut self,
        game: &Game,
        level: Level,
        mut stop: impl Stop,
    ) -> Result<Choice, SearchError> {
        self.query(&mut stop).choose_column(game, level)
    }
}

impl Query<'_> {
    /// The move of `level`.
    pub(super) fn choose_column(
        &mut self,
        game: &Game,
        level: Level,
    ) -> Result<Choice, SearchError> {
        if game.status() != Status::Playing {
            return Err(SearchError::GameOver);
        }
        let (reflexes, mut proof) = (Reflexes::new(game), None);
        let mut look = |effort: Effort| {
            let ratings = look_ahead::rate(game, effort.nodes, self.stop)?;
            Ok(reflexes.sensible_among(&ratings.best(effort.slack)))
        };
        let columns = match level {
            Level::Random => game.legal_moves().collect(),
            Level::Blocker => reflexes.blocking_or_any(),
            Level::Careful => reflexes.careful(),
            Level::Builder => Vec::from_iter(evaluation::best_builder(game, &reflexes.sensible())),
            Level::Strong => look(STRONG)?,
            Level::Expert => look(EXPERT)?,
            Level::Perfect => {
                let (best, is_proved) = self.perfect_columns(game, &reflexes)?;
                proof = Some(is_proved);
                reflexes.sensible_among(&best)
            }
        };
        let column = columns.choose(&mut game.grid.dice());
        let cell = game.top_of(*column.ok_or(SearchError::GameOver)?);
        Ok(Choice { cell, proof })
    }

    /// The columns that level 7 may play, and whether they are proved to be the best.
    fn perfect_columns(
        &mut self,
        game: &Game,
        reflexes: &Reflexes,
    ) -> Result<(Vec<usize>, bool), SearchError> {
        // A forced move or a near end needs neither a table nor a wait.
        let sensible = reflexes.sensible();
        if sensible.len() == 1 {
            return Ok((sensible, true));
        }
        let mut ratings = look_ahead::rate(game, STRONG.nodes, self.stop)?;
        if !ratings.is_proved() {
            if game.size().is_solved() {
                return Ok((self.best_columns(game)?, true));
            }
            ratings = Judge::new(game.size(), 1).rate(game, self.stop)?;
        }
        Ok((ratings.best(PERFECT_SLACK), ratings.is_proved()))
    }
}
