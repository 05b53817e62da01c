//! What all the screens share.

use std::sync::Arc;

use p4_core::{GameKind, PerPlayer};
use p4_scores::{Error, Found, Name, Recorded, Store};

use crate::{
    Language, Look, Note, Scene, Setup, Tone,
    play::stored,
    remote::Waker,
    screens::{Screen, friend::Friend, training::Sitting},
};

/// How much of the program a command line asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Everything: leaving a game leads to its menu.
    Menus,
    /// One game or puzzle: leaving it ends the program.
    OneGame,
}

/// What outlives a screen.
#[expect(missing_debug_implementations, reason = "it holds a closure")]
pub struct Context {
    pub(crate) lang: Language,
    pub(crate) store: Store,
    /// The last answers to the set-up questions.
    pub(crate) setup: Setup,
    pub(crate) scope: Scope,
    /// What the front end has yet to tell.
    pub(crate) notes: Vec<Note>,
    /// Whether a failure was ever told.
    pub(crate) has_failed: bool,
    /// The seed of the next game or puzzle.
    pub(crate) seed: u64,
    /// The last finished game, until it is reviewed. The main menu offers it too, because
    /// a move typed after the end is taken as a menu key, and leaves the result's screen.
    pub(crate) unreviewed: Option<Scene>,
    /// A game that has just begun, until its players' choices are written.
    pub(crate) unremembered: Option<Scene>,
    /// The games that each side has won since the last one that was not a rematch.
    pub(crate) series: Option<PerPlayer<usize>>,
    /// The screens to come back to, the nearest last.
    pub(crate) suspended: Vec<Screen>,
    /// The training so far in this run.
    pub(crate) sitting: Option<Sitting>,
    /// The friend at another computer, during their games.
    pub(crate) friend: Option<Friend>,
    /// What wakes the front end when there is news of the friend.
    pub(crate) waker: Waker,
    /// Whether the front end can make way for the full screen.
    pub(crate) offers_full_screen: bool,
}

impl Context {
    /// The context of a new run, whose first game has `seed`. Its defaults are the last player's.
    pub fn new(lang: Language, store: Store, scope: Scope, seed: u64) -> Self {
        let mut context = Self {
            lang,
            store: store.with_rules(|saved| stored::saved(saved).is_ok()),
            setup: Setup::new(lang),
            scope,
            notes: Vec::new(),
            has_failed: false,
            seed,
            unreviewed: None,
            unremembered: None,
            series: None,
            suspended: Vec::new(),
            sitting: None,
            friend: None,
            offers_full_screen: false,
            waker: Arc::new(|| {}),
        };
        let players = context.salvaged(context.store.players());
        context.setup.meet(players);
        context
    }

    /// The same context for a front end with this `look`.
    #[must_use]
    pub fn with_look(mut self, look: Look) -> Self {
        self.setup.look = look;
        self
    }

    /// The same context with `name` as the current player, in place of the latest.
    #[must_use]
    pub fn with_player(mut self, name: &Name) -> Self {
        self.setup.greet(name);
        self
    }

    /// Queues a note for the player.
    pub(crate) fn tell(&mut self, tone: Tone, text: String) {
        self.has_failed |= tone == Tone::Failure;
        self.notes.push(Note { tone, text });
    }

    /// Queues plain news, if there is any.
    pub(crate) fn inform(&mut self, news: Option<String>) {
        let tone = Tone::Info;
        self.notes.extend(news.map(|text| Note { tone, text }));
    }

    /// Tells the player why their request changed nothing.
    pub(crate) fn refuse(&mut self, cause: String) {
        self.tell(Tone::Refusal, cause);
    }

    /// The value of `result`, or else `None` once the player has been told what failed.
    pub(crate) fn checked<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        let report = |error| self.tell(Tone::Failure, self.lang.file_error(&error));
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

    /// Opens `inner`, from which leaving leads back to `outer`.
    pub(crate) fn descend(&mut self, outer: Screen, inner: Screen) -> Screen {
        self.suspended.push(outer);
        inner
    }

    /// Leaves a screen of this `kind` of game.
    pub(crate) fn leave(&mut self, kind: GameKind) -> Screen {
        self.suspended.pop().unwrap_or(match self.scope {
            Scope::Menus => Screen::Menu(kind),
            Scope::OneGame => Screen::Closed,
        })
    }
}
