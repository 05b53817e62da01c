//! The plans of a game's mistakes, and the one to show first.

use alloc::vec::Vec;

use super::{Comparison, Judgement};
use crate::{Engine, Game, Player, Progress, Review, ReviewedMove, SearchError};

/// Each move of a [`Review`] that there is something to learn from, set against a better one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debrief {
    comparisons: Vec<Comparison>,
    loser: Option<Player>,
}

impl Debrief {
    /// The mistakes, the slips, the wins passed up and the
    /// [missed defence](Review::missed_defence), oldest first.
    pub fn comparisons(&self) -> &[Comparison] {
        &self.comparisons
    }

    /// That of the move which `index` moves were played before, if it has one.
    pub fn at(&self, index: usize) -> Option<&Comparison> {
        self.comparisons
            .iter()
            .find(|comparison| comparison.played.index == index)
    }

    /// The move that `pupil` can learn most from: their last slip, else their mistake with the
    /// plainest plan, else their last win passed up, else the missed defence. With no pupil, it is
    /// for the loser or, in a draw, for both.
    pub fn opens_on(&self, pupil: Option<Player>) -> Option<&Comparison> {
        let pupil = pupil.or(self.loser);
        let latest_first = || {
            let all = self.comparisons.iter().rev();
            all.filter(|comparison| pupil.is_none_or(|pupil| comparison.played.player() == pupil))
        };
        let plainest_mistake = || {
            let mistakes = latest_first().filter(|comparison| comparison.played.is_mistake());
            mistakes.min_by_key(|mistake| {
                let length = mistake.plan.as_ref().map(|(_, plan)| plan.length());
                (length.is_none(), length)
            })
        };
        latest_first()
            .find(|comparison| comparison.played.slip.is_some())
            .or_else(plainest_mistake)
            .or_else(|| {
                latest_first().find(|comparison| comparison.judgement == Judgement::PassedWin)
            })
            .or_else(|| latest_first().next())
    }
}

impl Engine {
    /// Finds the plans for the `review` of `game`. To leave out moves that were set up and not
    /// played, pass [`Review::since`]. On a size other than 7×6, all the plans share one budget.
    ///
    /// # Errors
    /// When `stop` returns `true`, or a table cannot be allocated.
    ///
    /// ```
    /// # use p4_core::{Engine, Judgement, Player};
    /// let (mut engine, game) = (Engine::new(), "41415747326".parse()?);
    /// let review = engine.review(&game, |_| false)?;
    /// let debrief = engine.debrief(&game, &review, |_| false)?;
    /// assert_eq!(debrief.at(8).unwrap().judgement, Judgement::PassedWin);
    /// assert_eq!(debrief.opens_on(None).unwrap().played.player(), Player::Second);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn debrief(
        &mut self,
        game: &Game,
        review: &Review,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Debrief, SearchError> {
        let teaches = |played: &&ReviewedMove| {
            played.is_faulty() || played.passes_up_win() || review.missed_defence() == Some(played)
        };
        let moves: Vec<_> = review.moves().iter().filter(teaches).collect();
        let mut query = self.query(&mut stop);
        let mut comparisons = Vec::new();
        // The proofs of late positions serve earlier ones.
        for &played in moves.iter().rev() {
            comparisons.push(query.compare(game, played.clone(), moves.len())?);
        }
        comparisons.reverse();
        Ok(Debrief {
            comparisons,
            loser: review.loser(),
        })
    }
}
