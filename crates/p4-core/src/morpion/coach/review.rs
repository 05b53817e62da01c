//! Judges each move of a game, from the last to the first.

use alloc::vec::Vec;

use super::{
    forced::ForcedWin,
    verdict::{Allowance, Verdict},
};
use crate::coach::{Review, ReviewedMove, Slip};
use crate::morpion::{
    Game,
    engine::{Engine, is_exact, node_cost},
    position::{MOVING, Point, Points, Position, Pressure, Situation, WAITING},
    search::Search,
};
use crate::shared::{Halt, Stop};
use crate::{Assessment, BoardGame, Cell, Outcome, Score, SearchError, Status};

/// The nodes for one win by threats.
const PROOF_NODES: u64 = 10_000;
/// The most nodes for one question about every move of a position.
const SURVEY_NODES: u64 = 150_000;
/// Once a review has spent this many nodes, such a question gets no more than two proofs would.
const REVIEW_NODES: u64 = 1_000_000;

impl Engine {
    /// Judges every move of a game, finished or not.
    ///
    /// It is exact where level 7 is. Elsewhere it looks for forced wins:
    /// - A proved score is a promise against every defence, but beyond three moves a quicker win
    ///   may exist. Where no win was found for either side, the game is undecided: an estimated draw.
    /// - A [slip](ReviewedMove::slip) is given only when both of its halves are proved.
    /// - A [best](ReviewedMove::best) move wins, or stops the win that punishes the move played.
    ///   There may be none, and others may be as good: all are listed only for a fault that missed
    ///   a win within three moves or the block of an open three.
    ///
    /// # Errors
    /// When `stop` returns `true`, or memory is refused.
    ///
    /// ```
    /// # use p4_core::{coach::Slip, morpion::{Engine, Game}};
    /// let mut game = Game::with_size("15".parse()?, 0);
    /// game.play_moves("h8 a1 i8 a15 j8 o1 k8 g8 l8")?;
    /// let review = Engine::new().review(&game, |_| false)?;
    /// let lesson = review.lesson().expect("an open three was ignored");
    /// assert_eq!((lesson.index(), lesson.slip()), (5, Some(Slip::AllowedLoss)));
    /// assert_eq!(lesson.punishment().len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, game: &Game, mut stop: impl Stop) -> Result<Review, SearchError> {
        let mut moves = self.review_last(game, game.ply(), &mut stop)?;
        moves.reverse();
        Ok(Review { moves })
    }

    /// Judges the last move of `game`, as the end of its [review](Self::review) does. `None` on an
    /// empty grid.
    ///
    /// # Errors
    /// When `stop` returns `true`, or memory is refused.
    pub fn review_move(
        &mut self,
        game: &Game,
        mut stop: impl Stop,
    ) -> Result<Option<ReviewedMove>, SearchError> {
        Ok(self.review_last(game, game.ply().min(1), &mut stop)?.pop())
    }

    /// The last `count` moves of `game`, latest first.
    fn review_last(
        &mut self,
        game: &Game,
        count: usize,
        stop: &mut dyn Stop,
    ) -> Result<Vec<ReviewedMove>, SearchError> {
        let mut position = Position::of(&game.rewound(0));
        game.moves().for_each(|cell| position.play(cell.into()));
        let mut search = self.unlimited_search(position, stop)?;
        let moves = search.review_backward(game.clone(), count);
        moves.map_err(|_| SearchError::Stopped)
    }
}

impl Search<'_> {
    /// Takes back and judges the last `count` moves of `game`, which is the position searched.
    fn review_backward(&mut self, mut game: Game, count: usize) -> Result<Vec<ReviewedMove>, Halt> {
        let mut next = match game.status() {
            Status::Won(_) => Verdict::exact(Score::Loss { plies: 0 }, Vec::new(), Vec::new()),
            Status::Drawn => Verdict::exact(Score::Draw, Vec::new(), Vec::new()),
            Status::Playing if is_exact(&game) => self.exact_verdict()?,
            Status::Playing => self.last_verdict(self.allowance())?,
        };
        let mut moves = Vec::new();
        while moves.len() < count
            && let Some(cell) = game.undo()
        {
            self.position.undo();
            let verdict = if is_exact(&game) {
                self.exact_verdict()?
            } else {
                self.earlier_verdict(cell.into(), &next, self.allowance())?
            };
            moves.push(self.reviewed(&game, cell, &verdict, &next)?);
            next = verdict;
        }
        Ok(moves)
    }

    /// The move on `cell` in `game`, from the verdicts before and after it.
    fn reviewed(
        &mut self,
        game: &Game,
        cell: Cell,
        verdict: &Verdict,
        next: &Verdict,
    ) -> Result<ReviewedMove, Halt> {
        let cells = |points: &[Point]| points.iter().map(|point| point.cell()).collect::<Vec<_>>();
        let (before, mut after) = (verdict.assessment, next.assessment.one_ply_earlier());
        // A proof from here may succeed where the one from a move later ran out of nodes.
        if verdict.best == [cell.into()] {
            after = before;
        }
        let mut played = ReviewedMove::new(game.ply(), cell, before, after, cells(&verdict.best));
        if !is_exact(game) {
            self.prove_slip(&mut played, next.own_win())?;
            if played.is_faulty() && !played.best.is_empty() {
                played
                    .best
                    .extend(cells(&self.equals(before, cell.into())?));
            }
        }
        played.best.sort_unstable();
        played.best.dedup();
        if played.is_faulty() {
            let line = |verdict: &Verdict| verdict.own_win().map(|win| cells(&win.line));
            played.missed_win = line(verdict).unwrap_or_default();
            played.punishment = line(next).unwrap_or_default();
        }
        Ok(played)
    }

    /// The plain alternatives to `fault` in a position worth `before`, so that a review does not
    /// name one block of an open three where a hint names the other.
    fn equals(&mut self, before: Assessment, fault: Point) -> Result<Vec<Point>, Halt> {
        match (before.score(), self.position.situation()) {
            (Some(Score::Win { plies }), _) if plies < 2 * Slip::SIGHT => {
                self.winning_moves(plies.div_ceil(2))
            }
            (None, Situation::Threatened) => {
                let (nodes, mut holding) = (self.allowance().proof, Vec::new());
                for point in self.position.defences().without(Points::only(fault)).iter() {
                    if self.punishment(point, 2 * nodes)?.is_none() {
                        holding.push(point);
                    }
                }
                Ok(holding)
            }
            _ => Ok(Vec::new()),
        }
    }

    /// Gives `played` its slip only if the far half is proved too: a search over threats does not
    /// show that a move fails to win, or that another escapes.
    fn prove_slip(
        &mut self,
        played: &mut ReviewedMove,
        punishment: Option<&ForcedWin>,
    ) -> Result<(), Halt> {
        let (nodes, point) = (self.allowance().survey, played.cell.into());
        let in_sight = |moves: &usize| *moves <= Slip::SIGHT;
        let is_won = played.before.score().map(Score::outcome) == Some(Outcome::Win);
        let suspected = played.slip.take();
        if suspected == Some(Slip::MissedWin)
            && let Some(moves) = played.before.score().and_then(Score::winner_moves)
        {
            let still_wins = self.after(point, |next| {
                next.within(nodes, |next| next.loses_within(moves + Slip::MARGIN - 1))
            })?;
            if punishment.is_some() || still_wins == Some(false) {
                played.slip = suspected;
            }
        } else if suspected == Some(Slip::AllowedLoss)
            && let Some(win) = punishment
            && let Some(moves) = win.score().winner_moves().filter(in_sight)
        {
            if is_won {
                played.slip = suspected;
            } else if let Some(Some(escape)) = self.within(nodes, |search| {
                search.escape(played, win, moves + Slip::MARGIN)
            })? {
                played.slip = suspected;
                let makes = |side| self.position.pressure(escape, side);
                let only_delays =
                    makes(MOVING) >= Pressure::Four && makes(WAITING) < Pressure::Double;
                if played.best != [escape.cell()] && !only_delays {
                    played.best = [escape.cell()].into();
                }
            }
        }
        Ok(())
    }

    /// A move after which the opponent, who threatens `win`, cannot win within `moves`. The best of
    /// `played` comes first.
    fn escape(
        &mut self,
        played: &ReviewedMove,
        win: &ForcedWin,
        moves: usize,
    ) -> Result<Option<Point>, Halt> {
        let best = played.best.iter().map(|&cell| cell.into());
        let others = self.position.sensible_moves();
        for point in best.chain(self.likeliest_defences(others, win)) {
            if !self.allows_win(point, moves)? {
                return Ok(Some(point));
            }
        }
        Ok(None)
    }

    /// What the next position may take. The end of a game matters most, and is served first.
    fn allowance(&self) -> Allowance {
        let cost = node_cost(self.position.size);
        let left = REVIEW_NODES.saturating_sub(self.budget.nodes * cost);
        Allowance {
            proof: PROOF_NODES / cost,
            survey: left.clamp(2 * PROOF_NODES, SURVEY_NODES) / cost,
        }
    }
}
