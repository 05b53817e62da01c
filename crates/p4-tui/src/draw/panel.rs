//! The words beside the picture: the players, the prompt, the coach's sentences and the notes.

use std::{mem, time::Instant};

use p4_app::{
    Body, Mark, Menu, Note, PATIENCE, Prompt, Question, STEP, Scene, Tone, View, printable,
};
use p4_core::{BoardGame, Outcome, Player, Status};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span, Text},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::{geometry::cells, marks};
use crate::{
    input,
    state::{PanelLine, State, Target},
};

/// The frames of the sign that something is going on.
const SPINNER: [char; 4] = ['◐', '◓', '◑', '◒'];
/// The columns left of the label of a menu item.
pub const INDENT: u16 = 4;
/// The least lines that a menu keeps, however much there is to say.
const SHORTEST_MENU: usize = 3;

/// The most columns that a sentence in bold takes.
const LONGEST_HEADLINE: usize = 120;

/// Lines that show together or not at all.
type Paragraph = Vec<PanelLine>;

/// The words of a view, at one width.
#[derive(Debug)]
pub struct Panel<'a> {
    pub view: &'a View,
    pub state: &'a State,
    pub width: u16,
    /// Whether it explains the marks, which may be left to the room under the board.
    pub has_legend: bool,
}

impl Panel<'_> {
    /// The legend alone, to go under the board.
    pub fn legend_text(&self) -> Text<'static> {
        let lines = self.legend().into_iter().flatten();
        lines.map(|(line, _)| line).collect()
    }

    /// The rows that it takes to show all that matters, which leaves out the details and the players.
    pub fn needed(&self) -> u16 {
        // They are worth moving the legend for, but not a smaller board.
        let figures = if self.has_legend {
            self.figures()
        } else {
            Vec::new()
        };
        let blocks = [
            self.prompt(usize::MAX),
            self.alerts().concat(),
            self.caption().concat(),
            [self.legend(), figures].concat().concat(),
        ];
        let rows = blocks.map(|block| block.len() + usize::from(!block.is_empty()));
        cells(rows.iter().sum::<usize>().saturating_sub(1))
    }

    /// Draws it, and says what the mouse can point at.
    pub fn draw(&self, buffer: &mut Buffer, area: Rect) -> Vec<(Rect, Target)> {
        let lines = self.lines(area.height.into());
        // A short panel starts level with the picture, and does not jump as it grows.
        let top = area.height.saturating_sub(cells(lines.len()).max(20)) / 2;
        let mut targets = Vec::new();
        for (row, (line, target)) in area.rows().skip(top.into()).zip(lines) {
            line.render(row, buffer);
            targets.extend(target.map(|target| (row, target)));
        }
        targets
    }

    /// The lines that fit in `height`. When room is short, what matters least goes first, a whole
    /// sentence at a time, and a menu scrolls rather than hide the caption.
    fn lines(&self, height: usize) -> Vec<PanelLine> {
        let (view, theme) = (self.view, self.state.theme);
        let (alerts, caption) = (self.alerts(), self.caption());
        let said =
            [&alerts, &caption].map(|block| block.concat().len() + usize::from(!block.is_empty()));
        let prompt = self.prompt(height.saturating_sub(said.iter().sum()).max(SHORTEST_MENU));
        // Each block is followed by a blank line, which the last does not need.
        let mut room = height + 1;
        let fit = |paragraphs: Vec<Paragraph>| {
            let mut block = Vec::new();
            for paragraph in paragraphs {
                if block.len() + paragraph.len() >= room {
                    break;
                }
                block.extend(paragraph);
            }
            block.extend((!block.is_empty()).then(PanelLine::default));
            room -= block.len();
            block
        };
        let is_menu = matches!(view.prompt, Prompt::Menu(_));
        // Moves are news only during play.
        let news = self.notes(|tone| match tone {
            Tone::Info => Some(Style::new()),
            Tone::Move(_) if !is_menu => Some(theme.faint()),
            _ => None,
        });
        let legend = [self.legend(), self.figures()].concat();
        let details = view.details.iter();
        let details = details.map(|text| self.wrap(text, Style::new())).collect();
        let players = Vec::from_iter(view.body.scene().map(|scene| self.players(scene)));
        // Trouble shows as far as it can: it is told again in full on leaving.
        let alerts = alerts.concat().into_iter().map(|line| vec![line]).collect();
        let [prompt, alerts, caption, legend, news, details, players] = [
            vec![prompt],
            alerts,
            caption,
            legend,
            news,
            details,
            players,
        ]
        .map(fit);
        let mut lines = if is_menu {
            [players, caption, legend, details, news, alerts, prompt].concat()
        } else {
            [players, prompt, alerts, caption, legend, details, news].concat()
        };
        lines.pop();
        lines
    }

    /// `text` in as many lines as it needs.
    fn wrap(&self, text: &str, style: Style) -> Paragraph {
        self.hang(&[], text, style)
    }

    /// `text` after `head`, with its other lines under the first.
    fn hang(&self, head: &[Span<'static>], text: &str, style: Style) -> Paragraph {
        let mut head = Line::from(head.to_vec());
        let indent = head.width();
        let line = |text: String| {
            let line = mem::replace(&mut head, Line::raw(" ".repeat(indent)));
            (line + Span::styled(text, style), None)
        };
        let lines = textwrap::wrap(text, usize::from(self.width) - indent);
        lines.into_iter().map(String::from).map(line).collect()
    }

    /// The notes to which `style` gives one.
    fn notes(&self, style: impl Fn(Tone) -> Option<Style>) -> Vec<Paragraph> {
        let paragraph = |note: &Note| Some(self.wrap(&note.text, style(note.tone)?));
        self.state.notes.iter().filter_map(paragraph).collect()
    }

    /// What the player must not miss: that saving waits, what the next key will do, and trouble.
    fn alerts(&self) -> Vec<Paragraph> {
        let (view, focus) = (self.view, &self.state.focus);
        let State { lang, theme, .. } = self.state;
        let alarm = theme.outcome(Outcome::Loss);
        let mut alerts = Vec::new();
        if let Some(since) = self.state.stalled_since(self.state.now) {
            alerts.push(self.wrap(&self.spinning(&lang.saving_waits(), since), alarm));
        }
        if let (Some(scene), Prompt::Move(_)) = (view.body.scene(), &view.prompt) {
            let entry = focus.entry.prompt(scene.game.width(), *lang);
            alerts.extend(entry.map(|text| self.wrap(&text, theme.key())));
        }
        alerts.extend(focus.pending.map(|command| match &view.forfeit {
            Some(warning) if input::forfeits(command, view) => self.wrap(warning, alarm),
            _ => self.wrap(&lang.press_again(lang.command(command)), theme.key()),
        }));
        let is_trouble = |tone| matches!(tone, Tone::Refusal | Tone::Warning | Tone::Failure);
        alerts.extend(self.notes(|tone| is_trouble(tone).then_some(alarm)));
        alerts
    }

    /// The sentences of the view. The first is in bold, unless it is a whole page.
    fn caption(&self) -> Vec<Paragraph> {
        let paragraph = |(index, text): (usize, &String)| {
            let is_headline = index == 0 && text.width() <= LONGEST_HEADLINE;
            let plain = Style::new();
            self.wrap(text, if is_headline { plain.bold() } else { plain })
        };
        let caption = self.view.caption.iter();
        caption.enumerate().map(paragraph).collect()
    }

    /// What the marks on the board mean.
    fn legend(&self) -> Vec<Paragraph> {
        let State { lang, theme, .. } = *self.state;
        let Some(scene) = self.view.body.scene().filter(|_| self.has_legend) else {
            return Vec::new();
        };
        let entry = |mark: Mark| {
            let style = marks::style(mark, scene, theme).bg(theme.dark());
            let sign = Span::styled(format!("{:^3}", marks::sign(mark)), style);
            let meaning = lang.mark_meaning(mark, scene);
            self.hang(&[sign, Span::raw(" ")], &meaning, theme.faint())
        };
        let mut samples = scene.advice.samples();
        if !scene.advice.best.is_empty() && !samples.contains(&Mark::Best) {
            samples.push(Mark::Best);
        }
        samples.into_iter().map(entry).collect()
    }

    /// What the figures under the board mean.
    fn figures(&self) -> Vec<Paragraph> {
        let State { lang, theme, .. } = self.state;
        let scene = self.view.body.scene();
        let text = scene.and_then(|scene| lang.outcome_legend(&scene.advice.columns));
        Vec::from_iter(text.map(|text| self.wrap(&text, theme.faint())))
    }

    /// Both players, with the one to move or the winner in bold.
    fn players(&self, scene: &Scene) -> Paragraph {
        let State { lang, theme, .. } = self.state;
        // Under a menu nobody is to move, except in a review, which is about that move.
        let is_still = matches!(
            (&self.view.body, &self.view.prompt),
            (Body::Scene(_), Prompt::Menu(_))
        );
        let entry = |player| {
            let (sign, style) = match scene.status() {
                Status::Playing if !is_still && scene.game.to_move() == player => {
                    ("\u{a0}◀", Style::new().bold())
                }
                Status::Won(winner) if winner == player => ("\u{a0}★", Style::new().bold()),
                _ => ("", Style::new()),
            };
            let name = format!("{}{sign}", lang.seat(&scene.players[player]));
            self.hang(&[theme.chip(scene, player), Span::raw(" ")], &name, style)
        };
        Player::ALL.map(entry).concat()
    }

    /// What the player is asked, over the sign of a search. A menu takes at most `room` lines.
    fn prompt(&self, room: usize) -> Paragraph {
        let mut lines = match &self.view.prompt {
            Prompt::Menu(menu) => self.menu(menu, room),
            Prompt::Question(question) => self.question(question),
            Prompt::Move(text) | Prompt::Friend(text, _) => self.wrap(text, Style::new().bold()),
            Prompt::Wait => Vec::new(),
        };
        if let Some(task) = &self.view.task {
            // It stays blank at first, so that a quick search does not flicker.
            let since = self.state.search_start;
            let text = if self.state.now < since + PATIENCE {
                String::new()
            } else {
                self.spinning(&task.label, since)
            };
            lines.extend(self.wrap(&text, self.state.theme.key()));
        }
        lines
    }

    /// `text` after a spinner that started `since`.
    fn spinning(&self, text: &str, since: Instant) -> String {
        let steps = self.state.now.saturating_duration_since(since).as_millis() / STEP.as_millis();
        format!("{} {text}", SPINNER[(steps % 4) as usize])
    }

    /// The choice at `index` of a list, which stands out if it is the `chosen` one.
    fn choice(&self, index: usize, key: &str, label: &str, chosen: Option<usize>) -> Paragraph {
        let theme = self.state.theme;
        let (pointer, key_style, style) = if chosen == Some(index) {
            ('▶', theme.banner(), theme.banner())
        } else {
            (' ', theme.key(), Style::new())
        };
        let key = Span::styled(format!("{pointer}{key:>2} "), key_style);
        let target = |(line, _): PanelLine| (line.style(style), Some(Target::Item(index)));
        let lines = self.hang(&[key], label, style);
        lines.into_iter().map(target).collect()
    }

    /// The items of `menu`. Of more than fit in `room`, the page that has the chosen one.
    fn menu(&self, menu: &Menu, room: usize) -> Paragraph {
        let chosen = self.state.focus.item(menu);
        let items: Vec<_> = (menu.items.iter().enumerate())
            .map(|(index, item)| self.choice(index, &item.key, &item.label, Some(chosen)))
            .collect();
        if items.concat().len() <= room {
            return items.concat();
        }
        let mut page = Vec::new();
        for (index, item) in items.into_iter().enumerate() {
            if page.len() + item.len() >= room {
                if index > chosen {
                    break;
                }
                page.clear();
            }
            page.extend(item);
        }
        page.extend(self.wrap("    …", self.state.theme.faint()));
        page
    }

    /// `question`, over the end of what has been typed or else its default, and its suggestions.
    fn question(&self, question: &Question) -> Paragraph {
        let State { theme, focus, .. } = self.state;
        // An answer may be a record of megabytes, and only its end can show.
        let hidden = (focus.typed.len()).saturating_sub(4 * usize::from(self.width));
        let end = &focus.typed[focus.typed.floor_char_boundary(hidden)..];
        let typed = printable(&end.replace('\r', "").replace('\n', "⏎"));
        let mut typed = typed.chars();
        while typed.as_str().width() + 3 > self.width.into() {
            typed.next();
        }
        let default = if focus.typed.is_empty() {
            question.default.as_str()
        } else {
            ""
        };
        let field = Line::from_iter([
            Span::styled(if focus.item.is_none() { "▶ " } else { "  " }, theme.key()),
            Span::raw(typed.as_str().to_owned()),
            Span::styled("▏", theme.key()),
            Span::styled(default.to_owned(), theme.faint()),
        ]);
        let mut lines = self.wrap(&question.text, Style::new().bold());
        lines.extend([PanelLine::default(), (field, None)]);
        lines.extend((!question.suggestions.is_empty()).then(PanelLine::default));
        for (index, text) in question.suggestions.iter().enumerate() {
            lines.extend(self.choice(index, &(index + 1).to_string(), text, focus.item));
        }
        lines
    }
}
