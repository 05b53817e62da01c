//! What a player can see on the grid about a move, to remember it by.

use alloc::vec::Vec;

use crate::connect_four::levels::off_centre;
use crate::{Cell, Focus, Game};

/// What a move visibly does: the first of these that is true. It is a help to memory, and no proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motive {
    /// It makes or meets a threat.
    Threat(Focus),
    /// It takes a cell of this four, in which the opponent has two discs and the player none.
    Cuts(Vec<Cell>),
    /// It is in the centre column.
    Centre,
    /// It adds a disc to this four, which the opponent has not blocked.
    Builds(Vec<Cell>),
    /// It only passes the turn.
    Waits,
}

impl Motive {
    /// The motive of the move that lands on `cell` in `game`.
    pub fn of(game: &Game, cell: Cell) -> Self {
        let (mover, opponent) = (game.to_move(), game.to_move().opponent());
        let fours = game.grid.lines().map(Vec::from_iter);
        let fours: Vec<_> = fours.filter(|four| four.contains(&cell)).collect();
        let four_with = |discs| {
            let count = |four: &[Cell], player| {
                let owners = four.iter().map(|&cell| game.owner(cell));
                owners.filter(|&owner| owner == Some(player)).count()
            };
            let has_discs =
                |four: &&Vec<Cell>| (count(four, mover), count(four, opponent)) == discs;
            fours.iter().rfind(has_discs).cloned()
        };
        // Keeping out of one column does not say which of the others to play.
        let focus = Focus::of(game, cell).filter(|focus| !matches!(focus, Focus::KeepsOut(_)));
        (focus.map(Self::Threat))
            .or_else(|| four_with((0, 2)).map(Self::Cuts))
            .or_else(|| (off_centre(game.size(), cell.column) == 0).then_some(Self::Centre))
            .or_else(|| four_with((1, 0)).map(Self::Builds))
            .or_else(|| four_with((0, 0)).map(Self::Builds))
            .unwrap_or(Self::Waits)
    }
}
