//! The line protocol of `p4 solve` and `p4 move`: one answer per line, as soon as it is known.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Write},
    process::ExitCode,
};

use anyhow::{anyhow, bail};
use p4_core::Progress;

use super::{Run, status};
use crate::{complain, input, progress::Sign};

/// The `stop` callback of the searches for one line.
pub type Stop<'a> = &'a mut dyn FnMut(Progress) -> bool;

/// What a line of input leads to.
#[derive(Debug)]
pub enum Answer {
    /// This line of output.
    Right(String),
    /// This line of output, and a complaint about the line of input.
    Wrong(String, String),
}

impl Answer {
    /// An empty line of output, and why.
    pub fn refused(cause: impl Display) -> Self {
        Self::Wrong(String::new(), cause.to_string())
    }
}

/// Writes the answer to each line of `reader`. A wrong line makes the status 1, and the rest is
/// still answered.
pub fn answer_lines(
    mut reader: impl BufRead,
    source: &str,
    run: &Run,
    mut answer: impl FnMut(&str, Stop<'_>) -> anyhow::Result<Answer>,
) -> anyhow::Result<ExitCode> {
    let lang = run.lang;
    let unreadable = |error| anyhow!(lang.cannot_read(source, error));
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = reader.fill_buf().map_err(unreadable)? {
        bail!(lang.is_utf16(source));
    }
    let mut output = io::stdout().lock();
    let shares_terminal = output.is_terminal();
    let (mut sign, mut success) = (Sign::new(run.look), true);
    for (number, line) in (1_u64..).zip(input::lines(reader)) {
        let mut show = |nodes: u64| {
            sign.update(|| lang.solving(number, nodes / 1_000_000));
            false
        };
        if !shares_terminal {
            show(0);
        }
        let answer = match line.map_err(unreadable)? {
            // Old Macs end lines so: read as spaces, they would merge positions.
            Ok(line) if line.trim_end().contains('\r') => Answer::refused(lang.lone_return()),
            Ok(line) => answer(&line, &mut |progress| show(progress.nodes()))?,
            Err(bad) => Answer::refused(lang.bad_line_of_text(bad)),
        };
        if shares_terminal || matches!(answer, Answer::Wrong(..)) {
            sign.clear();
        }
        let (Answer::Right(text) | Answer::Wrong(text, _)) = &answer;
        writeln!(output, "{text}")?;
        output.flush()?;
        if let Answer::Wrong(_, cause) = answer {
            complain(lang.on_line(number, cause));
            success = false;
        }
    }
    Ok(status(success))
}
