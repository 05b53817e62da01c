//! The one line that a host sends to a friend.

use std::{
    fmt, io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener},
};

use if_addrs::Interface;

use crate::{printable, with_digits};

/// The port that a host takes unless it is told another, or this one is in use.
const USUAL_PORT: u16 = 4004;
/// The digits of a code. Digits can be read aloud in any language.
const CODE_LENGTH: usize = 6;
/// The most bytes of a code that is typed. More is some other text, pasted by mistake.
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
        let ports = self.port.map_or([USUAL_PORT, 0], |port| [port; 2]);
        let listener = TcpListener::bind(&ports.map(|port| SocketAddr::new(address, port))[..])?;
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
        let address = match host.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) => SocketAddr::new(ip, USUAL_PORT).to_string(),
            Err(_) if host.contains(':') && !host.ends_with(':') => host.to_owned(),
            Err(_) => format!("{}:{USUAL_PORT}", host.trim_end_matches(':')),
        };
        (1..=LONGEST_CODE)
            .contains(&code.len())
            .then_some(Self { address, code })
    }

    /// A random code.
    pub(crate) fn new_code() -> String {
        (0..CODE_LENGTH)
            .map(|_| rand::random_range('0'..='9'))
            .collect()
    }

    /// An invitation for each address at which a host that is `bound` there can be reached, the
    /// likeliest first. They come from its list of `interfaces`, so no packet is sent.
    pub(crate) fn all(bound: SocketAddr, interfaces: &[Interface], code: &str) -> Vec<Self> {
        let mut addresses: Vec<_> = (interfaces.iter())
            .filter(|interface| interface.is_oper_up())
            .filter(|interface| !interface.is_loopback() && !interface.is_link_local())
            .map(Interface::ip)
            .filter(|ip| bound.ip().is_unspecified() && ip.is_ipv4() == bound.is_ipv4())
            .collect();
        // Homes use 192.168, while VPNs and containers mostly use the other private ranges.
        addresses.sort_by_key(|ip| !ip.to_string().starts_with("192.168."));
        if addresses.is_empty() {
            addresses.push(match bound.ip() {
                IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
                // On Windows, `::` takes no IPv4 call.
                IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
                ip => ip,
            });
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
        write!(f, "p4 join {} {}", self.address, printable(&self.code))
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

#[test]
fn an_address_with_no_port_has_the_usual_one() {
    for text in ["[::1] 1", "::1 1", "[::1]:4004 1"] {
        assert_eq!(Invitation::read(text).unwrap().address, "[::1]:4004");
    }
}

#[test]
fn only_an_address_that_is_up_and_listened_on_is_offered() {
    let mut interface = if_addrs::get_if_addrs().unwrap().remove(0);
    interface.addr = if_addrs::IfAddr::V4(if_addrs::Ifv4Addr {
        ip: Ipv4Addr::new(192, 168, 122, 1),
        netmask: Ipv4Addr::BROADCAST,
        prefixlen: 32,
        broadcast: None,
    });
    for (status, bound, offered) in [
        (if_addrs::IfOperStatus::Up, "0.0.0.0:1", "192.168.122.1:1"),
        (if_addrs::IfOperStatus::Down, "0.0.0.0:1", "127.0.0.1:1"),
        (if_addrs::IfOperStatus::Up, "[::]:1", "[::1]:1"),
    ] {
        interface.oper_status = status;
        let all = Invitation::all(bound.parse().unwrap(), &[interface.clone()], "1");
        assert_eq!(all[0].address, offered);
    }
}
