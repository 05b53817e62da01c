//! A small neural network that judges positions of five in a row, and follows them move by move.
//!
//! Each empty cell is a vector: the sum of a learnt row for the [input](input) that each player has
//! along each of its four lines. The squares of its positive parts are summed over the grid, and
//! one hidden layer makes a value of that sum. The hidden layer also says what to look for in a
//! cell, which gives the appeal of each move. A stone changes at most 33 cells.

pub(crate) mod input;
pub(crate) mod weights;

use alloc::{vec, vec::Vec};

use super::{
    Size,
    position::{
        Change, POINTS, Point, Points, Position,
        shape::{SHAPES, Shape},
    },
};
use weights::{BLANK, LANES, Lanes, Weights};

/// The only length of line that it knows.
const LINE: usize = 5;

/// A position that the network has taken in.
struct Step {
    /// Its hash, except for the empty grid.
    hash: Option<u64>,
    /// The length of the trail once it was taken in.
    trail: usize,
    /// The [`activity`] of all empty cells, less that of as many blank ones.
    sum: [i32; LANES],
}

/// The network's view of a position. It catches up only when asked, as many nodes need no value.
pub(crate) struct Network {
    weights: Weights,
    /// By shape.
    inputs: [u16; SHAPES],
    /// A blank cell, then each new state of a cell, with the lanes of player 0 first. Old states
    /// stay, so that taking a stone back copies none.
    states: Vec<Lanes>,
    /// Which of the states each point is in.
    current: [u16; POINTS],
    /// For each state after the blank one, its point and the state that it replaced.
    trail: Vec<(Point, u16)>,
    /// One for the empty grid, and one more for each stone.
    steps: Vec<Step>,
}

impl Network {
    /// The view of an empty grid, if the network knows this `size`.
    pub(crate) fn new(size: Size) -> Option<Self> {
        let weights = (size.line() == LINE).then(Weights::read)?;
        Some(Self {
            states: vec![weights.rows[BLANK]],
            weights,
            inputs: input::inputs(size),
            current: [0; POINTS],
            trail: Vec::new(),
            steps: vec![Step {
                hash: None,
                trail: 0,
                sum: [0; LANES],
            }],
        })
    }

    /// How good `position` looks for the side to move.
    pub(crate) fn value(&mut self, position: &Position) -> i32 {
        position.kernel.run(
            #[inline(always)]
            || {
                self.follow(position);
                self.weights.value(&self.step().sum, position.mover)
            },
        )
    }

    /// Tells `each` how good a move looks on each of `points`, which are empty in `position`.
    pub(crate) fn appeals(
        &mut self,
        position: &Position,
        points: Points,
        mut each: impl FnMut(Point, i32),
    ) {
        let kernel = position.kernel;
        kernel.run(
            #[inline(always)]
            || {
                self.follow(position);
                let taste = self.weights.taste(&self.step().sum, position.mover);
                for point in points.iter() {
                    let activity = activity(self.cell(point));
                    let appeal = kernel.dot(&activity.0, &taste.0);
                    each(point, appeal / weights::ACTIVE);
                }
            },
        );
    }

    /// The last position that was taken in.
    fn step(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The state of `point`.
    fn cell(&self, point: Point) -> &Lanes {
        &self.states[usize::from(self.current[point.index()])]
    }

    /// Goes back to the last position that led to `position`, and takes in the stones played since.
    #[inline(always)]
    fn follow(&mut self, position: &Position) {
        let mut stones = position.stones().min(self.steps.len() - 1);
        while stones > 0 && self.steps[stones].hash != position.hash_made_by(stones - 1) {
            stones -= 1;
        }
        self.steps.truncate(stones + 1);
        let length = self.step().trail;
        for &(point, state) in self.trail[length..].iter().rev() {
            self.current[point.index()] = state;
        }
        self.trail.truncate(length);
        self.states.truncate(length + 1);
        for index in stones..position.stones() {
            let (point, changes) = position.changes_made_by(index);
            let change = self.take_in(point, changes);
            let mut sum = self.step().sum;
            for (sum, change) in sum.iter_mut().zip(change.0) {
                *sum += i32::from(change);
            }
            let (hash, trail) = (position.hash_made_by(index), self.trail.len());
            self.steps.push(Step { hash, trail, sum });
        }
    }

    /// Brings the cells up to date with the `changes` of a stone on `point`, and says what that
    /// adds to the sum.
    #[inline(always)]
    #[expect(
        clippy::cast_possible_truncation,
        reason = "400 stones make under 17,000 states"
    )]
    fn take_in(&mut self, point: Point, changes: &[Change]) -> Lanes {
        let rows = &self.weights.rows;
        let row = |shape: Shape| &rows[usize::from(self.inputs[shape.index()])];
        let (taken, blank) = (activity(self.cell(point)), activity(&rows[BLANK]));
        let mut total = moved(&Lanes([0; LANES]), &taken, &blank);
        for &Change {
            point,
            shapes: [before, after],
            ..
        } in changes
        {
            let current = &mut self.current[point.index()];
            let old = &self.states[usize::from(*current)];
            let new = moved(old, row(before[0]), row(after[0]));
            let new = moved(&new.swapped(), row(before[1]), row(after[1])).swapped();
            total = moved(&total, &activity(old), &activity(&new));
            self.trail.push((point, *current));
            *current = self.states.len() as u16;
            self.states.push(new);
        }
        total
    }
}

/// `lanes`, with `old` taken out and `new` put in.
#[inline(always)]
fn moved(lanes: &Lanes, old: &Lanes, new: &Lanes) -> Lanes {
    let mut moved = *lanes;
    for lane in 0..LANES {
        moved.0[lane] = lanes.0[lane]
            .wrapping_sub(old.0[lane])
            .wrapping_add(new.0[lane]);
    }
    moved
}

/// The square of each lane of a cell, once brought between 0 and 2. [`weights::ACTIVE`] stands for 1.
#[inline(always)]
fn activity(cell: &Lanes) -> Lanes {
    let mut activity = *cell;
    for lane in &mut activity.0 {
        let kept = i32::from((*lane).clamp(0, 2 * weights::ONE));
        *lane = ((kept * kept) >> 16) as i16;
    }
    activity
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IteratorRandom};

    use super::*;
    use crate::{Cell, Player, morpion::Game};

    /// The value of `position` and the appeal of each empty cell, as `network` sees them.
    fn view(network: &mut Network, position: &Position) -> (i32, Vec<i32>) {
        let mut appeals = Vec::new();
        network.appeals(position, position.free, |_, appeal| appeals.push(appeal));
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
    fn under_the_exact_rule_stones_that_can_only_make_an_overline_are_worth_less() {
        let value = |size: &str| {
            let mut game = Game::with_size(size.parse().unwrap(), 0);
            game.play_moves("e8 a1 f8 a15 i8 o1 j8 o15").unwrap();
            Network::new(game.size())
                .unwrap()
                .value(&Position::of(&game))
        };
        assert!(value("15:5:exact") + 50 < value("15"));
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
