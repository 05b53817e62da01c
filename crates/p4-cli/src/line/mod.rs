//! The front end that prints lines and reads typed answers, on a terminal or through a pipe.

mod answer;
mod charts;
mod drawn;
mod keyboard;
mod output;
mod spoken;

use std::{
    io::{self, IsTerminal},
    mem,
};

use p4_app::{
    App, Body, Command, Demo, Event, Language, Look, Note, Prompt, Scene, Table, Task, Tone, View,
    lines,
};
use p4_core::{AnyEngine, BoardGame, GameKind, PositionKey};

pub use self::output::{complain, print};
use self::{
    answer::{Answer, Begun},
    drawn::Spacing,
    keyboard::{Arrival, Keyboard},
};
use crate::{
    input::{BadLine, Line},
    spinner::Spinner,
};

/// The longest line of a legend: what the usual terminal holds.
const LINE_WIDTH: usize = 79;

/// The lines of `body`.
pub fn body(look: Look, body: &Body, lang: Language) -> String {
    match body {
        Body::Nothing => String::new(),
        Body::Scene(scene) | Body::Review(scene, _) => position(look, scene, lang),
        Body::Table(figures) => table(look, figures, lang),
    }
}

/// The lines of `table`, then of its curves.
pub fn table(look: Look, table: &Table, lang: Language) -> String {
    match look {
        Look::Drawn => charts::table(table),
        Look::Spoken => spoken::table(table, lang),
    }
}

/// The lines of a whole position, with what the coach marks on it.
pub fn position(look: Look, scene: &Scene, lang: Language) -> String {
    match look {
        Look::Drawn => drawn::position(scene, Spacing::Roomy, lang),
        Look::Spoken => spoken::position(scene, lang) + &spoken::advice(scene, lang),
    }
}

/// Every page of `demo` between the players of `scene`: its grid, and under the last its plan.
pub fn pages(look: Look, scene: &Scene, demo: &Demo, lang: Language) -> String {
    let page = |page| {
        let mut scene = scene.with_game(demo.position(page));
        scene.advice = demo.advice(page);
        let last = demo.last_page();
        let marks = match look {
            Look::Drawn => drawn::position(&scene, Spacing::Roomy, lang),
            Look::Spoken => spoken::advice(&scene, lang),
        };
        let heading = (last > 0).then(|| format!("\n{}", lang.step_by_step(page + 1, last + 1)));
        let plan = if page == last {
            lang.demo(&scene, demo, page)
        } else {
            Vec::new()
        };
        lines(heading) + &marks + &lines(plan)
    };
    (0..=demo.last_page()).map(page).collect()
}

/// The details of `view`, and its chart if it has one.
pub fn details(look: Look, view: &View, lang: Language) -> String {
    lines(view.details.clone())
        + &match (look, &view.body) {
            (Look::Drawn, Body::Review(scene, chart)) => charts::review(scene, chart, lang),
            (Look::Spoken, Body::Review(scene, chart)) => spoken::chart(scene, chart, lang),
            _ => String::new(),
        }
}

/// Why line mode has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The player has left, or the input has ended.
    Left,
    /// The player wants the full screen.
    FullScreen,
}

/// Runs `app` until the player leaves or the input ends.
pub fn run(app: &mut App, look: Look) -> io::Result<Exit> {
    let mut console = Console {
        keyboard: Keyboard::new(app),
        is_echoed: io::stdin().is_terminal() && io::stdout().is_terminal(),
        title: String::new(),
        offered: Vec::new(),
        known_position: None,
        lang: app.lang(),
        look,
    };
    let mut engines = AnyEngine::default();
    let (mut news, mut interrupted) = (Vec::new(), None);
    loop {
        app.settle();
        let notes = [mem::take(&mut news), app.take_notes()].concat();
        tell(&notes)?;
        let Some(view) = app.view() else {
            return Ok(Exit::Left);
        };
        if notes.iter().any(|note| matches!(note.tone, Tone::Move(_))) {
            console.known_position = view.body.scene().map(|scene| scene.game.key());
        }
        if let Some(Task { label, job }) = &view.task {
            app.conclude(job.run(&mut engines, Spinner::showing(look, label)));
            continue;
        }
        if let Some(before) = interrupted
            .take()
            .filter(|before| is_unchanged(before, &view))
        {
            // The grid, drawn again, would push a friend's news off a small terminal.
            let fresh = (view.caption.iter()).filter(|line| !before.caption.contains(line));
            print(&lines(fresh.cloned().chain(console.offer(&view))))?;
        } else if notes.iter().all(|note| note.tone != Tone::Refusal)
            || morpion_turn(&view).is_some()
        {
            // A Morpion grid is hard to keep in mind, so it comes back even after a refusal.
            console.show(&view)?;
        }
        match console.ask(&view, app)? {
            Heard::Event(Event::FullScreen) => return Ok(Exit::FullScreen),
            Heard::Event(event) => app.handle(event),
            Heard::News(notes) => (news, interrupted) = (notes, Some(view)),
            Heard::End => return Ok(Exit::Left),
        }
    }
}

/// Whether `view` shows what was there `before`, and asks for nothing new.
fn is_unchanged(before: &View, view: &View) -> bool {
    let prompts = (&before.prompt, &view.prompt);
    before.body.scene() == view.body.scene()
        && matches!(
            prompts,
            (_, Prompt::Friend(..)) | (Prompt::Menu(_), Prompt::Menu(_))
        )
}

/// The position of `view`, if it asks for a move of Morpion.
fn morpion_turn(view: &View) -> Option<&Scene> {
    let asks_move = matches!(view.prompt, Prompt::Move(_));
    (view.body.scene()).filter(|scene| asks_move && scene.game.kind() == GameKind::Morpion)
}

/// Writes `notes` to standard output, or to standard error for trouble.
pub fn tell(notes: &[Note]) -> io::Result<()> {
    for Note { tone, text } in notes {
        match tone {
            Tone::Warning | Tone::Failure => complain(text),
            _ => print(&format!("{text}\n"))?,
        }
    }
    Ok(())
}

/// What ends a question.
enum Heard {
    /// The player's answer.
    Event(Event),
    /// News of a friend, which changes the question.
    News(Vec<Note>),
    /// The end of the input.
    End,
}

/// Both ends of the conversation.
struct Console {
    keyboard: Keyboard,
    /// Whether what the player types shows after the question and ends its line.
    is_echoed: bool,
    /// The last title that was written.
    title: String,
    /// The words that the player has been told of.
    offered: Vec<Command>,
    /// The position that someone who has heard every move has in mind.
    known_position: Option<PositionKey>,
    lang: Language,
    look: Look,
}

impl Console {
    /// The words that can be typed at the board of `view`, if the player has not been told them all.
    fn offer(&mut self, view: &View) -> Option<String> {
        let is_new = view.commands.iter().any(|c| !self.offered.contains(c));
        (is_new && matches!(view.prompt, Prompt::Move(_) | Prompt::Friend(..))).then(|| {
            self.offered.extend(&view.commands);
            self.lang.offer(&view.commands)
        })
    }

    /// Writes all of `view` but its question.
    fn show(&mut self, view: &View) -> io::Result<()> {
        let (lang, is_drawn) = (self.lang, self.look == Look::Drawn);
        let mut text = Vec::from_iter(self.offer(view));
        if is_drawn && !matches!(view.prompt, Prompt::Question(_)) {
            text.push(String::new());
        }
        let is_new = mem::replace(&mut self.title, view.title.clone()) != view.title;
        let is_home = matches!((&view.body, &view.prompt), (Body::Nothing, Prompt::Menu(_)))
            && view.caption.is_empty();
        if is_new || is_home {
            text.push(if is_drawn {
                drawn::heading(&view.title)
            } else {
                view.title.clone()
            });
        }
        if let Some(scene) = morpion_turn(view) {
            let (name, symbol) = (
                lang.label(scene.mover()),
                scene.symbol(scene.game.to_move()),
            );
            text.push(lang.turn_of(scene.game.ply() + 1, name, symbol));
        }
        // A review keeps all but its first detail for later, so that its lesson stays on screen.
        let is_review = matches!(view.body, Body::Review(..));
        let shown = if is_review { is_new.into() } else { usize::MAX };
        let details = view.details.iter().take(shown);
        let sentences = lines(view.caption.iter().chain(details).cloned());
        let choices = self.choices(view);
        let gap = is_drawn
            && matches!(view.prompt, Prompt::Menu(_))
            && !matches!(view.body, Body::Nothing);
        let mut screen = self.illustrated(&view.body, &sentences) + if gap { "\n" } else { "" };
        if matches!(&view.prompt, Prompt::Question(question) if !question.suggestions.is_empty()) {
            screen += &lines([lang.pick_or_type()]);
        }
        screen += &lines(choices.iter().map(|(key, label)| match self.look {
            Look::Drawn => format!("{key:>3}  {label}"),
            Look::Spoken => format!("{key}. {label}"),
        }));
        let would_scroll = is_drawn && self.is_echoed && output::fills_terminal(&screen);
        if let Some(scene) = view.body.scene().filter(|_| would_scroll) {
            let choices = choices
                .iter()
                .map(|(key, label)| format!("   [{key}] {label}"));
            screen = sentences
                + &drawn::position(scene, Spacing::Tight, lang)
                + &lines(drawn::packed(choices));
        }
        print(&(lines(text) + &screen))
    }

    /// The key and the label of each choice that `view` lists.
    fn choices(&self, view: &View) -> Vec<(String, String)> {
        match &view.prompt {
            Prompt::Menu(menu) => {
                let details = matches!(view.body, Body::Review(..))
                    .then(|| (answer::DETAILS.to_owned(), self.lang.whole_game()));
                let items = (menu.items.iter()).map(|it| (it.key.clone(), it.label.clone()));
                details.into_iter().chain(items).collect()
            }
            Prompt::Question(question) => {
                let names = (1_usize..).zip(&question.suggestions);
                names
                    .map(|(number, name)| (number.to_string(), name.clone()))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// `body` with its `sentences`. Read aloud, a position comes only when the moves have not told
    /// it, and its marks come last.
    fn illustrated(&mut self, body: &Body, sentences: &str) -> String {
        let (Look::Spoken, Some(scene)) = (self.look, body.scene()) else {
            return self::body(self.look, body, self.lang) + sentences;
        };
        let key = scene.game.key();
        let is_known =
            self.known_position.replace(key.clone()) == Some(key) || scene.game.ply() == 0;
        let position = if is_known {
            String::new()
        } else {
            spoken::position(scene, self.lang)
        };
        position + sentences + &spoken::advice(scene, self.lang)
    }

    /// Asks until an answer makes sense, `app` has news, or the input ends.
    fn ask(&mut self, view: &View, app: &mut App) -> io::Result<Heard> {
        let (lang, mut begun) = (self.lang, Begun::Nothing);
        loop {
            print(&answer::question(view, &begun, lang))?;
            print(if self.is_echoed { " " } else { "\n" })?;
            let line = match self.listen(view, app)? {
                Ok(line) => line,
                Err(heard) => return self.end_line().map(|()| heard),
            };
            let answer = match (&line, &begun, &view.prompt) {
                (Some(Ok(line)), ..) => answer::read(line, view, &begun, lang),
                (Some(Err(BadLine::TooLong)), ..) => Answer::Reply(lang.line_too_long()),
                (Some(Err(BadLine::NotText)), ..) => Answer::Reply(lang.line_not_text()),
                (None, Begun::Paste(text), Prompt::Question(question)) => {
                    Answer::Earlier(question.answer(text))
                }
                (None, ..) => return self.end_line().map(|()| Heard::End),
            };
            match answer {
                Answer::Event(event) => return Ok(Heard::Event(event)),
                Answer::Earlier(event) => {
                    self.keyboard.hold(line);
                    return Ok(Heard::Event(event));
                }
                Answer::Part(part) => begun = part,
                Answer::Reply(text) => print(&format!("{text}\n"))?,
                Answer::Board(scene) => print(&position(self.look, scene, lang))?,
                Answer::Details => print(&details(self.look, view, lang))?,
            }
        }
    }

    /// The next line for `view`, or else the news that `app` has first. A script cannot wait for
    /// its turn, so its next move is held until a friend has made theirs.
    fn listen(&mut self, view: &View, app: &mut App) -> io::Result<Result<Option<Line>, Heard>> {
        loop {
            if let Arrival::Line(line) = self.keyboard.wait(app) {
                let line = line?;
                if io::stdin().is_terminal() || !answer::is_early(line.as_ref(), view) {
                    return Ok(Ok(line));
                }
                self.keyboard.hold(line);
                self.keyboard.wait_for_news();
            }
            app.settle();
            let notes = app.take_notes();
            if !notes.is_empty()
                || app.view().is_none_or(|now| {
                    mem::discriminant(&now.prompt) != mem::discriminant(&view.prompt)
                })
            {
                return Ok(Err(Heard::News(notes)));
            }
        }
    }

    /// Ends the line of a question that the player has not answered.
    fn end_line(&self) -> io::Result<()> {
        print(if self.is_echoed { "\n" } else { "" })
    }
}
