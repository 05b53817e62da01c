//! A match between two seats: whose turn it is, help, saving and ending. Values only, no wording.

mod finish;
pub mod stored;
#[cfg(test)]
mod tests;

use p4_core::{BoardGame, Player};
use p4_scores::{End, Error, Host, Opponent, Save, SaveSlot, SavedGame, Store};

use crate::Scene;

pub use self::finish::{Report, Scored, Write, strength};

/// What the result of a match counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A person's win enters the scores.
    Ranked,
    /// It is against the sparring partner, so it moves the person's strength.
    Rated,
    /// Nothing, as only the usual board has a TOP 10.
    OtherSize,
    /// Nothing, as nobody can see what help a friend elsewhere has.
    Remote,
    /// It is guided, so a win is the summit of training.
    Guided,
    /// Nothing, as there was a hint, an undo, a move stopped or a position to start from.
    Helped,
}

impl Standing {
    /// What a match on `scene` counts for as long as nobody is helped.
    pub fn of(scene: &Scene) -> Self {
        let kinds = Player::ALL.map(|side| scene.players[side].occupant.kind());
        if scene.friend().is_some() {
            Self::Remote
        } else if scene.is_guided {
            Self::Guided
        } else if kinds.contains(&Opponent::Auto) {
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
    /// Where the friend joins it, if this computer hosts it.
    pub host: Option<Host>,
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
            host: None,
            slot: SaveSlot::default(),
            on_disk: OnDisk::Nothing,
        }
    }

    /// A new match between the seats of `scene`, on an empty board like its own, for a friend to join.
    pub fn hosted(scene: &Scene, host: Host) -> Self {
        // No computer plays, so the seed is free to serve as the id that both sides know it by.
        let scene = scene.with_board(scene.board.restarted(finish::new_id()));
        Self {
            host: Some(host),
            ..Self::new(scene, Standing::Remote)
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
            host: saved.host.clone(),
            slot,
            on_disk,
        })
    }

    /// Whether a friend's computer keeps it, so that it has no save here.
    pub fn is_guest(&self) -> bool {
        self.standing == Standing::Remote && self.host.is_none()
    }

    /// Removes the save of a match that is not worth resuming.
    pub fn discard(&mut self, store: &Store) -> Result<(), Error> {
        store.discard(&mut self.slot)
    }

    /// Writes the match to its save.
    pub fn save(&mut self, store: &Store) -> Result<(), Error> {
        if self.is_guest() {
            return Ok(());
        }
        let saved = self.to_saved();
        store.save(&mut self.slot, &saved)?;
        self.on_disk = OnDisk::Unfinished;
        Ok(())
    }

    /// The match as its save has it.
    fn to_saved(&self) -> SavedGame {
        let mut saved = stored::to_saved(&self.scene);
        saved.host.clone_from(&self.host);
        saved.ranked = self.standing == Standing::Ranked;
        saved.helped = self.standing == Standing::Helped;
        saved
    }
}
