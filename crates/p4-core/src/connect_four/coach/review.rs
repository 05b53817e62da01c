//! Judges each move of a game.

use alloc::vec::Vec;

use crate::coach::{Review, ReviewedMove, Slip};
use crate::connect_four::levels::{Judge, Ratings};
use crate::connect_four::query::Query;
use crate::{Assessment, BoardGame, Cell, Engine, Game, Score, SearchError, Stop};

impl Engine {
    /// Judges every move of a game, finished or not. It is exact on 7×6. On other sizes it takes
    /// about two seconds at most, and marks as estimates the moves that it could not prove; a slip
    /// is always proved.
    ///
    /// # Errors
    /// When `stop` returns `true`, or a table cannot be allocated.
    ///
    /// ```
    /// # use p4_core::{Engine, Game, Player, Size};
    /// let mut game = Game::with_size(Size::new(5, 4)?, 0);
    /// game.play_moves("2233415")?;
    /// let review = Engine::new().review(&game, |_| false)?;
    /// assert_eq!(review.loser(), Some(Player::Second));
    /// assert_eq!(review.turning_point().map(|played| played.index()), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(&mut self, game: &Game, mut stop: impl Stop) -> Result<Review, SearchError> {
        let mut moves = self.query(&mut stop).verdicts(game, game.ply())?;
        moves.reverse();
        Ok(Review { moves })
    }

    /// Judges the last move of `game` alone, as [`review`](Self::review) would; `None` on an empty
    /// board.
    ///
    /// # Errors
    /// As [`review`](Self::review).
    ///
    /// ```
    /// # use p4_core::{Engine, coach::Slip};
    /// let verdict = Engine::new().review_move(&"4455".parse()?, |_| false)?.unwrap();
    /// assert_eq!((verdict.slip(), verdict.punishment().len()), (Some(Slip::AllowedLoss), 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review_move(
        &mut self,
        game: &Game,
        mut stop: impl Stop,
    ) -> Result<Option<ReviewedMove>, SearchError> {
        Ok(self.query(&mut stop).verdicts(game, 1)?.pop())
    }
}

impl Query<'_> {
    /// The verdicts on the last `count` moves of `game`. They are made and given from the end: late
    /// positions are cheap, and their proofs serve earlier ones.
    pub(super) fn verdicts(
        &mut self,
        game: &Game,
        count: usize,
    ) -> Result<Vec<ReviewedMove>, SearchError> {
        let mut moves = if game.size().is_solved() {
            self.solve_backward(game.clone(), count)?
        } else {
            self.beside(|stop| judge_backward(game.clone(), count, stop))?
        };
        // An estimate may not have looked as far as a slip's definition does.
        for played in moves.iter_mut().filter(|played| !played.is_proved()) {
            let slip = self.slip(&game.rewound(played.index + 1))?;
            played.slip = slip.as_ref().and_then(ReviewedMove::slip);
            if let Some(slip) = slip {
                played.best.retain(|cell| slip.best.contains(cell));
                if played.best.is_empty() {
                    played.best = slip.best;
                }
            }
        }
        self.illustrate(game, &mut moves)?;
        Ok(moves)
    }

    /// The exact verdicts on the last `count` moves, last move first.
    fn solve_backward(
        &mut self,
        mut game: Game,
        count: usize,
    ) -> Result<Vec<ReviewedMove>, SearchError> {
        let mut moves = Vec::new();
        let mut score = self.solve(&game)?;
        while moves.len() < count
            && let Some(cell) = game.grid.undo()
        {
            let after = Assessment::Proved(score.one_ply_earlier());
            score = self.solve(&game)?;
            let best = landings(&game, &self.best_columns(&game)?);
            let before = Assessment::Proved(score);
            moves.push(ReviewedMove::new(game.ply(), cell, before, after, best));
        }
        Ok(moves)
    }

    /// Gives the faulty ones among these `moves` of `game` the short wins that they miss or allow.
    pub(super) fn illustrate(
        &mut self,
        game: &Game,
        moves: &mut [ReviewedMove],
    ) -> Result<(), SearchError> {
        let mut win_from = |ply, plies| {
            if plies > 2 * Slip::SIGHT {
                return Ok(Vec::new());
            }
            // What really happened is the easiest for its players to follow.
            let played = game.played_cells();
            self.line(&game.rewound(ply), Score::Win { plies }, played)
        };
        for played in moves.iter_mut().filter(|played| played.is_faulty()) {
            if let Some(Score::Loss { plies }) = played.after.score() {
                played.punishment = win_from(played.index + 1, plies - 1)?;
            }
            if let Some(Score::Win { plies }) = played.before.score() {
                played.missed_win = win_from(played.index, plies)?;
            }
        }
        Ok(())
    }
}

/// Where a disc would end up in each of these `columns` of `game`.
fn landings(game: &Game, columns: &[usize]) -> Vec<Cell> {
    columns.iter().map(|&column| game.top_of(column)).collect()
}

/// The verdicts on the last `count` moves that one budget allows, last move first.
fn judge_backward(
    mut game: Game,
    count: usize,
    stop: &mut dyn Stop,
) -> Result<Vec<ReviewedMove>, SearchError> {
    let mut judge = Judge::new(game.size(), count);
    let mut moves = Vec::new();
    let mut next: Option<Ratings> = None;
    while moves.len() < count
        && let Some(cell) = game.grid.undo()
    {
        let mut ratings = judge.rate(&game, stop)?;
        let mut after = None;
        if let Some(next) = &next {
            // Hindsight sees further, and keeps each verdict in line with the one after it.
            ratings.learn(cell.column, next);
            after = Some(next.position().one_ply_earlier()).filter(|it| it.score().is_some());
        }
        let after = after
            .or(ratings.columns()[cell.column])
            .expect("the move was legal");
        let (before, best) = (ratings.position(), landings(&game, &ratings.best(0)));
        moves.push(ReviewedMove::new(game.ply(), cell, before, after, best));
        next = Some(ratings);
    }
    Ok(moves)
}
