//! From the text of a flag to a value that is known to be valid, or the reason in the run's language.

use std::{
    fmt::Display,
    net::{IpAddr, Ipv4Addr},
    num::NonZeroUsize,
    str::FromStr,
};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use p4_app::{MORPION_SIDES, Occupant, with_digits};
use p4_core::{GameKind, Player, Size, Strength};
use p4_scores::Name;

use super::lang;

/// A value that reads itself, or else the `refusal`.
pub fn parsed<T: FromStr>(refusal: String) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| text.parse().map_err(|_| refusal.clone())
}

/// A level, or `auto` for the sparring partner.
pub fn computer(text: &str) -> Result<Occupant, String> {
    if text.eq_ignore_ascii_case("auto") {
        return Ok(Occupant::Sparring(Strength::default()));
    }
    parsed(lang().bad_level())(text).map(Occupant::Level)
}

/// A player's name.
pub fn name(text: &str) -> Result<Name, String> {
    text.parse().map_err(|error| lang().name_error(error))
}

/// One of the two games.
pub fn game(text: &str) -> Result<GameKind, String> {
    match text.to_lowercase().as_str() {
        "connect-four" | "puissance-4" => Ok(GameKind::ConnectFour),
        "morpion" => Ok(GameKind::Morpion),
        _ => Err(lang().choose_from("connect-four, morpion")),
    }
}

/// The side of a Morpion grid.
pub fn side(text: &str) -> Result<usize, String> {
    let side = line(text).ok().filter(|side| MORPION_SIDES.contains(side));
    side.ok_or_else(|| lang().bad_side())
}

/// The length of a Morpion line. Whether it fits the grid is checked with the side.
pub fn line(text: &str) -> Result<usize, String> {
    with_digits(text.trim())
        .parse()
        .map_err(|_| lang().bad_number(MORPION_SIDES.start(), MORPION_SIDES.end()))
}

/// A size for a command that takes either game.
#[derive(Clone, Copy, Debug)]
pub enum AnySize {
    /// `WxH`, for Connect Four.
    Board(Size),
    /// `N`, for Morpion.
    Side(usize),
}

/// A Connect Four board, or the side of a Morpion grid.
pub fn any_size(text: &str) -> Result<AnySize, String> {
    let board = text.parse().map(AnySize::Board);
    let either = board.or_else(|_| side(text).map(AnySize::Side));
    either.map_err(|_| format!("{} {}", lang().bad_size(), lang().bad_side()))
}

/// A whole number from `low` to `high`.
pub fn number<T>(low: T, high: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| match text.trim().parse() {
        Ok(number) if (low..=high).contains(&number) => Ok(number),
        _ => Err(lang().bad_number(low, high)),
    }
}

/// A count that cannot be zero.
pub fn positive(text: &str) -> Result<NonZeroUsize, String> {
    text.parse().map_err(|_| lang().bad_count())
}

/// How `--first` spells who starts when the player takes this `side`, in English and in French.
pub const fn starter_words(side: Player) -> [&'static str; 2] {
    match side {
        Player::First => ["human", "humain"],
        Player::Second => ["computer", "ordinateur"],
    }
}

/// One of `values`, by either of its `words`. Errors and completions offer the first.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    words: fn(T) -> [&'static str; 2],
) -> impl TypedValueParser<Value = T> {
    let spellings = values
        .map(words)
        .map(|[word, alias]| PossibleValue::new(word).alias(alias));
    PossibleValuesParser::new(spellings).map(move |typed| {
        let is_typed = |&value: &T| words(value).contains(&typed.to_lowercase().as_str());
        values
            .into_iter()
            .find(is_typed)
            .expect("clap has checked it")
    })
}

/// An address of this computer.
pub fn address(text: &str) -> Result<IpAddr, String> {
    match text {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        _ => text.parse().map_err(|_| lang().bad_address()),
    }
}
