//! `p4 pbrain`: freestyle five in a row over the Gomocup protocol.
//!
//! A manager sends one command a line and reads one answer. Cells are `column,row`, from 0.

mod limits;

use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::{Context, bail};
use p4_core::{
    Cell, Player,
    morpion::{Brain, Size},
};

use self::limits::Limits;
use crate::input;

/// How many in a row win.
const LINE: usize = 5;
/// Whose stones the brain plays. Who really started does not matter in freestyle.
const OWN: Player = Player::First;
/// The answer to `ABOUT`.
const ABOUT: &str = concat!("name=\"p4\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

/// Answers the commands on standard input until `END` or the end of the input.
pub fn run(seed: u64) -> anyhow::Result<()> {
    let mut session = Session {
        seed,
        brain: None,
        setup: None,
        limits: Limits::default(),
    };
    let mut output = io::stdout().lock();
    for line in input::lines(io::stdin().lock()) {
        // A line that cannot be read is no known command, and no stone either.
        let line = line?.map_or_else(|_| "?".to_owned(), |line| line.to_ascii_uppercase());
        let answer = match line.trim() {
            "" => continue,
            "END" => break,
            line => session
                .answer(line)
                .unwrap_or_else(|error| Some(format!("ERROR {error:#}"))),
        };
        if let Some(answer) = answer {
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
    Ok(())
}

/// What the manager has said so far.
struct Session {
    /// Decides between equal moves.
    seed: u64,
    /// The game in progress, once there has been a `START`.
    brain: Option<Brain>,
    /// Between `BOARD` and `DONE`: the stones so far, or the first fault among them.
    setup: Option<anyhow::Result<Brain>>,
    /// What `INFO` has given.
    limits: Limits,
}

impl Session {
    /// The answer to one line, if it calls for one. A refused command changes no stone.
    fn answer(&mut self, line: &str) -> anyhow::Result<Option<String>> {
        if let Some(setup) = self.setup.take() {
            if line == "DONE" {
                self.limits.check()?;
                self.brain = Some(setup?);
                return self.play().map(Some);
            }
            self.setup = Some(setup.and_then(|brain| with_stone(brain, line)));
            return Ok(None);
        }
        let answer = match first_word(line) {
            ("INFO", setting) => {
                let (key, value) = first_word(setting);
                self.limits.set(key, value);
                return Ok(None);
            }
            ("BOARD", _) => {
                self.setup = Some(self.empty_brain());
                return Ok(None);
            }
            ("START", number) => {
                let size = number
                    .parse()
                    .ok()
                    .and_then(|side| Size::new(side, LINE).ok());
                self.start(Brain::new(
                    size.context("the size must be from 5 to 20")?,
                    self.seed,
                ))
            }
            ("RESTART", _) => {
                let brain = self.empty_brain()?;
                self.start(brain)
            }
            ("BEGIN", _) => {
                self.limits.check()?;
                self.play()?
            }
            ("TURN", cell) => {
                self.limits.check()?;
                place(self.brain()?, cell, OWN.opponent())?;
                self.play()?
            }
            ("TAKEBACK", cell) => {
                let removed = self.brain()?.remove(read_cell(cell)?);
                removed.context("there is no stone there")?;
                "OK".to_owned()
            }
            ("ABOUT", _) => ABOUT.to_owned(),
            _ => "UNKNOWN command".to_owned(),
        };
        Ok(Some(answer))
    }

    /// The game in progress.
    fn brain(&mut self) -> anyhow::Result<&mut Brain> {
        self.brain.as_mut().context("START must come first")
    }

    /// An empty grid of the current size.
    fn empty_brain(&mut self) -> anyhow::Result<Brain> {
        Ok(Brain::new(self.brain()?.size(), self.seed))
    }

    /// Begins a new game.
    fn start(&mut self, brain: Brain) -> String {
        self.brain = Some(brain);
        self.limits.restart();
        "OK".to_owned()
    }

    /// Thinks for the time allowed, plays, and says where.
    fn play(&mut self) -> anyhow::Result<String> {
        let start = Instant::now();
        let (allowed, bytes) = (self.limits.thinking_time(), self.limits.table_bytes());
        let brain = self.brain()?;
        let cell = brain.think(OWN, bytes, |_| start.elapsed() >= allowed)?;
        brain.place(cell, OWN)?;
        self.limits.spend(start.elapsed());
        Ok(format!("{},{}", cell.column, cell.row))
    }
}

/// The first word of `text`, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

/// Reads `column,row`.
fn read_cell(text: &str) -> anyhow::Result<Cell> {
    let number = |digits: &str| digits.trim().parse().ok();
    let cell = |(column, row)| Some(Cell::new(number(column)?, number(row)?));
    text.split_once(',')
        .and_then(cell)
        .context("a cell is written X,Y with two numbers from 0")
}

/// Sets a stone of `player` on the cell that `text` names.
fn place(brain: &mut Brain, text: &str, player: Player) -> anyhow::Result<()> {
    let cell = read_cell(text)?;
    brain
        .place(cell, player)
        .with_context(|| format!("{},{}", cell.column, cell.row))
}

/// `brain` with the stone of one line of a `BOARD`: `column,row,owner`.
fn with_stone(mut brain: Brain, line: &str) -> anyhow::Result<Brain> {
    let (cell, owner) = line.rsplit_once(',').unwrap_or_default();
    match owner.trim() {
        "1" if cell.contains(',') => place(&mut brain, cell, OWN)?,
        "2" if cell.contains(',') => place(&mut brain, cell, OWN.opponent())?,
        _ => bail!("a stone is written X,Y,1 or X,Y,2"),
    }
    Ok(brain)
}
