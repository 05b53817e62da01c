//! Proofs of forced wins: a depth-first proof-number search over threats.
//!
//! The attacker plays only fours and open threes, and blocks the defender's fours. The defender
//! plays everything that does not lose at once, counter-fours included. So a win may be missed,
//! but one that is found is certain. The search always goes where the least work seems left.

use alloc::vec::Vec;

use super::{state::Search, transposition::ProofNumbers};
use crate::morpion::position::{MOVING, Point, Points, Pressure, Situation};
use crate::shared::Halt;

/// The infinite proof number: no amount of work can show what is false.
const NEVER: u32 = u32::MAX / 4;

/// A forced win for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    /// Its first move.
    pub(crate) point: Point,
    /// The most plies that it takes.
    pub(crate) plies: usize,
    /// The deadline under which the table holds its steps.
    pub(crate) deadline: usize,
}

/// What is to be proved.
#[derive(Clone, Copy)]
struct Goal {
    attacker: usize,
    /// The most stones that the grid may hold when the line is made.
    deadline: usize,
}

impl Goal {
    /// The table key of the position with this `hash`. Each goal has its own.
    const fn key(self, hash: u64) -> u64 {
        hash ^ (2 * self.deadline + self.attacker) as u64
    }
}

impl Search<'_> {
    /// A forced win for the side to move, if one is found within `nodes`.
    pub(crate) fn prove(&mut self, nodes: u64) -> Result<Option<Proof>, Halt> {
        let deadline = self.position.size.cells();
        Ok(self
            .within(nodes, |search| search.prove_by(deadline))?
            .flatten())
    }

    /// The shortest win found by proving `proof` again with ever closer deadlines, `nodes` each.
    pub(crate) fn shorten(&mut self, proof: &mut Proof, nodes: u64) -> Result<(), Halt> {
        while proof.plies > 5 {
            let deadline = self.position.stones() + proof.plies - 2;
            match self.within(nodes, |search| search.prove_by(deadline))? {
                Some(Some(shorter)) => *proof = shorter,
                _ => break,
            }
        }
        Ok(())
    }

    /// A win by threats that leaves at most `deadline` stones on the grid, if there is one.
    pub(crate) fn prove_by(&mut self, deadline: usize) -> Result<Option<Proof>, Halt> {
        let attacker = self.position.mover;
        let numbers = self.settle(Goal { attacker, deadline }, NEVER, NEVER)?;
        Ok((numbers.succeed == 0).then(|| Proof {
            point: numbers.best,
            plies: usize::from(numbers.end) - self.position.stones(),
            deadline,
        }))
    }

    /// Works on the position until one of its numbers reaches its limit.
    fn settle(
        &mut self,
        goal: Goal,
        max_succeed: u32,
        max_fail: u32,
    ) -> Result<ProofNumbers, Halt> {
        self.visit()?;
        let numbers = match self.branches(goal) {
            Err(settled) => settled,
            Ok(mut branches) => loop {
                let (numbers, easiest, runner_up) =
                    combine(&branches, self.position.mover == goal.attacker);
                if numbers.succeed >= max_succeed || numbers.fail >= max_fail {
                    break numbers;
                }
                // Going a little past the runner-up saves switching back and forth.
                let child_fail = max_succeed.min(runner_up + runner_up / 4 + 1);
                let (point, child) = &mut branches[easiest];
                let child_succeed = max_fail - numbers.fail + child.succeed;
                *child = self.after(*point, |next| next.settle(goal, child_succeed, child_fail))?;
            },
        };
        self.tables
            .proofs
            .put(goal.key(self.position.hash), numbers);
        Ok(numbers)
    }

    /// The moves to look at with what is known of each, or the answer if there is no need to look.
    fn branches(&mut self, goal: Goal) -> Result<Vec<(Point, ProofNumbers)>, ProofNumbers> {
        let (attacking, stones) = (self.position.mover == goal.attacker, self.position.stones());
        let settled = |succeeds: bool, end: usize, best| {
            let (succeed, fail) = if succeeds { (0, NEVER) } else { (NEVER, 0) };
            let end = u16::try_from(end).unwrap_or(u16::MAX);
            Err(ProofNumbers {
                succeed,
                fail,
                end,
                best,
            })
        };
        let attack_fails = settled(!attacking, 0, Point::default());
        let in_time = |plies| stones + plies <= goal.deadline;
        let threats = self.position.making_at_least(MOVING, Pressure::Three);
        let moves = match (self.position.situation(), attacking) {
            (Situation::Wins(point, plies), true) if in_time(plies) => {
                return settled(true, stones + plies, point);
            }
            (Situation::Loses(point), false) if in_time(2) => {
                return settled(false, stones + 2, point);
            }
            _ if !in_time(if attacking { 3 } else { 4 }) => return attack_fails,
            (Situation::MustBlock(point), _) => Points::only(point),
            (Situation::Threatened, false) => self.position.replies(),
            (Situation::Threatened, true) => self.position.replies() & threats,
            (Situation::Quiet, true) => threats,
            _ => return attack_fails,
        };
        let branch = |point| {
            let is_four = self.position.pressure(point, MOVING) >= Pressure::Four;
            // A three leaves the defender several replies, and a four only one.
            let fail = if attacking && !is_four { 3 } else { 1 };
            let mut guess = ProofNumbers::default();
            (guess.succeed, guess.fail) = (1, fail);
            let key = goal.key(self.position.hash_after(point));
            (point, self.tables.proofs.get(key).unwrap_or(guess))
        };
        if moves.is_empty() {
            return attack_fails;
        }
        let moves = self.position.by_appeal(moves);
        Ok(moves.into_iter().map(branch).collect())
    }
}

/// The numbers of a position from those of its branches, which branch is the easiest way to
/// succeed, and how hard the next easiest is.
fn combine(branches: &[(Point, ProofNumbers)], attacking: bool) -> (ProofNumbers, usize, u32) {
    let (mut easiest, mut runner_up, mut fail, mut latest) = (0, NEVER, 0, 0);
    for (index, (_, child)) in branches.iter().enumerate() {
        if child.fail < branches[easiest].1.fail {
            (runner_up, easiest) = (branches[easiest].1.fail, index);
        } else if index > 0 {
            runner_up = runner_up.min(child.fail);
        }
        fail = (NEVER - 1).min(fail + child.succeed);
        latest = latest.max(child.end);
    }
    let (best, child) = branches[easiest];
    let numbers = ProofNumbers {
        succeed: child.fail,
        fail: if child.fail == 0 { NEVER } else { fail },
        end: if attacking { child.end } else { latest },
        best,
    };
    (numbers, easiest, runner_up)
}
