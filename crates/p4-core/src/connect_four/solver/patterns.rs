//! How a move has fared lately, in positions that look alike.
//!
//! A search meets the same local fight again and again, with other discs far from it. So each move
//! is filed under a few *patterns*, which each keep a part of the position and forget the rest.
//! Their scores correct the [network](super::network), which knows nothing of the game at hand.

use alloc::{boxed::Box, vec};
use core::hint::select_unpredictable;

use super::{
    children::Children,
    doubt::Role,
    node::Node,
    table::{SHUFFLE, hash},
};
use crate::connect_four::bitboard::{Bits, MAX_WIDTH, Masks};

/// How many patterns a move has.
const PATTERNS: usize = 5;
/// How many patterns are remembered.
const ENTRIES: usize = 1 << 15;
/// The score of a pattern that always works, in the units of the network's merit.
const BEST: i32 = 88;
/// The score of one that never does. An unknown pattern scores 0, because most moves fail.
const WORST: i32 = -40;

/// The hash of a pattern. Its high bits choose an entry, and its low byte is the check.
#[derive(Clone, Copy)]
struct Pattern(u32);

impl Pattern {
    /// Where its entry is.
    #[inline(always)]
    const fn index(self) -> usize {
        (self.0 >> 8) as usize % ENTRIES
    }

    /// What tells it from most others with the same entry. A false match only costs time.
    #[inline(always)]
    const fn check(self) -> u8 {
        self.0 as u8
    }
}

/// The patterns of the moves of one node: a row for each sort, with a lane for each move.
pub(super) struct Patterns([[Pattern; MAX_WIDTH]; PATTERNS]);

impl Patterns {
    /// With no lane set yet.
    pub(super) const EMPTY: Self = Self([[Pattern(0); MAX_WIDTH]; PATTERNS]);

    /// Keeps in `lane` those of the move to `cell`, which leaves the mover `threats`. It has no branch.
    #[inline(always)]
    pub(super) fn set<B: Bits>(
        &mut self,
        masks: &Masks<B>,
        node: &Node<B>,
        lane: usize,
        cell: B,
        threats: B,
    ) {
        let position = &node.position;
        // A pattern is two sets of cells, with its sort, the side to move and the move itself.
        let mut file = |sort: usize, [first, second]: [B; 2]| {
            let mix = |sum: u64, cells: B| sum.wrapping_mul(SHUFFLE).wrapping_add(hash(cells));
            let side = (position.free & 1) as u64;
            let mixed = mix(mix(mix(2 * sort as u64 + side, first), second), cell);
            self.0[sort][lane] = Pattern((mixed >> (64 - 8 - ENTRIES.ilog2())) as u32);
        };
        let discs_in = |cells: B| [position.mine & cells, position.theirs & cells];
        let widen = |cells: B| cells | (cells << B::STRIDE) | (cells >> B::STRIDE);
        let grow = |cells: B| widen(cells | (cells << 1) | (cells >> 1));
        // The discs within two cells of the move, then within a column of it or of the last move.
        file(0, discs_in(grow(grow(cell))));
        file(1, discs_in(widen(masks.column_of(cell))));
        file(2, discs_in(widen(masks.column_of(node.last))));
        // The threats that the move leaves, then those of the opponent with the last move.
        file(3, [threats, B::NONE]);
        file(4, [position.their_threats, node.last]);
    }
}

/// What is remembered of one pattern.
#[derive(Clone, Copy)]
struct Entry {
    check: u8,
    /// A running mean of its outcomes.
    score: i8,
}

/// The scores of the patterns that one thread has met lately.
pub(super) struct Scores(Box<[Entry]>);

impl Scores {
    /// Nothing learnt yet.
    pub(super) fn new() -> Self {
        Self(vec![Entry { check: 0, score: 0 }; ENTRIES].into())
    }

    /// What the patterns of the move in `lane` add to its merit.
    #[inline(always)]
    pub(super) fn merit(&self, patterns: &Patterns, lane: usize) -> i32 {
        patterns.0.iter().map(|row| self.score(row[lane])).sum()
    }

    /// Scores the `patterns` of the `children` of `node`, whose search has answered with `bound`.
    #[inline(always)]
    pub(super) fn learn<B: Bits, const LANES: usize>(
        &mut self,
        node: &Node<B>,
        children: &Children<B, LANES>,
        patterns: &Patterns,
        bound: i32,
    ) {
        let has_worked = bound >= node.target;
        // Moves that were all expected to fail teach nothing by failing.
        if !has_worked && node.doubt.role() == Role::Chore {
            return;
        }
        for lane in 0..children.count {
            let is_best = has_worked && lane == children.latest;
            for row in &patterns.0 {
                if children.open.contains(lane) {
                    self.fade(row[lane]);
                } else {
                    self.pull(row[lane], if is_best { BEST } else { WORST });
                }
            }
        }
    }

    /// Brings the score of `pattern` halfway to `goal`.
    #[inline(always)]
    fn pull(&mut self, pattern: Pattern, goal: i32) {
        self.0[pattern.index()] = Entry {
            check: pattern.check(),
            score: self.score(pattern).midpoint(goal) as i8,
        };
    }

    /// Lowers a little the score of a move that was not needed: playing the same one again leads to
    /// positions that the table has. Such moves are many, so they push no other pattern out.
    #[inline(always)]
    fn fade(&mut self, pattern: Pattern) {
        let entry = &mut self.0[pattern.index()];
        let step = (WORST - i32::from(entry.score)) / 10;
        entry.score += select_unpredictable(entry.check == pattern.check(), step as i8, 0);
    }

    /// The score of `pattern`, or 0 if it is unknown.
    #[inline(always)]
    fn score(&self, pattern: Pattern) -> i32 {
        let entry = self.0[pattern.index()];
        select_unpredictable(entry.check == pattern.check(), entry.score.into(), 0)
    }
}
