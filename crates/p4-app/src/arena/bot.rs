//! Who plays in the arena.

use std::str::FromStr;

use p4_core::Level;

use super::{Halt, program::Program};
use crate::Occupant;

/// A built-in opponent, or the command of a program.
#[derive(Clone, Debug)]
pub struct Bot {
    /// The bot as it was given, such as `level-3` or `python3 bot.py`.
    pub name: String,
    pub(super) brain: Brain<Vec<String>>,
}

/// What chooses a bot's moves. `P` is a program: the words of its command, or its process.
#[derive(Clone, Debug)]
pub(super) enum Brain<P> {
    BuiltIn(Occupant),
    Program(P),
}

/// Why a text names no bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotError {
    /// There is no level with this number.
    Level,
    /// There is no strength with this number.
    Strength,
    /// The command is empty, or leaves a quote open.
    Command,
}

impl Bot {
    /// Whether it is not built in.
    pub const fn is_program(&self) -> bool {
        matches!(self.brain, Brain::Program(_))
    }

    /// Gets it ready for one game.
    pub(super) fn start(&self) -> Result<Brain<Program>, Halt> {
        match &self.brain {
            Brain::BuiltIn(computer) => Ok(Brain::BuiltIn(computer.clone())),
            Brain::Program(words) => (Program::start(words).map(Brain::Program))
                .map_err(|error| Halt::CannotStart(self.name.clone(), error)),
        }
    }
}

impl From<Level> for Bot {
    fn from(level: Level) -> Self {
        Self {
            name: format!("level-{level}"),
            brain: Brain::BuiltIn(Occupant::Level(level)),
        }
    }
}

impl FromStr for Bot {
    type Err = BotError;

    fn from_str(text: &str) -> Result<Self, BotError> {
        let word = text.trim().to_lowercase();
        let number = |prefix| {
            word.strip_prefix(prefix)
                .filter(|rest| rest.bytes().all(|byte| byte.is_ascii_digit()))
        };
        let brain = if let Some(number) = number("level-") {
            Brain::BuiltIn(Occupant::Level(number.parse().or(Err(BotError::Level))?))
        } else if let Some(number) = number("strength-") {
            let strength = number.parse().or(Err(BotError::Strength))?;
            Brain::BuiltIn(Occupant::Sparring(strength))
        } else {
            let words = shlex::split(text).filter(|words| !words.is_empty());
            Brain::Program(words.ok_or(BotError::Command)?)
        };
        Ok(Self {
            name: text.to_owned(),
            brain,
        })
    }
}
