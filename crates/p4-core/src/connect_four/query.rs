//! One request to an engine, however many positions it takes to answer.

use alloc::vec::Vec;

use super::bitboard::{Bits, Masks, Position};
use super::solver::{Bounds, Settings, Solver, Weights};
use crate::{Game, Outcome, Progress, Score, SearchError, Stop};

/// The points that tell a win, a draw and a loss apart, and no more.
pub(super) const OUTCOMES: Bounds = Bounds {
    lower: -1,
    upper: 1,
};

/// A solver whose count of nodes is the same on every machine.
const REPEATABLE: Settings = Settings {
    megabytes: 8,
    threads: 1,
    book: false,
};

/// A solver at work for one caller, whose callback hears of this work's nodes alone.
pub(super) struct Query<'a> {
    solver: &'a mut Solver,
    earlier_nodes: u64,
    /// The nodes of the searches run [beside](Self::beside) the solver.
    other_nodes: u64,
    pub(super) stop: &'a mut dyn Stop,
}

impl<'a> Query<'a> {
    /// Work that starts now.
    pub(super) fn new(solver: &'a mut Solver, stop: &'a mut dyn Stop) -> Self {
        Self {
            earlier_nodes: solver.nodes(),
            other_nodes: 0,
            solver,
            stop,
        }
    }

    /// Asks the caller whether to go on, between searches that may all be too short to ask.
    pub(super) fn poll(&mut self) -> Result<(), SearchError> {
        let nodes = self.nodes();
        if (self.stop)(Progress::new(nodes)) {
            return Err(SearchError::Stopped);
        }
        Ok(())
    }

    /// Runs another `search` as part of this work, so that the caller hears one count of nodes.
    pub(super) fn beside<T>(&mut self, search: impl FnOnce(&mut dyn Stop) -> T) -> T {
        let (before, mut reported) = (self.nodes(), 0);
        let found = search(&mut |progress| {
            reported = progress.nodes;
            let nodes = before + reported;
            (self.stop)(Progress::new(nodes))
        });
        self.other_nodes += reported;
        found
    }

    /// Runs `work` on a new solver; `None` if it needs more than about `nodes`. That does not depend
    /// on the engine's settings, or on what it was asked before.
    pub(super) fn within<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Query<'_>) -> Result<T, SearchError>,
    ) -> Result<Option<T>, SearchError> {
        let mut is_stopped = false;
        let result = self.beside(|stop| {
            let mut halt = |progress: Progress| {
                is_stopped = stop(progress);
                is_stopped || progress.nodes > nodes
            };
            work(&mut Query::new(&mut Solver::new(REPEATABLE), &mut halt))
        });
        match result {
            Err(SearchError::Stopped) if !is_stopped => Ok(None),
            result => result.map(Some),
        }
    }

    /// The exact result for the side to move.
    pub(super) fn solve(&mut self, game: &Game) -> Result<Score, SearchError> {
        let score = |points| Score::from_points(points, game);
        let mut stop = |lifetime, known: Bounds| {
            let (least, most) = (score(known.lower), score(known.upper));
            // Until something is proved, the bounds are the quickest loss and the quickest win.
            (self.stop)(Progress {
                nodes: lifetime - self.earlier_nodes + self.other_nodes,
                no_worse_than: (least > Score::Loss { plies: 2 }).then_some(least),
                no_better_than: (most < Score::Win { plies: 1 }).then_some(most),
            })
        };
        let points = self.solver.points(game, Bounds::UNKNOWN, &mut stop);
        points.map(score)
    }

    /// The exact result for the side to move if either side wins within `plies`, which is quick to
    /// find out on any board when they are few.
    pub(super) fn near_end(
        &mut self,
        game: &Game,
        plies: usize,
    ) -> Result<Option<Score>, SearchError> {
        // The side to move wins on an odd ply and loses on an even one.
        let [odd, even] = [plies.saturating_sub(1) | 1, plies & !1];
        let wins = Bounds {
            lower: Score::Win { plies: odd }.points(game).max(1) - 1,
            ..Bounds::UNKNOWN
        };
        let losses = Bounds {
            upper: Score::Loss { plies: even }.points(game).min(-1) + 1,
            ..Bounds::UNKNOWN
        };
        for (window, too_far) in [(wins, wins.lower), (losses, losses.upper)] {
            let points = self.points(game, window)?;
            if points != too_far {
                return Ok(Some(Score::from_points(points, game)));
            }
        }
        Ok(None)
    }

    /// Whether the side to move gets `points` or more. The nearer that end, the quicker the answer.
    pub(super) fn reaches(&mut self, game: &Game, points: i32) -> Result<bool, SearchError> {
        let (lower, upper) = (points - 1, points);
        Ok(self.points(game, Bounds { lower, upper })? == upper)
    }

    /// Win, draw or loss for the side to move.
    pub(super) fn outcome(&mut self, game: &Game) -> Result<Outcome, SearchError> {
        self.points(game, OUTCOMES).map(Outcome::from_points)
    }

    /// The exact result of each column; `None` where no move can be made.
    pub(super) fn score_columns(&mut self, game: &Game) -> Result<Vec<Option<Score>>, SearchError> {
        let score = |points| Score::from_points(points, game);
        self.columns(game, Bounds::UNKNOWN, score)
    }

    /// The columns with the best score, from the left.
    pub(super) fn best_columns(&mut self, game: &Game) -> Result<Vec<usize>, SearchError> {
        let upper = self.points(game, Bounds::UNKNOWN)?;
        let lower = upper - 1;
        let is_best = self.columns(game, Bounds { lower, upper }, |points| points == upper)?;
        let best = game
            .legal_moves()
            .filter(|&column| is_best[column] == Some(true));
        Ok(best.collect())
    }

    /// The points of `game`, brought within `window`. A narrower window is quicker.
    pub(super) fn points(&mut self, game: &Game, window: Bounds) -> Result<i32, SearchError> {
        self.solver.points(game, window, &mut |lifetime, _| {
            let nodes = lifetime - self.earlier_nodes + self.other_nodes;
            (self.stop)(Progress::new(nodes))
        })
    }

    /// As [`points`](Self::points), for a position that is already bitboards.
    pub(super) fn position_points<B: Bits>(
        &mut self,
        masks: &Masks<B>,
        position: Position<B>,
        window: Bounds,
    ) -> Result<i32, SearchError> {
        let mut stop = |lifetime, _| {
            let nodes = lifetime - self.earlier_nodes + self.other_nodes;
            (self.stop)(Progress::new(nodes))
        };
        let weights = Weights::of(masks.size);
        let points = self
            .solver
            .narrow(masks, weights, position, window, &mut stop)?;
        Ok(points.clamp(window.lower, window.upper))
    }

    /// The nodes of this work so far.
    fn nodes(&self) -> u64 {
        self.solver.nodes() - self.earlier_nodes + self.other_nodes
    }

    /// What `read` makes of the points that each column gives the side to move, within `window`.
    pub(super) fn columns<T>(
        &mut self,
        game: &Game,
        window: Bounds,
        read: impl Fn(i32) -> T,
    ) -> Result<Vec<Option<T>>, SearchError> {
        let (lower, upper) = (-window.upper, -window.lower);
        let column = |column| {
            let child = game.after(column);
            let points = child.map(|child| self.points(&child, Bounds { lower, upper }));
            Ok(points.transpose()?.map(|points| read(-points)))
        };
        (0..game.size().width()).map(column).collect()
    }
}
