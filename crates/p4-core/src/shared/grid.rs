//! The grid under both games: turns, lines, history and chance. It knows nothing of gravity.

use alloc::{vec, vec::Vec};
use core::iter::successors;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Cell, Direction, MoveError, Player, Status};

/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum GameKind {
    /// Discs fall down columns.
    ConnectFour,
    /// Marks go on any free cell.
    Morpion,
}

/// A position apart from its history, to compare, or to use as the key of a map.
///
/// Two keys are equal when the game, the size, the rule and every cell are the same, whatever the
/// seeds and the order of the moves.
///
/// ```
/// # use p4_core::Game;
/// assert_eq!("4453".parse::<Game>()?.key(), "5344".parse::<Game>()?.key());
/// assert_ne!("4453".parse::<Game>()?.key(), "4435".parse::<Game>()?.key());
/// # Ok::<(), p4_core::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PositionKey {
    pub(crate) kind: GameKind,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// How many in a row win.
    pub(crate) line: usize,
    /// Whether a line longer than `line` does not win.
    pub(crate) is_exact: bool,
    /// Who holds each cell, column by column.
    owners: Vec<Option<Player>>,
}

/// An empty cell that would complete a line, whether or not it can be played yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// Who would win there.
    pub player: Player,
    /// The empty cell.
    pub cell: Cell,
    /// The cells of a line that it would complete, itself included, sorted.
    pub line: Vec<Cell>,
}

/// A position and how it came about. It is `pub` only so that a sealed trait may name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) position: PositionKey,
    pub(crate) seed: u64,
    /// The moves played, oldest first.
    pub(crate) played: Vec<Cell>,
    /// The moves taken back. The next to redo is last.
    pub(crate) undone: Vec<Cell>,
    /// The cells of the winning lines, sorted; empty until someone wins.
    pub(crate) winning: Vec<Cell>,
}

impl Grid {
    /// An empty grid where `line` or more in a row win.
    pub(crate) fn new(kind: GameKind, width: usize, height: usize, line: usize, seed: u64) -> Self {
        let owners = vec![None; width * height];
        Self {
            position: PositionKey {
                kind,
                width,
                height,
                line,
                is_exact: false,
                owners,
            },
            seed,
            played: Vec::new(),
            undone: Vec::new(),
            winning: Vec::new(),
        }
    }

    /// Takes off every stone, and forgets the history.
    pub(crate) fn clear(&mut self) {
        self.position.owners.fill(None);
        self.played.clear();
        self.undone.clear();
        self.winning.clear();
    }

    /// Whose turn it is.
    pub(crate) const fn to_move(&self) -> Player {
        Player::at_ply(self.played.len())
    }

    /// Won, drawn or going on. A win on the last free cell is a win.
    pub(crate) const fn status(&self) -> Status {
        if !self.winning.is_empty() {
            Status::Won(self.to_move().opponent())
        } else if self.free_cells() == 0 {
            Status::Drawn
        } else {
            Status::Playing
        }
    }

    /// Who holds `cell`; `None` when it is empty or off the grid.
    pub(crate) fn owner(&self, cell: Cell) -> Option<Player> {
        self.position.owners[self.index(cell)?]
    }

    /// Who holds each cell of `column`, from row 0; empty when there is no such column.
    pub(crate) fn column(&self, column: usize) -> &[Option<Player>] {
        let mut columns = self.position.owners.chunks(self.position.height);
        columns.nth(column).unwrap_or(&[])
    }

    /// How many cells are empty.
    pub(crate) const fn free_cells(&self) -> usize {
        self.position.owners.len() - self.played.len()
    }

    /// `cell`, if the side to move may take it.
    pub(crate) fn vacancy(&self, cell: Cell) -> Result<Cell, MoveError> {
        if self.status() != Status::Playing {
            return Err(MoveError::GameOver);
        }
        let index = self.index(cell).ok_or(MoveError::OutOfRange)?;
        self.position.owners[index].map_or(Ok(cell), |_| Err(MoveError::Full))
    }

    /// Gives `cell` to the side to move, and forgets the moves taken back.
    pub(crate) fn play(&mut self, cell: Cell) -> Result<Cell, MoveError> {
        self.place(self.vacancy(cell)?);
        self.undone.clear();
        Ok(cell)
    }

    /// Takes back the last move.
    pub(crate) fn undo(&mut self) -> Option<Cell> {
        let cell = self.played.pop()?;
        self.set(cell, None);
        self.winning.clear();
        self.undone.push(cell);
        Some(cell)
    }

    /// Plays again the move last taken back.
    pub(crate) fn redo(&mut self) -> Option<Cell> {
        self.undone.pop().inspect(|&cell| self.place(cell))
    }

    /// Every cell, by column and then row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = (self.position.width, self.position.height);
        (0..width).flat_map(move |column| (0..height).map(move |row| Cell::new(column, row)))
    }

    /// The sorted cells of every place where a winning line fits.
    pub(crate) fn lines(&self) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
        let (width, height) = (self.position.width, self.position.height);
        let length = self.position.line;
        let rays = self.cells().flat_map(move |start| {
            Direction::STEPS.map(|step| {
                successors(Some(start), move |cell| cell.step(step))
                    .take_while(move |cell| cell.column < width && cell.row < height)
                    .take(length)
            })
        });
        rays.filter(move |ray| ray.clone().count() == length)
    }

    /// The cells just beyond the ends of one of the [`lines`](Self::lines), where one more stone
    /// would make it too long to win. There are none where longer lines win too.
    pub(crate) fn overline_cells(&self, line: &[Cell]) -> impl Iterator<Item = Cell> + use<> {
        let beyond = |end: Cell, inner: Cell| {
            let column = (2 * end.column).checked_sub(inner.column)?;
            Some(Cell::new(column, (2 * end.row).checked_sub(inner.row)?))
        };
        let ends = match *line {
            [first, second, .., last] if self.position.is_exact => {
                [beyond(first, second), beyond(last, line[line.len() - 2])]
            }
            _ => [None; 2],
        };
        ends.into_iter().flatten()
    }

    /// The threats of both sides, the first player's first, then by column and row.
    pub(crate) fn threats(&self) -> impl Iterator<Item = Threat> {
        Player::ALL.into_iter().flat_map(move |player| {
            self.cells()
                .filter(|&cell| self.owner(cell).is_none())
                .filter_map(move |cell| {
                    let mut line = self.lines_through(cell, player).next()?;
                    line.sort_unstable();
                    Some(Threat { player, cell, line })
                })
        })
    }

    /// A generator that depends only on the seed and the position, so that undo and saves replay alike.
    pub(crate) fn dice(&self) -> Xoshiro256PlusPlus {
        let mixed = self.position.owners.iter().fold(self.seed, |mixed, owner| {
            let digit = owner.map_or(1, |player| player as u64 + 2);
            (mixed.rotate_left(23) ^ digit).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        });
        Xoshiro256PlusPlus::seed_from_u64(mixed)
    }

    /// Where `cell` is among the owners, if it is on the grid.
    fn index(&self, cell: Cell) -> Option<usize> {
        let PositionKey { width, height, .. } = self.position;
        (cell.column < width && cell.row < height).then(|| cell.column * height + cell.row)
    }

    /// Changes who holds `cell`, which is on the grid.
    fn set(&mut self, cell: Cell, owner: Option<Player>) {
        self.position.owners[cell.column * self.position.height + cell.row] = owner;
    }

    /// Gives the vacant `cell` to the side to move, and notes the lines that it completes.
    pub(super) fn place(&mut self, cell: Cell) {
        let player = self.to_move();
        self.set(cell, Some(player));
        self.played.push(cell);
        self.winning = self.lines_through(cell, player).flatten().collect();
        self.winning.sort_unstable();
        self.winning.dedup();
    }

    /// The win check: each line that `player` has through `cell`, or would have by taking it.
    fn lines_through(&self, cell: Cell, player: Player) -> impl Iterator<Item = Vec<Cell>> {
        let ray = move |step| {
            successors(cell.step(step), move |next| next.step(step))
                .take_while(move |&next| self.owner(next) == Some(player))
        };
        Direction::STEPS
            .into_iter()
            .filter_map(move |(columns, rows)| {
                let line = ray((columns, rows))
                    .chain(ray((-columns, -rows)))
                    .chain([cell]);
                let (length, needed) = (line.clone().count(), self.position.line);
                let wins = length == needed || (length > needed && !self.position.is_exact);
                wins.then(|| line.collect())
            })
    }
}
