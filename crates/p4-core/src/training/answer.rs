//! What a position asks under each theme, and the moves that answer it.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Theme;
use crate::coach::Slip;
use crate::shared::{Stop, sort_few};
use crate::{AnyEngine, AnyGame, BoardGame, Cell, Outcome, Player, Score, SearchError};

/// The longest win that a card asks for, in the winner's moves.
pub const MAX_WIN_IN: usize = 8;
/// The plies of the opening: the first player's first six moves, and the replies.
pub(super) const OPENING_PLIES: usize = 12;

/// What a card asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Win as fast as can be.
    WinIn {
        /// The winner's moves against the best defence, the first and the last included.
        moves: usize,
    },
    /// Do not lose within three of the opponent's moves.
    Survive,
    /// Keep the win, however slowly.
    KeepWin,
    /// Keep the draw.
    HoldDraw,
    /// Play one of the moves that were [given](super::Card::with_solutions).
    Given,
}

/// A goal in one position, and how each move fares.
pub(super) struct Answer {
    pub(super) goal: Goal,
    /// The moves that reach the goal, the best first.
    pub(super) right: Vec<(Cell, Score)>,
    /// The others.
    pub(super) wrong: Vec<(Cell, Score)>,
}

impl Answer {
    /// The answer under `theme`, from the `scores` of the moves, the best first.
    fn new(theme: Theme, scores: Vec<(Cell, Score)>) -> Option<Self> {
        let (&(_, best), &(_, worst)) = scores.first().zip(scores.last())?;
        let win_in = best.moves_to(Outcome::Win);
        let goal = match theme {
            Theme::Win => Goal::WinIn {
                moves: win_in.filter(|&moves| moves <= MAX_WIN_IN)?,
            },
            Theme::Quiet if best == Score::Draw && worst < best => Goal::HoldDraw,
            Theme::Quiet | Theme::Opening => win_in.map(|_| Goal::KeepWin)?,
            Theme::Defend if is_near(Outcome::Win, best) || is_near(Outcome::Loss, best) => {
                return None;
            }
            Theme::Defend if is_near(Outcome::Loss, worst) => Goal::Survive,
            Theme::Defend => return None,
        };
        let (right, wrong) = scores.into_iter().partition(|&(_, score)| match goal {
            Goal::WinIn { .. } => score == best,
            Goal::Survive => !is_near(Outcome::Loss, score),
            _ => score.outcome() == best.outcome(),
        });
        Some(Self { goal, right, wrong })
    }

    /// Whether a move on `cell` reaches the goal.
    pub(super) fn accepts(&self, cell: Cell) -> bool {
        self.right.iter().any(|&(right, _)| right == cell)
    }
}

impl AnyEngine {
    /// The answer to `game` under `theme`, if it has one. In Morpion, no win that is longer than
    /// `sight` moves is looked for.
    pub(super) fn answer(
        &mut self,
        game: &AnyGame,
        theme: Theme,
        sight: usize,
        stop: &mut dyn Stop,
    ) -> Result<Option<Answer>, SearchError> {
        let is_opening = game.ply() < OPENING_PLIES && game.to_move() == Player::First;
        if game.legal_moves().next().is_none() || (theme == Theme::Opening && !is_opening) {
            return Ok(None);
        }
        let scores = match (game, theme) {
            (AnyGame::ConnectFour(game), Theme::Win | Theme::Defend) if !game.is_solved() => {
                self.connect_four.near_scores(game, stop)?
            }
            (AnyGame::ConnectFour(game), _) if game.is_solved() || theme == Theme::Quiet => {
                let hint = self.connect_four.hint(game, stop)?;
                let score =
                    |column: usize| Some((game.top_of(column), hint.columns()[column]?.score()?));
                // One column that is only an estimate leaves the answer unproved.
                let scores: Option<Vec<_>> = game.legal_moves().map(score).collect();
                let mut scores = scores.unwrap_or_default();
                sort_few(&mut scores, |&(cell, score)| {
                    (Reverse(score), cell != hint.cell())
                });
                scores
            }
            (AnyGame::Morpion(game), Theme::Win) => {
                self.morpion.near_scores(game, Outcome::Win, sight, stop)?
            }
            (AnyGame::Morpion(game), Theme::Defend) => {
                self.morpion.near_scores(game, Outcome::Loss, sight, stop)?
            }
            _ => Vec::new(),
        };
        Ok(Answer::new(theme, scores))
    }
}

/// Whether `score` has this `outcome` within three of the winner's moves.
pub(super) fn is_near(outcome: Outcome, score: Score) -> bool {
    score
        .moves_to(outcome)
        .is_some_and(|moves| moves <= Slip::SIGHT)
}
