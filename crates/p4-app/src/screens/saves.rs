//! The list of unfinished games.

use p4_core::GameKind;

use super::play::Play;
use crate::{Context, Scope, Tone, play::Match, screens::Screen};

/// Lists the unfinished games, or goes on with the newest when there is nothing to choose.
pub fn open(context: &mut Context) -> Screen {
    let lang = context.lang;
    let Some(saves) = context.checked(context.store.saves()) else {
        return context.leave(GameKind::ConnectFour);
    };
    let mut troubles: Vec<_> = saves
        .unreadable
        .iter()
        .map(|error| lang.file_error(error))
        .collect();
    let mut games = Vec::new();
    for save in &saves.games {
        match Match::load(save) {
            Ok(game) => games.push(game),
            Err(fault) => {
                let line = save.line_of(fault.key());
                troubles.push(lang.at_line(save.path(), line, &lang.fault(&fault)));
            }
        }
    }
    let tone = if games.is_empty() {
        Tone::Failure
    } else {
        Tone::Warning
    };
    for trouble in troubles {
        context.tell(tone, lang.save_skipped(trouble));
    }
    match (games.len(), context.scope) {
        (0, _) => {
            context.tell(Tone::Info, lang.nothing_to_resume());
            context.leave(GameKind::ConnectFour)
        }
        (1, _) | (_, Scope::OneGame) => Play::resume(games.swap_remove(0), context),
        _ => Screen::Saves(games),
    }
}
