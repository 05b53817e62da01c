//! What is kept of an unfinished game, and how it is written.

use std::num::NonZeroUsize;

use serde::Deserialize;
use toml::Spanned;
use toml_edit::DocumentMut;

use crate::format::Format;
use crate::key::{Fault, Key, check_rows};
use crate::{Damage, Expected, Name, Opponent, edit};

/// All that is needed to go on with a game. [`Store::save`](crate::Store::save) has an example.
///
/// The store does not know the rules: whoever resumes the game checks the size and the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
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
#[non_exhaustive]
pub struct SavedPlayer {
    /// Their name, if they have one.
    pub name: Option<Name>,
    /// The word for their colour, if they have one.
    pub colour: Option<String>,
    /// A person, or the computer's level.
    pub kind: Opponent,
}

impl SavedPlayer {
    /// A side with no name or colour yet.
    pub const fn new(kind: Opponent) -> Self {
        Self {
            name: None,
            colour: None,
            kind,
        }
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

/// A save as it was typed.
#[derive(Deserialize)]
pub(crate) struct TypedFile {
    /// Its place among the saves.
    sequence: Key,
    /// Which game it is.
    game: Key,
    /// The columns of Connect Four.
    width: Key,
    /// Its rows.
    height: Key,
    /// The side of a Morpion grid.
    side: Key,
    /// The length of its winning line.
    line: Key,
    /// The moves played.
    moves: Key,
    /// The moves that can be redone.
    undone: Key,
    /// The computer's seed.
    seed: Key,
    /// Whether a win would count.
    ranked: Key,
    /// Both sides.
    player: Option<Spanned<Vec<Spanned<TypedPlayer>>>>,
}

/// A `[[player]]` as it was typed.
#[derive(Deserialize)]
struct TypedPlayer {
    /// Their name.
    name: Key,
    /// Their colour.
    colour: Key,
    /// A person, or a level.
    kind: Key,
}

impl Format for SaveFile {
    type Typed = TypedFile;
    const KEYS: &[&str] = &[
        "sequence", "game", "width", "height", "side", "line", "moves", "undone", "seed", "ranked",
    ];
    const LIST: &str = "player";
    const ROW_KEYS: &[&str] = &["name", "colour", "kind"];

    fn check(file: TypedFile) -> Result<Self, Fault> {
        let length = |value: Key, key| value.required(key).map(NonZeroUsize::get);
        let board = match file
            .game
            .required::<String>("game")?
            .to_lowercase()
            .as_str()
        {
            "connect-four" => Board::ConnectFour {
                width: length(file.width, "width")?,
                height: length(file.height, "height")?,
            },
            "morpion" => Board::Morpion {
                side: length(file.side, "side")?,
                line: length(file.line, "line")?,
            },
            _ => return Err(file.game.blame(Damage::invalid("game", Expected::Game))),
        };
        let game = SavedGame {
            board,
            moves: file.moves.required("moves")?,
            undone: file.undone.optional("undone")?.unwrap_or_default(),
            seed: file.seed.required("seed")?,
            players: check_players(file.player)?,
            ranked: file.ranked.optional("ranked")?.unwrap_or(false),
        };
        Ok(Self {
            sequence: file.sequence.optional("sequence")?.unwrap_or(0),
            game,
        })
    }
}

/// Checks the list of players.
fn check_players(
    list: Option<Spanned<Vec<Spanned<TypedPlayer>>>>,
) -> Result<[SavedPlayer; 2], Fault> {
    let not_two = || Damage::invalid("player", Expected::TwoPlayers);
    let list = list.ok_or_else(not_two)?;
    let players = check_rows(list.get_ref(), |row| {
        Ok(SavedPlayer {
            name: row.name.name()?,
            colour: row.colour.optional("colour")?,
            kind: row.kind.required("kind")?,
        })
    })?;
    players.try_into().map_err(|_| Fault::at(&list, not_two()))
}

impl SavedGame {
    /// A game with no move yet, whose win would not enter the scores. Set the other fields on it.
    pub const fn new(board: Board, seed: u64, players: [SavedPlayer; 2]) -> Self {
        Self {
            board,
            moves: String::new(),
            undone: String::new(),
            seed,
            players,
            ranked: false,
        }
    }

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
