//! The games with one friend, kept in step with theirs and on disk.
//!
//! Two ends can cross while the link is down, so one side must decide: the host. It records an end at
//! once, and the guest records only an end that the host has. Each keeps its save until the other says
//! that it has recorded the game, and nothing is sent before it has been saved.

use std::{
    io, mem,
    net::TcpListener,
    time::{Duration, SystemTime},
};

use p4_core::{BoardGame, PerPlayer, Player};
use p4_scores::{Error, Host, Name, Store};

use super::{
    Bind, Cut, Invitation, Reason, Waker,
    link::{HEARTBEAT, Link, News},
    protocol::State,
};
use crate::{
    Colour, Occupant, Scene, Seat,
    play::{Match, Report, Standing, new_id},
};

/// The seconds for which a guest may be away before the host can claim the game.
const GRACE: u64 = 60;

/// Something to tell the player.
#[derive(Debug)]
pub enum Notice {
    /// The friend has connected.
    Arrived,
    /// Both are at this game.
    Began(Box<Scene>),
    /// The friend has made the last move of this game.
    Moved(Box<Scene>),
    /// The friend has asked for a rematch.
    WantsRematch,
    /// The guest has been away long enough for the host to claim the game.
    MayClaim,
    /// The host has claimed this game from the player.
    Claimed(Box<Scene>),
    /// The friend is no longer there.
    Went(Cut),
    /// A call, made or received, has come to nothing.
    CallFailed(Cut),
    /// The game could not be saved.
    NotSaved(Error),
}

/// What this computer knows of a friend, for as long as their games last.
#[derive(Default)]
pub struct Friend {
    /// The game in progress, until both sides have recorded it.
    pub game: Option<Match>,
    /// The game that has just ended and what came of recording it, for a screen to take.
    pub ended: Option<(Match, Report)>,
    /// The friend's name, unless they gave none or the player's own.
    pub name: Option<Name>,
    /// Where the host is, and its secrets.
    pub host: Host,
    /// On the host, the ways to join, the likeliest first.
    pub invitations: Vec<Invitation>,
    /// Whether the friend is connected.
    pub presence: Presence,
    /// Whether the player may claim the game.
    pub may_claim: bool,
    own_name: Name,
    /// The host's port, until the link opens. That waits until the front end can be woken.
    listener: Option<TcpListener>,
    link: Option<Link>,
    /// The game as this side last sent it.
    ours: Option<State>,
    /// The game as the friend last sent it.
    theirs: Option<State>,
    notices: Vec<Notice>,
}

/// Whether a friend is connected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// They have not been yet, in this run.
    #[default]
    Expected,
    /// They are.
    There,
    /// They were, and may come back.
    Away,
    /// They will not be again, in this run.
    Gone,
}

impl Friend {
    /// The friend of `own_name`, who is the `host` or else will call it.
    pub fn new(own_name: Name, host: Host) -> Self {
        Self {
            host,
            own_name,
            ..Self::default()
        }
    }

    /// The friend of a saved `game`, if it has one.
    pub fn of(game: Match) -> Option<Self> {
        let own_name = game.scene.players[game.scene.pupil()?].person()?.clone();
        let mut friend = Self::new(own_name, game.host.clone()?);
        if let Occupant::Friend(name) = &game.scene.players[game.scene.friend()?].occupant {
            friend.name.clone_from(name);
        }
        friend.game = Some(game);
        Some(friend)
    }

    /// Opens the host's port as `bind` asks.
    pub fn listen(&mut self, bind: Bind) -> io::Result<()> {
        let listener = bind.listen()?;
        let address = listener.local_addr()?;
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        self.invitations = Invitation::all(address, &interfaces, &self.host.code);
        (self.host.address, self.listener) = (address.to_string(), Some(listener));
        let new_key = || format!("{:032x}", rand::random::<u128>());
        self.host.key.get_or_insert_with(new_key);
        Ok(())
    }

    /// Starts a game on an empty board like that of `scene`, in which this host has `side`.
    pub fn begin(&mut self, scene: &Scene, side: Player) {
        // No computer plays, so the seed is free to serve as the id that both sides know it by.
        let scene = Scene::new(scene.game.restarted(new_id()), self.seats(side));
        self.open(scene);
    }

    /// Tells the friend that this side wants to play again.
    pub const fn ask_rematch(&mut self) {
        if let Some(ours) = &mut self.ours {
            ours.rematch = true;
        }
    }

    /// Keeps and sends what the player has done, takes in the friend's news, and says what to tell.
    pub fn settle(&mut self, store: &Store, wake: &Waker) -> Vec<Notice> {
        while self.presence != Presence::Gone {
            if let (Err(reason), Some(link)) = (self.catch_up(), &self.link) {
                link.hang_up(reason);
                self.theirs = None;
            }
            self.keep(store);
            let link = self.link.get_or_insert_with(|| {
                let name = Some(&self.own_name).filter(|name| name.unnamed_number().is_none());
                let (listener, host) = (self.listener.take(), self.host.clone());
                Link::open(listener, host, name.map(Name::to_string), wake.clone())
            });
            link.publish(self.ours.clone());
            // A friend who is there sends their game, or confirms an end, too soon to show a wait.
            let is_due = (self.game.as_ref()).map_or(self.ours.is_none(), Match::is_over);
            let patience = match self.presence {
                Presence::There if is_due => HEARTBEAT,
                _ => Duration::ZERO,
            };
            match link.news(patience) {
                Some(news) => self.hear(news, store),
                None => break,
            }
        }
        let has_waited =
            (self.host.guest_left).is_some_and(|left| now().saturating_sub(left) >= GRACE);
        let may_claim = has_waited && self.game.as_ref().is_some_and(|game| !game.is_over());
        if !mem::replace(&mut self.may_claim, may_claim) && may_claim {
            self.notices.push(Notice::MayClaim);
        }
        mem::take(&mut self.notices)
    }

    /// Takes in `news` from the link.
    fn hear(&mut self, news: News, store: &Store) {
        match news {
            News::Joined(name, key) => {
                let name = name.filter(|name| {
                    name.unnamed_number().is_none() && !name.is_same_player(&self.own_name)
                });
                self.name = name.or(self.name.take());
                (self.host.key, self.host.guest_left) = (key.or(self.host.key.take()), None);
                self.notices.push(Notice::Arrived);
                let is_first =
                    mem::replace(&mut self.presence, Presence::There) == Presence::Expected;
                if let Some(Match { scene, .. }) = &mut self.game
                    && let Some(side) = scene.friend()
                {
                    scene.players[side].occupant = Occupant::Friend(self.name.clone());
                    self.notices
                        .extend(is_first.then(|| Notice::Began(scene.clone().into())));
                }
            }
            News::State(theirs) => {
                let is_unasked = |state: &State| state.id == theirs.id && !state.rematch;
                if theirs.rematch
                    && self.ours.as_ref().is_some_and(is_unasked)
                    && self.theirs.as_ref().is_none_or(is_unasked)
                {
                    self.notices.push(Notice::WantsRematch);
                }
                self.theirs = Some(theirs);
            }
            News::Caller(cut) => self.notices.push(Notice::CallFailed(cut)),
            News::Cut(cut) => self.part(cut, store),
        }
    }

    /// Takes in the end of a connection, and gives the friend up if there is no reason to wait.
    fn part(&mut self, cut: Cut, store: &Store) {
        let (is_guest, was_there) = (self.host.is_remote, self.presence == Presence::There);
        let has_begun = self.game.as_ref().is_some_and(Match::has_begun);
        let is_gone = match cut {
            Cut::ByThem(Reason::Left) => self.game.is_none() || is_guest && !has_begun,
            Cut::Lost(_) | Cut::ByThem(Reason::Busy) => is_guest && self.ours.is_none(),
            _ => is_guest,
        };
        self.theirs = None;
        if was_there {
            self.presence = Presence::Away;
            self.host.guest_left = (has_begun && !is_guest).then(now);
            self.notices.push(Notice::Went(cut));
        } else {
            self.notices.push(Notice::CallFailed(cut));
        }
        if is_gone {
            self.leave(store);
        }
    }

    /// Hangs up, and removes the save of a game that has not begun.
    pub fn leave(&mut self, store: &Store) {
        (self.presence, self.link) = (Presence::Gone, None);
        if let Some(mut game) = self.game.take_if(|game| !game.has_begun()) {
            self.notices
                .extend(game.discard(store).err().map(Notice::NotSaved));
        }
    }

    /// Plays what the friend has done, or starts the game that is due: the host's, or a rematch.
    fn catch_up(&mut self) -> Result<(), Reason> {
        let Some(theirs) = &self.theirs else {
            return Ok(());
        };
        let ours = self.ours.as_ref().filter(|ours| ours.id == theirs.id);
        let wants_new_game = self.ours.as_ref().is_none_or(|ours| ours.rematch);
        match (&mut self.game, ours, self.host.is_remote) {
            (_, Some(ours), _) if ours.host != theirs.host => return Err(Reason::Nonsense),
            (Some(Match { scene, .. }), Some(_), _) => {
                let (ply, resigned) = (scene.game.ply(), scene.resigned);
                theirs.update(scene, scene.friend().ok_or(Reason::Nonsense)?)?;
                if scene.game.ply() > ply {
                    self.notices.push(Notice::Moved(scene.clone().into()));
                }
                if resigned != scene.resigned && scene.resigned == scene.pupil() {
                    self.notices.push(Notice::Claimed(scene.clone().into()));
                }
            }
            (None, Some(ours), false) if ours.rematch && theirs.rematch => {
                self.begin(&ours.scene(self.seats(ours.host))?, ours.host.opponent());
            }
            (None, None, true) if wants_new_game => {
                self.open(theirs.scene(self.seats(theirs.host))?);
            }
            (_, None, true) => return Err(Reason::Nonsense),
            _ => {}
        }
        Ok(())
    }

    /// Makes `scene` the game in progress.
    fn open(&mut self, scene: Scene) {
        if self.presence == Presence::There {
            self.notices.push(Notice::Began(scene.clone().into()));
        }
        // A quick host's first move can be in the first state that the guest gets.
        if scene.game.ply() > 0 && scene.mover().is_local() {
            self.notices.push(Notice::Moved(scene.clone().into()));
        }
        (self.game, self.ours) = (Some(Match::new(scene, Standing::Remote)), None);
    }

    /// Saves the game, or records its end if that is decided, and then makes it this side's state.
    fn keep(&mut self, store: &Store) {
        let Some(game) = &mut self.game else {
            return;
        };
        let is_guest = self.host.is_remote;
        let own = game.scene.pupil().unwrap_or(Player::First);
        let mut ours = State::of(&game.scene, if is_guest { own.opponent() } else { own });
        let is_recorded = |state: &Option<State>| {
            state
                .as_ref()
                .is_some_and(|state| state.id == ours.id && state.recorded)
        };
        let (have_we, have_they) = (is_recorded(&self.ours), is_recorded(&self.theirs));
        // A guest's save keeps the address that last answered, whatever was typed since.
        if !is_guest || self.presence == Presence::There {
            game.host = Some(self.host.clone());
        }
        if !game.is_over() || is_guest && !have_they {
            self.notices
                .extend(game.keep(store).err().map(Notice::NotSaved));
        } else if have_they || !have_we {
            let report = if have_they {
                game.finish(store)
            } else {
                game.record(store)
            };
            ours.recorded = !report.is_resumable;
            if have_they || report.is_resumable {
                self.ended = self.game.take().map(|game| (game, report));
            }
        } else {
            return;
        }
        self.ours = Some(ours);
    }

    /// The seats of a game in which the `host` has this side. The host is red on both screens.
    fn seats(&self, host: Player) -> PerPlayer<Seat> {
        PerPlayer::from_fn(|side| Seat {
            occupant: if (side == host) == self.host.is_remote {
                Occupant::Friend(self.name.clone())
            } else {
                Occupant::Person(self.own_name.clone())
            },
            colour: if side == host {
                Colour::Red
            } else {
                Colour::Yellow
            },
        })
    }
}

/// The seconds since 1970.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH
        .elapsed()
        .map_or(0, |time| time.as_secs())
}
