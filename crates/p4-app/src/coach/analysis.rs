//! What the coach says of one position, in either game.

use p4_core::{
    AnyEngine, AnyGame, Assessment, BoardGame, Cell, Focus, GameKind, Hint, Outcome, Reason, Score,
    SearchError, Status, Stop,
    coach::{Draw, Plan},
    morpion::Shape,
    training::{Card, Goal},
};

use super::{Demo, played_on};

/// The longest win, in the winner's moves, that a person can count out. A longer one needs a plan.
const LONGEST_COUNTED: usize = 3;

/// How much a hint gives away. Each request goes one step further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// Where to look.
    Look,
    /// The move, and its plain reason.
    Move,
    /// What each move leads to, and how the game is won.
    Why,
}

/// What a person can see of a move, with no search.
#[derive(Debug)]
pub enum Sight {
    /// In five in a row, the shape that it makes and the one that it stops. There is at least one.
    Shapes(Option<Shape>, Option<Shape>),
    /// The threats that lead to it.
    Threats(Focus),
}

impl Sight {
    /// What there is to see of the move on `cell` in `game`, if anything.
    pub fn of(game: &AnyGame, cell: Cell) -> Option<Self> {
        let focus = Focus::of(game, cell);
        if let (AnyGame::Morpion(game), false) = (game, matches!(focus, Some(Focus::Wins(_)))) {
            let (made, stopped) = (Shape::made_by(game, cell), Shape::stopped_by(game, cell));
            if made.is_some() || stopped.is_some() {
                return Some(Self::Shapes(made, stopped));
            }
        }
        focus.map(Self::Threats)
    }
}

/// The move to play in a position, who wins, and how.
#[derive(Debug)]
pub struct Analysis {
    /// What the engine found.
    pub hint: Hint,
    /// How the game stands for the side to move.
    pub assessment: Assessment,
    /// The move to teach: the first of the plan, which may be slower than the engine's.
    pub cell: Cell,
    /// What there is to see of that move.
    pub sight: Option<Sight>,
    /// The winner's plan, or else the best line.
    pub demo: Demo,
    /// In a drawn game of Connect Four, what keeps each side from winning.
    pub draw: Option<Draw>,
    /// In five in a row, the fours and threes on the grid.
    pub shapes: Vec<Shape>,
}

impl Analysis {
    /// The analysis of `game` from its `hint`, and from its `plan` if it has one.
    pub fn new(game: &AnyGame, hint: Hint, plan: Option<Plan>) -> Self {
        let planned = plan.as_ref().and_then(Plan::first_move);
        let planned = planned.and_then(|column| game.landing(Cell::new(column, 0)).ok());
        let (cell, assessment) = (planned.unwrap_or(hint.cell()), hint.assessment());
        let (draw, shapes) = match game {
            AnyGame::ConnectFour(game) => {
                let is_drawn = assessment.score() == Some(Score::Draw);
                (is_drawn.then(|| Draw::of(game)), Vec::new())
            }
            AnyGame::Morpion(game) => {
                let sides = [game.to_move().opponent(), game.to_move()];
                (None, sides.map(|side| Shape::standing(game, side)).concat())
            }
        };
        Self {
            demo: plan.map_or_else(|| Demo::of_line(game, hint.line()), Demo::of_plan),
            sight: Sight::of(game, cell),
            hint,
            assessment,
            cell,
            draw,
            shapes,
        }
    }

    /// Analyses `game`, which is not over.
    pub(crate) fn find(
        engines: &mut AnyEngine,
        game: &AnyGame,
        mut stop: impl Stop,
    ) -> Result<Self, SearchError> {
        let hint = engines.explain(game, &mut stop)?;
        let plan = match (game, hint.assessment().score().and_then(Score::plies)) {
            (AnyGame::ConnectFour(game), Some(_)) => engines.connect_four.plan(game, stop)?,
            _ => None,
        };
        Ok(Self::new(game, hint, plan))
    }

    /// Analyses what follows a move on `cell` in `game`, unless that move ends it.
    pub(crate) fn after(
        engines: &mut AnyEngine,
        game: &AnyGame,
        cell: Cell,
        stop: impl Stop,
    ) -> Result<Option<Self>, SearchError> {
        let after = played_on(game, &[cell]);
        let goes_on = after.status() == Status::Playing;
        goes_on
            .then(|| Self::find(engines, &after, stop))
            .transpose()
    }

    /// Analyses the position of `card`, around its own move: the card may refuse the engine's.
    pub(crate) fn of_card(
        engines: &mut AnyEngine,
        card: &Card,
        mut stop: impl Stop,
    ) -> Result<Self, SearchError> {
        let (game, cell) = (card.game(), card.recommended());
        let mut analysis = Self::find(engines, game, &mut stop)?;
        if matches!(card.goal(), Goal::WinIn { .. }) && analysis.hint.cell() == cell {
            // A plan may win more slowly than the card allows.
            return Ok(Self::new(game, analysis.hint, None));
        } else if analysis.cell != cell
            && let Some(sequel) = Self::after(engines, game, cell, stop)?
        {
            if game.kind() == GameKind::Morpion {
                analysis.assessment = sequel.assessment.one_ply_earlier();
            }
            (analysis.cell, analysis.sight) = (cell, Sight::of(game, cell));
            analysis.demo = sequel.demo.preceded_by(cell);
        }
        Ok(analysis)
    }

    /// The moves that the win of the side to move takes, if they are few enough to count out.
    pub(crate) fn counted(&self) -> Option<usize> {
        let moves = self.assessment.score()?.winner_moves()?;
        (self.assessment.outcome() == Outcome::Win && moves <= LONGEST_COUNTED).then_some(moves)
    }

    /// Whether the move is a block that must be played at once, so that there is no more to say.
    pub(crate) fn is_forced_block(&self) -> bool {
        self.hint.reason() == Reason::Blocks
    }

    /// The plan that the move starts, unless a short win or a danger in sight says more about it.
    pub(crate) fn distant_plan(&self) -> Option<&Plan> {
        let is_urgent = matches!(
            self.sight,
            Some(Sight::Threats(Focus::Blocks(_) | Focus::StopsFork { .. }))
        );
        let is_distant = self.assessment.outcome() == Outcome::Win && self.counted().is_none();
        self.demo.plan.as_ref().filter(|_| is_distant && !is_urgent)
    }

    /// The best line. That of a plan may be slower, and stops short of the end.
    pub(crate) fn line(&self) -> &[Cell] {
        match self.demo.plan {
            Some(_) => self.hint.line(),
            None => &self.demo.line,
        }
    }

    /// The moves besides its own that look as good, where nothing is proved in Morpion.
    pub(crate) fn alternatives(&self) -> &[Cell] {
        match self.hint.best() {
            [first, others @ ..] if *first == self.cell && self.hint.columns().is_empty() => others,
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use p4_core::morpion;

    use super::*;

    #[test]
    fn help_follows_the_right_move_where_the_engine_knows_only_a_slower_win() {
        let mut game = morpion::Game::with_size("15".parse().unwrap(), 0);
        game.play_moves("c8 e6 c9 c7 d9 e8 e9 f9 c10 e10 c11 c12")
            .unwrap();
        let (game, d11, engines) = (game.into(), Cell::new(3, 10), &mut AnyEngine::default());
        assert_ne!(engines.hint(&game, |_| false).unwrap().cell(), d11);
        let card = Card::with_solutions(&game, &[d11]).unwrap();
        let analysis = Analysis::of_card(engines, &card, |_| false).unwrap();
        assert_eq!(analysis.assessment.score(), Some(Score::Win { plies: 7 }));
        assert_eq!((analysis.demo.line[0], analysis.demo.line.len()), (d11, 7));
    }
}
