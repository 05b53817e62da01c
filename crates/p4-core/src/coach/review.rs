//! A game move by move: who was winning, and where it turned.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::score_of_move;
use crate::ai::{Judge, Ratings, is_solved};
use crate::{Assessment, Engine, Game, Outcome, Player, Progress, Score, SearchError};

/// One move of a [`Review`]. Both assessments are for its player, and count plies from before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// See [`ReviewedMove::index`].
    index: usize,
    /// See [`ReviewedMove::column`].
    column: usize,
    /// See [`ReviewedMove::before`].
    before: Assessment,
    /// See [`ReviewedMove::after`].
    after: Assessment,
    /// See [`ReviewedMove::best`].
    best: Vec<usize>,
}

impl ReviewedMove {
    /// How many moves were played before it.
    pub const fn index(&self) -> usize {
        self.index
    }

    /// Who played it.
    pub const fn player(&self) -> Player {
        Player::at_ply(self.index)
    }

    /// The column played, from 0.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// What the best move would have given.
    pub const fn before(&self) -> Assessment {
        self.before
    }

    /// What the move played gives.
    pub const fn after(&self) -> Assessment {
        self.after
    }

    /// The columns that win soonest, else draw, else lose latest, from the left.
    pub fn best(&self) -> &[usize] {
        &self.best
    }

    /// Whether it threw away a win or a draw.
    pub fn is_mistake(&self) -> bool {
        self.after.outcome() < self.before.outcome()
    }

    /// In a position proved to be lost, how many more moves the best defence would have lasted.
    /// Anywhere else, 0.
    pub const fn moves_given_up(&self) -> usize {
        match (self.before.score(), self.after.score()) {
            (Some(Score::Loss { plies: best }), Some(Score::Loss { plies })) => (best - plies) / 2,
            _ => 0,
        }
    }
}

/// The verdict on each move of a game, from [`Engine::review`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// See [`Review::moves`].
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// Every move, oldest first.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// Whether nothing in the review is an estimate, as is always so on 7×6.
    pub fn is_proved(&self) -> bool {
        self.moves
            .iter()
            .all(|played| played.before.score().and(played.after.score()).is_some())
    }

    /// Who lost or, in an unfinished game, who is losing. `None` for a draw, or with no moves.
    pub fn loser(&self) -> Option<Player> {
        let last = self.moves.last()?;
        match last.after.outcome() {
            Outcome::Loss => Some(last.player()),
            Outcome::Draw => None,
            Outcome::Win => Some(last.player().opponent()),
        }
    }

    /// The [loser](Self::loser)'s last move that turned a win or a draw into a loss.
    /// If there is a loser but no such move, the game was lost from the first move.
    pub fn turning_point(&self) -> Option<&ReviewedMove> {
        self.losers_moves()
            .rfind(|played| played.is_mistake() && played.after.outcome() == Outcome::Loss)
    }

    /// The [loser](Self::loser)'s move that [gave up](ReviewedMove::moves_given_up) the most of a
    /// lost game, the earliest on a tie. `None` if the defence could not have lasted longer.
    pub fn missed_defence(&self) -> Option<&ReviewedMove> {
        let hasty = self
            .losers_moves()
            .filter(|played| played.moves_given_up() > 0);
        hasty.min_by_key(|played| Reverse(played.moves_given_up()))
    }

    /// The moves of the loser, if there is one.
    fn losers_moves(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
        let loser = self.loser();
        self.moves
            .iter()
            .filter(move |played| Some(played.player()) == loser)
    }
}

impl Engine {
    /// Judges every move of a game, finished or not. It is exact on 7×6. On other sizes it takes
    /// about two seconds at most, and marks as estimates the moves that it could not prove.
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
    pub fn review(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Review, SearchError> {
        // Both work from the end: late positions are cheap, and their proofs serve earlier ones.
        let mut moves = if is_solved(game.size()) {
            self.solve_backward(game.clone(), &mut stop)?
        } else {
            judge_backward(game.clone(), &mut stop)?
        };
        moves.reverse();
        Ok(Review { moves })
    }

    /// The exact verdicts, last move first.
    fn solve_backward(
        &mut self,
        mut game: Game,
        stop: &mut dyn FnMut(Progress) -> bool,
    ) -> Result<Vec<ReviewedMove>, SearchError> {
        let mut moves = Vec::new();
        let mut score = self.solve(&game, &mut *stop)?;
        while let Some(column) = game.undo() {
            let after = Assessment::Proved(score_of_move(score));
            score = self.solve(&game, &mut *stop)?;
            let best = self.best_columns(&game, &mut *stop)?;
            moves.push(ReviewedMove {
                index: game.ply(),
                column,
                before: Assessment::Proved(score),
                after,
                best,
            });
        }
        Ok(moves)
    }
}

/// The verdicts that one budget allows, last move first.
fn judge_backward(
    mut game: Game,
    stop: &mut dyn FnMut(Progress) -> bool,
) -> Result<Vec<ReviewedMove>, SearchError> {
    let mut judge = Judge::new(game.size(), game.ply());
    let mut moves = Vec::new();
    let mut next: Option<Ratings> = None;
    while let Some(column) = game.undo() {
        let mut ratings = judge.rate(&game, stop)?;
        let mut after = None;
        if let Some(next) = &next {
            // Hindsight sees further, and keeps each verdict in line with the one after it.
            ratings.learn(column, next);
            after = next
                .position()
                .score()
                .map(score_of_move)
                .map(Assessment::Proved);
        }
        let after = after
            .or(ratings.columns()[column])
            .expect("the move was legal");
        moves.push(ReviewedMove {
            index: game.ply(),
            column,
            before: ratings.position(),
            after,
            best: ratings.best(0),
        });
        next = Some(ratings);
    }
    Ok(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Size, Status, choose_column};

    #[test]
    fn the_engine_and_the_judge_agree_where_both_are_exact() {
        for seed in 0..20 {
            let mut game = Game::with_size(Size::new(5, 4).unwrap(), seed);
            while game.status() == Status::Playing {
                game.play(choose_column(&game, Level::Careful)).unwrap();
            }
            let solved = Engine::new()
                .solve_backward(game.clone(), &mut |_| false)
                .unwrap();
            assert_eq!(Ok(solved), judge_backward(game, &mut |_| false));
        }
    }
}
