//! What the coach says of one position: a hint, and the whole analysis.

use p4_core::{
    AnyEngine, AnyGame, Assessment, BoardGame, Cell, Draw, Explanation, Focus, Game, Outcome, Plan,
    Progress, Reason, SearchError, morpion::Shape,
};

use super::Demo;

/// The longest win, in the winner's moves, that a person can count out. A longer one needs a plan.
const LONGEST_COUNTED: usize = 3;

/// Which move to recommend, when several are right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pick {
    /// The one that starts the simplest plan.
    Simplest,
    /// The one that wins soonest.
    Quickest,
    /// One of these, which are known to be right.
    Among(Vec<Cell>),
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

/// A move to play, and why.
#[derive(Debug)]
pub struct Tip {
    /// Where it ends up.
    pub cell: Cell,
    /// What it leads to.
    pub reason: Reason,
    /// The win or the draw that no other move keeps.
    pub only: Option<Outcome>,
    /// What there is to see of it.
    pub sight: Option<Sight>,
    /// The plan that it starts, when its win is too long to count out.
    pub plan: Option<Plan>,
}

impl Tip {
    /// Searches for the move that `pick` asks for in `game`.
    pub(crate) fn find(
        engines: &mut AnyEngine,
        game: &AnyGame,
        pick: &Pick,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Self, SearchError> {
        let (mut cell, mut reason, only) = match game {
            AnyGame::ConnectFour(game) => {
                let hint = engines.connect_four.hint(game, &mut stop)?;
                let cell = game
                    .landing(hint.column())
                    .map_err(|_| SearchError::GameOver)?;
                (cell, hint.reason(), hint.only_move())
            }
            AnyGame::Morpion(game) => {
                let hint = engines.morpion.hint(game, &mut stop)?;
                (hint.cell(), hint.reason(), None)
            }
        };
        let mut plan = None;
        match (pick, game, reason) {
            (Pick::Simplest, AnyGame::ConnectFour(game), Reason::WinsIn { moves })
                if moves > LONGEST_COUNTED =>
            {
                plan = engines.connect_four.plan(game, stop)?;
                let first = plan
                    .as_ref()
                    .and_then(|plan| plan.line_cells().first().copied());
                cell = first.unwrap_or(cell);
            }
            (Pick::Among(right), ..)
                if !right.contains(&cell)
                    && let Some(&first) = right.first() =>
            {
                (cell, reason) = (first, Reason::Estimate);
            }
            _ => {}
        }
        let sight = Sight::of(game, cell);
        // A danger in plain sight says more about a move than a distant aim does.
        if matches!(sight, Some(Sight::Threats(Focus::StopsFork { .. }))) {
            plan = None;
        }
        Ok(Self {
            cell,
            reason,
            only,
            sight,
            plan,
        })
    }

    /// The moves that its win takes, if they are few enough to count out.
    pub const fn counted(&self) -> Option<usize> {
        match self.reason {
            Reason::DoubleThreat => Some(2),
            Reason::WinsIn { moves } if moves <= LONGEST_COUNTED => Some(moves),
            _ => None,
        }
    }
}

/// Who wins a position, and how.
#[derive(Debug)]
pub struct Analysis {
    /// How it stands for the side to move.
    pub assessment: Assessment,
    /// In Connect Four, what each column leads to.
    pub columns: Vec<Option<Assessment>>,
    /// The moves to recommend.
    pub best: Vec<Cell>,
    /// The winner's plan, or else the best line.
    pub demo: Demo,
    /// In a drawn game of Connect Four, what keeps each side from winning.
    pub draw: Option<Draw>,
    /// In five in a row, the fours and threes on the grid.
    pub shapes: Vec<Shape>,
}

impl Analysis {
    /// Analyses `game`. Only [`Pick::Simplest`] looks for a plan.
    pub(crate) fn find(
        engines: &mut AnyEngine,
        game: &AnyGame,
        pick: &Pick,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Self, SearchError> {
        match game {
            AnyGame::ConnectFour(board) => {
                let engine = &mut engines.connect_four;
                let explanation = engine.explain(board, &mut stop)?;
                let plan = if *pick == Pick::Simplest {
                    engine.plan(board, stop)?
                } else {
                    None
                };
                Ok(Self::of_connect_four(board, &explanation, plan))
            }
            AnyGame::Morpion(board) => {
                let hint = engines.hint(game, stop)?;
                let sides = [game.to_move().opponent(), game.to_move()];
                Ok(Self {
                    assessment: hint.assessment,
                    columns: Vec::new(),
                    best: vec![hint.cell],
                    demo: Demo::of_line(game, &hint.line),
                    draw: None,
                    shapes: sides
                        .into_iter()
                        .flat_map(|side| Shape::standing(board, side))
                        .collect(),
                })
            }
        }
    }

    /// The analysis of `game` from its `explanation`, and from its `plan` if it has one.
    pub fn of_connect_four(game: &Game, explanation: &Explanation, plan: Option<Plan>) -> Self {
        let planned = plan.as_ref().and_then(Plan::first_move);
        let columns = planned.map_or_else(|| explanation.best().to_vec(), |column| vec![column]);
        Self {
            assessment: explanation.assessment(),
            columns: explanation.columns().to_vec(),
            best: columns
                .into_iter()
                .filter_map(|column| game.landing(column).ok())
                .collect(),
            demo: plan.map_or_else(
                || Demo::of_line(&game.clone().into(), explanation.line()),
                Demo::of_plan,
            ),
            draw: explanation.draw().cloned(),
            shapes: Vec::new(),
        }
    }
}
