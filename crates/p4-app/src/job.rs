//! Searches. The app hands them out, and each front end runs them in its own way.

use std::time::Duration;

use p4_core::{
    AnyEngine, AnyGame, AnyHint, Attempt, BoardGame, Cell, Explanation, Game, Level, Player,
    Progress, Puzzle, PuzzleError, Review, ReviewedMove, Slip, Strength,
};

/// How long a search runs before it is worth a spinner.
pub const PATIENCE: Duration = Duration::from_millis(300);

/// The time between two frames of a spinner.
pub const STEP: Duration = Duration::from_millis(100);

/// A search that the app waits for.
#[derive(Clone, Debug)]
pub enum Job {
    /// The move of a level.
    Move(AnyGame, Level),
    /// The move of the sparring partner.
    Spar(AnyGame, Strength),
    /// A hint for the side to move.
    Hint(AnyGame),
    /// Who wins a position, and why.
    Explain(Game),
    /// The review of a game.
    Review(AnyGame),
    /// The verdict on the last move of a game.
    Judge(AnyGame),
    /// The slips of one side of each game.
    Slips(Vec<(Game, Player)>),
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
        /// Where it ends up.
        cell: Cell,
        /// Whether the level promises a proof that there was no time for.
        is_estimate: bool,
    },
    /// The best move, and why.
    Hint(AnyHint),
    /// Each column's result, the best line and its proof.
    Explanation(Explanation),
    /// The verdict on every move.
    Review(Review<Cell>),
    /// The verdict on the last move, if one was played.
    Verdict(Option<ReviewedMove<Cell>>),
    /// The position before each slip, in the order of the games, and its kind.
    Slips(Vec<(Game, Slip)>),
    /// A position to solve.
    Puzzle(Puzzle),
    /// The verdict on a try and, if it is wrong, the explanation of the position after it.
    Attempt(Attempt, Option<Explanation>),
}

impl Job {
    /// Runs the search until it is done or `stop` says to give up.
    pub fn run(
        &self,
        engines: &mut AnyEngine,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Conclusion {
        let engine = &mut engines.connect_four;
        Ok(match self {
            Self::Move(game, level) => {
                let choice = engines.choose(game, *level, stop)?;
                let (cell, is_estimate) = (choice.cell, choice.is_estimate);
                Finding::Move { cell, is_estimate }
            }
            Self::Spar(game, strength) => Finding::Move {
                cell: engines.spar(game, *strength, stop)?.cell,
                is_estimate: false,
            },
            Self::Hint(game) => Finding::Hint(engines.hint(game, stop)?),
            Self::Explain(game) => Finding::Explanation(engine.explain(game, stop)?),
            Self::Review(game) => Finding::Review(engines.review(game, stop)?),
            Self::Judge(game) => Finding::Verdict(engines.review_move(game, stop)?),
            Self::Slips(games) => {
                let mut slips = Vec::new();
                for (game, player) in games {
                    let before = |played: &ReviewedMove| {
                        Some((game.rewound(played.index()), played.slip()?))
                    };
                    let found = engine.slips(game, *player, &mut stop)?;
                    slips.extend(found.iter().rev().filter_map(before));
                }
                Finding::Slips(slips)
            }
            Self::Puzzle(win_in, seed) => Finding::Puzzle(engine.puzzle(*win_in, *seed, stop)?),
            Self::Attempt(game, column) => {
                let attempt = engine.attempt(game, *column, &mut stop)?;
                let mut tried = game.clone();
                tried.play(*column)?;
                let is_wrong = matches!(attempt, Attempt::Wrong { .. });
                let explanation = is_wrong.then(|| engine.explain(&tried, stop));
                Finding::Attempt(attempt, explanation.transpose()?)
            }
        })
    }
}
