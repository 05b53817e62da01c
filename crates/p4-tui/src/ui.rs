//! The last view and what the player does with it, with no terminal, no thread and no app.

use std::{
    collections::VecDeque,
    mem,
    time::{Duration, Instant},
};

use p4_app::{Command, Event, Language, Note, PATIENCE, Prompt, STEP, Tone, View};
use p4_core::{BoardGame, GameKind};
use ratatui::Frame;

use crate::{
    draw::{self, theme::Theme},
    input::{self, gesture::Gesture},
    state::{Focus, Motion, ROW_TIME, State},
    threads::driver::{Stage, Update},
};

/// Whether the view is the one that the next key is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Freshness {
    /// No: the app has yet to answer the player's last request.
    Unanswered,
    /// Not yet: it asks nothing until the app has settled, as when a game has just ended.
    Unsettled,
    /// Yes.
    Current,
}

/// A run of the app on the full screen.
#[derive(Debug)]
pub struct Ui {
    view: View,
    state: State,
    motion: Motion,
    /// What the player has asked, until it is sent to the app.
    event: Option<Event>,
    freshness: Freshness,
    /// Keys that came just before the view that they are meant for.
    typed_ahead: VecDeque<Gesture>,
    /// Every warning and failure so far.
    troubles: Vec<Note>,
    /// Whether the app has nothing more to show.
    has_app_closed: bool,
    /// Whether Ctrl-C was pressed.
    is_interrupted: bool,
}

impl Ui {
    /// Shows `view` until the app's first update.
    pub fn new(view: View, lang: Language, theme: Theme, motion: Motion) -> Self {
        Self {
            view,
            state: State::new(lang, theme),
            motion,
            event: None,
            freshness: Freshness::Unsettled,
            typed_ahead: VecDeque::new(),
            troubles: Vec::new(),
            has_app_closed: false,
            is_interrupted: false,
        }
    }

    /// Whether the player has left. Moves typed just before Ctrl-C are played first.
    pub fn is_over(&self) -> bool {
        let has_caught_up = self.freshness == Freshness::Current || self.is_stalled();
        self.is_interrupted && has_caught_up
            || self.has_app_closed && self.state.busy_since.is_none()
    }

    /// What should stay on the terminal afterwards: all the trouble, and the app's parting notes.
    pub fn last_words(mut self, has_settled: bool) -> Vec<Note> {
        if !has_settled {
            self.troubles.push(Note {
                tone: Tone::Failure,
                text: self.state.lang.left_before_saving(),
            });
        } else if self.has_app_closed {
            let notes = self.state.notes.into_iter();
            self.troubles
                .extend(notes.filter(|note| note.tone == Tone::Info));
        }
        self.troubles
    }

    /// What the player has asked since the last call.
    pub const fn take_event(&mut self) -> Option<Event> {
        self.event.take()
    }

    /// Takes a key, a click or a paste.
    pub fn input(&mut self, gesture: Gesture) {
        self.is_interrupted |= gesture.is_control('c');
        if !self.is_interrupted {
            self.read(gesture);
        }
    }

    /// Acts on `gesture`, or keeps it for the view that it is meant for.
    fn read(&mut self, gesture: Gesture) {
        if self.has_app_closed {
            return;
        }
        let is_typed = gesture.input.is_key_press() || gesture.input.is_paste();
        if self.freshness != Freshness::Current {
            if self.is_stalled() {
                // The cursor moves, but moves do not pile up to be played unseen.
                input::interpret(&gesture, &self.view, &mut self.state);
            } else if is_typed {
                self.typed_ahead.push_back(gesture);
            }
            return;
        }
        let is_waiting = matches!(self.view.prompt, Prompt::Wait);
        if let Some(event) = input::interpret(&gesture, &self.view, &mut self.state) {
            self.typed_ahead.clear();
            if matches!(
                event,
                Event::Go(_) | Event::Try | Event::Do(Command::Quit | Command::Computer)
            ) {
                self.state.cursor = None;
            }
            (self.event, self.freshness) = (Some(event), Freshness::Unanswered);
            self.state.busy_since.get_or_insert_with(Instant::now);
        } else if is_waiting && is_typed && self.state.search_start.elapsed() < PATIENCE {
            // A quick typist is not made to wait for a quick computer, but keys pressed in
            // impatience during a long search play nothing.
            self.typed_ahead.push_back(gesture);
        }
    }

    /// Catches up with the app.
    pub fn update(&mut self, Update { stage, view, notes }: Update) {
        self.has_app_closed = view.is_none();
        if let Some(view) = view {
            self.view = view;
        }
        if stage == Stage::Answered {
            self.freshness = Freshness::Unsettled;
            self.state.focus = Focus::default();
            self.state.notes.clear();
            self.state.falls.clear();
        }
        for note in notes {
            self.take_note(note);
        }
        if self.freshness == Freshness::Unanswered {
            return;
        }
        self.state.busy_since = (stage != Stage::Settled).then(Instant::now);
        let asks = self.view.task.is_some() || !matches!(self.view.prompt, Prompt::Wait);
        if stage == Stage::Concluded {
            self.freshness = Freshness::Unsettled;
            // Moves typed ahead are not meant for the menu that follows the computer's win.
            if !asks || matches!(self.view.prompt, Prompt::Menu(_)) {
                self.typed_ahead.clear();
            }
        }
        if self.freshness == Freshness::Unsettled && (asks || stage == Stage::Settled) {
            self.freshness = Freshness::Current;
            (self.state.search_start, self.state.focus.pending) = (Instant::now(), None);
            for gesture in mem::take(&mut self.typed_ahead) {
                self.read(gesture);
            }
        }
    }

    /// Draws the screen as it is at `now`.
    pub fn draw(&mut self, frame: &mut Frame<'_>, now: Instant) {
        self.state.now = now;
        self.state.targets = draw::view(frame.buffer_mut(), &self.view, &self.state);
    }

    /// How soon the screen changes of itself; `None` when it is idle.
    pub fn next_frame(&self, now: Instant) -> Option<Duration> {
        if self.state.is_falling(now) {
            Some(ROW_TIME / 2)
        } else {
            (self.view.task.is_some() || self.state.busy_since.is_some()).then_some(STEP)
        }
    }

    /// Whether a lock or a disk holds the app up.
    fn is_stalled(&self) -> bool {
        self.state.stalled_since(Instant::now()).is_some()
    }

    /// Keeps `note` for the panel, and lets the disc of a move fall.
    fn take_note(&mut self, note: Note) {
        match (note.tone, self.view.body.scene()) {
            (Tone::Warning | Tone::Failure, _) => self.troubles.push(note.clone()),
            (Tone::Move(cell), Some(scene))
                if self.motion == Motion::Animated
                    && scene.game.kind() == GameKind::ConnectFour =>
            {
                self.state.drop_disc(cell, &scene.game, Instant::now());
            }
            _ => {}
        }
        self.state.notes.push(note);
    }
}
