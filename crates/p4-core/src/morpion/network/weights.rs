//! The numbers of the network, and the layers that follow its sum over cells.
//!
//! `weights.bin` is a list of rows of [`LANES`] little-endian `i16`, where [`ONE`] stands for 1.
//! The example `morpion_weights` writes it, in the order of the constants below.

#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "the network only estimates"
)]

use alloc::vec::Vec;
use core::{array, hint::black_box};

use super::input::INPUTS;

/// The numbers that describe a cell: half as one player sees it, half as the other does.
pub(crate) const LANES: usize = 32;
/// The numbers that describe the whole position.
pub(crate) const HIDDEN: usize = 16;
/// The fixed-point 1 of weights and cells.
pub(crate) const ONE: i16 = 4096;
/// What the sum over cells is multiplied by, so that it is near 1 like all the rest.
pub(crate) const POOLING: f32 = 0.25;
/// The score that multiplies the odds of winning by e.
pub(crate) const SCORE_UNIT: f32 = 200.0;
/// The appeal that multiplies the odds of a move by e.
pub(crate) const APPEAL_UNIT: f32 = 256.0;

/// The first rows are what each shape adds to a cell. This one is a cell with no shape.
pub(crate) const BLANK: usize = INPUTS;
/// For each hidden number, and then for the value itself, what each lane of the sum adds to it.
pub(crate) const MIXING: usize = BLANK + 1;
/// The hidden numbers of an empty sum.
pub(crate) const RESTING: usize = MIXING + HIDDEN + 1;
/// What each hidden number adds to the value.
pub(crate) const VALUE: usize = RESTING + 1;
/// For each hidden number and then for 1, what it adds to the weight of each lane in a cell's appeal.
pub(crate) const TASTE: usize = VALUE + 1;
/// How many rows there are.
pub(crate) const ROWS: usize = TASTE + HIDDEN + 1;

/// The fixed-point 1 of a cell's activity.
pub(super) const ACTIVE: i32 = (ONE as i32).pow(2) >> 16;

/// A fixed-point row, placed so that no vector straddles two lines of the cache.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Lanes(pub(super) [i16; LANES]);

impl Lanes {
    /// The row as the other player sees it.
    #[inline(always)]
    pub(super) fn swapped(&self) -> Self {
        Self(swapped(&self.0))
    }
}

/// `row` as the other player sees it.
#[inline(always)]
pub(crate) fn swapped<T: Copy>(row: &[T; LANES]) -> [T; LANES] {
    let mut swapped = *row;
    for lane in 0..LANES {
        swapped[lane] = row[(lane + LANES / 2) % LANES];
    }
    swapped
}

/// The rows, laid out for the search. Wherever there is a pair, it is by player.
pub(super) struct Weights {
    /// Those of the shapes, then the [`BLANK`] cell.
    pub(super) rows: Vec<Lanes>,
    /// By lane of the sum, so that the hidden numbers grow side by side.
    mixing: [[[f32; HIDDEN]; LANES]; 2],
    direct: [[f32; LANES]; 2],
    resting: [f32; HIDDEN],
    value: [f32; HIDDEN],
    taste: [[f32; LANES]; HIDDEN + 1],
}

impl Weights {
    /// Those of `weights.bin`.
    pub(super) fn read() -> Self {
        static BYTES: &[u8; ROWS * size_of::<Lanes>()] = include_bytes!("weights.bin");
        let numbers = BYTES.as_chunks().0;
        let row = |row: usize| array::from_fn(|i| i16::from_le_bytes(numbers[row * LANES + i]));
        let real = |index| row(index).map(|number| f32::from(number) / f32::from(ONE));
        let mixing = |index: usize, player| {
            let row = real(MIXING + index).map(|weight| weight * POOLING / ACTIVE as f32);
            [row, swapped(&row)][player]
        };
        let start = |row: [f32; LANES]| array::from_fn(|index| row[index]);
        Self {
            rows: (0..=BLANK).map(row).map(Lanes).collect(),
            mixing: [0, 1].map(|player| {
                let rows: [_; HIDDEN] = array::from_fn(|index| mixing(index, player));
                array::from_fn(|lane| rows.map(|row: [f32; LANES]| row[lane]))
            }),
            direct: [0, 1].map(|player| mixing(HIDDEN, player)),
            resting: start(real(RESTING)),
            value: start(real(VALUE)),
            taste: array::from_fn(|index| real(TASTE + index)),
        }
    }

    /// The score that `sum` stands for when it is the turn of `mover`.
    #[inline(always)]
    pub(super) fn value(&self, sum: &[i32; LANES], mover: usize) -> i32 {
        let (hidden, direct) = (self.hidden(sum, mover), &self.direct[mover]);
        let term = |lane: usize| sum[lane] as f32 * direct[lane];
        let mut terms = [0.0; HIDDEN];
        for i in 0..HIDDEN {
            terms[i] = hidden[i] * self.value[i] + term(i) + term(i + HIDDEN);
        }
        (terms.iter().sum::<f32>() * SCORE_UNIT) as i32
    }

    /// The appeal that each lane of a cell has for `mover`, given the `sum`.
    #[inline(always)]
    pub(super) fn taste(&self, sum: &[i32; LANES], mover: usize) -> Lanes {
        let taste = combine(self.taste[HIDDEN], &self.taste, self.hidden(sum, mover));
        let mut lanes = Lanes([0; LANES]);
        for (lane, weight) in lanes.0.iter_mut().zip(black_box(taste)) {
            *lane = (weight * APPEAL_UNIT) as i16;
        }
        if mover == 0 { lanes } else { lanes.swapped() }
    }

    /// The hidden layer.
    #[inline(always)]
    fn hidden(&self, sum: &[i32; LANES], mover: usize) -> [f32; HIDDEN] {
        let mut hidden = combine(
            self.resting,
            &self.mixing[mover],
            sum.map(|lane| lane as f32),
        );
        for number in &mut hidden {
            *number = if *number > 0.0 { *number } else { 0.0 };
        }
        // Were it to see how they are used, the compiler would take the vectors apart.
        black_box(hidden)
    }
}

/// `start`, plus each of `rows` times its factor.
#[inline(always)]
fn combine<const N: usize, const M: usize>(
    start: [f32; N],
    rows: &[[f32; N]],
    factors: [f32; M],
) -> [f32; N] {
    let mut sum = start;
    for (row, factor) in rows.iter().zip(factors) {
        for i in 0..N {
            sum[i] += row[i] * factor;
        }
    }
    sum
}
