//! One move set against the best: "why not my move?", and the story of a mistake.

use alloc::vec::Vec;

use super::{Draw, Plan};
use crate::connect_four::levels::{Reflexes, most_central};
use crate::connect_four::query::Query;
use crate::{
    Assessment, BoardGame, Cell, Engine, Game, Outcome, Progress, ReviewedMove, Score, SearchError,
    Slip,
};

/// A mistake among this many first plies is an opening error, unless its plan is short.
const OPENING: usize = 8;

/// A move beside a better one, from [`Engine::why_not`] or a [`Debrief`](super::Debrief).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// The move, with what it gives and what the best would.
    pub played: ReviewedMove,
    /// How it compares.
    pub judgement: Judgement,
    /// Where to play instead: the first move of the plan that it gave up, else the most central of
    /// the best. It is the move's own cell when that is among the best.
    pub better: Cell,
    /// For a mistake, a slip or a win passed up: the plan that punishes it or the one that it gave
    /// up, whichever has the shorter line. On 7×6, those always have one.
    pub plan: Option<(PlanStart, Plan)>,
    /// What the better move changes for that plan, when that can be seen on the board.
    pub change: Option<Change>,
    /// When this move or the better one is proved to draw: what there is to see after it.
    pub draw: Option<Draw>,
}

/// How a move compares with the best: the first of these that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It is a slip, which is always proved.
    Slip(Slip),
    /// Another move would have won on the spot. This one still wins soon.
    PassedWin,
    /// It or the best move has only an estimate, so nothing is certain.
    Unproved,
    /// It throws away a win or a draw in the first eight plies, and the proof is long.
    OpeningError,
    /// It throws away a win or a draw.
    Mistake,
    /// It wins, but later than the best.
    WinsLater,
    /// Every move loses, and this one sooner than the best.
    LosesSooner,
    /// No move is better.
    Best,
}

/// Where the plan of a [`Comparison`] starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanStart {
    /// Before the move: it is the win that its player gave up.
    Before,
    /// After the move: it is the opponent's win.
    After,
}

/// What the better move of a [`Comparison`] changes: the first of these that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It is a disc of the four that its player's plan aims at.
    BuildsFour,
    /// It takes a cell of the four that the opponent's plan aims at.
    BreaksFour,
    /// It keeps this cell out of reach. The move played is just under it, and the plan needs it.
    KeepsClosed(Cell),
    /// It takes the cell where the opponent's plan starts.
    TakesFirst,
}

impl Engine {
    /// Sets `column` against the best move of `game`; `None` if it cannot be played. It is exact on
    /// 7×6, and has the budgets of a [review](Self::review) and a [plan](Self::plan) elsewhere.
    ///
    /// # Errors
    /// When `stop` returns `true`, or a table cannot be allocated.
    ///
    /// ```
    /// # use p4_core::{Engine, Judgement, PlanStart, Slip};
    /// let comparison = Engine::new().why_not(&"445".parse()?, 4, |_| false)?.unwrap();
    /// assert_eq!(comparison.judgement, Judgement::Slip(Slip::AllowedLoss));
    /// let (start, plan) = comparison.plan.unwrap();
    /// assert_eq!((start, plan.line()), (PlanStart::After, &[2][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why_not(
        &mut self,
        game: &Game,
        column: usize,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Option<Comparison>, SearchError> {
        let mut next = game.clone();
        if next.play(column).is_err() {
            return Ok(None);
        }
        let mut query = self.query(&mut stop);
        let mut last = query.verdicts(&next, 1)?;
        query.illustrate(&next, &mut last, ReviewedMove::is_faulty)?;
        last.pop()
            .map(|played| query.compare(&next, played, 1))
            .transpose()
    }
}

impl Query<'_> {
    /// Sets a move `played` in `game` against the best. It is one of `count` that share a budget.
    pub(super) fn compare(
        &mut self,
        game: &Game,
        played: ReviewedMove,
        count: usize,
    ) -> Result<Comparison, SearchError> {
        let [before, after] = [0, 1].map(|plies| game.rewound(played.index + plies));
        let plan = self.shorter_plan(&before, &after, &played, 2 * count)?;
        let column = match &plan {
            Some((PlanStart::Before, plan)) => plan.first_move(),
            _ if played.best.contains(&played.column()) => None,
            _ => most_central(
                game.size(),
                &Reflexes::new(&before).sensible_among(&played.best),
            ),
        };
        let mut instead = before;
        let better = column.and_then(|column| instead.play(column).ok());
        let better = better.unwrap_or(played.cell);
        let drawn = [(played.after, &after), (played.before, &instead)]
            .into_iter()
            .find(|&(result, _)| result == Assessment::Proved(Score::Draw));
        Ok(Comparison {
            judgement: Judgement::of(&played, plan.as_ref().map(|(_, plan)| plan)),
            change: (plan.as_ref())
                .and_then(|(start, plan)| Change::of(played.cell, better, *start, plan)),
            draw: drawn.map(|(_, game)| Draw::of(game)),
            played,
            better,
            plan,
        })
    }

    /// The plainer of the plan that a faulty move allows and the one that it gave up.
    fn shorter_plan(
        &mut self,
        before: &Game,
        after: &Game,
        played: &ReviewedMove,
        shares: usize,
    ) -> Result<Option<(PlanStart, Plan)>, SearchError> {
        let is_proved = played.is_proved() || played.slip.is_some();
        if !(played.is_faulty() && is_proved || played.passes_up_win()) {
            return Ok(None);
        }
        let mut starts = Vec::new();
        if played.after.outcome() == Outcome::Loss {
            starts.push((PlanStart::After, after));
        }
        if played.before.outcome() == Outcome::Win {
            starts.push((PlanStart::Before, before));
        }
        // The first wins a tie, and a missed win is best shown by that win.
        if played.slip == Some(Slip::MissedWin) {
            starts.reverse();
        }
        let mut shortest: Option<(PlanStart, Plan)> = None;
        for (start, game) in starts {
            let known = shortest.as_ref().map(|(_, plan)| plan.length());
            let max_plies = known.map_or(usize::MAX, |(plies, _)| plies);
            if let Some(plan) = self.plan(game, max_plies, shares)?
                && plan.winner() == game.to_move()
                && known.is_none_or(|known| plan.length() < known)
            {
                shortest = Some((start, plan));
            }
        }
        Ok(shortest)
    }
}

impl Judgement {
    /// The judgement on a move `played`, given its `plan`.
    fn of(played: &ReviewedMove, plan: Option<&Plan>) -> Self {
        let is_obscure = played.index < OPENING && !plan.is_some_and(Plan::is_short);
        match played.slip {
            Some(slip) => Self::Slip(slip),
            None if played.passes_up_win() => Self::PassedWin,
            None if !played.is_proved() => Self::Unproved,
            None if played.is_mistake() && is_obscure => Self::OpeningError,
            None if played.is_mistake() => Self::Mistake,
            None if played.before == played.after => Self::Best,
            None if played.after.outcome() == Outcome::Win => Self::WinsLater,
            None => Self::LosesSooner,
        }
    }
}

impl Change {
    /// What `better` changes for a `plan` that has its `start` beside the move `played`.
    fn of(played: Cell, better: Cell, start: PlanStart, plan: &Plan) -> Option<Self> {
        let threat = &plan.aim().threat;
        let above = Cell::new(played.column, played.row + 1);
        let first = plan.line_cells().first().copied();
        let needs_above = threat.line.contains(&above) || first == Some(above);
        match start {
            PlanStart::Before if threat.line.contains(&better) => Some(Self::BuildsFour),
            PlanStart::After if threat.line.contains(&better) => Some(Self::BreaksFour),
            _ if needs_above => Some(Self::KeepsClosed(above)),
            PlanStart::After if first == Some(better) => Some(Self::TakesFirst),
            _ => None,
        }
    }
}
