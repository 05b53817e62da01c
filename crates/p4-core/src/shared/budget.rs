//! How a search reports to its caller, and why it may give no answer.

use super::Score;

/// The callback that every search takes. Any closure from [`Progress`] to `bool` is one.
///
/// The search calls it on the calling thread, about once a millisecond. Return `true` to give up, or
/// pass `|_| false` to wait for the answer.
pub trait Stop: FnMut(Progress) -> bool {}

impl<F: FnMut(Progress) -> bool> Stop for F {}

/// What a running search tells its [`Stop`] callback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) nodes: u64,
    pub(crate) no_worse_than: Option<Score>,
    pub(crate) no_better_than: Option<Score>,
}

impl Progress {
    /// The report of a search that has visited `nodes`, and gives no bounds.
    pub(crate) const fn new(nodes: u64) -> Self {
        Self {
            nodes,
            no_worse_than: None,
            no_better_than: None,
        }
    }

    /// How many positions the search has visited so far. Those of earlier calls to the same engine
    /// are not counted.
    pub const fn nodes(self) -> u64 {
        self.nodes
    }

    /// The score that the side to move is proved to get at least, once there is one.
    ///
    /// Connect Four's [`Engine::solve`](crate::Engine::solve) gives it for its game, and never takes
    /// it back. Other searches give `None`, or speak of whichever position they are solving.
    pub const fn no_worse_than(self) -> Option<Score> {
        self.no_worse_than
    }

    /// The score that the side to move is proved to get at most, once there is one.
    /// It is given where [`no_worse_than`](Self::no_worse_than) is.
    pub const fn no_better_than(self) -> Option<Score> {
        self.no_better_than
    }
}

/// Why a search gave no answer. The engine stays usable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The `stop` callback asked to give up.
    #[error("the search was stopped")]
    Stopped,
    /// The system refused the memory for the table.
    #[error("a table of {megabytes} MB could not be allocated")]
    OutOfMemory {
        /// The size that was asked for.
        megabytes: usize,
    },
    /// A move was asked for in a finished game.
    #[error("the game is over")]
    GameOver,
}

/// Why a search on a [`Budget`] ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The search has used all of its nodes.
    Spent,
    /// The `stop` callback asked to give up.
    Stopped,
}

/// Counts the nodes of a search, and asks its caller now and then whether to go on.
pub(crate) struct Budget<'a> {
    pub(crate) nodes: u64,
    pub(crate) limit: u64,
    next_poll: u64,
    poll_every: u64,
    stop: &'a mut dyn Stop,
}

impl<'a> Budget<'a> {
    /// A budget of `limit` nodes, which calls `stop` at the first and after each `poll_every`.
    pub(crate) fn new(limit: u64, poll_every: u64, stop: &'a mut dyn Stop) -> Self {
        Self {
            nodes: 0,
            limit,
            next_poll: 0,
            poll_every,
            stop,
        }
    }

    /// Counts one node, and halts if the caller gives up.
    pub(crate) fn count(&mut self) -> Result<(), Halt> {
        let nodes = self.nodes;
        self.nodes += 1;
        if nodes >= self.next_poll {
            self.next_poll += self.poll_every;
            if (self.stop)(Progress::new(nodes)) {
                return Err(Halt::Stopped);
            }
        }
        Ok(())
    }

    /// Halts if the limit is passed.
    pub(crate) const fn check(&self) -> Result<(), Halt> {
        if self.nodes > self.limit {
            Err(Halt::Spent)
        } else {
            Ok(())
        }
    }
}
