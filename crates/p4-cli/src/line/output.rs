//! Writes text so that a terminal never breaks a line inside a word.

use std::{
    fmt::Display,
    io::{self, Write},
};

use terminal_size::{Height, Width, terminal_size_of};
use textwrap::{Options, WordSplitter, core::display_width};

/// Writes `text` on standard output. A pipe or a file gets each line whole.
pub fn print(text: &str) -> io::Result<()> {
    let mut output = anstream::stdout().lock();
    output.write_all(fitted(text, terminal_size_of(io::stdout())).as_bytes())?;
    output.flush()
}

/// Writes an error, which may repeat any text, on standard error. If that fails too, there is
/// nowhere left to say so.
pub fn complain(message: impl Display) {
    let message = format!("p4: {message}");
    let text = p4_app::lines(message.lines().map(p4_scores::printable));
    let text = fitted(&text, terminal_size_of(io::stderr()));
    io::stderr().write_all(text.as_bytes()).ok();
}

/// Whether `text` takes every row of the terminal, if standard output is one.
pub fn fills_terminal(text: &str) -> bool {
    let terminal = terminal_size_of(io::stdout());
    terminal.is_some_and(|(_, Height(rows))| fitted(text, terminal).lines().count() >= rows.into())
}

/// `text` with its long lines broken between words, if it goes to a `terminal` of some size.
fn fitted(text: &str, terminal: Option<(Width, Height)>) -> String {
    let width = terminal.map_or(usize::MAX, |(Width(columns), _)| usize::from(columns) - 1);
    let options = Options::new(width)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    let fit = |line: &str| match display_width(line) {
        columns if columns > width => textwrap::fill(line, &options),
        _ => line.to_owned(),
    };
    text.split('\n').map(fit).collect::<Vec<_>>().join("\n")
}
