//! Who sits at the board: a person, or the computer at some level.

use std::fmt;

use toml_edit::Item;

use crate::Expected;
use crate::fields::Field;

/// A person, or the computer at some level. It displays as it is written in files.
///
/// ```
/// use p4_scores::Opponent;
///
/// assert_eq!(Opponent::Level(2).to_string(), "level-2");
/// assert_eq!(Opponent::Human.to_string(), "human");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Opponent {
    /// The computer, at a level from 1 to 7. The store refuses to write any other.
    Level(u8),
    /// A person.
    Human,
}

impl Opponent {
    /// Every opponent: the levels in order, then a person.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=7).map(Self::Level).chain([Self::Human])
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(number) => write!(f, "level-{number}"),
            Self::Human => f.write_str("human"),
        }
    }
}

impl Field for Opponent {
    const EXPECTED: Expected = Expected::Opponent;

    fn from_item(item: &Item) -> Option<Self> {
        let text = item.as_str()?.trim();
        Self::all().find(|opponent| opponent.to_string().eq_ignore_ascii_case(text))
    }
}
