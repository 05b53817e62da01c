//! The questions that both engines answer, asked of whichever a game needs.

use alloc::vec::Vec;

use super::AnyGame;
use crate::{
    Assessment, Cell, Engine, Level, Progress, Reason, Review, ReviewedMove, SearchError, Strength,
    morpion,
};

/// The engines of both games. Keep one for a whole run, so that each search profits from the last.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct AnyEngine {
    /// For Connect Four.
    pub connect_four: Engine,
    /// For Morpion.
    pub morpion: morpion::Engine,
}

/// The computer's move in either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnyChoice {
    /// Where it ends up.
    pub cell: Cell,
    /// Whether it is a move of Connect Four's level 7 that there was no time to prove.
    pub is_estimate: bool,
}

/// Advice for the side to move, in either game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnyHint {
    /// Where the best move ends up.
    pub cell: Cell,
    /// Why it is the best.
    pub reason: Reason,
    /// In Connect Four, what each column leads to, or `None` where it is full. Empty in Morpion.
    pub columns: Vec<Option<Assessment>>,
    /// How the game stands for the side to move. An estimated draw means that it is undecided.
    pub assessment: Assessment,
    /// In Morpion, the [line](morpion::Analysis::line) that starts on `cell`. Empty in Connect Four,
    /// where [`Engine::explain`] gives one.
    pub line: Vec<Cell>,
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
        stop: impl FnMut(Progress) -> bool,
    ) -> Result<AnyChoice, SearchError> {
        let (cell, is_estimate) = match game {
            AnyGame::ConnectFour(game) => {
                let choice = self.connect_four.choose_column(game, level, stop)?;
                (
                    game.top_of(choice.column()),
                    level == Level::Perfect && !choice.is_proved(),
                )
            }
            AnyGame::Morpion(game) => (self.morpion.choose_cell(game, level, stop)?, false),
        };
        Ok(AnyChoice { cell, is_estimate })
    }

    /// The move of the sparring partner, who plays at any `strength` up to that of level 7.
    ///
    /// # Errors
    /// As [`choose`](Self::choose).
    pub fn spar(
        &mut self,
        game: &AnyGame,
        strength: Strength,
        stop: impl FnMut(Progress) -> bool,
    ) -> Result<AnyChoice, SearchError> {
        if strength == Strength::MAX {
            return self.choose(game, Level::Perfect, stop);
        }
        let cell = match game {
            AnyGame::ConnectFour(game) => {
                game.top_of(self.connect_four.spar(game, strength, stop)?)
            }
            AnyGame::Morpion(game) => self.morpion.spar(game, strength, stop)?,
        };
        Ok(AnyChoice {
            cell,
            is_estimate: false,
        })
    }

    /// The best move and why.
    ///
    /// # Errors
    /// As [`choose`](Self::choose).
    pub fn hint(
        &mut self,
        game: &AnyGame,
        stop: impl FnMut(Progress) -> bool,
    ) -> Result<AnyHint, SearchError> {
        Ok(match game {
            AnyGame::ConnectFour(game) => {
                let hint = self.connect_four.hint(game, stop)?;
                AnyHint {
                    cell: game.top_of(hint.column()),
                    reason: hint.reason(),
                    columns: hint.columns().into(),
                    assessment: hint.columns()[hint.column()].ok_or(SearchError::GameOver)?,
                    line: Vec::new(),
                }
            }
            AnyGame::Morpion(game) => {
                let analysis = self.morpion.analyze(game, stop)?;
                AnyHint {
                    cell: analysis.hint.cell(),
                    reason: analysis.hint.reason(),
                    columns: Vec::new(),
                    assessment: analysis.assessment,
                    line: analysis.line,
                }
            }
        })
    }

    /// The verdict on every move of `game`, finished or not.
    ///
    /// # Errors
    /// When `stop` returns `true`, or memory is refused.
    pub fn review(
        &mut self,
        game: &AnyGame,
        stop: impl FnMut(Progress) -> bool,
    ) -> Result<Review<Cell>, SearchError> {
        match game {
            AnyGame::ConnectFour(game) => {
                Ok(self.connect_four.review(game, stop)?.with_cells(game))
            }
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
        stop: impl FnMut(Progress) -> bool,
    ) -> Result<Option<ReviewedMove<Cell>>, SearchError> {
        match game {
            AnyGame::ConnectFour(game) => {
                let played = self.connect_four.review_move(game, stop)?;
                Ok(played.map(|played| played.with_cells(game)))
            }
            AnyGame::Morpion(game) => self.morpion.review_move(game, stop),
        }
    }
}
