//! `p4 solve`: exact scores, in the line protocol of Pascal Pons's solver.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Write},
    process::ExitCode,
    time::{Duration, Instant},
};

use anyhow::{anyhow, bail};
use p4_core::{Engine, Game, Outcome, Score, SearchError};

use super::{
    Run,
    positions::{Answer, Stop, answer_lines},
};
use crate::{args::Solve, text::printable_path};

/// The score of a column where no move can be made.
const NO_MOVE: i32 = -1000;

/// Scores each position of the file or of standard input.
pub fn run(flags: &Solve, run: &Run) -> anyhow::Result<ExitCode> {
    let lang = run.lang;
    let (reader, source): (Box<dyn BufRead>, _) = match &flags.file {
        Some(path) if path.as_os_str() != "-" => {
            let source = printable_path(path);
            let file =
                File::open(path).map_err(|error| anyhow!(lang.cannot_read(&source, error)))?;
            (Box::new(BufReader::new(file)), source)
        }
        _ => (Box::new(io::stdin().lock()), lang.standard_input()),
    };
    let mut engine = engine(flags);
    let (mut positions, mut time) = (0_u64, Duration::ZERO);
    let status = answer_lines(reader, &source, run, |line, stop| {
        if flags.check && line.trim().is_empty() {
            return Ok(Answer::Right(String::new()));
        }
        let (game, expected) = match read(line, flags, run) {
            Ok(question) => question,
            Err(cause) => return Ok(Answer::refused(cause)),
        };
        let start = Instant::now();
        let scores = run.found(score(&mut engine, &game, flags, stop))?;
        (positions, time) = (positions + 1, time + start.elapsed());
        let text = format!("{} {}", game.notation(), join(&scores));
        Ok(match expected {
            Some(expected) if expected != scores => {
                Answer::Wrong(text, lang.scores_differ(join(&expected), join(&scores)))
            }
            _ => Answer::Right(text),
        })
    })?;
    if flags.stats {
        let seconds = format!("{:.3}", time.as_secs_f64());
        writeln!(
            io::stderr(),
            "{}",
            lang.statistics(positions, engine.nodes(), seconds)
        )?;
    }
    Ok(status)
}

/// The engine that the flags describe.
fn engine(flags: &Solve) -> Engine {
    let mut engine = Engine::new();
    if let Some(threads) = flags.threads {
        engine = engine.with_threads(threads);
    }
    if let Some(megabytes) = flags.hash {
        engine = engine.with_table_megabytes(megabytes);
    }
    if flags.no_book {
        engine.without_book()
    } else {
        engine
    }
}

/// The position on `line` and, under `--check`, the scores that it should get.
fn read(line: &str, flags: &Solve, run: &Run) -> anyhow::Result<(Game, Option<Vec<i32>>)> {
    let size = flags.board.size;
    let carries =
        |count| split_scores(line, count).is_some_and(|(moves, _)| run.game(moves, size).is_ok());
    if !flags.check {
        return match run.game(line, size) {
            Err(cause) if carries(1) || carries(size.width()) => bail!(run.lang.use_check(cause)),
            game => Ok((game?, None)),
        };
    }
    let count = if flags.all { size.width() } else { 1 };
    let Some((moves, mut scores)) = split_scores(line, count) else {
        bail!(run.lang.scores_missing(count));
    };
    if flags.weak {
        scores
            .iter_mut()
            .filter(|score| **score != NO_MOVE)
            .for_each(|score| *score = score.signum());
    }
    match run.game(moves, size) {
        Err(cause) if !flags.all && carries(size.width()) => bail!(run.lang.use_all(cause)),
        game => Ok((game?, Some(scores))),
    }
}

/// Takes `count` scores off the end of `line`. Each follows a separator, even on the empty board.
fn split_scores(line: &str, count: usize) -> Option<(&str, Vec<i32>)> {
    let is_separator = |c: char| c == ',' || c.is_whitespace();
    let (mut moves, mut scores) = (line, vec![0; count]);
    for score in scores.iter_mut().rev() {
        let (rest, word) = moves
            .trim_end_matches(is_separator)
            .rsplit_once(is_separator)?;
        (moves, *score) = (rest, word.parse().ok()?);
    }
    Some((moves, scores))
}

/// The score of `game`, or of each of its columns.
fn score(
    engine: &mut Engine,
    game: &Game,
    flags: &Solve,
    stop: Stop<'_>,
) -> Result<Vec<i32>, SearchError> {
    let points = |score: Score| score.points(game);
    let sign = |outcome: Outcome| outcome.cmp(&Outcome::Draw) as i32;
    Ok(match (flags.all, flags.weak) {
        (false, false) => vec![points(engine.solve(game, stop)?)],
        (false, true) => vec![sign(engine.solve_outcome(game, stop)?)],
        (true, false) => per_column(engine.score_columns(game, stop)?, points),
        (true, true) => per_column(engine.score_outcomes(game, stop)?, sign),
    })
}

/// The `number` of each column's result.
fn per_column<T>(results: Vec<Option<T>>, number: impl Fn(T) -> i32) -> Vec<i32> {
    results
        .into_iter()
        .map(|result| result.map_or(NO_MOVE, &number))
        .collect()
}

/// Scores with spaces between them.
fn join(scores: &[i32]) -> String {
    scores
        .iter()
        .map(i32::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}
