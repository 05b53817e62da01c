//! Grids: from the characters of their rows to a game that reaches them.

use alloc::{string::String, vec, vec::Vec};

use super::rows::{EMOJI, EMPTY, FIRST, SECOND};
use super::{DiscColour, Guess, PositionError, order};
use crate::{Cell, Game, Player, Size};

/// The cells of a row, from the left.
type Row = Vec<Option<Player>>;

/// The characters that a grid is written in.
#[derive(Clone, Copy)]
pub enum Alphabet {
    /// `x` and `o`, or `@` and `=`.
    Letters,
    /// 0 for an empty cell, 1 and 2.
    Numbers,
    /// Emoji, and which colour started.
    Colours(DiscColour),
}

impl Alphabet {
    /// Who holds the cell that is written as `found`.
    fn owner(self, found: char) -> Result<Option<Player>, PositionError> {
        let (empty, first, second): (&[char], &[char], &[char]) = match self {
            Self::Letters => (&EMPTY, &FIRST, &SECOND),
            Self::Numbers => (&['0'], &['1'], &['2']),
            Self::Colours(DiscColour::Red) => (&EMPTY, &['🔴'], &['🟡']),
            Self::Colours(DiscColour::Yellow) => (&EMPTY, &['🟡'], &['🔴']),
        };
        match found {
            _ if empty.contains(&found) => Ok(None),
            _ if first.contains(&found) => Ok(Some(Player::First)),
            _ if second.contains(&found) => Ok(Some(Player::Second)),
            _ => Err(PositionError::NotACell { found }),
        }
    }
}

/// A game that reaches a grid of letters or emoji. Colours do not say who started, so both are tried.
pub fn read_symbols(
    rows: &[String],
    asked: Option<Size>,
    guesses: &mut Vec<Guess>,
) -> Result<Game, PositionError> {
    if !rows.iter().any(|row| row.contains(EMOJI)) {
        return read(rows, Alphabet::Letters, asked);
    }
    let [red, yellow] = [DiscColour::Red, DiscColour::Yellow]
        .map(|starter| read(rows, Alphabet::Colours(starter), asked));
    let (game, guess) = match (red, yellow) {
        (Ok(game), Ok(_) | Err(PositionError::OrderNotFound)) => (game, Guess::RedStarts),
        (Ok(game), Err(_)) => (game, Guess::Starter(DiscColour::Red)),
        (Err(PositionError::OrderNotFound), _) => return Err(PositionError::OrderNotFound),
        (Err(_), Ok(game)) => (game, Guess::Starter(DiscColour::Yellow)),
        (Err(PositionError::WrongCounts { .. }), Err(error)) | (Err(error), Err(_)) => {
            return Err(error);
        }
    };
    guesses.push(guess);
    Ok(game)
}

/// A game that reaches the grid whose `rows` are written in `alphabet`.
pub fn read(
    rows: &[String],
    alphabet: Alphabet,
    asked: Option<Size>,
) -> Result<Game, PositionError> {
    let cells = |row: &String| row.chars().map(|found| alphabet.owner(found)).collect();
    let rows: Vec<Row> = rows.iter().map(cells).collect::<Result<_, _>>()?;
    let mut game = Game::with_size(measure(&rows, asked)?, 0);
    for column in order::find(&stack(&rows)?)? {
        game.play(column).map_err(|_| PositionError::NoOrder)?;
    }
    Ok(game)
}

/// The size of `rows`, which must be the one `asked` for.
fn measure(rows: &[Row], asked: Option<Size>) -> Result<Size, PositionError> {
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    if let Some(from_top) = rows.iter().position(|row| row.len() != width) {
        return Err(PositionError::UnevenRows {
            from_top,
            cells: rows[from_top].len(),
            width,
        });
    }
    let size = Size::new(width, height).ok();
    size.filter(|&size| asked.is_none_or(|asked| asked == size))
        .ok_or(PositionError::WrongSize {
            width,
            height,
            asked,
        })
}

/// The discs of each column, from the bottom.
fn stack(rows: &[Row]) -> Result<Vec<Vec<Player>>, PositionError> {
    let mut columns = vec![Vec::new(); rows[0].len()];
    for (row, owners) in rows.iter().rev().enumerate() {
        for (column, &owner) in owners.iter().enumerate() {
            if owner.is_some() && columns[column].len() < row {
                let cell = Cell::new(column, row);
                return Err(PositionError::Floating { cell });
            }
            columns[column].extend(owner);
        }
    }
    Ok(columns)
}
