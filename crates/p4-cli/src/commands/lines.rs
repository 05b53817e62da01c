//! The line protocol of `p4 solve` and `p4 move`: one answer per line, as soon as it is known.

use std::io::{self, IsTerminal, Write};

use p4_app::Language;
use p4_core::{Progress, Score};

use super::{Run, status};
use crate::{complain, spinner::Spinner};

/// What a line of input leads to. The default is an empty line, and nothing wrong.
#[derive(Debug, Default)]
pub struct Answer {
    /// The line of output.
    pub text: String,
    /// What is wrong with the line of input.
    pub complaint: Option<String>,
    /// What is odd about it, which leaves the status alone.
    pub warnings: Vec<String>,
}

impl Answer {
    /// An empty line of output, and why.
    pub fn refused(cause: String) -> Self {
        Self {
            complaint: Some(cause),
            ..Self::default()
        }
    }
}

/// Writes the answers in order. A wrong line makes the status 1, and the rest is still answered.
pub struct Printer {
    lang: Language,
    spinner: Spinner,
    /// Whether the answers go to the screen, where the spinner must make way for them.
    shares_terminal: bool,
    /// The number of the line to answer next.
    line: u64,
    /// The least and the most that the next answer is proved to be.
    bounds: (Option<Score>, Option<Score>),
    all_sound: bool,
}

impl Printer {
    /// A printer that waits for the answer to line 1.
    pub fn new(run: &Run) -> Self {
        Self {
            lang: run.lang,
            spinner: Spinner::new(run.look),
            shares_terminal: io::stdout().is_terminal(),
            line: 1,
            bounds: (None, None),
            all_sound: true,
        }
    }

    /// Shows that the next answer has taken `nodes` so far, if it is slow to come.
    pub fn wait(&mut self, nodes: u64) {
        let millions = (nodes / 1_000_000).try_into().unwrap_or(usize::MAX);
        self.spinner.update(|| {
            self.lang
                .solving(self.line, self.lang.bounds(self.bounds), millions)
        });
    }

    /// Notes what the search for the next answer has proved so far.
    pub fn narrow(&mut self, progress: Progress) {
        let (least, most) = self.bounds;
        // A search starts again when it is given more threads, and keeps what it had proved.
        self.bounds = (
            progress.no_worse_than().or(least),
            progress.no_better_than().or(most),
        );
    }

    /// Says how far the next answer had got, as the program is interrupted.
    pub fn interrupt(&mut self) {
        self.spinner.clear();
        if self.bounds != (None, None) {
            let bounds = self.lang.bounds(self.bounds);
            complain(self.lang.interrupted(self.line, bounds));
        }
    }

    /// Writes the next answer.
    pub fn print(&mut self, answer: Answer) -> io::Result<()> {
        self.all_sound &= answer.complaint.is_none();
        let mut remarks = answer.warnings;
        remarks.extend(answer.complaint);
        if self.shares_terminal || !remarks.is_empty() {
            self.spinner.clear();
        } else {
            // Many quick lines make a long wait too.
            self.wait(0);
        }
        let mut output = io::stdout().lock();
        writeln!(output, "{}", answer.text)?;
        output.flush()?;
        for remark in remarks {
            complain(self.lang.on_line(self.line, remark));
        }
        (self.line, self.bounds) = (self.line + 1, (None, None));
        Ok(())
    }

    /// Takes the spinner away, and gives the status of the whole run.
    pub fn finish(&mut self) -> anyhow::Result<()> {
        self.spinner.clear();
        status(self.all_sound)
    }
}
