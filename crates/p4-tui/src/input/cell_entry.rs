//! A Morpion move as it is typed: a column, by its number or its letter, and then a row.

use p4_app::{Language, shifted};
use p4_core::{AnyGame, BoardGame, Cell};

use crate::draw::geometry::letters;

/// How much of a move has been typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellEntry {
    /// The column, once it is whole.
    column: Option<usize>,
    /// A number that did not end its part: it may go on, or it is off the grid.
    number: Option<usize>,
}

impl CellEntry {
    /// Takes one `key`, moves the `cursor` to match, and says whether the move is whole. A number
    /// ends as soon as no digit could follow it, or else at any key that is not a digit.
    pub fn take(&mut self, key: char, board: &AnyGame, cursor: &mut Cell) -> bool {
        let side = board.width();
        if let Some(column) = letters(board).position(|letter| letter == key) {
            cursor.column = column;
            (self.column, self.number) = (Some(column), None);
            return false;
        }
        let begun = self
            .number
            .take()
            .filter(|number| (1..=side).contains(number));
        let digit = shifted(key).to_digit(10).map(|digit| digit as usize);
        let Some(number) = digit.map(|digit| begun.unwrap_or(0) * 10 + digit).or(begun) else {
            return false;
        };
        let is_on_grid = (1..=side).contains(&number);
        match self.column {
            None if is_on_grid => cursor.column = number - 1,
            Some(_) if is_on_grid => cursor.row = number - 1,
            _ => {}
        }
        if !is_on_grid || digit.is_some() && number * 10 <= side {
            self.number = Some(number);
            return false;
        }
        self.column = self.column.is_none().then_some(cursor.column);
        self.column.is_none()
    }

    /// What has been typed and what should follow, on a grid of this `side`.
    pub fn prompt(self, side: usize, lang: Language) -> Option<String> {
        Some(match (self.column.map(|column| column + 1), self.number) {
            (None, None) => return None,
            (None, Some(number @ 1)) => lang.column_begun(number),
            (None, Some(number)) => lang.column_off_grid(number, side),
            (Some(column), None) => lang.column_typed(column),
            (Some(column), Some(number @ 1)) => lang.row_begun(column, number),
            (Some(column), Some(number)) => lang.row_off_grid(column, number, side),
        })
    }

    /// Whether a number waits for the key that ends it.
    pub const fn is_in_number(self) -> bool {
        matches!(self.number, Some(1))
    }
}
