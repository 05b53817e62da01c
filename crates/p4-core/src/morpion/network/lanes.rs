//! The vector that describes a cell, in fixed point.
//!
//! ```text
//!   what the cell tells its neighbours    what their news is added to
//!   8 for player 0    8 for player 1      8 for player 0    8 for player 1
//! ```

/// The numbers that describe a cell.
pub(crate) const LANES: usize = 32;
/// The numbers that a cell tells its neighbours. As many listen to them.
pub(crate) const NEWS: usize = LANES / 2;
/// The fixed-point 1 of a lane.
pub(super) const UNIT: i16 = 256;
/// The fixed-point 1 of a lane's [`activity`].
pub(super) const ACTIVE: i32 = 1024;

/// A fixed-point row, placed so that no vector straddles two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Lanes<const N: usize = LANES>(pub(super) [i16; N]);

impl Lanes {
    /// A cell that holds a stone: no news can make it active.
    pub(super) const TAKEN: Self = Self([i16::MIN / 2; LANES]);

    /// The row as the other player sees it.
    #[inline(always)]
    pub(super) fn swapped(&self) -> Self {
        Self(swapped(&self.0))
    }

    /// The row with `old` taken out and `new` put in.
    #[inline(always)]
    pub(super) fn moved(mut self, old: &Self, new: &Self) -> Self {
        for lane in 0..LANES {
            self.0[lane] += new.0[lane] - old.0[lane];
        }
        self
    }
}

/// `row` as the other player sees it.
#[inline(always)]
pub(crate) fn swapped<T: Copy>(row: &[T; LANES]) -> [T; LANES] {
    let mut swapped = *row;
    for lane in 0..LANES {
        swapped[lane] = row[lane ^ (NEWS / 2)];
    }
    swapped
}

/// The square of a lane, once brought between 0 and 2.
#[inline(always)]
pub(super) fn activity(lane: i16) -> i16 {
    let kept = lane.clamp(0, 2 * UNIT) << 5;
    high_product(kept, kept)
}

/// The upper half of a product, which is one vector instruction.
#[inline(always)]
pub(super) fn high_product(first: i16, second: i16) -> i16 {
    ((i32::from(first) * i32::from(second)) >> 16) as i16
}
