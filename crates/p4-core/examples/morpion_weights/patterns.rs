//! Fits the tables of patterns to lessons. They judge where the network does not.
//!
//! Values learn to predict who wins, and appeals to predict the move that the search chooses.
//! Both are the same problem: to give the right chances to a few options, by a softmax.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};

use crate::adam::Adam;
use crate::lessons::{Lesson, look_at};
use crate::morpion::network::weights::{APPEAL_UNIT, SCORE_UNIT};
use crate::morpion::position::{
    MOVING, Point, Position, WAITING,
    pattern::{PATTERNS, Pattern},
    weights::{APPEAL, PAIRS, SLOPES, VALUE, VALUE_SCALE, pairs},
};

/// So few weights need no more lessons than this.
const ENOUGH: usize = 200_000;

/// One option: how many times each weight counts for it, and the chance that it should get.
type Choice = (Vec<(u8, i16)>, f32);
/// The options in one position.
type Question = Vec<Choice>;

/// The weights that count for `point`: those of the side to move, then those of the other.
fn features(position: &Position, point: Point) -> impl Iterator<Item = usize> {
    let of = move |side| {
        pairs(position.crossing(point, side).patterns()).map(|pair| side * PAIRS + pair)
    };
    [MOVING, WAITING].into_iter().flat_map(of)
}

/// How many times each weight counts in the value of `position`.
fn value_features(position: &Position) -> Vec<(u8, i16)> {
    // Pairs of lone stones are everywhere, and would drown the rest.
    let first = pairs([Pattern::Dead, Pattern::Dead, Pattern::Dead, Pattern::Two])[5];
    let mut counts = [0; 2 * PAIRS];
    for index in position
        .free
        .iter()
        .flat_map(|point| features(position, point))
    {
        counts[index] += 1;
    }
    let counts = (0..).zip(counts);
    counts
        .filter(|&(index, count)| count != 0 && usize::from(index) % PAIRS >= first)
        .collect()
}

/// Teaches that the side to move on `position` wins with this `chance`.
fn value_question(position: &Position, chance: f32) -> Question {
    vec![(value_features(position), chance), (vec![], 1.0 - chance)]
}

/// Teaches that `played` is the move to make on `position`.
fn appeal_question(position: &mut Position, played: Point) -> Question {
    let choice = |position: &Position, point| {
        let counts = features(position, point).map(|index| (index as u8, 1));
        (counts.collect(), f32::from(point == played))
    };
    position
        .sensible_moves()
        .iter()
        .map(|point| choice(position, point))
        .collect()
}

/// The cross-entropy of `weights` on one question. Its gradient is added to `gradient`.
fn error(question: &[Choice], weights: &[f32], gradient: &mut [f32]) -> f32 {
    // The sum of each part, with the slope at which it counts.
    let parts = |(counts, _): &Choice| -> Vec<(f32, f32)> {
        let part = |(weights, slopes): (&[f32], [i32; 2])| {
            let terms = counts
                .iter()
                .map(|&(index, count)| weights[usize::from(index)] * f32::from(count));
            let sum: f32 = terms.sum();
            (sum, slopes[usize::from(sum > 0.0)] as f32)
        };
        weights.chunks(2 * PAIRS).zip(SLOPES).map(part).collect()
    };
    let odds = |parts: &Vec<(f32, f32)>| {
        let logit: f32 = parts.iter().map(|(sum, slope)| sum * slope).sum();
        logit.clamp(-40.0, 40.0).exp()
    };
    let parts: Vec<_> = question.iter().map(parts).collect();
    let (total, mut error) = (parts.iter().map(odds).sum::<f32>(), 0.0);
    for ((counts, wanted), parts) in question.iter().zip(&parts) {
        let given = odds(parts) / total;
        error -= wanted * given.ln();
        for (gradient, (_, slope)) in gradient.chunks_mut(2 * PAIRS).zip(parts) {
            for &(index, count) in counts {
                gradient[usize::from(index)] += (given - wanted) * slope * f32::from(count);
            }
        }
    }
    error
}

/// Improves `tables` by `steps` of gradient descent, and prints them.
fn improve(questions: &[Question], tables: &[[i16; PAIRS]], unit: f32, steps: usize) {
    let mut weights: Vec<_> = tables
        .as_flattened()
        .iter()
        .map(|&weight| f32::from(weight) / unit)
        .collect();
    let mean_error = |weights: &[f32]| {
        let mut unused = vec![0.0; weights.len()];
        let errors = questions
            .iter()
            .map(|question| error(question, weights, &mut unused));
        errors.sum::<f32>() / questions.len() as f32
    };
    let before = mean_error(&weights);
    let mut dice = Dice::seed_from_u64(0);
    let mut adam = Adam::new(weights.len(), 4.0 / unit, steps);
    let mut slopes = vec![0.0; weights.len()];
    for _ in 0..steps {
        for question in questions.sample(&mut dice, 128) {
            error(question, &weights, &mut slopes);
        }
        adam.step(&mut weights, &mut slopes);
    }
    let after = mean_error(&weights);
    println!(
        "// {} questions, error from {before:.4} to {after:.4}",
        questions.len()
    );
    assert!(
        after < before,
        "the fit should improve on the current weights"
    );
    let mut cells = weights
        .iter()
        .map(|weight| format!("{:5},", (weight * unit).round() as i16));
    for _ in tables {
        println!("    [");
        for width in 1..PATTERNS.len() {
            println!("       {}", cells.by_ref().take(width).collect::<String>());
        }
        println!("    ],");
    }
}

/// Prints the tables of `position/weights.rs`, fitted from the present ones.
pub fn fit(lessons: &[Lesson]) {
    let (mut values, mut appeals) = (Vec::new(), Vec::new());
    look_at(&lessons[..lessons.len().min(ENOUGH)], |lesson, position| {
        values.push(value_question(position, lesson.chance));
        appeals.extend(lesson.best.map(|best| appeal_question(position, best)));
    });
    improve(&values, &VALUE, SCORE_UNIT * VALUE_SCALE as f32, 50_000);
    improve(&appeals, &APPEAL, APPEAL_UNIT, 3000);
}
