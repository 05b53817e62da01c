//! `p4 puzzle` and `p4 train`.

use anyhow::bail;
use p4_app::{CardRequest, Deck, Route};
use p4_core::{AnyEngine, GameKind, training::Theme};

use super::{Run, json};
use crate::args::{Misuse, Puzzle, Subject, Train};

/// The length of a puzzle when no flag says what it should be like.
const USUAL_WIN_IN: usize = 2;

/// Sets one puzzle, or prints it as JSON.
pub fn run(flags: &Puzzle, run: &Run) -> anyhow::Result<()> {
    let Subject { game, theme } = checked(flags.subject, run)?;
    let request = match (game, theme, flags.difficulty) {
        (GameKind::ConnectFour, None, None) => {
            CardRequest::WinIn(flags.win_in.unwrap_or(USUAL_WIN_IN))
        }
        _ if flags.win_in.is_some() => bail!(Misuse(run.lang.needs_connect_four("--win-in"))),
        (.., difficulty) => CardRequest::Any(game, theme, difficulty),
    };
    if flags.mine {
        return run.open_for(flags.name.as_ref(), game, Route::Deal(Deck::Mistakes));
    } else if !flags.json {
        return run.open(Route::Deal(Deck::New(request)));
    }
    let card = request.card(&mut AnyEngine::default(), run.seed, |_| false)?;
    json::print(&json::puzzle(&card))
}

/// Trains a player.
pub fn train(flags: &Train, run: &Run) -> anyhow::Result<()> {
    let Subject { game, theme } = checked(flags.subject, run)?;
    let route = Route::Deal(Deck::Training(theme));
    run.open_for(flags.name.as_ref(), game, route)
}

/// The `subject`, if its game has its theme.
fn checked(subject: Subject, run: &Run) -> Result<Subject, Misuse> {
    match subject.theme {
        Some(theme) if !Theme::of(subject.game).contains(&theme) => {
            Err(Misuse(run.lang.no_such_theme()))
        }
        _ => Ok(subject),
    }
}
