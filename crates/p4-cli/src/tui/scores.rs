//! The score tables, a page at a time.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::{Line, Span},
    widgets::{Row, Table, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    geometry::cells,
    state::{State, Target},
};
use crate::app::Ranking;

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
    let area = area.centered(Length(area.width - 4), Length(20));
    let layout = Layout::vertical([Length(1), Length(cells(PAGE)), Length(1)]).spacing(1);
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
    Table::new(rows, [rank, widest(0), widest(1), Fill(1)])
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
