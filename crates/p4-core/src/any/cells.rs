//! A review of Connect Four in the terms that both games share: cells, not columns.

use crate::{BoardGame, Cell, Game, Review, ReviewedMove};

impl ReviewedMove {
    /// The same verdict, with its best columns as the cells where they would have ended up in `game`.
    pub fn with_cells(self, game: &Game) -> ReviewedMove<Cell> {
        let before = game.rewound(self.index());
        self.map(|column| before.top_of(column))
    }
}

impl Review {
    /// The same review of `game`, as [`AnyEngine::review`](crate::AnyEngine::review) gives it.
    pub fn with_cells(self, game: &Game) -> Review<Cell> {
        let moves = self.moves.into_iter().map(|played| played.with_cells(game));
        Review {
            moves: moves.collect(),
        }
    }
}
