//! Reads the unfinished games.

use p4_core::{Player, Status};
use p4_scores::{Name, Save};

use super::ending::Ending;
use crate::{Context, Route, Scene, Tone, play::Match, text::printable_path};

/// The games that can be resumed, newest first. A save whose end was not all recorded is recorded
/// now, and the last of those is given too.
pub fn unfinished(context: &mut Context) -> (Vec<(Save, Scene)>, Option<Ending>) {
    let lang = context.lang;
    let Some(saves) = context.checked(context.store.saves()) else {
        return (Vec::new(), None);
    };
    let unreadable = saves.unreadable.iter();
    let mut troubles: Vec<_> = unreadable.map(|error| lang.file_error(error)).collect();
    let (mut games, mut ended) = (Vec::new(), None);
    for save in saves.games {
        match Match::load(&save) {
            // A hosted game opens even if it is over, as the friend may not know its end.
            Ok(game) if game.scene.status() == Status::Playing || game.host.is_some() => {
                games.push((save, game.scene));
            }
            Ok(mut game) => {
                context.inform(lang.had_ended(lang.result(&game.scene)));
                let report = game.finish(&context.store);
                ended = Some(Ending::of(&game, Some(report), None, context));
            }
            Err(fault) => {
                let (path, line) = (printable_path(save.path()), save.line_of(fault.key()));
                troubles.push(lang.damaged(path, line, lang.fault(&fault)));
            }
        }
    }
    let tone = match (games.as_slice(), &ended) {
        ([], None) => Tone::Failure,
        _ => Tone::Warning,
    };
    for trouble in troubles {
        context.tell(tone, lang.save_skipped(trouble));
    }
    (games, ended)
}

/// Whether `player` sits at this computer in the game of `scene`.
pub fn is_playing(player: &Name, scene: &Scene) -> bool {
    let mut people = (Player::ALL.iter()).filter_map(|&side| scene.players[side].person());
    people.any(|name| name.is_same_player(player))
}

/// The way to the newest unfinished game of `player`, or of anybody. Failing that, the way to one
/// that has only now been recorded.
pub fn newest(player: Option<Name>, context: &mut Context) -> Option<Route> {
    let (games, ended) = unfinished(context);
    let is_wanted = |scene: &Scene| player.as_ref().is_none_or(|name| is_playing(name, scene));
    let games = games.into_iter().filter(|(_, scene)| is_wanted(scene));
    // A game that is running in another terminal, such as a friend's half of this one, comes last.
    let newest = games.min_by_key(|(save, _)| context.store.is_running(save));
    let ended = ended.filter(|ending| is_wanted(&ending.scene));
    let route = newest.map(|(save, _)| Route::Resume(save.into()));
    let route = route.or(ended.map(|ending| Route::Over(ending.into())));
    let lang = context.lang;
    let nothing = player.map_or_else(|| lang.nothing_to_resume(), |name| lang.no_game_of(name));
    context.inform(route.is_none().then_some(nothing));
    route
}
