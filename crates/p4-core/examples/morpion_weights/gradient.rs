//! The network in real numbers, and the slope of its error. `src/morpion/network` describes it.
//!
//! A name that starts with `by` is the slope of the error along that number.

use std::{array::from_fn, ops::Range};

use crate::lessons::{Lesson, SIDE};
use crate::morpion::network::{
    input::{NOTHING, place},
    lanes::{LANES, NEWS, swapped},
    weights::{FIRST, HEARING, POOLING, Row, SECOND, TASTE, VALUE, dot, layer, positive},
};
use crate::morpion::position::Position;

/// How much the best move counts beside the chance of winning.
const APPEAL_SHARE: f32 = 0.15;
/// The cells of a row of the grid, with a border on both sides.
const WIDTH: usize = SIDE + 2;

/// A number for each lane of news, for each cell of the grid and its border.
type NewsGrid = Vec<[f32; NEWS]>;

/// An empty cell, in few bytes.
struct Spot {
    /// Where it is in a [`NewsGrid`].
    index: u16,
    /// The input of its place.
    place: u16,
    /// How many shapes the side to move has there, and the other.
    counts: [u8; 2],
}

/// A lesson as the network sees it.
pub struct Sample {
    chance: f32,
    spots: Box<[Spot]>,
    /// The inputs of their shapes, in that order.
    shapes: Box<[u16]>,
    /// The first spots are the sensible moves, from the best. There are none if all moves lose.
    moves: usize,
}

impl Sample {
    /// What `lesson` says of its `position`.
    pub fn new(lesson: &Lesson, position: &mut Position, inputs: &[u16]) -> Self {
        let sensible = position.sensible_moves();
        let best = lesson.best.filter(|&best| sensible.contains(best));
        let others = sensible.iter().filter(|&point| Some(point) != best);
        let points = (best.into_iter().chain(others)).chain(position.free.without(sensible).iter());
        let mut shapes = Vec::with_capacity(1024);
        let spots = points.map(|point| Spot {
            index: ((point.cell().row + 1) * WIDTH + point.cell().column + 1) as u16,
            place: place(point.cell(), position.size) as u16,
            counts: [position.mover, 1 - position.mover].map(|player| {
                let lines = (position.shapes(point)).map(|both| inputs[both[player].index()]);
                let real = lines.into_iter().filter(|&input| input != NOTHING);
                real.map(|input| shapes.push(input)).count() as u8
            }),
        });
        Self {
            chance: lesson.chance,
            spots: spots.collect(),
            shapes: shapes.as_slice().into(),
            moves: best.map_or(0, |_| sensible.iter().count()),
        }
    }

    /// Each spot, with the shapes of the side to move and those of the other.
    fn inputs(&self) -> impl Iterator<Item = (&Spot, [&[u16]; 2])> {
        let mut rest = &*self.shapes;
        let mut take = move |count: u8| rest.split_off(..count.into()).unwrap_or_default();
        (self.spots.iter()).map(move |spot| (spot, [take(spot.counts[0]), take(spot.counts[1])]))
    }
}

/// The numbers of the cells of one sample, kept from the way forward for the way back.
pub struct Slate {
    /// By spot, once it has heard its neighbours.
    cells: Vec<Row>,
    activities: Vec<Row>,
    news: NewsGrid,
    by_heard: NewsGrid,
}

impl Slate {
    /// A blank one.
    pub fn new() -> Self {
        Self {
            cells: Vec::new(),
            activities: Vec::new(),
            news: vec![[0.0; NEWS]; WIDTH * WIDTH],
            by_heard: vec![[0.0; NEWS]; WIDTH * WIDTH],
        }
    }

    /// The errors on the value and on the appeals of `sample`. Their gradient is added to `slopes`.
    pub fn errors(&mut self, sample: &Sample, weights: &[Row], slopes: &mut [Row]) -> [f32; 2] {
        let pools = self.pools(sample, weights);
        let first = positive(layer(&weights[FIRST], pools.as_flattened()));
        let second = positive(layer(&weights[SECOND], &first));
        let chance = (1.0 / (1.0 + (-dot(&weights[VALUE], &second)).exp())).clamp(1e-4, 0.9999);
        let (taste, moves) = (
            layer(&weights[TASTE], &first),
            &self.activities[..sample.moves],
        );
        let odds = |activity| dot(&taste, activity).clamp(-40.0, 40.0).exp();
        let odds: Vec<f32> = moves.iter().map(odds).collect();
        let all_odds: f32 = odds.iter().sum();

        let miss = |(index, odds)| APPEAL_SHARE * (odds / all_odds - f32::from(index == 0));
        let by_appeals: Vec<f32> = odds.iter().copied().enumerate().map(miss).collect();
        let (by_value, mut by_taste) = (chance - sample.chance, [0.0; LANES]);
        for (activity, &by_appeal) in moves.iter().zip(&by_appeals) {
            add(&mut by_taste, activity, by_appeal);
        }
        add(&mut slopes[VALUE], &second, by_value);
        let by_second = from_fn(|i| f32::from(second[i] > 0.0) * by_value * weights[VALUE][i]);
        let mut back =
            |rows: Range<usize>, inputs: &[f32], by_outputs: &Row, by_inputs: &mut [f32]| {
                add(&mut slopes[rows.end - 1], by_outputs, 1.0);
                for ((row, &input), by_input) in rows.zip(inputs).zip(by_inputs) {
                    add(&mut slopes[row], by_outputs, input);
                    *by_input += dot(&weights[row], by_outputs);
                }
            };
        let (mut by_first, mut by_pools) = ([0.0; LANES], [[0.0; LANES]; 2]);
        back(SECOND, &first, &by_second, &mut by_first);
        back(TASTE, &first, &by_taste, &mut by_first);
        let by_first = from_fn(|i| f32::from(first[i] > 0.0) * by_first[i]);
        back(
            FIRST,
            pools.as_flattened(),
            &by_first,
            by_pools.as_flattened_mut(),
        );

        // Each activity is replaced by the slope along it.
        for (index, activity) in self.activities.iter_mut().enumerate() {
            let by_appeal = by_appeals.get(index).unwrap_or(&0.0);
            for i in 0..LANES {
                let by_peak = if activity[i] < pools[1][i] {
                    0.0
                } else {
                    by_pools[1][i]
                };
                activity[i] = POOLING * by_pools[0][i] + by_peak + by_appeal * taste[i];
            }
        }
        self.go_back(sample, weights, slopes);
        let aim = sample.chance.clamp(1e-4, 0.9999);
        [
            aim * (aim / chance).ln() + (1.0 - aim) * ((1.0 - aim) / (1.0 - chance)).ln(),
            odds.first().map_or(0.0, |best| (all_odds / best).ln()),
        ]
    }

    /// Works out the cells, and gives the sum and the peak of their activities.
    #[inline(never)]
    fn pools(&mut self, sample: &Sample, weights: &[Row]) -> [Row; 2] {
        self.cells.clear();
        self.activities.clear();
        self.news.fill([0.0; NEWS]);
        for (spot, [own, other]) in sample.inputs() {
            let mut cell = weights[usize::from(spot.place)];
            for shapes in [other, own] {
                cell = swapped(&cell);
                for &shape in shapes {
                    add(&mut cell, &weights[usize::from(shape)], 1.0);
                }
            }
            self.news[usize::from(spot.index)] = from_fn(|i| activity(cell[i]));
            self.cells.push(cell);
        }
        let (mut sums, mut peaks) = ([0.0; LANES], [0.0; LANES]);
        for (spot, cell) in sample.spots.iter().zip(&mut self.cells) {
            let (around, hearing) = (around(&self.news, spot), &weights[HEARING]);
            for i in 0..NEWS {
                cell[NEWS + i] += around[i] * hearing[i] + around[NEWS + i] * hearing[NEWS + i];
            }
            let activities: Row = from_fn(|i| activity(cell[i]));
            add(&mut sums, &activities, POOLING);
            peaks = from_fn(|i| {
                if peaks[i] > activities[i] {
                    peaks[i]
                } else {
                    activities[i]
                }
            });
            self.activities.push(activities);
        }
        [sums, peaks]
    }

    /// Carries the slopes along the activities back to the rows that made the cells.
    #[inline(never)]
    fn go_back(&mut self, sample: &Sample, weights: &[Row], slopes: &mut [Row]) {
        self.by_heard.fill([0.0; NEWS]);
        let cells = self.cells.iter().zip(&self.activities);
        for (spot, (cell, by_activity)) in sample.spots.iter().zip(cells.clone()) {
            let by_heard = |i| by_activity[NEWS + i] * steepness(cell[NEWS + i]);
            self.by_heard[usize::from(spot.index)] = from_fn(by_heard);
        }
        let (hearing, mut by_hearing) = (&weights[HEARING], [0.0; LANES]);
        for ((spot, [own, other]), (cell, by_activity)) in sample.inputs().zip(cells) {
            let (around, news) = (
                around(&self.by_heard, spot),
                &self.news[usize::from(spot.index)],
            );
            let mut by_cell = *by_activity;
            for i in 0..NEWS {
                by_cell[i] += around[i] * hearing[i] + around[NEWS + i] * hearing[NEWS + i];
                by_hearing[i] += around[i] * news[i];
                by_hearing[NEWS + i] += around[NEWS + i] * news[i];
            }
            by_cell = from_fn(|i| by_cell[i] * steepness(cell[i]));
            for shapes in [own, other] {
                for &shape in shapes {
                    add(&mut slopes[usize::from(shape)], &by_cell, 1.0);
                }
                by_cell = swapped(&by_cell);
            }
            add(&mut slopes[usize::from(spot.place)], &by_cell, 1.0);
        }
        add(&mut slopes[HEARING], &by_hearing, 1.0);
    }
}

/// The sum of `grid` over the four sides of `spot`, then over its four corners.
#[inline]
fn around(grid: &NewsGrid, spot: &Spot) -> Row {
    let near = &grid[usize::from(spot.index) - WIDTH - 1..][..2 * WIDTH + 3];
    let mut sums = [0.0; LANES];
    for i in 0..NEWS {
        let at = |down: usize, right: usize| near[down * WIDTH + right][i];
        sums[i] = at(0, 1) + at(2, 1) + at(1, 0) + at(1, 2);
        sums[NEWS + i] = at(0, 0) + at(0, 2) + at(2, 0) + at(2, 2);
    }
    sums
}

/// The square of a lane, once brought between 0 and 2.
fn activity(lane: f32) -> f32 {
    lane.clamp(0.0, 2.0).powi(2)
}

/// The slope of a lane's [`activity`].
fn steepness(lane: f32) -> f32 {
    if lane < 2.0 {
        2.0 * lane.clamp(0.0, 2.0)
    } else {
        0.0
    }
}

/// Adds `row` times `factor` to `sum`.
#[inline]
fn add(sum: &mut Row, row: &Row, factor: f32) {
    *sum = from_fn(|lane| sum[lane] + factor * row[lane]);
}
