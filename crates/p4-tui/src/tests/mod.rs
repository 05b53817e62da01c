//! The full screen without a terminal: keys go in, and drawn frames come out.

mod input;
#[cfg(unix)]
#[allow(dead_code, reason = "the tests of the binary use the rest")]
pub mod pty;
mod screens;

use std::time::{Duration, Instant};

use p4_app::{App, Context, Language, Route, lines};
use p4_core::{AnyEngine, BoardGame, GameKind};
use p4_scores::Store;
use ratatui::{
    Terminal,
    backend::TestBackend,
    buffer::Cell,
    crossterm::event::{
        Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    },
};
use tempfile::TempDir;

use crate::{
    Motion,
    draw::theme::Theme,
    input::gesture::Gesture,
    threads::driver::{Stage, Update},
    ui::Ui,
};

/// Someone at the keyboard, with the app and the searches on the same thread.
struct Typist {
    ui: Ui,
    app: App,
    engines: AnyEngine,
    _folder: TempDir,
}

impl Typist {
    /// At the main menu of a new installation.
    fn new(lang: Language, theme: Theme, motion: Motion) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(folder.path());
        let mut app = App::new(
            Context::new(lang, store, 1),
            Route::Menu(GameKind::ConnectFour),
        );
        let mut ui = Ui::new(app.view().unwrap(), lang, theme, motion);
        ui.update(Update::of(&mut app, Stage::Settled));
        Self {
            ui,
            app,
            engines: AnyEngine::default(),
            _folder: folder,
        }
    }

    /// After `keys`, in English with no colour or motion.
    fn after(keys: &str) -> Self {
        let mut typist = Self::new(Language::English, Theme::Plain, Motion::Still);
        typist.play(keys);
        typist
    }

    /// Lets the app answer all that it is asked, but runs no search.
    fn serve(&mut self) {
        while let Some(event) = self.ui.take_event() {
            self.app.handle(event);
            self.publish(Stage::Answered);
        }
    }

    /// Shows the app at `stage`, and again once it has settled.
    fn publish(&mut self, stage: Stage) {
        self.ui.update(Update::of(&mut self.app, stage));
        self.app.settle();
        self.ui.update(Update::of(&mut self.app, Stage::Settled));
    }

    fn send(&mut self, input: Input, is_echo: bool) {
        self.ui.input(Gesture { input, is_echo });
        self.serve();
    }

    fn paste(&mut self, text: &str) {
        self.send(Input::Paste(text.to_owned()), false);
    }

    /// Presses `keys` without letting any search run.
    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(key_input(key), false);
        }
    }

    /// Runs searches until the app waits for the player.
    fn wait(&mut self) {
        while let Some(task) = self.app.view().and_then(|view| view.task) {
            self.app
                .conclude(task.job.run(&mut self.engines, |_| false));
            self.publish(Stage::Concluded);
            self.serve();
        }
    }

    /// Presses `keys`, and waits after each.
    fn play(&mut self, keys: &str) {
        for key in keys.chars() {
            self.press(&key.to_string());
            self.wait();
        }
    }

    /// Clicks on the first character of `text` in an 80×24 window.
    fn click_on(&mut self, text: &str) {
        let screen = self.screen();
        let find = |(row, line): (u16, &str)| Some((line[..line.find(text)?].chars().count(), row));
        let (column, row) = (0..).zip(screen.lines()).find_map(find).expect(text);
        self.click(column.try_into().unwrap(), row);
        self.wait();
    }

    fn click(&mut self, column: u16, row: u16) {
        self.send(click(column, row), false);
    }

    /// The text of a window of this size, `delay` from now.
    fn frame(&mut self, width: u16, height: u16, delay: Duration) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal
            .draw(|frame| self.ui.draw(frame, Instant::now() + delay))
            .unwrap();
        let rows = terminal.backend().buffer().content.chunks(width.into());
        let text = |row: &[Cell]| row.iter().map(Cell::symbol).collect::<String>();
        lines(rows.map(|row| text(row).trim_end().to_owned()))
    }

    fn screen(&mut self) -> String {
        self.frame(80, 24, Duration::ZERO)
    }

    /// Whether the screen shows `text`, be it on several lines of the panel.
    fn sees(&mut self, text: &str) -> bool {
        let screen = self.screen();
        let mut rest = screen.as_str();
        let is_whole = screen.contains(text);
        is_whole
            || text.split([' ', '\u{a0}']).all(|word| {
                rest.split_once(word)
                    .map(|(_, after)| rest = after)
                    .is_some()
            })
    }

    #[track_caller]
    fn expect(&mut self, text: &str) {
        assert!(self.sees(text), "no {text:?} in:\n{}", self.screen());
    }

    /// How many moves the board holds.
    fn ply(&self) -> usize {
        self.app.view().unwrap().body.scene().unwrap().game.ply()
    }
}

/// A press of the left button at this place.
pub const fn click(column: u16, row: u16) -> Input {
    Input::Mouse(MouseEvent {
        kind: MouseEventKind::Down(MouseButton::Left),
        column,
        row,
        modifiers: KeyModifiers::NONE,
    })
}

/// The key that `key` stands for.
fn key_input(key: char) -> Input {
    Input::Key(KeyEvent::from(match key {
        '⏎' => KeyCode::Enter,
        '⎋' => KeyCode::Esc,
        '⌫' => KeyCode::Backspace,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '⇞' => KeyCode::PageUp,
        '⇟' => KeyCode::PageDown,
        _ => KeyCode::Char(key),
    }))
}
