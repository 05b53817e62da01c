//! Every message, in English and French.
//!
//! A message is a method of [`Language`] that `messages!` or `wordings!` writes from its two wordings,
//! side by side. One that lacks a wording, or names an argument that it does not take, does not compile.

/// Defines messages: `name(arguments; counts) => "English", "French";`.
///
/// An argument is anything that displays. A count is a number that `{n}` writes, and whose plural
/// ending `{n:#}` writes. A player who starts a sentence is `{name:#}`.
///
/// A *turn* (tour) is counted over both players; *moves* (coups) are one player's own.
macro_rules! messages {
    ($($name:ident($($argument:ident),* $(; $count:ident)?) => $english:literal, $french:literal;)*) => {
        impl $crate::text::Language {$(
            #[doc = concat!("```text\n", $english, "\n```")]
            pub fn $name(self $(, $argument: impl std::fmt::Display)* $(, $count: usize)?) -> String {
                $(let $count = $crate::text::Count($count, self);)?
                match self {
                    Self::English => format!($english),
                    Self::French => format!($french),
                }
            }
        )*}
    };
}

/// Defines a message for each case of a value: `name(lang, arguments) => match value { arms }`.
///
/// An arm is `Pattern => "English", "French";`, whose wordings may name what the pattern binds, and
/// any `name = value` that follows them. It may also be `Pattern => text;`, for any `String`.
macro_rules! wordings {
    (@text $lang:ident, $text:expr) => { $text };
    (@text $lang:ident, $english:expr, $french:literal $(, $key:ident = $value:expr)*) => {
        match $lang {
            Self::English => format!($english $(, $key = $value)*),
            Self::French => format!($french $(, $key = $value)*),
        }
    };
    ($($(#[$doc:meta])* $name:ident($lang:ident $(, $argument:ident: $type:ty)+) => match $subject:tt {
        $($pattern:pat $(if $guard:expr)? => $text:expr $(, $french:literal $(, $key:ident = $value:expr)*)?;)*
    })*) => {
        impl $crate::text::Language {$(
            $(#[$doc])*
            pub fn $name(self $(, $argument: $type)+) -> String {
                let $lang = self;
                match $subject {
                    $($pattern $(if $guard)? => wordings!(@text $lang, $text $(, $french $(, $key = $value)*)?),)*
                }
            }
        )*}
    };
}

mod arena;
mod coach;
mod commands;
mod course;
mod errors;
mod explain;
mod friend;
mod help;
mod history;
mod lessons;
mod menus;
mod names;
mod plan;
mod play;
mod positions;
mod review;
mod screen;
mod shapes;
mod training;

use std::{
    fmt::{self, Display},
    path::Path,
};

pub use p4_scores::printable;

pub use self::commands::play_command;

/// A language that `p4` speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// English, which comes first wherever a word is given in both.
    English,
    /// Français
    French,
}

impl Language {
    /// Its two letters in a locale or a flag.
    pub const fn code(self) -> &'static str {
        ["en", "fr"][self as usize]
    }

    /// The moves that the winner of `score` still has to make. `None` for a draw.
    fn winner_moves(self, score: p4_core::Score) -> Option<Count> {
        score.winner_moves().map(|moves| Count(moves, self))
    }
}

/// A number of things, in a language.
struct Count(usize, Language);

impl Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (f.alternate(), self.0, self.1) {
            (false, number, _) => number.fmt(f),
            (true, 1, _) | (true, 0, Language::French) => Ok(()),
            (true, ..) => f.write_str("s"),
        }
    }
}

/// Ends each of `texts` with a newline, and joins them.
pub fn lines(texts: impl IntoIterator<Item = String>) -> String {
    texts.into_iter().map(|text| text + "\n").collect()
}

/// `path` as [`printable`] text.
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// `items` with commas between them, and `last` before the last.
fn list(items: impl IntoIterator<Item: Display>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [others @ .., end] if !others.is_empty() => format!("{} {last} {end}", others.join(", ")),
        _ => items.concat(),
    }
}
