//! `p4 puzzle --json`.

use p4_core::{
    BoardGame, GameKind,
    training::{Card, Theme},
};
use serde::Serialize;

use super::{Target, size, targets};

/// One puzzle.
#[derive(Serialize)]
pub struct Puzzle {
    game: GameKind,
    size: String,
    moves: String,
    theme: Theme,
    difficulty: u8,
    /// Every first move that is accepted.
    solutions: Vec<Target>,
}

impl Puzzle {
    /// The puzzle of `card`.
    pub fn new(card: &Card) -> Self {
        let game = card.game();
        Self {
            game: game.kind(),
            size: size(game),
            moves: game.notation(),
            theme: card.theme(),
            difficulty: card.difficulty().get(),
            solutions: targets(game.kind(), card.solutions()),
        }
    }
}
