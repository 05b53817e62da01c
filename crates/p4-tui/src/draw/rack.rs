//! The blue rack around the cells of either game, with its numbers and a pointer at the cursor.

use p4_app::Mark;
use p4_core::{BoardGame, Cell};
use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use super::geometry::{band, letters};
use super::{board::Picture, marks, theme::Theme};

impl Picture<'_> {
    /// Connect Four: the pointers above, the numbers and each column's outcome below.
    pub(super) fn draw_upright_rack(&self, buffer: &mut Buffer) {
        let (scene, geometry, state) = (self.scene, &self.geometry, self.state);
        let (area, theme, advice) = (geometry.area, state.theme, &scene.advice);
        let (rim, numbers, outcomes) = (area.y + 1, area.bottom() - 2, area.bottom() - 1);
        let ground = Style::new().bg(theme.rack());
        buffer.set_style(band(area, rim + 1..outcomes), ground);
        if theme == Theme::Colours {
            buffer.set_string(area.x, rim, "▄".repeat(area.width.into()), theme.rack());
        }
        for column in 0..scene.game.width() {
            let x = geometry.centre(Cell::new(column, 0)).x;
            let mut label =
                |y, text: String, style| marks::write(buffer, (x, y).into(), text, style);
            // Another mark may hide the coach's choice in its cell, but not here.
            let is_best = advice.best.iter().any(|cell| cell.column == column);
            let tick = String::from_iter(is_best.then(|| marks::sign(Mark::Best)));
            let ink = ground.fg(theme.light()).bold();
            label(numbers, format!("{}{tick}", column + 1), ink);
            if let Some(&Some(assessment)) = advice.columns.get(column) {
                let ink = theme.outcome(assessment.outcome());
                label(outcomes, state.lang.outcome_label(assessment), ink);
            }
            if self.cursor.is_some_and(|cursor| cursor.column == column) {
                let ink = theme.piece(scene.players[scene.game.to_move()].colour);
                label(area.y, " ▼ ".to_owned(), ground.fg(ink));
            }
        }
    }

    /// Morpion: the numbers above and on the left, and the lines between the cells.
    pub(super) fn draw_flat_rack(&self, buffer: &mut Buffer) {
        let (scene, geometry, theme) = (self.scene, &self.geometry, self.state.theme);
        let (area, side) = (geometry.area, scene.game.width());
        let ground = Style::new().fg(theme.light()).bg(theme.rack());
        let field = geometry
            .place(Cell::new(0, 0))
            .union(geometry.place(Cell::new(side - 1, side - 1)));
        let top = area.y + u16::from(geometry.scale() > 1);
        // Half a row of rim goes wherever the geometry leaves room for it.
        for (rim, y) in [("▄", area.y..top), ("▀", field.bottom()..area.bottom())] {
            if theme == Theme::Colours && !y.is_empty() {
                buffer.set_string(area.x, y.start, rim.repeat(area.width.into()), theme.rack());
            }
        }
        buffer.set_style(band(area, top..field.bottom()), ground);
        let mut letters = letters(&scene.game).map(String::from);
        for index in 0..side {
            let centre = geometry.centre(Cell::new(index, index));
            let style = |coordinate: fn(Cell) -> usize| {
                if self.cursor.map(coordinate) == Some(index) {
                    ground.bold().reversed()
                } else {
                    ground.bold()
                }
            };
            let (number, letter) = ((index + 1).to_string(), letters.next().unwrap_or_default());
            let (row, column) = (style(|cell| cell.row), style(|cell| cell.column));
            buffer.set_string(field.x - 3, centre.y, format!("{number:>2}"), row);
            let mut label =
                |y, text: &str| marks::write(buffer, (centre.x, y).into(), text, column);
            if geometry.scale() < 3 && !letter.is_empty() {
                label(top, &letter);
                label(top + 1, &number);
            } else {
                label(top, format!("{number} {letter}").trim());
            }
        }
        if theme == Theme::Plain && geometry.is_ruled() {
            let step = geometry.place(Cell::new(0, 0)).as_size();
            for spot in Rect::new(field.x, field.y, field.width - 1, field.height - 1).positions() {
                let ends = (
                    (spot.x + 1 - field.x) % step.width,
                    (spot.y + 1 - field.y) % step.height,
                );
                buffer[spot].set_char(match ends {
                    (0, 0) => '┼',
                    (0, _) => '│',
                    (_, 0) => '─',
                    _ => ' ',
                });
            }
        }
    }
}
