//! The move to play, why, and how the game may go on.

use alloc::{vec, vec::Vec};

use super::verdict::Allowance;
use crate::morpion::{
    Game,
    engine::{Engine, is_exact, node_cost},
    levels::estimate,
    position::{Point, Situation},
    search::Search,
};
use crate::shared::Halt;
use crate::{Assessment, Cell, Level, Outcome, Progress, Reason, Score, SearchError, Status};

/// The plies of a line that ends in no proved win.
const EXPECTED_PLIES: usize = 5;
/// The nodes for each expected move after the first.
const EXPECTED_NODES: u64 = 1000;
/// The nodes for one proof that a move loses. Checking the move that looks best may take twice as
/// many, and so may the search for a defence if it does lose.
const CHECK_NODES: u64 = 10_000;

/// A recommended move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    cell: Cell,
    reason: Reason,
}

impl Hint {
    /// Where to play.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// Why. It speaks of a win only when that is proved against every defence.
    pub const fn reason(self) -> Reason {
        self.reason
    }
}

/// A hint, with all that was found on the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move to play, and why.
    pub hint: Hint,
    /// How the game stands for the side to move. An estimated draw means that it is undecided. An
    /// estimated loss means that the hint's move is proved to lose, and no other was found to hold.
    pub assessment: Assessment,
    /// The moves of both sides, from the hint's. It runs to the end of a forced win, for either
    /// side; otherwise it is five plies that the engine expects.
    pub line: Vec<Cell>,
}

impl Engine {
    /// The best move that level 7 can find, and why.
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or memory is refused.
    pub fn hint(
        &mut self,
        game: &Game,
        stop: impl FnMut(Progress) -> bool,
    ) -> Result<Hint, SearchError> {
        Ok(self.analyze(game, stop)?.hint)
    }

    /// The [hint](Self::hint), with a verdict on the position and the line behind it.
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or memory is refused.
    ///
    /// ```
    /// # use p4_core::{Score, morpion::{Engine, Game}};
    /// let mut game = Game::with_size("15".parse()?, 0);
    /// game.play_moves("h8 a1 i8 a15 j8 o1")?;
    /// let analysis = Engine::new().analyze(&game, |_| false)?;
    /// assert_eq!(analysis.assessment.score(), Some(Score::Win { plies: 3 }));
    /// assert_eq!((analysis.line[0], analysis.line.len()), (analysis.hint.cell(), 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Analysis, SearchError> {
        let mut search = self.search(game, Level::Perfect, &mut stop)?;
        let situation = search.position.situation();
        let found = if is_exact(game) {
            search.exact_outlook(game)
        } else {
            search.outlook(game)
        };
        let (assessment, line) = found.map_err(|_| SearchError::Stopped)?;
        let reason = match (situation, assessment.score()) {
            (Situation::Wins(_, 1), _) => Reason::WinsNow,
            (Situation::MustBlock(_) | Situation::Loses(_), _) => Reason::Blocks,
            (Situation::Wins(_, 3), _) => Reason::DoubleThreat,
            // A search over threats proves the loss, but not which move puts it off longest.
            (_, Some(Score::Loss { .. })) if !is_exact(game) => Reason::Estimate,
            (_, score) => Reason::from_score(score),
        };
        let line: Vec<_> = line.into_iter().map(Point::cell).collect();
        Ok(Analysis {
            hint: Hint {
                cell: line[0],
                reason,
            },
            assessment,
            line,
        })
    }
}

impl Search<'_> {
    /// The exact score of `game`, which is the position searched, and a line of best play.
    fn exact_outlook(&mut self, game: &Game) -> Result<(Assessment, Vec<Point>), Halt> {
        let (point, score) = self.solve(&mut game.grid.dice())?;
        let plies = score
            .plies()
            .unwrap_or(EXPECTED_PLIES.min(game.free_cells()));
        let rest = self.after(point, |next| next.exact_line(plies - 1))?;
        Ok((Assessment::Proved(score), [vec![point], rest].concat()))
    }

    /// What the budget shows of `game`, which is the position searched, and a line. Wins are proved
    /// as a review proves them, so that the two agree.
    fn outlook(&mut self, game: &Game) -> Result<(Assessment, Vec<Point>), Halt> {
        let budget = self.budget.limit;
        // A proof must be played out to its end, so only the searches for one have a limit.
        self.budget.limit = u64::MAX;
        if let Some(win) = self.forced_win(budget / 2)? {
            return Ok((Assessment::Proved(win.score()), win.line));
        }
        let nodes = CHECK_NODES / node_cost(game.size());
        let left = budget.saturating_sub(self.budget.nodes + 4 * nodes);
        let mut point = self.likeliest_move(game, left)?;
        if let Some(win) = self.punishment(point, 2 * nodes)? {
            let allowance = Allowance {
                proof: nodes,
                survey: 2 * nodes,
            };
            let verdict = self.defence_verdict(Some((point, &win)), allowance)?;
            let Some(&defence) = verdict.best.first() else {
                let proved = verdict.assessment.score().map(Assessment::Proved);
                let loss = proved.unwrap_or(Assessment::Estimated(Outcome::Loss));
                return Ok((loss, win.preceded_by(point).line));
            };
            point = defence;
        }
        let line = self.expected_line(game.clone(), point, EXPECTED_PLIES)?;
        Ok((Assessment::Estimated(Outcome::Draw), line))
    }

    /// The move that looks best in `game`, which is the position searched, after so many `nodes`.
    fn likeliest_move(&mut self, game: &Game, nodes: u64) -> Result<Point, Halt> {
        self.budget.limit = self.budget.nodes + nodes;
        let point = estimate(self, game, Level::Perfect);
        self.budget.limit = u64::MAX;
        point.map_err(|_| Halt::Stopped)
    }

    /// Up to so many `plies` that look best in `game`, starting on `point`.
    fn expected_line(
        &mut self,
        mut game: Game,
        point: Point,
        plies: usize,
    ) -> Result<Vec<Point>, Halt> {
        if plies == 1 || game.play(point.cell()).is_err() || game.status() != Status::Playing {
            return Ok(vec![point]);
        }
        let rest = self.after(point, |next| {
            let reply = next.likeliest_move(&game, EXPECTED_NODES / node_cost(game.size()))?;
            next.expected_line(game, reply, plies - 1)
        })?;
        Ok([vec![point], rest].concat())
    }
}
