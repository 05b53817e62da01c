//! The rules of a plan, and the move that they give.

use alloc::vec::Vec;

use super::cell_set::CellSet;
use crate::connect_four::bitboard::{Bits, Masks, Position, with_masks};
use crate::{Cell, Game, Status};

/// The most pairs in a plan.
const MAX_PAIRS: usize = 3;

/// What the winner of a [`Plan`](super::Plan) does once its line is played. The first rule that
/// gives a move counts, and of several cells, the leftmost.
///
/// 1. Win if you can, else block. No later rule plays just under a threat of the opponent's.
/// 2. Play a cell to [take](Self::take).
/// 3. If the opponent has just played one cell of a [pair](Self::pairs), play the other.
/// 4. Answer on top, else [wait](Self::waits) in another column. Keep off the cells to
///    [leave](Self::leave), and those just under your own threats, while there is another.
///
/// Cells to take, pairs and cells to leave are four at most, all told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    take: Vec<Cell>,
    pairs: Vec<[Cell; 2]>,
    leave: Vec<Cell>,
    waits: bool,
}

impl Rules {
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

    /// The column that they give the side to move; `None` in a finished game.
    pub(super) fn answer(&self, game: &Game) -> Option<usize> {
        let last = game
            .last_cell()
            .filter(|_| game.status() == Status::Playing)?;
        with_masks!(game.size(), |masks| {
            let position = Position::new(masks, game);
            let (answer, _) = Policy::new(self).answer(masks, &position, CellSet::of(last));
            answer.cells().next().map(|cell| cell.column)
        })
    }
}

/// [`Rules`] as bitboards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Policy<B> {
    take: B,
    /// Both cells of each pair. They are sorted, so the unused ones come first.
    pairs: [B; MAX_PAIRS],
    leave: B,
}

/// Whether a move answers the opponent's, or only passes the turn back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Answers,
    Waits,
}

impl<B: Bits> Policy<B> {
    /// The rules with no exception.
    pub(super) const PLAIN: Self = Self {
        take: B::NONE,
        pairs: [B::NONE; MAX_PAIRS],
        leave: B::NONE,
    };

    /// The bitboards of `rules`.
    fn new(rules: &Rules) -> Self {
        let set = |cells: &[Cell]| cells.iter().fold(B::NONE, |set, &cell| set | B::of(cell));
        let mut pairs = [B::NONE; MAX_PAIRS];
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
        let mut pairs: Vec<_> = self.pairs.iter().filter_map(pair).collect();
        pairs.sort_unstable();
        Rules {
            take: self.take.cells().collect(),
            pairs,
            leave: self.leave.cells().collect(),
            waits,
        }
    }

    /// The winner's move in `position`, where the loser has just played `last`.
    #[inline]
    pub(super) fn answer(&self, masks: &Masks<B>, position: &Position<B>, last: B) -> (B, Purpose) {
        let playable = position.playable(masks);
        let safe = playable & !(position.their_threats >> 1);
        let free = safe & !self.leave & !(position.my_threats >> 1);
        let pair = self.pairs.into_iter().find(|&both| (both & last).any());
        let answers = [
            playable & position.my_threats,
            playable & position.their_threats,
            safe & self.take,
            safe & pair.unwrap_or(B::NONE),
            free & (last << 1),
        ];
        if let Some(cells) = answers.into_iter().find(|cells| cells.any()) {
            return (cells.first(), Purpose::Answers);
        }
        let cells = [free, safe].into_iter().find(|cells| cells.any());
        (cells.unwrap_or(playable).first(), Purpose::Waits)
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
