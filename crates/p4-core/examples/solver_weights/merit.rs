//! Fits the weights of the merit, and writes their source file.
//!
//! A step solves a random position twice, with all the weights nudged one way and then the other,
//! and moves them towards the run with fewer nodes: simultaneous perturbation. It starts from
//! today's weights, and keeps those of a family unless the new ones do better on other positions.

use p4_core::Game;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};

use crate::connect_four::solver::Weights;
use crate::{positions, side_by_side};

/// About the nodes of a position to learn from. Many small solves teach more than a few large ones.
const LESSON_NODES: u64 = 4000;
/// About the nodes of a position that judges the result.
const TRIAL_NODES: u64 = 20_000;
/// How many positions judge the result.
const TRIALS: usize = 300;
/// How many steps are taken, on average, on each position.
const REPEATS: usize = 10;
/// The share of a nudge that the first step moves by, for each factor of e between its two runs.
const RATE: f64 = 0.03;

/// The text of `fitted.rs`, after that many `steps` for each family.
pub fn refit(steps: usize) -> String {
    let families = side_by_side(positions::FAMILIES, |sizes| {
        let rows = improve(sizes, steps)
            .0
            .map(|row| format!("        {row:4?},\n"));
        format!("    Weights([\n{}    ]),\n", rows.concat())
    });
    format!(
        "\
//! Written by the example `solver_weights`.

use super::weights::{{FAMILIES, Weights}};

/// The weights of each family of boards.
#[rustfmt::skip]
pub(super) static FITTED: [Weights; FAMILIES] = [
{}];
",
        families.concat()
    )
}

/// The better of today's weights for `sizes` and what `steps` make of them.
fn improve(sizes: [&str; 4], steps: usize) -> Weights {
    let boards = sizes.map(|size| size.parse().expect("a valid size"));
    let (old, mut dice) = (Weights::of(boards[0]), Dice::seed_from_u64(steps as u64));
    let mut positions = |count, least| -> Vec<Game> {
        let nodes = |game: &Game| positions::nodes(game, old, None, 10 * least);
        let drawn = (boards.iter().cycle())
            .filter_map(|&size| positions::draw(size, least, &mut dice, nodes));
        drawn.take(count).collect()
    };
    let lessons = positions(steps.div_ceil(REPEATS), LESSON_NODES);
    let trials = positions(TRIALS, TRIAL_NODES);
    let new = fit(old, &lessons, steps, &mut dice);
    let gains = trials
        .iter()
        .map(|game| gain(game, [old, &new], 50 * TRIAL_NODES));
    let share = (-gains.sum::<f64>() / TRIALS as f64).exp();
    println!("{sizes:?}: {:.1}% of the nodes", 100.0 * share);
    if share < 1.0 { new } else { old.clone() }
}

/// The logarithm of how many times fewer nodes the second of `rivals` takes on `game`.
fn gain(game: &Game, rivals: [&Weights; 2], limit: u64) -> f64 {
    let [first, second] =
        rivals.map(|weights| (positions::nodes(game, weights, None, limit) + 100) as f64);
    (first / second).ln()
}

/// What `steps` on random `lessons` make of `start`.
fn fit(start: &Weights, lessons: &[Game], steps: usize, dice: &mut Dice) -> Weights {
    let mut values: Vec<f64> = start.0.as_flattened().iter().map(|&n| n.into()).collect();
    let moved = |values: &[f64], nudges: &[f64], times: f64| {
        let mut weights = start.clone();
        for ((number, value), nudge) in weights
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(values)
            .zip(nudges)
        {
            *number = (value + times * nudge).round() as i32;
        }
        weights
    };
    for step in 0..steps {
        let nudge =
            |value: &f64| (5.0 + value.abs() / 3.0) * if dice.random() { 1.0 } else { -1.0 };
        let nudges: Vec<_> = values.iter().map(nudge).collect();
        let rivals = [-1.0, 1.0].map(|times| moved(&values, &nudges, times));
        let game = lessons.choose(dice).expect("there is a lesson");
        let gain = gain(game, rivals.each_ref(), 15 * LESSON_NODES).clamp(-1.0, 1.0);
        let rate = RATE * (1.0 - step as f64 / steps as f64);
        for (value, nudge) in values.iter_mut().zip(nudges) {
            *value += rate * gain * nudge;
        }
    }
    moved(&values, &values, 0.0)
}
