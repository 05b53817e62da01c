//! Hints, reviews and puzzles for Connect Four: values, never sentences.

mod hint;
mod puzzle;
mod review;

pub use hint::Hint;
pub use puzzle::{Attempt, Puzzle, PuzzleError};
pub use review::{Review, ReviewedMove};

use crate::Score;

/// What a move scores for its player, given the score of the position that it leads to.
const fn score_of_move(next: Score) -> Score {
    match next {
        Score::Loss { plies } => Score::Win { plies: plies + 1 },
        Score::Draw => Score::Draw,
        Score::Win { plies } => Score::Loss { plies: plies + 1 },
    }
}
