//! `p4 move`: the column that a level plays in each position.

use std::{io, process::ExitCode};

use p4_core::{Engine, Level, Size, Status};

use super::{
    Run,
    positions::{Answer, answer_lines},
};

/// Answers the positions on standard input.
pub fn run(level: Level, size: Size, run: &Run) -> anyhow::Result<ExitCode> {
    let mut engine = Engine::new();
    answer_lines(
        io::stdin().lock(),
        &run.lang.standard_input(),
        run,
        |line, stop| {
            Ok(match run.game(line, size) {
                Ok(game) if game.status() == Status::Playing => {
                    let choice = run.found(engine.choose_column(&game, level, stop))?;
                    Answer::Right((choice.column() + 1).to_string())
                }
                Ok(_) => Answer::refused(run.lang.game_over()),
                Err(cause) => Answer::refused(cause),
            })
        },
    )
}
