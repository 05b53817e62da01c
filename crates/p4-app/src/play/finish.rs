//! The end of a match, which counts exactly once.
//!
//! The end is saved first, with a new id. Each later write skips what it has done for that id, and
//! the save is removed last. So after a failure or a kill, resuming makes all the writes again.

use p4_core::{BoardGame, GameKind, Outcome, Player, Strength};
use p4_scores::{
    End, Error, FinishedGame, Opponent, Rank, Recorded, SavedGame, SetAside, Settings, Store,
    Winner,
};

use super::{Match, OnDisk, Standing};
use crate::{Occupant, Scene};

/// What the end of a match has changed.
#[derive(Debug, Default)]
pub struct Report {
    /// Where the win puts the winner, if it has just entered the scores.
    pub scored: Option<Scored>,
    /// The person's new settings, if the match has just moved their strength.
    pub rated: Option<Settings>,
    /// The next level, when the player is ready for it.
    pub offer: Option<Occupant>,
    /// The damaged files that had to make way.
    pub set_aside: Vec<SetAside>,
    /// The writes that failed, and why.
    pub failures: Vec<(Write, Error)>,
    /// Whether a save is left, from which the writes that failed can be made again.
    pub is_resumable: bool,
}

/// Where a win puts its player.
#[derive(Clone, Copy, Debug)]
pub enum Scored {
    /// Its places in the TOP 10 tables, against this opponent.
    Top10(Rank, Opponent),
    /// Their total of Morpion wins.
    Wins(u64),
}

/// One of the writes that end a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Write {
    /// Saves the match with its end.
    Save,
    /// Enters the win in the scores.
    Scores,
    /// Moves the person's strength.
    Strength,
    /// Adds the game to the history.
    History,
    /// Removes the save.
    Discard,
}

impl Write {
    /// All of them, in order.
    pub const ALL: [Self; 5] = [
        Self::Save,
        Self::Scores,
        Self::Strength,
        Self::History,
        Self::Discard,
    ];
}

impl Match {
    /// Records the match, which is over, and removes its save.
    pub fn finish(&mut self, store: &Store) -> Report {
        let mut report = self.write(&Write::ALL, store);
        let scene = &self.scene;
        let pupil = scene.pupil().and_then(|side| scene.players[side].person());
        report.offer = pupil.and_then(|name| Occupant::computer(store.level_to_offer(name)?));
        report
    }

    /// Records the match, which is over, but keeps its save for a friend who does not have the end.
    pub fn record(&mut self, store: &Store) -> Report {
        self.write(&[Write::Save, Write::History], store)
    }

    /// Makes `writes` in turn. One that fails holds back only those that depend on it.
    pub(super) fn write(&mut self, writes: &[Write], store: &Store) -> Report {
        let (mut report, mut saved, end) = (Report::default(), self.to_saved(), self.end());
        let store = &store.once(end);
        saved.end = Some(end);
        for &write in writes {
            let result = match (write, self.on_disk) {
                (Write::Save, OnDisk::Ended(_)) => Ok(()),
                (Write::Save, _) => store
                    .save(&mut self.slot, &saved)
                    .map(|()| self.on_disk = OnDisk::Ended(end)),
                // An earlier save could be played to another end, so this one must not count.
                (_, OnDisk::Unfinished) => break,
                (Write::Scores, _) => self.score(store, &mut report),
                (Write::Strength, _) => self.rate(store, &mut saved, &mut report),
                (Write::History, _) => {
                    store.record_game(&FinishedGame::new(saved.clone(), end.winner))
                }
                (Write::Discard, _) if report.failures.is_empty() => store.discard(&mut self.slot),
                (Write::Discard, _) => break,
            };
            report
                .failures
                .extend(result.err().map(|error| (write, error)));
        }
        if matches!(self.on_disk, OnDisk::Nothing) {
            // With nothing to resume, all that matters is what could not be recorded.
            report.failures.retain(|&(write, _)| write != Write::Save);
        } else {
            report.is_resumable = !report.failures.is_empty();
        }
        report
    }

    /// How the match ended: as its save says, or else with a new id.
    pub(super) fn end(&self) -> End {
        if let OnDisk::Ended(end) = self.on_disk {
            return end;
        }
        let winner = match self.scene.status().winner() {
            Some(Player::First) => Winner::First,
            Some(Player::Second) => Winner::Second,
            None => Winner::Nobody,
        };
        // A guest who joins a finished game again must find it already recorded.
        let id = match self.standing {
            Standing::Remote => self.scene.game.seed(),
            _ => new_id(),
        };
        let mut end = End::new(id, winner);
        end.resigned = self.scene.resigned.is_some();
        end
    }

    /// Enters a person's win in the scores, if the match is ranked and they made a line.
    fn score(&self, store: &Store, report: &mut Report) -> Result<(), Error> {
        let Scene { game, players, .. } = &self.scene;
        let (Standing::Ranked, Some(winner)) = (self.standing, game.status().winner()) else {
            return Ok(());
        };
        let Some(name) = players[winner].person() else {
            return Ok(());
        };
        report.scored = if game.kind() == GameKind::Morpion {
            report
                .take(store.record_morpion_win(name)?)
                .map(Scored::Wins)
        } else {
            let opponent = players[winner.opponent()].occupant.kind();
            let rank = store.record_win(name, game.count(winner), opponent, &game.notation())?;
            report.take(rank).map(|rank| Scored::Top10(rank, opponent))
        };
        Ok(())
    }

    /// Moves the person's strength, if the match is rated, and notes the new one in `saved`.
    fn rate(&self, store: &Store, saved: &mut SavedGame, report: &mut Report) -> Result<(), Error> {
        let kind = self.scene.game.kind();
        for (side, player) in Player::ALL.into_iter().zip(&mut saved.players) {
            let outcome = Outcome::of(self.scene.status(), side);
            let (Standing::Rated, Some(name), Some(outcome)) =
                (self.standing, &player.name, outcome)
            else {
                continue;
            };
            let mut kept = Strength::default();
            report.rated = report.take(store.amend_player(name, |settings| {
                kept = strength(settings, kind);
                let (strength, games) = match kind {
                    GameKind::ConnectFour => (&mut settings.strength, &mut settings.rated_games),
                    GameKind::Morpion => (
                        &mut settings.morpion_strength,
                        &mut settings.morpion_rated_games,
                    ),
                };
                let earlier_games = u32::try_from(*games).unwrap_or(u32::MAX);
                *strength = Some(kept.after(outcome, earlier_games).get());
                *games = games.saturating_add(1);
            })?);
            let rated = report.rated.as_ref();
            player.strength = Some(rated.map_or(kept, |it| strength(it, kind)).get());
        }
        Ok(())
    }
}

impl Report {
    /// The value of a write, unless it was a repeat. Any file that it set aside is noted.
    fn take<T>(&mut self, recorded: Recorded<T>) -> Option<T> {
        self.set_aside.extend(recorded.set_aside);
        (!recorded.is_repeat).then_some(recorded.value)
    }
}

/// The strength in `settings` at this `kind` of game, or that of a new player.
pub fn strength(settings: &Settings, kind: GameKind) -> Strength {
    let kept = match kind {
        GameKind::ConnectFour => settings.strength,
        GameKind::Morpion => settings.morpion_strength,
    };
    kept.and_then(Strength::new).unwrap_or_default()
}

/// A number that no other game has. It has 53 bits, which any reader of JSON or TOML keeps whole.
pub fn new_id() -> u64 {
    rand::random_range(0..1 << 53)
}
