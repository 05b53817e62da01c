//! The one way in for a game of either kind, in whatever form it is written.

use alloc::{string::String, vec::Vec};

use super::{AnyGame, RecordError, piskvork};
use crate::connect_four::{self as notation, Turns};
use crate::morpion::{self, Rule};
use crate::{GameKind, Guess, Numbering, PositionError, Size};

/// What the reader of a text knows beforehand. The default is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The game that it must be. Without one, a record is Morpion and all else is Connect Four.
    pub game: Option<GameKind>,
    /// The size that a board of Connect Four must have.
    pub size: Option<Size>,
    /// The number of the first column, where Connect Four's moves are digits.
    pub numbering: Numbering,
    /// The side that a grid of Morpion must have. Without one, a list of cells is on 3×3.
    pub side: Option<usize>,
    /// How many in a row win Morpion. Without it, five in a record and else the usual number.
    pub line: Option<usize>,
    /// Morpion's rule, whatever a record says.
    pub rule: Option<Rule>,
    /// The seed to give the game.
    pub seed: u64,
}

/// What [`AnyGame::read`] makes of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// A game that reaches the position.
    pub game: AnyGame,
    /// The first player's name and the second's, as written: they may hold control characters.
    pub names: [Option<String>; 2],
    /// All that the text left open.
    pub guesses: Vec<Guess>,
}

impl Record {
    /// The longest text that is read, in bytes.
    pub const MAX_BYTES: usize = 64 << 10;
    /// The longest name of a player or a rule, in characters.
    pub const MAX_NAME: usize = 100;
}

impl AnyGame {
    /// Reads either game: Connect Four in [any of its forms](crate::Game::read), a list of
    /// Morpion's cells, or a record of five in a row from Piskvork or in SGF.
    /// SGF needs the `std` feature.
    ///
    /// # Errors
    /// When the text is in none of these forms, breaks the rules, or goes against the `options`.
    ///
    /// ```
    /// # use p4_core::{AnyGame, BoardGame, Guess, ReadOptions};
    /// let options = ReadOptions::default();
    /// let record = AnyGame::read("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,120\n-1", options)?;
    /// assert_eq!((record.game.width(), record.game.notation()), (15, "8,8 9,9".into()));
    /// assert_eq!(AnyGame::read("4 4\n5 3", options)?.guesses, [Guess::LinesJoined(2)]);
    /// # Ok::<(), p4_core::RecordError>(())
    /// ```
    pub fn read(text: &str, options: ReadOptions) -> Result<Record, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = notation::tidy(text);
        if text.starts_with(piskvork::START) {
            piskvork::read(&text)?.replay(options)
        } else if is_sgf(&text) {
            cfg_select! {
                feature = "std" => { super::sgf::read(&text)?.replay(options) }
                _ => { Err(RecordError::BadSgf) }
            }
        } else if options.game == Some(GameKind::Morpion) {
            read_cells(&text, options)
        } else {
            read_connect_four(&text, options)
        }
    }

    /// Whether more lines may follow those pasted so far: they start a grid, a record, a list in
    /// brackets, or numbered turns that have no result yet. An empty line should end the paste.
    ///
    /// ```
    /// # use p4_core::AnyGame;
    /// assert!(AnyGame::may_go_on("1. d1 d2 2. e1"));
    /// assert!(!AnyGame::may_go_on("1. d1 d2 2. e1\ne2 0-1"));
    /// assert!(!AnyGame::may_go_on("4453"));
    /// ```
    pub fn may_go_on(text: &str) -> bool {
        let text = notation::tidy(text);
        let is_open = |open, close| text.matches(open).count() > text.matches(close).count();
        if is_sgf(&text) {
            is_open('(', ')')
        } else if notation::is_numbered(&text) {
            !notation::has_result(&text)
        } else {
            text.starts_with(piskvork::START)
                || is_open('[', ']')
                || text.lines().next().is_some_and(notation::starts_grid)
        }
    }
}

/// Whether `text` starts as SGF does.
fn is_sgf(text: &str) -> bool {
    let inside = text.strip_prefix('(');
    inside.is_some_and(|inside| inside.trim_start().starts_with(';'))
}

/// Reads any form of Connect Four.
fn read_connect_four(text: &str, options: ReadOptions) -> Result<Record, RecordError> {
    match notation::read(text, options.size, options.numbering, options.seed) {
        Ok(reading) => Ok(Record {
            game: reading.game.into(),
            names: [None, None],
            guesses: reading.guesses,
        }),
        Err(PositionError::NoSuchColumn {
            index, found: '0', ..
        }) if !notation::is_link(text) => Err(RecordError::LooksZeroBased { index }),
        Err(error) => Err(error.into()),
    }
}

/// Reads a list of Morpion's cells, with or without turn numbers, marks and a result.
fn read_cells(text: &str, options: ReadOptions) -> Result<Record, RecordError> {
    let side = options.side.unwrap_or(morpion::Size::default().side());
    let line = morpion::Size::with_default_line(side)?.line();
    let grid = morpion::Size::new(side, options.line.unwrap_or(line))?;
    let grid = grid.with_rule(options.rule.unwrap_or_default());
    let play = |text: &str| {
        let mut game = morpion::Game::with_size(grid, options.seed);
        let turns = Turns::new(text, GameKind::Morpion);
        let played = turns.play(|word| {
            let ply = game.ply();
            match game.play_moves(word.trim_start_matches(',')) {
                Ok(()) => Ok(game.ply()),
                Err(error) => Err(RecordError::cells(error.after(ply), side)),
            }
        });
        played.map(|()| game)
    };
    match play(text) {
        Ok(game) => Ok(Record {
            game: game.into(),
            names: [None, None],
            guesses: Vec::from_iter(notation::lines_joined(text)),
        }),
        Err(_) if notation::has_a_game_a_line(text, |line| Some(play(line).ok()?.ply())) => {
            Err(PositionError::SeveralGames.into())
        }
        Err(error) => Err(error),
    }
}
