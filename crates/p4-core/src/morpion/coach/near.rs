//! What each move leads to within a few moves, quiet ones included: the answers of training cards.
//!
//! A draw stands here for any end that is further off.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::forced::ForcedWin;
use crate::morpion::{
    Game,
    engine::{Engine, node_cost},
    position::Point,
    search::Search,
};
use crate::shared::{Halt, Stop, sort_few};
use crate::{BoardGame, Cell, Outcome, Score, SearchError, coach::Slip};

/// How many of the moves that lose nothing soon are searched for a longer loss.
const CHECKED_DEFENCES: usize = 8;
/// The nodes for each search for a longer loss.
const CHECK_NODES: u64 = 2000;
/// The nodes of a glance, which is enough for nearly every win in four.
const GLANCE_NODES: u64 = 200;
/// The size of the table for each of this module's searches.
const KILOBYTES: usize = 128;

impl Engine {
    /// Whether a glance proves that the side to move wins by threats.
    pub(crate) fn soon_proves_win(
        &mut self,
        game: &Game,
        stop: &mut dyn Stop,
    ) -> Result<bool, SearchError> {
        let mut search = self.limited_search(game, u64::MAX, KILOBYTES, stop)?;
        let proof = search.prove(GLANCE_NODES);
        Ok(proof.map_err(|_| SearchError::Stopped)?.is_some())
    }

    /// Every move, the best first, if the side to move is on course for this `outcome` within so
    /// many of the winner's `moves`. Otherwise none.
    pub(crate) fn near_scores(
        &mut self,
        game: &Game,
        outcome: Outcome,
        moves: usize,
        stop: &mut dyn Stop,
    ) -> Result<Vec<(Cell, Score)>, SearchError> {
        // The seed sways what a search within a budget finds, and a card must not depend on it.
        let game = game.clone().reseeded(0);
        let mut search = self.limited_search(&game, u64::MAX, KILOBYTES, stop)?;
        let scores = match outcome {
            Outcome::Win => search.near_wins(moves),
            _ => search.near_losses(moves.min(Slip::SIGHT)),
        };
        let mut scores = scores.map_err(|_| SearchError::Stopped)?;
        sort_few(&mut scores, |&(_, score)| Reverse(score));
        Ok(scores)
    }
}

impl Search<'_> {
    /// Whether each move wins as fast as can be; none unless that takes at most `moves`.
    fn near_wins(&mut self, moves: usize) -> Result<Vec<(Cell, Score)>, Halt> {
        let Some((_, moves)) = self.quickest_win(moves)? else {
            return Ok(Vec::new());
        };
        let (winning, plies) = (self.winning_moves(moves)?, 2 * moves - 1);
        let points = self.position.by_appeal(self.position.free);
        let score = |point: Point| {
            let win = winning.contains(&point).then_some(Score::Win { plies });
            (point.cell(), win.unwrap_or(Score::Draw))
        };
        Ok(points.into_iter().map(score).collect())
    }

    /// How soon each move loses; none unless the opponent threatens to win in at most `moves`, and
    /// the side to move has no win in three.
    fn near_losses(&mut self, moves: usize) -> Result<Vec<(Cell, Score)>, Halt> {
        let threat = self.after_pass(|next| next.quickest_win(moves))?;
        if threat.is_none() || self.quickest_win(Slip::SIGHT)?.is_some() {
            return Ok(Vec::new());
        }
        let nodes = CHECK_NODES / node_cost(self.position.size);
        let (mut scores, mut checked) = (Vec::new(), 0);
        for point in self.likeliest_defences(self.position.free, &ForcedWin::default()) {
            let near = self.after(point, |next| next.quickest_win(Slip::SIGHT))?;
            let mut plies = near.map(|(_, moves)| 2 * moves);
            if near.is_none() && checked < CHECKED_DEFENCES {
                checked += 1;
                let far = self.punishment(point, nodes)?;
                plies = far.map(|win| win.plies + 1);
            }
            let score = plies.map_or(Score::Draw, |plies| Score::Loss { plies });
            scores.push((point.cell(), score));
        }
        Ok(scores)
    }
}
