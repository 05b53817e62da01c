//! `p4 analyze`: what each column of one position leads to.

use std::io::Write;

use p4_app::{Scene, lines};
use p4_core::{AnyGame, Engine, Status};

use super::{Run, json, print_json};
use crate::{args::Position, line, spinner::Spinner};

/// Solves each column exactly, and prints the results.
pub fn run(position: &Position, run: &Run) -> anyhow::Result<()> {
    let lang = run.lang;
    let record = run.position(&position.moves.join(" "), position.columns.form())?;
    let AnyGame::ConnectFour(game) = record.game else {
        anyhow::bail!(lang.not_connect_four());
    };
    let label = lang.analysing();
    let explanation =
        run.found(Engine::new().explain_exactly(&game, Spinner::showing(run.look, &label)))?;
    if position.json {
        return Ok(print_json(&json::Analysis::new(&game, &explanation))?);
    }

    let mut scene = Scene::anonymous(game.clone().into());
    let mut output = anstream::stdout().lock();
    write!(output, "{}", line::position(run.look, &scene, lang))?;
    if game.status() != Status::Playing {
        return Ok(writeln!(output, "{}", lang.result(&scene))?);
    }
    writeln!(output, "{}", lang.to_move(lang.who(&scene, game.to_move())))?;
    for (column, &result) in explanation.columns().iter().enumerate() {
        writeln!(output, "{}", lang.column_outcome(&scene, column, result))?;
    }
    writeln!(output, "{}", lang.best_is(lang.columns(explanation.best())))?;
    let threats = lines(lang.threats(&scene, &game.threats().collect::<Vec<_>>()));
    write!(
        output,
        "{threats}\n{}",
        lines(lang.explanation(&scene, &explanation))
    )?;
    if explanation.why().is_some() {
        scene.advice.prove(&scene.board, &explanation);
        write!(output, "{}", line::marks(run.look, &scene, lang))?;
    }
    Ok(())
}
