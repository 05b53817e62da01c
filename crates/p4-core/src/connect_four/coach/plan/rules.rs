//! The rules of a plan, and the move that they give.

use alloc::vec::Vec;

use super::cell_set::CellSet;
use crate::connect_four::bitboard::{Bits, Masks, Position, with_masks};
use crate::{Cell, Game, Status};

/// A sheet of rules: what the winner of a [`Plan`](super::Plan) does once its line is played. The
/// first [`Rule`] that gives a move counts. Of several cells, it is the one furthest to the
/// sheet's [side](Self::side).
///
/// The cells to take, the pairs and the cells to leave are the sheet's *marks*.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    take: Vec<Cell>,
    pairs: Vec<[Cell; 2]>,
    leave: Vec<Cell>,
    waits: bool,
    side: Side,
}

/// One of the [`Rules`], in the order in which they apply. Those after [`Block`](Self::Block) never
/// play just under a threat of the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Complete a four.
    Win,
    /// Take the cell where the opponent would complete a four.
    Block,
    /// Play a cell to [take](Rules::take).
    Take,
    /// The opponent has just played one cell of a [pair](Rules::pairs): play the other.
    Pair,
    /// Answer on top of the opponent's move, unless that is a cell to [leave](Rules::leave) or is
    /// just under your own threat.
    OnTop,
    /// Play in another column, and keep off those same cells while there is a choice.
    Wait,
}

/// A side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// The side of the first column.
    Left,
    /// The side of the last column.
    Right,
}

impl Rules {
    /// The most pairs on a sheet.
    pub(crate) const MAX_PAIRS: usize = 4;

    /// The sheet with these marks, which may have to wait.
    pub(crate) fn new(
        mut take: Vec<Cell>,
        mut pairs: Vec<[Cell; 2]>,
        mut leave: Vec<Cell>,
    ) -> Self {
        take.sort_unstable();
        for pair in &mut pairs {
            pair.sort_unstable();
        }
        pairs.sort_unstable();
        leave.sort_unstable();
        let (waits, side) = (true, Side::Left);
        Self {
            take,
            pairs,
            leave,
            waits,
            side,
        }
    }

    /// The cells to take as soon as they can be played, sorted.
    pub fn take(&self) -> &[Cell] {
        &self.take
    }

    /// The cells that answer each other, sorted. No cell is in two pairs.
    pub fn pairs(&self) -> &[[Cell; 2]] {
        &self.pairs
    }

    /// The cells to leave alone, sorted.
    pub fn leave(&self) -> &[Cell] {
        &self.leave
    }

    /// Whether some defence leaves no answer on top. If none does, the waiting move need not be told.
    pub const fn waits(&self) -> bool {
        self.waits
    }

    /// How many cells to take, pairs and cells to leave there are.
    pub(super) const fn exceptions(&self) -> usize {
        self.take.len() + self.pairs.len() + self.leave.len()
    }

    /// The side that wins a tie between cells: the left, unless the sheet has been mirrored.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// The same sheet with left and right swapped, on a board of this `width`.
    pub(crate) fn mirrored(&self, width: usize) -> Self {
        let mirror = |cell: &Cell| cell.mirrored(width);
        let all = |cells: &[Cell]| cells.iter().map(mirror).collect();
        let pairs = self.pairs.iter().map(|pair| pair.each_ref().map(mirror));
        Self {
            waits: self.waits,
            side: match self.side {
                Side::Left => Side::Right,
                Side::Right => Side::Left,
            },
            ..Self::new(all(&self.take), pairs.collect(), all(&self.leave))
        }
    }

    /// The move that they give the side to move, in answer to `last`, and the rule that gives it.
    /// `None` in a finished game.
    pub(crate) fn answer(&self, game: &Game, last: Option<Cell>) -> Option<(Cell, Rule)> {
        with_masks!(game.size(), |masks| {
            let (position, last) = (Position::new(masks, game), CellSet::of_all(last));
            let (cells, rule) = Policy::new(self).choices(masks, &position, last);
            let cell = match self.side {
                Side::Left => cells.cells().next(),
                Side::Right => cells.cells().last(),
            };
            Some((cell.filter(|_| game.status() == Status::Playing)?, rule))
        })
    }
}

/// [`Rules`] as bitboards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Policy<B> {
    take: B,
    /// Both cells of each pair. They are sorted, so the unused ones come first.
    pairs: [B; Rules::MAX_PAIRS],
    leave: B,
}

impl<B: Bits> Policy<B> {
    /// The rules with no exception.
    pub(super) const PLAIN: Self = Self {
        take: B::NONE,
        pairs: [B::NONE; Rules::MAX_PAIRS],
        leave: B::NONE,
    };

    /// The bitboards of `rules`.
    fn new(rules: &Rules) -> Self {
        let set = |cells: &[Cell]| B::of_all(cells.iter().copied());
        let mut pairs = [B::NONE; Rules::MAX_PAIRS];
        for (both, pair) in pairs.iter_mut().rev().zip(rules.pairs.iter().rev()) {
            *both = set(pair);
        }
        Self {
            take: set(&rules.take),
            pairs,
            leave: set(&rules.leave),
        }
    }

    /// The same rules as cells, given whether they ever wait.
    pub(super) fn rules(&self, waits: bool) -> Rules {
        let pair = |both: &B| both.cells().collect::<Vec<_>>().try_into().ok();
        let pairs = self.pairs.iter().filter_map(pair).collect();
        let (take, leave) = (self.take.cells().collect(), self.leave.cells().collect());
        Rules {
            waits,
            ..Rules::new(take, pairs, leave)
        }
    }

    /// The winner's move in `position`, where the loser has just played `last`, and its rule.
    #[inline]
    pub(super) fn answer(&self, masks: &Masks<B>, position: &Position<B>, last: B) -> (B, Rule) {
        let (cells, rule) = self.choices(masks, position, last);
        (cells.first(), rule)
    }

    /// The cells of the first rule that has any.
    #[inline]
    fn choices(&self, masks: &Masks<B>, position: &Position<B>, last: B) -> (B, Rule) {
        let playable = position.playable(masks);
        let safe = playable & !(position.their_threats >> 1);
        let free = safe & !self.leave & !(position.my_threats >> 1);
        let pair = self.pairs.into_iter().find(|&both| (both & last).any());
        let rules = [
            (playable & position.my_threats, Rule::Win),
            (playable & position.their_threats, Rule::Block),
            (safe & self.take, Rule::Take),
            (safe & pair.unwrap_or(B::NONE), Rule::Pair),
            (free & (last << 1), Rule::OnTop),
            (free, Rule::Wait),
            (safe, Rule::Wait),
        ];
        let first = rules.into_iter().find(|(cells, _)| cells.any());
        first.unwrap_or((playable, Rule::Wait))
    }

    /// These rules, and `cell` to take.
    pub(super) fn taking(mut self, cell: B) -> Self {
        self.take |= cell;
        self
    }

    /// These rules, and `cell` to leave alone.
    pub(super) fn leaving(mut self, cell: B) -> Self {
        self.leave |= cell;
        self
    }

    /// These rules, and the pair of `both` cells, if there is room and neither is paired yet.
    pub(super) fn pairing(mut self, both: B) -> Option<Self> {
        if self.pairs[0].any() || self.pairs.iter().any(|&pair| (pair & both).any()) {
            return None;
        }
        self.pairs[0] = both;
        self.pairs.sort_unstable();
        Some(self)
    }
}
