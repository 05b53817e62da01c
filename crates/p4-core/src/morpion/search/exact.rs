//! The exact result, when few cells are left: alpha-beta to the end of the game, with no guess.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use rand::{Rng, seq::SliceRandom};

use super::{
    state::Search,
    transposition::{Entry, WIN},
};
use crate::Score;
use crate::morpion::Rule;
use crate::morpion::position::{Crossing, MOVING, Point, Points, Pressure, Situation, WAITING};
use crate::shared::Halt;

impl Search<'_> {
    /// The quickest win, else a draw, else the slowest loss; `dice` chooses among equals.
    pub(crate) fn solve(&mut self, dice: &mut impl Rng) -> Result<(Point, Score), Halt> {
        let mut moves: Vec<_> = match self.position.situation() {
            Situation::Wins(point, 1) => return Ok((point, Score::Win { plies: 1 })),
            Situation::MustBlock(point) | Situation::Loses(point) => [point].into(),
            _ => self.position.free.iter().collect(),
        };
        moves.shuffle(dice);
        let (mut best, mut alpha) = (moves[0], -WIN);
        for point in moves {
            let score = -self.after(point, |next| next.exact(-WIN, -alpha))?;
            if score > alpha {
                (best, alpha) = (point, score);
            }
        }
        Ok((best, self.score_of(alpha)))
    }

    /// The result of the position under best play.
    pub(crate) fn exact_score(&mut self) -> Result<Score, Halt> {
        self.exact(-WIN, WIN).map(|score| self.score_of(score))
    }

    /// Every move that keeps the exact score.
    pub(crate) fn exact_moves(&mut self) -> Result<Vec<Point>, Halt> {
        let wins = *self.position.making(MOVING, Pressure::Five);
        if !wins.is_empty() {
            return Ok(wins.iter().collect());
        }
        let (score, mut moves) = (self.exact(-WIN, WIN)?, Vec::new());
        for point in self.position.free.iter() {
            if -self.after(point, |next| next.exact(-score, 1 - score))? >= score {
                moves.push(point);
            }
        }
        Ok(moves)
    }

    /// What an exact `score` means from here.
    fn score_of(&self, score: i32) -> Score {
        let plies = self.win_in(0).abs_diff(score.abs()) as usize;
        match score {
            1.. => Score::Win { plies },
            0 => Score::Draw,
            _ => Score::Loss { plies },
        }
    }

    /// The score of the position, or a bound on it outside `alpha` and `beta`.
    fn exact(&mut self, alpha: i32, beta: i32) -> Result<i32, Halt> {
        self.visit()?;
        let moves = match self.assess() {
            ControlFlow::Break(score) => return Ok(score),
            ControlFlow::Continue(Situation::MustBlock(point)) => Points::only(point),
            ControlFlow::Continue(Situation::Threatened) => self.position.replies(),
            ControlFlow::Continue(_) => self.position.free,
        };
        let known = self.tables.scores.get(self.position.hash);
        if let Some(score) = known.and_then(|entry| entry.settles(alpha, beta)) {
            return Ok(score);
        }
        // A cell that no line can use is a pass, and in freestyle a stone never harms its owner.
        let is_dead = |point, side| self.position.crossing(point, side) == Crossing::DEAD;
        let is_live = |&point: &Point| !is_dead(point, MOVING) || !is_dead(point, WAITING);
        let live: Points = moves.iter().filter(is_live).collect();
        let may_pass = self.position.size.rule() == Rule::Exact && !live.is_empty();
        let moves = self.position.by_appeal(if may_pass { moves } else { live });
        let mut best = if moves.is_empty() { 0 } else { -WIN };
        for point in moves {
            best = best.max(-self.after(point, |next| next.exact(-beta, -alpha.max(best)))?);
            if best >= beta {
                break;
            }
        }
        let entry = Entry::new(best, (alpha, beta), 0, Point::default());
        self.tables.scores.put(self.position.hash, entry);
        Ok(best)
    }
}
