//! The whole interactive program, as one state machine for every front end.

use std::{mem, sync::Arc};

use crate::{
    Command, Conclusion, Context, Event, Go, Item, Language, Note, Prompt, Route, Tone, View,
    remote::{Presence, Waker},
    screens::{Reply, Screen},
};

/// The open screens, and what outlives them.
#[expect(missing_debug_implementations, reason = "it holds a closure")]
pub struct App {
    /// The screens to go back to, then the one on show.
    stack: Vec<Box<dyn Screen>>,
    context: Context,
    /// Wakes the front end when there is news of a friend.
    waker: Waker,
    has_failed: bool,
}

impl App {
    /// An app that begins at `route`, and ends when the player goes back from there.
    pub fn new(mut context: Context, route: Route) -> Self {
        Self {
            stack: Vec::from_iter(route.open(&mut context)),
            context,
            waker: Arc::new(|| {}),
            has_failed: false,
        }
    }

    /// Has `wake` called, from another thread, whenever news of a friend waits to be settled.
    pub fn wake_with(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.waker = Arc::new(wake);
    }

    /// Says whether the settings offer [`Event::FullScreen`], which is for the front end to act on.
    pub const fn offer_full_screen(&mut self, is_offered: bool) {
        self.context.setup.offers_full_screen = is_offered;
    }

    /// Whether news of a friend may come at any time.
    pub const fn is_online(&self) -> bool {
        self.context.friend.is_some()
    }

    /// The language of the views.
    pub const fn lang(&self) -> Language {
        self.context.lang
    }

    /// Whether any note that was taken was a [`Tone::Failure`].
    pub const fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// What has happened since the last call.
    pub fn take_notes(&mut self) -> Vec<Note> {
        let notes = mem::take(&mut self.context.notes);
        self.has_failed |= notes.iter().any(|note| note.tone == Tone::Failure);
        notes
    }

    /// What to show; `None` once the player has left.
    pub fn view(&self) -> Option<View> {
        let mut view = self.stack.last()?.view(&self.context);
        if let Prompt::Menu(menu) = &mut view.prompt
            && menu.find("q").is_none()
        {
            let label = match self.stack.len() {
                1 => self.lang().quit(),
                _ => self.lang().go_back(),
            };
            menu.items.push(Item::new("q", label, Command::Quit));
        }
        Some(view)
    }

    /// Does what the player asks. A search that was running no longer counts.
    pub fn handle(&mut self, event: Event) {
        self.step(|screen, context| match event {
            Event::Go(go) => go,
            Event::Do(Command::Quit) => Go::Back(screen.leave(context)),
            event => screen.handle(&event, context),
        });
    }

    /// Takes the result of the current view's task.
    pub fn conclude(&mut self, result: Conclusion) {
        self.step(|screen, context| match result {
            Ok(finding) => screen.conclude(finding, context),
            Err(error) => {
                context.fail(context.lang.search_error(error));
                Go::Back(Reply::Left)
            }
        });
    }

    /// Saves the game in progress or records it if it has ended, and exchanges news with a friend.
    /// It is a step of its own so that a front end can show a move before that.
    pub fn settle(&mut self) {
        let context = &mut self.context;
        if let Some(friend) = &mut context.friend {
            for notice in friend.settle(&context.store, &self.waker) {
                context.notes.extend(context.lang.notice(&notice, friend));
            }
        }
        loop {
            let is_needed = self.stack.iter().any(|screen| screen.needs_friend());
            (self.context.friend).take_if(|friend| {
                !is_needed || friend.presence == Presence::Gone && friend.ended.is_none()
            });
            if !self.step(|screen, context| screen.settle(context)) {
                return;
            }
        }
    }

    /// Has the screen on show `act`, and goes where it says. Gives whether that was anywhere.
    fn step(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> Go) -> bool {
        let Some(screen) = self.stack.last_mut() else {
            return false;
        };
        let (route, depth) = match act(screen.as_mut(), &mut self.context) {
            Go::Stay => return false,
            Go::Open(route) => (route, self.stack.len()),
            Go::Replace(route) => (route, self.stack.len() - 1),
            Go::Back(reply) => {
                self.stack.pop();
                self.reply(reply);
                return true;
            }
        };
        self.stack.truncate(depth);
        match route.open(&mut self.context) {
            Some(screen) => self.stack.push(screen),
            None => self.reply(Reply::Left),
        }
        true
    }

    /// Hands `reply` to the screen that is on show again.
    fn reply(&mut self, reply: Reply) {
        self.step(|screen, context| screen.resume(reply, context));
    }
}
