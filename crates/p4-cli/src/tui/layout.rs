//! Lays a view out: the title, the picture beside its panel, and the keys.

use std::time::Instant;

use p4_core::{Cell, Player};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Flex, Layout, Rect, Size,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Paragraph, Row, Table, Widget, Wrap},
};
use unicode_width::UnicodeWidthStr;

use super::{
    board::{self, Picture},
    panel,
    shapes::Shape,
    state::{State, Target},
};
use crate::{
    app::{Body, Colour, Event, Kind, Prompt, Ranking, Scene, View},
    text::Language,
};

/// The smallest window that holds every menu.
const SMALLEST: Size = Size::new(72, 20);
/// The least width of the panel beside a picture, with its margins.
const PANEL: u16 = 32;
/// The least width of the panel of a review, which has more to say.
const REVIEW_PANEL: u16 = 46;
/// The most that a panel widens when there is room.
const WIDE_PANEL: u16 = 52;
/// The entries on one page of the scores.
const PAGE: usize = 10;

/// `count` as a distance on the screen.
pub fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

/// The pages of `tables`: a table, and the index of its first row. An empty table has a page too.
pub fn score_pages(tables: &[Ranking]) -> impl Iterator<Item = (&Ranking, usize)> {
    tables.iter().flat_map(|table| {
        (0..table.rows.len().max(1))
            .step_by(PAGE)
            .map(move |first| (table, first))
    })
}

/// Draws `view`, and says what the mouse can point at.
pub fn draw(
    buffer: &mut Buffer,
    view: &View<'_>,
    state: &State,
    now: Instant,
) -> Vec<(Rect, Target)> {
    let area = buffer.area;
    let scene = scene(view.body);
    let least_board = scene
        .as_ref()
        .map_or(Size::ZERO, |scene| board::size(&scene.board, Size::ZERO));
    let needed = Size::new(
        SMALLEST.width.max(least_board.width + PANEL),
        SMALLEST.height,
    );
    if area.width < needed.width || area.height < needed.height {
        let message = state.lang.window_too_small(needed.width, needed.height);
        Paragraph::new(message)
            .wrap(Wrap { trim: true })
            .render(area, buffer);
        return Vec::new();
    }
    let [title, middle, keys] = area.layout(&Layout::vertical([Length(1), Fill(1), Length(1)]));
    Line::styled(view.title.as_str(), state.theme.banner())
        .centered()
        .render(title, buffer);
    let mut targets = draw_keys(buffer, keys, view, state);
    let beside = |width: u16| {
        let panel = (middle.width - width).min(WIDE_PANEL);
        middle.layout(&Layout::horizontal([Length(width), Length(panel)]).flex(Flex::Center))
    };
    let panel = match (view.body, &scene) {
        (body, Some(scene)) => {
            let panel = if matches!(body, Body::Review(_)) {
                REVIEW_PANEL
            } else {
                PANEL
            };
            let room = Size::new(middle.width - panel, middle.height);
            let [left, right] = beside(board::size(&scene.board, room).width);
            let cursor = matches!(view.prompt, Prompt::Move(_)).then(|| state.cursor(&scene.board));
            targets.extend(
                Picture {
                    scene,
                    cursor,
                    state,
                    now,
                }
                .draw(buffer, left),
            );
            right
        }
        (Body::Scores(tables), _) => {
            let [left, right] = beside((middle.width - PANEL).min(64));
            targets.extend(draw_scores(buffer, left, tables, state));
            right
        }
        _ => draw_logo(buffer, middle, view, state),
    };
    targets.extend(panel::draw(buffer, panel, view, state, now));
    targets
}

/// The position to draw. A review shows its current move played, among the best ones.
fn scene(body: Body<'_>) -> Option<Scene> {
    match body {
        Body::Nothing | Body::Scores(_) => None,
        Body::Scene(scene) => Some(scene.clone()),
        Body::Review(report) => {
            let mut scene = report.shown().clone();
            if let Some(played) = report.current() {
                scene.board.play(Cell::new(played.column(), 0)).ok()?;
            }
            Some(scene)
        }
    }
}

/// Draws four discs at the top of a centred column, and gives the rest of it.
fn draw_logo(buffer: &mut Buffer, area: Rect, view: &View<'_>, state: &State) -> Rect {
    let theme = state.theme;
    let widest = match &view.prompt {
        Prompt::Menu(menu) => menu
            .items
            .iter()
            .map(|item| cells(item.label.width()) + 8)
            .max(),
        _ => None,
    };
    let column = area.centered(Length(widest.unwrap_or(0).max(44)), Length(20));
    let [_, logo, rest] = column.layout(&Layout::vertical([Length(1), Length(3), Fill(1)]));
    let logo = logo.centered_horizontally(Length(4 * 6 + 3));
    let ground = Style::new().bg(theme.ground(Kind::ConnectFour));
    buffer.set_style(logo, ground);
    let sides = [
        (Player::First, Colour::Red),
        (Player::Second, Colour::Yellow),
    ];
    for (x, (player, colour)) in (0..4)
        .map(|index| logo.x + 2 + 6 * index)
        .zip(sides.into_iter().cycle())
    {
        let style = ground.fg(theme.piece(colour));
        Shape::of(Kind::ConnectFour, player).draw(buffer, (x, logo.y).into(), 3, style, theme);
    }
    rest
}

/// Draws one page of the scores, over the numbers of all the pages.
fn draw_scores(
    buffer: &mut Buffer,
    area: Rect,
    tables: &[Ranking],
    state: &State,
) -> Vec<(Rect, Target)> {
    let State {
        theme, lang, focus, ..
    } = state;
    let Some((table, first)) = score_pages(tables).nth(focus.page) else {
        return Vec::new();
    };
    let area = area.centered(Length(area.width - 2), Length(cells(PAGE) + 4));
    let layout = Layout::vertical([Length(1), Fill(1), Length(1)]).spacing(1);
    let [title, body, footer] = area.layout(&layout);
    Line::styled(table.title.as_str(), theme.key()).render(title, buffer);
    if table.rows.is_empty() {
        lang.no_scores().render(body, buffer);
    }
    let widest = |field: usize| {
        Length(
            table
                .rows
                .iter()
                .map(|row| cells(row[field].width()))
                .max()
                .unwrap_or(0),
        )
    };
    let rows = table.rows.iter().enumerate().skip(first).take(PAGE).map(
        |(index, [name, amount, against])| {
            let rank = Span::styled(format!("{:>2}.", index + 1), theme.faint());
            Row::new([
                rank,
                Span::styled(name, Style::new().bold()),
                Span::raw(amount),
                Span::styled(against, theme.faint()),
            ])
        },
    );
    let rank = Length(cells(format!("{}.", first + PAGE).len()));
    Table::new(rows, [rank, widest(0), widest(1), Fill(1)]).render(body, buffer);

    let pages = score_pages(tables).count();
    if pages == 1 {
        return Vec::new();
    }
    let turner = format!("◀ {} / {pages} ▶", focus.page + 1);
    let footer = Rect {
        width: cells(turner.width()),
        ..footer
    };
    Line::styled(turner, theme.key()).render(footer, buffer);
    let [previous, next] = footer.layout(&Layout::horizontal([Fill(1); 2]));
    vec![
        (previous, Target::Page(focus.page.saturating_sub(1))),
        (next, Target::Page((focus.page + 1).min(pages - 1))),
    ]
}

/// Draws the keys that work in `view`. Those that ask something of the app can be clicked.
fn draw_keys(
    buffer: &mut Buffer,
    area: Rect,
    view: &View<'_>,
    state: &State,
) -> Vec<(Rect, Target)> {
    let keys = keys(view, state);
    let widths = keys
        .iter()
        .map(|(key, action, _)| Length(cells(key.width() + 1 + action.width())));
    let places = Layout::horizontal(widths)
        .flex(Flex::Center)
        .spacing(2)
        .split(area);
    let mut targets = Vec::new();
    for ((key, action, event), &place) in keys.into_iter().zip(places.iter()) {
        Line::from_iter([
            Span::styled(key, state.theme.key()),
            Span::raw(format!(" {action}")),
        ])
        .render(place, buffer);
        targets.extend(event.map(|event| (place, Target::Event(event))));
    }
    targets
}

/// Each key of `view`, what it does, and the event that a click on it gives.
fn keys(view: &View<'_>, state: &State) -> Vec<(String, String, Option<Event>)> {
    let lang = state.lang;
    let word = |word: fn(Language) -> String| {
        let word = word(lang);
        let event = Event::from_word(&word);
        (word.chars().take(1).collect(), word, event)
    };
    let back = (lang.key_escape(), lang.to_go_back(), Some(Event::Back));
    let confirm = |event| (lang.key_enter(), lang.to_confirm(), Some(event));
    match (&view.prompt, view.body) {
        (Prompt::Move(_), Body::Scene(Scene { board, .. })) => {
            let arrows = if board.kind() == Kind::Morpion {
                "←↑↓→"
            } else {
                "←→"
            };
            let play = format!("{} 1-{}", lang.key_enter(), board.width());
            let moves = [
                (arrows.to_owned(), lang.to_aim(), None),
                (play, lang.to_play(), None),
            ];
            let words = [
                Language::to_hint,
                Language::to_undo,
                Language::to_redo,
                Language::to_quit,
            ];
            moves.into_iter().chain(words.map(word)).collect()
        }
        (Prompt::Menu(menu), body) => {
            let browses = matches!(body, Body::Review(_) | Body::Scores(_));
            let step = browses.then(|| ("←→".to_owned(), lang.to_step(), None));
            let choose = ("↑↓".to_owned(), lang.to_choose(), None);
            let chosen = menu.items[state.focus.item(menu)].event.clone();
            step.into_iter()
                .chain([choose, confirm(chosen), back])
                .collect()
        }
        (Prompt::Question(question), _) => vec![confirm(question.answer(&state.focus.typed)), back],
        (_, Body::Scene(_)) => vec![word(Language::to_undo), word(Language::to_quit)],
        _ => vec![word(Language::to_quit)],
    }
}
