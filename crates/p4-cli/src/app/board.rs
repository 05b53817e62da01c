//! Either game behind one face, so that turns and drawing are written once.

use p4_core::{Cell, Game, MoveError, NotationError, Player, Size, Status, morpion};

/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Discs fall down columns.
    ConnectFour,
    /// Marks go on any free cell.
    Morpion,
}

/// A game of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    /// A game of Connect Four.
    ConnectFour(Game),
    /// A game of Morpion.
    Morpion(morpion::Game),
}

/// Defines methods that both games have under the same name.
macro_rules! delegate {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[doc = concat!("See [`Game::", stringify!($name), "`].")]
        pub fn $name(&self, $($argument: $type),*) -> $result {
            match self {
                Self::ConnectFour(game) => game.$name($($argument),*),
                Self::Morpion(game) => game.$name($($argument),*),
            }
        }
    )*};
}

impl Board {
    delegate! {
        seed() -> u64;
        ply() -> usize;
        to_move() -> Player;
        status() -> Status;
        owner(cell: Cell) -> Option<Player>;
        column(column: usize) -> &[Option<Player>];
        last_cell() -> Option<Cell>;
        winning_cells() -> &[Cell];
        count(player: Player) -> usize;
        notation() -> String;
    }

    /// Which game this is.
    pub const fn kind(&self) -> Kind {
        match self {
            Self::ConnectFour(_) => Kind::ConnectFour,
            Self::Morpion(_) => Kind::Morpion,
        }
    }

    /// An empty board of the same game and size.
    pub fn emptied(&self, seed: u64) -> Self {
        match self {
            Self::ConnectFour(game) => Self::ConnectFour(Game::with_size(game.size(), seed)),
            Self::Morpion(game) => Self::Morpion(morpion::Game::with_size(game.size(), seed)),
        }
    }

    /// Whether wins on a board of this size are recorded.
    pub fn has_ranked_size(&self) -> bool {
        !matches!(self, Self::ConnectFour(game) if game.size() != Size::default())
    }

    /// The number of columns.
    pub const fn width(&self) -> usize {
        match self {
            Self::ConnectFour(game) => game.size().width(),
            Self::Morpion(game) => game.size().side(),
        }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.column(0).len()
    }

    /// How many in a row win.
    pub const fn line(&self) -> usize {
        match self {
            Self::ConnectFour(_) => 4,
            Self::Morpion(game) => game.size().line(),
        }
    }

    /// Turns a row of the game into a row counted from the top of the screen, and back.
    pub fn flip(&self, row: usize) -> usize {
        match self {
            Self::ConnectFour(_) => self.height() - 1 - row,
            Self::Morpion(_) => row,
        }
    }

    /// The letter that stands for `player` in plain text.
    pub const fn symbol(&self, player: Player) -> char {
        match (self, player) {
            (Self::ConnectFour(_), Player::First) => '@',
            (Self::ConnectFour(_), Player::Second) => '=',
            (Self::Morpion(_), Player::First) => 'X',
            (Self::Morpion(_), Player::Second) => 'O',
        }
    }

    /// Plays at `target` and says where the move ends up: a disc falls, whatever the row.
    pub fn play(&mut self, target: Cell) -> Result<Cell, MoveError> {
        match self {
            Self::ConnectFour(game) => game.play(target.column),
            Self::Morpion(game) => game.play(target).map(|()| target),
        }
    }

    /// See [`Game::play_moves`].
    pub fn play_moves(&mut self, text: &str) -> Result<(), NotationError> {
        match self {
            Self::ConnectFour(game) => game.play_moves(text),
            Self::Morpion(game) => game.play_moves(text),
        }
    }

    /// Takes back one move, if there is one.
    pub fn undo(&mut self) -> bool {
        match self {
            Self::ConnectFour(game) => game.undo().is_some(),
            Self::Morpion(game) => game.undo().is_some(),
        }
    }

    /// Plays again one move that was taken back, if there is one.
    pub fn redo(&mut self) -> bool {
        match self {
            Self::ConnectFour(game) => game.redo().is_some(),
            Self::Morpion(game) => game.redo().is_some(),
        }
    }
}
