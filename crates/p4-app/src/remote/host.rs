//! The host's door: it lets in whoever has the code, and nobody else can hold it up.

use std::{
    collections::{HashMap, VecDeque},
    io::{self, BufReader},
    net::{IpAddr, Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
    time::{Duration, Instant},
};

use super::{
    link::{self, News, Shared},
    protocol::{Message, Reason, VERSION},
};

/// How often the listener looks for a caller, and whether the link has closed.
const POLL: Duration = Duration::from_millis(20);
/// The most callers that have yet to say hello. One more takes the place of the oldest.
const MOST_WAITING: usize = 32;
/// How long a wrong code waits for its answer.
const PENALTY: Duration = Duration::from_secs(1);
/// How many wrong codes one address may give within [`LOCKOUT`].
const MOST_WRONG_CODES: u32 = 10;
/// How long wrong codes count against an address, from the first.
const LOCKOUT: Duration = Duration::from_secs(30);

/// What the threads that answer callers share.
#[derive(Default)]
struct Door {
    /// The callers that have yet to say hello, oldest first.
    waiting: VecDeque<Weak<TcpStream>>,
    /// For each address, when it first gave a wrong code of late, and how many it has given.
    wrong_codes: HashMap<IpAddr, (Instant, u32)>,
}

impl Door {
    /// Lets `stream` wait, and hangs up on the oldest caller if too many do.
    fn queue(&mut self, stream: &Arc<TcpStream>) {
        self.waiting.retain(|caller| caller.strong_count() > 0);
        if self.waiting.len() >= MOST_WAITING
            && let Some(oldest) = self.waiting.pop_front().and_then(|oldest| oldest.upgrade())
        {
            oldest.shutdown(Shutdown::Both).ok();
        }
        self.waiting.push_back(Arc::downgrade(stream));
    }

    /// Judges the code `given` from `address`. Past the cap it is not even compared.
    fn check(
        &mut self,
        given: &str,
        code: &str,
        address: IpAddr,
        now: Instant,
    ) -> Result<(), Reason> {
        self.wrong_codes
            .retain(|_, (first, _)| now < *first + LOCKOUT);
        let (_, wrong) = self.wrong_codes.entry(address).or_insert((now, 0));
        if *wrong >= MOST_WRONG_CODES {
            Err(Reason::TooManyTries)
        } else if given == code {
            Ok(())
        } else {
            *wrong += 1;
            Err(Reason::WrongCode)
        }
    }
}

/// Answers each caller on a thread of its own, until the link closes. `listener` does not block.
pub fn listen(listener: &TcpListener, code: &str, shared: &Arc<Shared>) {
    let door = Arc::new(Mutex::new(Door::default()));
    while !shared.is_closed() {
        let Ok((stream, _)) = listener.accept() else {
            thread::sleep(POLL);
            continue;
        };
        let stream = Arc::new(stream);
        door.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .queue(&stream);
        let (door, code, shared) = (Arc::clone(&door), code.to_owned(), Arc::clone(shared));
        // If the system refuses a thread, the caller is dropped and the wait goes on.
        thread::Builder::new()
            .spawn(move || answer(&stream, &code, &door, &shared))
            .ok();
    }
}

/// Hears out one caller. One who says no hello is told nothing, and the player is not disturbed.
fn answer(
    stream: &Arc<TcpStream>,
    code: &str,
    door: &Mutex<Door>,
    shared: &Shared,
) -> io::Result<()> {
    link::prepare(stream)?;
    let (mut reader, address) = (BufReader::new(&**stream), stream.peer_addr()?.ip());
    let Some(Message::Hello {
        version,
        code: given,
        name,
    }) = Message::read(&mut reader)?
    else {
        return Ok(());
    };
    let mut door = door.lock().unwrap_or_else(PoisonError::into_inner);
    door.waiting
        .retain(|caller| caller.as_ptr() != Arc::as_ptr(stream));
    let admitted = door.check(&given, code, address, Instant::now());
    drop(door);
    let reason = match admitted.and_then(|()| link::checked_name(name)) {
        Ok(_) if version != VERSION => {
            shared.tell(News::Bye(Reason::Version, version));
            Reason::Version
        }
        Ok(friend) => {
            let name = shared.name.clone();
            Message::Welcome { name }.write(&**stream)?;
            shared.converse(reader, stream, friend);
            return Ok(());
        }
        Err(reason) => reason,
    };
    if reason == Reason::WrongCode {
        thread::sleep(PENALTY);
    }
    Message::bye(reason).write(&**stream)
}

#[test]
fn wrong_codes_shut_out_their_own_address_for_a_while() {
    let (mut door, start) = (Door::default(), Instant::now());
    let [guesser, friend] = [1, 2].map(|last| IpAddr::from([127, 0, 0, last]));
    for _ in 0..MOST_WRONG_CODES {
        assert_eq!(door.check("0", "1", guesser, start), Err(Reason::WrongCode));
    }
    assert_eq!(
        door.check("1", "1", guesser, start),
        Err(Reason::TooManyTries)
    );
    assert_eq!(door.check("1", "1", friend, start), Ok(()));
    assert_eq!(door.check("1", "1", guesser, start + LOCKOUT), Ok(()));
}
