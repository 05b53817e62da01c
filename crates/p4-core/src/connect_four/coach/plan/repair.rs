//! Finds rules by mending them: each game that they fail to win shows a move to change.

use alloc::{collections::BTreeSet, vec::Vec};

use super::finder::Finder;
use super::proof::{Trial, Wins};
use super::rules::Policy;
use crate::SearchError;
use crate::connect_four::bitboard::{Bits, Position};

/// How many refuted rules are mended for one position. The solver's nodes are not counted, so that
/// a plan does not depend on threads or on what the table holds.
const REPAIRS: usize = 20;
/// How many positions all the rules tried for one position are played in.
const NODES: u64 = 50_000;
/// With more empty cells than this, mending is slow and seldom succeeds.
const MENDABLE_CELLS: i32 = 30;

/// Rules that beat every defence, and how they do.
type Proved<B> = (Policy<B>, Wins<B>);

impl<B: Bits> Finder<'_, '_, B> {
    /// The rules found to beat the side to move with the fewest exceptions, `most` at most.
    pub(super) fn rules(
        &mut self,
        position: &Position<B>,
        most: usize,
    ) -> Result<Option<Proved<B>>, SearchError> {
        self.prover.nodes_left = NODES;
        let mut refuted: Vec<(Policy<B>, Vec<B>)> = Vec::new();
        let mut repairs_left = if position.free <= MENDABLE_CELLS {
            REPAIRS
        } else {
            0
        };
        let mut policies = BTreeSet::from([Policy::PLAIN]);
        for _ in 0..=most {
            for (policy, moves) in refuted.drain(..).take(repairs_left) {
                self.query.poll()?;
                repairs_left -= 1;
                policies.extend(self.repairs(&policy, *position, &moves)?);
            }
            while let Some(policy) = policies.pop_first() {
                match self.prover.run(&policy, position) {
                    Trial::Won(wins) => return Ok(Some((policy, wins))),
                    Trial::Refuted(moves) => refuted.push((policy, moves)),
                    Trial::Undecided => return Ok(None),
                }
            }
        }
        Ok(None)
    }

    /// Each way for one more exception to keep the win where `policy` last lets it go, in the game
    /// with these `moves` from `position`. Late positions are the cheapest to solve.
    fn repairs(
        &mut self,
        policy: &Policy<B>,
        mut position: Position<B>,
        moves: &[B],
    ) -> Result<Vec<Policy<B>>, SearchError> {
        let mut turns = Vec::new();
        for &[defence, answer] in moves.as_chunks().0 {
            let defended = position.play(&self.masks, defence);
            position = defended.play(&self.masks, answer);
            turns.push((defence, defended, answer));
        }
        for (defence, defended, answer) in turns.into_iter().rev() {
            let winning = self.winning_moves(&defended)?;
            if winning.is_empty() {
                continue;
            }
            let mut repairs = Vec::from([policy.leaving(answer)]);
            for &better in &winning {
                repairs.push(policy.taking(better));
                repairs.extend(policy.pairing(defence | better));
            }
            repairs.retain(|repair| {
                winning.contains(&repair.answer(&self.masks, &defended, defence).0)
            });
            return Ok(repairs);
        }
        Ok(Vec::new())
    }
}
