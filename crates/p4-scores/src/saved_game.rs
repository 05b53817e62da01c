//! What is kept of an unfinished game, and how it is written.

use std::num::NonZeroUsize;

use toml_edit::DocumentMut;

use crate::fields::{Fields, Format};
use crate::{Cause, Expected, Name, Opponent, edit};

/// All that is needed to go on with a game. [`Store::save`](crate::Store::save) has an example.
///
/// The store does not know the rules: whoever resumes the game checks the size and the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Which game it is, and on what size of board.
    pub board: Board,
    /// The moves played, in the game's notation.
    pub moves: String,
    /// The moves that were undone and can be redone, next first, in the same notation.
    pub undone: String,
    /// The seed from which the computer draws its chance.
    pub seed: u64,
    /// The player who moved first, then the other.
    pub players: [SavedPlayer; 2],
    /// Whether a win would still enter the scores.
    pub ranked: bool,
}

/// A game and the size of its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// Connect Four.
    ConnectFour {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// Morpion.
    Morpion {
        /// The number of columns, and of rows.
        side: usize,
        /// The length of a winning line.
        line: usize,
    },
}

/// One side of a [`SavedGame`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedPlayer {
    /// Their name, if they have one.
    pub name: Option<Name>,
    /// The word for their colour, if they have one.
    pub colour: Option<String>,
    /// A person, or the computer's level.
    pub kind: Opponent,
}

impl SavedPlayer {
    /// Reads one `[[player]]`.
    fn read(fields: &Fields<'_>) -> Result<Self, Cause> {
        Ok(Self {
            name: fields
                .optional::<String>("name")?
                .map(|_| fields.name())
                .transpose()?,
            colour: fields.optional("colour")?,
            kind: fields.required("kind")?,
        })
    }
}

/// The content of a file under `saves/`.
#[derive(Clone, Debug)]
pub(crate) struct SaveFile {
    /// Greater in the file written later. Unlike a time, it never ties or goes back.
    pub(crate) sequence: u64,
    /// The game.
    pub(crate) game: SavedGame,
}

impl Format for SaveFile {
    fn read(root: &Fields<'_>) -> Result<Self, Cause> {
        let length = |key| root.required(key).map(NonZeroUsize::get);
        let board = match root.required::<String>("game")?.to_lowercase().as_str() {
            "connect-four" => Board::ConnectFour {
                width: length("width")?,
                height: length("height")?,
            },
            "morpion" => Board::Morpion {
                side: length("side")?,
                line: length("line")?,
            },
            _ => return Err(root.invalid("game", Expected::Game)),
        };
        let game = SavedGame {
            board,
            moves: root.required("moves")?,
            undone: root.optional("undone")?.unwrap_or_default(),
            seed: root.required("seed")?,
            players: (root.list("player", SavedPlayer::read)?.try_into())
                .map_err(|_| root.invalid("player", Expected::TwoPlayers))?,
            ranked: root.optional("ranked")?.unwrap_or(false),
        };
        Ok(Self {
            sequence: root.optional("sequence")?.unwrap_or(0),
            game,
        })
    }
}

impl SavedGame {
    /// Writes the game into a new document, or over an earlier state of itself.
    pub(crate) fn write(&self, sequence: u64, document: &mut DocumentMut) {
        let (game, size) = match self.board {
            Board::ConnectFour { width, height } => {
                ("connect-four", [("width", width), ("height", height)])
            }
            Board::Morpion { side, line } => ("morpion", [("side", side), ("line", line)]),
        };
        edit::stamp(document);
        edit::set(document, "sequence", edit::number(sequence));
        edit::set(document, "game", game);
        for (key, length) in size {
            edit::set(document, key, edit::number(length));
        }
        edit::set(document, "moves", &self.moves);
        edit::set(document, "undone", &self.undone);
        edit::set(document, "seed", edit::number(self.seed));
        edit::set(document, "ranked", self.ranked);
        for (index, player) in self.players.iter().enumerate() {
            let table = edit::table_at(edit::list(document, "player"), index);
            edit::set_optional(table, "name", player.name.as_ref().map(Name::as_str));
            edit::set_optional(table, "colour", player.colour.as_ref());
            // Last, so that a file cut short anywhere lacks a key that it needs.
            edit::set(table, "kind", player.kind.to_string());
        }
    }
}
