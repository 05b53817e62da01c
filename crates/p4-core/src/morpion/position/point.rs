//! Cells as small numbers, and sets of them as bits.

use core::{array, iter, ops};

use crate::Cell;
use crate::morpion::size::MAX_SIDE;

/// How many points there are. Every grid lies in the corner of the largest.
pub(crate) const POINTS: usize = MAX_SIDE * MAX_SIDE;

/// A cell, numbered in reading order on the largest grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point(u16);

impl Point {
    /// The point with this number, which is below [`POINTS`].
    #[expect(clippy::cast_possible_truncation)]
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    /// The number of the point.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column and row of the point.
    pub(crate) const fn cell(self) -> Cell {
        Cell::new(self.index() % MAX_SIDE, self.index() / MAX_SIDE)
    }

    /// Whether a line of five could hold both points.
    pub(crate) fn is_in_line_with(self, other: Self) -> bool {
        let (here, there) = (self.cell(), other.cell());
        let (across, down) = (
            here.column.abs_diff(there.column),
            here.row.abs_diff(there.row),
        );
        across.max(down) < 5 && (across == 0 || down == 0 || across == down)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::at(cell.row * MAX_SIDE + cell.column)
    }
}

/// A set of points, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Points([u64; POINTS.div_ceil(64)]);

impl Points {
    /// The set that holds `point` alone.
    pub(crate) fn only(point: Point) -> Self {
        iter::once(point).collect()
    }

    /// Adds `point` if it is absent, and removes it otherwise.
    pub(crate) const fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.index() % 64);
    }

    /// Whether the set holds `point`.
    pub(crate) const fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    /// Whether the set holds no point.
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The points that `other` does not hold.
    pub(crate) fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// The points, in reading order.
    pub(crate) fn iter(self) -> impl Iterator<Item = Point> {
        let (mut word, mut bits) = (0, self.0[0]);
        iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let bit = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(Point::at(word * 64 + bit))
        })
    }

    /// These points or, if there is none, the first of `others`.
    pub(crate) fn or_one_of(self, others: Self) -> Self {
        others
            .first()
            .filter(|_| self.is_empty())
            .map_or(self, Self::only)
    }

    /// The first point in reading order.
    pub(crate) fn first(&self) -> Option<Point> {
        // The test has no branch, and most of the sets that are asked are empty.
        if self.is_empty() {
            None
        } else {
            self.iter().next()
        }
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        for point in points {
            set.0[point.index() / 64] |= 1 << (point.index() % 64);
        }
        set
    }
}

impl ops::BitOr for Points {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl ops::BitAnd for Points {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}
