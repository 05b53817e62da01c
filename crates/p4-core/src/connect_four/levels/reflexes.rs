//! What can be seen one move ahead: wins, blocks, and columns that hand over a win.

use alloc::vec::Vec;

use crate::connect_four::bitboard::{Bits, Position, with_masks};
use crate::{Game, Size};

/// The legal columns of an unfinished game, sorted by what they do at once.
pub(crate) struct Reflexes {
    /// All of them.
    legal: Vec<usize>,
    /// Those that complete a four.
    pub(crate) winning: Vec<usize>,
    /// Those where the opponent would complete a four.
    pub(crate) blocking: Vec<usize>,
    /// Those that do not let the opponent complete a four just above.
    harmless: Vec<usize>,
}

impl Reflexes {
    /// Looks one move ahead in `game`.
    pub(crate) fn new(game: &Game) -> Self {
        with_masks!(game.size(), |masks| {
            let position = Position::new(masks, game);
            let columns = |cells| {
                let moves = position.playable(masks) & cells;
                (0..game.size().width())
                    .filter(|&column| Bits::any(moves & masks.columns[column]))
                    .collect()
            };
            Self {
                legal: columns(masks.board),
                winning: columns(position.my_threats),
                blocking: columns(position.their_threats),
                // Nothing is played above a winning move.
                harmless: columns(!(position.their_threats >> 1) | position.my_threats),
            }
        })
    }

    /// The columns of level 2.
    pub(super) fn blocking_or_any(&self) -> Vec<usize> {
        first_with_any(&[&self.blocking, &self.legal])
    }

    /// The columns of level 3.
    pub(super) fn careful(&self) -> Vec<usize> {
        first_with_any(&[&self.blocking, &self.harmless, &self.legal])
    }

    /// The columns that levels 4 and up choose from. One of them is always among the best.
    pub(crate) fn sensible(&self) -> Vec<usize> {
        first_with_any(&[&self.winning, &self.careful()])
    }

    /// The sensible ones among the `best` columns. When all lose at once, this still blocks.
    pub(crate) fn sensible_among(&self, best: &[usize]) -> Vec<usize> {
        let mut columns = self.sensible();
        columns.retain(|column| best.contains(column));
        columns
    }
}

/// The first of `lists` that is not empty.
fn first_with_any(lists: &[&[usize]]) -> Vec<usize> {
    lists
        .iter()
        .find(|list| !list.is_empty())
        .map_or_else(Vec::new, |list| list.to_vec())
}

/// How far `column` is from the middle of the board, in half columns.
pub(crate) const fn off_centre(size: Size, column: usize) -> usize {
    (2 * column + 1).abs_diff(size.width())
}
