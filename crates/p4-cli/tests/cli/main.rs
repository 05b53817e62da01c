//! Tests of the real `p4` binary, as a player or a script uses it.

mod batch;
mod coach;
mod files;
mod history;
#[cfg(unix)]
mod picture;
mod positions;
#[cfg(unix)]
#[path = "../../../p4-tui/src/tests/pty.rs"]
mod pty;
mod rules;
mod support;
#[cfg(unix)]
mod terminal;
mod transcripts;
mod typing;
mod usage;
