//! The trait over both games, and the accessors that they share.

use alloc::string::String;
use core::fmt::Debug;

use super::{Cell, GameKind, Grid, Level, MoveError, NotationError, SearchError, Stop};

/// Writes the methods that only read a game's [`Grid`]. Each game has them as its own, so that they
/// need no import, and [`BoardGame`] has them for generic code.
macro_rules! grid_accessors {
    ($($public:tt)?) => {
        /// The seed that the game was given.
        $($public)? fn seed(&self) -> u64 {
            self.grid().seed
        }

        /// How many moves have been played.
        $($public)? fn ply(&self) -> usize {
            self.grid().played.len()
        }

        /// Whose turn it is, or would be if the game went on.
        $($public)? fn to_move(&self) -> $crate::Player {
            self.grid().to_move()
        }

        /// Won, drawn or going on.
        $($public)? fn status(&self) -> $crate::Status {
            self.grid().status()
        }

        /// Who holds `cell`; `None` when it is empty or off the board.
        $($public)? fn owner(&self, cell: $crate::Cell) -> Option<$crate::Player> {
            self.grid().owner(cell)
        }

        /// Who holds each cell of `column`, from row 0; empty when there is no such column.
        $($public)? fn column(&self, column: usize) -> &[Option<$crate::Player>] {
            self.grid().column(column)
        }

        /// Where the last move ended up.
        $($public)? fn last_cell(&self) -> Option<$crate::Cell> {
            self.grid().played.last().copied()
        }

        /// Every cell of the winning lines, each once; empty unless the game is won.
        $($public)? fn winning_cells(&self) -> &[$crate::Cell] {
            &self.grid().winning
        }

        /// How many cells `player` holds.
        $($public)? fn count(&self, player: $crate::Player) -> usize {
            match player {
                $crate::Player::First => self.ply().div_ceil(2),
                $crate::Player::Second => self.ply() / 2,
            }
        }

        /// How many cells are empty.
        $($public)? fn free_cells(&self) -> usize {
            self.grid().free_cells()
        }

        /// Each empty cell that would complete a line: the first player's, then the second's, each
        /// by column and then row.
        $($public)? fn threats(&self) -> impl Iterator<Item = $crate::Threat> {
            self.grid().threats()
        }

        /// The position, apart from the seed and the order of the moves.
        $($public)? fn key(&self) -> $crate::PositionKey {
            self.grid().position.clone()
        }
    };
}
pub(crate) use grid_accessors;

/// Keeps [`BoardGame`] to this crate's games, so that it can grow.
pub trait Sealed {
    /// The cells and the history.
    fn grid(&self) -> &Grid;

    /// The cells and the history, for a move to change.
    fn grid_mut(&mut self) -> &mut Grid;
}

/// Either game, so that a loop, a bot or a test is written once. Only this crate implements it.
///
/// ```
/// use p4_core::{BoardGame, Game, Level, SearchError, Status, morpion};
///
/// fn play_out<G: BoardGame>(mut game: G) -> Result<Status, Box<dyn std::error::Error>> {
///     let mut engine = G::Engine::default();
///     while game.status() == Status::Playing {
///         game.play(game.choose(&mut engine, Level::Perfect, |_| false)?)?;
///     }
///     Ok(game.status())
/// }
/// assert_eq!(play_out(Game::with_size("4x4".parse()?, 0))?, Status::Drawn);
/// assert_eq!(play_out(morpion::Game::new(0))?, Status::Drawn);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait BoardGame: Sealed + Clone + Debug + Eq {
    /// A column in Connect Four, a cell in Morpion.
    type Move: Copy + Debug + Eq;
    /// The engine that chooses the computer's moves.
    type Engine: Default;

    /// The moves that can be played; none once the game is over.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Where `target` would end up.
    ///
    /// # Errors
    /// When there is no room there, it is off the board, or the game is over.
    fn landing(&self, target: Self::Move) -> Result<Cell, MoveError>;

    /// The move that the computer plays at `level`. It depends only on the position and the seed.
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or memory is refused.
    fn choose(
        &self,
        engine: &mut Self::Engine,
        level: Level,
        stop: impl Stop,
    ) -> Result<Self::Move, SearchError>;

    /// Whether level 7 and the coach are exact from the first move, on a board of this size.
    fn is_solved(&self) -> bool;

    /// The moves played, as text that counts from 1.
    fn notation(&self) -> String;

    /// Plays the moves of `text`, written as in [`notation`](Self::notation).
    ///
    /// # Errors
    /// When the text holds anything else or a move is illegal. No move is played then.
    fn play_moves(&mut self, text: &str) -> Result<(), NotationError>;

    /// Plays `target` for the side to move, and says where it ends up. The moves taken back can no
    /// longer be redone.
    ///
    /// # Errors
    /// As [`landing`](Self::landing). Nothing changes then.
    fn play(&mut self, target: Self::Move) -> Result<Cell, MoveError> {
        let cell = self.landing(target)?;
        self.grid_mut().play(cell)
    }

    /// Takes back the last move and gives its cell; `None` on an empty board.
    fn undo(&mut self) -> Option<Cell> {
        self.grid_mut().undo()
    }

    /// Plays again the move last taken back and gives its cell; `None` when there is none.
    fn redo(&mut self) -> Option<Cell> {
        self.grid_mut().redo()
    }

    /// The game as it stood after `ply` moves, or as it stands if it is shorter. The later moves can
    /// be [redone](Self::redo).
    #[must_use]
    fn rewound(&self, ply: usize) -> Self {
        let mut game = self.clone();
        while game.ply() > ply {
            game.undo();
        }
        game
    }

    /// The same game with another seed.
    #[must_use]
    fn reseeded(mut self, seed: u64) -> Self {
        self.grid_mut().seed = seed;
        self
    }

    /// An empty board of the same game, size and rule.
    #[must_use]
    fn restarted(&self, seed: u64) -> Self {
        let mut game = self.clone().reseeded(seed);
        game.grid_mut().clear();
        game
    }

    /// The same game with left and right swapped, and nothing to redo.
    #[must_use]
    fn mirrored(&self) -> Self {
        let mut game = self.restarted(self.seed());
        for cell in self.played_cells() {
            game.grid_mut().place(cell.mirrored(self.width()));
        }
        game
    }

    /// Which game this is.
    fn kind(&self) -> GameKind {
        self.grid().position.kind
    }

    /// The number of columns.
    fn width(&self) -> usize {
        self.grid().position.width
    }

    /// The number of rows.
    fn height(&self) -> usize {
        self.grid().position.height
    }

    /// How many in a row win.
    fn line(&self) -> usize {
        self.grid().position.line
    }

    /// Whether only a line of exactly [that length](Self::line) wins: Morpion's
    /// [exact rule](crate::morpion::Rule::Exact).
    fn is_exact(&self) -> bool {
        self.grid().position.is_exact
    }

    /// Where each move ended up, oldest first.
    fn played_cells(&self) -> &[Cell] {
        &self.grid().played
    }

    grid_accessors!();
}
