//! A match between two seats: whose turn it is, help, saving and ending. Values only, no wording.

mod finish;
pub mod stored;
#[cfg(test)]
mod tests;

use std::mem;

use p4_core::{BoardGame, Player, Status};
use p4_scores::{End, Error, Host, Opponent, Save, SaveSlot, SavedGame, Store};

use crate::Scene;

pub use self::finish::{Report, Scored, Write, new_id, strength};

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
    /// It is guided, so a win shows that the player can beat perfect play.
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
        } else if stored::board(&scene.game).is_ranked() {
            Self::Ranked
        } else {
            Self::OtherSize
        }
    }

    /// Whether help would cost the match anything.
    pub const fn counts(self) -> bool {
        matches!(self, Self::Ranked | Self::Rated | Self::Guided)
    }
}

/// A game between two seats, from its first move until it is recorded.
#[derive(Debug)]
pub struct Match {
    /// The position and the seats.
    pub scene: Scene,
    /// What its result counts for.
    pub standing: Standing,
    /// Its host, if it is played with a friend at another computer.
    pub host: Option<Host>,
    slot: SaveSlot,
    on_disk: OnDisk,
    /// The match as it was when it last needed no saving.
    last_kept: Option<SavedGame>,
    /// Whether the last save failed.
    pub has_save_failed: bool,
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
    /// A match with no save yet. It gets one as soon as anything in it changes.
    pub fn new(scene: Scene, standing: Standing) -> Self {
        let mut game = Self {
            scene,
            standing,
            host: None,
            slot: SaveSlot::default(),
            on_disk: OnDisk::Nothing,
            last_kept: None,
            has_save_failed: false,
        };
        game.last_kept = Some(game.to_saved());
        game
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
        let mut game = Self::new(scene, standing);
        // A guest's end stands only once the host has confirmed it.
        let is_guest = saved.host.as_ref().is_some_and(|host| host.is_remote);
        let end = saved.end.filter(|_| !is_guest);
        (game.host, game.slot) = (saved.host.clone(), slot);
        game.on_disk = end.map_or(OnDisk::Unfinished, OnDisk::Ended);
        game.last_kept = Some(game.to_saved());
        Ok(game)
    }

    /// Whether it has been won, drawn or resigned.
    pub fn is_over(&self) -> bool {
        self.scene.status() != Status::Playing
    }

    /// Whether it is a guided game that the player has won with no help.
    pub fn has_beaten_perfect_play(&self) -> bool {
        self.standing == Standing::Guided && self.scene.game.status() == Status::Won(Player::First)
    }

    /// Whether anything has happened in it that is worth keeping.
    pub fn has_begun(&self) -> bool {
        self.scene.game.ply() > 0 || self.is_over()
    }

    /// Removes the save of a match that is not worth resuming.
    pub fn discard(&mut self, store: &Store) -> Result<(), Error> {
        store.discard(&mut self.slot)
    }

    /// [Saves](Self::save) the match if it has changed.
    pub fn keep(&mut self, store: &Store) -> Result<(), Error> {
        if self.last_kept == Some(self.to_saved()) {
            return Ok(());
        }
        self.save(store)
    }

    /// Writes the match to its save. Of several failures in a row only the first is given, so that a
    /// full disk is not reported at every move.
    pub fn save(&mut self, store: &Store) -> Result<(), Error> {
        let saved = self.last_kept.insert(self.to_saved());
        let result = store.save(&mut self.slot, saved);
        if result.is_ok() {
            self.on_disk = OnDisk::Unfinished;
        }
        let had_failed = mem::replace(&mut self.has_save_failed, result.is_err());
        if had_failed { Ok(()) } else { result }
    }

    /// The match as its save has it.
    fn to_saved(&self) -> SavedGame {
        let mut saved = stored::to_saved(&self.scene);
        saved.host.clone_from(&self.host);
        saved.end = self.is_over().then(|| self.end());
        saved.ranked = self.standing == Standing::Ranked;
        saved.helped = self.standing == Standing::Helped;
        saved
    }
}
