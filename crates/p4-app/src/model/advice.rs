//! What the coach marks on a board.

use itertools::Itertools;
use p4_core::{Assessment, Cell, Player, Threat};

/// A sign on an empty cell. No front end draws one as a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The move that went wrong.
    Fault,
    /// A move to come, numbered from 1, and its player.
    Step(usize, Player),
    /// This player would complete a line here; `None` when both would.
    Threat(Option<Player>),
    /// A plan takes this cell as soon as it can.
    Take,
    /// A plan answers a move here on the other cell with this letter.
    Pair(char),
    /// A plan leaves this cell alone.
    Leave,
    /// A move that the coach recommends.
    Best,
}

impl Mark {
    /// What it shares with the marks that one entry of a legend explains: all numbers, or all letters.
    #[must_use]
    pub const fn kind(self) -> Self {
        match self {
            Self::Step(..) => Self::Step(1, Player::First),
            Self::Pair(_) => Self::Pair('a'),
            _ => self,
        }
    }
}

/// What the coach says of a position. The default says nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    /// Where the best moves end up. In Connect Four their columns are pointed at too, since another
    /// mark may take the cell.
    pub best: Vec<Cell>,
    /// What each column of Connect Four leads to; `None` for a full one.
    pub columns: Vec<Option<Assessment>>,
    /// Every mark except [`Mark::Best`]. If a cell has two, the first one shows.
    pub marks: Vec<(Cell, Mark)>,
    /// The cells of the lines to look at, whether taken, marked or empty.
    pub highlight: Vec<Cell>,
}

impl Advice {
    /// The mark that shows on `cell`.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        let marked = self.marks.iter().find(|(place, _)| *place == cell);
        let best = self.best.contains(&cell).then_some(Mark::Best);
        marked.map(|&(_, mark)| mark).or(best)
    }

    /// The marks that a legend must explain: one of each kind that shows.
    pub fn samples(&self) -> Vec<Mark> {
        let cells = self.marks.iter().map(|(cell, _)| cell).chain(&self.best);
        let shown = cells.filter_map(|&cell| self.mark(cell));
        shown.unique_by(|mark| mark.kind()).collect()
    }

    /// Numbers `moves`, which the players make in turn from `first`.
    pub fn number(&mut self, moves: &[Cell], first: Player) {
        let turns = [first, first.opponent()].into_iter().cycle();
        for ((number, player), &cell) in (1..).zip(turns).zip(moves) {
            self.marks.push((cell, Mark::Step(number, player)));
        }
    }

    /// Marks the empty cell of each of `threats`.
    pub fn warn(&mut self, threats: &[Threat]) {
        for Threat { cell, .. } in threats {
            let here = threats.iter().filter(|other| other.cell == *cell);
            let owner = here.map(|other| other.player).all_equal_value().ok();
            self.marks.push((*cell, Mark::Threat(owner)));
        }
    }
}
