//! Typed lines, and the news of a friend that may come before them.

use std::{
    io, mem,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use p4_app::App;

use crate::input::{self, Line};

/// What ends a wait.
#[derive(Debug)]
pub enum Arrival {
    /// A line, or `None` at the end of the input.
    Line(io::Result<Option<Line>>),
    /// The app has news.
    News,
}

/// Standard input. It never reads ahead, so the full screen can take over from it.
#[derive(Debug)]
pub struct Keyboard {
    sender: Sender<Arrival>,
    arrivals: Receiver<Arrival>,
    /// Whether a thread is waiting for a line.
    is_reading: bool,
    /// A line that came too soon, and is given again.
    held: Option<Arrival>,
}

impl Keyboard {
    /// A keyboard whose waits the news of `app` can end.
    pub fn new(app: &mut App) -> Self {
        let (sender, arrivals) = mpsc::channel();
        let news = sender.clone();
        app.wake_with(move || _ = news.send(Arrival::News));
        Self {
            sender,
            arrivals,
            is_reading: false,
            held: None,
        }
    }

    /// Waits for a line or, if `app` is online, for its news.
    pub fn wait(&mut self, app: &App) -> Arrival {
        let read = || Arrival::Line(input::lines(io::stdin().lock()).next().transpose());
        if let Some(held) = self.held.take() {
            return held;
        }
        if !self.is_reading && !app.is_online() {
            return read();
        }
        if !mem::replace(&mut self.is_reading, true) {
            let sender = self.sender.clone();
            thread::spawn(move || sender.send(read()));
        }
        let arrival = self.arrivals.recv().unwrap_or(Arrival::News);
        self.is_reading = matches!(arrival, Arrival::News);
        arrival
    }

    /// Keeps `line` for the next wait.
    pub fn hold(&mut self, line: Option<Line>) {
        self.held = Some(Arrival::Line(Ok(line)));
    }

    /// Waits for news alone. A line is being held, so no other is read.
    pub fn wait_for_news(&self) {
        self.arrivals.recv().ok();
    }
}
