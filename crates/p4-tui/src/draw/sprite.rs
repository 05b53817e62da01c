//! Pieces out of block characters, at any size.
//!
//! A character is seen as 8×8 dots, one bit each, row after row from the top. A piece is sampled on
//! those dots, and each character takes the block that differs from it by the fewest.

use p4_core::{GameKind, Player};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect, Size},
    style::{Modifier, Style},
};

/// The dots of the left half of a character.
const LEFT: u64 = 0x0f0f_0f0f_0f0f_0f0f;
/// The dots of its top half.
const TOP: u64 = 0xffff_ffff;

/// The blocks and their dots. Those with no opposite here are also drawn in reverse.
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
pub enum Piece {
    /// The first player's disc, and an empty hole.
    Disc,
    /// The second player's disc.
    Ring,
    /// The first player's mark at Morpion.
    Cross,
    /// The second player's mark at Morpion.
    Nought,
}

impl Piece {
    /// The piece of `player`.
    pub const fn of(kind: GameKind, player: Player) -> Self {
        match (kind, player) {
            (GameKind::ConnectFour, Player::First) => Self::Disc,
            (GameKind::ConnectFour, Player::Second) => Self::Ring,
            (GameKind::Morpion, Player::First) => Self::Cross,
            (GameKind::Morpion, Player::Second) => Self::Nought,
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

    /// Whether the piece covers the point `x`, `y` of a box of this `size`, all in characters.
    fn covers(self, x: f32, y: f32, size: Size) -> bool {
        let (width, height) = (f32::from(size.width), f32::from(size.height));
        let radius = match self {
            // A thin margin parts a disc from those above and below it.
            Self::Disc | Self::Ring => {
                (2.0 * x / width - 1.0).hypot((2.0 * y - height) / (height - 0.4))
            }
            // The others fill a square, under half a row of margin.
            Self::Cross | Self::Nought => (2.0 * x - width).hypot(4.0 * y - 2.0 - width) / width,
        };
        match self {
            Self::Disc => radius < 1.0,
            // In two rows, a hole must be wide to show at all.
            Self::Ring if size.height == 2 => (0.66..1.1).contains(&radius),
            Self::Ring => (0.42..1.0).contains(&radius),
            Self::Nought => (0.68..1.02).contains(&radius),
            // Strokes of whole quarters of a character climb in even steps.
            Self::Cross => {
                let across = f32::midpoint((2.0 * x).floor() - width, 0.5);
                let down = (2.0 * y).floor() - 0.5 - width / 2.0;
                let thickness = match size.width {
                    ..7 => 0.5,
                    7 => 1.0,
                    _ => 1.5,
                };
                y > 0.5 && (across.abs() - down.abs()).abs() < thickness
            }
        }
    }

    /// The dots of the character at `position` when the piece fills `size`.
    fn dots(self, position: Position, size: Size) -> u64 {
        (0..64_u8).fold(0, |dots, dot| {
            let x = f32::from(position.x) + (f32::from(dot % 8) + 0.5) / 8.0;
            let y = f32::from(position.y) + (f32::from(dot / 8) + 0.5) / 8.0;
            dots | u64::from(self.covers(x, y, size)) << dot
        })
    }
}

/// A piece at one size: each block, where it goes, and whether it is reversed.
#[derive(Debug)]
pub struct Sprite(Vec<(Position, char, Modifier)>);

impl Sprite {
    /// The blocks that come closest to `piece`. They can be reversed only where it `has_ground`.
    pub fn new(piece: Piece, size: Size, has_ground: bool) -> Self {
        let plain = BLOCKS
            .iter()
            .map(|&(block, dots)| (block, dots, Modifier::empty()));
        let reversed = BLOCKS
            .iter()
            .filter(|&&(block, _)| has_ground && " ▁▂▃▅▆▇".contains(block))
            .map(|&(block, dots)| (block, !dots, Modifier::REVERSED));
        // Reversed blocks win ties: a full one is then a background, which no font leaves seams in.
        let blocks: Vec<_> = reversed.chain(plain).collect();
        let fit = |position| {
            let wanted = piece.dots(position, size);
            let best = blocks
                .iter()
                .min_by_key(|(_, dots, _)| (dots ^ wanted).count_ones());
            best.map(|&(block, _, modifier)| (position, block, modifier))
        };
        Self(Rect::from(size).positions().filter_map(fit).collect())
    }

    /// Draws it from `corner`. The `style` is the piece on its ground.
    pub fn draw(&self, buffer: &mut Buffer, corner: Position, style: Style) {
        for &(Position { x, y }, block, modifier) in &self.0 {
            buffer[(corner.x + x, corner.y + y)]
                .set_char(block)
                .set_style(style.add_modifier(modifier));
        }
    }
}
