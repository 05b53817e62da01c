//! The best column, and why.

use alloc::vec;

use crate::connect_four::levels::{Judge, Ratings, Reflexes, off_centre};
use crate::connect_four::query::Query;
use crate::{BoardGame, Engine, Game, Hint, Reason, Score, SearchError, Status, Stop};

impl Engine {
    /// The best column and why: among equals, one that blocks, then the most central. It is exact on
    /// 7×6. On other sizes it takes about two seconds at most, and marks as an estimate what
    /// it could not prove.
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
    pub fn hint(&mut self, game: &Game, mut stop: impl Stop) -> Result<Hint, SearchError> {
        self.query(&mut stop).hint(game, game.size().is_solved())
    }

    /// The [hint](Self::hint) and, if its result is proved, the [line](Hint::line) of best play to
    /// the end of the game.
    ///
    /// # Errors
    /// As [`hint`](Self::hint).
    ///
    /// ```
    /// let hint = p4_core::Engine::new().explain(&"4455".parse()?, |_| false)?;
    /// assert_eq!((hint.best().len(), hint.line().len()), (2, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&mut self, game: &Game, mut stop: impl Stop) -> Result<Hint, SearchError> {
        self.query(&mut stop).explain(game, game.size().is_solved())
    }

    /// As [`explain`](Self::explain), but exact on every size, however long that takes.
    ///
    /// # Errors
    /// As [`hint`](Self::hint).
    pub fn explain_exactly(
        &mut self,
        game: &Game,
        mut stop: impl Stop,
    ) -> Result<Hint, SearchError> {
        self.query(&mut stop).explain(game, true)
    }
}

impl Query<'_> {
    /// The hint for `game`, found within a budget unless it `is_exact`.
    fn hint(&mut self, game: &Game, is_exact: bool) -> Result<Hint, SearchError> {
        let ratings = match game.status() {
            Status::Playing if is_exact => Ratings::exact(game, &self.score_columns(game)?),
            Status::Playing => self.beside(|stop| Judge::new(game.size(), 1).rate(game, stop))?,
            _ => return Err(SearchError::GameOver),
        };
        let (reflexes, best) = (Reflexes::new(game), ratings.best(0));
        let sensible = reflexes.sensible_among(&best).into_iter();
        let central = sensible.min_by_key(|&column| off_centre(game.size(), column));
        let column = central.ok_or(SearchError::GameOver)?;
        let threats = |next| Reflexes::new(&next).blocking.len();
        let reason = match ratings.position().score() {
            _ if reflexes.winning.contains(&column) => Reason::WinsNow,
            _ if reflexes.blocking.contains(&column) => Reason::Blocks,
            Some(Score::Win { .. }) if game.after(column).map(threats) > Some(1) => {
                Reason::DoubleThreat
            }
            score => Reason::from_score(score),
        };
        Ok(Hint {
            reason,
            assessment: ratings.position(),
            best: best.iter().map(|&column| game.top_of(column)).collect(),
            columns: ratings.columns(),
            line: vec![game.top_of(column)],
        })
    }

    /// The [hint](Self::hint) for `game`, with its whole line.
    fn explain(&mut self, game: &Game, is_exact: bool) -> Result<Hint, SearchError> {
        let mut hint = self.hint(game, is_exact)?;
        if let Some(score) = hint.assessment.score() {
            let opening = [game.played_cells(), &hint.line].concat();
            hint.line = self.line(game, score, &opening)?;
        }
        Ok(hint)
    }
}
