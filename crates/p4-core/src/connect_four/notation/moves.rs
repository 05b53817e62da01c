//! Lists of moves: digits or letters, bare, in brackets or in numbered turns.

use super::{PositionError, Turns};
use crate::{Cell, Game, GameKind, MoveError};

/// The letter of each column of the widest board.
const LETTERS: &str = "abcdefghi";

/// The number of the leftmost column, where moves are written as digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbering {
    /// As people count.
    #[default]
    FromOne,
    /// As most programs in Python do.
    FromZero,
}

/// `game` after the moves of `text`.
pub fn play(mut game: Game, text: &str, numbering: Numbering) -> Result<Game, PositionError> {
    let turns = Turns::new(unwrapped(text).trim(), GameKind::ConnectFour);
    let is_spaced = turns.moves().nth(1).is_some();
    // The first move sets the form, or the 3 of `d1 3` could be a row, a column or a score.
    let first_move = turns.moves().next().unwrap_or_default();
    let is_lettered = first_move.starts_with(char::is_alphabetic);

    turns.play(|word| {
        if is_lettered {
            play_letters(&mut game, word)?;
        } else {
            play_digits(&mut game, word, is_spaced, numbering)?;
        }
        Ok(game.ply())
    })?;
    Ok(game)
}

/// `text` without the brackets of a list, or the quotes of a spreadsheet.
fn unwrapped(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    let pairs = [('[', ']'), ('"', '"')];
    pairs.into_iter().find_map(inside).unwrap_or(text)
}

/// Plays a word such as `4453`, which may only be one digit if there are others.
fn play_digits(
    game: &mut Game,
    word: &str,
    is_spaced: bool,
    numbering: Numbering,
) -> Result<(), PositionError> {
    for (offset, found) in word.char_indices() {
        let index = game.ply();
        let digit = found.to_digit(10);
        let digit = digit.ok_or(PositionError::Unexpected { index, found })?;
        if is_spaced && offset > 0 {
            return Err(PositionError::UnevenSpacing);
        }
        let (digit, last) = (digit as usize, game.size().width() - 1);
        let column = match numbering {
            // Column 0 wraps round to a column that no board has.
            Numbering::FromOne => digit.wrapping_sub(1),
            Numbering::FromZero if digit <= last => digit,
            Numbering::FromZero => {
                return Err(PositionError::PastLastColumn { index, found, last });
            }
        };
        drop_disc(game, column, found)?;
    }
    Ok(())
}

/// Plays a word such as `ddec` or `d1d2`.
fn play_letters(game: &mut Game, word: &str) -> Result<(), PositionError> {
    let mut characters = word.chars().peekable();
    while let Some(found) = characters.next() {
        let index = game.ply();
        let column = LETTERS.find(found.to_ascii_lowercase());
        let column = column.ok_or(PositionError::Unexpected { index, found })?;
        let landing = drop_disc(game, column, found)?;
        let row = characters.next_if(char::is_ascii_digit);
        let row = row.and_then(|digit| digit.to_digit(10));
        if row.is_some_and(|row| row as usize != landing.row + 1) {
            return Err(PositionError::WrongRow { index, landing });
        }
    }
    Ok(())
}

/// Plays the `column` that was written as `found`.
fn drop_disc(game: &mut Game, column: usize, found: char) -> Result<Cell, PositionError> {
    let (index, width) = (game.ply(), game.size().width());
    game.play(column).map_err(|cause| match cause {
        MoveError::OutOfRange => PositionError::NoSuchColumn {
            index,
            found,
            width,
        },
        MoveError::Full => PositionError::FullColumn { index, column },
        MoveError::GameOver => PositionError::GameOver { index },
    })
}
