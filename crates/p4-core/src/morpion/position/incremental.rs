//! A position made for searching: a move updates only the cells on its four lines.

use alloc::vec::Vec;
use core::iter;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    accumulator::Accumulator,
    lines::Lines,
    pattern::{Crossing, Pattern, Pressure},
    point::{POINTS, Point, Points},
    potential::PatternCache,
};
use crate::morpion::{Game, Size, size::MAX_SIDE};
use crate::{Cell, Player};

/// The index of the side to move, in the arrays that go by turn.
pub(crate) const MOVING: usize = 0;
/// The index of the side that waits.
pub(crate) const WAITING: usize = 1;

/// A move that has been played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stone {
    pub(crate) point: Point,
    pub(crate) player: u16,
}

/// The stones of two players, 0 and 1, with the [`Crossing`] of each empty cell for each of them.
pub(crate) struct Position {
    pub(crate) size: Size,
    /// Whose turn it is.
    pub(crate) mover: usize,
    /// The empty cells.
    pub(crate) free: Points,
    /// Identifies the stones and the turn.
    pub(crate) hash: u64,
    pub(crate) lines: Lines,
    /// One for the position that was set up, and one more for each move that can be undone.
    accumulators: Vec<Accumulator>,
    /// The moves, oldest first.
    moves: Vec<Stone>,
    /// What a stone of each player on each point does to the hash.
    keys: Vec<[u64; 2]>,
    /// The cells within two steps of each point.
    surroundings: Vec<Points>,
    /// The cells within four steps of each point, along its lines.
    stars: Vec<Points>,
    cache: PatternCache,
}

impl Position {
    /// The position of `game`.
    pub(crate) fn of(game: &Game) -> Self {
        Self::new(game.size(), game.seed(), game.to_move(), |cell| {
            game.owner(cell)
        })
    }

    /// The position where `owner` says who holds each cell. The hash depends on `seed`.
    pub(crate) fn new(
        size: Size,
        seed: u64,
        mover: Player,
        owner: impl Fn(Cell) -> Option<Player>,
    ) -> Self {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let centre = Cell::new(size.side() / 2, size.side() / 2);
        let mut position = Self {
            size,
            mover: 0,
            free: size.all_cells().map(Point::from).collect(),
            hash: dice.random(),
            lines: Lines::new(size),
            accumulators: [Accumulator::new(centre.into())].into(),
            moves: Vec::new(),
            keys: (0..POINTS).map(|_| dice.random()).collect(),
            surroundings: (0..POINTS)
                .map(|index| surroundings(Point::at(index)))
                .collect(),
            stars: (0..POINTS).map(|index| star(Point::at(index))).collect(),
            cache: PatternCache::new(size),
        };
        for point in position.free.iter() {
            let [first, second] = position.keys[point.index()];
            position.hash ^= first ^ second;
        }
        for point in position.free.iter() {
            for direction in 0..4 {
                let window = iter::once((point, position.lines.window(point, direction)));
                position.accumulators[0].refresh(direction, window, &mut position.cache);
            }
        }
        for cell in size.all_cells() {
            if let Some(player) = owner(cell) {
                position.give_turn(player);
                position.place(cell.into());
            }
        }
        position.give_turn(mover);
        position
    }

    /// Gives the empty `point` to the side to move.
    pub(crate) fn play(&mut self, point: Point) {
        self.accumulators
            .extend_from_within(self.accumulators.len() - 1..);
        self.place(point);
    }

    /// Takes back the last [`play`](Self::play).
    pub(crate) fn undo(&mut self) {
        let Stone { point, .. } = self.moves.pop().expect("a move was played");
        self.accumulators.truncate(self.accumulators.len() - 1);
        self.pass();
        self.flip(point, self.mover);
        self.free.toggle(point);
    }

    /// Hands the turn over without a move. A second pass takes it back.
    pub(crate) const fn pass(&mut self) {
        self.mover = 1 - self.mover;
        self.hash = !self.hash;
    }

    /// What [`Position::hash`] would be after a move on `point`.
    pub(crate) fn hash_after(&self, point: Point) -> u64 {
        !self.hash ^ self.keys[point.index()][self.mover]
    }

    /// How many stones are on the grid.
    pub(crate) const fn stones(&self) -> usize {
        self.moves.len()
    }

    /// The stones, oldest first.
    pub(crate) fn stones_played(&self) -> &[Stone] {
        &self.moves
    }

    /// The empty cells within two steps of a stone, or the centre of an empty grid.
    pub(crate) fn near(&self) -> Points {
        self.accumulator().near & self.free
    }

    /// The cells in line with the move that has `age` moves after it; none if there is no such move.
    pub(crate) fn in_line_with_move(&self, age: usize) -> Points {
        let played = self.moves.iter().nth_back(age);
        played.map_or_else(Points::default, |stone| self.stars[stone.point.index()])
    }

    /// What the side that is [`MOVING`] or [`WAITING`] would make on `point`.
    pub(crate) fn crossing(&self, point: Point, side: usize) -> Crossing {
        self.accumulator().crossings[point.index()][self.mover ^ side]
    }

    /// How hard a stone of `side` on `point` would press.
    pub(crate) fn pressure(&self, point: Point, side: usize) -> Pressure {
        self.cache.pressure(self.crossing(point, side))
    }

    /// The cells where `side` would make exactly `pressure`.
    pub(crate) fn making(&self, side: usize, pressure: Pressure) -> &Points {
        &self.accumulator().threats[self.mover ^ side][pressure as usize]
    }

    /// The cells where `side` would make `pressure` or a stronger one.
    pub(crate) fn making_at_least(&self, side: usize, pressure: Pressure) -> Points {
        let sets = &self.accumulator().threats[self.mover ^ side][pressure as usize..];
        sets.iter().fold(Points::default(), |all, &set| all | set)
    }

    /// How good the position looks for the side to move, by its patterns.
    pub(crate) fn value(&self) -> i32 {
        self.accumulator().value(self.mover)
    }

    /// How good a move on `point` looks, for attack and defence together.
    pub(crate) fn appeal(&self, point: Point) -> i32 {
        let appeal = |side| self.cache.appeal(self.crossing(point, side), side);
        appeal(MOVING) + appeal(WAITING)
    }

    /// The cells where a stone of the side to move leaves `point` short of a double threat.
    pub(crate) fn spoilers(&mut self, point: Point) -> Points {
        let crossing = self.crossing(point, WAITING);
        let (patterns, mut spoilers) = (crossing.patterns(), Points::only(point));
        for direction in (0..4).filter(|&direction| patterns[direction] >= Pattern::Four) {
            for (neighbour, _, bit) in self.lines.neighbours(point, direction) {
                let mut window = self.lines.window(point, direction);
                window[self.mover] |= 1 << (2 * self.size.reach() - bit);
                let pattern = self.cache.patterns(window)[1 - self.mover];
                if self.cache.learn(crossing.with(direction, pattern)) < Pressure::Double {
                    spoilers.toggle(neighbour);
                }
            }
        }
        spoilers
    }

    /// Makes it the turn of `player`.
    const fn give_turn(&mut self, player: Player) {
        if self.mover != player as usize {
            self.pass();
        }
    }

    /// Adds or removes a stone of `player` in the lines and the hash.
    fn flip(&mut self, point: Point, player: usize) {
        self.lines.flip(point, player);
        self.hash ^= self.keys[point.index()][player];
    }

    /// Gives the empty `point` to the side to move, with no way back.
    fn place(&mut self, point: Point) {
        let player = u16::from(self.mover == 1);
        self.moves.push(Stone { point, player });
        self.free.toggle(point);
        self.flip(point, self.mover);
        self.pass();
        let last = self.accumulators.len() - 1;
        let accumulator = &mut self.accumulators[last];
        accumulator.near = accumulator.near | self.surroundings[point.index()];
        accumulator.occupy(point, &mut self.cache);
        for direction in 0..4 {
            let neighbours = self.lines.neighbours(point, direction);
            let windows = neighbours.map(|(neighbour, window, _)| (neighbour, window));
            accumulator.refresh(direction, windows, &mut self.cache);
        }
    }

    /// What follows from the stones as they stand.
    fn accumulator(&self) -> &Accumulator {
        &self.accumulators[self.accumulators.len() - 1]
    }
}

/// The points within two steps of `point`.
fn surroundings(point: Point) -> Points {
    let around = |middle: usize| middle.saturating_sub(2)..MAX_SIDE.min(middle + 3);
    let Cell { column, row } = point.cell();
    let row_of = |row| around(column).map(move |column| Cell::new(column, row).into());
    around(row).flat_map(row_of).collect()
}

/// The points within four steps of `point`, along its lines.
fn star(point: Point) -> Points {
    let Cell { column, row } = point.cell();
    let moved = |place: usize, by| {
        place
            .checked_add_signed(by)
            .filter(|&place| place < MAX_SIDE)
    };
    let steps = (-4..=4).flat_map(|by| [(by, 0), (0, by), (by, by), (by, -by)]);
    let cells =
        steps.filter_map(|(right, down)| Some(Cell::new(moved(column, right)?, moved(row, down)?)));
    cells.map(Point::from).collect()
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::{Status, morpion::Rule};

    /// The cells that would win at once for the owner of `stones`, by counting.
    fn winning_cells(size: Size, stones: &[Cell], taken: &[Cell]) -> Vec<Cell> {
        let run = |cell: Cell, (right, down): (isize, isize)| {
            let is_held = |steps: &isize| {
                let column = cell.column.wrapping_add_signed(right * steps);
                stones.contains(&Cell::new(
                    column,
                    cell.row.wrapping_add_signed(down * steps),
                ))
            };
            (1..20).take_while(is_held).count()
        };
        let wins = |&cell: &Cell| {
            let length = |(right, down)| run(cell, (right, down)) + 1 + run(cell, (-right, -down));
            !taken.contains(&cell)
                && [(1, 0), (0, 1), (1, 1), (1, -1)]
                    .map(length)
                    .iter()
                    .any(|&n| {
                        n == size.line() || (n > size.line() && size.rule() == Rule::Freestyle)
                    })
        };
        size.all_cells().filter(wins).collect()
    }

    #[test]
    fn threats_agree_with_counting_and_undo_restores_them() {
        let sizes = [(3, 3), (6, 3), (6, 4), (7, 5), (9, 5), (9, 6), (8, 8)]
            .map(|(side, line)| Size::new(side, line).unwrap());
        let exact = sizes.map(|size| size.with_rule(Rule::Exact));
        for size in [sizes, exact].concat() {
            let mut game = Game::with_size(size, 1);
            let mut position = Position::of(&game);
            while game.status() == Status::Playing {
                let own: Vec<_> = game.moves().skip(game.ply() % 2).step_by(2).collect();
                let taken: Vec<_> = game.moves().collect();
                let fives = winning_cells(size, &own, &taken);
                assert!(
                    position
                        .making(MOVING, Pressure::Five)
                        .iter()
                        .map(Point::cell)
                        .eq(fives.iter().copied())
                );
                for cell in game.legal_moves().filter(|_| fives.is_empty()) {
                    let with = |cells: &[Cell]| [cells, &[cell]].concat();
                    let pressure = position.pressure(cell.into(), MOVING);
                    let made = usize::from(pressure >= Pressure::Four)
                        + usize::from(pressure == Pressure::Double);
                    assert_eq!(
                        made,
                        winning_cells(size, &with(&own), &with(&taken)).len().min(2)
                    );
                    position.play(cell.into());
                    position.undo();
                }
                let fresh = Position::of(&game);
                assert_eq!(
                    (position.hash, position.value(), position.near()),
                    (fresh.hash, fresh.value(), fresh.near())
                );
                let cell = game.legal_moves().choose(&mut game.grid.dice()).unwrap();
                game.play(cell).unwrap();
                position.play(cell.into());
            }
        }
    }
}
