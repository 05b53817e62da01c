//! Fits the network to lessons.

use std::array;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::SliceRandom};

use crate::adam::Adam;
use crate::gradient::{Sample, Slate};
use crate::lessons::{Lesson, empty_grid, look_at};
use crate::morpion::network::{
    input::{INPUTS, PLACES, inputs},
    lanes::{LANES, swapped},
    weights::{HEARING, ONE, ROWS, Row},
};

/// How many times each lesson is learnt.
const EPOCHS: usize = 6;
/// The lessons of one step.
const BATCH: usize = 256;
/// How far the first step moves a weight.
const RATE: f32 = 0.01;
/// The first lessons are not learnt, and measure the fit.
const HELD_OUT: usize = 75_000;

/// The bytes of `weights.bin`, fitted from random weights.
pub fn fit(lessons: &[Lesson]) -> Vec<u8> {
    let (table, mut dice) = (inputs(empty_grid(0).size), Dice::seed_from_u64(0));
    let mut samples = look_at(lessons, |lesson, seen| Sample::new(lesson, seen, &table));
    let (held_out, learnt) = samples.split_at_mut(HELD_OUT.min(lessons.len() / 2));
    let first_guess = |_| array::from_fn(|_| dice.random_range(-0.1..0.1));
    let mut weights: Vec<Row> = (0..ROWS).map(first_guess).collect();
    let (mut slopes, mut slate) = (vec![[0.0; LANES]; ROWS], Slate::new());
    let mut adam = Adam::new(ROWS * LANES, RATE, EPOCHS * learnt.len().div_ceil(BATCH));
    for _ in 0..EPOCHS {
        learnt.shuffle(&mut dice);
        for batch in learnt.chunks(BATCH) {
            for sample in batch {
                slate.errors(sample, &weights, &mut slopes);
            }
            adam.step(weights.as_flattened_mut(), slopes.as_flattened_mut());
            constrain(&mut weights);
        }
    }
    let errors: Vec<_> = (held_out.iter())
        .map(|sample| slate.errors(sample, &weights, &mut slopes))
        .collect();
    let [value, appeal] =
        [0, 1].map(|i| errors.iter().map(|both| both[i]).sum::<f32>() / errors.len() as f32);
    eprintln!(
        "{} lessons; errors of {value:.4} on values, {appeal:.4} on moves",
        lessons.len()
    );
    let fixed = |weight: &f32| ((weight * ONE).round() as i16).to_le_bytes();
    weights.as_flattened().iter().flat_map(fixed).collect()
}

/// Restores what the search relies on. A cell that sees no stone is not active, so it can be left
/// out. Places and neighbours are the same for both players, so one grid serves both.
fn constrain(weights: &mut [Row]) {
    weights[0] = [0.0; LANES];
    for (index, row) in weights
        .iter_mut()
        .enumerate()
        .take(HEARING + 1)
        .skip(PLACES)
    {
        let (other, most) = (swapped(row), if index < INPUTS { 0.0 } else { 1.0 });
        *row = array::from_fn(|lane| row[lane].midpoint(other[lane]).clamp(-1.0, most));
    }
}
