//! The threats and the value of a position, kept up to date one cell at a time.

use core::{array, mem};

use super::{
    point::{POINTS, Point, Points},
    shape::{Crossing, Patterns, THREATS, Window},
    weights::{PARTS, SLOPES, VALUE_SCALE},
};

/// What follows from the stones. Undoing a move copies it back, which is quicker than working it out.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// What each player would make on each point.
    pub(super) crossings: [[Crossing; 2]; POINTS],
    /// For each player, the cells that make each threat. The set for no threat means nothing.
    pub(super) threats: [[Points; THREATS]; 2],
    /// For each player, the sums of the values of their prospects.
    values: [[i32; 2 * PARTS]; 2],
    /// The cells within two steps of a stone, and the centre.
    pub(super) near: Points,
}

impl Outlook {
    /// Dead crossings everywhere, with only `centre` worth a move.
    pub(super) fn new(centre: Point) -> Self {
        Self {
            crossings: [[Crossing::DEAD; 2]; POINTS],
            threats: Default::default(),
            values: Default::default(),
            near: Points::only(centre),
        }
    }

    /// How good the position looks for `mover`, whose turn it is.
    pub(super) fn value(&self, mover: usize) -> i32 {
        let part = |(part, slopes): (usize, [i32; 2])| {
            let sum = self.values[mover][2 * part] + self.values[1 - mover][2 * part + 1];
            sum * slopes[usize::from(sum > 0)]
        };
        SLOPES.into_iter().enumerate().map(part).sum::<i32>() / VALUE_SCALE
    }

    /// Sets a crossing, along with the sums and sets that depend on it.
    #[inline]
    pub(super) fn set(
        &mut self,
        point: Point,
        player: usize,
        crossing: Crossing,
        patterns: &mut Patterns,
    ) {
        let old = mem::replace(&mut self.crossings[point.index()][player], crossing);
        let new = *patterns.learn(crossing);
        let (old, sums) = (*patterns.recall(old), self.values[player]);
        self.values[player] =
            array::from_fn(|i| sums[i] + i32::from(new.value[i].wrapping_sub(old.value[i])));
        if old.threat != new.threat {
            self.threats[player][old.threat as usize].toggle(point);
            self.threats[player][new.threat as usize].toggle(point);
        }
    }

    /// Brings the crossings of `point` up to date with its `window` in `direction`.
    #[inline]
    pub(super) fn reshape(
        &mut self,
        point: Point,
        direction: usize,
        window: Window,
        patterns: &mut Patterns,
    ) {
        let shapes = patterns.shapes(window);
        for player in [0, 1] {
            let crossing = self.crossings[point.index()][player].with(direction, shapes[player]);
            self.set(point, player, crossing, patterns);
        }
    }
}
