//! Playing a friend at another computer: hosting, joining, and keeping the screens in step.

use std::{mem, net::SocketAddr};

use p4_core::{BoardGame, GameKind, PerPlayer, Player};
use p4_scores::{Host, Name};

use super::play::Play;
use crate::{
    Awaited, Bind, Body, Colour, Command, Context, Invitation, Language, Occupant, Prompt, Scene,
    Seat, Tone, View,
    play::{Match, Standing},
    remote::{Link, News, Reason, Role, State},
    screens::Screen,
};

/// What this computer knows of the friend, for as long as their games last.
#[derive(Debug)]
pub struct Friend {
    /// The name of the person at this keyboard.
    own_name: Name,
    /// The friend's name, unless they gave none or the same.
    name: Option<Name>,
    /// On the host, where the friend joins.
    host: Option<Host>,
    /// The ways to join, the likeliest first.
    invitations: Vec<Invitation>,
    /// What the link will be. Its threads start once the front end is ready to be woken.
    role: Option<Role>,
    link: Option<Link>,
    is_there: bool,
    /// The game as this side last had it.
    ours: Option<State>,
    /// The game as the friend last sent it.
    theirs: Option<State>,
}

impl Friend {
    /// The friend of `own_name`, not yet there.
    fn new(own_name: Name, role: Role, invitations: Vec<Invitation>) -> Self {
        Self {
            own_name,
            name: None,
            host: None,
            invitations,
            role: Some(role),
            link: None,
            is_there: false,
            ours: None,
            theirs: None,
        }
    }

    /// Whether they are connected.
    pub const fn is_there(&self) -> bool {
        self.is_there
    }

    /// The view of `scene` while the friend must come or move; `None` on this side's turn.
    pub fn view(&self, scene: &Scene, lang: Language) -> Option<View> {
        let (title, has_begun) = (lang.game(scene.board.kind()), scene.board.ply() > 0);
        let body = if has_begun || self.is_there {
            Body::Scene(scene.clone())
        } else {
            Body::Nothing
        };
        let (caption, awaited) = match (self.is_there, &self.host) {
            (true, _) if scene.mover().is_local() => return None,
            (true, _) => (Vec::new(), Awaited::Answer),
            (false, Some(_)) => (lang.invitation(&self.invitations), Awaited::Arrival),
            (false, None) => (vec![lang.calling_again()], Awaited::Arrival),
        };
        let friend = lang.who(scene, scene.pupil()?.opponent());
        let mut view = View::new(
            title,
            body,
            caption,
            Prompt::Friend(lang.waiting_for(friend), awaited),
        );
        view.commands = if has_begun || self.is_there {
            Command::WITH_FRIEND.to_vec()
        } else {
            vec![Command::Quit]
        };
        Some(view)
    }

    /// Notes the game of `scene`, to [`send`] once it is on disk.
    pub fn publish(&mut self, scene: &Scene) {
        let own = scene.pupil().unwrap_or(Player::First);
        self.ours = Some(State::of(
            scene,
            if self.host.is_some() {
                own
            } else {
                own.opponent()
            },
        ));
    }

    /// The seats of a game in which the `host` has this side. The host is red on both screens.
    fn seats(&self, host: Player) -> PerPlayer<Seat> {
        PerPlayer::from_fn(|side| Seat {
            occupant: if (side == host) == self.host.is_some() {
                Occupant::Person(self.own_name.clone())
            } else {
                Occupant::Friend(self.name.clone())
            },
            colour: if side == host {
                Colour::Red
            } else {
                Colour::Yellow
            },
        })
    }

    /// The match that begins now, if one does: a rematch that both want, or the host's new game.
    fn next_match(&self) -> Result<Option<Match>, Reason> {
        let Some(theirs) = &self.theirs else {
            return Ok(None);
        };
        match (&self.ours, &self.host) {
            (Some(ours), Some(host)) if ours.id == theirs.id && ours.rematch && theirs.rematch => {
                let scene = ours.scene(self.seats(ours.host.opponent()))?;
                Ok(Some(Match::hosted(&scene, host.clone())))
            }
            (Some(ours), None) if ours.id != theirs.id && !ours.rematch => Err(Reason::Nonsense),
            (ours, None) if ours.as_ref().is_none_or(|ours| ours.id != theirs.id) => {
                let scene = theirs.scene(self.seats(theirs.host))?;
                Ok(Some(Match::new(scene, Standing::Remote)))
            }
            _ => Ok(None),
        }
    }

    /// Takes in `news`, and says what to tell the player. An error is why the link was cut.
    fn hear(&mut self, news: News, lang: Language) -> Result<Option<String>, String> {
        let was_there = mem::replace(&mut self.is_there, false);
        match news {
            News::Joined(name) => {
                self.is_there = true;
                self.name = name.filter(|name| {
                    name.unnamed_number().is_none() && !name.is_same_player(&self.own_name)
                });
                Ok(Some(lang.friend_is_there(lang.friend(self.name.as_ref()))))
            }
            News::State(state) => {
                self.is_there = was_there;
                let was_asked = self.theirs.as_ref().is_some_and(|theirs| theirs.rematch);
                let asks = state.rematch
                    && !was_asked
                    && self
                        .ours
                        .as_ref()
                        .is_some_and(|ours| ours.id == state.id && !ours.rematch);
                self.theirs = Some(state).filter(|_| was_there);
                Ok(asks.then(|| lang.wants_rematch(lang.friend(self.name.as_ref()))))
            }
            News::Lost => Ok(Some(lang.connection_lost())),
            News::Bye(Reason::Left, _) => {
                Ok(Some(lang.friend_left(lang.friend(self.name.as_ref()))))
            }
            News::Bye(reason, version) => {
                // A caller of another version never took the place of the friend who is there.
                self.is_there = was_there && reason == Reason::Version;
                Err(lang.hung_up(reason, version))
            }
            News::Refused(reason) => Err(lang.refused(reason)),
            News::Unreachable(error) => Err(lang.unreachable(&self.invitations[0].address, error)),
        }
    }
}

/// Opens a port, and starts a match on the empty board of `scene` for its first player to host.
pub fn host(scene: &Scene, bind: Bind, context: &mut Context) -> Screen {
    let mut scene = scene.clone();
    scene.players.first.colour = Colour::Red;
    scene.players.second = Seat {
        occupant: Occupant::Friend(None),
        colour: Colour::Yellow,
    };
    match listen(&scene, bind, Invitation::new_code(), context) {
        Some(host) => Play::open(Match::hosted(&scene, host), context),
        None => context.leave(scene.board.kind()),
    }
}

/// Waits again for the friend of a saved `game`, where and as `host` did. `false` if that fails.
pub fn host_again(game: &Match, host: &Host, context: &mut Context) -> bool {
    let Ok(address) = host.address.parse::<SocketAddr>() else {
        let lang = context.lang;
        context.tell(Tone::Failure, lang.key_invalid("address", "0.0.0.0:4004"));
        return false;
    };
    let bind = Bind {
        address: Some(address.ip()),
        port: Some(address.port()),
    };
    listen(&game.scene, bind, host.code.clone(), context).is_some()
}

/// Listens for the friend of `scene`, or says why not.
fn listen(scene: &Scene, bind: Bind, code: String, context: &mut Context) -> Option<Host> {
    let own_name = scene.players[scene.pupil()?].person()?.clone();
    context.friend = None;
    let bound = bind
        .listen()
        .and_then(|listener| Ok((listener.local_addr()?, listener)));
    let report = |error| context.tell(Tone::Failure, context.lang.listen_error(bind, &error));
    let (address, listener) = bound.map_err(report).ok()?;
    let (host, invitations) = (
        Host::new(address.to_string(), code.clone()),
        Invitation::all(address, &code),
    );
    let friend = Friend::new(own_name, Role::Host(listener, code), invitations);
    context.friend = Some(Friend {
        host: Some(host.clone()),
        ..friend
    });
    Some(host)
}

/// Starts to call the host of `invitation`, as `name`.
pub fn join(invitation: Invitation, name: Name, context: &mut Context) -> Screen {
    context.friend = Some(Friend::new(
        name,
        Role::Guest(invitation.clone()),
        vec![invitation],
    ));
    Screen::Joining
}

/// The wait for the host's first answer.
pub fn joining(lang: Language) -> View {
    let prompt = Prompt::Friend(lang.calling(), Awaited::Answer);
    View {
        commands: vec![Command::Quit],
        ..View::new(lang.play_a_friend(), Body::Nothing, Vec::new(), prompt)
    }
}

/// Tells the friend that this side wants to play again.
pub fn ask_rematch(context: &mut Context) -> Screen {
    match context
        .friend
        .as_mut()
        .and_then(|friend| friend.ours.as_mut())
    {
        Some(ours) => ours.rematch = true,
        None => return context.leave(GameKind::ConnectFour),
    }
    Screen::Rematching
}

/// The wait for the friend to want a rematch too.
pub fn rematching(context: &Context) -> View {
    let is_there = context
        .friend
        .as_ref()
        .is_some_and(|friend| friend.is_there);
    let awaited = if is_there {
        Awaited::Answer
    } else {
        Awaited::Arrival
    };
    View {
        prompt: Prompt::Friend(context.lang.rematch_asked(), awaited),
        ..joining(context.lang)
    }
}

/// The screen once all the friend's news has been taken in.
pub fn receive(mut screen: Screen, context: &mut Context) -> Screen {
    let (lang, waker) = (context.lang, context.waker.clone());
    loop {
        let Some(friend) = &mut context.friend else {
            return screen;
        };
        if let Some(role) = friend.role.take() {
            let name = Some(&friend.own_name).filter(|name| name.unnamed_number().is_none());
            friend.link = Some(Link::open(role, name.map(Name::to_string), waker.clone()));
        }
        screen = catch_up(screen, context);
        let Some(friend) = &mut context.friend else {
            return screen;
        };
        let Some(news) = friend.link.as_ref().and_then(Link::news) else {
            return screen;
        };
        match friend.hear(news, lang) {
            Ok(news) => context.inform(news),
            Err(trouble) => screen = cut(trouble, screen, context),
        }
    }
}

/// Plays on `screen` what the friend has done, or starts the match that is due.
fn catch_up(mut screen: Screen, context: &mut Context) -> Screen {
    let Some(friend) = &mut context.friend else {
        return screen;
    };
    let mut checked = friend.next_match();
    if let (Screen::Play(play), Ok(None), Some(theirs)) =
        (&mut screen, &checked, friend.theirs.clone())
    {
        let name = friend.name.clone();
        checked = play.follow(&theirs, name, context).map(|()| None);
    }
    match (checked, &mut context.friend) {
        (Ok(Some(game)), Some(friend)) => {
            friend.publish(&game.scene);
            let series = context
                .series
                .take()
                .filter(|_| matches!(screen, Screen::Rematching));
            let screen = Play::open(game, context);
            context.series = series.map(PerPlayer::swapped);
            screen
        }
        (Err(reason), Some(friend)) => {
            (friend.is_there, friend.theirs) = (false, None);
            friend.link.iter().for_each(|link| link.hang_up(reason));
            cut(context.lang.refused(reason), screen, context)
        }
        _ => screen,
    }
}

/// Tells of the `trouble` that cut the link. A host waits on, and a guest gives up.
fn cut(trouble: String, screen: Screen, context: &mut Context) -> Screen {
    if context
        .friend
        .as_ref()
        .is_some_and(|friend| friend.host.is_some())
    {
        context.tell(Tone::Warning, trouble);
        return screen;
    }
    context.tell(Tone::Failure, trouble);
    context.friend = None;
    context.suspended.clear();
    match screen {
        Screen::Play(play) if play.is_over() => Screen::Play(play),
        _ => context.leave(GameKind::ConnectFour),
    }
}

/// Sends what the friend has yet to know, and hangs up once the player has left their games.
pub fn send(screen: &Screen, context: &mut Context) {
    let Some(friend) = &context.friend else {
        return;
    };
    if let (Some(link), Some(ours)) = (&friend.link, &friend.ours) {
        link.publish(ours);
    }
    let goes_on = match context.suspended.first().unwrap_or(screen) {
        Screen::Play(play) => play.has_friend(),
        Screen::Joining
        | Screen::Rematching
        | Screen::Over(_)
        | Screen::Reviewing(_)
        | Screen::Review(_) => true,
        _ => false,
    };
    if !goes_on {
        context.friend = None;
    }
}
