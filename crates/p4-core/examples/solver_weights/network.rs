//! Fits the network of one kind of node to lessons.
//!
//! It learns from pairs of moves. One that reaches the target should come before one that fails or
//! costs more, and a pair counts for the nodes that the wrong order would waste.

use std::{array, hint::black_box};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::SliceRandom};

use crate::connect_four::solver::{
    network::{HIDDEN, ONE, ROWS},
    outlook::INPUTS,
};
use crate::{adam::Adam, lessons::Lesson};

/// How many times each lesson is learnt.
const EPOCHS: usize = 10;
/// The lessons of one step.
const BATCH: usize = 128;
/// How far the first step moves a weight.
const RATE: f32 = 0.003;
/// Wasted nodes count at this power, because it is the largest wastes that make a solve slow.
const WASTE_POWER: f32 = 1.1;
/// The most that one pair counts for.
const MOST_WEIGHT: f32 = 20.0;
/// The row of the biases.
const BIAS: usize = INPUTS;
/// The row that makes the merit of the hidden numbers.
const OUTPUT: usize = INPUTS + 1;

/// A row of the network in real numbers.
type Row = [f32; HIDDEN];

/// The mean of each input, and the factor that brings its spread to about 1. The descent needs both.
struct Scales([(f32, f32); INPUTS]);

impl Scales {
    /// Those of `lessons`.
    fn of(lessons: &[Lesson]) -> Self {
        let moves: Vec<_> = lessons
            .iter()
            .take(20_000)
            .flat_map(|lesson| &lesson.moves)
            .collect();
        let mean = |value: &dyn Fn(&[i8; INPUTS]) -> f32| {
            moves.iter().map(|(inputs, _)| value(inputs)).sum::<f32>() / moves.len() as f32
        };
        Self(array::from_fn(|index| {
            let centre = mean(&|inputs| inputs[index].into());
            let spread = mean(&|inputs| (f32::from(inputs[index]) - centre).powi(2)).sqrt();
            (centre, 1.0 / spread.max(0.4))
        }))
    }

    /// `inputs` as the descent sees them.
    fn apply(&self, inputs: &[i8; INPUTS]) -> [f32; INPUTS] {
        array::from_fn(|index| (f32::from(inputs[index]) - self.0[index].0) * self.0[index].1)
    }

    /// Makes `weights` do the same with inputs that are not scaled.
    fn fold_into(&self, weights: &mut [Row]) {
        for (index, &(centre, factor)) in self.0.iter().enumerate() {
            let row = weights[index].map(|weight| weight * factor);
            add(&mut weights[BIAS], &row, -centre);
            weights[index] = row;
        }
    }
}

/// The bytes of the network, fitted from random weights.
pub fn fit(mut lessons: Vec<Lesson>) -> Vec<u8> {
    let mut dice = Dice::seed_from_u64(0);
    lessons.shuffle(&mut dice);
    let scales = Scales::of(&lessons);
    let first_guess = |_| array::from_fn(|_| dice.random_range(-0.1..0.1));
    let mut weights: Vec<Row> = (0..ROWS).map(first_guess).collect();
    let mut slopes = vec![[0.0; HIDDEN]; ROWS];
    let mut adam = Adam::new(ROWS * HIDDEN, RATE, EPOCHS * lessons.len().div_ceil(BATCH));
    for _ in 0..EPOCHS {
        lessons.shuffle(&mut dice);
        for batch in lessons.chunks(BATCH) {
            for lesson in batch {
                add_slopes(lesson, &scales, &weights, &mut slopes);
            }
            adam.step(weights.as_flattened_mut(), slopes.as_flattened_mut());
        }
    }
    println!("{} lessons", lessons.len());
    scales.fold_into(&mut weights);
    let fixed = |weight: &f32| ((weight * ONE as f32).round() as i16).to_le_bytes();
    weights.as_flattened().iter().flat_map(fixed).collect()
}

/// Adds to `slopes` those of the error that `weights` make on `lesson`.
fn add_slopes(lesson: &Lesson, scales: &Scales, weights: &[Row], slopes: &mut [Row]) {
    let (mut layers, mut merits) = (Vec::new(), Vec::new());
    for (inputs, _) in &lesson.moves {
        let (inputs, mut sums) = (scales.apply(inputs), weights[BIAS]);
        for (row, &input) in weights.iter().zip(&inputs) {
            add(&mut sums, row, input);
        }
        // Were it to see how they are used, the compiler would take the vectors apart.
        let hidden = black_box(sums).map(|sum| sum.max(0.0));
        merits.push(hidden.iter().zip(weights[OUTPUT]).map(|(a, b)| a * b).sum());
        layers.push((inputs, hidden));
    }
    for ((inputs, hidden), slope) in layers.iter().zip(merit_slopes(lesson, &merits)) {
        let back = |i: usize| {
            if hidden[i] > 0.0 {
                weights[OUTPUT][i] * slope
            } else {
                0.0
            }
        };
        let back: Row = black_box(array::from_fn(back));
        add(&mut slopes[OUTPUT], hidden, slope);
        add(&mut slopes[BIAS], &back, 1.0);
        for (row, &input) in slopes.iter_mut().zip(inputs) {
            add(row, &back, input);
        }
    }
}

/// How the error on `lesson` grows with each of the `merits` of its moves.
fn merit_slopes(lesson: &Lesson, merits: &[f32]) -> Vec<f32> {
    let attempts = || lesson.moves.iter().map(|(_, attempt)| attempt).enumerate();
    let successes = || attempts().filter(|(_, attempt)| attempt.reaches);
    // What a node of this horizon usually takes: each ply adds a third.
    let usual_nodes = 1.34_f32.powi(lesson.horizon) / 2.0;
    let share = 1.0 / successes().count() as f32;
    let mut slopes = vec![0.0; merits.len()];
    for (good, success) in successes() {
        for (bad, rival) in attempts() {
            let waste = rival
                .nodes
                .saturating_sub(if rival.reaches { success.nodes } else { 0 });
            let weight = (waste as f32 / usual_nodes)
                .powf(WASTE_POWER)
                .min(MOST_WEIGHT);
            let slope = share * weight / (1.0 + (merits[good] - merits[bad]).exp());
            slopes[good] -= slope;
            slopes[bad] += slope;
        }
    }
    slopes
}

/// Adds `row` to `sum`, that many `times`.
fn add(sum: &mut Row, row: &Row, times: f32) {
    for (sum, number) in sum.iter_mut().zip(row) {
        *sum += number * times;
    }
}
