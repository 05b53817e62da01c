//! A game of Morpion.

use super::{Rule, Size};
use crate::shared::{Grid, Sealed, grid_accessors};
use crate::{Cell, GameKind, MoveError};

/// A game of Morpion: its grid, its history and its seed.
///
/// Columns and rows count from 0, and row 0 is the top.
///
/// ```
/// # use p4_core::{Cell, Player, Status, morpion::Game};
/// let mut game = Game::new(0);
/// for (column, row) in [(0, 0), (1, 0), (1, 1), (2, 0), (2, 2)] {
///     game.play(Cell::new(column, row))?;
/// }
/// assert_eq!(game.status(), Status::Won(Player::First));
/// assert_eq!((game.count(Player::First), game.free_cells()), (3, 4));
/// assert_eq!(game.column(1), [Some(Player::Second), Some(Player::First), None]);
/// # Ok::<(), p4_core::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    size: Size,
    pub(super) grid: Grid,
}

impl Game {
    /// An empty 3×3 grid. The computer draws its chance from `seed` and the position alone.
    pub fn new(seed: u64) -> Self {
        Self::with_size(Size::default(), seed)
    }

    /// An empty grid of any size.
    ///
    /// ```
    /// # use p4_core::morpion::{Game, Size};
    /// assert_eq!(Game::with_size(Size::new(15, 5)?, 0).free_cells(), 225);
    /// # Ok::<(), p4_core::morpion::SizeError>(())
    /// ```
    pub fn with_size(size: Size, seed: u64) -> Self {
        let width = size.side();
        let mut grid = Grid::new(GameKind::Morpion, width, width, size.line(), seed);
        grid.position.is_exact = size.rule() == Rule::Exact;
        Self { size, grid }
    }

    /// Gives `cell` to the side to move. The moves taken back can no longer be redone.
    ///
    /// Connect Four's [`play`](crate::Game::play) takes a column and says where the disc lands.
    ///
    /// # Errors
    /// When the cell is taken or off the grid, or the game is over. Nothing changes then.
    ///
    /// ```
    /// # use p4_core::{Cell, MoveError, morpion::Game};
    /// let mut game = Game::new(0);
    /// assert_eq!(game.play(Cell::new(1, 1)), Ok(()));
    /// assert_eq!(game.play(Cell::new(1, 1)), Err(MoveError::Full));
    /// ```
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.grid.play(cell).map(drop)
    }

    /// Takes back the last move and gives its cell; `None` on an empty grid.
    /// Connect Four's [`undo`](crate::Game::undo) gives a column instead.
    ///
    /// ```
    /// # use p4_core::{Cell, morpion::Game};
    /// let mut game = Game::new(0);
    /// game.play(Cell::new(2, 0))?;
    /// assert_eq!(game.undo(), Some(Cell::new(2, 0)));
    /// assert_eq!(game.redo(), Some(Cell::new(2, 0)));
    /// # Ok::<(), p4_core::MoveError>(())
    /// ```
    pub fn undo(&mut self) -> Option<Cell> {
        self.grid.undo()
    }

    /// Plays again the move last taken back and gives its cell; `None` when there is none.
    pub fn redo(&mut self) -> Option<Cell> {
        self.grid.redo()
    }

    /// The side of the grid, the length of a line and the rule.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The cells played, oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.grid.played.iter().copied()
    }

    /// The cells that can be played, in reading order; none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.size
            .all_cells()
            .filter(|&cell| self.grid.vacancy(cell).is_ok())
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
