//! The connection to a friend, which threads keep up while the app only looks at its news.

use std::{
    io::{self, BufReader},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, SyncSender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use p4_scores::Name;

use super::{
    Invitation, guest, host,
    protocol::{Message, Reason, State},
};

/// How often each side repeats its state, which shows that it is still there.
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// The silence after which a connection counts as lost.
pub const SILENCE: Duration = Duration::from_secs(4);
/// How long a side that leaves waits for the other to read its last lines.
const FAREWELL: Duration = Duration::from_millis(300);
/// How much news may wait for the app. A friend who sends more is read more slowly.
const BACKLOG: usize = 16;

/// What a front end gives the app, to be woken from another thread when there is news.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Which end of the link this is.
#[derive(Debug)]
pub enum Role {
    /// It lets in whoever gives this code.
    Host(TcpListener, String),
    /// It calls the host, and again whenever the connection is lost.
    Guest(Invitation),
}

/// Something that has happened on the link.
#[derive(Debug)]
pub enum News {
    /// The friend is there, under this name unless they gave none.
    Joined(Option<Name>),
    /// They have sent a new state.
    State(State),
    /// The connection is lost, with no word from them.
    Lost,
    /// They have hung up for this reason, and speak this version.
    Bye(Reason, u32),
    /// This end has hung up for this reason.
    Refused(Reason),
    /// The first call found no host.
    Unreachable(io::Error),
}

/// The app's handle on the link. Dropping it hangs up.
#[derive(Debug)]
pub struct Link {
    shared: Arc<Shared>,
    news: Receiver<News>,
    /// The thread that holds the host's port.
    listener: Option<JoinHandle<()>>,
}

/// What the app and the threads of a link share.
pub struct Shared {
    /// The name that this end gives.
    pub name: Option<String>,
    line: Mutex<Line>,
    news: SyncSender<News>,
    wake: Waker,
}

/// The part of a link that changes.
#[derive(Default)]
struct Line {
    /// The connection to the friend, while there is one.
    stream: Option<Arc<TcpStream>>,
    /// What this end repeats.
    state: Option<State>,
    is_closed: bool,
}

impl Link {
    /// Starts the threads of `role`, for a player with this `name`.
    pub fn open(role: Role, name: Option<String>, wake: Waker) -> Self {
        let (sender, news) = mpsc::sync_channel(BACKLOG);
        let shared = Arc::new(Shared {
            name,
            line: Mutex::default(),
            news: sender,
            wake,
        });
        let (caller, ticker) = (Arc::clone(&shared), Arc::clone(&shared));
        thread::spawn(move || {
            while !ticker.is_closed() {
                ticker.line().send_state();
                thread::sleep(HEARTBEAT);
            }
        });
        let listener = match role {
            Role::Host(listener, code) => Some(thread::spawn(move || {
                host::listen(&listener, &code, &caller);
            })),
            Role::Guest(invitation) => {
                thread::spawn(move || guest::call(&invitation, &caller));
                None
            }
        };
        Self {
            shared,
            news,
            listener,
        }
    }

    /// The oldest news that the app has not had.
    pub fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }

    /// Makes `state` what this end repeats, and sends it at once if it is new.
    pub fn publish(&self, state: &State) {
        let mut line = self.shared.line();
        if line.state.replace(state.clone()).as_ref() != Some(state) {
            line.send_state();
        }
    }

    /// Ends the present connection, and tells the friend why.
    pub fn hang_up(&self, reason: Reason) {
        self.shared.line().hang_up(reason);
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let mut line = self.shared.line();
        line.is_closed = true;
        line.send(&Message::bye(Reason::Left));
        drop(line);
        // Closing with lines unread resets the connection, which may destroy the last move sent.
        let start = Instant::now();
        while self.shared.line().stream.is_some() && start.elapsed() < FAREWELL {
            thread::sleep(FAREWELL / 30);
        }
        self.hang_up(Reason::Left);
        if let Some(listener) = self.listener.take() {
            listener.join().ok();
        }
    }
}

impl Line {
    /// Sends `message`, if there is a connection. Its reader notices one that has failed.
    fn send(&self, message: &Message) {
        if let Some(stream) = &self.stream
            && message.write(&**stream).is_err()
        {
            stream.shutdown(Shutdown::Both).ok();
        }
    }

    /// Sends this end's state, once it has one.
    fn send_state(&self) {
        if let Some(state) = &self.state {
            self.send(&Message::State(state.clone()));
        }
    }

    /// Sends `reason`, and ends the connection.
    fn hang_up(&mut self, reason: Reason) {
        self.send(&Message::bye(reason));
        if let Some(stream) = self.stream.take() {
            stream.shutdown(Shutdown::Both).ok();
        }
    }
}

impl Shared {
    /// Whether the app has dropped the link.
    pub fn is_closed(&self) -> bool {
        self.line().is_closed
    }

    /// Hands `news` to the app.
    pub fn tell(&self, news: News) {
        if self.news.send(news).is_ok() {
            (self.wake)();
        }
    }

    /// Makes the connection of `reader` the link's, and passes on its states until it ends.
    pub fn converse(
        &self,
        mut reader: BufReader<&TcpStream>,
        stream: &Arc<TcpStream>,
        friend: Option<Name>,
    ) {
        let is_current = |line: &Line| {
            line.stream
                .as_ref()
                .is_some_and(|own| Arc::ptr_eq(own, stream))
        };
        let mut line = self.line();
        if line.is_closed {
            return;
        }
        line.hang_up(Reason::Replaced);
        line.stream = Some(Arc::clone(stream));
        line.send_state();
        drop(line);
        self.tell(News::Joined(friend));
        let mut last = None;
        let end = loop {
            match Message::read(&mut reader) {
                Ok(Some(Message::State(state))) if is_current(&self.line()) => {
                    if last.replace(state.clone()).as_ref() != Some(&state) {
                        self.tell(News::State(state));
                    }
                }
                Ok(Some(Message::Bye { version, reason })) => break News::Bye(reason, version),
                Ok(_) => break News::Refused(Reason::Nonsense),
                Err(_) => break News::Lost,
            }
        };
        let mut line = self.line();
        if is_current(&line) {
            if let News::Refused(reason) = end {
                line.hang_up(reason);
            }
            line.stream = None;
            drop(line);
            self.tell(end);
        }
    }

    /// Locks the part that changes.
    fn line(&self) -> MutexGuard<'_, Line> {
        self.line.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl std::fmt::Debug for Shared {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Shared").finish_non_exhaustive()
    }
}

/// Sets up a new connection, so that no read or write on it waits for ever.
pub fn prepare(stream: &TcpStream) -> io::Result<()> {
    stream.set_nonblocking(false)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(SILENCE))?;
    stream.set_write_timeout(Some(HEARTBEAT))
}

/// The name that the other side gave, checked as any name is.
pub fn checked_name(name: Option<String>) -> Result<Option<Name>, Reason> {
    name.map(|name| name.parse())
        .transpose()
        .map_err(|_| Reason::BadName)
}
