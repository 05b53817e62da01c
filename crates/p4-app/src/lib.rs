//! Internal to `p4`, and free to change in any release: all that a front end needs, with no terminal.
//!
//! A front end loops: it tells the [`Note`]s, lays out the [`View`], hands the [`App`] either the
//! player's [`Event`] or the [`Finding`] of the view's [`Task`], and lets it [settle](App::settle).
//! The app never reads a key, prints or searches. The [`arena`] is apart from it, and has no screen.

#![expect(
    clippy::missing_errors_doc,
    reason = "each error is a sentence for the player, or names itself"
)]

mod app;
pub mod arena;
mod coach;
mod context;
mod course;
mod event;
mod job;
mod keyboard;
mod model;
mod play;
mod remote;
mod screens;
mod setup;
mod text;
mod view;

pub use self::{
    app::App,
    coach::{Analysis, CardRequest, Debrief, Demo, Training},
    context::Context,
    course::{LESSONS, Pupil, REPERTOIRE},
    event::Event,
    job::{Conclusion, Finding, Job, PATIENCE, STEP},
    keyboard::{shifted, with_digits},
    model::*,
    remote::{Bind, Invitation},
    screens::{Deck, Go, Reviewer, Route},
    setup::{Mode, Purpose, Setup},
    text::{Language, lines, play_command, printable},
    view::*,
};
