//! The inputs of the network: one for each shape of five in a row and its mirror image.

use crate::morpion::{
    Size,
    position::{
        pattern::{Window, runs},
        shape::{SHAPES, Shape, mirrored, ray},
    },
};

/// How many cells it sees on each side of a cell.
const REACH: usize = 4;
/// The ways in which those can look, up to the first obstacle.
const RAYS: usize = (2 << REACH) - 1;
/// How many inputs there are: the pairs of rays, whichever is on the left.
pub(crate) const INPUTS: usize = RAYS * (RAYS + 1) / 2;
/// The input of a line where the player has no stone, or no room for five.
pub(crate) const NOTHING: u16 = 0;

/// The input of each shape of this `size`, by its number.
pub(crate) fn inputs(size: Size) -> [u16; SHAPES] {
    let mut inputs = [NOTHING; SHAPES];
    for (shape, window) in Shape::all(size) {
        inputs[shape.index()] = input(window, size);
    }
    inputs
}

/// The input of player 0 in `window`. The network learnt from freestyle, so under the exact rule it
/// is shown an obstacle wherever an overline takes room away.
fn input(window: Window, size: Size) -> u16 {
    let middle = size.reach();
    let room = runs(window, 0, size).fold(0, |room, run| room | run);
    let own = window[0] & room;
    if own == 0 {
        return NOTHING;
    }
    let left = ray(mirrored(own, middle), mirrored(!room, middle), REACH);
    let right = ray(own >> (middle + 1), !room >> (middle + 1), REACH);
    let (low, high) = (left.min(right), left.max(right));
    (high - 1) * high / 2 + low - 1
}
