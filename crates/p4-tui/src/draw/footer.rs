//! The footer, which always shows the keys that work.

use p4_app::{Body, Command, Event, Prompt, View};
use p4_core::{AnyGame, BoardGame};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Flex, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::geometry::cells;
use crate::{
    input,
    state::{State, Target},
};

/// The columns between two keys.
const GAP: u16 = 2;

/// A key with what it does, and the event that a click on it gives.
type Label = (Line<'static>, Option<Event>);

/// The keys of a view, line by line.
#[derive(Debug)]
pub struct Footer(Vec<Vec<Label>>);

impl Footer {
    /// The keys of `view`: those that move about, then its commands, on a line of their own if
    /// `width` is short.
    pub fn new(view: &View, state: &State, width: u16) -> Self {
        let lang = state.lang;
        let label = |key: String, action: String, event| {
            let key = Span::styled(key, state.theme.key());
            (Line::from(key) + Span::raw(format!(" {action}")), event)
        };
        let keys = |keys: &str, action| label(keys.to_owned(), action, None);
        let quit = Event::Do(Command::Quit);
        let back = || label(lang.key_escape(), lang.to_go_back(), Some(quit.clone()));
        let confirm = |event| label(lang.key_enter(), lang.to_confirm(), Some(event));
        let choose = || keys("↑↓", lang.to_choose());
        let mut moves = Vec::new();
        match (&view.prompt, &view.body) {
            (Prompt::Move(_), body) => {
                let (arrows, digits) = match body.scene().map(|scene| &scene.game) {
                    Some(AnyGame::ConnectFour(game)) => ("←→", format!("/1-{}", game.width())),
                    _ => ("←↑↓→", String::new()),
                };
                moves.push(keys(arrows, lang.to_aim()));
                moves.push(keys(&(lang.key_enter() + &digits), lang.to_play()));
                if input::is_analysis(view) {
                    moves.push(keys(&lang.key_pages(), lang.to_step()));
                }
            }
            (Prompt::Menu(menu), body) => {
                let browses = matches!(body, Body::Review(..));
                moves.extend(browses.then(|| keys("←→", lang.to_step())));
                let chosen = &menu.items[state.focus.item(menu)];
                moves.extend([choose(), confirm(chosen.event.clone()), back()]);
            }
            (Prompt::Question(question), _) => {
                moves.extend((!question.suggestions.is_empty()).then(choose));
                moves.extend([confirm(state.focus.answer(question)), back()]);
            }
            (Prompt::Wait | Prompt::Friend(..), _) => {
                moves.extend(view.commands.is_empty().then(back));
            }
        }
        // Resigning and the rules are in the title bar, as a second line here would shrink the board.
        let mut commands = Vec::new();
        for &command in view.commands.iter().filter(|&&c| c != Command::Resign) {
            let word = lang.command(command);
            commands.push(label(word[..1].into(), word.into(), Some(command.into())));
        }
        let fits = |line: &[Label]| {
            let widths = line.iter().map(|(text, _)| cells(text.width()) + GAP);
            widths.sum::<u16>() <= width + GAP
        };
        let one_line = [moves.as_slice(), &commands].concat();
        if fits(&one_line) {
            return Self(vec![one_line]);
        }
        while commands.len() > 1 && !fits(&commands) {
            moves.push(commands.remove(0));
        }
        Self(vec![moves, commands])
    }

    /// The rows that it takes.
    pub fn height(&self) -> u16 {
        cells(self.0.len())
    }

    /// Draws it. The keys that ask something of the app can be clicked.
    pub fn draw(self, buffer: &mut Buffer, area: Rect) -> Vec<(Rect, Target)> {
        let mut targets = Vec::new();
        for (labels, row) in self.0.into_iter().zip(area.rows()) {
            let widths = labels.iter().map(|(text, _)| Length(cells(text.width())));
            let places = Layout::horizontal(widths)
                .flex(Flex::Center)
                .spacing(GAP)
                .split(row);
            for ((text, event), &place) in labels.into_iter().zip(places.iter()) {
                text.render(place, buffer);
                targets.extend(event.map(|event| (place, Target::Event(event))));
            }
        }
        targets
    }
}
