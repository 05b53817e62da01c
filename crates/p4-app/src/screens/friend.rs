//! The screen of a game with a friend at another computer, and of the waits around it.

use std::net::SocketAddr;

use p4_core::{BoardGame, Player};
use p4_scores::{Host, Name, Save};

use super::{
    Go, Reply, Route, Screen,
    parts::ending::{Ending, Series},
};
use crate::{
    Awaited, Bind, Body, Command, Context, Event, Invitation, Language, Prompt, Scene, View,
    play::Match,
    remote::{Friend, Presence},
};

/// Shows the game of the context's [`Friend`].
#[derive(Default)]
pub struct WithFriend {
    /// The running score before this game, if it is a rematch.
    series: Option<Series>,
}

impl WithFriend {
    /// Waits for a friend to play the first player of `scene`, on an empty board like its own.
    pub fn host(scene: &Scene, bind: Bind, context: &mut Context) -> Option<Self> {
        let host = Host::new(String::new(), Invitation::new_code());
        let mut friend = Friend::new(scene.players.first.person()?.clone(), host);
        friend.begin(scene, Player::First);
        Self::open(friend, Some(bind), context)
    }

    /// Calls the host of `invitation` as `name`, or to go on with the saved game that has its code.
    pub fn join(invitation: Invitation, name: Name, context: &mut Context) -> Option<Self> {
        let mut host = Host::new(invitation.address.clone(), invitation.code);
        host.is_remote = true;
        let is_same = |saved: &Host| saved.is_remote && saved.code == host.code;
        let saves = context.store.saves().map(|saves| saves.games);
        let known = (saves.unwrap_or_default().into_iter())
            .filter(|save| save.game().host.as_ref().is_some_and(is_same))
            .find_map(|save| Friend::of(Match::load(&save).ok()?));
        let mut friend = known.unwrap_or_else(|| Friend::new(name, host));
        friend.host.address = invitation.address;
        Self::open(friend, None, context)
    }

    /// Waits again for the friend of `save`, or calls them again.
    pub fn resume(save: &Save, context: &mut Context) -> Option<Self> {
        let friend = Friend::of(Match::load(save).ok()?)?;
        let bind = match friend.host.address.parse::<SocketAddr>() {
            _ if friend.host.is_remote => None,
            Ok(address) => Some(Bind {
                address: Some(address.ip()),
                port: Some(address.port()),
            }),
            Err(_) => {
                context.fail(context.lang.key_invalid("address", "0.0.0.0:4004"));
                return None;
            }
        };
        let screen = Self::open(friend, bind, context)?;
        // Saving claims the file, so that a friend who shares the folder resumes their own.
        let saved = context.friend.as_mut()?.game.as_mut()?.save(&context.store);
        context.checked(saved);
        Some(screen)
    }

    /// Tells the friend that this side wants to play again, after the games of `series`.
    pub fn rematch(series: Series, context: &mut Context) -> Option<Self> {
        context.friend.as_mut()?.ask_rematch();
        let series = Some(series.swapped());
        Some(Self { series })
    }

    /// Makes `friend` the context's, once a host has opened its port as `bind` asks.
    fn open(mut friend: Friend, bind: Option<Bind>, context: &mut Context) -> Option<Self> {
        if let Some(bind) = bind
            && let Err(error) = friend.listen(bind)
        {
            context.fail(context.lang.listen_error(bind, &error));
            return None;
        }
        context.inform(context.lang.remote_not_in_top10());
        context.friend = Some(friend);
        Some(Self::default())
    }
}

impl Screen for WithFriend {
    fn view(&self, Context { lang, friend, .. }: &Context) -> View {
        let awaited = match friend {
            Some(friend) if let Some(game) = &friend.game => return board(game, friend, *lang),
            Some(friend) if friend.presence == Presence::Away => Awaited::Arrival,
            _ => Awaited::Answer,
        };
        let text = match self.series {
            Some(_) => lang.rematch_asked(),
            None => lang.calling(),
        };
        let prompt = Prompt::Friend(text, awaited);
        let mut view = View::new(lang.play_a_friend(), Body::Nothing, Vec::new(), prompt);
        view.commands.push(Command::Quit);
        view
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        let mut taken = context.friend.take();
        if let Some(friend) = &mut taken
            && let Some(game) = friend.game.as_mut().filter(|game| !game.is_over())
        {
            let scene = &mut game.scene;
            match event {
                Event::Play(target) if scene.mover().is_local() => _ = context.play(scene, *target),
                Event::Do(Command::Resign) => scene.resigned = scene.pupil(),
                Event::Do(Command::Claim) if friend.may_claim => scene.resigned = scene.friend(),
                _ => {}
            }
        }
        context.friend = taken;
        Go::Stay
    }

    fn settle(&mut self, context: &mut Context) -> Go {
        let Some(friend) = &mut context.friend else {
            return Go::Back(Reply::Left);
        };
        let Some((game, report)) = friend.ended.take() else {
            return Go::Stay;
        };
        let ending = Ending::of(&game, Some(report), self.series, context);
        Go::Replace(Route::Over(ending.into()))
    }

    fn leave(&mut self, context: &mut Context) -> Reply {
        if let Some(mut friend) = context.friend.take() {
            friend.leave(&context.store);
            if let Some(game) = &friend.game {
                context.inform(context.lang.moves_of(&game.scene.game));
                context.inform((!game.has_save_failed).then(|| context.lang.game_saved()));
            }
        }
        Reply::Left
    }

    fn needs_friend(&self) -> bool {
        true
    }
}

/// The view of `game`, which asks for a move or else says what is awaited of the `friend`.
fn board(game: &Match, friend: &Friend, lang: Language) -> View {
    let (scene, is_there) = (&game.scene, friend.presence == Presence::There);
    let name = lang.who(scene, scene.friend().unwrap_or(Player::Second));
    let mut caption = match (game.is_over(), friend.host.is_remote) {
        (false, _) => Vec::new(),
        (true, true) => vec![lang.end_to_confirm(name)],
        (true, false) => vec![lang.result(scene), lang.end_to_give(name)],
    };
    match (is_there, friend.host.is_remote) {
        (true, _) => {}
        (false, true) => caption.push(lang.calling_again()),
        (false, false) => caption.extend(lang.invitation(&friend.invitations)),
    }
    let prompt = match friend.presence {
        Presence::There if scene.mover().is_local() && !game.is_over() => {
            Prompt::Move(lang.turn(scene))
        }
        Presence::There => Prompt::Friend(lang.waiting_for(name), Awaited::Answer),
        Presence::Away => Prompt::Friend(lang.waiting_for_return(name), Awaited::Arrival),
        _ => Prompt::Friend(lang.waiting_for(name), Awaited::Arrival),
    };
    let mut view = View::new(lang.game(scene.game.kind()), Body::Nothing, caption, prompt);
    view.commands
        .extend(friend.may_claim.then_some(Command::Claim));
    if is_there || game.has_begun() {
        view.body = Body::Scene(scene.clone());
        view.commands
            .extend((!game.is_over()).then_some(Command::Resign));
    }
    view.commands.push(Command::Quit);
    view
}
