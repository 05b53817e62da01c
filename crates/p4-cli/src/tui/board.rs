//! Draws the board of either game, as large as its area allows.

use std::time::Instant;

use p4_core::{Cell, Player};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Position, Rect, Size},
    style::{Color, Style},
    text::Line,
    widgets::Widget,
};

use super::{
    layout::cells,
    shapes::Shape,
    state::{State, Target},
    theme::Theme,
};
use crate::app::{Board, Kind, Scene};

/// The most rows that a cell takes.
const LARGEST_SCALE: u16 = 9;

/// What sets a cell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    /// It is in the winning line.
    Winning,
    /// It is the last move.
    Last,
    /// The coach recommends it.
    Best,
    /// Enter plays it.
    Cursor,
}

impl Mark {
    /// The sign in the middle of a large cell, and the signs on each side of a small one.
    const fn signs(self) -> (char, [char; 2]) {
        match self {
            Self::Winning => ('★', ['[', ']']),
            Self::Last => ('◆', ['(', ')']),
            Self::Best => ('✓', [' ', ' ']),
            Self::Cursor => ('+', ['>', '<']),
        }
    }
}

/// Where the parts of a board go.
#[derive(Clone, Copy, Debug)]
struct Geometry {
    /// The rows of one cell.
    scale: u16,
    /// The size of one cell.
    cell: Size,
    /// The room left of the cells and above them.
    margin: Size,
    /// The size of the whole.
    whole: Size,
}

impl Geometry {
    /// The geometry of `board` when a cell has `scale` rows.
    fn new(board: &Board, scale: u16) -> Self {
        // Connect Four has its pointer and rim above, then numbers and hints below.
        let (narrowest, margin, right, below) = match board.kind() {
            Kind::ConnectFour => (4, Size::new(2, 2), 1, 2),
            Kind::Morpion => (3, Size::new(3, 1), 0, 0),
        };
        let cell = Size::new((2 * scale).max(narrowest), scale);
        let width = margin.width + cells(board.width()) * cell.width + right;
        let height = margin.height + cells(board.height()) * scale + below;
        Self {
            scale,
            cell,
            margin,
            whole: Size::new(width, height),
        }
    }

    /// The largest geometry that fits in `room`, or else the smallest.
    fn fitting(board: &Board, room: Size) -> Self {
        let fits = |geometry: &Self| {
            geometry.whole.width <= room.width && geometry.whole.height <= room.height
        };
        let largest = (2..=LARGEST_SCALE)
            .rev()
            .map(|scale| Self::new(board, scale))
            .find(fits);
        largest.unwrap_or(Self::new(board, 1))
    }
}

/// The size that `board` takes in `room`. It is larger than a room that is too small.
pub fn size(board: &Board, room: Size) -> Size {
    Geometry::fitting(board, room).whole
}

/// A board as it is at one instant.
#[derive(Debug)]
pub struct Picture<'a> {
    /// The position.
    pub scene: &'a Scene,
    /// The cell that Enter plays, on a human's turn.
    pub cursor: Option<Cell>,
    /// The colours and the falling discs.
    pub state: &'a State,
    /// The instant.
    pub now: Instant,
}

impl Picture<'_> {
    /// Draws in the middle of `room`, which must be large enough, and says where the cells are.
    pub fn draw(&self, buffer: &mut Buffer, room: Rect) -> Vec<(Rect, Target)> {
        let board = &self.scene.board;
        let geometry = Geometry::fitting(board, room.as_size());
        let Geometry {
            cell: step,
            margin,
            whole,
            ..
        } = geometry;
        let area = room.centered(Length(whole.width), Length(whole.height));
        let place = |cell: Cell| {
            let x = area.x + margin.width + cells(cell.column) * step.width;
            let y = area.y + margin.height + cells(board.flip(cell.row)) * step.height;
            Rect::new(x, y, step.width, step.height)
        };
        match board.kind() {
            Kind::ConnectFour => self.draw_rack(buffer, area, place),
            Kind::Morpion => self.draw_numbers(buffer, area, place),
        }
        let mut targets = Vec::new();
        for cell in (0..board.width())
            .flat_map(|column| (0..board.height()).map(move |row| Cell::new(column, row)))
        {
            let area_of_cell = place(cell);
            self.draw_cell(buffer, cell, area_of_cell, geometry.scale);
            targets.push(match board.kind() {
                Kind::ConnectFour => (
                    Rect {
                        y: area.y,
                        height: area.height,
                        ..area_of_cell
                    },
                    Target::Cell(cell),
                ),
                Kind::Morpion => (area_of_cell, Target::Cell(cell)),
            });
        }
        targets
    }

    /// Draws what surrounds the holes of Connect Four.
    fn draw_rack(&self, buffer: &mut Buffer, area: Rect, place: impl Fn(Cell) -> Rect) {
        let (
            Scene {
                board,
                players,
                advice,
            },
            State { theme, lang, .. },
        ) = (self.scene, self.state);
        let ground = theme.ground(Kind::ConnectFour);
        let (rim, numbers, hints) = (area.y + 1, area.bottom() - 2, area.bottom() - 1);
        let body = Rect {
            y: rim + 1,
            height: numbers - rim,
            ..area
        };
        buffer.set_style(body, Style::new().bg(ground));
        if *theme == Theme::Colours {
            buffer.set_string(area.x, rim, "▄".repeat(area.width.into()), ground);
        }
        for column in 0..board.width() {
            let place = place(Cell::new(column, 0));
            let mut label = |y, text: String, style: Style| {
                Line::styled(text, style)
                    .centered()
                    .render(Rect::new(place.x, y, place.width - 1, 1), buffer);
            };
            label(
                numbers,
                (column + 1).to_string(),
                Style::new().fg(theme.light()).bold(),
            );
            if let Some(&Some(assessment)) = advice.columns.get(column) {
                label(
                    hints,
                    lang.outcome_label(assessment),
                    theme.outcome(assessment.outcome()),
                );
            }
            if self.cursor.is_some_and(|cursor| cursor.column == column) {
                let ink = theme.piece(players[board.to_move()].colour);
                label(area.y, " ▼ ".to_owned(), Style::new().fg(ink).bg(ground));
            }
        }
    }

    /// Numbers the columns and rows of Morpion.
    fn draw_numbers(&self, buffer: &mut Buffer, area: Rect, place: impl Fn(Cell) -> Rect) {
        let theme = self.state.theme;
        for index in 0..self.scene.board.width() {
            let place = place(Cell::new(index, index));
            let mut label = |x, y, coordinate: fn(Cell) -> usize| {
                let style = if self.cursor.map(coordinate) == Some(index) {
                    theme.key()
                } else {
                    theme.faint()
                };
                buffer.set_string(x, y, format!("{:>2}", index + 1), style);
            };
            label(place.x + (place.width - 1) / 2 - 1, area.y, |cell| {
                cell.column
            });
            label(area.x, place.y + (place.height - 1) / 2, |cell| cell.row);
        }
    }

    /// Whose piece is seen in `cell`: a falling disc is not yet where it will land.
    fn piece(&self, cell: Cell) -> Option<Player> {
        let board = &self.scene.board;
        let falls = || {
            self.state
                .falls
                .iter()
                .filter_map(|fall| Some((fall.cell, fall.row(self.now)?)))
        };
        match falls().find(|&(landing, row)| Cell::new(landing.column, row) == cell) {
            Some((landing, _)) => board.owner(landing),
            None => board
                .owner(cell)
                .filter(|_| falls().all(|(landing, _)| landing != cell)),
        }
    }

    /// What sets `cell` apart, once every disc has landed.
    fn mark(&self, cell: Cell) -> Option<Mark> {
        let Scene { board, advice, .. } = self.scene;
        let marks = [
            (Mark::Winning, board.winning_cells().contains(&cell)),
            (
                Mark::Cursor,
                board.kind() == Kind::Morpion && self.cursor == Some(cell),
            ),
            (Mark::Last, board.last_cell() == Some(cell)),
            (Mark::Best, advice.best.contains(&cell)),
        ];
        let mark = marks
            .into_iter()
            .find_map(|(mark, applies)| applies.then_some(mark));
        mark.filter(|_| !self.state.is_falling(self.now))
    }

    /// The colour behind `cell`.
    fn ground(&self, cell: Cell) -> Color {
        let (kind, theme) = (self.scene.board.kind(), self.state.theme);
        match kind {
            Kind::Morpion if self.cursor == Some(cell) => theme.ground(Kind::ConnectFour),
            Kind::Morpion if (cell.column + cell.row) % 2 == 1 => theme.chequer(),
            _ => theme.ground(kind),
        }
    }

    /// Draws one cell: its ground, its piece or hole, and its mark.
    fn draw_cell(&self, buffer: &mut Buffer, cell: Cell, area: Rect, scale: u16) {
        let (
            Scene {
                board,
                players,
                advice,
            },
            theme,
        ) = (self.scene, self.state.theme);
        let (kind, piece, mark) = (board.kind(), self.piece(cell), self.mark(cell));
        let ink = match piece {
            Some(_) if mark == Some(Mark::Winning) => theme.piece(players.winning_colour()),
            Some(player) => theme.piece(players[player].colour),
            None if kind == Kind::Morpion => theme.faint().fg.unwrap_or_default(),
            None => theme.dark(),
        };
        let ground = Style::new().bg(self.ground(cell));
        let light = ground.fg(theme.light()).bold();
        buffer.set_style(area, ground);
        let shape = piece.map(|player| Shape::of(kind, player));
        let has_hole = kind == Kind::ConnectFour && theme == Theme::Colours;
        let centre = Position::new(area.x + (area.width - 1) / 2, area.y + (scale - 1) / 2);
        let mut put =
            |x: u16, sign: char, style| buffer.set_string(x, centre.y, sign.to_string(), style);
        if scale == 1 {
            match shape {
                Some(shape) => put(centre.x, shape.glyph(), ground.fg(ink).bold()),
                None if advice.best.contains(&cell) => put(centre.x, Mark::Best.signs().0, light),
                None => put(centre.x, if has_hole { '●' } else { '·' }, ground.fg(ink)),
            }
            if let Some((_, [left, right])) = mark.map(Mark::signs) {
                put(centre.x - 1, left, light);
                put(centre.x + 1, right, light);
            }
            return;
        }
        match shape.or(has_hole.then_some(Shape::Disc)) {
            Some(shape) => shape.draw(buffer, area.as_position(), scale, ground.fg(ink), theme),
            None if theme == Theme::Plain => put(centre.x, '·', ground),
            None => {}
        }
        if let (Some((sign, _)), Some(spot)) = (mark.map(Mark::signs), buffer.cell_mut(centre)) {
            spot.reset();
            spot.set_char(sign).set_style(match shape {
                Some(Shape::Disc | Shape::Cross) => {
                    Style::new().fg(ink).bg(theme.dark()).reversed()
                }
                None if has_hole => light.bg(ink),
                _ => light,
            });
        }
    }
}
