//! The stones along each row, column and diagonal, as bits.

use core::iter;

use super::{pattern::Window, point::Point};
use crate::Cell;
use crate::morpion::{Size, size::MAX_SIDE};

/// What one place along a line adds to the number of a point, in each direction.
const STEPS: [usize; 4] = [1, MAX_SIDE, MAX_SIDE + 1, MAX_SIDE - 1];

/// The stones of two players, 0 and 1. The directions are a row, a column and the two diagonals.
pub(crate) struct Lines {
    /// The place of a cell in its own [`Window`]: the [reach](Size::reach) of a stone.
    middle: usize,
    /// By direction and line, after a margin that lets any window be cut by a shift.
    stones: [[Window; 2 * MAX_SIDE - 1]; 4],
}

impl Lines {
    /// An empty grid.
    pub(crate) fn new(size: Size) -> Self {
        let mut lines = Self {
            middle: size.reach(),
            stones: [[[u64::MAX; 2]; 2 * MAX_SIDE - 1]; 4],
        };
        for point in size.all_cells().map(Point::from) {
            lines.flip(point, 0);
            lines.flip(point, 1);
        }
        lines
    }

    /// Adds or removes a stone of `player`.
    #[inline(always)]
    pub(crate) fn flip(&mut self, point: Point, player: usize) {
        for (direction, (line, place)) in locate(point).into_iter().enumerate() {
            self.stones[direction][line][player] ^= 1 << (place + self.middle);
        }
    }

    /// The window around `point` in `direction`.
    pub(crate) fn window(&self, point: Point, direction: usize) -> Window {
        let (line, place) = locate(point)[direction];
        self.stones[direction][line].map(|word| word >> place & self.mask())
    }

    /// The other empty cells of the window around `point`, but for those that both players' stones
    /// cut off from it. Each comes with its own window, and with the bit that `point` has there.
    #[inline(always)]
    pub(crate) fn neighbours(
        &self,
        point: Point,
        direction: usize,
    ) -> impl Iterator<Item = (Point, Window, usize)> + use<> {
        let (line, place) = locate(point)[direction];
        let (stones, middle, mask) = (self.stones[direction][line], self.middle, self.mask());
        let (first, second) = (stones[0] >> place, stones[1] >> place);
        let in_sight = before_stones(first, middle) | before_stones(second, middle);
        let mut empty = !(first | second | 1 << middle) & in_sight & mask;
        iter::from_fn(move || {
            let bit = (empty != 0).then_some(empty.trailing_zeros() as usize)?;
            empty &= empty - 1;
            let step = STEPS[direction];
            let neighbour = Point::at(point.index() + bit * step - middle * step);
            let window = stones.map(|word| word >> (place + bit - middle) & mask);
            Some((neighbour, window, 2 * middle - bit))
        })
    }

    /// The bits of a window.
    const fn mask(&self) -> u64 {
        (2 << (2 * self.middle)) - 1
    }
}

/// Where `point` lies in each direction: its line, and its place along that line.
const fn locate(point: Point) -> [(usize, usize); 4] {
    let Cell { column, row } = point.cell();
    let (falling, rising) = (MAX_SIDE - 1 + row - column, row + column);
    [(row, column), (column, row), (falling, row), (rising, row)]
}

/// The bits on both sides of bit `middle`, up to the nearest of `stones` or the end of the word.
#[inline(always)]
const fn before_stones(stones: u64, middle: usize) -> u64 {
    let (below, above) = (
        stones & ((1 << middle) - 1),
        stones & (u64::MAX << (middle + 1)),
    );
    (above ^ above.wrapping_sub(1)) & (u64::MAX << (u64::BITS - below.leading_zeros()))
}
