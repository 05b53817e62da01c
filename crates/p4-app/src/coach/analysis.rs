//! What the coach says of one position: a hint, and the whole analysis.

use p4_core::{
    AnyEngine, AnyGame, AnyHint, Assessment, BoardGame, Cell, Draw, Explanation, Focus, Game,
    Outcome, Plan, Progress, Reason, Score, SearchError, Status, morpion::Shape,
};

use super::{Demo, played_on};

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

impl Pick {
    /// The engine's hint in a `game` of Morpion, unless its move would be refused: the engine may
    /// know only a slower win. The hint is then a right move, and the line that follows it.
    fn morpion_hint(
        &self,
        engines: &mut AnyEngine,
        game: &AnyGame,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<AnyHint, SearchError> {
        let mut hint = engines.hint(game, &mut stop)?;
        let cell = match self {
            Self::Among(right) if !right.is_empty() && !right.contains(&hint.cell) => right[0],
            _ => return Ok(hint),
        };
        let after = played_on(game, &[cell]);
        (hint.cell, hint.line) = (cell, vec![cell]);
        if after.status() == Status::Playing {
            let reply = engines.hint(&after, stop)?;
            hint.line.extend(reply.line);
            (hint.reason, hint.assessment) = match reply.assessment.score() {
                Some(Score::Loss { plies }) => (
                    Reason::WinsIn {
                        moves: plies / 2 + 1,
                    },
                    Assessment::Proved(Score::Win { plies: plies + 1 }),
                ),
                _ => (
                    Reason::Estimate,
                    Assessment::Estimated(reply.assessment.outcome().reversed()),
                ),
            };
        }
        Ok(hint)
    }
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
        let (mut cell, reason, only) = match game {
            AnyGame::ConnectFour(game) => {
                let hint = engines.connect_four.hint(game, &mut stop)?;
                let cell = game
                    .landing(hint.column())
                    .map_err(|_| SearchError::GameOver)?;
                (cell, hint.reason(), hint.only_move())
            }
            AnyGame::Morpion(_) => {
                let hint = pick.morpion_hint(engines, game, &mut stop)?;
                (hint.cell, hint.reason, None)
            }
        };
        let mut plan = None;
        if let (Pick::Simplest, AnyGame::ConnectFour(game), Reason::WinsIn { moves }) =
            (pick, game, reason)
            && moves > LONGEST_COUNTED
        {
            plan = engines.connect_four.plan(game, stop)?;
            let first = plan
                .as_ref()
                .and_then(|plan| plan.line_cells().first().copied());
            cell = first.unwrap_or(cell);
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
                let hint = pick.morpion_hint(engines, game, stop)?;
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
        assert_ne!(engines.hint(&game, |_| false).unwrap().cell, d11);
        let pick = Pick::Among(vec![d11]);
        let tip = Tip::find(engines, &game, &pick, |_| false).unwrap();
        assert_eq!((tip.cell, tip.reason), (d11, Reason::WinsIn { moves: 4 }));
        let analysis = Analysis::find(engines, &game, &pick, |_| false).unwrap();
        assert_eq!((analysis.demo.line[0], analysis.demo.line.len()), (d11, 7));
    }
}
