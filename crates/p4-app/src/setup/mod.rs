//! What is chosen before a game. Each choice is the default of the next time.

mod memory;
mod questions;

use p4_core::{
    AnyGame, BoardGame, Game, GameKind, Level, Player, Size,
    morpion::{self, Rule},
};
use p4_scores::{Name, Settings};

pub use self::questions::{Purpose, Step};
use crate::{Colour, Language, Look, MORPION_SIDES, Occupant, Scene, Seat};

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// One person, against the computer.
    Alone,
    /// Two people at one keyboard.
    TwoPlayers,
    /// One person, and a friend whom they invite.
    Host,
    /// One person, and the friend who invited them.
    Guest,
    /// Nobody: the board is for analysis.
    Analysis,
}

/// How much is known of who the current player is, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Identity {
    /// Nothing: they have the default name.
    Unknown,
    /// A flag, a setting or the last run has named them.
    Named,
    /// They have answered the question of their name, so even the default one is theirs.
    Asked,
}

/// Everything that is chosen before a game.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The current game.
    pub kind: GameKind,
    /// Who plays it.
    pub mode: Mode,
    /// Whether the last game at this keyboard was between two people, which Enter then offers.
    pub(crate) is_two_players: bool,
    /// The computer's level.
    pub computer: Occupant,
    /// The side that the player takes against the computer.
    pub side: Player,
    /// The current player, then whoever last played against them at this keyboard.
    names: [Name; 2],
    /// The colours of the current player and of their opponent.
    pub(crate) colours: [Colour; 2],
    /// The Connect Four board.
    pub size: Size,
    /// The Morpion grid.
    pub grid: morpion::Size,
    /// The language of the questions and of the default names.
    pub(crate) lang: Language,
    /// Whether colours can be seen, and so are worth asking for.
    pub look: Look,
    /// The players who are remembered, the latest first.
    pub(crate) known: Vec<Settings>,
    /// How the current player is known.
    pub(crate) identity: Identity,
    /// Whether the front end can make way for the full screen.
    pub(crate) offers_full_screen: bool,
}

impl Setup {
    /// What pressing Enter at every question gives.
    pub fn new(lang: Language) -> Self {
        Self {
            kind: GameKind::ConnectFour,
            mode: Mode::Alone,
            is_two_players: false,
            computer: Occupant::Level(Level::Blocker),
            side: Player::First,
            names: [1, 2].map(|number| lang.default_name(number)),
            colours: [Colour::Red, Colour::Yellow],
            size: Size::default(),
            grid: morpion::Size::default(),
            lang,
            look: Look::Drawn,
            known: Vec::new(),
            identity: Identity::Unknown,
            offers_full_screen: false,
        }
    }

    /// The current player, to whom the menus speak.
    pub(crate) const fn player(&self) -> &Name {
        &self.names[0]
    }

    /// The size of the current game's board, such as `7x6`.
    pub(crate) fn size_name(&self) -> String {
        match self.kind {
            GameKind::ConnectFour => self.size.to_string(),
            GameKind::Morpion => format!("{0}x{0}", self.grid.side()),
        }
    }

    /// Whether the player has a colour to choose: only discs have one, and only if they are drawn.
    pub(crate) fn has_colours(&self) -> bool {
        self.kind == GameKind::ConnectFour && self.look == Look::Drawn
    }

    /// Gets ready for the questions before a game in `mode`.
    pub(crate) fn begin(&mut self, mode: Mode) {
        self.mode = mode;
        if matches!(mode, Mode::Alone | Mode::TwoPlayers) {
            self.is_two_players = mode == Mode::TwoPlayers;
        }
        self.computer = self.last_computer(self.kind);
    }

    /// The empty board and the players that were chosen.
    pub fn scene(&self, seed: u64) -> Scene {
        let board = match self.kind {
            GameKind::ConnectFour => AnyGame::ConnectFour(Game::with_size(self.size, seed)),
            GameKind::Morpion => AnyGame::Morpion(morpion::Game::with_size(self.grid, seed)),
        };
        let (side, opponent) = match self.mode {
            Mode::Alone => (self.side, self.computer.clone()),
            _ => (Player::First, Occupant::Person(self.names[1].clone())),
        };
        self.seated(board, side, opponent)
    }

    /// `game` between the current player, who is to move, and `computer`.
    pub(crate) fn facing(&self, game: AnyGame, computer: Occupant) -> Scene {
        let side = game.to_move();
        self.seated(game, side, computer)
    }

    /// `game` as a guided game of the current player's, who is to move.
    pub fn guided(&self, game: AnyGame) -> Scene {
        Scene {
            is_guided: true,
            ..self.facing(game, Occupant::Level(Level::Perfect))
        }
    }

    /// `game` between the current player, who has the first side, and the coach.
    pub(crate) fn against_coach(&self, game: AnyGame) -> Scene {
        self.seated(game, Player::First, Occupant::Coach)
    }

    /// `game` between the current player, on this `side`, and their `opponent`.
    fn seated(&self, game: AnyGame, side: Player, opponent: Occupant) -> Scene {
        let seat = |occupant, colour| Seat { occupant, colour };
        let own = seat(Occupant::Person(self.player().clone()), self.colours[0]);
        let mut seats = [own, seat(opponent, self.colours[1])];
        if side == Player::Second {
            seats.reverse();
        }
        Scene::new(game, seats.into())
    }

    /// Changes the side of the Morpion grid, and with it the default line.
    pub fn set_side(&mut self, side: usize) -> Result<(), String> {
        if side != self.grid.side() {
            let grid = morpion::Size::with_default_line(side).ok();
            let grid = grid.filter(|_| MORPION_SIDES.contains(&side));
            self.grid = grid.ok_or_else(|| self.lang.bad_side())?;
        }
        Ok(())
    }

    /// Changes how many in a row win at Morpion, and whether more do too.
    pub fn set_line(&mut self, line: usize, rule: Rule) -> Result<(), String> {
        let side = self.grid.side();
        let grid = morpion::Size::new(side, line).map_err(|_| self.lang.bad_line(side))?;
        self.grid = grid.with_rule(rule);
        Ok(())
    }

    /// Names the current player, in seat 0, or their opponent, in seat 1, whose name must differ.
    pub fn set_name(&mut self, seat: usize, name: Name) -> Result<(), String> {
        if seat == 1 && name.is_same_player(self.player()) {
            return Err(self.lang.name_taken(name));
        }
        self.seat(seat, name);
        Ok(())
    }

    /// Puts `name` in `seat`. If they had the other, the two humans change places.
    pub(crate) fn seat(&mut self, seat: usize, name: Name) {
        if name.is_same_player(&self.names[1 - seat]) {
            self.names.reverse();
        }
        self.names[seat] = name;
        self.identity = self.identity.max(Identity::Named);
    }

    /// Sets the colour of the current player, in seat 0, or of their opponent, whose colour must differ.
    pub fn set_colour(&mut self, seat: usize, colour: Colour) -> Result<(), String> {
        if colour == self.colours[1 - seat] {
            if seat == 1 {
                return Err(self.lang.colour_taken(self.player()));
            }
            self.colours[1] = colour.other();
        }
        self.colours[seat] = colour;
        Ok(())
    }
}

/// The game that is not of this `kind`.
pub const fn other_game(kind: GameKind) -> GameKind {
    match kind {
        GameKind::ConnectFour => GameKind::Morpion,
        GameKind::Morpion => GameKind::ConnectFour,
    }
}
