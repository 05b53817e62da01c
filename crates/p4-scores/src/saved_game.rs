//! What is kept of an unfinished game, and how it is written.

use toml_edit::{DocumentMut, Table};

use crate::file::row::{Fault, Row};
use crate::file::{edit, format};
use crate::{Board, Cause, Expected, Name, Opponent, Winner};

/// The version in which saves are written. Every earlier one is read too.
const VERSION: u64 = 4;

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
    /// Whether a player had help, such as a hint, an undo or a position to start from.
    pub helped: bool,
    /// How many of the moves were given as a position to start from, and so are nobody's.
    pub start: usize,
    /// Whether the coach stops a move that gives up the win.
    pub guided: bool,
    /// Its host, in a game between two computers.
    pub host: Option<Host>,
    /// How it ended, while that is still being [recorded](crate::Store::once).
    pub end: Option<End>,
}

/// The computer that hosts a game between friends, and how the guest gets in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Host {
    /// The address and port that the host listens on, or that the guest calls.
    pub address: String,
    /// The short code that lets the guest in the first time.
    pub code: String,
    /// The long secret with which the guest comes back. Saves before version 4 have none.
    pub key: Option<String>,
    /// Whether the host is the friend's computer, so that this is the guest's save.
    pub is_remote: bool,
    /// When the guest left the game, in seconds since 1970, unless they have come back since.
    pub guest_left: Option<u64>,
}

impl Host {
    /// This computer, which hosts a game on `address`, behind `code`.
    pub fn new(address: String, code: String) -> Self {
        Self {
            address,
            code,
            ..Self::default()
        }
    }

    /// Reads the keys of a host, if `row` has an address.
    fn read(row: &Row<'_>) -> Result<Option<Self>, Fault> {
        let Some(address) = row.optional("address")? else {
            return Ok(None);
        };
        Ok(Some(Self {
            address,
            code: row.required("code")?,
            key: row.optional("key")?,
            is_remote: row.flag("guest")?,
            guest_left: row.optional("guest_left")?,
        }))
    }
}

/// The end of a [`SavedGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct End {
    /// A number that no other game has.
    pub id: u64,
    /// Who won.
    pub winner: Winner,
    /// Whether the loser gave up.
    pub resigned: bool,
}

impl End {
    /// The end of game `id`, in which nobody resigned.
    pub const fn new(id: u64, winner: Winner) -> Self {
        Self {
            id,
            winner,
            resigned: false,
        }
    }

    /// Reads the keys of an end, if `row` has a winner.
    fn read(row: &Row<'_>) -> Result<Option<Self>, Fault> {
        let Some(winner) = row.optional("winner")? else {
            return Ok(None);
        };
        Ok(Some(Self {
            id: row.required("id")?,
            winner,
            resigned: row.flag("resigned")?,
        }))
    }
}

/// One side of a [`SavedGame`] or a [`FinishedGame`](crate::FinishedGame).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedPlayer {
    /// Their name, if they have one.
    pub name: Option<Name>,
    /// The word for their colour, if they have one.
    pub colour: Option<String>,
    /// A person, a level of the computer, or the sparring partner.
    pub kind: Opponent,
    /// From 0 to 100. The sparring partner must have one: the strength that it plays at. A person
    /// has one in a finished game that was rated: their strength after it.
    pub strength: Option<u8>,
    /// Whether they are a person at another computer.
    pub remote: bool,
}

impl SavedPlayer {
    /// A side with no name, colour or strength yet.
    pub const fn new(kind: Opponent) -> Self {
        Self {
            name: None,
            colour: None,
            kind,
            strength: None,
            remote: false,
        }
    }

    /// Their name, if they are a person who has one.
    pub(crate) fn person(&self) -> Option<&Name> {
        self.name.as_ref().filter(|_| self.kind == Opponent::Human)
    }

    /// Whether they are the person with this name.
    pub(crate) fn is(&self, name: &Name) -> bool {
        self.person().is_some_and(|own| own.is_same_player(name))
    }

    /// Reads one side of a game.
    pub(crate) fn read(row: &Row<'_>) -> Result<Self, Fault> {
        let name = row
            .optional::<String>("name")?
            .filter(|name| !name.is_empty());
        let player = Self {
            name: name.map(|_| row.name()).transpose()?,
            colour: row.word("colour")?,
            kind: row.required("kind")?,
            strength: row.strength("strength")?,
            remote: row.flag("remote")?,
        };
        if player.kind == Opponent::Auto && player.strength.is_none() {
            return Err(row.missing("strength"));
        }
        Ok(player)
    }

    /// Writes the side into a table, which may hold an earlier state of it.
    pub(crate) fn write(&self, table: &mut Table) {
        edit::set_optional(table, "name", self.name.as_ref().map(Name::as_str));
        edit::set_optional(table, "colour", self.colour.as_ref());
        edit::set_optional(table, "strength", self.strength.map(edit::number));
        edit::set_flag(table, "remote", self.remote);
        // Last, so that a file cut short anywhere lacks a key that it needs.
        edit::set(table, "kind", self.kind.to_string());
    }
}

/// The content of a file under `saves/`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SaveFile {
    /// Greater in the file written later. Unlike a time, it never ties or goes back.
    pub(crate) sequence: u64,
    pub(crate) game: SavedGame,
}

impl SaveFile {
    /// Reads a file's text.
    pub(crate) fn parse(text: &str) -> Result<Self, Cause> {
        format::parse(text, VERSION, |root| {
            let game = SavedGame {
                board: Board::read(root)?,
                moves: root.required("moves")?,
                undone: root.optional("undone")?.unwrap_or_default(),
                seed: root.required("seed")?,
                players: match &root.rows("player")?[..] {
                    [first, second] => [SavedPlayer::read(first)?, SavedPlayer::read(second)?],
                    _ => return Err(root.invalid("player", Expected::TwoPlayers)),
                },
                ranked: root.flag("ranked")?,
                helped: root.flag("helped")?,
                start: root.count("start")?,
                guided: root.flag("guided")?,
                host: Host::read(root)?,
                end: End::read(root)?,
            };
            let sequence = root.optional("sequence")?.unwrap_or(0);
            Ok(Self { sequence, game })
        })
    }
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
            helped: false,
            start: 0,
            guided: false,
            host: None,
            end: None,
        }
    }

    /// Writes the game into a new document, or over an earlier state of itself.
    pub(crate) fn write(&self, sequence: u64, document: &mut DocumentMut) {
        edit::set(document, "version", edit::number(VERSION));
        edit::set(document, "sequence", edit::number(sequence));
        self.board.write(document);
        edit::set(document, "moves", &self.moves);
        edit::set(document, "undone", &self.undone);
        edit::set(document, "seed", edit::number(self.seed));
        edit::set(document, "ranked", self.ranked);
        edit::set_flag(document, "helped", self.helped);
        edit::set_count(document, "start", self.start as u64);
        edit::set_flag(document, "guided", self.guided);
        let (host, end) = (self.host.as_ref(), self.end);
        edit::set_optional(document, "address", host.map(|host| &host.address));
        edit::set_optional(document, "code", host.map(|host| &host.code));
        edit::set_optional(document, "key", host.and_then(|host| host.key.as_ref()));
        edit::set_flag(document, "guest", host.is_some_and(|host| host.is_remote));
        let guest_left = host.and_then(|host| host.guest_left);
        edit::set_optional(document, "guest_left", guest_left.map(edit::number));
        edit::set_optional(document, "id", end.map(|end| edit::number(end.id)));
        edit::set_optional(document, "winner", end.map(|end| end.winner.word()));
        edit::set_flag(document, "resigned", end.is_some_and(|end| end.resigned));
        for (index, player) in self.players.iter().enumerate() {
            player.write(edit::row(document, "player", index));
        }
    }
}
