//! Proofs without search that a win cannot come in time.
//!
//! Most of an exact solve shows that the winner cannot win any sooner. Suppose that the opponent
//! answers on top of each disc. The mover (`m`) then gets every second cell, counted from the
//! playable one, and each takes one move more than the one before:
//!
//! ```text
//!   3 o o 3
//!   o 2 2 o     A line takes the sum of the numbers on its empty cells.
//!   2 o o 2     Only those that take few enough moves need stopping,
//!   o 1 1 o     each by one cell that the opponent (o) gets.
//!   1 # # 1
//! ```
//!
//! The opponent *holds* each column from the cell under its lowest stopper up. When they cannot
//! answer on top, they make a *tempo move* in the cells that are not held. The proof stands if those
//! last until the mover's time is up.
//!
//! It takes two tempo moves in one column to save the mover a move, and forcing one costs them a
//! move, unless they force it with a cell of the line itself. Such lines are allowed for.

use crate::connect_four::bitboard::{Bits, MAX_WIDTH, Masks, Position, lines};

/// The most moves that a [`Deadline`] may allow. With more, some line is nearly always in time.
const MAX_MOVES: i32 = 8;

/// A small number for each cell, in binary: the first word holds every cell's lowest digit.
type Digits<B, const N: usize> = [B; N];

/// A number of moves within which the side to move must win.
pub(super) struct Deadline<B> {
    pub(super) moves: i32,
    /// The moves that a line may take, by its start.
    allowance: Digits<B, 4>,
}

impl<B: Bits> Deadline<B> {
    /// A deadline of this many `moves`, if it is near enough to be worth a look.
    #[inline(always)]
    pub(super) fn new(masks: &Masks<B>, moves: i32) -> Option<Self> {
        // A line along the top forces tempo moves as it is built, which may save it one move.
        let top = masks.top_rows(1);
        let digit =
            |i: usize| (!top).when(moves >> i & 1 == 1) | top.when((moves + 1) >> i & 1 == 1);
        let allowance = [digit(0), digit(1), digit(2), digit(3)];
        (moves <= MAX_MOVES).then_some(Self { moves, allowance })
    }

    /// Whether the side to move, who has no winning move, is sure to miss it.
    #[inline(always)]
    pub(super) fn is_missed(&self, masks: &Masks<B>, position: &Position<B>) -> bool {
        let pairing = self.pairing(masks, position);
        pairing.stops_every_line(masks, position) && pairing.lasts(masks, position, self.moves)
    }

    /// How the opponent of the side to move answers. It has no branch.
    #[inline(always)]
    pub(super) fn pairing(&self, masks: &Masks<B>, position: &Position<B>) -> Pairing<B> {
        let empty = masks.board & !position.occupied();
        let playable = position.playable(masks);
        // A threat two cells up is stopped by pairing its column from one cell higher.
        let all_threats = position.my_threats | position.their_threats;
        let skipped = playable & (position.my_threats >> 2) & !(all_threats >> 1);
        let odd_columns = masks.column_of((playable & masks.answers) ^ skipped);
        let answers = (masks.answers ^ odd_columns) & empty & !skipped;
        // A skipped cell forces a tempo move, so it counts as free.
        let [ones, twos] = costs(empty);
        let costs = [ones & !skipped, twos];
        Pairing {
            answers,
            // Nothing is played above a threat that the opponent gets.
            denied: answers | (empty & !masks.under(position.their_threats & answers)),
            odd_columns,
            in_time: lines::each_sideways!(B, |step| {
                lines::fours_along(position.mine | empty, step) & !self.too_slow(costs, step)
            }),
        }
    }

    /// The starts of the lines whose cells' `costs` add up to more than they are allowed.
    #[inline(always)]
    fn too_slow(&self, costs: Digits<B, 2>, step: usize) -> B {
        let pairs: Digits<B, 3> = plus_next(costs, step);
        let fours: Digits<B, 4> = plus_next(pairs, 2 * step);
        let mut more = B::NONE;
        for (digit, allowed) in fours.into_iter().zip(self.allowance) {
            more = majority(digit, !allowed, more);
        }
        more
    }
}

/// The cells that the opponent gets by answering on top, and the lines that those must stop.
pub(super) struct Pairing<B> {
    answers: B,
    /// The answers, and the cells that are never played.
    denied: B,
    /// The columns whose top cell is in no pair.
    odd_columns: B,
    /// The starts of the mover's [sideways](lines::sideways) lines that may come in time.
    in_time: [B; 3],
}

impl<B: Bits> Pairing<B> {
    /// Whether each line that is in time has a stopper. It has no branch.
    #[inline(always)]
    pub(super) fn stops_every_line(&self, masks: &Masks<B>, position: &Position<B>) -> bool {
        let columns = lines::fours_along(masks.board & !(position.theirs | self.answers), 1);
        let [row, falling, rising] = lines::sideways::<B>();
        let unstopped = |starts: B, step| starts & !lines::through(self.denied, step);
        let unstopped = unstopped(self.in_time[0], row)
            | unstopped(self.in_time[1], falling)
            | unstopped(self.in_time[2], rising);
        !(unstopped | columns).any()
    }

    /// The cells that the opponent holds, to keep a stopper in each line.
    #[inline(always)]
    fn held(&self, masks: &Masks<B>, position: &Position<B>) -> B {
        let (denied, mut stoppers) = (self.denied, B::NONE);
        for (starts, step) in self.in_time.into_iter().zip(lines::sideways::<B>()) {
            let starts = starts & !lines::through(denied & !masks.under(stoppers), step);
            // Stopping each line near the centre leaves the sides for tempo moves.
            stoppers |= first_on_lines(denied, starts & masks.left_starts, step, [3, 2, 1, 0]);
            stoppers |= first_on_lines(denied, starts & !masks.left_starts, step, [0, 1, 2, 3]);
        }
        // A cell that is never played is only so while the threat under it stands.
        stoppers |= position.their_threats & self.answers & masks.column_of(stoppers);
        masks.board & !masks.under(stoppers >> 1)
    }

    /// Whether the opponent has a tempo move for as long as the mover makes that many `moves`.
    #[inline(always)]
    pub(super) fn lasts(&self, masks: &Masks<B>, position: &Position<B>, moves: i32) -> bool {
        let held = self.held(masks, position);
        let spare = masks.board & !(position.occupied() | held);
        // An odd number of spare cells runs out by itself. An even number only does once the mover
        // has also filled an odd column, which takes 2 moves if it has 3 cells.
        let runs_out = spare.count() & 1 == 1;
        let to_fill = (held & self.odd_columns).when(!runs_out);
        let three_left = to_fill & !(to_fill << 3) & masks.top_rows(1);
        let delay = match (runs_out, three_left.any(), to_fill.any()) {
            (true, ..) => 1,
            (false, true, _) => 2,
            (false, false, true) => 3,
            (false, false, false) => MAX_MOVES,
        };
        let lacking = moves - (spare.count() >> 1) - delay;
        if lacking != 1 {
            return lacking < 1;
        }

        // Giving up a stopper gains one more move, if it wins nothing whichever cells the mover got.
        let threats = lines::threats(position.mine | spare | (to_fill & !self.answers));
        let harmless = (masks.playable(masks.board & !held) << 1) & held & !threats;
        harmless.several() | (harmless & !to_fill).any()
    }
}

/// The pairing after each move of a position. Each of its words has a row, which a vector can write.
pub(super) struct Pairings<B>([[B; MAX_WIDTH]; 6]);

impl<B: Bits> Pairings<B> {
    /// With no lane set yet.
    pub(super) const EMPTY: Self = Self([[B::NONE; MAX_WIDTH]; 6]);

    /// Keeps `pairing` in `lane`.
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, pairing: &Pairing<B>) {
        let [answers, denied, odd_columns, rows, falling, rising] = &mut self.0;
        answers[lane] = pairing.answers;
        denied[lane] = pairing.denied;
        odd_columns[lane] = pairing.odd_columns;
        [rows[lane], falling[lane], rising[lane]] = pairing.in_time;
    }

    /// The pairing in `lane`.
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Pairing<B> {
        let [answers, denied, odd_columns, rows, falling, rising] = &self.0;
        Pairing {
            answers: answers[lane],
            denied: denied[lane],
            odd_columns: odd_columns[lane],
            in_time: [rows[lane], falling[lane], rising[lane]],
        }
    }
}

/// The moves that each empty cell takes at least: 1, plus 1 for each two cells under it, up to 3.
#[inline(always)]
fn costs<B: Bits>(empty: B) -> Digits<B, 2> {
    let two_higher = |cells: B| cells & (cells << 1) & (cells << 2);
    let two = two_higher(empty);
    [(empty & !two) | two_higher(two), two]
}

/// Adds to each cell's number that of the cell `step` further. The sum has one digit more.
#[inline(always)]
fn plus_next<B: Bits, const N: usize, const M: usize>(
    numbers: Digits<B, N>,
    step: usize,
) -> Digits<B, M> {
    let mut sums = [B::NONE; M];
    for (i, digit) in numbers.into_iter().enumerate() {
        let (next, carry) = (digit >> step, sums[i]);
        (sums[i], sums[i + 1]) = (digit ^ next ^ carry, majority(digit, next, carry));
    }
    sums
}

/// The cells that are in at least two of the three.
#[inline(always)]
fn majority<B: Bits>(a: B, b: B, c: B) -> B {
    (a & b) | (c & (a | b))
}

/// One of `cells` from each line with these `starts`: the first, when its places are taken in `order`.
#[inline(always)]
fn first_on_lines<B: Bits>(cells: B, mut starts: B, step: usize, order: [usize; 4]) -> B {
    let mut found = B::NONE;
    for place in order {
        let hits = starts & (cells >> (place * step));
        found |= hits << (place * step);
        starts = starts ^ hits;
    }
    found
}
