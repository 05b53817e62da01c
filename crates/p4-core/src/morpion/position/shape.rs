//! Numbers for all that a player can have along one line through an empty cell, when lines are short.

use alloc::boxed::Box;
use core::array;

use super::pattern::{Pattern, Window};
use crate::morpion::Size;

/// The longest line whose shapes are few enough to be remembered.
pub(crate) const MAX_REMEMBERED_LINE: usize = 5;
/// One more than the highest [`ray`].
const RAYS: u16 = 2 << MAX_REMEMBERED_LINE;
/// One more than the highest number of a shape.
pub(crate) const SHAPES: usize = (RAYS * RAYS) as usize;
/// One more than the highest [`key`].
const KEYS: usize = 1 << (2 * MAX_REMEMBERED_LINE);

/// What a player has on both sides of a cell, as far as the first obstacles: two [rays](ray).
#[derive(Clone, Copy, Default)]
pub(crate) struct Shape(u16);

impl Shape {
    /// Its number, which is below [`SHAPES`].
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % SHAPES
    }

    /// Each shape of this `size`, with a window where player 0 has it.
    pub(crate) fn all(size: Size) -> impl Iterator<Item = (Self, Window)> {
        let reach = size.reach();
        let window = move |left: u16, right: u16| {
            let [left, right] = [left, right].map(|ray| {
                let obstacle = 1 << ray.ilog2();
                [ray ^ obstacle, obstacle].map(u64::from)
            });
            array::from_fn(|word| mirrored(left[word], reach) | right[word] << (reach + 1))
        };
        let rays = 1..2 << reach;
        rays.clone().flat_map(move |left| {
            let shape = move |right| (Self(left * RAYS + right), window(left, right));
            rays.clone().map(shape)
        })
    }
}

/// Tells the shapes in a window, and the pattern of each. Going by way of rays keeps these tables
/// in the fastest cache, which one of whole windows would overflow.
pub(super) struct Shapes {
    reach: usize,
    /// By [`key`], what the cells on the left add to the shape of each player.
    left: [[u16; 2]; KEYS],
    right: [[u16; 2]; KEYS],
    patterns: [Pattern; SHAPES],
}

impl Shapes {
    /// Works out the tables, unless the line is too long.
    pub(super) fn new(size: Size) -> Option<Box<Self>> {
        let reach = (size.line() <= MAX_REMEMBERED_LINE).then(|| size.reach())?;
        let mut shapes = Box::new(Self {
            reach,
            left: [[0; 2]; KEYS],
            right: [[0; 2]; KEYS],
            patterns: [Pattern::Dead; SHAPES],
        });
        let rays = |first, second| [ray(first, second, reach), ray(second, first, reach)];
        for first in 0..1 << reach {
            for second in 0..1 << reach {
                let left = rays(mirrored(first, reach), mirrored(second, reach));
                shapes.left[key(first, second)] = left.map(|ray| ray * RAYS);
                shapes.right[key(first, second)] = rays(first, second);
            }
        }
        for (shape, window) in Shape::all(size) {
            shapes.patterns[shape.index()] = Pattern::of(window, 0, size);
        }
        Some(shapes)
    }

    /// The shape that each player has in `window`.
    #[inline(always)]
    pub(super) const fn of(&self, [first, second]: Window) -> [Shape; 2] {
        let (mask, shift) = ((1 << self.reach) - 1, self.reach + 1);
        let left = self.left[key(first & mask, second & mask)];
        let right = self.right[key(first >> shift, second >> shift)];
        [Shape(left[0] | right[0]), Shape(left[1] | right[1])]
    }

    /// What a stone makes in the middle of `shape`.
    pub(super) const fn pattern(&self, shape: Shape) -> Pattern {
        self.patterns[shape.index()]
    }
}

/// One number for the stones of both players on one side of a cell.
#[expect(clippy::cast_possible_truncation, reason = "a side has few bits")]
const fn key(first: u64, second: u64) -> usize {
    (first | second << MAX_REMEMBERED_LINE) as usize % KEYS
}

/// The stones `own` that come before the first of the cells `blocked`, or before the end of `reach`,
/// under a 1 that marks that obstacle. The nearest cell is the lowest bit.
#[expect(clippy::cast_possible_truncation, reason = "a side has few bits")]
pub(crate) const fn ray(own: u64, blocked: u64, reach: usize) -> u16 {
    let obstacle = 1 << (blocked | 1 << reach).trailing_zeros();
    (own & (obstacle - 1) | obstacle) as u16
}

/// The lowest `count` bits of `cells`, in the opposite order.
pub(crate) const fn mirrored(cells: u64, count: usize) -> u64 {
    cells.reverse_bits() >> (64 - count)
}
