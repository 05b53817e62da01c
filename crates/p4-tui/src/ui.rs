//! The last view and what the player does with it, with no terminal, no thread and no app.

use std::{
    collections::VecDeque,
    mem,
    time::{Duration, Instant},
};

use p4_app::{Conclusion, Event, Job, Language, Note, PATIENCE, Prompt, STEP, Tone, View};
use p4_core::{BoardGame, GameKind};
use ratatui::Frame;

use crate::{
    draw::{self, theme::Theme},
    input::{self, gesture::Gesture},
    state::{Focus, Motion, ROW_TIME, State},
    threads::{Request, Stage, Update},
};

/// What the screen needs of another thread.
#[derive(Debug)]
pub enum Order {
    /// An answer from the app. Any search that is running no longer counts.
    Ask(Request),
    /// A search, in place of any other.
    Search(Job),
}

/// The kind of request that the view has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pending {
    /// What the player wants.
    Event,
    /// The result of a search.
    Conclusion,
    /// News of a friend, which is in the view only once it is settled.
    News,
}

/// A run of the app on the full screen.
#[derive(Debug)]
pub struct Ui {
    view: View,
    state: State,
    motion: Motion,
    order: Option<Order>,
    /// While there is one, the view is out of date.
    pending: Option<Pending>,
    /// How many requests the app has yet to settle.
    unsettled: usize,
    /// Keys that came just before the view that they are meant for.
    typed_ahead: VecDeque<Gesture>,
    /// Every warning and failure so far.
    troubles: Vec<Note>,
    /// Whether the app has nothing more to show.
    has_app_closed: bool,
    /// Whether news of a friend came while the app was at work.
    has_news: bool,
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
            order: None,
            pending: Some(Pending::Event),
            unsettled: 1,
            typed_ahead: VecDeque::new(),
            troubles: Vec::new(),
            has_app_closed: false,
            has_news: false,
            is_interrupted: false,
        }
    }

    /// Whether the player has left. Moves typed just before Ctrl-C are played first.
    pub fn is_over(&self) -> bool {
        let has_caught_up = self.pending.is_none() || self.state.is_stalled(Instant::now());
        self.is_interrupted && has_caught_up || self.has_app_closed && self.is_settled()
    }

    /// Whether all that the app was asked is done and on disk.
    pub const fn is_settled(&self) -> bool {
        self.unsettled == 0
    }

    /// Drops the keys that have yet to be read.
    pub fn close(&mut self) {
        self.typed_ahead.clear();
    }

    /// What should stay on the terminal afterwards: all the trouble, and the app's parting notes.
    pub fn last_words(mut self) -> Vec<Note> {
        if !self.is_settled() {
            self.troubles.push(Note {
                tone: Tone::Failure,
                text: self.state.lang.left_before_saving(),
            });
        } else if self.has_app_closed {
            self.troubles.extend(
                self.state
                    .notes
                    .into_iter()
                    .filter(|note| note.tone == Tone::Info),
            );
        }
        self.troubles
    }

    /// What the last call asks of another thread.
    pub const fn take_order(&mut self) -> Option<Order> {
        self.order.take()
    }

    /// Takes the result of the view's search.
    pub fn conclude(&mut self, conclusion: Box<Conclusion>) {
        self.ask(Request::Conclude(conclusion));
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
        if self.pending.is_some() {
            if self.state.is_stalled(Instant::now()) {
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
            if !matches!(
                event,
                Event::Play(_)
                    | Event::Hint
                    | Event::Undo
                    | Event::Redo
                    | Event::Next
                    | Event::Explain
                    | Event::WhyNot(_)
            ) {
                self.state.cursor = None;
            }
            self.ask(Request::Handle(event));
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
        if stage == Stage::Answered && self.pending == Some(Pending::Event) {
            self.state.focus = Focus::default();
            self.state.notes.clear();
            self.state.falls.clear();
        }
        for note in notes {
            self.take_note(note);
        }
        self.unsettled -= usize::from(stage == Stage::Settled);
        self.state.busy_since = (!self.is_settled()).then(Instant::now);
        // A game that has just ended asks nothing until it is recorded.
        let asks = self.view.task.is_some() || !matches!(self.view.prompt, Prompt::Wait);
        let is_early = stage == Stage::Answered && asks && self.pending != Some(Pending::News);
        let is_current = is_early || self.is_settled();
        let Some(answered) = self.pending.take_if(|_| is_current) else {
            return;
        };
        (self.state.search_start, self.state.focus.pending) = (Instant::now(), None);
        self.order = self.view.task.clone().map(|task| Order::Search(task.job));
        // Moves typed ahead are not meant for the menu that follows the computer's win.
        if answered != Pending::Event && matches!(self.view.prompt, Prompt::Menu(_)) {
            self.typed_ahead.clear();
        }
        for gesture in mem::take(&mut self.typed_ahead) {
            self.read(gesture);
        }
        if mem::take(&mut self.has_news) {
            self.hear_news();
        }
    }

    /// Has the app settle news of a friend, now or once it has answered.
    pub fn hear_news(&mut self) {
        if self.pending.is_some() {
            self.has_news = true;
        } else if !self.has_app_closed {
            self.ask(Request::Settle);
        }
    }

    /// Draws the screen as it is at `now`.
    pub fn draw(&mut self, frame: &mut Frame<'_>, now: Instant) {
        self.state.targets = draw::view(frame.buffer_mut(), &self.view, &self.state, now);
    }

    /// How soon the screen changes of itself; `None` when it is idle.
    pub fn next_frame(&self, now: Instant) -> Option<Duration> {
        if self.state.is_falling(now) {
            Some(ROW_TIME / 2)
        } else {
            (self.view.task.is_some() || !self.is_settled()).then_some(STEP)
        }
    }

    /// Hands `request` to the app.
    fn ask(&mut self, request: Request) {
        self.pending = Some(match request {
            Request::Handle(_) => Pending::Event,
            Request::Conclude(_) => Pending::Conclusion,
            Request::Settle => Pending::News,
        });
        self.unsettled += 1;
        self.state.busy_since.get_or_insert_with(Instant::now);
        self.order = Some(Order::Ask(request));
    }

    /// Keeps `note` for the panel, and lets the disc of a move fall.
    fn take_note(&mut self, note: Note) {
        match (note.tone, self.view.body.scene()) {
            (Tone::Warning | Tone::Failure, _) => self.troubles.push(note.clone()),
            (Tone::Move(cell), Some(scene))
                if self.motion == Motion::Animated
                    && scene.board.kind() == GameKind::ConnectFour =>
            {
                self.state.drop_disc(cell, &scene.board, Instant::now());
            }
            _ => {}
        }
        self.state.notes.push(note);
    }
}
