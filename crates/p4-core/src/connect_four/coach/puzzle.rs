//! "Win in N" problems, found in games that the computer plays against itself.

use core::ops::Range;

use rand::RngExt;

use crate::connect_four::levels::Reflexes;
use crate::connect_four::query::Query;
use crate::{Engine, Game, Level, MoveError, Progress, Score, SearchError, Status};

/// One move in this many is careless, as a person's would be.
const SLIP_ODDS: u32 = 4;

/// A 7×6 position in which exactly one move wins as fast as can be, from [`Engine::puzzle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    game: Game,
    win_in: usize,
    solution: usize,
}

impl Puzzle {
    /// The longest puzzle, in the winner's moves.
    pub const MAX_WIN_IN: usize = 8;
    /// The plies at which a puzzle or a card may start. Earlier ones are slow to solve; later ones are cramped.
    pub(crate) const PLIES: Range<usize> = 16..28;
    /// The fewest moves that a puzzle or a card leaves to choose from.
    pub(crate) const MIN_CHOICES: usize = 5;

    /// The position. The side to move wins.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The winner's moves against the best defence, the first and the last included.
    pub const fn win_in(&self) -> usize {
        self.win_in
    }

    /// The only first column, from 0, that wins that fast.
    pub const fn solution(&self) -> usize {
        self.solution
    }
}

/// The verdict on a move tried in a puzzle, from [`Engine::attempt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It completes a four.
    Solved,
    /// It wins as fast as can be.
    Right {
        /// The column in which the defence holds out longest.
        reply: usize,
        /// The winner's moves left after that reply.
        win_in: usize,
    },
    /// It wins too slowly, draws or loses.
    Wrong {
        /// What it gives, counting plies from before it.
        score: Score,
        /// The best answer to it; `None` if it fills the board.
        reply: Option<usize>,
    },
}

/// Why there is no puzzle, or no verdict on an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// No puzzle has that length.
    #[error("a puzzle is a win in 1 to {} moves", Puzzle::MAX_WIN_IN)]
    Length,
    /// The move tried is not legal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The search was stopped, or had no memory.
    #[error(transparent)]
    Search(#[from] SearchError),
}

impl Engine {
    /// The puzzle that `seed` gives, won in `win_in` of the winner's moves. The solver proves it.
    ///
    /// # Errors
    /// When `win_in` is not 1 to 8, `stop` returns `true`, or the table cannot be allocated.
    ///
    /// ```
    /// # use p4_core::{Attempt, Engine};
    /// let mut engine = Engine::new();
    /// let puzzle = engine.puzzle(3, 2026, |_| false)?;
    /// let attempt = engine.attempt(puzzle.game(), puzzle.solution(), |_| false)?;
    /// assert!(matches!(attempt, Attempt::Right { win_in: 2, .. }));
    /// # Ok::<(), p4_core::PuzzleError>(())
    /// ```
    pub fn puzzle(
        &mut self,
        win_in: usize,
        seed: u64,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Puzzle, PuzzleError> {
        if !(1..=Puzzle::MAX_WIN_IN).contains(&win_in) {
            return Err(PuzzleError::Length);
        }
        // The length is mixed in, so that one seed's puzzles do not give each other away.
        let mut dice = Game::new(seed ^ (win_in as u64) << 60).grid.dice();
        let mut query = self.query(&mut stop);
        loop {
            query.poll()?;
            let mut game = Game::new(dice.random());
            while game.status() == Status::Playing && game.ply() < Puzzle::PLIES.end {
                if let Some(solution) = query.only_solution(&game, win_in)? {
                    return Ok(Puzzle {
                        game,
                        win_in,
                        solution,
                    });
                }
                let level = if dice.random_ratio(1, SLIP_ODDS) {
                    Level::Careful
                } else {
                    Level::Strong
                };
                game.play(query.choose_column(&game, level)?.column())?;
            }
        }
    }

    /// Judges `column` in a puzzle's game, at its start or further on. It plays nothing.
    /// [`Engine::puzzle`] has an example.
    ///
    /// # Errors
    /// When the move is not legal, `stop` returns `true`, or the table cannot be allocated.
    pub fn attempt(
        &mut self,
        game: &Game,
        column: usize,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Attempt, PuzzleError> {
        let mut query = self.query(&mut stop);
        let mut next = game.clone();
        next.play(column)?;
        match next.status() {
            Status::Won(_) => return Ok(Attempt::Solved),
            Status::Drawn => {
                return Ok(Attempt::Wrong {
                    score: Score::Draw,
                    reply: None,
                });
            }
            Status::Playing => {}
        }
        let score = query.solve(&next)?.one_ply_earlier();
        let reply = query.choose_column(&next, Level::Perfect)?.column();
        Ok(match score {
            Score::Win { plies } if score == query.solve(game)? => Attempt::Right {
                reply,
                win_in: plies / 2,
            },
            _ => Attempt::Wrong {
                score,
                reply: Some(reply),
            },
        })
    }
}

impl Query<'_> {
    /// The one move that wins `game` in `win_in` moves, if that makes a good puzzle.
    fn only_solution(&mut self, game: &Game, win_in: usize) -> Result<Option<usize>, SearchError> {
        if !Puzzle::PLIES.contains(&game.ply()) || game.legal_moves().count() < Puzzle::MIN_CHOICES
        {
            return Ok(None);
        }
        // A forced block is no puzzle, and only a win in 1 has a four to complete.
        let reflexes = Reflexes::new(game);
        let promising = match win_in {
            1 => !reflexes.winning.is_empty(),
            _ => reflexes.winning.is_empty() && reflexes.blocking.is_empty(),
        };
        if !promising
            || self.solve(game)?
                != (Score::Win {
                    plies: 2 * win_in - 1,
                })
        {
            return Ok(None);
        }
        let best = self.best_columns(game)?;
        Ok((best.len() == 1).then(|| best[0]))
    }
}
