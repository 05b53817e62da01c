//! Round pieces out of block characters, at any size.
//!
//! A character is seen as 8×8 dots, one bit each, row after row from the top. A shape is sampled on
//! those dots, and each character takes the block that differs from it by the fewest.

use p4_core::Player;
use ratatui::{buffer::Buffer, layout::Position, style::Style};

use super::theme::Theme;
use crate::app::Kind;

/// The dots of the left half of a character.
const LEFT: u64 = 0x0f0f_0f0f_0f0f_0f0f;
/// The dots of its top half.
const TOP: u64 = 0xffff_ffff;

/// The blocks and their dots. Each may also be drawn in reverse, which gives all the other dots.
const BLOCKS: [(char, u64); 20] = [
    (' ', 0),
    ('█', !0),
    ('▀', TOP),
    ('▄', !TOP),
    ('▌', LEFT),
    ('▐', !LEFT),
    ('▘', TOP & LEFT),
    ('▝', TOP & !LEFT),
    ('▖', !TOP & LEFT),
    ('▗', !TOP & !LEFT),
    ('▟', !(TOP & LEFT)),
    ('▙', !(TOP & !LEFT)),
    ('▜', !(!TOP & LEFT)),
    ('▛', !(!TOP & !LEFT)),
    ('▁', !0 << 56),
    ('▂', !0 << 48),
    ('▃', !0 << 40),
    ('▅', !0 << 24),
    ('▆', !0 << 16),
    ('▇', !0 << 8),
];

/// The outline of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The first player's disc, and an empty hole.
    Disc,
    /// The second player's disc.
    Ring,
    /// The first player's mark at Morpion.
    Cross,
    /// The second player's.
    Nought,
}

impl Shape {
    /// The piece of `player`.
    pub const fn of(kind: Kind, player: Player) -> Self {
        match (kind, player) {
            (Kind::ConnectFour, Player::First) => Self::Disc,
            (Kind::ConnectFour, Player::Second) => Self::Ring,
            (Kind::Morpion, Player::First) => Self::Cross,
            (Kind::Morpion, Player::Second) => Self::Nought,
        }
    }

    /// The piece as one character.
    pub const fn glyph(self) -> char {
        match self {
            Self::Disc => '●',
            Self::Ring => '○',
            Self::Cross => 'X',
            Self::Nought => 'O',
        }
    }

    /// Whether the piece covers a point, from -1 to 1 each way.
    fn covers(self, x: f32, y: f32) -> bool {
        let radius = x.hypot(y);
        match self {
            Self::Disc => radius < 1.0,
            Self::Ring => (0.42..1.0).contains(&radius),
            Self::Cross => (x.abs() - y.abs()).abs() < 0.26 && radius < 0.98,
            Self::Nought => (0.48..0.82).contains(&radius),
        }
    }

    /// Draws the piece in `rows` rows and one column fewer than twice that, which looks square and
    /// leaves a gap before the next. The `style` is the piece on its ground.
    pub fn draw(
        self,
        buffer: &mut Buffer,
        corner: Position,
        rows: u16,
        style: Style,
        theme: Theme,
    ) {
        let radius = f32::from(rows) - 0.5;
        for (x, y) in (0..2 * rows - 1).flat_map(|x| (0..rows).map(move |y| (x, y))) {
            let dots = (0..64_u8).fold(0, |dots, dot| {
                let across = f32::from(x) + (f32::from(dot % 8) + 0.5) / 8.0 - radius;
                let down = 2.0 * f32::from(y) + (f32::from(dot / 8) + 0.5) / 4.0 - f32::from(rows);
                dots | u64::from(self.covers(across / radius, down / radius)) << dot
            });
            let plain = BLOCKS.iter().map(|&(block, ink)| (block, ink, style));
            let reversed = BLOCKS
                .iter()
                .map(|&(block, ink)| (block, !ink, style.reversed()));
            let candidates = plain.chain(reversed.filter(|_| theme == Theme::Colours));
            let best = candidates.min_by_key(|&(_, ink, _)| (ink ^ dots).count_ones());
            if let (Some((block, _, style)), Some(cell)) =
                (best, buffer.cell_mut((corner.x + x, corner.y + y)))
            {
                cell.set_char(block).set_style(style);
            }
        }
    }
}
