//! A position made for searching: a move updates only the cells on its four lines.

use alloc::vec::Vec;
use core::{array, iter, mem, slice};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Game, Size,
    point::{POINTS, Point, Points},
    shape::{Crossing, Patterns, Prospect, Shape, THREATS, Threat, Window},
    size::MAX_SIDE,
    weights::{PARTS, SLOPES, VALUE_SCALE},
};
use crate::{Cell, Player};

/// The index of the side to move, in the arrays that go by turn.
pub(super) const MOVING: usize = 0;
/// The index of the side that waits.
pub(super) const WAITING: usize = 1;

/// Values stay within this, well short of the score of a win.
const MAX_VALUE: i32 = 8000;

/// Where `point` lies in each direction: its line, and its place along that line.
const fn locate(point: Point) -> [(usize, usize); 4] {
    let Cell { column, row } = point.cell();
    let (falling, rising) = (MAX_SIDE - 1 + row - column, row + column);
    [(row, column), (column, row), (falling, row), (rising, row)]
}

/// What one place along a line adds to the number of a point, in each direction.
const STEPS: [usize; 4] = [1, MAX_SIDE, MAX_SIDE + 1, MAX_SIDE - 1];

/// What follows from the stones. Undoing a move copies it back, which is quicker than working it out.
#[derive(Clone, Copy)]
struct Outlook {
    /// What each player would make on each point.
    crossings: [[Crossing; 2]; POINTS],
    /// For each player, the cells that make each threat. The set of [`Threat::None`] means nothing.
    threats: [[Points; THREATS]; 2],
    /// For each player, the sums of [`Prospect::value`].
    values: [[i32; 2 * PARTS]; 2],
    /// The cells within two steps of a stone, and the centre.
    near: Points,
}

impl Outlook {
    /// Sets a crossing, along with the sums and sets that depend on it.
    #[inline(always)]
    fn set(&mut self, point: Point, player: usize, crossing: Crossing, patterns: &mut Patterns) {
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
    #[inline(always)]
    fn reshape(&mut self, point: Point, direction: usize, window: Window, patterns: &mut Patterns) {
        let shapes = patterns.shapes(window);
        for player in [0, 1] {
            let crossing = self.crossings[point.index()][player].with(direction, shapes[player]);
            self.set(point, player, crossing, patterns);
        }
    }
}

/// The stones of two players, 0 and 1, with the [`Prospect`] of each empty cell for each of them.
pub(super) struct Grid {
    /// The side and the line.
    pub(super) size: Size,
    /// Whose turn it is.
    pub(super) mover: usize,
    /// The empty cells.
    pub(super) free: Points,
    /// Identifies the stones and the turn.
    pub(super) hash: u64,
    /// The stones by direction and line, after a margin that lets any window be cut by a shift.
    lines: [[Window; 2 * MAX_SIDE - 1]; 4],
    /// What follows from the stones.
    outlook: Outlook,
    /// The moves, oldest first.
    moves: Vec<Point>,
    /// The outlook before each of them.
    past: Vec<Outlook>,
    /// What a stone of each player on each point does to the hash.
    keys: Vec<[u64; 2]>,
    /// The cells within two steps of each point.
    surroundings: Vec<Points>,
    /// The patterns met so far.
    patterns: Patterns,
}

impl Grid {
    /// The position of `game`.
    pub(super) fn of(game: &Game) -> Self {
        Self::new(game.size(), game.seed(), game.to_move(), |cell| {
            game.owner(cell)
        })
    }

    /// The position where `owner` says who holds each cell. The hash depends on `seed`.
    pub(super) fn new(
        size: Size,
        seed: u64,
        mover: Player,
        owner: impl Fn(Cell) -> Option<Player>,
    ) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let centre = Cell::new(size.side() / 2, size.side() / 2);
        let mut grid = Self {
            size,
            mover: 0,
            free: size.all_cells().map(Point::from).collect(),
            hash: dice.random(),
            lines: [[[u64::MAX; 2]; 2 * MAX_SIDE - 1]; 4],
            outlook: Outlook {
                crossings: [[Crossing::DEAD; 2]; POINTS],
                threats: Default::default(),
                values: Default::default(),
                near: Points::only(centre.into()),
            },
            moves: Vec::new(),
            past: Vec::new(),
            keys: (0..POINTS).map(|_| dice.random()).collect(),
            surroundings: (0..POINTS)
                .map(|index| surroundings(Point::at(index)))
                .collect(),
            patterns: Patterns::new(size.line()),
        };
        for point in grid.free.iter() {
            grid.flip(point, 0);
            grid.flip(point, 1);
        }
        for point in grid.free.iter() {
            for direction in 0..4 {
                let window = grid.window(point, direction);
                grid.outlook
                    .reshape(point, direction, window, &mut grid.patterns);
            }
        }
        for cell in size.all_cells() {
            if let Some(player) = owner(cell) {
                grid.give_turn(player);
                grid.place(cell.into());
            }
        }
        grid.give_turn(mover);
        grid
    }

    /// Gives the empty `point` to the side to move.
    pub(super) fn play(&mut self, point: Point) {
        self.past.extend_from_slice(slice::from_ref(&self.outlook));
        self.place(point);
    }

    /// Takes back the last [`play`](Self::play).
    pub(super) fn undo(&mut self) {
        let point = self.moves.pop().expect("a move was played");
        let last = self.past.len() - 1;
        self.outlook = self.past[last];
        self.past.truncate(last);
        self.pass();
        self.flip(point, self.mover);
        self.free.toggle(point);
    }

    /// Hands the turn over without a move. A second pass takes it back.
    pub(super) const fn pass(&mut self) {
        self.mover = 1 - self.mover;
        self.hash = !self.hash;
    }

    /// What [`Grid::hash`] would be after a move on `point`.
    pub(super) fn hash_after(&self, point: Point) -> u64 {
        !self.hash ^ self.keys[point.index()][self.mover]
    }

    /// How many stones are on the grid.
    pub(super) const fn stones(&self) -> usize {
        self.moves.len()
    }

    /// The empty cells within two steps of a stone, or the centre of an empty grid.
    pub(super) fn near(&self) -> Points {
        self.outlook.near & self.free
    }

    /// What the side that is [`MOVING`] or [`WAITING`] would make on `point`.
    pub(super) const fn crossing(&self, point: Point, side: usize) -> Crossing {
        self.outlook.crossings[point.index()][self.mover ^ side]
    }

    /// What `point` offers `side`.
    pub(super) fn prospect(&self, point: Point, side: usize) -> &Prospect {
        self.patterns.recall(self.crossing(point, side))
    }

    /// The cells where `side` would make exactly `threat`.
    pub(super) const fn making(&self, side: usize, threat: Threat) -> &Points {
        &self.outlook.threats[self.mover ^ side][threat as usize]
    }

    /// The cells where `side` would make `threat` or a stronger one.
    pub(super) fn making_at_least(&self, side: usize, threat: Threat) -> Points {
        let sets = &self.outlook.threats[self.mover ^ side][threat as usize..];
        sets.iter().fold(Points::default(), |all, &set| all | set)
    }

    /// How good the position looks for the side to move, with a little seeded noise so that games differ.
    pub(super) fn value(&self) -> i32 {
        let of = |side: usize, part: usize| self.outlook.values[self.mover ^ side][2 * part + side];
        let sums = (0..PARTS).map(|part| of(MOVING, part) + of(WAITING, part));
        let value: i32 = sums
            .zip(SLOPES)
            .map(|(sum, slopes)| sum * slopes[usize::from(sum > 0)])
            .sum();
        let noise = i32::from(self.hash.to_be_bytes()[0] % 8) - 4;
        (value / VALUE_SCALE + noise).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// How good a move on `point` looks, for attack and defence together.
    pub(super) fn appeal(&self, point: Point) -> i32 {
        let appeal = |side| i32::from(self.prospect(point, side).appeal[side]);
        appeal(MOVING) + appeal(WAITING)
    }

    /// The cells where a stone of the side to move leaves `point` short of a double threat.
    pub(super) fn spoilers(&mut self, point: Point) -> Points {
        let crossing = self.crossing(point, WAITING);
        let (shapes, mut spoilers) = (crossing.shapes(), Points::only(point));
        for direction in (0..4).filter(|&direction| shapes[direction] >= Shape::Four) {
            for (neighbour, bit) in self.empty_neighbours(point, direction) {
                let mut window = self.window(point, direction);
                window[self.mover] |= 1 << bit;
                let shape = self.patterns.shapes(window)[1 - self.mover];
                if self.patterns.learn(crossing.with(direction, shape)).threat < Threat::Double {
                    spoilers.toggle(neighbour);
                }
            }
        }
        spoilers
    }

    /// The window around `point` in `direction`.
    pub(super) fn window(&self, point: Point, direction: usize) -> Window {
        let (line, place) = locate(point)[direction];
        self.lines[direction][line].map(|word| word >> place & self.window_mask())
    }

    /// The other empty cells of the window around `point`, each with its bit in that window.
    #[inline]
    fn empty_neighbours(
        &self,
        point: Point,
        direction: usize,
    ) -> impl Iterator<Item = (Point, usize)> + use<> {
        let (window, middle) = (self.window(point, direction), self.size.line() - 1);
        let mut empty = !(window[0] | window[1] | 1 << middle) & self.window_mask();
        iter::from_fn(move || {
            let bit = (empty != 0).then_some(empty.trailing_zeros() as usize)?;
            empty &= empty - 1;
            let step = STEPS[direction];
            Some((Point::at(point.index() + bit * step - middle * step), bit))
        })
    }

    /// Makes it the turn of `player`.
    const fn give_turn(&mut self, player: Player) {
        if self.mover != player as usize {
            self.pass();
        }
    }

    /// Adds or removes a stone of `player` in the lines and the hash.
    fn flip(&mut self, point: Point, player: usize) {
        for (direction, (line, place)) in locate(point).into_iter().enumerate() {
            self.lines[direction][line][player] ^= 1 << (place + self.size.line() - 1);
        }
        self.hash ^= self.keys[point.index()][player];
    }

    /// Gives the empty `point` to the side to move, with no way back.
    fn place(&mut self, point: Point) {
        self.moves.push(point);
        self.free.toggle(point);
        self.flip(point, self.mover);
        self.pass();
        self.outlook.near = self.outlook.near | self.surroundings[point.index()];
        for player in [0, 1] {
            self.outlook
                .set(point, player, Crossing::DEAD, &mut self.patterns);
        }
        let (middle, mask) = (self.size.line() - 1, self.window_mask());
        for (direction, (line, place)) in locate(point).into_iter().enumerate() {
            let stones = self.lines[direction][line];
            for (neighbour, bit) in self.empty_neighbours(point, direction) {
                let window = stones.map(|word| word >> (place + bit - middle) & mask);
                self.outlook
                    .reshape(neighbour, direction, window, &mut self.patterns);
            }
        }
    }

    /// The bits of a window.
    const fn window_mask(&self) -> u64 {
        (1 << (2 * self.size.line() - 1)) - 1
    }
}

/// The points within two steps of `point`.
fn surroundings(point: Point) -> Points {
    let around = |middle: usize| middle.saturating_sub(2)..MAX_SIDE.min(middle + 3);
    let Cell { column, row } = point.cell();
    let row_of = |row| around(column).map(move |column| Cell::new(column, row).into());
    around(row).flat_map(row_of).collect()
}
