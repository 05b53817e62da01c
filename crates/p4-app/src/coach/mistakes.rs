//! The positions in which a player went wrong in their own games, to be tried again.

use p4_core::{
    AnyEngine, AnyGame, BoardGame, Player, Progress, SearchError, Size, Slip, training::Theme,
};

use super::Lessons;
use crate::Scene;

/// How deep to look for mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Only those that show within three moves.
    Slips,
    /// On the usual board of Connect Four, those that a short plan explains too.
    Plans,
}

/// A position in which a player went wrong.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The position before their move.
    pub game: AnyGame,
    /// What it showed within three moves, if anything.
    pub slip: Option<Slip>,
}

impl Mistake {
    /// What its card asks for.
    pub const fn theme(&self) -> Theme {
        match self.slip {
            Some(Slip::MissedWin) => Theme::Win,
            Some(Slip::AllowedLoss) => Theme::Defend,
            None => Theme::Quiet,
        }
    }
}

/// The mistakes of `side` in the game that led to `end`, the latest first.
pub fn mistakes(
    engines: &mut AnyEngine,
    end: &Scene,
    side: Player,
    depth: Depth,
    stop: impl FnMut(Progress) -> bool,
) -> Result<Vec<Mistake>, SearchError> {
    let found: Vec<_> = match &end.board {
        // The search for slips alone is far quicker than a review.
        AnyGame::ConnectFour(game) if depth == Depth::Slips || game.size() != Size::default() => {
            let slips = engines.connect_four.slips(game, side, stop)?;
            slips
                .iter()
                .map(|played| (played.index(), played.slip()))
                .collect()
        }
        _ => {
            let lessons = Lessons::find(engines, end.clone(), stop)?;
            let is_explained = |index| {
                let plan = lessons
                    .comparison(index)
                    .and_then(|comparison| comparison.plan.as_ref());
                plan.is_some_and(|(_, plan)| plan.is_short())
            };
            let faults = lessons.review.faults(Some(side));
            let faults =
                faults.filter(|played| played.slip().is_some() || is_explained(played.index()));
            faults
                .map(|played| (played.index(), played.slip()))
                .collect()
        }
    };
    let own = found
        .into_iter()
        .rev()
        .filter(|&(index, _)| index >= end.start);
    Ok(own
        .map(|(index, slip)| Mistake {
            game: end.board.rewound(index),
            slip,
        })
        .collect())
}
