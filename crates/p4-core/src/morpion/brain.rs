//! The top level against a clock, on stones that need not come from a game.

use alloc::collections::BTreeMap;

use super::{
    Rule, Size,
    position::Position,
    search::{Search, Style, Tables},
};
use crate::{Cell, MoveError, Player, SearchError, Stop};

/// A tournament player: it thinks until it is stopped, and remembers its work from move to move.
///
/// Tournament managers set stones down in any order and number, and judge the game themselves, so
/// a brain knows neither turns nor winners. Unlike a level, what it plays depends on when it is stopped.
///
/// ```
/// # use p4_core::{Cell, Player, morpion::{Brain, Size}};
/// let mut brain = Brain::new(Size::new(20, 5)?, 0);
/// for column in 0..4 {
///     brain.place(Cell::new(column, 0), Player::Second)?;
/// }
/// let cell = brain.think(Player::First, 1 << 20, |progress| progress.nodes() > 10_000)?;
/// assert_eq!(cell, Cell::new(4, 0));
/// assert_eq!(brain.remove(Cell::new(0, 0)), Some(Player::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Brain {
    size: Size,
    /// Decides between equal moves.
    seed: u64,
    stones: BTreeMap<Cell, Player>,
    /// What earlier searches found.
    tables: Tables,
    /// The bytes that the tables were given, once they are allocated.
    table_bytes: Option<usize>,
}

impl Brain {
    /// A brain with an empty grid. It holds no table until it thinks.
    pub fn new(size: Size, seed: u64) -> Self {
        Self {
            size,
            seed,
            stones: BTreeMap::new(),
            tables: Tables::default(),
            table_bytes: None,
        }
    }

    /// The side of the grid, the length of a line and the rule.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Plays under `rule` from now on. A change empties the tables.
    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.size.rule() {
            self.size = self.size.with_rule(rule);
            self.table_bytes = None;
        }
    }

    /// Takes off every stone, for a new game. The tables stay, as what they hold is still true.
    pub fn clear(&mut self) {
        self.stones.clear();
    }

    /// Sets a stone of `player` on `cell`.
    ///
    /// # Errors
    /// When the cell is taken or off the grid. Nothing changes then.
    pub fn place(&mut self, cell: Cell, player: Player) -> Result<(), MoveError> {
        if cell.column.max(cell.row) >= self.size.side() {
            return Err(MoveError::OutOfRange);
        }
        if self.stones.contains_key(&cell) {
            return Err(MoveError::Full);
        }
        self.stones.insert(cell, player);
        Ok(())
    }

    /// Takes the stone off `cell` and says whose it was; `None` when there is none.
    pub fn remove(&mut self, cell: Cell) -> Option<Player> {
        self.stones.remove(&cell)
    }

    /// The best cell found for `player` by the time `stop` returns `true`, or sooner when the move
    /// is forced or the result plain. The stone is not placed.
    ///
    /// The tables take at most `table_bytes`, and are emptied when that number changes.
    ///
    /// # Errors
    /// When the grid is full or memory is refused. Being stopped is not an error.
    pub fn think(
        &mut self,
        player: Player,
        table_bytes: usize,
        mut stop: impl Stop,
    ) -> Result<Cell, SearchError> {
        if self.stones.len() == self.size.cells() {
            return Err(SearchError::GameOver);
        }
        if self.table_bytes.take() != Some(table_bytes) {
            self.tables.reset(table_bytes)?;
        }
        self.table_bytes = Some(table_bytes);
        let position = Position::new(self.size, self.seed, player, |cell| {
            self.stones.get(&cell).copied()
        });
        let (best, _) =
            Search::new(position, &mut self.tables, u64::MAX, &mut stop).deepen(&Style::SHARP);
        Ok(best.point.cell())
    }
}
