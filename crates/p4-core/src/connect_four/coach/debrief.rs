//! The plans behind faulty moves.

use super::Plan;
use crate::coach::{Review, ReviewedMove, Slip};
use crate::connect_four::query::Query;
use crate::{BoardGame, Engine, Game, Outcome, SearchError, Stop};

impl Engine {
    /// The `review` of `game`, with a [plan](ReviewedMove::plan) for each faulty move. On 7×6 each
    /// has one. On other sizes all the plans share one budget.
    ///
    /// # Errors
    /// When `stop` returns `true`, or a table cannot be allocated.
    ///
    /// ```
    /// # use p4_core::{Engine, Player};
    /// let (mut engine, game) = (Engine::new(), "4455326".parse()?);
    /// let review = engine.review(&game, |_| false)?;
    /// let review = engine.debrief(&game, &review, |_| false)?;
    /// assert_eq!(review.lesson().unwrap().plan().unwrap().winner(), Player::First);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn debrief(
        &mut self,
        game: &Game,
        review: &Review,
        mut stop: impl Stop,
    ) -> Result<Review, SearchError> {
        let (mut query, mut review) = (self.query(&mut stop), review.clone());
        let faults = review.faults(None).count();
        // The proofs of late positions serve earlier ones.
        for played in review.moves.iter_mut().rev() {
            played.plan = query.plainer_plan(game, played, faults)?;
        }
        Ok(review)
    }

    /// The verdict on `column` in `game`, with its [plan](ReviewedMove::plan); `None` if it cannot
    /// be played. It has the budgets of a [review](Self::review) and a [plan](Self::plan).
    ///
    /// # Errors
    /// As [`debrief`](Self::debrief).
    ///
    /// ```
    /// # use p4_core::{Engine, coach::Slip};
    /// let tried = Engine::new().why_not(&"445".parse()?, 4, |_| false)?.unwrap();
    /// assert_eq!((tried.slip(), tried.plan().unwrap().line()), (Some(Slip::AllowedLoss), &[2][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why_not(
        &mut self,
        game: &Game,
        column: usize,
        mut stop: impl Stop,
    ) -> Result<Option<ReviewedMove>, SearchError> {
        let Some(next) = game.after(column) else {
            return Ok(None);
        };
        let mut query = self.query(&mut stop);
        let mut tried = query.verdicts(&next, 1)?.pop();
        if let Some(tried) = &mut tried {
            tried.plan = query.plainer_plan(&next, tried, 1)?;
        }
        Ok(tried)
    }
}

impl Query<'_> {
    /// If the move `played` in `game` is proved faulty: the plainer of the plan that it allows and
    /// the one that it gave up. So many `faults` share the budget.
    fn plainer_plan(
        &mut self,
        game: &Game,
        played: &ReviewedMove,
        faults: usize,
    ) -> Result<Option<Plan>, SearchError> {
        if !played.is_faulty() || !played.is_proved() && played.slip.is_none() {
            return Ok(None);
        }
        let mut starts = [
            (played.after.outcome() == Outcome::Loss).then_some(played.index + 1),
            (played.before.outcome() == Outcome::Win).then_some(played.index),
        ];
        // The first wins a tie, and a missed win is best shown by that win.
        if played.slip == Some(Slip::MissedWin) {
            starts.reverse();
        }
        let mut plainest: Option<Plan> = None;
        for start in starts.into_iter().flatten().map(|ply| game.rewound(ply)) {
            let known = plainest.as_ref().map(Plan::length);
            let max_plies = known.map_or(usize::MAX, |(plies, _)| plies);
            if let Some(plan) = self.plan(&start, max_plies, 2 * faults)?
                && plan.winner() == start.to_move()
                && known.is_none_or(|known| plan.length() < known)
            {
                plainest = Some(plan);
            }
        }
        Ok(plainest)
    }
}
