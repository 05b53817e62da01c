//! The `p4` command: Connect Four and Morpion for the terminal, in French and English.
//!
//! It holds no rules, no opponent and no screen: [`args`] reads the command line, [`commands`] runs
//! it, and [`line`](mod@line) turns typed lines into the events of [`p4_app`] and its views into text.

mod args;
mod commands;
mod input;
mod line;
mod spinner;

use std::{io, process::ExitCode};

use crate::line::complain;

/// Runs the command line, and turns its errors into a message and an exit status.
fn main() -> ExitCode {
    let Err(error) = commands::run() else {
        return ExitCode::SUCCESS;
    };
    match (error.downcast_ref(), error.downcast_ref::<io::Error>()) {
        (Some(&commands::Exit(status)), _) => return status.into(),
        // Whoever reads the output has seen enough.
        (_, Some(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        (_, Some(error)) => complain(args::lang().io_error(error)),
        _ => complain(&error),
    }
    ExitCode::from(if error.is::<args::Misuse>() { 2 } else { 1 })
}
