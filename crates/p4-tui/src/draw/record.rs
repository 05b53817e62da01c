//! One player's progress: their results against each opponent, and their strength over time.

use std::iter::once;

use p4_app::{Curve, Record};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Style,
    text::Line,
    widgets::{Row, Sparkline, Table, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::geometry::cells;
use crate::state::State;

/// The top of the scale of strength.
const STRONGEST: u64 = 100;
/// The most columns that a value takes in the chart.
const WIDEST_BAR: usize = 3;

/// The rows that the table of `record` takes.
pub fn table_height(record: &Record) -> u16 {
    cells(record.rows.len() + usize::from(!record.rows.is_empty()))
}

/// Draws the results in the middle of `area`.
pub fn draw_table(buffer: &mut Buffer, area: Rect, record: &Record, state: &State) {
    let row = |[opponent, figures @ ..]: &[String; 5]| {
        let figures = figures
            .clone()
            .map(|figure| Line::raw(figure).right_aligned());
        Row::new(once(Line::raw(opponent.clone())).chain(figures))
    };
    let widths = [0, 1, 2, 3, 4].map(|field| {
        let texts = once(&record.headings)
            .chain(&record.rows)
            .map(|row| &row[field]);
        texts.map(|text| cells(text.width())).max().unwrap_or(0)
    });
    Table::new(record.rows.iter().map(row), widths)
        .header(row(&record.headings).style(state.theme.key()))
        .column_spacing(2)
        .render(
            area.centered_horizontally(Length(widths.iter().sum::<u16>() + 8)),
            buffer,
        );
}

/// Draws `curve`. Of more values than `area` holds, it shows an even choice that ends with the latest.
pub fn draw_curve(buffer: &mut Buffer, area: Rect, curve: &Curve, state: &State) {
    let (theme, values) = (state.theme, &curve.values);
    let [title, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let [scale, plot] = body.layout(&Layout::horizontal([Length(4), Fill(1)]));
    Line::styled(curve.title.as_str(), theme.key()).render(title, buffer);
    for (row, figure) in [
        (scale.rows().next(), STRONGEST),
        (scale.rows().next_back(), 0),
    ] {
        Line::styled(format!("{figure:>3}"), theme.faint()).render(row.unwrap_or_default(), buffer);
    }
    let count = usize::from(plot.width).min(values.len() * WIDEST_BAR);
    let bars = (1..=count).map(|bar| u64::from(values[(bar * values.len()).div_ceil(count) - 1]));
    let style = Style::new().fg(theme.light()).bg(theme.rack());
    buffer.set_style(plot, style);
    Sparkline::default()
        .data(bars)
        .max(STRONGEST)
        .style(style)
        .render(plot, buffer);
}
