//! `p4 history`: the finished games and each player's results, or forgetting a player.

use std::io::{self, BufWriter, Write};

use anyhow::{anyhow, bail, ensure};
use itertools::Itertools;
use p4_app::{Pupil, Route, Table, Training, lines, printable};
use p4_core::GameKind;
use p4_scores::{Day, Found, History, Name, Puzzles, Settings, Store};

use super::{Run, json, status};
use crate::{args, complain, input, line};

/// With more players than this, as in a class, each gets one line.
const MAX_PLAYERS_IN_FULL: usize = 6;

/// Prints the games and the results. What cannot be read is reported, and hides nothing else.
pub fn run(flags: &args::History, run: &Run) -> anyhow::Result<()> {
    if run.flags.tui && !flags.json && !flags.sgf && flags.forget.is_none() {
        return run.open_for(flags.name.as_ref(), GameKind::ConnectFour, Route::Games);
    }
    let (store, lang, mut is_whole) = (run.store()?, run.lang, true);
    if let Some(name) = &flags.forget {
        return forget(name, &store, run);
    }
    let history = salvaged(store.history(), run, &mut is_whole);
    let known = salvaged(store.players(), run, &mut is_whole);
    let puzzles = salvaged(store.puzzles_by_player(), run, &mut is_whole);
    let (none, today) = (Puzzles::default(), Day::today());
    let training = |name: &Name, kind| {
        Training::of(puzzles.get(name.identity()).unwrap_or(&none), kind, today)
    };
    let wanted = flags.name.as_ref();
    let mut players = players(&history, &known);
    players.retain(|(name, _)| wanted.is_none_or(|wanted| wanted.is_same_player(name)));
    let mut games = history.games().iter().collect_vec();
    games.retain(|game| wanted.is_none_or(|name| game.side_of(name).is_some()));

    if flags.sgf {
        let mut output = BufWriter::new(io::stdout().lock());
        for game in games.iter().filter(|game| !game.board.is_connect_four()) {
            match lang.sgf(game) {
                Ok(sgf) => output.write_all(sgf.as_bytes())?,
                Err(fault) => {
                    complain(format!("{} {fault}", lang.finished_game(game)));
                    is_whole = false;
                }
            }
        }
        output.flush()?;
    } else if flags.json {
        let players = players.into_iter().map(|(name, strength)| {
            let training = training(name, GameKind::ConnectFour);
            let pupil = Pupil::new(salvaged(store.course(name), run, &mut is_whole));
            json::player(name, strength, &history.results(name), &training, &pupil)
        });
        json::print(&json::history(games, players.collect()))?;
    } else if players.len() > MAX_PLAYERS_IN_FULL {
        let rows = players.iter().map(|&(name, strength)| {
            lang.player_in_brief(name, &history.results_on(name, |_| true), strength)
        });
        line::print(&lines(rows.chain([lang.see_one_player()])))?;
    } else {
        let mut output = BufWriter::new(anstream::stdout().lock());
        if players.is_empty() && games.is_empty() {
            let news = wanted.map_or_else(|| lang.no_games_yet(), |name| lang.unknown_player(name));
            writeln!(output, "{news}")?;
        }
        for game in games {
            let moves = lang.moves_played(printable(&game.moves));
            writeln!(output, "{}\n    {moves}", lang.finished_game(game))?;
        }
        for (name, strength) in players {
            let page = |kind| {
                let training = training(name, kind);
                let record = Table::of_results(&history, name, kind, &training, lang);
                let mut sentences = lang.training(&training);
                let strength = strength.filter(|_| kind == GameKind::ConnectFour);
                sentences.extend(strength.map(|strength| lang.strength_of(strength)));
                (kind, record, sentences)
            };
            let mut pages = vec![page(GameKind::ConnectFour), page(GameKind::Morpion)];
            pages.retain(|(_, record, sentences)| !record.rows.is_empty() || !sentences.is_empty());
            if pages.is_empty() {
                pages.push(page(GameKind::ConnectFour));
            }
            for (kind, record, sentences) in pages {
                let record = line::table(run.look, &record, lang);
                let title = lang.progress_title(name, kind);
                write!(output, "\n{title}\n{record}{}", lines(sentences))?;
            }
        }
        output.flush()?;
    }
    status(is_whole)
}

/// What could be read, once the rest has been reported.
pub(super) fn salvaged<T>(found: Found<T>, run: &Run, is_whole: &mut bool) -> T {
    for error in &found.unreadable {
        complain(run.lang.file_error(error));
        *is_whole = false;
    }
    found.value
}

/// Everyone who has games or settings, the latest first, with their strength if they have one.
fn players<'a>(history: &'a History, known: &'a [Settings]) -> Vec<(&'a Name, Option<u8>)> {
    let remembered = known.iter().map(|known| (known.name(), known.strength));
    let others = history.names().into_iter().map(|name| (name, None));
    let all = remembered.chain(others);
    all.unique_by(|&(name, _)| name.identity()).collect()
}

/// Says how many games `name` has, and removes all that is theirs if the answer is yes.
fn forget(name: &Name, store: &Store, run: &Run) -> anyhow::Result<()> {
    let (lang, mut output, mut is_whole) = (run.lang, io::stdout(), true);
    let worded = |error| anyhow!(lang.file_error(&error));
    let traces = store.has_traces_of(name).map_err(worded)?;
    if !traces.value {
        salvaged(traces, run, &mut is_whole);
        ensure!(is_whole, lang.may_still_be_named(name));
        bail!(lang.unknown_player(name));
    }
    let games = store.history().value.games_of(name).count();
    writeln!(output, "{}", lang.ask_forget(name, games))?;
    let answer = input::lines(io::stdin().lock()).next().transpose()?;
    let answer = answer.and_then(Result::ok).unwrap_or_default();
    if !["y", "yes", "o", "oui"].contains(&answer.trim().to_lowercase().as_str()) {
        return Ok(writeln!(output, "{}", lang.not_forgotten())?);
    }
    salvaged(store.forget(name).map_err(worded)?, run, &mut is_whole);
    ensure!(is_whole, lang.may_still_be_named(name));
    Ok(writeln!(output, "{}", lang.forgotten(name))?)
}
