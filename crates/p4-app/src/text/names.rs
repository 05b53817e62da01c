//! How the players are named.

use std::fmt::{self, Display};

use p4_core::Player;
use p4_scores::Name;

use super::Language;
use crate::{Occupant, Scene, Seat};

/// A player within a sentence: "the computer". `{:#}` is for the start of one.
#[derive(Clone, Copy, Debug)]
pub struct Who<'a>(&'a Seat, Language);

impl Display for Who<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(seat, lang) = *self;
        f.write_str(&match &seat.occupant {
            Occupant::Person(name) => lang.name(name).to_string(),
            Occupant::Friend(None) if !f.alternate() => lang.your_friend(),
            Occupant::Friend(name) => lang.friend(name.as_ref()),
            _ if f.alternate() => lang.computer_starts(),
            _ => lang.the_computer(),
        })
    }
}

impl Language {
    /// `side` of `scene`, for a sentence.
    pub fn who(self, scene: &Scene, side: Player) -> Who<'_> {
        Who(&scene.players[side], self)
    }

    /// `side` of `scene` and their opponent, for a sentence.
    pub fn sides(self, scene: &Scene, side: Player) -> (Who<'_>, Who<'_>) {
        (self.who(scene, side), self.who(scene, side.opponent()))
    }

    /// `name` as it was typed or, for someone who gave none, in this language.
    pub fn name(self, name: &Name) -> Name {
        name.unnamed_number()
            .map_or_else(|| name.clone(), |number| self.default_name(number))
    }

    /// The name of person `number` until they give one.
    pub fn default_name(self, number: u8) -> Name {
        self.player(number).parse().unwrap_or(Name::unnamed(number))
    }

    /// The name of `seat` as a label: "Computer".
    pub fn label(self, seat: &Seat) -> String {
        match &seat.occupant {
            Occupant::Person(name) | Occupant::Friend(Some(name)) => self.name(name).to_string(),
            Occupant::Friend(None) => self.a_friend(),
            _ => self.computer(),
        }
    }

    /// The label of `seat`, with the level or the strength of the computer.
    pub fn seat(self, seat: &Seat) -> String {
        self.rated(self.label(seat), seat)
    }

    /// `name`, with the level or the strength of `seat` if it has one.
    pub(super) fn rated(self, name: impl Display, seat: &Seat) -> String {
        match seat.occupant {
            Occupant::Level(level) => self.at_level(name, level),
            Occupant::Sparring(strength) => self.at_strength(name, strength),
            _ => name.to_string(),
        }
    }
}
