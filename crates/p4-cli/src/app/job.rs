//! Searches. The app hands them out, and each front end runs them in its own way.

use p4_core::{
    Attempt, Cell, Engine, Game, Level, Progress, Puzzle, PuzzleError, Reason, Review, morpion,
};

use super::{Advice, Board};

/// A search that the app waits for.
#[derive(Debug)]
pub enum Job {
    /// The computer's move.
    Move(Board, Level),
    /// A hint for the side to move.
    Hint(Board),
    /// The review of a game.
    Review(Game),
    /// A new puzzle, won in so many moves, from a seed.
    Puzzle(usize, u64),
    /// The verdict on a column tried in a puzzle.
    Attempt(Game, usize),
}

/// How a [`Job`] ends. The error of puzzles includes that of every other search.
pub type Conclusion = Result<Finding, PuzzleError>;

/// What a [`Job`] finds.
#[derive(Debug)]
pub enum Finding {
    /// The computer's move.
    Move {
        /// Where it plays.
        target: Cell,
        /// Whether the level promises a proof that there was no time for.
        is_estimate: bool,
    },
    /// A hint, and the reason for it.
    Hint(Advice, Reason),
    /// A review.
    Review(Review),
    /// A puzzle.
    Puzzle(Puzzle),
    /// The verdict on a try.
    Attempt(Attempt),
}

/// The engines of both games, kept for the whole run so that each search profits from the last.
#[derive(Debug, Default)]
pub struct Engines {
    /// For Connect Four.
    connect_four: Engine,
    /// For Morpion.
    morpion: morpion::Engine,
}

impl Engines {
    /// Runs `job` until it is done or `stop` says to give up.
    pub fn run(&mut self, job: &Job, stop: impl FnMut(Progress) -> bool) -> Conclusion {
        let engine = &mut self.connect_four;
        Ok(match job {
            Job::Move(Board::ConnectFour(game), level) => {
                let choice = engine.choose_column(game, *level, stop)?;
                Finding::Move {
                    target: Cell::new(choice.column(), 0),
                    is_estimate: *level == Level::Perfect && !choice.is_proved(),
                }
            }
            Job::Move(Board::Morpion(game), level) => Finding::Move {
                target: self.morpion.choose_cell(game, *level, stop)?,
                is_estimate: false,
            },
            Job::Hint(Board::ConnectFour(game)) => {
                let hint = engine.hint(game, stop)?;
                let advice = Advice::for_columns(game, &[hint.column()], hint.columns());
                Finding::Hint(advice, hint.reason())
            }
            Job::Hint(Board::Morpion(game)) => {
                let hint = self.morpion.hint(game, stop)?;
                let advice = Advice {
                    best: vec![hint.cell()],
                    columns: Vec::new(),
                };
                Finding::Hint(advice, hint.reason())
            }
            Job::Review(game) => Finding::Review(engine.review(game, stop)?),
            Job::Puzzle(win_in, seed) => Finding::Puzzle(engine.puzzle(*win_in, *seed, stop)?),
            Job::Attempt(game, column) => Finding::Attempt(engine.attempt(game, *column, stop)?),
        })
    }
}
