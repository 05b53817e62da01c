//! Iterative deepening: proof numbers and alpha-beta take turns, each time with more to spend.

use core::cmp::Reverse;

use super::{
    alpha_beta::{Best, Node},
    state::{Candidate, Search},
    style::{PLY, Style},
    transposition::{DECIDED, WIN},
};
use crate::morpion::{network::Network, position::Situation};
use crate::shared::{Halt, sort_few};

/// The deepest iteration, in plies.
const MAX_PLIES: i32 = 100;
/// A win or loss that still stands at this many plies is believed.
const CONVINCING_PLIES: i32 = 12;
/// Before each iteration, the proof-number search gets one node for this many spent so far.
const PROOF_SHARE: u64 = 16;
/// What the proof-number search gets on top of its share.
const PROOF_NODES: u64 = 100;
/// What each attempt at a shorter win gets, on top of as many nodes as were spent so far.
const SHORTENING_NODES: u64 = 2000;
/// Before this many plies, scores swing too much for an aspiration window.
const STEADY_PLIES: i32 = 4;
/// An aspiration window that has to grow beyond this is dropped.
const MAX_ASPIRATION: i32 = 600;

impl Search<'_> {
    /// Searches ever deeper until the result is plain or a halt, and gives the best move so far.
    pub(crate) fn deepen(&mut self, style: &'static Style) -> (Best, Result<(), Halt>) {
        self.style = style;
        if style.uses_network && self.network.is_none() {
            self.network = Network::new(self.position.size);
        }
        let points = self.position.sensible_moves();
        let mut moves = self.candidates(points);
        // The hash is seeded, so it breaks ties differently in each game.
        let rank = |it: &Candidate| (Reverse(it.appeal), self.position.hash_after(it.point));
        sort_few(&mut moves, rank);
        let mut best = Best {
            point: moves[0].point,
            score: 0,
        };
        let deepest = if moves.len() > 1 { MAX_PLIES } else { 0 };
        let mut iterate = || {
            for plies in 1..=deepest {
                if style.proves
                    && let Some(mut proof) =
                        self.prove(self.budget.nodes / PROOF_SHARE + PROOF_NODES)?
                {
                    let halt = self.shorten(&mut proof, self.budget.nodes + SHORTENING_NODES);
                    best = Best {
                        point: proof.point,
                        score: self.win_in(proof.plies),
                    };
                    return halt;
                }
                self.aspire(&mut moves, plies, &mut best)?;
                if best.score.abs() > DECIDED && plies >= CONVINCING_PLIES {
                    break;
                }
            }
            Ok(())
        };
        let halt = iterate();
        (best, halt)
    }

    /// One iteration. It bets that the score moves little, and widens its window until that holds.
    fn aspire(&mut self, moves: &mut [Candidate], plies: i32, best: &mut Best) -> Result<(), Halt> {
        let mut margin = self.style.aspiration.filter(|_| plies >= STEADY_PLIES);
        let mut score = best.score;
        loop {
            let (alpha, beta) = match margin {
                Some(margin @ ..MAX_ASPIRATION) if score.abs() < DECIDED => {
                    (score - margin, score + margin)
                }
                _ => (-WIN, WIN),
            };
            score = self.search_root(moves, (alpha, beta), plies * PLY, best)?;
            if alpha < score && score < beta {
                return Ok(());
            }
            margin = margin.map(|margin| 3 * margin);
        }
    }

    /// The score of `moves` at `depth`, or a bound on it outside the window. Each new best comes to
    /// the front.
    fn search_root(
        &mut self,
        moves: &mut [Candidate],
        (alpha, beta): (i32, i32),
        depth: i32,
        best: &mut Best,
    ) -> Result<i32, Halt> {
        let appeals = moves.iter().map(|candidate| candidate.appeal);
        let mut node = Node {
            alpha,
            beta,
            depth,
            threatened: self.position.situation() == Situation::Threatened,
            top_appeal: appeals.max().unwrap_or(0),
            safe_value: None,
        };
        let mut highest = -WIN;
        for (rank, index) in (0..).zip(0..moves.len()) {
            let score = self.try_move(&node, moves[index], rank)?;
            highest = highest.max(score);
            if score > node.alpha {
                (node.alpha, best.score) = (score, score);
                moves[..=index].rotate_right(1);
                // When all is lost, the move that took longest to refute is the best chance.
                if score > -DECIDED || depth == PLY {
                    best.point = moves[0].point;
                }
            }
            if score >= beta {
                break;
            }
        }
        Ok(highest)
    }
}
