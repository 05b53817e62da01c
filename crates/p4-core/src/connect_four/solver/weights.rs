//! The fitted numbers that order moves, and which of them apply where.

use super::{
    fitted::FITTED,
    network::{KINDS, kind},
};
use crate::Size;

/// Boards are narrow or wide, and of even or odd height.
pub(super) const FAMILIES: usize = 4;
/// How many features a move's [merit](super::ordering::Guide::merit) has.
pub(super) const MERIT_FEATURES: usize = 19;
/// Up to this many plies, a deadline is near.
const NEAR_PLIES: i32 = 9;

/// The weights of one family of boards, with a [row](Self::merit_row) for each kind of question.
#[derive(Clone)]
pub(crate) struct Weights(pub(crate) [[i32; MERIT_FEATURES]; 3 * KINDS]);

impl Weights {
    /// The weights for boards like `size`.
    pub(crate) fn of(size: Size) -> &'static Self {
        &FITTED[2 * usize::from(size.width() > 7) + size.height() % 2]
    }

    /// The weights of the moves of a side that wants `target` points, `horizon` plies from knowing.
    ///
    /// Four rows are for games played to the end, four for a far deadline and four for a near one.
    /// Each four has an even number of `free` cells when the mover defends, then attacks, and the
    /// same for an odd number.
    #[inline(always)]
    pub(super) fn merit_row(&self, free: i32, target: i32, horizon: i32) -> &[i32; MERIT_FEATURES] {
        let has_deadline = !(0..=1).contains(&target);
        let urgency = usize::from(has_deadline) << usize::from(horizon <= NEAR_PLIES);
        &self.0[KINDS * urgency + kind(free, target)]
    }
}

/// The sum of `features`, each times its weight.
///
/// It is a macro so that the sum is written out: only a loop with none inside becomes a vector.
macro_rules! weighted_sum {
    ($weights:expr, [$($feature:expr,)+]) => {{
        let mut weights = $weights.iter();
        0 $(+ $feature * weights.next().unwrap_or(&0))+
    }};
}
pub(super) use weighted_sum;
