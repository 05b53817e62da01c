//! `p4 pbrain`: five in a row over the Gomocup protocol.
//!
//! A manager sends one command a line and reads one answer. Cells are `column,row`, from 0.
//! The commands that start with `YX` are those of Yixin-Board.

mod inbox;
mod limits;

use std::{
    env,
    io::{self, Write},
    mem,
    path::PathBuf,
    time::Instant,
};

use anyhow::{Context, bail};
use p4_core::{
    Cell, Player,
    morpion::{Brain, Size},
};

use self::{inbox::Inbox, limits::Limits};

/// How many in a row win.
const LINE: usize = 5;
/// Whose stones the brain plays. Who really started matters under neither rule.
const OWN: Player = Player::First;
const NO_GAME: &str = "START must come first";
const ABOUT: &str = concat!("name=\"p4\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

/// Whether the program has a name under which a manager starts it with no argument: `pbrain-…` for
/// Piskvork, or `engine` for Yixin-Board.
pub fn is_program_name() -> bool {
    let path = PathBuf::from(env::args_os().next().unwrap_or_default());
    let name = path.file_stem().unwrap_or_default().to_ascii_lowercase();
    name == "engine" || name.as_encoded_bytes().starts_with(b"pbrain-")
}

/// Answers the commands on standard input until `END` or the end of the input.
pub fn run(seed: u64) -> anyhow::Result<()> {
    let mut session = Session {
        seed,
        inbox: Inbox::open()?,
        brain: None,
        setup: None,
        follows_unknown: false,
        limits: Limits::default(),
    };
    let mut output = io::stdout().lock();
    while let Some(line) = session.inbox.next()? {
        let answer = match line.as_str() {
            "" => continue,
            inbox::END => break,
            line => session
                .answer(line)
                .unwrap_or_else(|error| Some(format!("ERROR {error:#}"))),
        };
        if session.inbox.is_dismissed() {
            break;
        }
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
    inbox: Inbox,
    /// The game in progress, once there has been a `START`.
    brain: Option<Brain>,
    setup: Option<Setup>,
    /// Whether the last command was unknown. Such a one may go on with cells, and `DONE`.
    follows_unknown: bool,
    limits: Limits,
}

/// The lines between `BOARD` or `YXBOARD`, and `DONE`.
struct Setup {
    /// The stones so far, or the first fault among them.
    stones: anyhow::Result<Brain>,
    /// `YXBOARD` only sets the position.
    wants_move: bool,
}

impl Session {
    /// The answer to one line, if it calls for one. A refused command changes no stone.
    fn answer(&mut self, line: &str) -> anyhow::Result<Option<String>> {
        if let Some((key, value)) = setting(line) {
            self.limits.set(key, value);
            return Ok(None);
        }
        if let Some(mut setup) = self.setup.take() {
            if line == "DONE" {
                return self.set_up(setup);
            }
            setup.stones = setup.stones.and_then(|stones| with_stone(stones, line));
            self.setup = Some(setup);
            return Ok(None);
        }
        let is_cell = line.starts_with(|first: char| first.is_ascii_digit());
        if mem::take(&mut self.follows_unknown) && (is_cell || line == "DONE") {
            self.follows_unknown = is_cell;
            return Ok(None);
        }
        let answer = match first_word(line) {
            (command @ ("BOARD" | "YXBOARD"), _) => {
                self.setup = Some(Setup {
                    stones: self.brain().map(|brain| Brain::new(brain.size(), 0)),
                    wants_move: command == "BOARD",
                });
                return Ok(None);
            }
            ("START", sides) => {
                let size = read_size(sides)
                    .context("the grid must be square, and its size from 5 to 20")?;
                let kept = (self.brain.take()).filter(|brain| brain.size().side() == size.side());
                self.brain = Some(kept.unwrap_or_else(|| Brain::new(size, self.seed)));
                self.restart()?
            }
            ("RESTART", _) => self.restart()?,
            ("BEGIN", _) => self.play()?,
            ("TURN", cell) => {
                let cell = place(self.brain()?, cell, OWN.opponent())?;
                self.play_or(|brain| _ = brain.remove(cell))?
            }
            ("TAKEBACK", cell) => {
                let removed = self.brain()?.remove(read_cell(cell)?);
                removed.context("there is no stone there")?;
                "OK".to_owned()
            }
            ("ABOUT", _) => ABOUT.to_owned(),
            // Neither rule forbids a cell.
            ("YXSHOWFORBID", _) => "FORBID .".to_owned(),
            (
                inbox::STOP | "YXSHOWINFO" | "YXHASHCLEAR" | "YXBLOCKRESET" | "YXBLOCKPATHRESET",
                _,
            ) => return Ok(None),
            _ => {
                self.follows_unknown = true;
                "UNKNOWN command".to_owned()
            }
        };
        Ok(Some(answer))
    }

    /// The game in progress.
    fn brain(&mut self) -> anyhow::Result<&mut Brain> {
        self.brain.as_mut().context(NO_GAME)
    }

    /// Begins a new game on the same grid, with the same tables.
    fn restart(&mut self) -> anyhow::Result<String> {
        self.brain()?.clear();
        self.limits.restart();
        Ok("OK".to_owned())
    }

    /// Takes the stones of `setup`, and plays if it asks for that.
    fn set_up(&mut self, setup: Setup) -> anyhow::Result<Option<String>> {
        let mut stones = setup.stones?;
        swap_stones(self.brain()?, &mut stones);
        let answer = setup
            .wants_move
            .then(|| self.play_or(|brain| swap_stones(brain, &mut stones)));
        answer.transpose()
    }

    /// Plays or, if that is refused, calls `undo` to put the stones back as they were.
    fn play_or(&mut self, undo: impl FnOnce(&mut Brain)) -> anyhow::Result<String> {
        let answer = self.play();
        if answer.is_err() {
            undo(self.brain()?);
        }
        answer
    }

    /// Thinks for as long as is allowed, plays, and says where.
    fn play(&mut self) -> anyhow::Result<String> {
        let rule = self.limits.check()?;
        let start = Instant::now();
        let brain = self.brain.as_mut().context(NO_GAME)?;
        brain.set_rule(rule);
        let cell = brain.think(OWN, self.limits.table_bytes(), |progress| {
            let limits = with_new_settings(&self.limits, self.inbox.peek());
            start.elapsed() >= limits.thinking_time()
                || progress.nodes() >= limits.max_nodes()
                || self.inbox.peek().any(|line| line == inbox::STOP)
                || self.inbox.is_dismissed()
        })?;
        brain.place(cell, OWN)?;
        self.limits.spend(start.elapsed());
        Ok(format!("{},{}", cell.column, cell.row))
    }
}

/// The key and the value of `line`, if it is an `INFO`.
fn setting(line: &str) -> Option<(&str, &str)> {
    let (command, setting) = first_word(line);
    (command == "INFO").then(|| first_word(setting))
}

/// `limits` as changed by the `lines` that came during a search: Piskvork's "move now" is
/// `INFO timeout_turn 0`. If another command follows them, a script has sent them ahead for that one.
fn with_new_settings<'a>(limits: &Limits, lines: impl Iterator<Item = &'a str>) -> Limits {
    let mut changed = limits.clone();
    for line in lines.filter(|line| !["", inbox::END].contains(line)) {
        match setting(line) {
            Some((key, value)) => changed.set(key, value),
            None => return limits.clone(),
        }
    }
    changed
}

/// The first word of `text`, and the rest.
fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

/// Reads the side of the grid, which Yixin-Board gives twice.
fn read_size(text: &str) -> Option<Size> {
    let (width, height) = first_word(text);
    let size = Size::new(width.parse().ok()?, LINE).ok()?;
    (height.is_empty() || height == width).then_some(size)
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
fn place(brain: &mut Brain, text: &str, player: Player) -> anyhow::Result<Cell> {
    let cell = read_cell(text)?;
    let placed = brain.place(cell, player);
    placed.with_context(|| format!("{},{}", cell.column, cell.row))?;
    Ok(cell)
}

/// Exchanges the stones of two brains of one size. Each keeps its tables, so only one needs any.
fn swap_stones(one: &mut Brain, other: &mut Brain) {
    let side = one.size().side();
    for cell in (0..side * side).map(|index| Cell::new(index / side, index % side)) {
        let owners = [other.remove(cell), one.remove(cell)];
        for (brain, owner) in [&mut *one, &mut *other].into_iter().zip(owners) {
            if let Some(owner) = owner {
                brain.place(cell, owner).expect("the cell was just freed");
            }
        }
    }
}

/// `brain` with the stone of one line of a `BOARD`: `column,row,owner`.
fn with_stone(mut brain: Brain, line: &str) -> anyhow::Result<Brain> {
    let (cell, owner) = line.rsplit_once(',').unwrap_or_default();
    match owner.trim() {
        "1" if cell.contains(',') => place(&mut brain, cell, OWN)?,
        "2" if cell.contains(',') => place(&mut brain, cell, OWN.opponent())?,
        _ => bail!("a stone is written X,Y,1 or X,Y,2"),
    };
    Ok(brain)
}
