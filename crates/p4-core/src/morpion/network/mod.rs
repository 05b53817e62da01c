//! A small neural network that judges positions of five in a row, and follows them move by move.
//!
//! Each empty cell is a vector: the sum of a learnt row for the [shape](shape) that each player has
//! along each of its four lines. The squares of its positive parts are summed over the grid, and
//! one hidden layer makes a value of that sum. The hidden layer also says what to look for in a
//! cell, which gives the appeal of each move. A stone changes at most 33 cells.

pub(crate) mod shape;
pub(crate) mod weights;

use alloc::{vec, vec::Vec};
use core::array;

use super::{
    Rule, Size,
    position::{Lines, POINTS, Point, Position, Stone},
};
use shape::Shapes;
use weights::{LANES, Lanes, Weights};

/// The only length of line that it knows.
const LINE: usize = 5;

/// A stone that the network has taken in.
struct Step {
    /// The length of the trail before it.
    trail: usize,
    /// The sum over cells before it.
    sum: [i32; LANES],
}

/// The network's view of a position. It catches up only when asked, as many nodes need no value.
pub(crate) struct Network {
    weights: Weights,
    shapes: Shapes,
    lines: Lines,
    /// By point, with the lanes of player 0 first.
    cells: Vec<Lanes>,
    /// The [`activity`] of all empty cells, less that of as many blank ones.
    sum: [i32; LANES],
    stones: Vec<Stone>,
    /// One for each stone.
    steps: Vec<Step>,
    /// The cells that the steps changed, as they were.
    trail: Vec<(Point, Lanes)>,
}

impl Network {
    /// The view of an empty grid, if the network knows this `size`.
    pub(crate) fn new(size: Size) -> Option<Self> {
        let weights = (size.line() == LINE).then(Weights::read)?;
        Some(Self {
            cells: vec![weights.blank; POINTS],
            weights,
            shapes: Shapes::new(),
            // It learnt from freestyle, and leaves overlines to the tactics.
            lines: Lines::new(size.with_rule(Rule::Freestyle)),
            sum: [0; LANES],
            stones: Vec::new(),
            steps: Vec::new(),
            trail: Vec::new(),
        })
    }

    /// How good `position` looks for the side to move.
    pub(crate) fn value(&mut self, position: &Position) -> i32 {
        self.follow(position.stones_played());
        self.weights.value(&self.sum, position.mover)
    }

    /// Tells how good a move on each empty point of `position` looks.
    pub(crate) fn appeals(&mut self, position: &Position) -> impl Fn(Point) -> i32 {
        self.follow(position.stones_played());
        let taste = self.weights.taste(&self.sum, position.mover);
        move |point| {
            let lanes = activity(&self.cells[point.index()]).into_iter().zip(taste);
            let appeal: i32 = lanes.map(|(a, b)| i32::from(a) * i32::from(b)).sum();
            appeal / weights::ACTIVE
        }
    }

    /// Takes back the stones that are not among `stones`, and takes in the rest of those.
    fn follow(&mut self, stones: &[Stone]) {
        while !stones.starts_with(&self.stones)
            && let Some((stone, step)) = self.stones.pop().zip(self.steps.pop())
        {
            self.lines.flip(stone.point, stone.player.into());
            self.sum = step.sum;
            for (point, lanes) in self.trail.drain(step.trail..) {
                self.cells[point.index()] = lanes;
            }
        }
        for &stone in &stones[self.stones.len()..] {
            self.take_in(stone);
        }
    }

    /// Brings up to date the cells in line with `stone`.
    fn take_in(&mut self, stone: Stone) {
        self.stones.push(stone);
        self.steps.push(Step {
            trail: self.trail.len(),
            sum: self.sum,
        });
        let player = usize::from(stone.player);
        let cell = &self.cells[stone.point.index()];
        let mut change = moved(&[0; LANES], &activity(cell), &activity(&self.weights.blank));
        for direction in 0..4 {
            for (point, before, bit) in self.lines.neighbours(stone.point, direction) {
                let mut after = before;
                after[player] |= 1 << bit;
                let row =
                    |window, side: usize| &self.weights.shapes[self.shapes.of(window, side)][side];
                let old = self.cells[point.index()];
                let new = moved(&old, row(before, 0), row(after, 0));
                let new = moved(&new, row(before, 1), row(after, 1));
                change = moved(&change, &activity(&old), &activity(&new));
                self.cells[point.index()] = new;
                self.trail.push((point, old));
            }
        }
        self.lines.flip(stone.point, player);
        self.sum = array::from_fn(|lane| self.sum[lane] + i32::from(change[lane]));
    }
}

/// `lanes`, with `old` taken out and `new` put in.
#[inline]
fn moved(lanes: &Lanes, old: &Lanes, new: &Lanes) -> Lanes {
    array::from_fn(|lane| lanes[lane].wrapping_sub(old[lane]).wrapping_add(new[lane]))
}

/// The square of each lane of a cell, once brought between 0 and 2. [`weights::ACTIVE`] stands for 1.
#[inline]
fn activity(cell: &Lanes) -> Lanes {
    array::from_fn(|lane| {
        let lane = i32::from(cell[lane].clamp(0, 2 * weights::ONE));
        ((lane * lane) >> 16) as i16
    })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IteratorRandom};

    use super::*;
    use crate::{Cell, Player, morpion::Game};

    /// The value of `position` and the appeal of each empty cell, as `network` sees them.
    fn view(network: &mut Network, position: &Position) -> (i32, Vec<i32>) {
        let appeals = position
            .free
            .iter()
            .map(network.appeals(position))
            .collect();
        (network.value(position), appeals)
    }

    #[test]
    fn following_moves_and_takebacks_gives_what_a_new_network_sees() {
        let (size, mut dice) = (Size::new(9, 5).unwrap(), Dice::seed_from_u64(0));
        let mut position = Position::of(&Game::with_size(size, 0));
        let mut network = Network::new(size).unwrap();
        for _ in 0..100 {
            for _ in 0..dice.random_range(0..=position.stones() / 5) {
                position.undo();
            }
            for _ in 0..dice.random_range(0..6) {
                position.play(position.free.iter().choose(&mut dice).unwrap());
            }
            let fresh = view(&mut Network::new(size).unwrap(), &position);
            assert_eq!(view(&mut network, &position), fresh);
        }
    }

    #[test]
    fn an_open_three_is_good_for_its_owner_whatever_its_colour_and_direction() {
        let size = Size::new(15, 5).unwrap();
        let value = |cells: [(usize, usize); 3], owner: Player, mover| {
            let holds = |cell: Cell| cells.contains(&(cell.column, cell.row)).then_some(owner);
            Network::new(size)
                .unwrap()
                .value(&Position::new(size, 0, mover, holds))
        };
        let (row, column) = ([(2, 4), (3, 4), (5, 4)], [(4, 12), (4, 11), (4, 9)]);
        let defender = value(row, Player::First, Player::Second);
        assert!(defender < -100, "{defender}");
        assert!((value(column, Player::Second, Player::First) - defender).abs() <= 1);
    }
}
