//! The connection to a friend, which threads keep up while the app only looks at its news.

use std::{
    net::TcpListener,
    sync::{
        Arc,
        mpsc::{self, Receiver, SyncSender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use p4_scores::{Host, Name};
use parking_lot::Mutex;

use super::{
    channel::{Channel, FAREWELL},
    guest, host,
    protocol::{Cut, Message, Reason, State},
    wire::POLL,
};

/// How often each side repeats its state, which shows that it is still there.
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// How much news may wait for the app. A friend who sends more is read more slowly.
const BACKLOG: usize = 16;

/// What a front end gives the app, to be woken from another thread when there is news.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Something that has happened on the link.
#[derive(Debug)]
pub enum News {
    /// The friend is there, with their name if they have one. A host also gives the key.
    Joined(Option<Name>, Option<String>),
    /// They have sent a new state.
    State(State),
    /// The connection to them has ended, or could not be made.
    Cut(Cut),
    /// The host has turned a caller away, for a reason that the player should know.
    Caller(Cut),
}

/// The app's handle on the link. Dropping it hangs up.
pub struct Link {
    shared: Arc<Shared>,
    news: Receiver<News>,
    /// The thread that holds the host's port.
    listener: Option<JoinHandle<()>>,
}

/// What the app and the threads of a link share.
pub struct Shared {
    /// Where the host is, and its secrets.
    pub host: Host,
    /// Has the app look for news.
    pub wake: Waker,
    /// The name that this end gives.
    name: Option<String>,
    news: SyncSender<News>,
    line: Mutex<Line>,
}

/// The part of a link that changes.
#[derive(Default)]
struct Line {
    /// What this end repeats.
    state: Option<State>,
    /// Why the app wants the present connection to end.
    farewell: Option<Reason>,
    is_connected: bool,
    is_closed: bool,
}

impl Link {
    /// Starts to answer on `listener` or, without one, to call `host`, for a player with this `name`.
    pub fn open(
        listener: Option<TcpListener>,
        host: Host,
        name: Option<String>,
        wake: Waker,
    ) -> Self {
        let (sender, news) = mpsc::sync_channel(BACKLOG);
        let shared = Arc::new(Shared {
            host,
            wake,
            name,
            news: sender,
            line: Mutex::default(),
        });
        let own = Arc::clone(&shared);
        let listener = if let Some(listener) = listener {
            Some(thread::spawn(move || host::listen(&listener, &own)))
        } else {
            thread::spawn(move || guest::call(&own));
            None
        };
        Self {
            shared,
            news,
            listener,
        }
    }

    /// The oldest news that the app has not had, if there is any within `patience`.
    pub fn news(&self, patience: Duration) -> Option<News> {
        self.news.recv_timeout(patience).ok()
    }

    /// Makes `state` what this end sends.
    pub fn publish(&self, state: Option<State>) {
        self.shared.line.lock().state = state;
    }

    /// Ends the present connection, and tells the friend why.
    pub fn hang_up(&self, reason: Reason) {
        self.shared.line.lock().farewell = Some(reason);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.shared.line.lock().is_closed = true;
        // The program may be about to end, and the last state and the farewell must go out first.
        let start = Instant::now();
        while self.shared.is_connected() && start.elapsed() < FAREWELL * 10 {
            self.news(POLL);
        }
        if let Some(listener) = self.listener.take() {
            listener.join().ok();
        }
    }
}

impl Shared {
    /// Whether the app has dropped the link.
    pub fn is_closed(&self) -> bool {
        self.line.lock().is_closed
    }

    /// Whether the friend is there.
    pub fn is_connected(&self) -> bool {
        self.line.lock().is_connected
    }

    /// Hands `news` to the app, and waits if it has too much already.
    pub fn tell(&self, news: News) {
        self.news.send(news).ok();
        (self.wake)();
    }

    /// Sends this end's first message, in which a host gives its `key`.
    pub fn greet(&self, channel: &mut Channel, key: Option<String>) {
        let name = self.name.clone();
        channel.send(&Message::Greeting { name, key });
    }

    /// Waits for the other end's first message: its name, checked as any name is, and its key.
    pub fn greeting(channel: &mut Channel) -> Result<(Option<Name>, Option<String>), Cut> {
        loop {
            match channel.receive()? {
                Some(Message::Greeting { name, key }) => {
                    let name = name.map(|name| name.parse()).transpose();
                    return Ok((name.map_err(|_| channel.hang_up(Reason::BadName))?, key));
                }
                Some(_) => return Err(channel.hang_up(Reason::Nonsense)),
                None => {}
            }
        }
    }

    /// Gives the guest's seat to the caller on `channel`, unless somebody has it.
    pub fn welcome(&self, mut channel: Channel) {
        let Ok((name, _)) = Self::greeting(&mut channel) else {
            return;
        };
        if self.take_seat() {
            self.greet(&mut channel, self.host.key.clone());
            self.converse(channel, News::Joined(name, None));
        } else {
            channel.hang_up(Reason::Busy);
        }
    }

    /// Marks the friend as there. It is `false` if one was already.
    pub fn take_seat(&self) -> bool {
        !std::mem::replace(&mut self.line.lock().is_connected, true)
    }

    /// Tells of the friend's `arrival`, exchanges states until the connection ends, and frees the seat.
    pub fn converse(&self, mut channel: Channel, arrival: News) {
        self.line.lock().farewell = None;
        self.tell(arrival);
        let (mut sent, mut heard, mut last_beat) = (None, None, Instant::now());
        let cut = loop {
            let line = self.line.lock();
            let (state, farewell) = (line.state.clone(), line.farewell);
            let farewell = farewell.or(line.is_closed.then_some(Reason::Left));
            drop(line);
            if let Some(state) = state
                && (sent.as_ref() != Some(&state) || last_beat.elapsed() >= HEARTBEAT)
            {
                (sent, last_beat) = (Some(state.clone()), Instant::now());
                channel.send(&Message::State(state));
            }
            if let Some(reason) = farewell {
                break channel.hang_up(reason);
            }
            match channel.receive() {
                Ok(Some(Message::State(state))) => {
                    if heard.replace(state.clone()).as_ref() != Some(&state) {
                        self.tell(News::State(state));
                    }
                }
                Ok(Some(_)) => break channel.hang_up(Reason::Nonsense),
                Ok(None) => {}
                Err(cut) => break cut,
            }
        };
        drop(channel);
        self.tell(News::Cut(cut));
        self.line.lock().is_connected = false;
    }
}
