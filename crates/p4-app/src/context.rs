//! What all the screens share.

use p4_scores::{Error, Found, History, Recorded, Store};

use crate::{Language, Note, Setup, Tone, remote::Friend, setup::Identity};

/// What outlives a screen. Anything that only some screens need is theirs, and travels in a route.
#[expect(missing_debug_implementations, reason = "it holds secrets")]
pub struct Context {
    pub(crate) lang: Language,
    pub(crate) store: Store,
    /// The current player, the current game, and the last answers to the questions before a game.
    pub setup: Setup,
    /// What the front end has yet to tell.
    pub(crate) notes: Vec<Note>,
    /// The seed of the next game or puzzle.
    pub(crate) seed: u64,
    /// The friend at another computer, during their games.
    pub(crate) friend: Option<Friend>,
}

impl Context {
    /// The context of a new run, whose first game has `seed`. Its defaults are the last player's.
    pub fn new(lang: Language, store: Store, seed: u64) -> Self {
        let mut context = Self {
            lang,
            store,
            setup: Setup::new(lang),
            notes: Vec::new(),
            seed,
            friend: None,
        };
        let players = context.salvaged(context.store.players());
        context.setup.meet(players);
        context
    }

    /// Queues a note for the player.
    pub(crate) fn tell(&mut self, tone: Tone, text: String) {
        self.notes.push(Note { tone, text });
    }

    /// Queues plain news, if there is any.
    pub(crate) fn inform(&mut self, news: impl Into<Option<String>>) {
        if let Some(text) = news.into() {
            self.tell(Tone::Info, text);
        }
    }

    /// Tells the player why their request changed nothing.
    pub(crate) fn refuse(&mut self, cause: String) {
        self.tell(Tone::Refusal, cause);
    }

    /// Tells the player what has failed. The program will end with status 1.
    pub(crate) fn fail(&mut self, cause: String) {
        self.tell(Tone::Failure, cause);
    }

    /// The value of `result`, or else `None` once the player has been told what failed.
    pub(crate) fn checked<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        let report = |error| self.fail(self.lang.file_error(&error));
        result.map_err(report).ok()
    }

    /// What could be read, once the player knows of what could not.
    pub(crate) fn salvaged<T>(&mut self, found: Found<T>) -> T {
        for error in &found.unreadable {
            self.tell(Tone::Warning, self.lang.file_error(error));
        }
        found.value
    }

    /// The value of a write that went well. The player is told of a failure, or a file set aside.
    pub(crate) fn written<T>(&mut self, result: Result<Recorded<T>, Error>) -> Option<T> {
        let recorded = self.checked(result)?;
        if let Some(aside) = &recorded.set_aside {
            self.tell(Tone::Warning, self.lang.set_aside(aside));
        }
        Some(recorded.value)
    }

    /// A seed that no game of this run has had, and that the first seed alone decides.
    pub(crate) const fn next_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = seed.wrapping_add(1);
        seed
    }

    /// The finished games. If nobody is remembered, whoever played last becomes the current player.
    pub(crate) fn history(&mut self) -> History {
        let history = self.salvaged(self.store.history());
        if let (Identity::Unknown, Some(name)) = (self.setup.identity, history.names().first()) {
            self.setup.greet(name);
        }
        history
    }
}
