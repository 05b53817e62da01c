//! The threads of `p4 solve`, shared out among the lines that wait.
//!
//! Threads gain most on lines of their own, but a lone line should have them all. So each line gets
//! an equal share, and a search starts again when its share changes: the table keeps what it found.
//! A worker reads, solves and prints by itself, since most lines take less than waking a thread.

use std::{
    io, mem,
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Sender},
    },
    thread,
    time::Instant,
};

use anyhow::bail;
use p4_core::{Engine, SearchError};
use parking_lot::Mutex;

use super::{
    output::{Output, Reply, Search},
    question::{Format, Question},
};
use crate::commands::source::Line;

/// The most lines that are searched at once.
const MAX_WORKERS: usize = 256;

/// A line of the input, after its index.
type Job = (usize, anyhow::Result<Line>);

/// Answers each of `lines` with `threads` threads in all, over the one table of `engine`.
pub fn answer(
    lines: impl Iterator<Item = anyhow::Result<Line>> + Send + 'static,
    format: Format,
    engine: Engine,
    threads: NonZeroUsize,
    output: &Arc<Output>,
) -> anyhow::Result<()> {
    let (failures, first_failure) = mpsc::channel();
    let pool = Arc::new(Pool {
        jobs: Mutex::new(Box::new(lines.enumerate().fuse())),
        format,
        threads,
        searching: AtomicUsize::new(0),
        output: Arc::clone(output),
        failures,
    });
    pool.start_worker(engine, threads.get().min(MAX_WORKERS) - 1)?;
    // Workers are never joined: after a failure, one may still be waiting for input.
    first_failure.recv().map_or(Ok(()), Err)
}

/// What the workers share. It goes when the last of them is done.
struct Pool {
    jobs: Mutex<Box<dyn Iterator<Item = Job> + Send>>,
    format: Format,
    threads: NonZeroUsize,
    /// How many lines are being searched.
    searching: AtomicUsize,
    output: Arc<Output>,
    failures: Sender<anyhow::Error>,
}

impl Pool {
    /// Starts a worker, which will start `unstarted` more.
    fn start_worker(self: Arc<Self>, engine: Engine, unstarted: usize) -> io::Result<()> {
        let mut worker = Worker {
            engine: engine.with_threads(NonZeroUsize::MIN),
            threads: NonZeroUsize::MIN,
            last_share: NonZeroUsize::MIN,
            unstarted,
            pool: self,
        };
        thread::Builder::new().spawn(move || {
            if let Err(failure) = worker.work() {
                worker.pool.failures.send(failure).ok();
            }
        })?;
        Ok(())
    }

    /// Waits for a job; `None` when there will be no more.
    fn next(&self) -> Option<Job> {
        self.jobs.lock().next()
    }

    /// How many threads each search should have now.
    fn share(&self) -> NonZeroUsize {
        let share = self.threads.get() / self.searching.load(Relaxed).max(1);
        NonZeroUsize::new(share).unwrap_or(NonZeroUsize::MIN)
    }
}

/// A thread that takes one job after another.
struct Worker {
    pool: Arc<Pool>,
    engine: Engine,
    /// How many threads the engine has.
    threads: NonZeroUsize,
    /// Its share when it last looked. One that is seen only once comes from a worker between two lines.
    last_share: NonZeroUsize,
    /// How many workers it has yet to start. Only an engine that has searched has a table to share.
    unstarted: usize,
}

impl Worker {
    /// Answers jobs until there are no more.
    fn work(&mut self) -> anyhow::Result<()> {
        while let Some((index, line)) = self.pool.next() {
            let reply = line.and_then(|line| match self.pool.format.read(line) {
                Ok(question) => {
                    self.pool.searching.fetch_add(1, Relaxed);
                    let reply = self.solve(index, &question);
                    self.pool.searching.fetch_sub(1, Relaxed);
                    reply
                }
                Err(answer) => Ok((answer, None)),
            });
            self.pool.output.hand_in(index, reply)?;
        }
        Ok(())
    }

    /// Searches with its share of the threads, as that changes.
    fn solve(&mut self, index: usize, question: &Question) -> anyhow::Result<Reply> {
        let (start, earlier_nodes) = (Instant::now(), self.engine.nodes());
        loop {
            self.start_other_workers();
            let (pool, spent) = (&self.pool, self.engine.nodes() - earlier_nodes);
            let answer = pool.format.answer(question, &mut self.engine, |progress| {
                pool.output.show_progress(index, spent, progress);
                let share = pool.share();
                let is_steady = mem::replace(&mut self.last_share, share) == share;
                (is_steady && share != self.threads) || (self.unstarted > 0 && progress.nodes() > 0)
            });
            match answer {
                Ok(answer) => {
                    let (nodes, end) = (self.engine.nodes() - earlier_nodes, Instant::now());
                    return Ok((answer, Some(Search { nodes, start, end })));
                }
                Err(SearchError::Stopped) => {
                    self.threads = self.last_share;
                    self.engine = mem::take(&mut self.engine).with_threads(self.threads);
                }
                Err(error) => bail!(self.pool.format.lang.search_error(error)),
            }
        }
    }

    /// Starts the other workers as soon as there is a table to share.
    fn start_other_workers(&mut self) {
        if self.engine.nodes() > 0 {
            for _ in 0..mem::take(&mut self.unstarted) {
                // A thread that the system refuses only costs speed.
                Arc::clone(&self.pool)
                    .start_worker(self.engine.clone(), 0)
                    .ok();
            }
        }
    }
}
