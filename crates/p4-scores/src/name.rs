//! Players' names.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::text::is_control;

/// The most characters in a name, counted as a reader sees them.
const MAX_CHARACTERS: usize = 24;
/// Room for 24 of the longest emoji, but not for an endless pile of accents on one letter.
const MAX_BYTES: usize = 1024;

/// A name of 1 to 24 visible characters of any script, with no control character.
///
/// The spaces round it are dropped; the rest is kept exactly as it was typed.
///
/// ```
/// use p4_scores::{Name, NameError};
///
/// assert_eq!(" 李雷 ".parse::<Name>()?.as_str(), "李雷");
/// assert_eq!("\x1b[31mBob".parse::<Name>(), Err(NameError::Control));
/// # Ok::<(), NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether two names differ at most by case, spacing or the Unicode spelling of accents.
    ///
    /// ```
    /// # use p4_scores::{Name, NameError};
    /// let zoe: Name = "Zoé".parse()?;
    /// assert!(zoe.is_same_player(&"ZOE\u{301}".parse()?));
    /// assert!(!zoe.is_same_player(&"Zoe".parse()?));
    /// # Ok::<(), NameError>(())
    /// ```
    pub fn is_same_player(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    /// What all the spellings of one player's name have in common.
    pub(crate) fn identity(&self) -> String {
        let spaced = self.0.split_whitespace().collect::<Vec<_>>().join(" ");
        // Upper case last, as it also merges `ß` with `ss` and `ς` with `σ`.
        spaced
            .nfd()
            .flat_map(char::to_lowercase)
            .flat_map(char::to_uppercase)
            .nfc()
            .collect()
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        if text.contains(is_control) {
            Err(NameError::Control)
        } else if text.len() > MAX_BYTES || text.graphemes(true).count() > MAX_CHARACTERS {
            Err(NameError::TooLong)
        } else if text.split_whitespace().all(|word| word.width() == 0) {
            Err(NameError::Empty)
        } else {
            Ok(Self(text.to_owned()))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why some text is not a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing in it can be seen.
    #[error("a name needs a visible character")]
    Empty,
    /// It has more than 24 characters.
    #[error("a name has at most {MAX_CHARACTERS} characters")]
    TooLong,
    /// It holds a character that a terminal would obey.
    #[error("a name cannot hold a control character")]
    Control,
}
