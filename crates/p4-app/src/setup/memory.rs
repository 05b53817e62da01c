//! The players' settings as the defaults of the set-up, and each new game as their settings.

use p4_core::{
    BoardGame, GameKind, Player,
    morpion::{self, Rule},
};
use p4_scores::{Name, Settings};

use super::Identity;
use crate::{Colour, Context, MORPION_SIDES, Occupant, Scene, Setup, play::strength};

impl Setup {
    /// Takes in the `known` players, and seats the two latest.
    pub(crate) fn meet(&mut self, known: Vec<Settings>) {
        let mut names = known.iter().map(|settings| settings.name().clone());
        let first = names.next();
        let second = names.find(|name| name.unnamed_number() != Some(1));
        self.known = known;
        if let Some(name) = first {
            self.greet(&name);
        }
        if let Some(name) = second {
            self.names[1] = self.lang.name(&name);
        }
    }

    /// Makes `name` the current player, with what they chose last time.
    pub fn greet(&mut self, name: &Name) {
        let settings = self.settings(name).cloned();
        let spelling = settings.as_ref().map_or(name, Settings::name);
        self.seat(0, self.lang.name(spelling));
        self.recall_colour(0);
        if let Some(settings) = settings
            && let Some((side, line)) = settings.morpion_size
            && let Ok(grid) = morpion::Size::new(side, line)
            && MORPION_SIDES.contains(&side)
        {
            let rule = settings.morpion_exact.then_some(Rule::Exact);
            self.grid = grid.with_rule(rule.unwrap_or(Rule::Freestyle));
        }
    }

    /// The computer that the current player last met at this `kind` of game, or else the last chosen.
    pub(crate) fn last_computer(&self, kind: GameKind) -> Occupant {
        let settings = self.settings(self.player());
        let opponent = settings.and_then(|settings| match kind {
            GameKind::ConnectFour => settings.opponent,
            GameKind::Morpion => settings.morpion_opponent,
        });
        let computer = opponent.and_then(Occupant::computer);
        computer.unwrap_or(self.computer.clone())
    }

    /// Takes the colour that the human in `seat` last had, unless the first has it now.
    pub(crate) fn recall_colour(&mut self, seat: usize) {
        if let Some(settings) = self.settings(&self.names[seat])
            && let Some(colour) = settings.colour.as_deref().and_then(Colour::from_word)
        {
            self.set_colour(seat, colour).ok();
        }
    }

    /// Takes in a player's new `settings`, and lists them first for the rest of this run.
    pub(crate) fn learn(&mut self, settings: Settings) {
        self.known
            .retain(|other| !other.name().is_same_player(settings.name()));
        self.known.insert(0, settings);
    }

    /// What is remembered of `name`.
    fn settings(&self, name: &Name) -> Option<&Settings> {
        self.known
            .iter()
            .find(|settings| settings.name().is_same_player(name))
    }
}

impl Context {
    /// Keeps the choices of the people in `scene`, and makes them the latest players. A command with
    /// no `--name` leaves everyone's settings alone.
    pub(crate) fn remember_players(&mut self, scene: &Scene) {
        let (board, players) = (&scene.game, &scene.players);
        let was_asked = self.setup.identity == Identity::Asked;
        for side in Player::ALL.into_iter().rev() {
            let named = players[side]
                .person()
                .filter(|name| was_asked || name.unnamed_number().is_none());
            let Some(name) = named else { continue };
            let other = &players[side.opponent()];
            let opponent = (!other.is_local() && !scene.is_guided).then(|| other.occupant.kind());
            let result = self
                .store
                .update_player(name, |settings| match board.kind() {
                    GameKind::ConnectFour => {
                        settings.colour = Some(players[side].colour.words()[0].into());
                        settings.opponent = opponent.or(settings.opponent);
                    }
                    GameKind::Morpion => {
                        settings.morpion_size = Some((board.width(), board.line()));
                        settings.morpion_exact = board.is_exact();
                        settings.morpion_opponent = opponent.or(settings.morpion_opponent);
                    }
                });
            // Both players are in one file, so its fault is reported once.
            let Some(settings) = self.written(result) else {
                return;
            };
            self.setup.learn(settings);
        }
    }

    /// Gives the sparring partner of `scene`, if it has one, the strength of its opponent.
    pub(crate) fn match_strength(&self, scene: &mut Scene) {
        if let Some(pupil) = scene.pupil()
            && let Some(name) = scene.players[pupil].person().cloned()
            && let Occupant::Sparring(partner) = &mut scene.players[pupil.opponent()].occupant
        {
            let kept = |settings| strength(settings, scene.game.kind());
            *partner = self.setup.settings(&name).map(kept).unwrap_or_default();
        }
    }
}
