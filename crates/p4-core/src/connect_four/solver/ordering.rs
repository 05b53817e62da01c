//! Which move to try first. A bad guess costs time, never the answer.
//!
//! What counts is not the best move but the cheapest proof: forcing moves leave the opponent few
//! answers, and repeating what worked nearby leads into positions that the table already knows.

use super::weights::{MERIT_FEATURES, weighted_sum};
use super::{patterns::Scores, prospects::Prospects};
use crate::connect_four::bitboard::{Bits, MAX_WIDTH, Masks, Position};

/// A slot for each bit of the widest word, and one for "no cell".
const CELLS: usize = 129;

/// What has worked so far in one thread's searches.
pub(super) struct Heuristics {
    /// For each number of free cells, the bit of the move that last reached its target.
    killers: [u8; CELLS],
    /// For each side and each cell just played, the bit of the answer that last reached its target.
    countermoves: [[u8; CELLS]; 2],
    /// For each side and cell, how often playing there has reached the target lately, out of 1024.
    history: [[i16; CELLS]; 2],
    /// How moves have fared at the nodes that the network orders.
    pub(super) scores: Scores,
}

impl Heuristics {
    /// Nothing learnt yet.
    pub(super) fn new() -> Self {
        Self {
            killers: [0; CELLS],
            countermoves: [[0; CELLS]; 2],
            history: [[0; CELLS]; 2],
            scores: Scores::new(),
        }
    }

    /// Notes that `cell`, played after `last` with `free` cells empty, reached the target.
    #[inline(always)]
    pub(super) fn success<B: Bits>(&mut self, free: i32, last: B, cell: B) {
        let free = free as usize;
        self.killers[free] = cell.index() as u8;
        self.countermoves[free % 2][last.index()] = cell.index() as u8;
        let history = &mut self.history[free % 2][cell.index()];
        *history += (1024 - *history) >> 4;
    }

    /// Notes that `cell`, played with `free` cells empty, fell short.
    #[inline(always)]
    pub(super) fn failure<B: Bits>(&mut self, free: i32, cell: B) {
        let history = &mut self.history[free as usize % 2][cell.index()];
        *history -= *history >> 5;
    }
}

/// What the [`Heuristics`] say of one position.
pub(super) struct Memory<B> {
    /// The cell just played, or none.
    pub(super) last: B,
    /// The last success at this depth, the one two plies deeper, and the last answer to the same move.
    pub(super) successes: [B; 3],
    /// For each move, its [index](Bits::index) and its history.
    indices: [i32; MAX_WIDTH],
    history: [i32; MAX_WIDTH],
}

impl<B: Bits> Memory<B> {
    /// For a position with `free` cells, reached by `last`, whose `moves` are in these lanes.
    #[inline(always)]
    pub(super) fn new(heuristics: &Heuristics, free: i32, last: B, moves: &[B; MAX_WIDTH]) -> Self {
        let (free, side) = (free as usize, free as usize % 2);
        let cell = |bit: u8| B::from_index(bit.into());
        let (mut indices, mut history) = ([0; MAX_WIDTH], [0; MAX_WIDTH]);
        for lane in 0..B::COLUMNS {
            indices[lane] = moves[lane].index() as i32;
            history[lane] = (heuristics.history[side][moves[lane].index()] >> 7).into();
        }
        Self {
            last,
            successes: [
                cell(heuristics.killers[free]),
                cell(heuristics.killers[free + 2]),
                cell(heuristics.countermoves[side][last.index()]),
            ],
            indices,
            history,
        }
    }

    /// For the move in `lane`: its distance from the centre, its row from 1, and its history.
    #[inline(always)]
    pub(super) fn numbers(&self, masks: &Masks<B>, lane: usize) -> [i32; 3] {
        let (column, row) = B::place(self.indices[lane] as u8);
        let from_centre = (2 * column + 1 - masks.size.width() as i32).abs() >> 1;
        [from_centre, row + 1, self.history[lane]]
    }
}

/// What is worked out once for a position, to weigh all its moves.
pub(super) struct Guide<'a, B> {
    weights: &'a [i32; MERIT_FEATURES],
    /// The rows that the mover gets if the board fills up two by two.
    my_rows: B,
    /// The mover's threats before the move.
    my_threats: B,
    /// The cells where the mover would make a threat, and those where the opponent would.
    promising: [B; 2],
    memory: &'a Memory<B>,
}

impl<'a, B: Bits> Guide<'a, B> {
    /// The guide for `position`.
    #[inline(always)]
    pub(super) fn new(
        masks: &Masks<B>,
        position: &Position<B>,
        weights: &'a [i32; MERIT_FEATURES],
        memory: &'a Memory<B>,
    ) -> Self {
        let empty = masks.board & !position.occupied();
        Self {
            weights,
            my_rows: position.my_rows(masks),
            my_threats: position.my_threats,
            promising: [
                Prospects::new(position.mine, empty).promising,
                Prospects::new(position.theirs, empty).promising,
            ],
            memory,
        }
    }

    /// How promising it is to play `cell`, in `lane`, which leads to `child`. It has no branch.
    #[inline(always)]
    #[rustfmt::skip]
    pub(super) fn merit(&self, masks: &Masks<B>, lane: usize, cell: B, child: &Position<B>) -> i32 {
        let has = |cells: B| i32::from(cells.any());
        let above = (cell << 1) & masks.board;
        let playable = child.playable(masks);
        let [from_centre, row, history] = self.memory.numbers(masks, lane);
        // A threat above one of the opponent's may never come into play.
        let threats = child.their_threats & masks.under(child.my_threats);
        weighted_sum!(self.weights, [
            // The mover's threats afterwards: how many, on their rows, forcing, nearly so, stacked.
            threats.count(),
            has(threats & self.my_rows),
            has(threats & playable),
            has(threats & (playable << 1)),
            has(threats & (threats >> 1)),
            // The answers left to the opponent.
            child.safe_moves(masks).count(),
            // Where the disc lands.
            from_centre,
            row,
            has(cell & self.my_rows),
            has(cell & self.promising[1]),
            // The cell that it hands to the opponent.
            has(above),
            has(above & self.my_threats),
            has(above & self.my_threats & self.my_rows),
            has(above & self.promising[0]),
            has(above & self.promising[1]),
            // What worked before.
            has(cell & self.memory.successes[0]),
            has(cell & self.memory.successes[1]),
            has(cell & self.memory.successes[2]),
            history,
        ])
    }
}
