//! What a position asks under each theme, and the moves that answer it.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Theme;
use crate::shared::Stop;
use crate::{
    AnyEngine, AnyGame, BoardGame, Cell, Outcome, Player, Puzzle, Score, SearchError, Slip,
};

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
    /// Keep the draw. Only a position of one's own asks this: one where no move loses soon.
    HoldDraw,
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
        let win_in = moves_to(Outcome::Win, best);
        let goal = match theme {
            Theme::Win => Goal::WinIn {
                moves: win_in.filter(|&moves| moves <= Puzzle::MAX_WIN_IN)?,
            },
            Theme::Quiet | Theme::Opening => win_in.map(|_| Goal::KeepWin)?,
            Theme::Defend if is_near(Outcome::Win, best) || is_near(Outcome::Loss, best) => {
                return None;
            }
            Theme::Defend if is_near(Outcome::Loss, worst) => Goal::Survive,
            Theme::Defend if best == Score::Draw && worst < best => Goal::HoldDraw,
            Theme::Defend => return None,
        };
        let (right, wrong) = scores.into_iter().partition(|&(_, score)| match goal {
            Goal::WinIn { .. } => score == best,
            Goal::Survive => !is_near(Outcome::Loss, score),
            Goal::KeepWin | Goal::HoldDraw => score.outcome() == best.outcome(),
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
        stop: Stop<'_>,
    ) -> Result<Option<Answer>, SearchError> {
        let is_opening = game.ply() < OPENING_PLIES && game.to_move() == Player::First;
        if game.legal_moves().next().is_none() || (theme == Theme::Opening && !is_opening) {
            return Ok(None);
        }
        let scores = match (game, theme) {
            (AnyGame::ConnectFour(game), _) if game.size().is_solved() => {
                let hint = self.connect_four.hint(game, stop)?;
                let score =
                    |column: usize| Some((game.top_of(column), hint.columns()[column]?.score()?));
                let mut scores: Vec<_> = game.legal_moves().filter_map(score).collect();
                scores.sort_by_key(|&(cell, score)| (Reverse(score), cell.column != hint.column()));
                scores
            }
            (AnyGame::ConnectFour(game), Theme::Win | Theme::Defend) => {
                self.connect_four.near_scores(game, stop)?
            }
            (AnyGame::Morpion(game), Theme::Win) => self.morpion.near_wins(game, sight, stop)?,
            (AnyGame::Morpion(game), Theme::Defend) => {
                self.morpion.near_losses(game, sight, stop)?
            }
            _ => Vec::new(),
        };
        Ok(Answer::new(theme, scores))
    }
}

/// The winner's moves, if `score` has this `outcome`.
fn moves_to(outcome: Outcome, score: Score) -> Option<usize> {
    score.winner_moves().filter(|_| score.outcome() == outcome)
}

/// Whether `score` has this `outcome` within three of the winner's moves.
pub(super) fn is_near(outcome: Outcome, score: Score) -> bool {
    moves_to(outcome, score).is_some_and(|moves| moves <= Slip::SIGHT)
}
