//! The host's door: it lets in one guest who has the code or the key, and nobody else can hold it up.

use std::{
    collections::VecDeque,
    net::TcpListener,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use parking_lot::Mutex;

use super::{
    channel::{Channel, Secret},
    link::{HEARTBEAT, News, Shared},
    protocol::{Cut, Reason},
    wire::{POLL, Wire},
};

/// The most callers that have yet to prove the code. One more takes the place of the oldest.
const MOST_WAITING: usize = 32;
/// The most wrong codes, from all addresses together. They have one chance in 50,000 of being right.
const MOST_WRONG_CODES: u32 = 20;

/// What the threads that answer callers share.
struct Door {
    shared: Arc<Shared>,
    wrong_codes: Mutex<u32>,
    /// Whether the player has been told of a caller of another version. Anybody can pose as one.
    has_told_version: AtomicBool,
}

/// Answers each caller on a thread of its own, until the link closes. `listener` does not block.
pub fn listen(listener: &TcpListener, shared: &Arc<Shared>) {
    let door = Arc::new(Door {
        shared: Arc::clone(shared),
        wrong_codes: Mutex::new(0),
        has_told_version: AtomicBool::new(false),
    });
    let mut waiting: VecDeque<(Arc<AtomicBool>, JoinHandle<()>)> = VecDeque::new();
    let mut last_tick = Instant::now();
    while !shared.is_closed() {
        // The app has no clock of its own to tell it when an absent guest's time is up.
        if last_tick.elapsed() >= HEARTBEAT && !shared.is_connected() {
            last_tick = Instant::now();
            (shared.wake)();
        }
        let Ok(wire) = listener.accept().and_then(|(stream, _)| Wire::new(stream)) else {
            thread::sleep(POLL);
            continue;
        };
        waiting.retain(|(_, thread)| !thread.is_finished());
        if waiting.len() >= MOST_WAITING
            && let Some((is_cancelled, thread)) = waiting.pop_front()
        {
            is_cancelled.store(true, Ordering::Relaxed);
            thread.join().ok();
        }
        let (door, is_cancelled) = (Arc::clone(&door), Arc::clone(&wire.is_cancelled));
        // If the system refuses a thread, the caller is dropped and the wait goes on.
        let thread = thread::Builder::new().spawn(move || door.answer(wire));
        waiting.extend(thread.map(|thread| (is_cancelled, thread)));
    }
}

impl Door {
    /// Hears out one caller. One who proves the secret moves to a thread that no newcomer displaces.
    fn answer(&self, wire: Wire) {
        let host = &self.shared.host;
        let password = |secret| match (secret, &host.key) {
            (Secret::Key, Some(key)) => key.as_str(),
            _ => host.code.as_str(),
        };
        match Channel::answer(wire, password, |secret, test| self.judge(secret, test)) {
            Ok(channel) => {
                let shared = Arc::clone(&self.shared);
                thread::Builder::new()
                    .spawn(move || shared.welcome(channel))
                    .ok();
            }
            Err(Cut::Version(version)) if !self.has_told_version.swap(true, Ordering::Relaxed) => {
                self.shared.tell(News::Caller(Cut::Version(version)));
            }
            Err(_) => {}
        }
    }

    /// Tests a caller's guess, unless too many codes were wrong. The key is too long to guess, so it
    /// has no cap, and a stranger cannot lock out a guest who has once come in.
    fn judge(&self, secret: Secret, is_right: &mut dyn FnMut() -> bool) -> Result<(), Reason> {
        if secret == Secret::Key && self.shared.host.key.is_some() {
            return is_right().then_some(()).ok_or(Reason::WrongCode);
        }
        let mut wrong_codes = self.wrong_codes.lock();
        if *wrong_codes == MOST_WRONG_CODES {
            return Err(Reason::TooManyTries);
        } else if is_right() {
            return Ok(());
        }
        *wrong_codes += 1;
        if *wrong_codes == MOST_WRONG_CODES {
            self.shared
                .tell(News::Caller(Cut::ByUs(Reason::TooManyTries)));
        }
        Err(Reason::WrongCode)
    }
}
