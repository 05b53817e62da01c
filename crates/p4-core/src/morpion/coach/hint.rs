//! The move to play, why, and how the game may go on.

use alloc::{vec, vec::Vec};

use super::verdict::Allowance;
use crate::morpion::{
    Game,
    engine::{Engine, is_exact, node_cost},
    levels::estimate,
    position::{MOVING, Point, Points, Pressure, Situation},
    search::{Search, Style},
};
use crate::shared::Halt;
use crate::{Assessment, Hint, Level, Outcome, Reason, Score, SearchError, Status, Stop};

/// The plies of a line that ends in no proved win.
const EXPECTED_PLIES: usize = 5;
/// The nodes for each expected move after the first.
const EXPECTED_NODES: u64 = 1000;
/// The nodes for one proof that a move loses. Checking the move that looks best may take twice as
/// many, and so may the search for a defence if it does lose.
const CHECK_NODES: u64 = 10_000;
/// How many of the most appealing moves are weighed against the move to play.
const RIVALS: usize = 6;
/// The nodes for weighing one move.
const WEIGHING_NODES: u64 = 4000;
/// The score from which a side is said to be ahead: about three chances in four.
const CLEAR_LEAD: i32 = 200;
/// How much less a move may score and still look as good.
const SLACK: i32 = 100;
/// The most moves that an analysis lists as best.
const MOST_BEST: usize = 3;

impl Engine {
    /// The best move that level 7 can find, and why. A forced win, for either side, has its whole
    /// [line](Hint::line).
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or memory is refused.
    pub fn hint(&mut self, game: &Game, mut stop: impl Stop) -> Result<Hint, SearchError> {
        let hint = self.search(game, Level::Perfect, &mut stop)?.hint(game);
        hint.map_err(|_| SearchError::Stopped)
    }

    /// The [hint](Self::hint). Where neither side has a forced win, it adds an estimate of who is
    /// ahead, the moves that look as good, and the five plies that the engine expects.
    ///
    /// # Errors
    /// As [`hint`](Self::hint).
    ///
    /// ```
    /// # use p4_core::morpion::{Engine, Game};
    /// let mut game = Game::with_size("15".parse()?, 0);
    /// game.play_moves("h8 i9 j9")?;
    /// let hint = Engine::new().analyze(&game, |_| false)?;
    /// assert_eq!((hint.assessment().score(), hint.line().len()), (None, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze(&mut self, game: &Game, mut stop: impl Stop) -> Result<Hint, SearchError> {
        let hint = self.search(game, Level::Perfect, &mut stop)?.analysis(game);
        hint.map_err(|_| SearchError::Stopped)
    }
}

impl Search<'_> {
    /// The hint for `game`, which is the position searched.
    fn hint(&mut self, game: &Game) -> Result<Hint, Halt> {
        let situation = self.position.situation();
        let (assessment, line) = if is_exact(game) {
            self.exact_outlook(game)?
        } else {
            self.outlook(game)?
        };
        let reason = match (situation, assessment.score()) {
            (Situation::Wins(_, 1), _) => Reason::WinsNow,
            (Situation::MustBlock(_) | Situation::Loses(_), _) => Reason::Blocks,
            (Situation::Wins(_, 3), _) => Reason::DoubleThreat,
            // A search over threats proves the loss, but not which move puts it off longest.
            (_, Some(Score::Loss { .. })) if !is_exact(game) => Reason::Estimate,
            (_, score) => Reason::from_score(score),
        };
        Ok(Hint {
            reason,
            assessment,
            best: vec![line[0].cell()],
            columns: Vec::new(),
            line: line.into_iter().map(Point::cell).collect(),
        })
    }

    /// The hint for `game`, with what short searches add to it if nothing is forced.
    fn analysis(&mut self, game: &Game) -> Result<Hint, Halt> {
        let mut hint = self.hint(game)?;
        if hint.assessment != Assessment::Estimated(Outcome::Draw) {
            return Ok(hint);
        }
        let point = hint.cell().into();
        let line = self.expected_line(game.clone(), point, EXPECTED_PLIES)?;
        hint.line = line.into_iter().map(Point::cell).collect();
        let score = self.weigh(point)?;
        hint.assessment = Assessment::Estimated(match score {
            CLEAR_LEAD.. => Outcome::Win,
            _ if score <= -CLEAR_LEAD => Outcome::Loss,
            _ => Outcome::Draw,
        });
        // A four leaves one reply, which gives a search nothing to weigh.
        let fours = self.position.making_at_least(MOVING, Pressure::Four);
        let others = self.position.sensible_moves().without(Points::only(point));
        let rivals = self.position.by_appeal(others.without(fours));
        for rival in rivals.into_iter().take(RIVALS) {
            if hint.best.len() < MOST_BEST && self.weigh(rival)? >= score - SLACK {
                hint.best.push(rival.cell());
            }
        }
        Ok(hint)
    }

    /// What a short search scores a move on `point`, for its player.
    fn weigh(&mut self, point: Point) -> Result<i32, Halt> {
        self.budget.limit = self.budget.nodes + WEIGHING_NODES / node_cost(self.position.size);
        let (reply, halt) = self.after(point, |next| next.deepen(&Style::SHARP));
        self.budget.limit = u64::MAX;
        match halt {
            Err(Halt::Stopped) => Err(Halt::Stopped),
            _ => Ok(-reply.score),
        }
    }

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
        Ok((Assessment::Estimated(Outcome::Draw), vec![point]))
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
