//! What both games share: a grid, turns, lines, history and chance.

use alloc::{vec, vec::Vec};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{Player, Status};

/// The steps along a row, a column and the two diagonals.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A place on the grid, counted from 0. Row 0 is the bottom in Connect Four and the top in Morpion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, from the left.
    pub column: usize,
    /// The row.
    pub row: usize,
}

impl Cell {
    /// The cell at this column and row.
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }

    /// The neighbour one step away, unless that leaves the grid on the low side.
    fn step(self, (columns, rows): (isize, isize)) -> Option<Self> {
        Some(Self {
            column: self.column.checked_add_signed(columns)?,
            row: self.row.checked_add_signed(rows)?,
        })
    }
}

/// Why a move was refused, in either game. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// There is no such column or cell.
    #[error("that is off the board")]
    OutOfRange,
    /// The column is full, or the cell is taken.
    #[error("there is no room there")]
    Full,
    /// The game has been won or drawn.
    #[error("the game is over")]
    GameOver,
}

/// A grid on which two players take turns to make a line. It knows nothing of gravity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    /// The number of columns.
    width: usize,
    /// The number of rows.
    height: usize,
    /// How many in a row win.
    line: usize,
    /// Where chance comes from.
    seed: u64,
    /// Who holds each cell, column by column.
    owners: Vec<Option<Player>>,
    /// The moves played, oldest first.
    played: Vec<Cell>,
    /// The moves taken back, the next to redo last.
    undone: Vec<Cell>,
    /// The cells of the winning lines, sorted; empty until someone wins.
    winning: Vec<Cell>,
}

impl Board {
    /// An empty grid where `line` in a row win.
    pub(crate) fn new(width: usize, height: usize, line: usize, seed: u64) -> Self {
        Self {
            width,
            height,
            line,
            seed,
            owners: vec![None; width * height],
            played: Vec::new(),
            undone: Vec::new(),
            winning: Vec::new(),
        }
    }

    /// The seed that the game was given.
    pub(crate) const fn seed(&self) -> u64 {
        self.seed
    }

    /// The moves played, oldest first.
    pub(crate) fn played(&self) -> &[Cell] {
        &self.played
    }

    /// The moves taken back, the next to redo first.
    pub(crate) fn undone(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.undone.iter().rev().copied()
    }

    /// The cells of the winning lines, each once.
    pub(crate) fn winning_cells(&self) -> &[Cell] {
        &self.winning
    }

    /// Whose turn it is.
    pub(crate) fn to_move(&self) -> Player {
        Player::at_ply(self.played.len())
    }

    /// Won, drawn or going on. A win on the last free cell is a win.
    pub(crate) fn status(&self) -> Status {
        if !self.winning.is_empty() {
            Status::Won(self.to_move().opponent())
        } else if self.free_cells() == 0 {
            Status::Drawn
        } else {
            Status::Playing
        }
    }

    /// Who holds `cell`; `None` when it is empty or off the board.
    pub(crate) fn owner(&self, cell: Cell) -> Option<Player> {
        self.owners[self.index(cell)?]
    }

    /// Who holds each cell of `column`, from row 0; empty when there is no such column.
    pub(crate) fn column(&self, column: usize) -> &[Option<Player>] {
        self.owners.chunks(self.height).nth(column).unwrap_or(&[])
    }

    /// How many cells `player` holds.
    pub(crate) fn count(&self, player: Player) -> usize {
        match player {
            Player::First => self.played.len().div_ceil(2),
            Player::Second => self.played.len() / 2,
        }
    }

    /// How many cells are empty.
    pub(crate) fn free_cells(&self) -> usize {
        self.owners.len() - self.played.len()
    }

    /// Gives `cell` to the side to move, and forgets the moves taken back.
    pub(crate) fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.place(cell)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last move.
    pub(crate) fn undo(&mut self) -> Option<Cell> {
        let cell = self.played.pop()?;
        let index = self.index(cell)?;
        self.owners[index] = None;
        self.winning.clear();
        self.undone.push(cell);
        Some(cell)
    }

    /// Plays again the move last taken back.
    pub(crate) fn redo(&mut self) -> Option<Cell> {
        let cell = self.undone.pop()?;
        self.place(cell).ok().map(|()| cell)
    }

    /// A generator that depends only on the seed and the position, so that undo and saves replay alike.
    pub(crate) fn dice(&self) -> Xoshiro256PlusPlus {
        let mixed = self.owners.iter().fold(self.seed, |mixed, owner| {
            let digit = owner.map_or(1, |player| player as u64 + 2);
            (mixed.rotate_left(23) ^ digit).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        });
        Xoshiro256PlusPlus::seed_from_u64(mixed)
    }

    /// Where `cell` is in `owners`, if it is on the board.
    fn index(&self, cell: Cell) -> Option<usize> {
        (cell.column < self.width && cell.row < self.height)
            .then(|| cell.column * self.height + cell.row)
    }

    /// Gives `cell` to the side to move, and notes the lines that it completes.
    fn place(&mut self, cell: Cell) -> Result<(), MoveError> {
        if self.status() != Status::Playing {
            return Err(MoveError::GameOver);
        }
        let index = self.index(cell).ok_or(MoveError::OutOfRange)?;
        if self.owners[index].is_some() {
            return Err(MoveError::Full);
        }
        self.owners[index] = Some(self.to_move());
        self.played.push(cell);
        self.winning = self.lines_through(cell);
        Ok(())
    }

    /// The cells of every winning line through `cell`, sorted.
    fn lines_through(&self, cell: Cell) -> Vec<Cell> {
        let ray = |step| {
            core::iter::successors(cell.step(step), move |next| next.step(step))
                .take_while(|&next| self.owner(next) == self.owner(cell))
        };
        let mut cells = Vec::new();
        for (columns, rows) in DIRECTIONS {
            let others = ray((columns, rows)).chain(ray((-columns, -rows)));
            if others.clone().count() + 1 >= self.line {
                cells.extend(others.chain([cell]));
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
