//! Runs a command line: one file per batch command, and one for those that start the app.

mod analyze;
mod arena;
mod choose;
mod history;
mod interactive;
mod json;
mod lines;
mod manual;
mod pbrain;
mod position;
mod puzzle;
mod repertoire;
mod review;
mod scores;
mod solve;
mod source;

use std::{env, path::PathBuf};

use anyhow::{Context as _, anyhow};
use etcetera::BaseStrategy;
use p4_app::{Language, Look, Route};
use p4_core::{GameKind::ConnectFour, SearchError};
use p4_scores::Store;

use crate::args::{self, Cli, Command, Common};

/// The end of a command that has said all that it has to, with this exit status.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("exit status {0}")]
pub struct Exit(pub u8);

/// The exit status that shells give a program that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

/// Parses the command line and runs it.
pub fn run() -> anyhow::Result<()> {
    let Some(Cli { command, common }) = args::parse()? else {
        return Ok(());
    };
    let run = Run {
        lang: args::lang(),
        look: if common.screen_reader {
            Look::Spoken
        } else {
            Look::Drawn
        },
        seed: common.seed.unwrap_or_else(rand::random),
        flags: common,
    };
    let named = || pbrain::is_program_name().then_some(Command::Pbrain);
    let Some(command) = command.or_else(named) else {
        return run.open(Route::Menu(ConnectFour));
    };
    match command {
        Command::Play(flags) => run.play(&flags),
        Command::Morpion(flags) => run.morpion(&flags),
        Command::Host(flags) => run.host(&flags),
        Command::Join(flags) => run.join(flags),
        Command::Resume { name } => run.open(Route::ResumeNewest(name)),
        Command::Puzzle(flags) => puzzle::run(&flags, &run),
        Command::Train(flags) => puzzle::train(&flags, &run),
        Command::Explore(flags) => run.explore(&flags),
        Command::Rules { game } => run.open(Route::Lesson(game, 1)),
        Command::Learn { name, lesson } => {
            let route = lesson.map_or(Route::Course, |number| Route::Lesson(ConnectFour, number));
            run.open_for(name.as_ref(), ConnectFour, route)
        }
        Command::Repertoire { json } => repertoire::run(json, &run),
        Command::Scores { json: false } if run.flags.tui => run.open(Route::Scores),
        Command::Scores { json } => scores::run(json, &run),
        Command::History(flags) => history::run(&flags, &run),
        Command::Review(flags) => review::run(&flags, &run),
        Command::Arena(flags) => arena::run(flags, &run),
        Command::Move(flags) => choose::run(&flags, &run),
        Command::Solve(flags) => solve::run(&flags, &run),
        Command::Analyze(position) => analyze::run(&position, &run),
        Command::Pbrain => pbrain::run(run.seed),
        Command::Completions { shell } => Ok(manual::completions(shell)?),
        Command::Man => Ok(manual::page(run.lang)?),
    }
}

/// What every command knows.
#[derive(Debug)]
pub struct Run {
    lang: Language,
    look: Look,
    /// `--seed`, or one from the system.
    seed: u64,
    /// The other flags that every command takes.
    flags: Common,
}

impl Run {
    /// The store in `--data-dir`, else `P4_DATA_DIR`, else the user's data directory.
    fn store(&self) -> anyhow::Result<Store> {
        let variable = env::var_os("P4_DATA_DIR").filter(|folder| !folder.is_empty());
        let system = || etcetera::base_strategy::choose_native_strategy().ok();
        let folder = (self.flags.data_dir.clone())
            .or(variable.map(PathBuf::from))
            .or_else(|| Some(system()?.data_dir().join("p4")));
        folder
            .map(Store::new)
            .with_context(|| self.lang.no_data_dir())
    }

    /// The result of a search, or its error in words.
    fn found<T>(&self, result: Result<T, SearchError>) -> anyhow::Result<T> {
        result.map_err(|error| anyhow!(self.lang.search_error(error)))
    }
}

/// Status 0 if all went well, else 1.
fn status(success: bool) -> anyhow::Result<()> {
    success.then_some(()).ok_or(Exit(1).into())
}
