//! The seven levels, and the sparring partner.

mod reflex;
mod sparring;

use super::{
    Game,
    engine::{Engine, is_exact, position},
    position::{MOVING, Point, Pressure, WAITING},
    search::{Search, Style},
};
use crate::shared::Halt;
use crate::{Cell, Level, SearchError, Stop};

/// Longer lines are built as level 4 does until there is a threat, since patterns only tell apart
/// lines that lack four stones or fewer.
const MAX_SEARCHED_LINE: usize = 6;

/// The cell that the computer plays at `level`. The same seed and position give the same cell.
///
/// | Level | Plays |
/// |---|---|
/// | 1 | Any free cell |
/// | 2 | Blocks a line that lacks one stone |
/// | 3 | Also prevents double threats |
/// | 4 | Also wins when it can, and builds its own lines; it ignores the seed |
/// | 5, 6 | Search a little, then more |
/// | 7 | Proves long forced wins and searches deep; perfect where the size [is solved](super::Size::is_solved) |
///
/// # Panics
/// When the game is over, or a few megabytes cannot be allocated. [`Engine::choose_cell`] returns
/// an error instead. A 3×3 grid is often full after a draw, so check the game's status first.
///
/// ```
/// # use p4_core::{Cell, Level, morpion::{Game, choose_cell}};
/// let mut game = Game::new(0);
/// game.play_moves("1,1 2,2 2,1")?;
/// assert_eq!(choose_cell(&game, Level::Blocker), Cell::new(2, 0));
/// # Ok::<(), p4_core::NotationError>(())
/// ```
pub fn choose_cell(game: &Game, level: Level) -> Cell {
    let choice = Engine::new().choose_cell(game, level, |_| false);
    choice.unwrap_or_else(|error| panic!("no cell to choose: {error}"))
}

impl Engine {
    /// The cell that [`choose_cell`] gives.
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or memory is refused.
    pub fn choose_cell(
        &mut self,
        game: &Game,
        level: Level,
        mut stop: impl Stop,
    ) -> Result<Cell, SearchError> {
        let point = match level {
            Level::Perfect if is_exact(game) => {
                let mut search = self.search(game, level, &mut stop)?;
                let solved = search.solve(&mut game.grid.dice());
                solved.map_err(|_| SearchError::Stopped)?.0
            }
            Level::Strong | Level::Expert | Level::Perfect => {
                estimate(&mut self.search(game, level, &mut stop)?, game, level)?
            }
            _ => position(game)?.reflex(level, &mut game.grid.dice()),
        };
        Ok(point.cell())
    }
}

/// The move that looks best once the budget is spent.
pub(super) fn estimate(
    search: &mut Search<'_>,
    game: &Game,
    level: Level,
) -> Result<Point, SearchError> {
    let threes = |side| search.position.making_at_least(side, Pressure::Three);
    if game.size().line() > MAX_SEARCHED_LINE && (threes(MOVING) | threes(WAITING)).is_empty() {
        return Ok(search.position.reflex(level, &mut game.grid.dice()));
    }
    let style = match level {
        Level::Perfect => &Style::SHARP,
        _ => &Style::PLAIN,
    };
    match search.deepen(style) {
        (_, Err(Halt::Stopped)) => Err(SearchError::Stopped),
        (best, _) => Ok(best.point),
    }
}
