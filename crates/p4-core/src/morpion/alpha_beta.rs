//! The selective search: alpha-beta, deep on likely moves and shallow on the rest.
//!
//! It skips moves on a guess, so the wins that it sees are not proofs.

use alloc::vec::Vec;
use core::{cmp::Reverse, ops::ControlFlow};

use super::{
    grid::{MOVING, WAITING},
    point::{Point, Points},
    search::{DECIDED, Entry, Halt, Search, WIN},
    shape::Threat,
    tactics::Situation,
    weights::VALUE_SCALE,
};

/// The depth that a likely move uses up. Depth is counted in fractions of a ply.
const PLY: i32 = 8;
/// The deepest iteration, in plies.
const MAX_PLIES: i32 = 100;
/// The most fours in a row that are tried at the horizon.
const MAX_FOURS: usize = 12;
/// Evaluations stay within this, well short of [`DECIDED`].
const MAX_VALUE: i32 = 8000;

/// The best move so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Best {
    /// Where to play.
    pub(super) point: Point,
    /// What that is worth.
    pub(super) score: i32,
}

impl Search<'_> {
    /// Searches ever deeper until the result is plain or a halt, and gives the best move so far.
    /// The prover gets one node in `prover_share`, if any.
    pub(super) fn deepen(&mut self, proving: bool) -> (Best, Result<(), Halt>) {
        let mut moves: Vec<_> = match self.grid.situation() {
            Situation::Wins(point, _) | Situation::Loses(point) | Situation::MustBlock(point) => {
                [point].into()
            }
            Situation::Threatened => self.grid.replies().iter().collect(),
            Situation::Quiet | Situation::Full => self.grid.near().iter().collect(),
        };
        // The hash is seeded, so it breaks ties differently in each game.
        moves.sort_by_key(|&point| {
            (
                Reverse(self.grid.appeal(point)),
                self.grid.hash_after(point),
            )
        });
        let mut best = Best {
            point: moves[0],
            score: 0,
        };
        let mut iterate = || {
            for plies in (1..=MAX_PLIES).take_while(|_| true) {
                if moves.len() == 1 {
                    break;
                }
                if proving && let Some(mut proof) = self.prove(self.nodes / 16 as u64 + 100)? {
                    let halt = self.shorten(&mut proof, self.nodes + 2000);
                    best = Best {
                        point: proof.point,
                        score: self.win_in(proof.plies),
                    };
                    return halt;
                }
                self.search_root(&mut moves, plies * PLY, &mut best)?;
                if best.score.abs() > DECIDED && plies > 12 {
                    break;
                }
            }
            Ok(())
        };
        let halt = iterate();
        (best, halt)
    }

    /// Searches `moves` to `depth`, and brings each new best to the front.
    fn search_root(
        &mut self,
        moves: &mut [Point],
        depth: i32,
        best: &mut Best,
    ) -> Result<(), Halt> {
        let mut alpha = -WIN;
        let threatened = self.grid.situation() == Situation::Threatened;
        let top = moves
            .iter()
            .map(|&point| self.grid.appeal(point))
            .max()
            .unwrap_or(0);
        for rank in 0..moves.len() {
            let point = moves[rank];
            let (cost, reduction) = self.cost(point, rank, top, depth, threatened, true);
            let score = self.try_move(point, rank, (alpha, WIN), depth - cost, reduction)?;
            if score > alpha {
                alpha = score;
                moves[..=rank].rotate_right(1);
                // When all is lost, the move that took longest to refute is the best chance.
                if score > -DECIDED || depth == PLY {
                    best.point = point;
                }
                best.score = score;
            }
        }
        Ok(())
    }

    fn cost(
        &self,
        point: Point,
        rank: usize,
        top: i32,
        depth: i32,
        threatened: bool,
        principal: bool,
    ) -> (i32, i32) {
        let threat = self.grid.prospect(point, MOVING).threat;
        let cost = if threatened && threat < Threat::Four {
            4
        } else {
            PLY
        };
        if rank == 0 {
            return (cost, 0);
        }
        let gap = (top - self.grid.appeal(point)).max(0);
        let log = |n: i32| (n * n).max(1).ilog2() as i32;
        let mut reduction = log(depth / PLY + 1) * log(rank as i32 + 1) * 6 / 16 + gap * 8 / 256;
        if principal {
            reduction -= 8;
        }
        if threatened && threat < Threat::Four {
            reduction = reduction * 2 / 4;
        }
        (cost, reduction.max(0))
    }

    /// The score of a move. After the first, it is only searched in full once a cheap look says
    /// that it may be better.
    fn try_move(
        &mut self,
        point: Point,
        rank: usize,
        (alpha, beta): (i32, i32),
        depth: i32,
        reduction: i32,
    ) -> Result<i32, Halt> {
        self.after(point, |next| {
            let mut look =
                |beta: i32, depth| next.alpha_beta(-beta, -alpha, depth).map(|score| -score);
            if reduction > 0
                && depth > 0
                && let score = look(alpha + 1, depth - reduction)?
                && score <= alpha
            {
                return Ok(score);
            }
            if rank > 0
                && beta > alpha + 1
                && let score = look(alpha + 1, depth)?
                && score <= alpha
            {
                return Ok(score);
            }
            look(beta, depth)
        })
    }

    /// The score of the position, or a bound on it outside `alpha` and `beta`.
    fn alpha_beta(&mut self, alpha: i32, beta: i32, mut depth: i32) -> Result<i32, Halt> {
        self.visit()?;
        let threatened = match self.assess() {
            ControlFlow::Break(score) => return Ok(score),
            ControlFlow::Continue(Situation::MustBlock(point)) => {
                return Ok(-self.after(point, |next| next.alpha_beta(-beta, -alpha, depth))?);
            }
            ControlFlow::Continue(situation) => situation == Situation::Threatened,
        };
        if self.win_in(5) <= alpha {
            return Ok(self.win_in(5));
        }
        let (value, principal) = (self.evaluate(), beta > alpha + 1);
        if depth <= 0 && value >= beta {
            return Ok(value);
        }
        let known = self.tables.scores.get(self.grid.hash);
        if let Some(entry) = known
            && let Some(score) = entry.settles(alpha, beta)
            && (i32::from(entry.depth) >= depth
                || score.abs() > DECIDED && (score > 0) == (score >= beta))
            && !principal
        {
            return Ok(score);
        }
        if known.is_none() || depth <= 0 {
            if let Some(score) = self.win_by_fours(None, MAX_FOURS)? {
                return Ok(score);
            }
        }
        if depth <= 0 {
            return Ok(value);
        }
        if !principal && beta.abs() < DECIDED {
            if value + 100 + depth * 12 + depth * depth * 4 / 16 <= alpha {
                return Ok(value);
            }
            if value - 0 - depth * 12 - if threatened { 100 } else { 0 } >= beta {
                return Ok(value);
            }
            if !threatened && value >= beta + 100 && depth >= 2 * PLY {
                self.grid.pass();
                let score = self.alpha_beta(-beta, -alpha, depth - 24 - depth / 4);
                self.grid.pass();
                if -score? >= beta {
                    return Ok(beta);
                }
            }
        }
        if known.is_none() && depth >= 4 * PLY {
            depth -= 8;
        }
        let candidates = if threatened {
            self.grid.replies()
        } else {
            self.grid.near()
        };
        let first = known.map(|entry| entry.best);
        let mut top = i32::MIN;
        let mover = self.grid.mover;
        let mut moves: Vec<i32> = Vec::with_capacity(128);
        moves.extend(candidates.iter().map(|point| {
            let appeal = self.grid.appeal(point);
            top = top.max(appeal);
            let key = if Some(point) == first {
                1 << 20
            } else {
                appeal + self.merit[mover][point.index()] * 16 / 256
            };
            key << 9 | point.index() as i32
        }));
        let mut best = Best {
            point: Point::default(),
            score: -WIN,
        };
        let width = (3 + depth * 16 / 64) as usize;
        let mut tried = Vec::new();
        for rank in 0.. {
            let Some(&key) = moves.iter().max() else {
                break;
            };
            let at = moves.iter().position(|&other| other == key).unwrap();
            moves.swap_remove(at);
            let point = Point::at((key & 511) as usize);
            if !threatened
                && rank
                    >= width
                        + if best.score < -DECIDED {
                            12 as usize
                        } else {
                            0
                        }
            {
                break;
            }
            if threatened
                && rank > 0
                && self.grid.prospect(point, MOVING).threat == Threat::Four
                && self.grid.prospect(point, WAITING).threat < Threat::Four
                && depth < 32
            {
                continue;
            }
            let (cost, reduction) = self.cost(point, rank, top, depth, threatened, principal);
            let score = self.try_move(
                point,
                rank,
                (alpha.max(best.score), beta),
                depth - cost,
                reduction,
            )?;
            if score > best.score {
                best = Best {
                    point: if score > alpha || rank == 0 {
                        point
                    } else {
                        best.point
                    },
                    score,
                };
            }
            if score >= beta {
                if !threatened {
                    let bonus = (depth * 8).min(512);
                    let m = &mut self.merit[mover];
                    m[point.index()] += bonus - m[point.index()] * bonus / 2048;
                    for t in tried {
                        let t: Point = t;
                        m[t.index()] -= bonus + m[t.index()] * bonus / 2048;
                    }
                }
                break;
            }
            tried.push(point);
        }
        self.tables.scores.put(
            self.grid.hash,
            Entry::new(best.score, (alpha, beta), depth, best.point),
        );
        Ok(best.score)
    }

    /// How good the position looks, with a little seeded noise so that games differ.
    fn evaluate(&self) -> i32 {
        let noise = i32::from(self.grid.hash.to_be_bytes()[0] % 8) - 4;
        (self.grid.value() / VALUE_SCALE + noise).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// The score of a win by up to `fours` fours in a row, each made possible by the one before.
    fn win_by_fours(&mut self, before: Option<Points>, fours: usize) -> Result<Option<i32>, Halt> {
        let all = self.grid.making_at_least(MOVING, Threat::FourAndMore);
        let moves = match self.grid.situation() {
            Situation::Wins(_, plies) => return Ok(Some(self.win_in(plies))),
            Situation::MustBlock(point)
                if self.grid.prospect(point, MOVING).threat >= Threat::Four =>
            {
                Points::only(point)
            }
            Situation::Quiet | Situation::Threatened if fours > 0 => {
                before.map_or(all, |before| all.without(before))
            }
            _ => return Ok(None),
        };
        for point in moves.iter() {
            self.visit()?;
            let score = self.after(point, |next| match next.grid.situation() {
                Situation::MustBlock(block) => next.after(block, |next| {
                    next.win_by_fours(Some(all), fours.saturating_sub(1))
                }),
                Situation::Loses(_) => Ok(Some(next.win_in(2))),
                _ => Ok(None),
            })?;
            if score.is_some() {
                return Ok(score);
            }
        }
        Ok(None)
    }
}
