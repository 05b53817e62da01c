//! The engine: its memory, and the budget that it gives each search.

use super::{
    Game, Size,
    position::{MAX_REMEMBERED_LINE, Position},
    search::{Search, Tables},
};
use crate::{Level, Score, SearchError, Status, Stop};

/// On grids that are not [solved](super::Size::is_solved), level 7 is exact once this few cells are free.
const EXACT_FREE_CELLS: usize = 10;

/// Chooses moves and gives hints, with searches that can be stopped.
///
/// Its answers depend on the game alone, never on what it was asked before.
///
/// ```
/// # use p4_core::{Level, Reason, morpion::{Engine, Game}};
/// let (mut engine, mut game) = (Engine::new(), Game::new(0));
/// game.play_moves("2,2 2,1")?;
/// assert_eq!(engine.hint(&game, |_| false)?.reason(), Reason::WinsIn { moves: 3 });
/// game.play(engine.choose_cell(&game, Level::Perfect, |_| false)?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Engine {
    /// Allocated by each search, to suit its budget.
    tables: Tables,
}

impl Engine {
    /// An engine that holds no memory until it searches, and then 8 MB at most.
    pub fn new() -> Self {
        Self::default()
    }

    /// The exact score of the side to move, in a game that may be over.
    ///
    /// It is quick where the size [is solved](super::Size::is_solved) or few cells are free.
    /// Elsewhere it may never end, unless `stop` says so.
    ///
    /// # Errors
    /// When `stop` returns `true`, or memory is refused.
    ///
    /// ```
    /// # use p4_core::{Score, morpion::{Engine, Game}};
    /// let game = Game::with_size("4:3".parse()?, 0);
    /// assert_eq!(Engine::new().solve(&game, |_| false)?, Score::Win { plies: 5 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&mut self, game: &Game, mut stop: impl Stop) -> Result<Score, SearchError> {
        match game.status() {
            Status::Won(_) => Ok(Score::Loss { plies: 0 }),
            Status::Drawn => Ok(Score::Draw),
            Status::Playing => {
                let mut search = self.unlimited_search(Position::of(game), &mut stop)?;
                search.exact_score().map_err(|_| SearchError::Stopped)
            }
        }
    }

    /// A search of `position` with empty tables and no limit.
    pub(super) fn unlimited_search<'a>(
        &'a mut self,
        position: Position,
        stop: &'a mut dyn Stop,
    ) -> Result<Search<'a>, SearchError> {
        self.tables
            .reset(kilobytes_for(position.size.cells()) << 10)?;
        Ok(Search::new(position, &mut self.tables, u64::MAX, stop))
    }

    /// A search of `game` with empty tables and the budget of `level`.
    pub(super) fn search<'a>(
        &'a mut self,
        game: &Game,
        level: Level,
        stop: &'a mut dyn Stop,
    ) -> Result<Search<'a>, SearchError> {
        let (nodes, kilobytes) = match level {
            Level::Perfect if is_exact(game) => (u64::MAX, kilobytes_for(game.free_cells())),
            Level::Perfect => (150_000, 8192),
            Level::Expert => (1500, 128),
            _ => (100, 32),
        };
        self.limited_search(game, nodes, kilobytes, stop)
    }

    /// A search of `game` with empty tables of so many `kilobytes`, and the time of so many `nodes`
    /// of five in a row.
    pub(super) fn limited_search<'a>(
        &'a mut self,
        game: &Game,
        nodes: u64,
        kilobytes: usize,
        stop: &'a mut dyn Stop,
    ) -> Result<Search<'a>, SearchError> {
        let position = position(game)?;
        let nodes = nodes / node_cost(game.size());
        self.tables.reset(kilobytes << 10)?;
        Ok(Search::new(position, &mut self.tables, nodes, stop))
    }
}

/// The position of `game`, unless it is over.
pub(super) fn position(game: &Game) -> Result<Position, SearchError> {
    let playing = game.status() == Status::Playing;
    playing
        .then(|| Position::of(game))
        .ok_or(SearchError::GameOver)
}

/// Whether level 7 searches `game` to its end.
pub(super) fn is_exact(game: &Game) -> bool {
    game.size().is_solved() || game.free_cells() <= EXACT_FREE_CELLS
}

/// Room for the positions that so many free `cells` allow, and no more.
fn kilobytes_for(cells: usize) -> usize {
    1 << cells.min(13)
}

/// What budgets are divided by. Patterns of long lines are worked out every time, which is slower.
pub(super) const fn node_cost(size: Size) -> u64 {
    if size.line() > MAX_REMEMBERED_LINE {
        size.line() as u64
    } else {
        1
    }
}
