//! The seat of a friend at another computer: the protocol, and the connection that carries it.

mod guest;
mod host;
mod invitation;
mod link;
mod protocol;

pub use self::{
    invitation::{Bind, Invitation},
    link::{Link, News, Role, Waker},
    protocol::{Reason, State, VERSION},
};
