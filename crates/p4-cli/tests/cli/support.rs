//! Runs `p4` with a data directory of its own.

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::Value;
use tempfile::TempDir;

/// A game of Connect Four between Ann and Bob.
pub const DUEL: &str = "play --two-players --name Ann --name Bob";
/// A game of Morpion between Ann and Bob.
pub const MORPION_DUEL: &str = "morpion --two-players --name Ann --name Bob";

/// A new installation.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A file of the data directory.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `p4` with these `arguments`, in English unless they say otherwise.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_p4"));
        command.args(arguments.split_whitespace());
        command
            .env("P4_DATA_DIR", self.0.path())
            .env("LC_ALL", "C")
            .env("TERM", "xterm-256color");
        for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
            command.env_remove(variable);
        }
        command
    }

    /// Runs `p4` to the end of `input`.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input.as_ref())
    }

    /// The output of a run that goes well when `answers` are typed, with `/` for Enter.
    pub fn play(&self, arguments: &str, answers: &str) -> String {
        self.run(arguments, answers.replace('/', "\n")).success()
    }

    /// The output of a command with `--json`.
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.play(&format!("{arguments} --json"), "")).unwrap()
    }

    /// The files of the unfinished games.
    pub fn saves(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.path("saves")).into_iter().flatten();
        let paths = files.map(|file| file.unwrap().path());
        paths
            .filter(|path| path.extension().is_some_and(|end| end == "toml"))
            .collect()
    }
}

/// [`Home::play`] in a new installation.
pub fn play(arguments: &str, answers: &str) -> String {
    Home::new().play(arguments, answers)
}

/// Starts `command` with a pipe on each stream.
pub fn spawn(command: &mut Command) -> Child {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// What a run left behind.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Run {
    /// Runs `command` to the end of `input`.
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        Self::finish(spawn(command), input)
    }

    /// Gives `input` to a `child` from [`spawn`], and waits for it.
    pub fn finish(mut child: Child, input: &[u8]) -> Self {
        let mut pipe = child.stdin.take().unwrap();
        let ended = thread::scope(|scope| {
            // The program may well leave before it has read everything.
            scope.spawn(move || pipe.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: ended.status.code(),
            output: text(ended.stdout),
            errors: text(ended.stderr),
        }
    }

    /// The output of a run that must have gone well.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(
            (self.status, self.errors.as_str()),
            (Some(0), ""),
            "{}",
            self.output
        );
        self.output
    }

    /// The errors of a run that must have ended with `status`.
    #[track_caller]
    pub fn failure(self, status: i32) -> String {
        assert_eq!(self.status, Some(status), "{self:?}");
        self.errors
    }
}

/// Checks that `text` holds `parts`, in order.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} where expected in:\n{text}"))
            .1
    });
}

/// The last Connect Four grid of `output`.
pub fn last_grid(output: &str) -> &str {
    let grid = &output[output.rfind("   1   2   3   4").unwrap()..];
    &grid[..grid.find('/').unwrap()]
}

/// How many discs the last grid of `output` holds.
pub fn discs(output: &str) -> usize {
    let grid = last_grid(output);
    grid.matches('@').count() + grid.matches(" = ").count() + grid.matches("[=]").count()
}

/// The answers that play `columns`.
pub fn answers(columns: &str) -> String {
    columns.chars().flat_map(|column| [column, '/']).collect()
}
