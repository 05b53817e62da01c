//! The list of unfinished games.

use p4_core::{GameKind, Status};

use super::{over::Over, play::Play};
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
    // A game whose end was not all recorded is finished now. Its screen opens only if it would
    // not stand in the way of a game to play. A hosted one opens, as the friend may not know its end.
    let mut last_ended = None;
    for ended in games.extract_if(.., |game| {
        game.scene.status() != Status::Playing && game.host.is_none()
    }) {
        context.tell(Tone::Info, lang.had_ended(lang.result(&ended.scene)));
        context.series = None;
        last_ended = Some(Screen::Over(Over::record(ended, context)));
    }
    match (games.len(), context.scope) {
        (0, _) if let Some(screen) = last_ended => screen,
        (0, _) => {
            context.tell(Tone::Info, lang.nothing_to_resume());
            context.leave(GameKind::ConnectFour)
        }
        (1, _) | (_, Scope::OneGame) => Play::resume(games.swap_remove(0), context),
        _ => Screen::Saves(games),
    }
}
