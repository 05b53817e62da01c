//! A game of Morpion.

use super::Size;
use crate::{Cell, MoveError, Player, Status, board::Board};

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
    /// The side and the line.
    size: Size,
    /// The stones and the history.
    pub(super) board: Board,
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
        let board = Board::new(size.side(), size.side(), size.line(), seed);
        Self { size, board }
    }

    /// Gives `cell` to the side to move. The moves taken back can no longer be redone.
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
        self.board.play(cell)
    }

    /// Takes back the last move and gives its cell; `None` on an empty grid.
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
        self.board.undo()
    }

    /// Plays again the move last taken back and gives its cell; `None` when there is none.
    pub fn redo(&mut self) -> Option<Cell> {
        self.board.redo()
    }

    /// The side of the grid and the length of a line.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The seed that the game was given.
    pub const fn seed(&self) -> u64 {
        self.board.seed()
    }

    /// How many moves have been played.
    pub fn ply(&self) -> usize {
        self.board.played().len()
    }

    /// The cells played, oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.board.played().iter().copied()
    }

    /// The cells taken back, the next to [redo](Self::redo) first.
    pub fn undone_moves(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.board.undone()
    }

    /// The cells that can be played, in reading order; none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        let playing = self.status() == Status::Playing;
        let cells = self.size.all_cells();
        cells.filter(move |&cell| playing && self.owner(cell).is_none())
    }

    /// Whose turn it is, or would be if the game went on.
    pub fn to_move(&self) -> Player {
        self.board.to_move()
    }

    /// Won, drawn or going on.
    pub fn status(&self) -> Status {
        self.board.status()
    }

    /// Who holds `cell`; `None` when it is empty or off the grid.
    pub fn owner(&self, cell: Cell) -> Option<Player> {
        self.board.owner(cell)
    }

    /// Who holds each cell of `column`, from the top; empty when there is no such column.
    pub fn column(&self, column: usize) -> &[Option<Player>] {
        self.board.column(column)
    }

    /// The cell played last.
    pub fn last_cell(&self) -> Option<Cell> {
        self.board.played().last().copied()
    }

    /// Every cell of the winning lines, each once; empty unless the game is won.
    pub fn winning_cells(&self) -> &[Cell] {
        self.board.winning_cells()
    }

    /// How many cells `player` holds.
    pub fn count(&self, player: Player) -> usize {
        self.board.count(player)
    }

    /// How many cells are empty.
    pub fn free_cells(&self) -> usize {
        self.board.free_cells()
    }
}
