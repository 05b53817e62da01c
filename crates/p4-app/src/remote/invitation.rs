//! The one line that a host sends to a friend.

use std::{
    fmt, io,
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
};

use crate::{printable, with_digits};

/// The port that a host takes unless it is told another, or this one is in use.
const USUAL_PORT: u16 = 4004;
/// The digits of a code. Digits can be read aloud in any language.
const CODE_LENGTH: usize = 6;
/// The most bytes of a code that is typed, so that it fits in a line of the protocol.
const LONGEST_CODE: usize = 64;

/// Where a host is asked to listen. The default is the usual port of every IPv4 interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bind {
    /// The one address to listen on.
    pub address: Option<IpAddr>,
    /// The port; 0 is any that is free.
    pub port: Option<u16>,
}

impl Bind {
    /// Opens the port, for a listener that does not block.
    pub(crate) fn listen(self) -> io::Result<TcpListener> {
        let address = self.address.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
        let ports = self.port.map_or(vec![USUAL_PORT, 0], |port| vec![port]);
        let choices: Vec<_> = ports
            .iter()
            .map(|&port| SocketAddr::new(address, port))
            .collect();
        let listener = TcpListener::bind(choices.as_slice())?;
        listener.set_nonblocking(true)?;
        Ok(listener)
    }
}

/// Where a host waits, and the code that it asks for. It displays as the command that joins it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub(crate) address: String,
    pub(crate) code: String,
}

impl Invitation {
    /// The invitation in `text`: `HOST:PORT CODE`, alone or at the end of the host's whole line.
    /// Without a port it is the usual one, and the code may be typed in groups.
    pub fn read(text: &str) -> Option<Self> {
        let text = printable(text.trim());
        let text = text
            .rsplit_once(" join ")
            .map_or(text.as_str(), |(_, rest)| rest);
        let (host, code) = text.trim().split_once(char::is_whitespace)?;
        let mut code = with_digits(&code.replace(char::is_whitespace, ""));
        code.retain(char::is_alphanumeric);
        let address = if host.contains(':') {
            host.to_owned()
        } else {
            format!("{host}:{USUAL_PORT}")
        };
        (1..=LONGEST_CODE)
            .contains(&code.len())
            .then_some(Self { address, code })
    }

    /// A code that nobody can guess.
    pub(crate) fn new_code() -> String {
        (0..CODE_LENGTH)
            .map(|_| rand::random_range('0'..='9'))
            .collect()
    }

    /// An invitation for each address at which a host that is `bound` there can be reached, the
    /// likeliest first. They come from the list of interfaces, so no packet is sent.
    pub(crate) fn all(bound: SocketAddr, code: &str) -> Vec<Self> {
        let mut addresses = Vec::new();
        if bound.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let usable = interfaces
                .filter(|interface| !interface.is_loopback() && !interface.is_link_local());
            addresses.extend(
                usable
                    .map(|interface| interface.ip())
                    .filter(|ip| ip.is_ipv4() == bound.is_ipv4()),
            );
            // Homes use 192.168, while VPNs and containers mostly use the other private ranges.
            addresses.sort_by_key(|ip| !ip.to_string().starts_with("192.168."));
        } else {
            addresses.push(bound.ip());
        }
        if addresses.is_empty() {
            addresses.push(Ipv4Addr::LOCALHOST.into());
        }
        let invitation = |ip| Self {
            address: SocketAddr::new(ip, bound.port()).to_string(),
            code: code.to_owned(),
        };
        addresses.into_iter().map(invitation).collect()
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "p4 join {} {}", self.address, self.code)
    }
}

#[test]
fn an_invitation_is_read_as_it_is_pasted_or_dictated() {
    let texts = [
        "localhost:4004 012345",
        "Type this: p4 join localhost:4004 012345.",
        " localhost  012 345",
        "localhost:4004 012-345",
        "localhost à&é\"'(",
    ];
    for text in texts {
        let invitation = Invitation::read(text).unwrap();
        assert_eq!(invitation.to_string(), "p4 join localhost:4004 012345");
    }
    assert_eq!(Invitation::read("localhost:4004"), None);
}
