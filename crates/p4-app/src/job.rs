//! Searches. The app hands them out, and each front end runs them in its own way.

use std::time::Duration;

use p4_core::{
    AnyChoice, AnyEngine, AnyGame, Attempt, BoardGame, Cell, Game, GameKind, Level, Outcome, Plan,
    Player, Progress, Puzzle, PuzzleError, ReviewedMove, SearchError, Status, Strength,
    training::{Card, CardError, Theme},
};

use crate::{
    Analysis, Comment, Lessons, Pick, Scene, Tip,
    coach::{Depth, Mistake, mistakes},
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
    Hint(AnyGame, Pick),
    /// Who wins a position, and how.
    Analyse(AnyGame, Pick),
    /// A column set against the best one.
    WhyNot(Game, usize),
    /// Whether a column of a guided game keeps the win.
    Guide(Game, usize),
    /// The review of the game that led to this scene.
    Review(Box<Scene>),
    /// The verdict on the last move of a game.
    Judge(AnyGame),
    /// The verdict on a column tried in a "win in N".
    Attempt(Game, usize),
    /// The mistakes of one side of each game.
    Mistakes(Vec<(Scene, Player)>, Depth),
    /// A new puzzle, won in so many moves, from a seed.
    Puzzle(usize, u64),
    /// A new card, from a seed.
    NewCard(CardRequest, u64),
    /// The card of a position, in the first of these themes that suits it.
    Card(AnyGame, Vec<Theme>),
}

/// What a new card must be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardRequest {
    /// Its game.
    pub kind: GameKind,
    /// Its theme, which must be one of that game's; `None` is any.
    pub theme: Option<Theme>,
    /// The difficulty to come closest to; `None` is any.
    pub difficulty: Option<Strength>,
}

/// How a [`Job`] ends. The error of puzzles includes that of every other search.
pub type Conclusion = Result<Finding, PuzzleError>;

/// What a [`Job`] finds.
#[derive(Debug)]
pub enum Finding {
    /// The computer's move.
    Move(AnyChoice),
    /// A move to play, and why.
    Hint(Tip),
    /// Who wins, and how.
    Analysis(Analysis),
    /// The verdict on a column, if it can be played.
    Comment(Option<Comment>),
    /// The column of a guided game keeps the win, and from there this plan's rules may be enough.
    Kept(Option<Plan>),
    /// The verdict on every move.
    Review(Lessons),
    /// The verdict on the last move, and what follows it unless the game is over.
    Verdict(Option<ReviewedMove<Cell>>, Option<Analysis>),
    /// The verdict on a try and, if it is wrong, what follows it.
    Attempt(Attempt, Option<Analysis>),
    /// The mistakes, in the order of the games.
    Mistakes(Vec<Mistake>),
    /// A position to solve.
    Puzzle(Puzzle),
    /// A card, unless no theme suits its position.
    Card(Option<Card>),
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
            Self::Move(game, level) => Finding::Move(engines.choose(game, *level, stop)?),
            Self::Spar(game, strength) => Finding::Move(engines.spar(game, *strength, stop)?),
            Self::Hint(game, pick) => Finding::Hint(Tip::find(engines, game, pick, stop)?),
            Self::Analyse(game, pick) => {
                Finding::Analysis(Analysis::find(engines, game, pick, stop)?)
            }
            Self::WhyNot(game, column) => {
                Finding::Comment(Comment::find(engine, game, *column, stop)?)
            }
            Self::Guide(game, column) => {
                let mut after = game.clone();
                after.play(*column)?;
                if engine.solve_outcome(&after, &mut stop)? == Outcome::Loss {
                    let plan = engine.short_plan(&after, stop)?;
                    Finding::Kept(plan.filter(|plan| plan.line().is_empty()))
                } else {
                    Finding::Comment(Comment::find(engine, game, *column, stop)?)
                }
            }
            Self::Review(end) => Finding::Review(Lessons::find(engines, (**end).clone(), stop)?),
            Self::Judge(game) => {
                let verdict = engines.review_move(game, &mut stop)?;
                Finding::Verdict(verdict, sequel(engines, game, stop)?)
            }
            Self::Attempt(game, column) => {
                let attempt = engine.attempt(game, *column, &mut stop)?;
                let mut after = AnyGame::from(game.clone());
                after.play_column(*column)?;
                match attempt {
                    Attempt::Wrong { .. } => {
                        Finding::Attempt(attempt, sequel(engines, &after, stop)?)
                    }
                    _ => Finding::Attempt(attempt, None),
                }
            }
            Self::Mistakes(games, depth) => {
                let mut found = Vec::new();
                for (end, side) in games {
                    found.extend(mistakes(engines, end, *side, *depth, &mut stop)?);
                }
                Finding::Mistakes(found)
            }
            Self::Puzzle(win_in, seed) => Finding::Puzzle(engine.puzzle(*win_in, *seed, stop)?),
            Self::NewCard(wanted, seed) => {
                match engines.new_card(wanted.kind, wanted.theme, wanted.difficulty, *seed, stop) {
                    Err(CardError::Search(error)) => return Err(error.into()),
                    card => Finding::Card(card.ok()),
                }
            }
            Self::Card(game, themes) => {
                let mut cards = themes
                    .iter()
                    .map(|&theme| engines.card(game, theme, &mut stop));
                Finding::Card(cards.find_map(Result::transpose).transpose()?)
            }
        })
    }
}

/// What follows a move that has led to `game`, unless it has ended it.
fn sequel(
    engines: &mut AnyEngine,
    game: &AnyGame,
    stop: impl FnMut(Progress) -> bool,
) -> Result<Option<Analysis>, SearchError> {
    let goes_on = game.status() == Status::Playing;
    goes_on
        .then(|| Analysis::find(engines, game, &Pick::Simplest, stop))
        .transpose()
}
