//! Fits the tables of `weights.rs` to games that the engine plays against itself, and prints them.
//!
//! ```text
//! cargo test --release -p p4-core --lib tune -- --ignored --nocapture
//! ```
//!
//! Values learn to predict who wins, and appeals to predict the move that the search chooses.
//! Both are the same problem: to give the right chances to a few options, by a softmax.

#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "the fit is approximate"
)]

use std::{format, println, string::String, vec, vec::Vec};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{
    Game, Size,
    grid::{Grid, MOVING, WAITING},
    point::Point,
    search::{DECIDED, Search, Tables},
    shape::{SHAPES, Shape},
    tactics::Situation,
    weights::{APPEAL, PAIRS, VALUE, VALUE_SCALE, pairs},
};
use crate::{Cell, Status};

/// How many games are played.
const GAMES: u64 = 1200;
/// The budget of each of their moves.
const NODES: u64 = 1500;
/// The score that multiplies the odds of winning by e.
const SCORE_UNIT: f32 = 200.0;
/// The appeal that multiplies the odds of a move by e.
const APPEAL_UNIT: f32 = 256.0;

/// One option: how many times each weight counts for it, and the chance that it should get.
type Choice = (Vec<(u8, i16)>, f32);

/// The weights that count for `point`: those of the side to move, then those of the other.
fn features(grid: &Grid, point: Point) -> impl Iterator<Item = usize> {
    let of = move |side| pairs(grid.crossing(point, side).shapes()).map(|pair| side * PAIRS + pair);
    [MOVING, WAITING].into_iter().flat_map(of)
}

/// How many times each weight counts in the value of `grid`.
fn value_features(grid: &Grid) -> Vec<(u8, i16)> {
    // Pairs of lone stones are everywhere, and would drown the rest.
    let first = pairs([Shape::Dead, Shape::Dead, Shape::Dead, Shape::Two])[5];
    let mut counts = [0; 2 * PAIRS];
    for index in grid.free.iter().flat_map(|point| features(grid, point)) {
        counts[index] += if index < PAIRS { 1 } else { -1 };
    }
    let counts = (0..).zip(counts);
    counts
        .filter(|&(index, count)| count != 0 && usize::from(index) % PAIRS >= first)
        .collect()
}

/// Plays a game from a few random stones, and adds its lessons on values and on appeals.
fn play(seed: u64, values: &mut Vec<Vec<Choice>>, appeals: &mut Vec<Vec<Choice>>) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::with_size(Size::new(15, 5).unwrap(), seed);
    let corner = [(); 2].map(|()| dice.random_range(0..=9));
    for _ in 0..dice.random_range(2..=7) {
        let [column, row] = corner.map(|start| start + dice.random_range(0..6));
        // A cell drawn twice is simply skipped.
        let _ = game.play(Cell::new(column, row));
    }
    let (mut tables, mut never, mut seen) = (Tables::default(), |_| false, Vec::new());
    tables.reset(1 << 20).unwrap();
    while game.status() == Status::Playing && game.ply() < 120 {
        let mut search = Search::new(Grid::of(&game), &mut tables, NODES, &mut never);
        let (best, _) = search.deepen(false);
        let grid = &mut search.grid;
        let moves = match grid.situation() {
            Situation::Quiet => Some(grid.near()),
            Situation::Threatened => Some(grid.replies()),
            _ => None,
        };
        if let Some(moves) = moves {
            let choice = |point| {
                let counts = features(grid, point).map(|index| (index as u8, 1));
                (counts.collect(), f32::from(point == best.point))
            };
            if best.score > -DECIDED {
                appeals.push(moves.iter().map(choice).collect());
            }
            if search.nodes > NODES {
                seen.push((value_features(grid), game.to_move(), best.score));
            }
        }
        game.play(best.point.cell()).unwrap();
    }
    for (counts, mover, score) in seen {
        let result = match game.status() {
            Status::Won(winner) => f32::from(winner == mover),
            _ => 0.5,
        };
        let chance = f32::midpoint(result, 1.0 / (1.0 + (-score as f32 / SCORE_UNIT).exp()));
        values.push(vec![(counts, chance), (vec![], 1.0 - chance)]);
    }
}

/// The cross-entropy of `weights` on one lesson. Its slope is added to `slopes`.
fn error(lesson: &[Choice], weights: &[f32], slopes: &mut [f32]) -> f32 {
    let term = |&(index, count): &(u8, i16)| weights[usize::from(index)] * f32::from(count);
    let odds = |(counts, _): &Choice| {
        counts
            .iter()
            .map(term)
            .sum::<f32>()
            .clamp(-40.0, 40.0)
            .exp()
    };
    let odds: Vec<_> = lesson.iter().map(odds).collect();
    let (total, mut error) = (odds.iter().sum::<f32>(), 0.0);
    for ((counts, wanted), odds) in lesson.iter().zip(odds) {
        error -= wanted * (odds / total).ln();
        for &(index, count) in counts {
            slopes[usize::from(index)] += (odds / total - wanted) * f32::from(count);
        }
    }
    error
}

/// Improves `tables` by `steps` of gradient descent (Adam), and prints them.
fn fit(lessons: &[Vec<Choice>], tables: &[[i16; PAIRS]; 2], unit: f32, steps: usize) {
    let mut weights: Vec<_> = tables
        .as_flattened()
        .iter()
        .map(|&weight| f32::from(weight) / unit)
        .collect();
    let mean_error = |weights: &[f32]| {
        let errors = lessons
            .iter()
            .map(|lesson| error(lesson, weights, &mut [0.0; 2 * PAIRS]));
        errors.sum::<f32>() / lessons.len() as f32
    };
    let before = mean_error(&weights);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut moments = [(0.0, 1.0_f32); 2 * PAIRS];
    for step in 0..steps {
        let mut slopes = [0.0; 2 * PAIRS];
        for _ in 0..128 {
            error(lessons.choose(&mut dice).unwrap(), &weights, &mut slopes);
        }
        let rate = 4.0 / unit * (1.0 - step as f32 / steps as f32);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(&mut moments) {
            // The pull towards zero keeps rare pairs modest.
            let slope = slope + *weight * unit * unit * 2e-8;
            *mean += (slope - *mean) * 0.1;
            *square += (slope * slope - *square) * 0.01;
            *weight -= rate * *mean / (square.sqrt() + 1e-3);
        }
    }
    let after = mean_error(&weights);
    println!(
        "// {} lessons, error from {before:.4} to {after:.4}",
        lessons.len()
    );
    assert!(
        after < before,
        "the fit should improve on the current weights"
    );
    let mut cells = weights
        .iter()
        .map(|weight| format!("{:5},", (weight * unit).round() as i16));
    for _ in [MOVING, WAITING] {
        println!("    [");
        (1..SHAPES.len()).for_each(|width| {
            println!("       {}", cells.by_ref().take(width).collect::<String>())
        });
        println!("    ],");
    }
}

#[test]
#[ignore = "a tool that takes minutes"]
fn self_play_improves_the_weights() {
    let (mut values, mut appeals) = (Vec::new(), Vec::new());
    (0..GAMES).for_each(|seed| play(seed, &mut values, &mut appeals));
    fit(&values, &VALUE, SCORE_UNIT * VALUE_SCALE as f32, 30_000);
    fit(&appeals, &APPEAL, APPEAL_UNIT, 3000);
}
