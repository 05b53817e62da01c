//! The end of a match: what is recorded of it.

use p4_core::{BoardGame, GameKind, Outcome, Player, Strength};
use p4_scores::{
    Error, FinishedGame, Opponent, Rank, Recorded, SavedGame, SetAside, Settings, Store, Winner,
};

use super::{Match, Standing};
use crate::{Occupant, Scene};

/// What the end of a match has changed.
#[derive(Debug, Default)]
pub struct Report {
    /// Where the win puts the winner, if it counts.
    pub scored: Option<Scored>,
    /// The person's new settings, after a game against the sparring partner.
    pub rated: Option<Settings>,
    /// The next level, when the player is ready for it.
    pub offer: Option<Occupant>,
    /// The damaged files that had to make way.
    pub set_aside: Vec<SetAside>,
    /// Why the win could not enter the scores.
    pub unscored: Option<Error>,
    /// The other writes that failed.
    pub failures: Vec<Error>,
}

/// Where a win puts its player.
#[derive(Clone, Copy, Debug)]
pub enum Scored {
    /// Its places in the TOP 10 tables, against this opponent.
    Top10(Rank, Opponent),
    /// Their total of Morpion wins.
    Wins(u64),
}

impl Match {
    /// Records the match, which is over, and removes its save.
    pub fn finish(&mut self, store: &Store) -> Report {
        let (mut report, mut saved) = (Report::default(), self.to_saved());
        match self.score(store, &mut report) {
            Ok(()) => report.failures.extend(store.discard(&mut self.slot).err()),
            Err(error) => report.unscored = Some(error),
        }
        let rated = self.rate(store, &mut saved, &mut report);
        report.failures.extend(rated.err());
        let winner = match self.scene.board.status().winner() {
            Some(Player::First) => Winner::First,
            Some(Player::Second) => Winner::Second,
            None => Winner::Nobody,
        };
        let kept = store.record_game(&FinishedGame::new(saved, winner));
        report.failures.extend(kept.err());
        let pupil = self
            .scene
            .pupil()
            .and_then(|side| self.scene.players[side].person());
        report.offer = pupil.and_then(|name| Occupant::computer(store.level_to_offer(name)?));
        report
    }

    /// Enters a person's win in the scores, if the match is ranked.
    fn score(&self, store: &Store, report: &mut Report) -> Result<(), Error> {
        let Scene { board, players, .. } = &self.scene;
        let (Standing::Ranked, Some(winner)) = (self.standing, board.status().winner()) else {
            return Ok(());
        };
        let Some(name) = players[winner].person() else {
            return Ok(());
        };
        report.scored = Some(if board.kind() == GameKind::Morpion {
            Scored::Wins(report.take(store.record_morpion_win(name)?))
        } else {
            let opponent = players[winner.opponent()].occupant.kind();
            let rank = store.record_win(name, board.count(winner), opponent, &board.notation())?;
            Scored::Top10(report.take(rank), opponent)
        });
        Ok(())
    }

    /// Moves the person's strength, if the match is rated, and notes the new one in `saved`.
    fn rate(&self, store: &Store, saved: &mut SavedGame, report: &mut Report) -> Result<(), Error> {
        for (side, player) in Player::ALL.into_iter().zip(&mut saved.players) {
            let outcome = Outcome::of(self.scene.board.status(), side);
            if let (Standing::Rated, Some(name), Some(outcome)) =
                (self.standing, &player.name, outcome)
            {
                let settings = report.take(store.update_player(name, |settings| {
                    let games = settings.rated_games.try_into().unwrap_or(u32::MAX);
                    settings.strength = Some(strength(settings).after(outcome, games).get());
                    settings.rated_games = settings.rated_games.saturating_add(1);
                })?);
                player.strength = settings.strength;
                report.rated = Some(settings);
            }
        }
        Ok(())
    }
}

impl Report {
    /// The value of a write, noting any file that it set aside.
    fn take<T>(&mut self, recorded: Recorded<T>) -> T {
        self.set_aside.extend(recorded.set_aside);
        recorded.value
    }
}

/// The strength in `settings`, or that of a new player.
pub fn strength(settings: &Settings) -> Strength {
    let kept = settings.strength.and_then(Strength::new);
    kept.unwrap_or_default()
}
