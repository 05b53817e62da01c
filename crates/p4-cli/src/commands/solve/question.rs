//! What a line of `p4 solve` asks, and the line that answers it.

use itertools::Itertools;
use p4_app::Language;
use p4_core::{AnyGame, Engine, Game, Outcome, ReadOptions, Score, SearchError, Stop};

use super::Answer;
use crate::{
    args::Solve,
    commands::{
        position::column_number,
        source::{Line, named_file},
    },
};

/// The score of a column where no move can be made.
const NO_MOVE: i32 = -1000;

/// What the flags say of every line.
#[derive(Debug)]
pub struct Format {
    pub flags: Solve,
    pub options: ReadOptions,
    pub lang: Language,
}

/// A position to score.
#[derive(Debug)]
pub struct Question {
    game: Game,
    expected: Option<Vec<i32>>,
    /// What was guessed to read it.
    warnings: Vec<String>,
}

impl Format {
    /// The question on `line` or, if it holds none, its answer.
    pub fn read(&self, line: Line) -> Result<Question, Answer> {
        let line = line.map_err(Answer::refused)?;
        let is_blank = line.trim().is_empty();
        // A blank line has no score to check.
        if is_blank && self.flags.check {
            return Err(Answer::default());
        }
        let mut question = self.parse(&line).map_err(Answer::refused)?;
        // Otherwise it is the empty board. A program sends that on purpose, but in a file it is
        // often a stray.
        if is_blank && named_file(self.flags.file.as_deref()).is_some() {
            question.warnings.push(self.lang.blank_is_empty_board());
        }
        Ok(question)
    }

    /// The position on `line` and, under `--check`, the scores that it should get.
    fn parse(&self, line: &str) -> Result<Question, String> {
        let Solve { all, check, .. } = self.flags;
        let (lang, width) = (self.lang, self.options.size.unwrap_or_default().width());
        let (position, expected) = if check {
            let count = if all { width } else { 1 };
            let (position, scores) =
                split_scores(line, count).ok_or_else(|| lang.scores_missing(count))?;
            (position, Some(scores))
        } else {
            (line, None)
        };
        let read = |text| AnyGame::read(text, self.options);
        let carries = |count| split_scores(line, count).is_some_and(|(text, _)| read(text).is_ok());
        let record =
            read(position).map_err(|error| match lang.record_error(error, self.options) {
                cause if !check && (carries(1) || carries(width)) => lang.use_check(cause),
                cause if check && !all && carries(width) => lang.use_all(cause),
                cause => cause,
            })?;
        let AnyGame::ConnectFour(game) = record.game else {
            return Err(lang.not_connect_four());
        };
        Ok(Question {
            game,
            expected,
            warnings: lang.guesses(&record.guesses),
        })
    }

    /// The position and its scores, with a complaint if others were expected.
    pub fn answer(
        &self,
        question: &Question,
        engine: &mut Engine,
        stop: impl Stop,
    ) -> Result<Answer, SearchError> {
        let (game, lang) = (&question.game, self.lang);
        let Solve { all, weak, .. } = self.flags;
        let points = |score: Score| score.points(game);
        let sign = |outcome: Outcome| outcome.cmp(&Outcome::Draw) as i32;
        let scores = match (all, weak) {
            (false, false) => points(engine.solve(game, stop)?).to_string(),
            (false, true) => sign(engine.solve_outcome(game, stop)?).to_string(),
            (true, false) => per_column(&engine.score_columns(game, stop)?, points),
            (true, true) => per_column(&engine.score_outcomes(game, stop)?, sign),
        };
        let as_asked = |&score: &i32| match score {
            score if weak && score != NO_MOVE => score.signum(),
            score => score,
        };
        let expected = question.expected.as_ref();
        let expected = expected.map(|expected| expected.iter().map(as_asked).join(" "));
        let number = |column| column_number(column, self.options.numbering);
        let moves = game.moves().map(number).join("");
        Ok(Answer {
            text: format!("{moves} {scores}"),
            complaint: (expected.filter(|expected| *expected != scores))
                .map(|expected| lang.scores_differ(expected, scores)),
            warnings: question.warnings.clone(),
        })
    }
}

/// Takes `count` scores off the end of `line`. Each follows a separator, even on the empty board.
fn split_scores(line: &str, count: usize) -> Option<(&str, Vec<i32>)> {
    let is_separator = |c: char| matches!(c, ',' | ';') || c.is_whitespace();
    let (mut moves, mut scores) = (line, vec![0; count]);
    for score in scores.iter_mut().rev() {
        let (rest, word) = moves
            .trim_end_matches(is_separator)
            .rsplit_once(is_separator)?;
        (moves, *score) = (rest, word.trim_matches('"').parse().ok()?);
    }
    Some((moves, scores))
}

/// The `number` of each column's result, with spaces between them.
fn per_column<T: Copy>(results: &[Option<T>], number: impl Fn(T) -> i32) -> String {
    let score = |result: &Option<T>| result.map_or(NO_MOVE, &number);
    results.iter().map(score).join(" ")
}
