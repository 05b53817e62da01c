//! `p4 move`: the move that a level, the sparring partner or the repertoire plays in each position.

use p4_app::REPERTOIRE;
use p4_core::{AnyEngine, AnyGame, BoardGame, Cell, GameKind, Progress, Record, Status};

use super::{
    Run,
    lines::{Answer, Printer},
    position::column_number,
    source,
};
use crate::args::{Form, Move};

/// Answers the positions on standard input.
pub fn run(flags: &Move, run: &Run) -> anyhow::Result<()> {
    let (lang, mut form) = (run.lang, Form::default());
    (form.variant, form.zero_based) = (flags.variant, flags.zero_based);
    form.variant.game.get_or_insert(GameKind::ConnectFour);
    let options = form.options(run)?;
    // The empty board is refused only if the flags make no board at all.
    run.position("", form)?;
    let (mut engine, mut printer) = (AnyEngine::default(), Printer::new(run));
    for line in source::lines(None, lang)? {
        let record = line?.and_then(|line| match AnyGame::read(&line, options) {
            Ok(record) if record.game.status() == Status::Playing => Ok(record),
            Ok(_) => Err(lang.game_over()),
            Err(error) => Err(lang.record_error(error, options)),
        });
        let Record { game, guesses, .. } = match record {
            Ok(record) => record,
            Err(cause) => {
                printer.print(Answer::refused(cause))?;
                continue;
            }
        };
        let show = |progress: Progress| {
            printer.wait(progress.nodes());
            false
        };
        let choice = match (flags.level, flags.strength, game.as_connect_four()) {
            (Some(level), ..) => Some(run.found(engine.choose(&game, level, show))?.cell),
            (_, Some(strength), _) => Some(run.found(engine.spar(&game, strength, show))?.cell),
            (.., game) => game.and_then(|game| Some(REPERTOIRE.advice(game)?.cell)),
        };
        let answer = choice.map(|Cell { column, row }| Answer {
            text: match game.kind() {
                GameKind::ConnectFour => column_number(column, options.numbering),
                GameKind::Morpion => format!("{},{}", column + 1, row + 1),
            },
            complaint: None,
            warnings: lang.guesses(&guesses),
        });
        printer.print(answer.unwrap_or_else(|| Answer::refused(lang.not_in_repertoire())))?;
    }
    printer.finish()
}
