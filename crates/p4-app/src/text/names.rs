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
        f.write_str(&match (&seat.occupant, f.alternate()) {
            (Occupant::Person(name), _) => lang.name(name).to_string(),
            (Occupant::Friend(None), false) => lang.your_friend(),
            (Occupant::Friend(name), _) => lang.friend(name.as_ref()),
            (_, true) => lang.computer_starts(),
            (_, false) => lang.the_computer(),
        })
    }
}

wordings! {
    /// The name of `seat` as a label.
    label(lang, seat: &Seat) => match seat {
        Seat { occupant: Occupant::Person(name) | Occupant::Friend(Some(name)), .. } => lang.name(name).to_string();
        Seat { occupant: Occupant::Friend(None), .. } => "Friend", "Ami";
        _ => "Computer", "Ordinateur";
    }

    /// `name`, with the level or the strength of `occupant` if it has one.
    rated(lang, name: impl Display, occupant: &Occupant) => match occupant {
        Occupant::Level(level) => "{name} (level {level})", "{name} (niveau {level})";
        Occupant::Sparring(strength) => "{name} (strength {strength})", "{name} (force {strength})";
        _ => name.to_string();
    }

    /// The friend with this `name`, at the start of a sentence.
    friend(lang, name: Option<&Name>) => match name {
        Some(name) => name.to_string();
        None => "Your friend", "Votre ami";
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

    /// The label of `seat`, with the level or the strength of the computer.
    pub fn seat(self, seat: &Seat) -> String {
        self.rated(self.label(seat), &seat.occupant)
    }
}
