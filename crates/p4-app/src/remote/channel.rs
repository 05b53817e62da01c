//! The encrypted channel. SPAKE2 turns a secret that both sides know into a strong key, without
//! sending it, and a Noise handshake under that key proves that they knew the same secret.

use std::{
    io::{self, ErrorKind},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState, TransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::{
    protocol::{Cut, Message, Reason, VERSION},
    wire::{FRAME, Wire},
};

/// The Noise protocol.
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
/// The names under which the guest and the host run SPAKE2.
const SIDES: [&[u8]; 2] = [b"p4 2 guest", b"p4 2 host"];
/// The bytes that Noise adds to a message, to show any change.
const TAG: usize = 16;
/// How long a side that hangs up waits for the other to do the same.
pub const FAREWELL: Duration = Duration::from_millis(300);

/// Which secret a guest says that they know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Secret {
    /// The short code of the invitation.
    #[default]
    Code,
    /// The long key that the host gave them on an earlier call.
    Key,
}

/// A line of the handshake, which is all that is sent in clear.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Line {
    /// The guest's first line, of which every version reads the `version`.
    Hello {
        version: u32,
        /// Always empty. Without it, a host of version 1 would not answer with its version.
        code: String,
        #[serde(default)]
        secret: Secret,
        #[serde(default)]
        bytes: Vec<u8>,
    },
    /// The next message of SPAKE2 or of Noise.
    Step { bytes: Vec<u8> },
    /// The host's refusal.
    Bye { version: u32, reason: Reason },
}

/// A connection on which both sides have proved that they know the secret.
pub struct Channel {
    wire: Wire,
    noise: TransportState,
}

impl Channel {
    /// The guest's half of the handshake, with `password` as this kind of `secret`.
    pub fn call(mut wire: Wire, secret: Secret, password: &str) -> Result<Self, Cut> {
        let [guest, host] = SIDES.map(Identity::new);
        let (spake, bytes) = Spake2::start_a(&Password::new(password), &guest, &host);
        let hello = Line::Hello {
            version: VERSION,
            code: String::new(),
            secret,
            bytes,
        };
        send(&mut wire, &hello);
        let key = shared_key(spake, &next_step(&mut wire)?)?;
        let mut noise = Builder::new(NOISE.parse()?)
            .psk(0, &key)?
            .build_initiator()?;
        send_proof(&mut wire, &mut noise)?;
        noise.read_message(&next_step(&mut wire)?, &mut [])?;
        let noise = noise.into_transport_mode()?;
        Ok(Self { wire, noise })
    }

    /// The host's half of the handshake. `password` gives each secret. `judge` is handed the test of
    /// the caller's one guess, and runs it only if guesses are still allowed.
    pub fn answer<'a>(
        mut wire: Wire,
        password: impl FnOnce(Secret) -> &'a str,
        judge: impl FnOnce(Secret, &mut dyn FnMut() -> bool) -> Result<(), Reason>,
    ) -> Result<Self, Cut> {
        let Line::Hello {
            version,
            secret,
            bytes,
            ..
        } = next_line(&mut wire)?
        else {
            return Err(garbled());
        };
        if version != VERSION {
            refuse(&mut wire, Reason::Version);
            return Err(Cut::Version(version));
        }
        let [guest, host] = SIDES.map(Identity::new);
        let (spake, own) = Spake2::start_b(&Password::new(password(secret)), &guest, &host);
        send(&mut wire, &Line::Step { bytes: own });
        let key = shared_key(spake, &bytes)?;
        let mut noise = Builder::new(NOISE.parse()?)
            .psk(0, &key)?
            .build_responder()?;
        let proof = next_step(&mut wire)?;
        if let Err(reason) = judge(secret, &mut || noise.read_message(&proof, &mut []).is_ok()) {
            refuse(&mut wire, reason);
            return Err(Cut::ByUs(reason));
        }
        send_proof(&mut wire, &mut noise)?;
        let noise = noise.into_transport_mode()?;
        Ok(Self { wire, noise })
    }

    /// Sends `message`, padded with spaces so that its length gives nothing away.
    pub fn send(&mut self, message: &Message) {
        let mut text = serde_json::to_vec(message).expect("a message is JSON");
        text.resize(FRAME - TAG, b' ');
        let mut frame = [0; FRAME];
        if self.noise.write_message(&text, &mut frame).is_ok() {
            self.wire.send(&frame);
        }
    }

    /// The next message, unless none comes within a short wait.
    pub fn receive(&mut self) -> Result<Option<Message>, Cut> {
        let (Some(frame), mut text) = (self.wire.frame()?, [0; FRAME - TAG]) else {
            return Ok(None);
        };
        self.noise.read_message(&frame, &mut text)?;
        match serde_json::from_slice(&text) {
            Ok(Message::Bye { reason }) => Err(Cut::ByThem(reason)),
            Ok(message) => Ok(Some(message)),
            Err(_) => Err(self.hang_up(Reason::Nonsense)),
        }
    }

    /// Tells the other side why this one stops.
    pub fn hang_up(&mut self, reason: Reason) -> Cut {
        self.send(&Message::Bye { reason });
        // Closing with bytes unread resets the connection, which may destroy the last move sent.
        let start = Instant::now();
        while start.elapsed() < FAREWELL && self.wire.frame().is_ok() {}
        Cut::ByUs(reason)
    }
}

/// The key that SPAKE2 makes of the other side's `message`. It is theirs too only if the secrets match.
fn shared_key(spake: Spake2<Ed25519Group>, message: &[u8]) -> Result<[u8; 32], Cut> {
    let key = spake.finish(message).map_err(|_| garbled())?;
    key.try_into().map_err(|_| garbled())
}

/// Sends this side's message of the Noise handshake.
fn send_proof(wire: &mut Wire, noise: &mut HandshakeState) -> Result<(), Cut> {
    let mut bytes = vec![0; FRAME];
    let length = noise.write_message(&[], &mut bytes)?;
    bytes.truncate(length);
    send(wire, &Line::Step { bytes });
    Ok(())
}

/// Turns a caller away, in words that every version reads.
fn refuse(wire: &mut Wire, reason: Reason) {
    let version = VERSION;
    send(wire, &Line::Bye { version, reason });
}

/// Sends a line of the handshake.
fn send(wire: &mut Wire, line: &Line) {
    let text = serde_json::to_string(line).expect("a line is JSON");
    wire.send((text + "\n").as_bytes());
}

/// Waits for a line of the handshake.
fn next_line(wire: &mut Wire) -> Result<Line, Cut> {
    serde_json::from_slice(&wire.line()?).map_err(|_| garbled())
}

/// Waits for the bytes of the next step, which the host may refuse to take.
fn next_step(wire: &mut Wire) -> Result<Vec<u8>, Cut> {
    match next_line(wire)? {
        Line::Step { bytes } => Ok(bytes),
        Line::Bye {
            version: VERSION,
            reason,
        } => Err(Cut::ByThem(reason)),
        Line::Bye { version, .. } => Err(Cut::Version(version)),
        Line::Hello { .. } => Err(garbled()),
    }
}

/// The end of a connection whose bytes were changed on the way, or are not those of a `p4`.
fn garbled() -> Cut {
    io::Error::from(ErrorKind::InvalidData).into()
}

impl From<snow::Error> for Cut {
    fn from(_: snow::Error) -> Self {
        garbled()
    }
}
