//! The questions that both engines answer, asked of whichever a game needs.

use super::AnyGame;
use crate::coach::{Hint, Review, ReviewedMove};
use crate::{Choice, Engine, Level, SearchError, Stop, Strength, morpion};

/// The engines of both games. Keep one for a whole run, so that each search profits from the last.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct AnyEngine {
    /// For Connect Four.
    pub connect_four: Engine,
    /// For Morpion.
    pub morpion: morpion::Engine,
}

impl AnyEngine {
    /// The move that the computer plays at `level`.
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or memory is refused.
    pub fn choose(
        &mut self,
        game: &AnyGame,
        level: Level,
        stop: impl Stop,
    ) -> Result<Choice, SearchError> {
        match game {
            AnyGame::ConnectFour(game) => self.connect_four.choose_column(game, level, stop),
            AnyGame::Morpion(game) => {
                (self.morpion.choose_cell(game, level, stop)).map(Choice::plain)
            }
        }
    }

    /// The move of the sparring partner, who plays at any `strength` up to that of level 7.
    ///
    /// # Errors
    /// As [`choose`](Self::choose).
    pub fn spar(
        &mut self,
        game: &AnyGame,
        strength: Strength,
        stop: impl Stop,
    ) -> Result<Choice, SearchError> {
        Ok(Choice::plain(match game {
            _ if strength == Strength::MAX => return self.choose(game, Level::Perfect, stop),
            AnyGame::ConnectFour(game) => {
                game.top_of(self.connect_four.spar(game, strength, stop)?)
            }
            AnyGame::Morpion(game) => self.morpion.spar(game, strength, stop)?,
        }))
    }

    /// The best move and why.
    ///
    /// # Errors
    /// As [`choose`](Self::choose).
    pub fn hint(&mut self, game: &AnyGame, stop: impl Stop) -> Result<Hint, SearchError> {
        match game {
            AnyGame::ConnectFour(game) => self.connect_four.hint(game, stop),
            AnyGame::Morpion(game) => self.morpion.hint(game, stop),
        }
    }

    /// The [hint](Self::hint), with the [line](Hint::line) that follows its move.
    ///
    /// # Errors
    /// As [`choose`](Self::choose).
    pub fn explain(&mut self, game: &AnyGame, stop: impl Stop) -> Result<Hint, SearchError> {
        match game {
            AnyGame::ConnectFour(game) => self.connect_four.explain(game, stop),
            AnyGame::Morpion(game) => self.morpion.analyze(game, stop),
        }
    }

    /// The verdict on every move of `game`, finished or not.
    ///
    /// # Errors
    /// When `stop` returns `true`, or memory is refused.
    pub fn review(&mut self, game: &AnyGame, stop: impl Stop) -> Result<Review, SearchError> {
        match game {
            AnyGame::ConnectFour(game) => self.connect_four.review(game, stop),
            AnyGame::Morpion(game) => self.morpion.review(game, stop),
        }
    }

    /// The verdict on the last move of `game` alone; `None` on an empty board.
    ///
    /// # Errors
    /// As [`review`](Self::review).
    pub fn review_move(
        &mut self,
        game: &AnyGame,
        stop: impl Stop,
    ) -> Result<Option<ReviewedMove>, SearchError> {
        match game {
            AnyGame::ConnectFour(game) => self.connect_four.review_move(game, stop),
            AnyGame::Morpion(game) => self.morpion.review_move(game, stop),
        }
    }
}
