//! `p4 analyze`: what each column of one position leads to.

use std::io::Write;

use p4_core::{Assessment, Engine, Player, Status};
use serde_json::json;

use super::{Run, from_one, outcome_key, print_json};
use crate::{args::Study, progress::Sign};

/// Solves each column and prints the results.
pub fn run(study: &Study, run: &Run) -> anyhow::Result<()> {
    let lang = run.lang;
    let game = run.game(&study.moves.join(" "), study.board.size)?;
    let scores = Engine::new().score_columns(&game, Sign::showing(run.look, &lang.analysing()));
    let scores = run.found(scores)?;
    let top = scores.iter().flatten().max();
    let best: Vec<_> = game
        .legal_moves()
        .filter(|&column| scores[column].as_ref() == top)
        .collect();

    if study.json {
        let columns = (1..)
            .zip(&scores)
            .filter_map(|(column, score): (usize, _)| {
                score.map(|score| {
                    json!({
                        "column": column,
                        "result": outcome_key(score.outcome()),
                        "plies": score.plies(),
                        "score": score.points(&game),
                    })
                })
            });
        return Ok(print_json(&json!({
            "moves": game.notation(),
            "to_move": if game.to_move() == Player::First { 1 } else { 2 },
            "columns": columns.collect::<Vec<_>>(),
            "best": from_one(&best),
        }))?);
    }

    let scene = run.scene(&game);
    let mut output = anstream::stdout().lock();
    write!(output, "{}", run.look.position(&scene, lang))?;
    if game.status() != Status::Playing {
        return Ok(writeln!(output, "{}", lang.result(&scene))?);
    }
    writeln!(output, "{}", lang.to_move(scene.mover()))?;
    for (column, score) in scores.iter().enumerate() {
        writeln!(
            output,
            "{}",
            lang.column_outcome(&scene, column, score.map(Assessment::Proved))
        )?;
    }
    Ok(writeln!(output, "{}", lang.best_is(lang.columns(&best)))?)
}
