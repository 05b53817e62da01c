//! Games as text, in every form that people share them. Text counts from 1.

mod error;
mod grid;
mod guess;
mod moves;
mod order;
mod rows;
mod turns;

use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

pub use self::error::PositionError;
use self::grid::Alphabet;
pub use self::guess::{DiscColour, Guess};
pub use self::moves::Numbering;
pub(crate) use self::rows::starts_grid;
pub(crate) use self::turns::{
    Turns, has_a_game_a_line, has_result, is_numbered, lines_joined, tidy,
};
use crate::{BoardGame, Game, NotationError, Size};

/// What [`Game::read`] makes of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// A game that reaches the position.
    pub game: Game,
    /// Whether its moves are those that were played.
    pub order: MoveOrder,
    /// All that the text left open.
    pub guesses: Vec<Guess>,
}

/// Where the order of a game's moves comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveOrder {
    /// The text gave it.
    Given,
    /// The text was a grid, and this is one of the orders that reach it.
    Found,
}

impl Game {
    /// Reads a position as people share it. All of these mean `4453`:
    ///
    /// | Form | Example |
    /// |---|---|
    /// | Columns | `4453`, `4 4 5 3`, `[4, 4, 5, 3]` |
    /// | Letters, with or without the row | `ddec`, `d1 d2 e1 c1`, `D1D2E1C1` |
    /// | Numbered turns, marks, a result | `1. d1 d2?! 2. e1 c1 1-0` |
    /// | A link | `https://example.org/en/?pos=4453` |
    /// | A grid, top row first | `......./......./......./......./...o.../..oxx..` |
    ///
    /// In a grid, `x` or `@` is the first player, `o` or `=` the second, and `.`, `-` or `_` is
    /// empty; or it is made of 🔴, 🟡 and ⚪ or ⚫; or of 1, 2 and 0. It may have a row a line, or be
    /// drawn with `|` round each cell. With no `size`, a grid gives its own and the other forms are
    /// on 7×6. [`AnyGame::read`](crate::AnyGame::read) also takes columns from 0, and Morpion.
    ///
    /// # Errors
    /// When the text is in none of these forms, or no game leads to what it shows.
    ///
    /// ```
    /// # use p4_core::{Game, MoveOrder};
    /// assert_eq!(Game::read("1. d1 d2 2. e1 c1", None, 0)?.game.notation(), "4453");
    /// let grid = Game::read("...../...../..o../..xx.", None, 0)?;
    /// assert_eq!((grid.game.size().width(), grid.order), (5, MoveOrder::Found));
    /// # Ok::<(), p4_core::PositionError>(())
    /// ```
    pub fn read(text: &str, size: Option<Size>, seed: u64) -> Result<Reading, PositionError> {
        read(&tidy(text), size, Numbering::FromOne, seed)
    }

    /// Plays the columns of `text`, counted from 1: `4453`, `4 4 5 3` or `4,4,5,3`.
    /// For what a person typed or pasted, see [`read`](Self::read).
    ///
    /// # Errors
    /// When the text holds anything else or a move is illegal. No move is played then.
    /// `4453 2` is refused too: its last number is more likely a score than a move.
    ///
    /// ```
    /// # use p4_core::Game;
    /// let mut game = Game::new(0);
    /// game.play_moves("4, 4, 5")?;
    /// assert!(game.play_moves("38").is_err());
    /// assert_eq!(game.notation(), "445");
    /// # Ok::<(), p4_core::NotationError>(())
    /// ```
    pub fn play_moves(&mut self, text: &str) -> Result<(), NotationError> {
        let words = text
            .split(|c: char| c == ',' || c.is_whitespace())
            .filter(|word| !word.is_empty());
        let separated = words.clone().nth(1).is_some();
        let mut game = self.clone();
        for (index, (offset, found)) in words.flat_map(str::char_indices).enumerate() {
            let digit = found.to_digit(10).filter(|_| offset == 0 || !separated);
            let digit = digit.ok_or(NotationError::Unexpected { index, found })?;
            // Column 0 wraps round to a column that no board has.
            game.play((digit as usize).wrapping_sub(1))
                .map_err(|cause| NotationError::Illegal { index, cause })?;
        }
        *self = game;
        Ok(())
    }

    /// The columns played, counted from 1, such as `4453`.
    pub fn notation(&self) -> String {
        self.moves()
            .map(|column| char::from(b"123456789"[column]))
            .collect()
    }
}

/// Reads a [tidy] text in whichever form it has.
pub(crate) fn read(
    text: &str,
    size: Option<Size>,
    numbering: Numbering,
    seed: u64,
) -> Result<Reading, PositionError> {
    let read = |text: &str| read_one(text, size, numbering);
    match read(text) {
        Ok(mut reading) => {
            reading.game = reading.game.reseeded(seed);
            Ok(reading)
        }
        Err(_) if has_a_game_a_line(text, |line| Some(read(line).ok()?.game.ply())) => {
            Err(PositionError::SeveralGames)
        }
        Err(error) => Err(error),
    }
}

/// Reads a text that is taken for a single game.
fn read_one(
    text: &str,
    size: Option<Size>,
    numbering: Numbering,
) -> Result<Reading, PositionError> {
    let (usual, mut guesses) = (size.unwrap_or_default(), Vec::new());
    let play = |moves, numbering| moves::play(Game::with_size(usual, 0), moves, numbering);
    let (game, order) = if is_link(text) {
        let game = play(moves_of_link(text)?, Numbering::FromOne)?;
        (game, MoveOrder::Given)
    } else if let Some(rows) = rows::of_numbers(text, usual) {
        let game = grid::read(&rows?, Alphabet::Numbers, size)?;
        (game, MoveOrder::Found)
    } else if rows::is_grid(text) {
        let rows = rows::of_symbols(text, usual, &mut guesses)?;
        let game = grid::read_symbols(&rows, size, &mut guesses)?;
        (game, MoveOrder::Found)
    } else {
        guesses.extend(lines_joined(text));
        (play(text, numbering)?, MoveOrder::Given)
    };
    guesses.extend((game.size() != usual).then_some(Guess::Size(game.size())));
    guesses.extend((order == MoveOrder::Found).then_some(Guess::MoveOrder));
    Ok(Reading {
        game,
        order,
        guesses,
    })
}

/// Whether `text` is meant as a link, sound or not.
pub(crate) fn is_link(text: &str) -> bool {
    text.contains("://") || text.contains("?pos=")
}

/// The value of the parameter `pos`.
fn moves_of_link(link: &str) -> Result<&str, PositionError> {
    let parameters = link.split(['?', '&', '#']);
    let mut values = parameters.filter_map(|parameter| parameter.strip_prefix("pos="));
    let moves = values.next().ok_or(PositionError::EmptyLink)?;
    // A caption may stand beside a link, but digits on another line could be moves.
    let has_digits = |line: &str| !is_link(line) && line.contains(|c: char| c.is_ascii_digit());
    if values.next().is_some() || link.lines().any(has_digits) {
        return Err(PositionError::SeveralGames);
    }
    Ok(moves)
}

/// The [notation](Game::notation).
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.notation())
    }
}

/// The 7×6 game, with seed 0, after [these moves](Game::play_moves).
impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut game = Self::new(0);
        game.play_moves(text).map(|()| game)
    }
}
