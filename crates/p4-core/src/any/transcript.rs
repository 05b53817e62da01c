//! From what a record of five in a row says, in either format, to a game.

use alloc::{string::String, vec::Vec};

use super::{ReadOptions, Record, RecordError};
use crate::morpion::{self, Rule};
use crate::{Cell, GameKind, Guess, MoveError, NotationError};

/// The side of a record that gives none: that of championships.
const USUAL_SIDE: usize = 15;

/// What a record of five in a row says, before the rules have checked it.
#[derive(Default)]
pub struct Transcript {
    /// The width and the height.
    pub size: Option<(usize, usize)>,
    /// The name of the rule.
    pub rule: Option<String>,
    pub names: [Option<String>; 2],
    pub moves: Vec<Cell>,
    pub guesses: Vec<Guess>,
}

impl Transcript {
    /// Plays the moves, on the grid and under the rule that the record and the `options` give.
    pub fn replay(mut self, options: ReadOptions) -> Result<Record, RecordError> {
        if options.game == Some(GameKind::ConnectFour) || options.size.is_some() {
            return Err(RecordError::NotConnectFour);
        }
        let mut names = self.names.iter().flatten().chain(&self.rule);
        if names.any(|name| name.chars().count() > Record::MAX_NAME) {
            return Err(RecordError::NameTooLong);
        }
        let size = self.grid(options)?;
        let rule = self.rule(options.rule)?;
        let play = |rule| {
            let mut game = morpion::Game::with_size(size.with_rule(rule), options.seed);
            for (index, &cell) in self.moves.iter().enumerate() {
                (game.play(cell)).map_err(|cause| NotationError::Illegal { index, cause })?;
            }
            Ok(game)
        };
        let game = match play(rule.unwrap_or_default()) {
            Err(NotationError::Illegal {
                cause: MoveError::GameOver,
                ..
            }) if rule.is_none() => {
                self.guesses.push(Guess::ExactRule);
                play(Rule::Exact)
            }
            played => played,
        };
        Ok(Record {
            game: (game.map_err(|error| RecordError::cells(error, size.side()))?).into(),
            names: self.names.map(|name| name.filter(|name| !name.is_empty())),
            guesses: self.guesses,
        })
    }

    /// The grid of the record, which must have the side asked for.
    fn grid(&mut self, options: ReadOptions) -> Result<morpion::Size, RecordError> {
        let asked = options.side;
        if self.size.is_none() && asked.is_none() {
            self.guesses.push(Guess::Side(USUAL_SIDE));
        }
        let side = asked.unwrap_or(USUAL_SIDE);
        let (width, height) = self.size.unwrap_or((side, side));
        let is_playable = width == height && morpion::Size::with_default_line(width).is_ok();
        if !is_playable || asked.is_some_and(|asked| asked != width) {
            return Err(RecordError::WrongSize {
                width,
                height,
                asked,
            });
        }
        let line = options.line.unwrap_or(width.min(5));
        Ok(morpion::Size::new(width, line)?)
    }

    /// The rule `asked` for, or else that of the record if it is known.
    fn rule(&mut self, asked: Option<Rule>) -> Result<Option<Rule>, RecordError> {
        let name = self.rule.take().unwrap_or_default();
        let lower = name.to_lowercase();
        // The numbers are those of Gomocup's protocol, and `Fastgame` is one of its leagues.
        let is = |code, words: &[&str]| lower == code || words.iter().any(|w| lower.contains(w));
        let is_renju = is("4", &["renju", "rif", "yamaguchi", "soosyrv", "taraguchi"]);
        let stated = if is_renju && asked.is_none() {
            return Err(RecordError::Renju);
        } else if is_renju {
            None
        } else if is("0", &["free", "fastgame"]) {
            Some(Rule::Freestyle)
        } else {
            is("1", &["standard", "exact"]).then_some(Rule::Exact)
        };
        if stated.is_none() && !name.is_empty() {
            self.guesses.push(Guess::OtherRule(name));
        }
        Ok(asked.or(stated))
    }
}
