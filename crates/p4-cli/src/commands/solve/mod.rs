//! `p4 solve`: exact scores, in the line protocol of Pascal Pons's solver.

mod output;
mod pool;
mod question;

use std::{
    io::{self, Write},
    num::NonZeroUsize,
    sync::Arc,
    thread,
};

use p4_core::Engine;

use self::{output::Output, question::Format};
use super::{
    Run,
    lines::{Answer, Printer},
    source,
};
use crate::args::Solve;

/// Scores each position of the file or of standard input.
pub fn run(flags: &Solve, run: &Run) -> anyhow::Result<()> {
    let lang = run.lang;
    let lines = source::lines(flags.file.as_deref(), lang)?;
    let threads = (flags.threads)
        .or_else(|| thread::available_parallelism().ok())
        .unwrap_or(NonZeroUsize::MIN);
    let output = Arc::new(Output::new(Printer::new(run)));
    let interrupted = Arc::clone(&output);
    // It fails where Ctrl-C is to be ignored, as in a job in the background.
    ctrlc::try_set_handler(move || interrupted.interrupt()).ok();
    let mut form = flags.board.form();
    form.zero_based = flags.zero_based;
    let format = Format {
        flags: flags.clone(),
        options: form.options(run)?,
        lang,
    };
    let answered = pool::answer(lines, format, engine(flags), threads, &output);
    let (status, work) = output.finish();
    answered?;
    if flags.stats {
        writeln!(io::stderr(), "{}", work.in_words(lang))?;
    }
    status
}

/// The engine that the flags describe, apart from its threads.
fn engine(flags: &Solve) -> Engine {
    let mut engine = Engine::new();
    if let Some(megabytes) = flags.hash {
        engine = engine.with_table_megabytes(megabytes);
    }
    if flags.no_book {
        engine.without_book()
    } else {
        engine
    }
}
