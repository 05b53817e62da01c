//! The best column, and why.

use alloc::vec::Vec;

use crate::connect_four::levels::{Judge, Ratings, Reflexes, most_central};
use crate::connect_four::query::Query;
use crate::{Assessment, Engine, Game, Outcome, Progress, Reason, Score, SearchError, Status};

/// Advice for the side to move, from [`Engine::hint`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    column: usize,
    reason: Reason,
    columns: Vec<Option<Assessment>>,
}

impl Hint {
    /// The best column, from 0. Among equals, it is one that blocks, then the most central.
    pub const fn column(&self) -> usize {
        self.column
    }

    /// Why it is the best.
    pub const fn reason(&self) -> Reason {
        self.reason
    }

    /// What each column leads to for the side to move; `None` where it is full.
    pub fn columns(&self) -> &[Option<Assessment>] {
        &self.columns
    }

    /// The win or the draw that this column alone keeps, when every other is proved to do worse.
    /// `None` if another may do as well, or there is no other.
    pub fn only_move(&self) -> Option<Outcome> {
        let kept = self.columns[self.column]?.score()?.outcome();
        let is_worse =
            |other: &&Assessment| other.score().is_some_and(|score| score.outcome() < kept);
        let legal = self.columns.iter().flatten();
        let worse = legal.clone().filter(is_worse).count();
        (worse > 0 && worse + 1 == legal.count()).then_some(kept)
    }
}

impl Engine {
    /// The best column and why. It is exact on 7×6. On other sizes it takes about two seconds at
    /// most, and marks as an estimate what it could not prove.
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or a table cannot be allocated.
    ///
    /// ```
    /// # use p4_core::{Engine, Game, Reason, Size};
    /// let mut game = Game::with_size(Size::new(5, 4)?, 0);
    /// game.play_moves("2233")?;
    /// let hint = Engine::new().hint(&game, |_| false)?;
    /// assert_eq!((hint.column(), hint.reason()), (3, Reason::DoubleThreat));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(
        &mut self,
        game: &Game,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Hint, SearchError> {
        if game.status() != Status::Playing {
            return Err(SearchError::GameOver);
        }
        let ratings = self.query(&mut stop).rate(game)?;
        let reflexes = Reflexes::new(game);
        let best = reflexes.sensible_among(&ratings.best(0));
        let column = most_central(game.size(), &best).ok_or(SearchError::GameOver)?;
        let reason = match ratings.position().score() {
            _ if reflexes.winning.contains(&column) => Reason::WinsNow,
            _ if reflexes.blocking.contains(&column) => Reason::Blocks,
            Some(Score::Win { .. }) if makes_two_threats(game, column) => Reason::DoubleThreat,
            score => Reason::from_score(score),
        };
        Ok(Hint {
            column,
            reason,
            columns: ratings.columns(),
        })
    }
}

impl Query<'_> {
    /// Rates the columns of an unfinished game: exactly on a solved size, else within a budget.
    pub(super) fn rate(&mut self, game: &Game) -> Result<Ratings, SearchError> {
        if game.size().is_solved() {
            self.rate_exactly(game)
        } else {
            self.beside(|stop| Judge::new(game.size(), 1).rate(game, stop))
        }
    }

    /// Solves the columns of an unfinished game.
    pub(super) fn rate_exactly(&mut self, game: &Game) -> Result<Ratings, SearchError> {
        Ok(Ratings::exact(game, &self.score_columns(game)?))
    }
}

/// Whether the mover, after playing `column`, threatens to win at once in two columns.
fn makes_two_threats(game: &Game, column: usize) -> bool {
    let mut next = game.clone();
    next.play(column).is_ok() && Reflexes::new(&next).blocking.len() > 1
}
