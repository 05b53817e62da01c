//! The coach's marks. Each is a character or two on an empty cell, so none looks like a piece.

use std::fmt::Display;

use p4_app::{Mark, Scene};
use p4_core::Player;
use ratatui::{buffer::Buffer, layout::Position, style::Style};
use unicode_width::UnicodeWidthStr;

use super::{geometry::cells, theme::Theme};

/// How `mark` is written. Without colour, the sign alone tells whose it is.
pub fn sign(mark: Mark) -> String {
    match mark {
        Mark::Step(number, _) => return number.to_string(),
        Mark::Pair(letter) => return letter.to_string(),
        Mark::Best => "✓",
        Mark::Fault => "?",
        Mark::Threat(Some(Player::First)) => "▲",
        Mark::Threat(Some(Player::Second)) => "△",
        Mark::Threat(None) => "▲△",
        Mark::Take => "+",
        Mark::Leave => "~",
    }
    .to_owned()
}

/// The ink of `mark`: its player's colour, or else one that no piece has.
pub fn style(mark: Mark, scene: &Scene, theme: Theme) -> Style {
    let ink = match mark {
        Mark::Step(_, player) | Mark::Threat(Some(player)) => {
            theme.piece(scene.players[player].colour)
        }
        _ => theme.light(),
    };
    Style::new().fg(ink).bold()
}

/// Writes `text` around `centre`, in place of whatever was there.
pub fn write(buffer: &mut Buffer, centre: Position, text: impl Display, style: Style) {
    let text = text.to_string();
    let left = centre.x - cells(text.width()).saturating_sub(1) / 2;
    buffer.set_string(left, centre.y, text, Style::reset().patch(style));
}
