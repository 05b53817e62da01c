//! A bot's process, for one game. Whatever it does, it costs bounded time and memory.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    mem,
    process::{ExitStatus, Stdio},
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender},
    },
    thread,
    time::Duration,
};

use p4_core::{AnyGame, BoardGame, Cell, GameKind, MoveError};
use parking_lot::Mutex;
use process_wrap::std::{ChildWrapper, CommandWrap};

/// The time that a program's first answer gets on top of a move's.
const START_UP: Duration = Duration::from_secs(5);
/// How long a program gets to end by itself, or to finish what it is writing.
const GRACE: Duration = Duration::from_millis(200);
/// How long a program is given to exit, when the cause of its forfeit depends on it.
const EXIT: Duration = Duration::from_secs(1);
/// How often a wait looks at whether to give up.
const TICK: Duration = Duration::from_millis(10);
/// The most bytes that are read for one answer.
const LONGEST_ANSWER: u64 = 256;
/// How many of the last bytes of standard error are kept.
const ERROR_BYTES: usize = 1024;

/// Why a program lost a game before its end.
#[derive(Clone, Debug)]
pub struct Forfeit {
    /// What went wrong.
    pub fault: Fault,
    /// The line that it answered with, if any.
    pub answer: String,
    /// The end of its standard error.
    pub errors: String,
}

/// What a program did wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It has answered before, but not this time within its limit.
    Slow(Duration),
    /// Its first answer did not come within this limit.
    Silent(Duration),
    /// Its first answer came only once its input was closed.
    Unflushed,
    /// Its answer is not a move.
    Nonsense,
    /// Its answer has a column or a row 0.
    FromZero,
    /// Its move is off the board.
    OffBoard,
    /// Its move is in a full column, or on a taken cell.
    NoRoom,
    /// It ended with success, or closed its output, in the middle of the game.
    Ended,
    /// It ended with this failure.
    Crashed(ExitStatus),
}

/// A running program. Dropping it ends the program and the processes that it started.
pub(super) struct Program {
    process: Box<dyn ChildWrapper>,
    /// Ends them if `p4` is killed before it can drop this.
    #[cfg(unix)]
    watchdog: Option<std::process::Child>,
    /// The lines for its standard input, until that is closed.
    questions: Option<Sender<String>>,
    answers: Receiver<String>,
    errors: Arc<Mutex<Vec<u8>>>,
    /// Disconnects once its standard error has been read to the end.
    errors_read: Receiver<()>,
    has_been_asked: bool,
}

impl Program {
    /// Runs the command with these `words`, in a process group of its own.
    pub(super) fn start(words: &[String]) -> io::Result<Self> {
        let mut command = CommandWrap::with_new(&words[0], |command| {
            command.args(&words[1..]).stdin(Stdio::piped());
            command.stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut process = command.spawn()?;
        let mut input = process.stdin().take().expect("it is piped");
        let output = process.stdout().take().expect("it is piped");
        let error_output = process.stderr().take().expect("it is piped");
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::sync_channel(1));
        let (reading, errors_read) = mpsc::channel();
        let program = Self {
            #[cfg(unix)]
            watchdog: watchdog(process.id()),
            process,
            questions: Some(questions),
            answers,
            errors: Arc::default(),
            errors_read,
            has_been_asked: false,
        };
        // Any of its streams may block for ever, so each has a thread that nobody waits for.
        let errors = Arc::downgrade(&program.errors);
        let write = move |line: String| input.write_all(line.as_bytes());
        thread::Builder::new().spawn(move || asked.iter().try_for_each(write))?;
        thread::Builder::new().spawn(move || forward_lines(output, &answered))?;
        thread::Builder::new().spawn(move || {
            keep_end(error_output, &errors);
            drop(reading);
        })?;
        Ok(program)
    }

    /// Its legal move in `game`, within `time`. Once `stop` is set, the result means nothing.
    pub(super) fn ask(
        &mut self,
        game: &AnyGame,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Cell, Forfeit> {
        let (fault, answer) = match self.answer(game, time, stop) {
            Ok(answer) => match read_move(game, &answer) {
                Ok(cell) => return Ok(cell),
                Err(fault) => (fault, answer),
            },
            Err(fault) => (fault, String::new()),
        };
        self.errors_read.recv_timeout(GRACE).ok();
        let errors = String::from_utf8_lossy(&self.errors.lock()).into_owned();
        let fault = match fault {
            Fault::Silent(_) if self.answers_as_it_exits(stop) => Fault::Unflushed,
            fault => fault,
        };
        Err(Forfeit {
            fault,
            answer,
            errors,
        })
    }

    /// The line that it answers `game` with.
    fn answer(
        &mut self,
        game: &AnyGame,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<String, Fault> {
        if let Some(questions) = &self.questions {
            // A program that no longer reads may still have answered.
            questions.send(game.notation() + "\n").ok();
        }
        let (limit, late) = if mem::replace(&mut self.has_been_asked, true) {
            (time, Fault::Slow(time))
        } else {
            (time + START_UP, Fault::Silent(time + START_UP))
        };
        self.wait(limit, stop).map_err(|error| match error {
            RecvTimeoutError::Disconnected => self.ending(EXIT, stop).unwrap_or(Fault::Ended),
            // A child that it left behind may keep its output open after its end.
            RecvTimeoutError::Timeout => self.ending(Duration::ZERO, stop).unwrap_or(late),
        })
    }

    /// Whether closing its input brings an answer: most programs then exit, which flushes their output.
    fn answers_as_it_exits(&mut self, stop: &AtomicBool) -> bool {
        self.questions = None;
        self.wait(EXIT, stop).is_ok() && self.ending(GRACE, stop).is_some()
    }

    /// Its next line. Time is counted in ticks, so suspending `p4` makes no program late.
    fn wait(&self, mut left: Duration, stop: &AtomicBool) -> Result<String, RecvTimeoutError> {
        loop {
            match self.answers.recv_timeout(left.min(TICK)) {
                Err(RecvTimeoutError::Timeout) if left > TICK && !stop.load(Relaxed) => {
                    left -= TICK;
                }
                result => return result,
            }
        }
    }

    /// How it ended, if it does so within the time `left`.
    fn ending(&mut self, mut left: Duration, stop: &AtomicBool) -> Option<Fault> {
        loop {
            if let Some(status) = self.process.try_wait().ok()? {
                return Some(if status.success() {
                    Fault::Ended
                } else {
                    Fault::Crashed(status)
                });
            }
            left = left.checked_sub(TICK).filter(|_| !stop.load(Relaxed))?;
            thread::sleep(TICK);
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // The end of its input is its chance to save its files and leave.
        self.questions = None;
        self.errors_read.recv_timeout(GRACE).ok();
        if self.process.kill().is_err() {
            // The group has ended already, but its leader may still have to be collected.
            self.process.try_wait().ok();
        }
        #[cfg(unix)]
        if let Some(watchdog) = &mut self.watchdog {
            watchdog.kill().and_then(|()| watchdog.wait()).ok();
        }
    }
}

/// A shell that kills the process `group` when its input closes, as it does however `p4` ends.
#[cfg(unix)]
fn watchdog(group: u32) -> Option<std::process::Child> {
    use std::{os::unix::process::CommandExt, process::Command};
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("read -r line; kill -s KILL -- -{group}")]);
    shell.process_group(0).stdin(Stdio::piped());
    shell.stdout(Stdio::null()).stderr(Stdio::null());
    shell.spawn().ok()
}

/// Sends on the lines of `output`, no faster than they are taken. A long line is sent in pieces.
fn forward_lines(output: impl Read, lines: &SyncSender<String>) -> Option<()> {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        (&mut output)
            .take(LONGEST_ANSWER)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&length| length > 0)?;
        let line = String::from_utf8_lossy(&line);
        lines
            .send(line.trim_start_matches('\u{feff}').trim().to_owned())
            .ok()?;
    }
}

/// Keeps the last bytes of `stream` in `kept`, for as long as somebody wants them.
fn keep_end(mut stream: impl Read, kept: &Weak<Mutex<Vec<u8>>>) {
    let mut chunk = [0; 8 * ERROR_BYTES];
    while let Ok(length @ 1..) = stream.read(&mut chunk)
        && let Some(kept) = kept.upgrade()
    {
        let mut kept = kept.lock();
        kept.extend(&chunk[..length]);
        let excess = kept.len().saturating_sub(ERROR_BYTES);
        kept.drain(..excess);
    }
}

/// The legal move that `answer` gives: a column or, in Morpion, `column,row`.
fn read_move(game: &AnyGame, answer: &str) -> Result<Cell, Fault> {
    let numbers = answer.split(',').map(|number| number.trim().parse().ok());
    let (column, row): (isize, isize) = match (game.kind(), &numbers.collect::<Vec<_>>()[..]) {
        (GameKind::ConnectFour, &[Some(column)]) => (column, 1),
        (GameKind::Morpion, &[Some(column), Some(row)]) => (column, row),
        _ => return Err(Fault::Nonsense),
    };
    match column.min(row) {
        ..0 => return Err(Fault::OffBoard),
        0 => return Err(Fault::FromZero),
        _ => {}
    }
    let cell = Cell::new(column.unsigned_abs() - 1, row.unsigned_abs() - 1);
    game.landing(cell).map_err(|error| match error {
        MoveError::OutOfRange => Fault::OffBoard,
        _ => Fault::NoRoom,
    })
}
