//! Finds rules by mending them: each lost game shows the move that one more exception must change.

use alloc::{collections::BTreeSet, vec::Vec};

use super::finder::{Effort, Finder};
use super::proof::{Trial, Wins};
use super::rules::Policy;
use crate::SearchError;
use crate::connect_four::bitboard::{Bits, Position};

/// Rules that beat every defence.
pub(super) struct Proved<B> {
    pub(super) policy: Policy<B>,
    pub(super) exceptions: usize,
    pub(super) wins: Wins<B>,
}

impl<B: Bits> Finder<'_, '_, B> {
    /// The rules with the fewest exceptions that `effort` finds to beat the side to move.
    pub(super) fn rules(
        &mut self,
        position: &Position<B>,
        effort: Effort,
    ) -> Result<Option<Proved<B>>, SearchError> {
        self.prover.nodes_left = effort.nodes;
        let mut repairs_left = effort.repairs;
        let mut policies = BTreeSet::from([Policy::PLAIN]);
        for exceptions in 0..=effort.exceptions {
            let mut refuted = Vec::new();
            for policy in core::mem::take(&mut policies) {
                match self.prover.run(&policy, position) {
                    Trial::Won(wins) => {
                        return Ok(Some(Proved {
                            policy,
                            exceptions,
                            wins,
                        }));
                    }
                    Trial::Refuted(moves) => refuted.push((policy, moves)),
                    Trial::Undecided => return Ok(None),
                }
            }
            if exceptions == effort.exceptions {
                break;
            }
            refuted.truncate(repairs_left);
            repairs_left -= refuted.len();
            for (policy, moves) in refuted {
                self.query.poll()?;
                policies.extend(self.repairs(&policy, *position, &moves)?);
            }
        }
        Ok(None)
    }

    /// Each way for one more exception to put right the first move by which `policy` lets the win
    /// go, among these `moves` from `position`.
    fn repairs(
        &mut self,
        policy: &Policy<B>,
        mut position: Position<B>,
        moves: &[B],
    ) -> Result<Vec<Policy<B>>, SearchError> {
        for &[defence, answer] in moves.as_chunks().0 {
            let defended = position.play(&self.masks, defence);
            position = defended.play(&self.masks, answer);
            if self.is_lost(&position)? {
                continue;
            }
            let mut repairs = Vec::new();
            for better in self.winning_moves(&defended)? {
                let paired = policy.pairing(defence | better);
                let changed = [
                    Some(policy.taking(better)),
                    paired,
                    Some(policy.leaving(answer)),
                ];
                let plays_better =
                    |repair: &Policy<B>| repair.answer(&self.masks, &defended, defence).0 == better;
                repairs.extend(changed.into_iter().flatten().filter(plays_better));
            }
            return Ok(repairs);
        }
        Ok(Vec::new())
    }
}
