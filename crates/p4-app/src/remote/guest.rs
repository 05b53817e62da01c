//! The guest's end: it calls the host, and calls again whenever the connection is lost.

use std::{
    io::{self, BufReader},
    net::{TcpStream, ToSocketAddrs},
    sync::Arc,
    thread,
};

use super::{
    Invitation,
    link::{self, HEARTBEAT, News, SILENCE, Shared},
    protocol::{Message, Reason, VERSION},
};

/// Calls until the link closes. Only the first call must succeed: a wrong address would never answer.
pub fn call(invitation: &Invitation, shared: &Shared) {
    let mut is_first = true;
    while !shared.is_closed() {
        match call_once(invitation, shared) {
            Err(error) if is_first => shared.tell(News::Unreachable(error)),
            Ok(Some(News::Bye(Reason::TooManyTries, _))) if !is_first => {}
            Ok(Some(refusal)) => shared.tell(refusal),
            _ => {}
        }
        is_first = false;
        thread::sleep(HEARTBEAT);
    }
}

/// Gives the code and, once let in, converses until the connection ends. Else it gives the refusal.
fn call_once(invitation: &Invitation, shared: &Shared) -> io::Result<Option<News>> {
    let stream = Arc::new(connect(&invitation.address)?);
    link::prepare(&stream)?;
    let (version, code, name) = (VERSION, invitation.code.clone(), shared.name.clone());
    Message::Hello {
        version,
        code,
        name,
    }
    .write(&*stream)?;
    let mut reader = BufReader::new(&*stream);
    let friend = match Message::read(&mut reader)? {
        Some(Message::Welcome { name }) => link::checked_name(name),
        Some(Message::Bye { version, reason }) => return Ok(Some(News::Bye(reason, version))),
        _ => Err(Reason::Nonsense),
    };
    match friend {
        Ok(friend) => shared.converse(reader, &stream, friend),
        Err(reason) => return Ok(Some(News::Refused(reason))),
    }
    Ok(None)
}

/// A connection to the first of the addresses of `host` that answers in time.
fn connect(host: &str) -> io::Result<TcpStream> {
    let mut stream = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in host.to_socket_addrs()? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&address, SILENCE));
    }
    stream
}
