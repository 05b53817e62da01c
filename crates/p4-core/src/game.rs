//! A game of Connect Four.

use crate::{Cell, MoveError, Player, Size, Status, board::Board};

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
    /// The columns and rows.
    size: Size,
    /// The discs and the history.
    pub(crate) board: Board,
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
        let board = Board::new(size.width(), size.height(), 4, seed);
        Self { size, board }
    }

    /// Drops a disc of the side to move in `column`, and says where it lands.
    /// The moves taken back can no longer be redone.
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
        // A full column aims at its top cell, which the board refuses as taken.
        let row = self.free_row(column).unwrap_or(self.size.height() - 1);
        let cell = Cell::new(column, row);
        self.board.play(cell).map(|()| cell)
    }

    /// Takes back the last move and gives its column; `None` on an empty board.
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
        self.board.undo().map(|cell| cell.column)
    }

    /// Plays again the move last taken back and gives its column; `None` when there is none.
    pub fn redo(&mut self) -> Option<usize> {
        self.board.redo().map(|cell| cell.column)
    }

    /// The columns and rows.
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

    /// The columns played, oldest first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.board.played().iter().map(|cell| cell.column)
    }

    /// The columns taken back, the next to [redo](Self::redo) first.
    pub fn undone_moves(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        self.board.undone().map(|cell| cell.column)
    }

    /// The columns that can be played, from the left; none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = usize> {
        let playing = self.status() == Status::Playing;
        (0..self.size.width()).filter(move |&column| playing && self.free_row(column).is_some())
    }

    /// Whose turn it is, or would be if the game went on.
    pub fn to_move(&self) -> Player {
        self.board.to_move()
    }

    /// Won, drawn or going on.
    pub fn status(&self) -> Status {
        self.board.status()
    }

    /// Whose disc is in `cell`; `None` when it is empty or off the board.
    pub fn owner(&self, cell: Cell) -> Option<Player> {
        self.board.owner(cell)
    }

    /// Whose disc is in each cell of `column`, from the bottom; empty when there is no such column.
    pub fn column(&self, column: usize) -> &[Option<Player>] {
        self.board.column(column)
    }

    /// Where the last disc landed.
    pub fn last_cell(&self) -> Option<Cell> {
        self.board.played().last().copied()
    }

    /// Every cell of the winning lines, each once; empty unless the game is won.
    pub fn winning_cells(&self) -> &[Cell] {
        self.board.winning_cells()
    }

    /// How many discs `player` has played.
    pub fn count(&self, player: Player) -> usize {
        self.board.count(player)
    }

    /// How many cells are empty.
    pub fn free_cells(&self) -> usize {
        self.board.free_cells()
    }

    /// The row where a disc would land in `column`.
    fn free_row(&self, column: usize) -> Option<usize> {
        self.column(column).iter().position(Option::is_none)
    }
}
