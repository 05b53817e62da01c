//! Draws the board of either game: its pieces, and the signs on them and between them.

use p4_app::{Mark, Scene};
use p4_core::{BoardGame, Cell, GameKind, PerPlayer, Player};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Style},
    widgets::{Block, BorderType, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    geometry::{Geometry, cells},
    marks,
    sprite::{Piece, Sprite},
    theme::Theme,
};
use crate::state::{State, Target};

/// What sets a cell apart, whatever it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Accent {
    /// It is in the winning line.
    Winning,
    /// Enter plays it.
    Cursor,
    /// It is in a line that the coach speaks of.
    Highlighted,
    /// It is the last move.
    Last,
}

impl Accent {
    /// The sign in the middle of a large piece, and the signs on each side of anything else.
    const fn signs(self) -> (char, [char; 2]) {
        match self {
            Self::Winning => ('★', ['[', ']']),
            Self::Cursor => ('+', ['>', '<']),
            Self::Highlighted => ('*', ['{', '}']),
            Self::Last => ('◆', ['(', ')']),
        }
    }
}

/// A board as it is at one instant.
#[derive(Debug)]
pub struct Picture<'a> {
    pub(super) scene: &'a Scene,
    /// The cell that Enter plays, on a human's turn.
    pub(super) cursor: Option<Cell>,
    pub(super) state: &'a State,
    pub(super) geometry: Geometry<'a>,
    sprites: PerPlayer<Sprite>,
}

impl<'a> Picture<'a> {
    /// Prepares the pieces of `scene` at the scale of `geometry`.
    pub fn new(
        scene: &'a Scene,
        geometry: Geometry<'a>,
        cursor: Option<Cell>,
        state: &'a State,
    ) -> Self {
        let size = geometry.piece(Cell::new(0, 0)).as_size();
        let has_ground = state.theme == Theme::Colours;
        let sprite = |player| Sprite::new(Piece::of(scene.game.kind(), player), size, has_ground);
        Self {
            scene,
            cursor,
            state,
            geometry,
            sprites: PerPlayer::from_fn(sprite),
        }
    }

    /// Draws it, and says where the cells are.
    pub fn draw(&self, buffer: &mut Buffer) -> Vec<(Rect, Target)> {
        let board = &self.scene.game;
        match board.kind() {
            GameKind::ConnectFour => self.draw_upright_rack(buffer),
            GameKind::Morpion => self.draw_flat_rack(buffer),
        }
        let mut targets = Vec::new();
        for column in 0..board.width() {
            for cell in (0..board.height()).map(|row| Cell::new(column, row)) {
                let ground = self.draw_ground(buffer, cell);
                match self.occupant(cell) {
                    Some(player) => self.draw_piece(buffer, cell, player, ground),
                    None => self.draw_vacancy(buffer, cell, ground),
                }
                targets.push((self.geometry.reach(cell), Target::Cell(cell)));
            }
        }
        targets
    }

    /// Whose piece is seen in `cell`: a falling disc is not yet where it will land.
    fn occupant(&self, cell: Cell) -> Option<Player> {
        let board = &self.scene.game;
        let falls = self.state.falls.iter();
        let falls = falls.filter_map(|fall| Some((fall.cell, fall.row(self.state.now)?)));
        let mut occupant = board.owner(cell);
        for (landing, row) in falls {
            if Cell::new(landing.column, row) == cell {
                return board.owner(landing);
            }
            occupant = occupant.filter(|_| landing != cell);
        }
        occupant
    }

    /// Whether the cursor stands on `cell`. In Connect Four it stands above the board.
    fn is_aimed_at(&self, cell: Cell) -> bool {
        self.scene.game.kind() == GameKind::Morpion && self.cursor == Some(cell)
    }

    /// What sets `cell` apart. With colours, the ground shows the cursor and the lines to look at.
    fn accent(&self, cell: Cell) -> Option<Accent> {
        let Scene { game, advice, .. } = self.scene;
        let is_plain = self.state.theme == Theme::Plain;
        Some(match game.last_cell() {
            _ if self.state.is_falling(self.state.now) => return None,
            _ if game.winning_cells().contains(&cell) => Accent::Winning,
            _ if is_plain && self.is_aimed_at(cell) => Accent::Cursor,
            _ if is_plain && advice.highlight.contains(&cell) => Accent::Highlighted,
            Some(last) if last == cell => Accent::Last,
            _ => return None,
        })
    }

    /// The mark on `cell`, if it is empty.
    fn mark(&self, cell: Cell) -> Option<Mark> {
        self.scene
            .advice
            .mark(cell)
            .filter(|_| self.scene.game.owner(cell).is_none())
    }

    /// Paints the ground of `cell`, and gives its colour.
    fn draw_ground(&self, buffer: &mut Buffer, cell: Cell) -> Color {
        let theme = self.state.theme;
        let kind = self.scene.game.kind();
        let mut area = self.geometry.place(cell);
        let colour = match kind {
            _ if self.is_aimed_at(cell) => theme.lit(),
            _ if self.scene.advice.highlight.contains(&cell) => theme.highlight(),
            // A mark would notch a small round hole, so it gets a square one.
            GameKind::ConnectFour if area.height > 2 || self.mark(cell).is_none() => theme.rack(),
            _ => theme.dark(),
        };
        area.width -= u16::from(self.geometry.is_ruled() || kind == GameKind::ConnectFour);
        buffer.set_style(area, Style::new().bg(colour));
        let is_tile = self.geometry.is_ruled() || area.height == 2 && self.mark(cell).is_some();
        if is_tile && theme == Theme::Colours {
            // The rack shows through for a column on the right, and half a row below.
            let rim = "▄".repeat(area.width.into());
            buffer.set_string(area.x, area.bottom() - 1, rim, theme.rack());
        }
        colour
    }

    /// Draws the piece of `player` in `cell`, with its accent.
    fn draw_piece(&self, buffer: &mut Buffer, cell: Cell, player: Player, ground: Color) {
        let (scene, theme, accent) = (self.scene, self.state.theme, self.accent(cell));
        let (area, centre) = (self.geometry.piece(cell), self.geometry.centre(cell));
        let colour = if accent == Some(Accent::Winning) {
            scene.winning_colour()
        } else {
            scene.players[player].colour
        };
        let piece = Piece::of(scene.game.kind(), player);
        let ink = Style::new().fg(theme.piece(colour)).bg(ground);
        if area.height == 1 {
            marks::write(buffer, centre, piece.glyph(), ink.bold());
            return self.draw_brackets(buffer, cell, 1, ground);
        }
        self.sprites[player].draw(buffer, area.as_position(), ink);
        let is_solid = match piece {
            Piece::Disc => true,
            Piece::Ring => area.height == 2,
            Piece::Cross => area.width > 5,
            Piece::Nought => false,
        };
        if let Some((sign, _)) = accent.map(Accent::signs) {
            let style = if is_solid {
                ink.bg(theme.dark()).reversed()
            } else {
                ink.fg(theme.light()).bold()
            };
            marks::write(buffer, centre, sign, style);
        }
    }

    /// Draws the empty `cell`, with its accent and its mark.
    fn draw_vacancy(&self, buffer: &mut Buffer, cell: Cell, mut ground: Color) {
        let (scene, theme, mark) = (self.scene, self.state.theme, self.mark(cell));
        let (area, centre) = (self.geometry.piece(cell), self.geometry.centre(cell));
        let paper = Style::new().bg(ground);
        let is_upright = scene.game.kind() == GameKind::ConnectFour;
        match (is_upright && theme == Theme::Colours, area.height) {
            (true, ..=2) if mark.is_some() => {}
            (true, 1) => marks::write(buffer, centre, '●', paper.fg(theme.dark())),
            (true, _) => {
                // A hole has the shape of the first player's disc.
                let hole = &self.sprites[Player::First];
                hole.draw(buffer, area.as_position(), paper.fg(theme.dark()));
                ground = theme.dark();
            }
            (false, _) if self.geometry.is_ruled() => {}
            (false, _) => marks::write(buffer, centre, '·', paper.fg(theme.lit())),
        }
        let Some(mark) = mark else {
            return self.draw_brackets(buffer, cell, 1, ground);
        };
        let mut sign = marks::sign(mark);
        let style = marks::style(mark, scene, theme).bg(ground);
        // Connect Four has the coach's choice under the board, where no other mark can hide it.
        if !is_upright && mark != Mark::Best && scene.advice.best.contains(&cell) {
            sign += &marks::sign(Mark::Best);
        }
        // A lone character would be lost in a large cell.
        if area.width >= 9 {
            let frame = Block::bordered()
                .border_type(BorderType::Thick)
                .border_style(Style::reset().patch(style));
            frame.render(Rect::new(centre.x - 2, centre.y - 1, 5, 3), buffer);
        }
        let width = if area.width > 3 {
            cells(sign.width())
        } else {
            1
        };
        self.draw_brackets(buffer, cell, width, ground);
        marks::write(buffer, centre, sign, style);
    }

    /// Draws the accent of `cell` on each side of a sign of this `width`.
    fn draw_brackets(&self, buffer: &mut Buffer, cell: Cell, width: u16, ground: Color) {
        let style = Style::new().fg(self.state.theme.light()).bg(ground).bold();
        if let Some((_, [left, right])) = self.accent(cell).map(Accent::signs) {
            let Position { x, y } = self.geometry.centre(cell);
            marks::write(buffer, Position::new(x - 1, y), left, style);
            marks::write(buffer, Position::new(x + width, y), right, style);
        }
    }
}
