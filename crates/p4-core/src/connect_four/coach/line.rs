//! Best play by both sides, to the end of the game.

use alloc::vec::Vec;

use crate::connect_four::levels::{Reflexes, off_centre};
use crate::connect_four::query::Query;
use crate::{BoardGame, Cell, Game, Score, SearchError, shared::sort_few};

impl Query<'_> {
    /// Best play from `start`, whose exact result is `score`. It keeps to the `known` moves, which
    /// are counted from the empty board, for as long as they are among the best.
    pub(super) fn line(
        &mut self,
        start: &Game,
        mut score: Score,
        known: &[Cell],
    ) -> Result<Vec<Cell>, SearchError> {
        let mut game = start.clone();
        'plies: loop {
            score = one_ply_later(score);
            for child in children(&game, known) {
                // A move is among the best if it gives the opponent no more than `score`.
                if !self.reaches(&child, score.points(&child) + 1)? {
                    game = child;
                    continue 'plies;
                }
            }
            return Ok(game.played_cells()[start.ply()..].to_vec());
        }
    }
}

/// The score for the side to move after a best move from a position worth `score`.
const fn one_ply_later(score: Score) -> Score {
    match score {
        Score::Win { plies } => Score::Loss { plies: plies - 1 },
        Score::Loss { plies } => Score::Win {
            plies: plies.saturating_sub(1),
        },
        Score::Draw => Score::Draw,
    }
}

/// The positions after each sensible move. One is always among the best, and when all lose at once,
/// they still block as a person would. A `known` move comes first, then threats, which are the
/// cheapest to check, then the centre.
fn children(game: &Game, known: &[Cell]) -> Vec<Game> {
    let columns = Reflexes::new(game).sensible();
    let ranked = |column: usize| {
        let child = game.after(column)?;
        let is_new = !known.starts_with(child.played_cells());
        let is_quiet = Reflexes::new(&child).blocking.is_empty();
        Some(((is_new, is_quiet, off_centre(game.size(), column)), child))
    };
    let mut children: Vec<_> = columns.into_iter().filter_map(ranked).collect();
    sort_few(&mut children, |&(rank, _)| rank);
    children.into_iter().map(|(_, child)| child).collect()
}
