//! Who plays each side of a game.

use p4_core::{AnyEngine, AnyGame, Choice, Level, SearchError, Stop, Strength};
use p4_scores::{Name, Opponent};

use super::Colour;

/// One side of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// Who chooses its moves.
    pub occupant: Occupant,
    /// The colour of its discs.
    pub colour: Colour,
}

/// Who chooses the moves of a [`Seat`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person at this keyboard.
    Person(Name),
    /// A person at another computer, who may have no name.
    Friend(Option<Name>),
    /// The computer at a level.
    Level(Level),
    /// The sparring partner. It takes its opponent's strength when a game starts.
    Sparring(Strength),
    /// The computer in an exercise, where it plays at no level.
    Coach,
}

impl Occupant {
    /// The computer that the files call `kind`; `None` for a person.
    pub fn computer(kind: Opponent) -> Option<Self> {
        match kind {
            Opponent::Level(level) => Level::from_number(level.get()).map(Self::Level),
            Opponent::Auto => Some(Self::Sparring(Strength::default())),
            _ => None,
        }
    }

    /// Its move in `game`. Anyone but a level or the sparring partner is given that of level 7.
    pub fn choose(
        &self,
        engines: &mut AnyEngine,
        game: &AnyGame,
        stop: impl Stop,
    ) -> Result<Choice, SearchError> {
        match *self {
            Self::Sparring(strength) => engines.spar(game, strength, stop),
            Self::Level(level) => engines.choose(game, level, stop),
            _ => engines.choose(game, Level::Perfect, stop),
        }
    }

    /// What the files call this kind of player.
    pub(crate) fn kind(&self) -> Opponent {
        match self {
            Self::Person(_) | Self::Friend(_) => Opponent::Human,
            Self::Level(level) => Opponent::level(level.number()).expect("levels are 1 to 7"),
            Self::Sparring(_) => Opponent::Auto,
            Self::Coach => Self::Level(Level::Perfect).kind(),
        }
    }
}

impl Seat {
    /// The name of the person at this keyboard who has the seat, if one does.
    pub const fn person(&self) -> Option<&Name> {
        match &self.occupant {
            Occupant::Person(name) => Some(name),
            _ => None,
        }
    }

    /// Whether its moves come from this keyboard.
    pub const fn is_local(&self) -> bool {
        self.person().is_some()
    }
}
