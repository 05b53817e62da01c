//! `p4 review`: a game, move by move.

use std::io::Write;

use anyhow::{bail, ensure};
use p4_app::{Debrief, Reviewer, Route, Scene, lines, play_command};
use p4_core::{AnyEngine, BoardGame, notation::Guess};

use super::{Run, json};
use crate::{args::Review, line, spinner::Spinner};

/// Reviews the game, on the full screen or else in print.
pub fn run(flags: &Review, run: &Run) -> anyhow::Result<()> {
    let (lang, record) = (run.lang, run.position(&flags.moves.join(" "), flags.form)?);
    ensure!(
        !record.guesses.contains(&Guess::MoveOrder),
        lang.review_needs_moves()
    );
    let turns = record.game.ply();
    if let Some(turn) = flags.turn.filter(|turn| turn.get() > turns) {
        bail!(lang.no_such_turn(turn, turns));
    }
    let scene = Scene::of_record(record);
    if run.flags.tui && !flags.json && flags.turn.is_none() {
        return run.open(Route::Review(Box::new(scene)));
    }
    let label = lang.reviewing();
    let spin = Spinner::showing(run.look, &label);
    let debrief = run.found(Debrief::find(&mut AnyEngine::default(), scene, spin))?;
    if flags.json {
        return json::print(&json::review(&debrief));
    }
    let mut reviewer = Reviewer::new(debrief);
    if let Some(turn) = flags.turn {
        reviewer.show(turn.get() - 1);
    }
    let ((page, rules), scene) = (reviewer.printed(lang), reviewer.shown());
    let grid = line::body(run.look, &page.body, lang);
    let details = line::details(run.look, &page, lang);
    let (caption, rules) = (lines(page.caption), lines(rules));
    line::print(&format!("{caption}{grid}{rules}\n{details}"))?;
    if scene.game.ply() > 0 && scene.is_playable() {
        // A command is not wrapped, so that it can be copied.
        let command = lang.play_on_with(scene.game.ply() + 1, play_command(&scene.game));
        writeln!(anstream::stdout(), "{command}")?;
    }
    Ok(())
}
