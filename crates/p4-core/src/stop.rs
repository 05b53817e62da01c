//! How a search reports to its caller, and why it may give no answer.

/// What a running search tells its `stop` callback.
///
/// Every search takes such a callback and calls it on the calling thread, about once a millisecond.
/// Return `true` to give up, or pass `|_| false` to wait for the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// See [`Progress::nodes`].
    pub(crate) nodes: u64,
}

impl Progress {
    /// How many positions the search has visited so far.
    pub const fn nodes(self) -> u64 {
        self.nodes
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
