//! What the search asks at each step.

use super::{
    deadline::Deadline,
    doubt::{Doubt, Role},
};
use crate::connect_four::bitboard::{Bits, Masks, Position};

/// A question about a position.
#[derive(Clone, Copy)]
pub(super) struct Node<B: Bits> {
    /// The position. Its side to move has no winning move.
    pub(super) position: Position<B>,
    /// The points that the side to move wants.
    pub(super) target: i32,
    /// The cell just played, or none.
    pub(super) last: B,
    /// The position's key, or none if it has not been worked out yet.
    pub(super) key: B::Key,
    /// How likely the answer is to be no. It only steers the search.
    pub(super) doubt: Doubt,
}

impl<B: Bits> Node<B> {
    /// Can the side to move, who has no winning move, get `target` points?
    pub(super) const fn root(position: Position<B>, target: i32) -> Self {
        Self {
            position,
            target,
            last: B::NONE,
            key: B::Key::NONE,
            doubt: Doubt::NONE,
        }
    }

    /// The question for the opponent after `cell`: can they keep the mover from the target?
    #[inline(always)]
    pub(super) fn child(&self, position: Position<B>, cell: B, key: B::Key) -> Self {
        Self {
            position,
            target: 1 - self.target,
            last: cell,
            key,
            doubt: self.doubt.reversed(),
        }
    }

    /// The deadline that the opponent must miss for the target to be reached, if it is near.
    #[inline(always)]
    pub(super) fn deadline(&self, masks: &Masks<B>) -> Option<Deadline<B>> {
        if self.target > 0 {
            return None;
        }
        Deadline::new(masks, self.target - self.position.loss_next())
    }

    /// How many plies there are until the answer is plain. The further the target from a draw,
    /// the sooner one side runs out of time.
    #[inline(always)]
    pub(super) const fn horizon(&self) -> i32 {
        self.position.free - (2 * self.target - 1).abs()
    }

    /// Whether a good order of its moves saves more than the [network](super::network) costs.
    /// When all are expected to fail, their order hardly matters.
    #[inline(always)]
    pub(super) const fn deserves_network(&self) -> bool {
        match self.doubt.role() {
            Role::Hope => self.horizon() > 14,
            Role::Chore => self.horizon() > 18,
        }
    }
}
