//! `p4 analyze`: what each column of one position leads to.

use p4_app::{Analysis, Scene, lines};
use p4_core::{AnyGame, Engine, Status};

use super::{Run, json};
use crate::{args::Position, line, spinner::Spinner};

/// Solves each column exactly, and prints the results.
pub fn run(position: &Position, run: &Run) -> anyhow::Result<()> {
    let (lang, mut form) = (run.lang, position.board.form());
    (form.zero_based, form.pick) = (position.zero_based, position.pick);
    let record = run.position(&position.moves.join(" "), form)?;
    let AnyGame::ConnectFour(game) = record.game else {
        anyhow::bail!(lang.not_connect_four());
    };
    let (label, mut engine) = (lang.analysing(), Engine::new());
    let mut spin = Spinner::showing(run.look, &label);
    let hint = match game.status() {
        Status::Playing => Some(run.found(engine.explain_exactly(&game, &mut spin))?),
        _ => None,
    };
    let plan = run.found(engine.plan(&game, spin))?;
    if position.json {
        return json::print(&json::analysis(&game, hint.as_ref(), plan.as_ref()));
    }

    let scene = Scene::anonymous(game.clone().into());
    let grid = line::position(run.look, &scene, lang);
    let Some(hint) = hint else {
        return Ok(line::print(&(grid + &lines([lang.result(&scene)])))?);
    };
    let mut sentences = vec![lang.to_move(lang.who(&scene, game.to_move()))];
    let columns = hint.columns().iter().enumerate();
    sentences.extend(columns.map(|(column, &result)| lang.column_outcome(&scene, column, result)));
    sentences.push(lang.best_is(lang.targets(&scene.game, hint.best())));
    sentences.extend(lang.threats(&scene, &game.threats().collect::<Vec<_>>()));
    let analysis = Analysis::new(&scene.game, hint, plan);
    let why = if analysis.demo.plan.is_some() {
        let forecast = lines([lang.forecast(&scene, analysis.assessment)]);
        forecast + &line::pages(run.look, &scene, &analysis.demo, lang)
    } else {
        lines(lang.explanation(&scene, &analysis))
    };
    Ok(line::print(&format!("{grid}{}\n{why}", lines(sentences)))?)
}
