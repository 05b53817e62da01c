//! Fits the weights that order the solver's moves, and writes their source file.
//!
//! ```text
//! cargo run --release -p p4-core --example solver_weights -- \
//!     STEPS crates/p4-core/src/connect_four/solver/fitted.rs
//! ```
//!
//! A step solves a random position twice, with all the weights nudged one way and then the other,
//! and moves them towards the run with fewer nodes: simultaneous perturbation. It starts from
//! today's weights, and keeps those of a family unless the new ones do better on other positions.

#![expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "the fit is approximate"
)]

extern crate alloc;

// The fit needs the solver's insides. Compiling its sources again keeps them out of the public API.
#[allow(unused, reason = "it is checked as part of the library")]
#[path = "../src/connect_four"]
mod connect_four {
    pub mod bitboard;
    pub mod solver;
}
#[path = "../src/shared"]
mod shared {
    pub mod cache;
}

use std::{error::Error, fmt::Write, fs, thread};

use p4_core::{Game, SearchError, Size, Status};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus as Dice,
    seq::{IndexedRandom, IteratorRandom},
};

use connect_four::{
    bitboard::{Bits, DoubleWord, Masks, Position, with_masks},
    solver::{Bounds, Settings, Solver, Weights},
};

/// The boards that each family learns from, in the order of `Weights::of`.
const FAMILIES: [[&str; 4]; 4] = [
    ["7x6", "7x6", "7x6", "7x8"],
    ["7x7", "7x7", "6x7", "7x9"],
    ["8x6", "8x6", "9x6", "8x8"],
    ["9x5", "9x5", "8x7", "9x7"],
];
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

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [steps, output] = arguments.as_slice() else {
        return Err("usage: solver_weights STEPS OUTPUT".into());
    };
    let steps = steps.parse()?;
    let fitted = thread::scope(|scope| {
        let threads = FAMILIES.map(|sizes| scope.spawn(move || improve(sizes, steps)));
        threads.map(|thread| thread.join().expect("its panic has been reported"))
    });
    Ok(fs::write(output, source(&fitted)?)?)
}

/// The better of today's weights for `sizes` and what `steps` make of them.
fn improve(sizes: [&str; 4], steps: usize) -> Weights {
    let boards = sizes.map(|size| size.parse().expect("a valid size"));
    let (old, mut dice) = (Weights::of(boards[0]), Dice::seed_from_u64(steps as u64));
    let mut positions = |count, nodes| -> Vec<Game> {
        let drawn = (boards.iter().cycle()).filter_map(|&size| position(size, nodes, &mut dice));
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

/// The last position of a random game that takes `least` nodes, unless it takes far more.
fn position(size: Size, least: u64, dice: &mut Dice) -> Option<Game> {
    let mut game = Game::with_size(size, 0);
    let goes_on = |game: &Game, column| {
        let mut child = game.clone();
        let is_playing = child.play(column).is_ok() && child.status() == Status::Playing;
        let wins = |masks| Bits::any(Position::new(masks, &child).winning_moves(masks));
        is_playing && !wins(&Masks::<DoubleWord>::new(size))
    };
    while let Some(column) =
        (game.legal_moves().filter(|&column| goes_on(&game, column))).choose(dice)
    {
        game.play(column).ok()?;
    }
    loop {
        let nodes = nodes(&game, Weights::of(size), 10 * least);
        if nodes >= least {
            return (nodes < 10 * least).then_some(game);
        }
        game.undo()?;
    }
}

/// The nodes that solving `game` takes, or a little over `limit`.
fn nodes(game: &Game, weights: &Weights, limit: u64) -> u64 {
    let mut solver = Solver::new(Settings {
        megabytes: 1,
        threads: 1,
        book: false,
    });
    let mut stop = |nodes, _| nodes > limit;
    with_masks!(game.size(), |masks| {
        let position = Position::new(masks, game);
        // Being stopped leaves the count at the limit, which is all that is wanted.
        _ = solver.narrow(masks, weights, position, Bounds::UNKNOWN, &mut stop);
    });
    solver.nodes()
}

/// The logarithm of how many times fewer nodes the second of `rivals` takes on `game`.
fn gain(game: &Game, rivals: [&Weights; 2], limit: u64) -> f64 {
    let [first, second] = rivals.map(|weights| (nodes(game, weights, limit) + 100) as f64);
    (first / second).ln()
}

/// Every number of `weights`.
fn numbers(weights: &mut Weights) -> impl Iterator<Item = &mut i32> {
    let merit = weights.merit.as_flattened_mut().iter_mut();
    merit.chain(weights.outlook.as_flattened_mut())
}

/// What `steps` on random `lessons` make of `start`.
fn fit(start: &Weights, lessons: &[Game], steps: usize, dice: &mut Dice) -> Weights {
    let mut values: Vec<f64> = numbers(&mut start.clone()).map(|&mut n| n.into()).collect();
    let moved = |values: &[f64], nudges: &[f64], times: f64| {
        let mut weights = start.clone();
        for ((number, value), nudge) in numbers(&mut weights).zip(values).zip(nudges) {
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

/// The text of `fitted.rs`.
fn source(fitted: &[Weights]) -> Result<String, std::fmt::Error> {
    let mut text = "\
//! Written by `examples/solver_weights.rs`.

use super::weights::{FAMILIES, Weights};

/// The weights of each family of boards.
#[rustfmt::skip]
pub(super) static FITTED: [Weights; FAMILIES] = [
"
    .to_owned();
    for Weights { merit, outlook } in fitted {
        let merit = merit.map(|row| format!("            {row:4?},\n")).concat();
        let outlook = outlook
            .map(|row| format!("            {row:4?},\n"))
            .concat();
        writeln!(text, "    Weights {{\n        merit: [\n{merit}        ],")?;
        writeln!(text, "        outlook: [\n{outlook}        ],\n    }},")?;
    }
    Ok(text + "];\n")
}
