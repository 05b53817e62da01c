//! The whole interactive program, as one state machine for every front end.

use std::{mem, sync::Arc};

use p4_core::GameKind;

use crate::{
    Conclusion, Context, Event, Language, Note, Tone, View,
    screens::{Screen, friend},
};

/// The current screen, and what outlives it.
#[expect(missing_debug_implementations, reason = "its context holds a closure")]
pub struct App {
    screen: Screen,
    context: Context,
}

impl App {
    /// An app that waits for its first event, which says where to begin.
    pub const fn new(context: Context) -> Self {
        let screen = Screen::Closed;
        Self { screen, context }
    }

    /// Has `wake` called, from another thread, whenever news of a friend waits to be settled.
    pub fn wake_with(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.context.waker = Arc::new(wake);
    }

    /// Says whether the main menu offers [`Event::FullScreen`], which is for the front end to act on.
    pub const fn offer_full_screen(&mut self, is_offered: bool) {
        self.context.offers_full_screen = is_offered;
    }

    /// Whether news of a friend may come at any time.
    pub const fn is_online(&self) -> bool {
        self.context.friend.is_some()
    }

    /// The language of the views.
    pub const fn lang(&self) -> Language {
        self.context.lang
    }

    /// Whether any [`Tone::Failure`] was ever noted.
    pub const fn has_failed(&self) -> bool {
        self.context.has_failed
    }

    /// What has happened since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        mem::take(&mut self.context.notes)
    }

    /// What to show; `None` once the player has left.
    pub fn view(&self) -> Option<View> {
        self.screen.view(&self.context)
    }

    /// Does what the player asks. A search that was running no longer counts.
    pub fn handle(&mut self, event: Event) {
        self.screen = mem::take(&mut self.screen).handle(event, &mut self.context);
    }

    /// Takes the result of the current view's task.
    pub fn conclude(&mut self, result: Conclusion) {
        let context = &mut self.context;
        self.screen = match result {
            Ok(finding) => mem::take(&mut self.screen).conclude(finding, context),
            Err(error) => {
                context.tell(Tone::Failure, context.lang.search_error(error));
                context.leave(GameKind::ConnectFour)
            }
        };
    }

    /// Takes any news of a friend, saves the game in progress or records it if it has ended, then
    /// tells the friend. It is a step of its own so that a front end can show a move before that.
    pub fn settle(&mut self) {
        if let Some(scene) = self.context.unremembered.take() {
            self.context.remember_players(&scene);
        }
        self.screen = match friend::receive(mem::take(&mut self.screen), &mut self.context) {
            Screen::Play(play) => play.settle(&mut self.context),
            screen => screen,
        };
        friend::send(&self.screen, &mut self.context);
    }
}
