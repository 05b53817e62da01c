//! What two `p4`s say to each other, as lines of JSON. `docs/friends.md` describes it.
//!
//! After the greeting, each side only repeats all that it knows of the game. So a line that is
//! lost or comes twice does no harm, and coming back after a cut needs nothing special.

use std::io::{self, BufRead, Read, Write};

use p4_core::{AnyGame, BoardGame, Game, GameKind, PerPlayer, Player, Status, morpion};
use serde::{Deserialize, Serialize};

use crate::{Scene, Seat};

/// The version of the protocol.
pub const VERSION: u32 = 1;
/// The longest line, in bytes, with its newline.
const LONGEST_LINE: u64 = 4096;

/// One line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message {
    /// The guest asks to come in. Every version keeps `version` and `code`.
    Hello {
        version: u32,
        code: String,
        name: Option<String>,
    },
    /// The host lets them in.
    Welcome { name: Option<String> },
    /// The game as the sender has it.
    State(State),
    /// The sender hangs up.
    Bye { version: u32, reason: Reason },
}

/// Why one side hangs up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// Its player has left.
    Left,
    /// The two versions differ.
    Version,
    /// The code is wrong.
    WrongCode,
    /// Too many wrong codes have come from the guest's address of late.
    TooManyTries,
    /// The name is not one that a player can have.
    BadName,
    /// Someone with the code has taken the guest's place.
    Replaced,
    /// A move breaks the rules, or changes one already played.
    IllegalMove,
    /// A move or a resignation was made for the other side.
    OutOfTurn,
    /// A line is too long, or is no message that belongs there.
    #[serde(other)]
    Nonsense,
}

/// All that one side knows of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// Tells this game from any other, such as the rematch.
    pub id: u64,
    game: GameKind,
    size: String,
    /// The side that the host plays.
    pub host: Player,
    moves: String,
    resigned: Option<Player>,
    /// Whether the sender wants to play again.
    pub rematch: bool,
}

impl Message {
    /// The last line of a side that hangs up for `reason`.
    pub const fn bye(reason: Reason) -> Self {
        let version = VERSION;
        Self::Bye { version, reason }
    }

    /// Reads one line. `None` is a line that is too long or no message; the end is an error.
    pub fn read(reader: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut line = Vec::new();
        let length = reader.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        match line.last() {
            Some(b'\n') => Ok(serde_json::from_slice(&line).ok()),
            _ if length as u64 == LONGEST_LINE => Ok(None),
            _ => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }

    /// Writes it as one line.
    pub fn write(&self, mut writer: impl Write) -> io::Result<()> {
        writer.write_all((serde_json::to_string(self)? + "\n").as_bytes())
    }
}

impl State {
    /// The game of `scene`, in which the `host` has this side. Its seed serves as its id.
    pub fn of(scene: &Scene, host: Player) -> Self {
        let size = match &scene.board {
            AnyGame::ConnectFour(game) => game.size().to_string(),
            AnyGame::Morpion(game) => game.size().to_string(),
        };
        Self {
            id: scene.board.seed(),
            game: scene.board.kind(),
            size,
            host,
            moves: scene.board.notation(),
            resigned: scene.resigned,
            rematch: false,
        }
    }

    /// The game between `players`, if its size and all its moves keep to the rules.
    pub fn scene(&self, players: PerPlayer<Seat>) -> Result<Scene, Reason> {
        let size = &self.size;
        let board: Option<AnyGame> = match self.game {
            GameKind::ConnectFour => size
                .parse()
                .ok()
                .map(|size| Game::with_size(size, self.id).into()),
            GameKind::Morpion => size
                .parse()
                .ok()
                .map(|size| morpion::Game::with_size(size, self.id).into()),
        };
        let scene = board.map(|board| Scene::new(board, players));
        let mut scene = scene.filter(Scene::is_playable).ok_or(Reason::Nonsense)?;
        scene
            .board
            .play_moves(&self.moves)
            .map_err(|_| Reason::IllegalMove)?;
        scene.resigned = self
            .resigned
            .filter(|_| scene.board.status() == Status::Playing);
        Ok(scene)
    }

    /// Adds to `scene` what the `sender` has done since: one move on their turn, or resigning.
    pub fn update(&self, scene: &mut Scene, sender: Player) -> Result<(), Reason> {
        let theirs = self.scene(scene.players.clone())?;
        let (known, sent) = (scene.board.played_cells(), theirs.board.played_cells());
        if theirs.board.restarted(0) != scene.board.restarted(0) {
            return Err(Reason::Nonsense);
        }
        let new_move = match sent.strip_prefix(known) {
            _ if known.starts_with(sent) => None,
            Some(&[cell]) if scene.board.to_move() == sender => Some(cell),
            Some(_) => return Err(Reason::OutOfTurn),
            None => return Err(Reason::IllegalMove),
        };
        if theirs.resigned == Some(sender.opponent()) {
            return Err(Reason::OutOfTurn);
        }
        if let Some(cell) = new_move {
            scene.board.play(cell).map_err(|_| Reason::IllegalMove)?;
        }
        scene.resigned = theirs.resigned;
        Ok(())
    }
}
