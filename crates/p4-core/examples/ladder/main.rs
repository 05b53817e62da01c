//! Measures the computer's opponents against each other, and fails when one is out of place.
//!
//! ```text
//! cargo run --release -p p4-core --example ladder -- [BOARD [GAMES [LEVELS]]]
//! cargo run --release -p p4-core --example ladder -- strengths [BOARD [GAMES [STRENGTHS]]]
//! cargo run --release -p p4-core --example ladder -- learners [SEEDS [BOARD]]
//! cargo run --release -p p4-core --example ladder -- cards [SEEDS [BOARD]]
//! cargo run --release -p p4-core --example ladder -- guided [STRENGTH [GAMES]]
//! ```
//!
//! The first plays each level against the one below. `BOARD` is a Connect Four size such as `7x6`
//! (the default), or `morpion:SIDE`, or `morpion:SIDE:LINE`. Each rung plays `GAMES` games (400).
//! `LEVELS` is a range (`1-7`).
//!
//! `strengths` does the same for the sparring partner, five points at a time in Connect Four and
//! ten in Morpion (`7x6 300 0-100`). `learners` has `SEEDS` (5) scripted players of each kind
//! play it as newcomers.
//!
//! `cards` has `SEEDS` (5) learners of three strengths train on the cards of that board's game.
//! `guided` counts the stops of a learner in guided games (`70 100`).

mod learners;
mod play;
mod rungs;
mod training;

use std::error::Error;
use std::num::NonZeroU32;
use std::process::ExitCode;
use std::str::FromStr;

use p4_core::{AnyGame, BoardGame, Game, GameKind, Level, Strength, morpion};

const USAGE: &str = "usage: ladder [BOARD [GAMES [LEVELS]]]
       ladder strengths [BOARD [GAMES [STRENGTHS]]]
       ladder learners [SEEDS [BOARD]]
       ladder cards [SEEDS [BOARD]]
       ladder guided [STRENGTH [GAMES]]
BOARD is WxH, or morpion:SIDE[:LINE[:exact]]";

/// Anything that can go wrong.
type Failure = Box<dyn Error>;

/// The empty board that a `BOARD` argument names.
fn board(text: &str) -> Result<AnyGame, Failure> {
    Ok(match text.strip_prefix("morpion:") {
        Some(size) => morpion::Game::with_size(size.parse()?, 0).into(),
        None => Game::with_size(text.parse()?, 0).into(),
    })
}

/// Those of `all` that are in a range written as `4-6`, one in every `step`.
fn range<T: FromStr<Err: Error + 'static> + Ord>(
    text: &str,
    all: impl Iterator<Item = T>,
    step: usize,
) -> Result<Vec<T>, Failure> {
    let (first, last) = text.split_once('-').ok_or("a range is written as 4-6")?;
    let range = first.parse::<T>()?..=last.parse()?;
    let rungs: Vec<_> = all
        .filter(|rung| range.contains(rung))
        .step_by(step)
        .collect();
    if rungs.len() < 2 {
        return Err("the range is too short for a match".into());
    }
    Ok(rungs)
}

/// Prints the table that the arguments ask for, and says whether every row is as it should be.
fn ladder() -> Result<bool, Failure> {
    let argument = |index, default: &str| std::env::args().nth(index).unwrap_or(default.into());
    let count = |index, default| argument(index, default).parse().map(NonZeroU32::get);
    match argument(1, "7x6").as_str() {
        "learners" => learners::table(&board(&argument(3, "7x6"))?, count(2, "5")?),
        "cards" => training::cards(board(&argument(3, "7x6"))?.kind(), count(2, "5")?),
        "guided" => training::guided(argument(2, "70").parse()?, count(3, "100")?).map(|()| true),
        "strengths" => {
            let empty = board(&argument(2, "7x6"))?;
            let step = match empty.kind() {
                GameKind::ConnectFour => 5,
                GameKind::Morpion => 10,
            };
            let all = (0..).map_while(Strength::new);
            let strengths = range(&argument(4, "0-100"), all, step)?;
            rungs::strengths(&empty, &strengths, count(3, "300")?)
        }
        name => {
            let levels = range(&argument(3, "1-7"), Level::all(), 1)?;
            rungs::levels(&board(name)?, &levels, count(2, "400")?)
        }
    }
}

fn main() -> ExitCode {
    match ladder() {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => eprintln!("a score is outside the bounds that the docs set"),
        Err(error) => eprintln!("{error}\n{USAGE}"),
    }
    ExitCode::FAILURE
}
