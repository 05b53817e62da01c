//! The score tables, a page at a time.

use std::mem;

use p4_app::Ranking;
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length, Max},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span, Text},
    widgets::{Row, Table, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::geometry::cells;
use crate::state::{State, Target};

/// The entries on one page of the scores.
const PAGE: usize = 10;

/// The pages of `tables`: a table, and the index of its first row. An empty table has a page too.
pub fn pages(tables: &[Ranking]) -> impl Iterator<Item = (&Ranking, usize)> {
    tables.iter().flat_map(|table| {
        (0..table.rows.len().max(1))
            .step_by(PAGE)
            .map(move |first| (table, first))
    })
}

/// Draws one page of the scores, over the numbers of all the pages.
pub fn draw(
    buffer: &mut Buffer,
    area: Rect,
    tables: &[Ranking],
    state: &State,
) -> Vec<(Rect, Target)> {
    let State {
        theme, lang, focus, ..
    } = state;
    let Some((table, first)) = pages(tables).nth(focus.page) else {
        return Vec::new();
    };
    let area = area.centered(Length(area.width - 2), Length(22));
    let widest = |field: usize| {
        table
            .rows
            .iter()
            .map(|row| cells(row[field].width()))
            .max()
            .unwrap_or(0)
    };
    let rank = cells(format!("{}.", first + PAGE).len());
    // Beside long names, the opponent takes a second line.
    let is_folded = rank + widest(0) + widest(1) + widest(2) + 6 > area.width && widest(2) > 0;
    let (height, spacing) = if is_folded { (2, 0) } else { (1, 1) };
    let layout =
        Layout::vertical([Length(1), Max(height * cells(PAGE)), Length(1)]).spacing(spacing);
    let [title, body, footer] = area.layout(&layout);
    Line::styled(table.title.as_str(), theme.key()).render(title, buffer);
    if table.rows.is_empty() {
        lang.no_scores().render(body, buffer);
    }
    let rows = (1..).zip(&table.rows).skip(first).take(PAGE).map(
        |(rank, [name, amount, against]): (usize, _)| {
            let mut names = Text::from(Span::styled(name, Style::new().bold()));
            let mut against = Span::styled(against, theme.faint());
            if is_folded {
                names.push_line(mem::take(&mut against));
            }
            let rank = Span::styled(format!("{rank:>2}."), theme.faint());
            Row::new([rank.into(), names, amount.as_str().into(), against.into()]).height(height)
        },
    );
    let names = widest(0).max(if is_folded { widest(2) } else { 0 });
    Table::new(
        rows,
        [Length(rank), Length(names), Length(widest(1)), Fill(1)],
    )
    .column_spacing(2)
    .render(body, buffer);

    let count = pages(tables).count();
    if count == 1 {
        return Vec::new();
    }
    let turner = format!("◀ {} / {count} ▶", focus.page + 1);
    let footer = Rect {
        width: cells(turner.width()),
        ..footer
    };
    Line::styled(turner, theme.key()).render(footer, buffer);
    let [previous, next] = footer.layout(&Layout::horizontal([Fill(1); 2]));
    vec![
        (previous, Target::Page(focus.page.saturating_sub(1))),
        (next, Target::Page((focus.page + 1).min(count - 1))),
    ]
}
