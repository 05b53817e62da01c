//! Fits the network to lessons. `src/morpion/network` describes it; this is the same in real numbers.

use std::array;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::SliceRandom};

use crate::adam::Adam;
use crate::lessons::{Lesson, empty_grid, look_at};
use crate::morpion::network::{
    input::{NOTHING, inputs},
    weights::{BLANK, HIDDEN, LANES, MIXING, ONE, POOLING, RESTING, ROWS, TASTE, VALUE, swapped},
};
use crate::morpion::position::Position;

/// How many times each lesson is learnt.
const EPOCHS: usize = 8;
/// The lessons of one step.
const BATCH: usize = 256;
/// How far the first step moves a weight.
const RATE: f32 = 0.02;
/// How much the best move counts beside the chance of winning.
const APPEAL_SHARE: f32 = 0.15;
/// The first lessons are not learnt, and measure the fit.
const HELD_OUT: usize = 20_000;

/// A row of weights, or a cell.
type Row = [f32; LANES];

/// A lesson as the network sees it.
struct Sample {
    chance: f32,
    /// For each empty cell that matters, how many shapes the side to move has there, and the other.
    cells: Vec<[u8; 2]>,
    /// Those shapes, in that order.
    shapes: Vec<u16>,
    /// The first cells are the sensible moves, from the best. There are none if all moves lose.
    moves: usize,
}

impl Sample {
    /// What `lesson` says of its `position`.
    fn new(lesson: &Lesson, position: &mut Position, inputs: &[u16]) -> Self {
        let sensible = position.sensible_moves();
        let best = lesson.best.filter(|&best| sensible.contains(best));
        let mut points: Vec<_> = position.free.iter().collect();
        points.sort_by_key(|&point| (Some(point) != best, !sensible.contains(point)));
        let (mut cells, mut shapes) = (Vec::new(), Vec::new());
        for point in points {
            let counts = [position.mover, 1 - position.mover].map(|player| {
                let lines = position
                    .shapes(point)
                    .map(|both| inputs[both[player].index()]);
                let real = lines.into_iter().filter(|&input| input != NOTHING);
                real.map(|input| shapes.push(input)).count() as u8
            });
            if counts != [0, 0] || sensible.contains(point) {
                cells.push(counts);
            }
        }
        // Millions are held at once.
        cells.shrink_to_fit();
        shapes.shrink_to_fit();
        Self {
            chance: lesson.chance,
            cells,
            shapes,
            moves: best.map_or(0, |_| sensible.iter().count()),
        }
    }

    /// For each cell, the shapes of the side to move and those of the other.
    fn inputs(&self) -> impl Iterator<Item = [&[u16]; 2]> {
        let mut rest = self.shapes.as_slice();
        let mut take = move |count: u8| rest.split_off(..count.into()).unwrap_or_default();
        self.cells.iter().map(move |counts| counts.map(&mut take))
    }

    /// The cross-entropy of the value and that of the appeals. Their gradient is added to `slopes`.
    fn errors(&self, weights: &[Row], slopes: &mut [Row]) -> [f32; 2] {
        let total = |shapes: &[u16]| {
            let mut total = [0.0; LANES];
            for &shape in shapes {
                add(&mut total, &weights[usize::from(shape)], 1.0);
            }
            total
        };
        let cell = |[own, other]: [&[u16]; 2]| -> Row {
            let (own, other) = (total(own), swapped(&total(other)));
            array::from_fn(|lane| weights[BLANK][lane] + own[lane] + other[lane])
        };
        let cells: Vec<Row> = self.inputs().map(cell).collect();
        let (mut sum, count) = ([0.0; LANES], cells.len() as f32);
        for cell in &cells {
            add(&mut sum, &activity(cell), POOLING);
        }
        add(&mut sum, &activity(&weights[BLANK]), -POOLING * count);

        let hidden = |i: usize| (dot(&weights[MIXING + i], &sum) + weights[RESTING][i]).max(0.0);
        let hidden: Row = array::from_fn(|i| if i < HIDDEN { hidden(i) } else { 0.0 });
        let value = dot(&weights[MIXING + HIDDEN], &sum) + dot(&weights[VALUE], &hidden);
        let chance = (1.0 / (1.0 + (-value).exp())).clamp(1e-4, 1.0 - 1e-4);
        let mut taste = weights[TASTE + HIDDEN];
        (0..HIDDEN).for_each(|i| add(&mut taste, &weights[TASTE + i], hidden[i]));
        let odds = |cell| dot(&taste, &activity(cell)).clamp(-40.0, 40.0).exp();
        let odds: Vec<f32> = cells[..self.moves].iter().map(odds).collect();
        let all_odds: f32 = odds.iter().sum();

        // From here on, a name that starts with `by` is the slope of the error along that number.
        let by_value = chance - self.chance;
        let by_appeal = |index: usize| {
            let miss = odds
                .get(index)
                .map(|odds| odds / all_odds - f32::from(index == 0));
            APPEAL_SHARE * miss.unwrap_or(0.0)
        };
        let (mut by_taste, mut by_sum) = ([0.0; LANES], [0.0; LANES]);
        (0..self.moves).for_each(|i| add(&mut by_taste, &activity(&cells[i]), by_appeal(i)));
        add(&mut slopes[VALUE], &hidden, by_value);
        add(&mut slopes[TASTE + HIDDEN], &by_taste, 1.0);
        add(&mut slopes[MIXING + HIDDEN], &sum, by_value);
        add(&mut by_sum, &weights[MIXING + HIDDEN], by_value);
        for i in (0..HIDDEN).filter(|&i| hidden[i] > 0.0) {
            let by_hidden = by_value * weights[VALUE][i] + dot(&by_taste, &weights[TASTE + i]);
            slopes[RESTING][i] += by_hidden;
            add(&mut slopes[TASTE + i], &by_taste, hidden[i]);
            add(&mut slopes[MIXING + i], &sum, by_hidden);
            add(&mut by_sum, &weights[MIXING + i], by_hidden);
        }
        let mut by_blank: Row =
            array::from_fn(|i| -POOLING * count * by_sum[i] * steepness(weights[BLANK][i]));
        for (index, ([own, other], cell)) in self.inputs().zip(&cells).enumerate() {
            let by_appeal = by_appeal(index);
            let by_cell: Row = array::from_fn(|i| {
                (POOLING * by_sum[i] + by_appeal * taste[i]) * steepness(cell[i])
            });
            add(&mut by_blank, &by_cell, 1.0);
            for (shapes, by_row) in [(own, by_cell), (other, swapped(&by_cell))] {
                for &shape in shapes {
                    add(&mut slopes[usize::from(shape)], &by_row, 1.0);
                }
            }
        }
        // A blank cell must look the same to both players.
        add(
            &mut slopes[BLANK],
            &array::from_fn(|i| by_blank[i] + swapped(&by_blank)[i]),
            1.0,
        );
        [
            -self.chance * chance.ln() - (1.0 - self.chance) * (1.0 - chance).ln(),
            odds.first().map_or(0.0, |best| (all_odds / best).ln()),
        ]
    }
}

/// The square of each lane, once brought between 0 and 2.
fn activity(cell: &Row) -> Row {
    array::from_fn(|lane| cell[lane].clamp(0.0, 2.0).powi(2))
}

/// The slope of a lane's [`activity`].
fn steepness(lane: f32) -> f32 {
    if lane < 2.0 { 2.0 * lane.max(0.0) } else { 0.0 }
}

/// Adds `row` times `factor` to `sum`.
fn add(sum: &mut Row, row: &Row, factor: f32) {
    *sum = array::from_fn(|lane| sum[lane] + factor * row[lane]);
}

/// The sum of the products, in an order that lets it be a vector.
fn dot(first: &Row, second: &Row) -> f32 {
    let part = |i| {
        (0..LANES / 8)
            .map(|k| first[8 * k + i] * second[8 * k + i])
            .sum()
    };
    array::from_fn::<f32, 8, _>(part).iter().sum()
}

/// The bytes of `weights.bin`, fitted from random weights.
pub fn fit(lessons: &[Lesson]) -> Vec<u8> {
    let (table, mut dice) = (inputs(empty_grid(0).size), Dice::seed_from_u64(0));
    let mut samples = look_at(lessons, |lesson, seen| Sample::new(lesson, seen, &table));
    let (held_out, learnt) = samples.split_at_mut(HELD_OUT.min(lessons.len() / 2));
    let first_guess = |row| match row {
        _ if row == usize::from(NOTHING) => [0.0; LANES],
        BLANK => [0.1; LANES],
        _ => array::from_fn(|_| dice.random_range(-0.1..0.1)),
    };
    let mut weights: Vec<Row> = (0..ROWS).map(first_guess).collect();
    let mut slopes = vec![[0.0; LANES]; ROWS];
    let mut adam = Adam::new(ROWS * LANES, RATE, EPOCHS * learnt.len().div_ceil(BATCH));
    for _ in 0..EPOCHS {
        learnt.shuffle(&mut dice);
        for batch in learnt.chunks(BATCH) {
            for sample in batch {
                sample.errors(&weights, &mut slopes);
            }
            adam.step(weights.as_flattened_mut(), slopes.as_flattened_mut());
        }
    }
    let errors: Vec<_> = (held_out.iter())
        .map(|sample| sample.errors(&weights, &mut slopes))
        .collect();
    let [value, appeal] =
        [0, 1].map(|i| errors.iter().map(|both| both[i]).sum::<f32>() / errors.len() as f32);
    eprintln!(
        "{} lessons; errors of {value:.4} on values, {appeal:.4} on moves",
        lessons.len()
    );
    let fixed = |weight: &f32| ((weight * f32::from(ONE)).round() as i16).to_le_bytes();
    weights.as_flattened().iter().flat_map(fixed).collect()
}
