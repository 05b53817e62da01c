//! The manager's commands, read ahead so that one of them can cut a search short.

use std::{
    io::{self, BufRead, Read},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

/// The command to move at once.
pub const STOP: &str = "YXSTOP";
/// The command to exit.
pub const END: &str = "END";
/// A script sends its [`END`] along with the commands that it wants answered. One that follows a
/// silence this long comes from a manager that has stopped waiting.
const SILENCE: Duration = Duration::from_millis(100);
/// How many lines are read ahead: more than a whole `BOARD`.
const READ_AHEAD: usize = 1024;
/// The bytes that are kept of a line. Only the value of an `INFO` that we ignore can be longer.
const LONGEST_LINE: u64 = 4096;

/// The lines of standard input, trimmed and in upper case.
pub struct Inbox {
    lines: Receiver<io::Result<String>>,
    urgent: Arc<Urgent>,
}

/// What the lines still waiting ask of the search in progress.
#[derive(Default)]
struct Urgent {
    /// How many are [`STOP`].
    stops: AtomicUsize,
    /// Whether one is an [`END`] that followed a [`SILENCE`].
    dismissed: AtomicBool,
}

impl Inbox {
    /// Starts to read.
    pub fn open() -> io::Result<Self> {
        let (sender, lines) = mpsc::sync_channel(READ_AHEAD);
        let urgent = Arc::new(Urgent::default());
        let noted = Arc::clone(&urgent);
        thread::Builder::new().spawn(move || {
            let mut input = io::stdin().lock();
            loop {
                let waiting = Instant::now();
                let Some(line) = read_line(&mut input).transpose() else {
                    break;
                };
                match line.as_deref() {
                    Ok(STOP) => _ = noted.stops.fetch_add(1, Relaxed),
                    Ok(END) if waiting.elapsed() >= SILENCE => noted.dismissed.store(true, Relaxed),
                    _ => {}
                }
                if sender.send(line).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { lines, urgent })
    }

    /// Waits for the next line; `None` is the end of the input.
    pub fn next(&self) -> io::Result<Option<String>> {
        let line = self.lines.recv().ok().transpose()?;
        if line.as_deref() == Some(STOP) {
            self.urgent.stops.fetch_sub(1, Relaxed);
        }
        Ok(line)
    }

    /// Whether a line that has come since the one being answered wants the search to end.
    pub fn interrupts(&self) -> bool {
        self.urgent.stops.load(Relaxed) > 0 || self.is_dismissed()
    }

    /// Whether the manager has ended the program without waiting for its answers.
    pub fn is_dismissed(&self) -> bool {
        self.urgent.dismissed.load(Relaxed)
    }
}

/// Reads one line, whatever its bytes: a folder's name in any code page must still be an `INFO`.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(&bytes);
    Ok(Some(text.trim().to_ascii_uppercase()))
}
