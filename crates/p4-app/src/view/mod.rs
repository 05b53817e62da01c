//! What the app shows, already in words but not yet laid out.

use p4_core::{Cell, Player};

use crate::{Command, Event, Job, Language, Scene, with_digits};

/// One screen, for any front end to lay out.
#[derive(Debug)]
pub struct View {
    /// The name of the screen.
    pub title: String,
    /// What there is to look at.
    pub body: Body,
    /// Sentences that go between the body and the prompt, the most important first.
    pub caption: Vec<String>,
    /// More sentences, which stay the same as the player moves about this screen.
    pub details: Vec<String>,
    /// What the player is asked.
    pub prompt: Prompt,
    /// The words that work besides an answer to the prompt.
    pub commands: Vec<Command>,
    /// The warning that a hint or an undo would keep this game out of the scores. The full screen
    /// shows it before it takes either, since one key is easily pressed by mistake.
    pub forfeit: Option<String>,
    /// A search for the front end to run, and to hand to [`App::conclude`](crate::App::conclude).
    pub task: Option<Task>,
}

impl View {
    /// A screen with no details, commands or search.
    pub const fn new(title: String, body: Body, caption: Vec<String>, prompt: Prompt) -> Self {
        Self {
            title,
            body,
            caption,
            details: Vec::new(),
            prompt,
            commands: Vec::new(),
            forfeit: None,
            task: None,
        }
    }

    /// A screen that asks for an item of `menu`.
    pub const fn menu(title: String, body: Body, caption: Vec<String>, menu: Menu) -> Self {
        Self::new(title, body, caption, Prompt::Menu(menu))
    }

    /// A screen that asks for a move in `scene`, or one of `commands`.
    pub fn board(
        title: String,
        scene: Scene,
        caption: Vec<String>,
        commands: &[Command],
        lang: Language,
    ) -> Self {
        let prompt = Prompt::Move(lang.turn(&scene));
        let mut view = Self::new(title, Body::Scene(scene), caption, prompt);
        view.commands = commands.to_vec();
        view
    }

    /// A screen that only waits for `job`.
    pub fn waiting(title: String, body: Body, label: String, job: Job) -> Self {
        Self::new(title, body, Vec::new(), Prompt::Wait).with_task(label, job)
    }

    /// The same screen while `job` runs.
    #[must_use]
    pub fn with_task(mut self, label: String, job: Job) -> Self {
        self.task = Some(Task { label, job });
        self
    }
}

/// A search that a [`View`] asks for.
#[derive(Clone, Debug)]
pub struct Task {
    /// What is going on, in words.
    pub label: String,
    /// The search.
    pub job: Job,
}

/// The picture part of a [`View`].
#[derive(Debug)]
pub enum Body {
    /// No picture.
    Nothing,
    /// A position.
    Scene(Scene),
    /// The position before one move of a reviewed game, and the chart of all its moves, oldest first.
    Review(Scene, Vec<Bar>),
    /// Scores, or how one player is getting on.
    Table(Table),
}

impl Body {
    /// The position in it, if there is one.
    pub const fn scene(&self) -> Option<&Scene> {
        match self {
            Self::Scene(scene) | Self::Review(scene, _) => Some(scene),
            Self::Nothing | Self::Table(_) => None,
        }
    }
}

/// One move in the chart of a review: who was winning after it. [`Event::Show`] goes to it.
#[derive(Clone, Copy, Debug)]
pub struct Bar {
    /// The cell on which the move ended up.
    pub cell: Cell,
    /// Who is winning after it; `None` when best play draws.
    pub leader: Option<Player>,
    /// Whether the leader is proved, and not just estimated.
    pub is_proved: bool,
    /// Whether the review counts the move as a mistake.
    pub is_faulty: bool,
}

impl Bar {
    /// Whether the coach could not tell who is winning.
    pub const fn is_undecided(&self) -> bool {
        self.leader.is_none() && !self.is_proved
    }
}

/// Figures in rows, and the same in sentences.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The headings of the columns, if they need any.
    pub headings: Option<Vec<String>>,
    /// The texts of each row. A screen has ten at most, so that they fit.
    pub rows: Vec<Vec<String>>,
    /// The rows for a screen reader or, if there are none, the sentence that says so.
    pub sentences: Vec<String>,
    /// The figures that go with it, over time.
    pub curves: Vec<Curve>,
}

impl Table {
    /// The headings and the rows with their columns aligned, given the `width` of a text on screen.
    pub fn aligned(&self, width: fn(&str) -> usize) -> Vec<String> {
        if self.rows.is_empty() {
            return self.sentences.clone();
        }
        let rows = || self.headings.iter().chain(&self.rows);
        let pad = |(column, text): (usize, &String)| {
            let widest = rows().map(|row| width(&row[column])).max().unwrap_or(0);
            text.clone() + &" ".repeat(widest + 2 - width(text))
        };
        let line = |row: &Vec<String>| row.iter().enumerate().map(pad).collect::<String>();
        rows().map(|row| line(row).trim_end().to_owned()).collect()
    }
}

/// A figure that has changed over time.
#[derive(Clone, Debug)]
pub struct Curve {
    /// What it measures.
    pub title: String,
    /// Each value, from 0 to 100, oldest first. There is at least one.
    pub values: Vec<u8>,
}

/// What the player is asked.
#[derive(Debug)]
pub enum Prompt {
    /// One item of a menu.
    Menu(Menu),
    /// A few typed characters.
    Question(Question),
    /// A move on the board in the body. The text asks for it.
    Move(String),
    /// A wait for a friend, which the text describes. Only the view's commands work meanwhile.
    Friend(String, Awaited),
    /// A wait for the view's task to end.
    Wait,
}

/// What is awaited of a friend at another computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// Their answer, such as a move. It comes, or else news that the connection is lost.
    Answer,
    /// That they connect, which may never happen.
    Arrival,
}

/// A list of choices.
#[derive(Debug)]
pub struct Menu {
    /// The choices, in order.
    pub items: Vec<Item>,
    /// The index of the one that Enter takes.
    pub default: usize,
    /// Whether a move on the board is an answer too, as to a review's question.
    pub takes_move: bool,
}

impl Menu {
    /// A menu of `items`, whose default is the first.
    pub const fn new(items: Vec<Item>) -> Self {
        Self {
            items,
            default: 0,
            takes_move: false,
        }
    }

    /// A menu that numbers its choices from 1.
    pub fn numbered(choices: impl IntoIterator<Item = (String, impl Into<Event>)>) -> Self {
        let item =
            |(number, (label, event)): (usize, _)| Item::new(&number.to_string(), label, event);
        Self::new((1..).zip(choices).map(item).collect())
    }

    /// The same menu with the item at `index` as its default.
    #[must_use]
    pub const fn preferring(mut self, index: usize) -> Self {
        self.default = index;
        self
    }

    /// The same menu with the way out as its default. The app adds that item, last.
    #[must_use]
    pub const fn or_leave(self) -> Self {
        let way_out = self.items.len();
        self.preferring(way_out)
    }

    /// What typing `key` asks for.
    pub fn find(&self, key: &str) -> Option<Event> {
        let item = self.items.iter().find(|item| item.key == key)?;
        Some(item.event.clone())
    }
}

/// One choice of a [`Menu`].
#[derive(Debug)]
pub struct Item {
    /// What to type for it.
    pub key: String,
    /// What it does, in words.
    pub label: String,
    /// What choosing it asks for.
    pub event: Event,
}

impl Item {
    /// A choice that `key` takes.
    pub fn new(key: &str, label: String, event: impl Into<Event>) -> Self {
        Self {
            key: key.to_owned(),
            label,
            event: event.into(),
        }
    }
}

/// A question that is answered with [`Event::Text`].
#[derive(Debug, Default)]
pub struct Question {
    /// The question.
    pub text: String,
    /// The answer that Enter gives.
    pub default: String,
    /// Whether any word is a fair answer, so that none can be taken for a command.
    pub takes_words: bool,
    /// Whether the answer is a game, which may be pasted on several lines.
    pub takes_lines: bool,
    /// Answers that can be picked by their number, from 1, in place of typing them.
    pub suggestions: Vec<String>,
}

impl Question {
    /// The answer once the player has `typed` this and pressed Enter.
    pub fn answer(&self, typed: &str) -> Event {
        let mut numbered = (1..).zip(&self.suggestions);
        let picked = numbered
            .find(|(number, _): &(usize, _)| number.to_string() == with_digits(typed.trim()));
        Event::Text(match picked {
            Some((_, suggestion)) => suggestion.clone(),
            None if typed.trim().is_empty() => self.default.clone(),
            None => typed.to_owned(),
        })
    }
}

/// Something that has just happened, to be told once.
#[derive(Clone, Debug)]
pub struct Note {
    /// What kind of news it is.
    pub tone: Tone,
    /// The news.
    pub text: String,
}

/// The kinds of [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Plain news.
    Info,
    /// A move that ended up on this cell.
    Move(Cell),
    /// Why the last request changed nothing.
    Refusal,
    /// Trouble with a file, which was got round.
    Warning,
    /// A read, a write or a search that failed. The program will end with status 1.
    Failure,
}
