//! A position made for searching: a move updates only the cells on its four lines.

use alloc::vec::Vec;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    accumulator::{Accumulator, Change, Prospect},
    lines::Lines,
    pattern::{Crossing, Pattern, Pressure, Window},
    point::{POINTS, Point, Points},
    potential::PatternCache,
    shape::Shape,
};
use crate::morpion::{Game, Size, size::MAX_SIDE};
use crate::shared::{kernel::Kernel, sort_few};
use crate::{Cell, Player};

/// The index of the side to move, in the arrays that go by turn.
pub(crate) const MOVING: usize = 0;
/// The index of the side that waits.
pub(crate) const WAITING: usize = 1;

/// A move that has been played.
struct Stone {
    point: Point,
    /// The hash of the position that it made.
    hash: u64,
    /// The length of the accumulator's trail before it.
    trail: usize,
    /// What [`Position::near`] held before it.
    near: Points,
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
    /// The instructions that a move, and the network, are worked out with.
    pub(crate) kernel: Kernel,
    accumulator: Accumulator,
    /// The cells within two steps of a stone, and the centre.
    near: Points,
    /// The moves, oldest first.
    moves: Vec<Stone>,
    /// What a stone of each player on each point does to the hash.
    keys: Vec<[u64; 2]>,
    /// The cells within two steps of each point.
    surroundings: Vec<Points>,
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
            kernel: Kernel::fastest(),
            accumulator: Accumulator::new(),
            near: Points::only(centre.into()),
            moves: Vec::new(),
            keys: (0..POINTS).map(|_| dice.random()).collect(),
            surroundings: (0..POINTS)
                .map(|index| surroundings(Point::at(index)))
                .collect(),
            cache: PatternCache::new(size),
        };
        for point in position.free.iter() {
            let [first, second] = position.keys[point.index()];
            position.hash ^= first ^ second;
        }
        for point in position.free.iter() {
            for direction in 0..4 {
                position.refresh(point, direction, position.lines.window(point, direction));
            }
        }
        for cell in size.all_cells() {
            if let Some(player) = owner(cell) {
                position.give_turn(player);
                position.play(cell.into());
            }
        }
        position.give_turn(mover);
        position
    }

    /// Gives the empty `point` to the side to move.
    pub(crate) fn play(&mut self, point: Point) {
        self.kernel.run_up_to_avx2(
            #[inline(always)]
            || self.place(point),
        );
    }

    /// Takes back the last [`play`](Self::play).
    pub(crate) fn undo(&mut self) {
        let Stone {
            point, trail, near, ..
        } = self.moves.pop().expect("a move was played");
        self.accumulator.rewind(trail);
        self.near = near;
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

    /// The hash of the position that the stone with this `index` made, if it is on the grid.
    pub(crate) fn hash_made_by(&self, index: usize) -> Option<u64> {
        self.moves.get(index).map(|stone| stone.hash)
    }

    /// Where the stone with this `index` is, and what it did to the empty cells in line with it.
    pub(crate) fn changes_made_by(&self, index: usize) -> (Point, &[Change]) {
        let (stone, trail) = (&self.moves[index], &self.accumulator.trail);
        let end = self
            .moves
            .get(index + 1)
            .map_or(trail.len(), |next| next.trail);
        (stone.point, &trail[stone.trail + 1..end])
    }

    /// The shape of each player in each direction through the empty `point`.
    #[allow(dead_code, reason = "the trainer of the network reads it")]
    pub(crate) const fn shapes(&self, point: Point) -> [[Shape; 2]; 4] {
        self.accumulator.shapes[point.index()]
    }

    /// The empty cells within two steps of a stone, or the centre of an empty grid.
    pub(crate) fn near(&self) -> Points {
        self.near & self.free
    }

    /// The move that has `age` moves after it, if there is one.
    pub(crate) fn recent_move(&self, age: usize) -> Option<Point> {
        self.moves.iter().nth_back(age).map(|stone| stone.point)
    }

    /// What the side that is [`MOVING`] or [`WAITING`] would make on `point`.
    pub(crate) fn crossing(&self, point: Point, side: usize) -> Crossing {
        self.accumulator.prospects[point.index()].crossings[self.mover ^ side]
    }

    /// How hard a stone of `side` on `point` would press.
    pub(crate) fn pressure(&self, point: Point, side: usize) -> Pressure {
        self.accumulator.prospects[point.index()].pressures[self.mover ^ side]
    }

    /// The cells where `side` would make exactly `pressure`.
    pub(crate) fn making(&self, side: usize, pressure: Pressure) -> &Points {
        &self.accumulator.threats[self.mover ^ side][pressure as usize]
    }

    /// The cells where `side` would make `pressure` or a stronger one.
    pub(crate) fn making_at_least(&self, side: usize, pressure: Pressure) -> Points {
        let sets = &self.accumulator.threats[self.mover ^ side][pressure as usize..];
        sets.iter().fold(Points::default(), |all, &set| all | set)
    }

    /// How good the position looks for the side to move, by its patterns.
    pub(crate) fn value(&self) -> i32 {
        let crossings = |point| [MOVING, WAITING].map(|side| self.crossing(point, side));
        self.cache.value(self.free.iter().map(crossings))
    }

    /// How good a move on `point` looks, for attack and defence together.
    pub(crate) fn appeal(&self, point: Point) -> i32 {
        let appeal = |side| self.cache.appeal(self.crossing(point, side), side);
        appeal(MOVING) + appeal(WAITING)
    }

    /// `points`, from the most [appealing](Self::appeal).
    pub(crate) fn by_appeal(&self, points: Points) -> Vec<Point> {
        let mut points: Vec<_> = points.iter().collect();
        sort_few(&mut points, |&point| -self.appeal(point));
        points
    }

    /// The cells where a stone of the side to move leaves `point` short of a double threat.
    pub(crate) fn spoilers(&mut self, point: Point) -> Points {
        let crossing = self.crossing(point, WAITING);
        let (patterns, mut spoilers) = (crossing.patterns(), Points::only(point));
        for direction in (0..4).filter(|&direction| patterns[direction] >= Pattern::Four) {
            for (neighbour, _, bit) in self.lines.neighbours(point, direction) {
                let mut window = self.lines.window(point, direction);
                window[self.mover] |= 1 << (2 * self.size.reach() - bit);
                let (_, patterns) = self.cache.read(window);
                let pattern = patterns[1 - self.mover];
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
    #[inline(always)]
    fn flip(&mut self, point: Point, player: usize) {
        self.lines.flip(point, player);
        self.hash ^= self.keys[point.index()][player];
    }

    /// Gives the empty `point` to the side to move, and brings its four lines up to date.
    #[inline(always)]
    fn place(&mut self, point: Point) {
        self.moves.push(Stone {
            point,
            hash: self.hash_after(point),
            trail: self.accumulator.trail.len(),
            near: self.near,
        });
        self.free.toggle(point);
        self.flip(point, self.mover);
        self.pass();
        self.near = self.near | self.surroundings[point.index()];
        self.accumulator
            .set(point, 0, Default::default(), Prospect::default());
        // Written out, so that each direction is compiled with its own constants.
        self.refresh_line(point, 0);
        self.refresh_line(point, 1);
        self.refresh_line(point, 2);
        self.refresh_line(point, 3);
    }

    /// Brings up to date the cells that a stone on `point` affects in `direction`.
    #[inline(always)]
    fn refresh_line(&mut self, point: Point, direction: usize) {
        for (neighbour, window, _) in self.lines.neighbours(point, direction) {
            self.refresh(neighbour, direction, window);
        }
    }

    /// Brings what `point` offers up to date with its `window` in `direction`.
    #[inline(always)]
    fn refresh(&mut self, point: Point, direction: usize, window: Window) {
        let (shapes, patterns) = self.cache.read(window);
        let mut prospect = self.accumulator.prospects[point.index()];
        for (player, pattern) in patterns.into_iter().enumerate() {
            prospect.crossings[player] = prospect.crossings[player].with(direction, pattern);
            prospect.pressures[player] = self.cache.learn(prospect.crossings[player]);
        }
        self.accumulator.set(point, direction, shapes, prospect);
    }
}

/// The points within two steps of `point`.
fn surroundings(point: Point) -> Points {
    let around = |middle: usize| middle.saturating_sub(2)..MAX_SIDE.min(middle + 3);
    let Cell { column, row } = point.cell();
    let row_of = |row| around(column).map(move |column| Cell::new(column, row).into());
    around(row).flat_map(row_of).collect()
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::{Status, morpion::Rule};

    /// The cells where `player` would win at once, by the rules of the game.
    fn winning_cells(game: &Game, player: Player) -> Points {
        let threats = game.threats().filter(|threat| threat.player == player);
        threats.map(|threat| threat.cell.into()).collect()
    }

    #[test]
    fn threats_agree_with_the_rules_and_undo_restores_them() {
        let sizes = [(3, 3), (6, 3), (6, 4), (7, 5), (9, 5), (9, 6), (8, 8)]
            .map(|(side, line)| Size::new(side, line).unwrap());
        let exact = sizes.map(|size| size.with_rule(Rule::Exact));
        for size in [sizes, exact].concat() {
            let mut game = Game::with_size(size, 1);
            let mut position = Position::of(&game);
            while game.status() == Status::Playing {
                let fives = winning_cells(&game, game.to_move());
                assert_eq!(*position.making(MOVING, Pressure::Five), fives);
                for cell in game.legal_moves().filter(|_| fives.is_empty()) {
                    let mut next = game.clone();
                    next.play(cell).unwrap();
                    let threats = winning_cells(&next, game.to_move()).iter().count();
                    let pressure = position.pressure(cell.into(), MOVING);
                    let made = usize::from(pressure >= Pressure::Four)
                        + usize::from(pressure == Pressure::Double);
                    assert_eq!(made, threats.min(2));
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
