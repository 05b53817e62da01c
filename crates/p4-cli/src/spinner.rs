//! A spinner, on a terminal's standard error, that a long search is still going.

use std::{
    io::{self, IsTerminal, Write},
    time::Instant,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use p4_app::{Look, PATIENCE, STEP};
use p4_core::Stop;

/// The spinner. It vanishes when dropped.
#[derive(Debug)]
pub struct Spinner {
    /// Whether it spins or is one plain line.
    look: Look,
    /// When it is next drawn; `None` for never.
    due: Option<Instant>,
    /// What draws it, once it is on screen.
    bar: Option<ProgressBar>,
}

impl Spinner {
    /// A spinner that shows nothing yet.
    pub fn new(look: Look) -> Self {
        let due = io::stderr()
            .is_terminal()
            .then(|| Instant::now() + PATIENCE);
        Self {
            look,
            due,
            bar: None,
        }
    }

    /// A `stop` callback that shows `label` and never stops the search.
    pub fn showing(look: Look, label: &str) -> impl Stop {
        let mut spinner = Self::new(look);
        move |_| {
            spinner.update(|| label.to_owned());
            false
        }
    }

    /// Draws `label` if it is time to.
    pub fn update(&mut self, label: impl FnOnce() -> String) {
        if self.due.is_none_or(|due| Instant::now() < due) {
            return;
        }
        if self.look == Look::Spoken {
            self.due = None;
            writeln!(io::stderr(), "{}", label()).ok();
            return;
        }
        self.due = Some(Instant::now() + STEP);
        let spinner = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{spinner} {msg} {elapsed}");
            ProgressBar::new_spinner()
                .with_style(style.expect("the template is valid").tick_chars("|/-\\ "))
                .with_finish(ProgressFinish::AndClear)
        });
        spinner.set_message(label());
        spinner.tick();
    }

    /// Makes way for other output, and waits again before it comes back.
    pub fn clear(&mut self) {
        *self = Self::new(self.look);
    }
}
