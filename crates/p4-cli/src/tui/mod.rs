//! The full-screen front end.
//!
//! The main thread only waits for messages and draws. Keys, signals and searches each have a thread
//! that sends them, so an idle screen does nothing at all and a search never delays a key.

mod board;
mod chart;
mod controls;
mod geometry;
mod keys;
mod layout;
mod panel;
mod scores;
mod session;
mod shapes;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod worker;

use std::{
    io::{self, IsTerminal},
    sync::mpsc,
    time::Instant,
};

use ratatui::crossterm::event;

pub use self::state::Motion;
use self::{
    session::Session,
    terminal::Screen,
    theme::Theme,
    worker::{Ticket, Worker},
};
use crate::{
    app::{App, Conclusion},
    args::Misuse,
    line,
};

/// What wakes the main thread.
#[derive(Debug)]
enum Message {
    /// A key, a click or a resize.
    Input(io::Result<event::Event>),
    /// The end of a search.
    Concluded(Ticket, Conclusion),
    /// A signal that ends or suspends the program.
    #[cfg(unix)]
    Signal(i32),
}

/// Runs `app` until the player leaves.
pub fn run(app: &mut App, motion: Motion) -> anyhow::Result<()> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return Err(Misuse(app.lang().needs_terminal()).into());
    }
    let mut session = Session::new(app, Theme::for_output(), motion);
    if !session.is_over() {
        interact(&mut session)?;
    }
    // What the alternate screen took with it.
    Ok(line::tell(&session.last_words(), &mut io::stdout())?)
}

/// Draws and answers messages until the session is over.
fn interact(session: &mut Session<'_>) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    let mut screen = Screen::open(&sender)?;
    let worker = Worker::start(sender);
    let mut waiting = None;
    while !session.is_over() {
        if let Some(job) = session.take_job() {
            worker.run(job);
        }
        // Messages that are already there go first: a burst of mouse moves costs one drawing.
        let Some(message) = waiting.take().or_else(|| messages.try_recv().ok()) else {
            let now = Instant::now();
            screen.terminal.draw(|frame| session.draw(frame, now))?;
            waiting = match session.next_frame(now) {
                Some(delay) => messages.recv_timeout(delay).ok(),
                None => messages.recv().ok(),
            };
            continue;
        };
        match message {
            #[cfg(unix)]
            Message::Input(Ok(input)) if terminal::is_suspend_key(&input) => screen.suspend()?,
            Message::Input(input) => {
                if session.input(&input?) {
                    worker.cancel();
                }
            }
            Message::Concluded(ticket, conclusion) if worker.is_current(ticket) => {
                session.conclude(conclusion);
            }
            Message::Concluded(..) => {}
            #[cfg(unix)]
            Message::Signal(signal) => screen.obey(signal)?,
        }
    }
    Ok(())
}
