//! A game of Connect Four.

use crate::shared::{Grid, Sealed, grid_accessors};
use crate::{Cell, GameKind, MoveError, Size};

/// A game of Connect Four: its board, its history and its seed.
///
/// Columns and rows count from 0, and row 0 is the bottom.
///
/// ```
/// # use p4_core::{Cell, Game, Player, Status};
/// let mut game = Game::new(0);
/// for column in [0, 1, 0, 1, 0, 1, 0] {
///     game.play(column)?;
/// }
/// assert_eq!(game.status(), Status::Won(Player::First));
/// assert_eq!(game.count(Player::First), 4);
/// assert!(game.winning_cells().contains(&Cell::new(0, 3)));
/// # Ok::<(), p4_core::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    size: Size,
    pub(super) grid: Grid,
}

impl Game {
    /// An empty 7×6 board. The computer draws its chance from `seed` and the position alone.
    pub fn new(seed: u64) -> Self {
        Self::with_size(Size::default(), seed)
    }

    /// An empty board of any size.
    ///
    /// ```
    /// # use p4_core::{Game, Size};
    /// assert_eq!(Game::with_size(Size::new(9, 5)?, 0).free_cells(), 45);
    /// # Ok::<(), p4_core::SizeError>(())
    /// ```
    pub fn with_size(size: Size, seed: u64) -> Self {
        let grid = Grid::new(GameKind::ConnectFour, size.width(), size.height(), 4, seed);
        Self { size, grid }
    }

    /// Drops a disc of the side to move in `column`, and says where it lands.
    /// The moves taken back can no longer be redone.
    ///
    /// Morpion's [`play`](crate::morpion::Game::play) takes a cell and gives nothing back.
    ///
    /// # Errors
    /// When the column is full or off the board, or the game is over. Nothing changes then.
    ///
    /// ```
    /// # use p4_core::{Cell, Game, MoveError};
    /// let mut game = Game::new(0);
    /// assert_eq!(game.play(3), Ok(Cell::new(3, 0)));
    /// assert_eq!(game.play(7), Err(MoveError::OutOfRange));
    /// ```
    pub fn play(&mut self, column: usize) -> Result<Cell, MoveError> {
        self.grid.play(self.landing(column)?)
    }

    /// The game after a disc in `column`, if it can be played.
    pub(crate) fn after(&self, column: usize) -> Option<Self> {
        let mut next = self.clone();
        next.play(column).ok().map(|_| next)
    }

    /// Where a disc dropped in `column` would land.
    ///
    /// # Errors
    /// As [`play`](Self::play).
    pub fn landing(&self, column: usize) -> Result<Cell, MoveError> {
        self.grid.vacancy(self.top_of(column))
    }

    /// The lowest empty cell of `column`. If there is none, its top cell, which the grid refuses.
    pub(crate) fn top_of(&self, column: usize) -> Cell {
        let free_row = self.column(column).iter().position(Option::is_none);
        Cell::new(column, free_row.unwrap_or(self.size.height() - 1))
    }

    /// Takes back the last move and gives its column; `None` on an empty board.
    /// Morpion's [`undo`](crate::morpion::Game::undo) and the trait's give a cell instead.
    ///
    /// ```
    /// # use p4_core::Game;
    /// let mut game = Game::new(0);
    /// game.play(3)?;
    /// assert_eq!(game.undo(), Some(3));
    /// assert_eq!(game.redo(), Some(3));
    /// assert_eq!(game.redo(), None);
    /// # Ok::<(), p4_core::MoveError>(())
    /// ```
    pub fn undo(&mut self) -> Option<usize> {
        self.grid.undo().map(|cell| cell.column)
    }

    /// Plays again the move last taken back and gives its column; `None` when there is none.
    pub fn redo(&mut self) -> Option<usize> {
        self.grid.redo().map(|cell| cell.column)
    }

    /// The columns and rows.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The columns played, oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.grid.played.iter().map(|cell| cell.column)
    }

    /// The columns that can be played, from the left; none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = usize> {
        (0..self.size.width()).filter(|&column| self.landing(column).is_ok())
    }

    grid_accessors!(pub);
}

impl Sealed for Game {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn grid_mut(&mut self) -> &mut Grid {
        &mut self.grid
    }
}
