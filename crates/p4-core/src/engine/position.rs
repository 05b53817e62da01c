//! A position as bitboards, and what can be read off it without searching.
//!
//! Searches count in *points*, for the side to move: 0 for a draw, and for a win one more than
//! the moves that the winner has to spare. A loss is the opponent's points, negated.

use super::{Bits, Shape, lines};
use crate::{Game, Score};

/// The discs of an unfinished game, seen by the side to move.
///
/// A *threat* is an empty cell that would complete a four.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position<B> {
    /// The discs of the side to move.
    pub(crate) mine: B,
    /// The opponent's discs.
    pub(crate) theirs: B,
    /// The threats of the side to move.
    pub(crate) my_threats: B,
    /// The opponent's threats.
    pub(crate) their_threats: B,
    /// How many cells are empty.
    pub(crate) free: i32,
}

impl<B: Bits> Position<B> {
    /// The position of `game`.
    pub(crate) fn new(shape: &Shape<B>, game: &Game) -> Self {
        let empty = Self {
            mine: B::NONE,
            theirs: B::NONE,
            my_threats: B::NONE,
            their_threats: B::NONE,
            free: shape.board.count(),
        };
        game.moves().fold(empty, |position, column| {
            position.play(shape, position.playable(shape) & shape.columns[column])
        })
    }

    /// The position after the side to move takes `cell`.
    #[inline(always)]
    pub(crate) fn play(&self, shape: &Shape<B>, cell: B) -> Self {
        let discs = self.mine | cell;
        Self {
            mine: self.theirs,
            theirs: discs,
            my_threats: self.their_threats & !cell,
            their_threats: lines::threats(discs) & shape.board & !(discs | self.theirs),
            free: self.free - 1,
        }
    }

    /// The cells that hold a disc.
    #[inline(always)]
    pub(crate) fn occupied(&self) -> B {
        self.mine | self.theirs
    }

    /// The cells where a disc can be dropped.
    #[inline(always)]
    pub(crate) fn playable(&self, shape: &Shape<B>) -> B {
        shape.playable(self.occupied())
    }

    /// The moves that win at once.
    #[inline(always)]
    pub(crate) fn winning_moves(&self, shape: &Shape<B>) -> B {
        self.playable(shape) & self.my_threats
    }

    /// The moves after which the opponent cannot win at once.
    #[inline(always)]
    pub(crate) fn safe_moves(&self, shape: &Shape<B>) -> B {
        let playable = self.playable(shape);
        let blocks = playable & self.their_threats;
        let moves = if blocks.any() { blocks } else { playable };
        (moves & !(self.their_threats >> 1)).when(!blocks.several())
    }

    /// The points for winning with the mover's next move.
    #[inline(always)]
    pub(crate) fn win_now(&self) -> i32 {
        (self.free + 1) >> 1
    }

    /// The points for losing to the opponent's next move.
    #[inline(always)]
    pub(crate) fn loss_next(&self) -> i32 {
        -(self.free >> 1)
    }

    /// The score that `points` stand for here.
    pub(crate) fn score(&self, points: i32) -> Score {
        let moves = |best: i32| (best.abs() - points.abs() + 1).unsigned_abs() as usize;
        match points {
            0 => Score::Draw,
            1.. => Score::Win {
                plies: 2 * moves(self.win_now()) - 1,
            },
            _ => Score::Loss {
                plies: 2 * moves(self.loss_next()),
            },
        }
    }

    /// A number that only this position and its mirror image have.
    #[inline(always)]
    pub(crate) fn key(&self, shape: &Shape<B>) -> B {
        // Each column holds the mover's discs, under a 1 that marks its height.
        let key = self.mine | (self.occupied() + shape.bottom);
        key.min(shape.mirror(key))
    }
}
