//! A match between two seats: whose turn it is, help, saving and ending. Values only, no wording.

mod finish;
pub mod stored;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use p4_core::Player;
use p4_scores::{End, Error, Opponent, Save, SaveSlot, SavedGame, Store};

use crate::Scene;

pub use self::finish::{Report, Scored, Write, strength};

/// The sides of the Morpion grids on offer: the largest still fits a terminal of 80×24.
pub const MORPION_SIDES: RangeInclusive<usize> = 3..=15;

/// What the result of a match counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A person's win enters the scores.
    Ranked,
    /// It is against the sparring partner, so it moves the person's strength.
    Rated,
    /// Nothing, as only the usual board has a TOP 10.
    OtherSize,
    /// Nothing, as there was a hint, an undo or a position to start from.
    Helped,
}

impl Standing {
    /// What a match on `scene` counts for as long as nobody is helped.
    pub fn of(scene: &Scene) -> Self {
        let kinds = Player::ALL.map(|side| scene.players[side].occupant.kind());
        if kinds.contains(&Opponent::Auto) {
            Self::Rated
        } else if stored::board(&scene.board).is_ranked() {
            Self::Ranked
        } else {
            Self::OtherSize
        }
    }
}

/// A game between two seats, from its first move until it is recorded.
#[derive(Debug)]
pub struct Match {
    /// The position and the seats.
    pub scene: Scene,
    /// What its result counts for.
    pub standing: Standing,
    slot: SaveSlot,
    on_disk: OnDisk,
}

/// What the save of a match holds.
#[derive(Clone, Copy, Debug)]
enum OnDisk {
    /// There is no save.
    Nothing,
    /// The match at some point before its end.
    Unfinished,
    /// The match with this end, which may be partly recorded.
    Ended(End),
}

impl Match {
    /// A match with no save yet.
    pub fn new(scene: Scene, standing: Standing) -> Self {
        Self {
            scene,
            standing,
            slot: SaveSlot::default(),
            on_disk: OnDisk::Nothing,
        }
    }

    /// The match of `save`, unless it breaks the rules.
    pub fn load(save: &Save) -> Result<Self, stored::Fault> {
        let (saved, slot) = (save.game(), save.slot());
        let scene = stored::saved(saved)?;
        let standing = match Standing::of(&scene) {
            _ if saved.helped => Standing::Helped,
            // Older saves tell of help only by not being ranked.
            Standing::Ranked if !saved.ranked => Standing::Helped,
            standing => standing,
        };
        let on_disk = saved.end.map_or(OnDisk::Unfinished, OnDisk::Ended);
        Ok(Self {
            scene,
            standing,
            slot,
            on_disk,
        })
    }

    /// Writes the match to its save.
    pub fn save(&mut self, store: &Store) -> Result<(), Error> {
        let saved = self.to_saved();
        store.save(&mut self.slot, &saved)?;
        self.on_disk = OnDisk::Unfinished;
        Ok(())
    }

    /// The match as its save has it.
    fn to_saved(&self) -> SavedGame {
        let mut saved = stored::to_saved(&self.scene);
        saved.ranked = self.standing == Standing::Ranked;
        saved.helped = self.standing == Standing::Helped;
        saved
    }
}
