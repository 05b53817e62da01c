//! One move set against a better one: in a review, in a guided game, or for "why not my move?".

use p4_core::{
    AnyGame, BoardGame, Cell, Comparison, Engine, Game, GameKind, Judgement, PlanStart, Progress,
    ReviewedMove, SearchError,
};

use super::{Demo, MOST_NUMBERED, Sight, Win, played_on};

/// The verdict on a move, in either game.
#[derive(Clone, Debug)]
pub struct Comment {
    /// What it gives, and what the best move would.
    pub played: ReviewedMove<Cell>,
    /// In Connect Four, the plan behind that.
    pub comparison: Option<Comparison>,
}

/// Why a move is worse than another.
#[derive(Debug)]
pub enum Cause {
    /// It passes up or allows a win that a person can count out.
    Win(Win),
    /// It gives up this plan, or is punished by it.
    Plan(PlanStart, Box<Demo>),
    /// It is an opening error, whose proof is too long to teach anything.
    Opening,
    /// Nothing can be shown.
    Unseen,
}

impl Comment {
    /// Sets `column` against the best move in `game`; `None` if it cannot be played.
    pub(crate) fn find(
        engine: &mut Engine,
        game: &Game,
        column: usize,
        stop: impl FnMut(Progress) -> bool,
    ) -> Result<Option<Self>, SearchError> {
        Ok(engine.why_not(game, column, stop)?.map(|comparison| Self {
            played: comparison.played.clone().with_cells(game),
            comparison: Some(comparison),
        }))
    }

    /// Whether there was a better move that is worth looking for.
    pub fn has_better(&self) -> bool {
        self.played.is_improvable() || self.played.passes_up_win()
    }

    /// Why the move is worse than the best, in the position `before` it.
    pub fn cause(&self, before: &AnyGame) -> Cause {
        match (Win::of(before, &self.played), &self.comparison) {
            (Some(win), _) => Cause::Win(win),
            (_, Some(comparison)) if comparison.judgement == Judgement::OpeningError => {
                Cause::Opening
            }
            (
                _,
                Some(Comparison {
                    plan: Some((start, plan)),
                    ..
                }),
            ) => Cause::Plan(*start, Box::new(Demo::of_plan(plan.clone()))),
            _ => Cause::Unseen,
        }
    }

    /// The moves to play instead. Where a plan explains the mistake, it is the one that it speaks of.
    pub fn better(&self, before: &AnyGame) -> Vec<Cell> {
        match (self.cause(before), &self.comparison) {
            (Cause::Plan(..), Some(comparison)) => vec![comparison.better],
            _ => self.played.best().to_vec(),
        }
    }

    /// What there is to see of the first of the [better](Self::better) moves.
    pub fn sight(&self, before: &AnyGame) -> Option<Sight> {
        Sight::of(before, *self.better(before).first()?)
    }

    /// The line or the plan that proves the move wrong, to step through.
    pub fn demo(&self, before: &AnyGame) -> Option<Demo> {
        let played = &self.played;
        let plan = self
            .comparison
            .as_ref()
            .and_then(|comparison| comparison.plan.clone());
        match (Win::of(before, played), plan) {
            (Some(win), _) if win.was_missed(played.player()) => {
                Some(Demo::of_line(before, missed_win(played)))
            }
            (Some(_), _) => Some(Demo::of_line(
                &played_on(before, &[played.cell()]),
                played.punishment(),
            )),
            (None, plan) => plan.map(|(_, plan)| Demo::of_plan(plan)),
        }
    }
}

/// The win that `played` passed up. One on the spot is the best move alone.
pub(super) fn missed_win(played: &ReviewedMove<Cell>) -> &[Cell] {
    if played.passes_up_win() {
        &played.best()[..1]
    } else {
        played.missed_win()
    }
}

/// Whether a win by these `moves` can be counted out. Morpion's are forced from end to end.
pub(super) fn is_plain(game: &AnyGame, moves: &[Cell]) -> bool {
    !moves.is_empty() && (game.kind() == GameKind::Morpion || moves.len() <= MOST_NUMBERED)
}
