//! Who sits at the board: a person, or the computer at some level.

use std::fmt;

use toml::Value;

use crate::Expected;
use crate::key::Field;

/// A person, or the computer at some level. It displays as it is written in files.
///
/// ```
/// use p4_scores::Opponent;
///
/// assert_eq!(Opponent::level(2).unwrap().to_string(), "level-2");
/// assert_eq!(Opponent::level(8), None);
/// assert_eq!(Opponent::Human.to_string(), "human");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// The computer.
    Level(LevelNumber),
    /// A person.
    Human,
}

impl Opponent {
    /// The computer at a level, if `number` is from 1 to 7.
    pub fn level(number: u8) -> Option<Self> {
        Self::all().find(|&opponent| opponent == Self::Level(LevelNumber(number)))
    }

    /// Every opponent: the levels in order, then a person.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=7)
            .map(LevelNumber)
            .map(Self::Level)
            .chain([Self::Human])
    }
}

/// The level of an [`Opponent`]. Only [`Opponent::level`] makes one, so it is always valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LevelNumber(u8);

impl LevelNumber {
    /// The number, from 1 to 7.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(LevelNumber(number)) => write!(f, "level-{number}"),
            Self::Human => f.write_str("human"),
        }
    }
}

impl Field for Opponent {
    const EXPECTED: Expected = Expected::Opponent;

    fn from_value(value: &Value) -> Option<Self> {
        let text = value.as_str()?.trim();
        Self::all().find(|opponent| opponent.to_string().eq_ignore_ascii_case(text))
    }
}
