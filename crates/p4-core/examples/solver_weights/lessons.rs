//! What the network learns from: nodes of real solves, with every one of their moves searched.
//!
//! The moves are searched there and then, so their costs include what the table already knew.

use std::cell::RefCell;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::SliceRandom};

use crate::connect_four::solver::{
    Weights,
    network::{Attempt, KINDS},
    outlook::{INPUTS, Inputs},
};
use crate::{positions, side_by_side};

/// About the nodes of a position to learn from.
const POSITION_NODES: u64 = 100_000;
/// The share of the nodes that become lessons.
const SHARE: f64 = 0.05;

/// A node at which some move reaches the target.
pub struct Lesson {
    /// The plies to its horizon.
    pub horizon: i32,
    /// The inputs of each move, and what came of it.
    pub moves: Vec<([i8; INPUTS], Attempt)>,
}

thread_local! {
    /// The dice of [`study`], and its lessons by kind of node.
    static NOTES: RefCell<(Dice, [Vec<Lesson>; KINDS])> =
        RefCell::new((Dice::seed_from_u64(0), Default::default()));
}

/// The lessons of `count` random positions, by kind of node.
pub fn gather(count: usize) -> [Vec<Lesson>; KINDS] {
    let mut families = side_by_side(positions::FAMILIES, |sizes| {
        let mut dice = Dice::seed_from_u64(count as u64);
        for size in sizes.iter().cycle().take(count / sizes.len()) {
            let size = size.parse().expect("a valid size");
            positions::draw(size, POSITION_NODES, &mut dice, |game| {
                positions::nodes(game, Weights::of(size), Some(study), 5 * POSITION_NODES)
            });
        }
        NOTES.with_borrow_mut(|(_, lessons)| std::mem::take(lessons))
    });
    let of_kind = |kind| {
        families
            .iter_mut()
            .flat_map(|all| std::mem::take(&mut all[kind]))
            .collect()
    };
    std::array::from_fn::<_, KINDS, _>(of_kind)
}

/// Now and then, searches all the moves of a node and notes the lesson.
fn study(
    kind: usize,
    horizon: i32,
    inputs: &[Inputs],
    attempt: &mut dyn FnMut(usize) -> Option<Attempt>,
) {
    NOTES.with_borrow_mut(|(dice, lessons)| {
        if !dice.random_bool(SHARE) {
            return;
        }
        // Each search makes the next ones cheaper, so no move may always be the first.
        let mut order: Vec<_> = (0..inputs.len()).collect();
        order.shuffle(dice);
        let moves: Option<Vec<_>> = (order.into_iter())
            .map(|index| Some((inputs[index].map(|input| input as i8), attempt(index)?)))
            .collect();
        let moves = moves.filter(|moves| moves.iter().any(|(_, attempt)| attempt.reaches));
        lessons[kind].extend(moves.map(|moves| Lesson { horizon, moves }));
    });
}
