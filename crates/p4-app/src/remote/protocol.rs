//! What two `p4`s say to each other once their channel is open.
//!
//! After the greeting, each side only repeats all that it knows of the game. So a message that is
//! lost does no harm, and coming back after a cut needs nothing special.

use std::io;

use p4_core::{
    AnyGame, BoardGame, Game, GameKind, PerPlayer, Player, Status, morpion::Game as Morpion,
};
use serde::{Deserialize, Serialize};

use crate::{Scene, Seat};

/// The version of the protocol.
pub const VERSION: u32 = 2;

/// One encrypted message.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Message {
    /// The sender's name and, from the host, the key with which the guest comes back.
    Greeting {
        name: Option<String>,
        key: Option<String>,
    },
    /// The game as the sender has it.
    State(State),
    /// The sender hangs up.
    Bye { reason: Reason },
}

/// Why a connection has ended.
#[derive(Debug, derive_more::From)]
pub enum Cut {
    /// It failed or fell silent, or its bytes were changed on the way.
    #[from]
    Lost(io::Error),
    /// The other side speaks this other version.
    Version(u32),
    /// The other side hung up.
    ByThem(Reason),
    /// This side hung up.
    ByUs(Reason),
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
    /// So many codes were wrong that the host tests no more.
    TooManyTries,
    /// The name is not one that a player can have.
    BadName,
    /// The host has a guest already.
    Busy,
    /// A move breaks the rules, or changes one already played.
    IllegalMove,
    /// A move or a resignation was made for the other side.
    OutOfTurn,
    /// A message does not belong there.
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
    /// Whether the sender has recorded this end. The host's record decides how the game ended.
    pub recorded: bool,
    /// Whether the sender wants to play again.
    pub rematch: bool,
}

impl State {
    /// The game of `scene`, in which the `host` has this side. Its seed serves as its id.
    pub fn of(scene: &Scene, host: Player) -> Self {
        let size = match &scene.game {
            AnyGame::ConnectFour(game) => game.size().to_string(),
            AnyGame::Morpion(game) => game.size().to_string(),
        };
        Self {
            id: scene.game.seed(),
            game: scene.game.kind(),
            size,
            host,
            moves: scene.game.notation(),
            resigned: scene.resigned,
            recorded: false,
            rematch: false,
        }
    }

    /// The game between `players`, if its size and all its moves keep to the rules.
    pub fn scene(&self, players: PerPlayer<Seat>) -> Result<Scene, Reason> {
        let (size, id) = (&self.size, self.id);
        let board: Option<AnyGame> = match self.game {
            GameKind::ConnectFour => size.parse().ok().map(|s| Game::with_size(s, id).into()),
            GameKind::Morpion => size.parse().ok().map(|s| Morpion::with_size(s, id).into()),
        };
        let scene = board.map(|board| Scene::new(board, players));
        let mut scene = scene.filter(Scene::is_playable).ok_or(Reason::Nonsense)?;
        let board = &mut scene.game;
        board.play_moves(&self.moves).or(Err(Reason::IllegalMove))?;
        scene.resigned = self.resigned.filter(|_| board.status() == Status::Playing);
        Ok(scene)
    }

    /// Adds to `scene` what the `sender` has done since: one move on their turn, or resigning.
    ///
    /// An end that the host has recorded also replaces any end of the guest's that crossed it. Any
    /// other state leaves a game that is over as it is.
    pub fn update(&self, scene: &mut Scene, sender: Player) -> Result<(), Reason> {
        let theirs = self.scene(scene.players.clone())?;
        let is_final = self.recorded && sender == self.host;
        if theirs.game.restarted(0) != scene.game.restarted(0)
            || is_final && theirs.status() == Status::Playing
        {
            return Err(Reason::Nonsense);
        }
        let (known, sent) = (scene.game.played_cells(), theirs.game.played_cells());
        let has_moved = match sent.strip_prefix(known) {
            _ if known.starts_with(sent) => false,
            Some([_]) if scene.game.to_move() == sender => true,
            Some(_) => return Err(Reason::OutOfTurn),
            None => return Err(Reason::IllegalMove),
        };
        if is_final || scene.status() == Status::Playing {
            if !is_final && theirs.resigned == Some(sender.opponent()) {
                return Err(Reason::OutOfTurn);
            }
            scene.resigned = theirs.resigned;
            if is_final || has_moved {
                scene.game = theirs.game;
            }
        }
        Ok(())
    }
}
