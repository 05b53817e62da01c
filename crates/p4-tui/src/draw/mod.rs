//! Lays a view out: the title, the picture beside its panel, and the keys.

mod board;
mod chart;
mod footer;
pub mod geometry;
mod marks;
mod panel;
mod rack;
mod sprite;
mod table;
pub mod theme;

use p4_app::{Bar, Body, Colour, Command, Prompt, Scene, Table, View};
use p4_core::{GameKind, Player};
use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length, Max},
        Flex, Layout, Rect, Size,
    },
    style::Style,
    text::{Line, Text},
    widgets::{Paragraph, Widget, Wrap},
};
use unicode_width::UnicodeWidthStr;

use self::{
    board::Picture,
    footer::Footer,
    geometry::{Geometry, band, cells},
    panel::{INDENT, Panel},
    sprite::{Piece, Sprite},
    theme::Theme,
};
use crate::{
    input::{self, RESIGN},
    state::{State, Target},
};

/// The smallest window that holds every menu.
const SMALLEST: Size = Size::new(72, 20);
/// The least width of the panel beside a picture, with the gap before it.
const PANEL: u16 = 31;
/// The most that a panel widens when there is room.
const WIDE_PANEL: u16 = 56;
/// The columns between a picture and its panel.
const GAP: u16 = 2;
/// The height from which a panel can spare the rows of a chart, which then takes the whole width.
const TALL: u16 = 32;

/// Draws `view`, and says what the mouse can point at.
pub fn view(buffer: &mut Buffer, view: &View, state: &State) -> Vec<(Rect, Target)> {
    let area = buffer.area;
    let footer = Footer::new(view, state, area.width);
    let smallest = |scene: &Scene| Geometry::new(&scene.game, 1).area;
    let board = view.body.scene().map(smallest).unwrap_or_default();
    let needed = Size::new(
        SMALLEST.width.max(board.width + PANEL),
        SMALLEST.height.max(1 + board.height + footer.height()),
    );
    if area.width < needed.width || area.height < needed.height {
        let message = state.lang.window_too_small(needed.width, needed.height);
        Paragraph::new(message)
            .wrap(Wrap { trim: true })
            .render(area, buffer);
        return Vec::new();
    }
    let rows = Layout::vertical([Length(1), Fill(1), Length(footer.height())]);
    let [title, middle, bottom] = area.layout(&rows);
    Line::styled(view.title.as_str(), state.theme.banner())
        .centered()
        .render(title, buffer);
    let mut targets = footer.draw(buffer, bottom);
    let rules = format!(" ? {} ", state.lang.to_see_rules());
    let resign = format!(" {RESIGN} {} ", state.lang.command(Command::Resign));
    let may_resign = view.commands.contains(&Command::Resign);
    let corners = [
        input::rules(view).map(|event| (event, rules, Flex::Start)),
        may_resign.then_some((Command::Resign.into(), resign, Flex::End)),
    ];
    for (event, label, side) in corners.into_iter().flatten() {
        let [corner] = title.layout(&Layout::horizontal([cells(label.width())]).flex(side));
        label.render(corner, buffer);
        targets.push((corner, Target::Event(event)));
    }
    let mut canvas = Canvas {
        buffer,
        view,
        state,
        targets,
        has_legend: false,
    };
    let words = match &view.body {
        Body::Nothing => canvas.draw_logo(middle),
        Body::Scene(scene) => canvas.draw_board(middle, scene, &[]),
        Body::Review(scene, bars) => canvas.draw_board(middle, scene, bars),
        Body::Table(table) => canvas.draw_table(middle, table),
    };
    let choices = canvas.panel(words).draw(canvas.buffer, words);
    [canvas.targets, choices].concat()
}

/// The places of a picture of this `width` and of its panel, in the middle of `area`.
fn beside(area: Rect, width: u16) -> [Rect; 2] {
    let spare = (area.width - width).saturating_sub(2);
    let columns = Layout::horizontal([width, spare.clamp(PANEL, WIDE_PANEL) - GAP]);
    area.layout(&columns.spacing(GAP).flex(Flex::Center))
}

/// A frame as it is being drawn. Each kind of picture gives back the place that it leaves for words.
struct Canvas<'a> {
    buffer: &'a mut Buffer,
    view: &'a View,
    state: &'a State,
    targets: Vec<(Rect, Target)>,
    /// Whether the legend of the marks has been drawn with the picture.
    has_legend: bool,
}

impl<'a> Canvas<'a> {
    /// The words of the view, as they would go in `area`.
    const fn panel(&self, area: Rect) -> Panel<'a> {
        Panel {
            view: self.view,
            state: self.state,
            width: area.width,
            has_legend: !self.has_legend,
        }
    }

    /// Draws the largest board that leaves room for all the words that matter, over its chart.
    fn draw_board(&mut self, area: Rect, scene: &Scene, bars: &[Bar]) -> Rect {
        let smallest = Geometry::new(&scene.game, 1);
        let is_tall = area.height >= TALL;
        let chart_height = match area.height.saturating_sub(smallest.area.height) {
            spare if bars.is_empty() || spare < chart::HEIGHT => 0,
            _ if is_tall => chart::HEIGHT + 2,
            _ => chart::HEIGHT,
        };
        let [above, mut below] = area.layout(&Layout::vertical([Fill(1), Length(chart_height)]));
        let room = Size::new(area.width - PANEL, above.height);
        let least_width = if is_tall {
            0
        } else {
            room.width.min(chart::LABEL + cells(bars.len()))
        };
        let shared = if is_tall { above } else { area };
        let places = |geometry: &Geometry<'_>| beside(shared, geometry.area.width.max(least_width));
        let with_legend = |geometry| {
            let [left, words] = places(&geometry);
            let mut panel = self.panel(words);
            if panel.needed() <= words.height {
                return Some((geometry, Text::default()));
            }
            // The legend moves under the board before the board shrinks.
            panel.has_legend = false;
            let legend = self.panel(left).legend_text();
            let fits = panel.needed() <= words.height
                && geometry.area.height + cells(legend.height()) <= room.height;
            fits.then_some((geometry, legend))
        };
        let largest = Geometry::fitting(&scene.game, room).find_map(with_legend);
        let (geometry, legend) = largest.unwrap_or((smallest, Text::default()));
        let [left, words] = places(&geometry);
        let rows = Layout::vertical([Fill(1), Length(cells(legend.height()))]);
        let [top, under] = band(left, left.y..left.y + above.height).layout(&rows);
        legend.render(under, self.buffer);
        self.has_legend = !under.is_empty();
        let cursor =
            matches!(self.view.prompt, Prompt::Move(_)).then(|| self.state.cursor(&scene.game));
        let geometry = geometry.centred(top);
        self.targets
            .extend(Picture::new(scene, geometry, cursor, self.state).draw(self.buffer));
        if chart_height > 0 {
            if !is_tall {
                (below.x, below.width) = (left.x, left.width);
            }
            self.targets
                .extend(chart::draw(self.buffer, below, scene, bars, self.state));
        }
        words
    }

    /// Draws `table`, and under it any curves beside the words.
    fn draw_table(&mut self, area: Rect, table: &Table) -> Rect {
        let (area, text) = (
            area.centered(Length(100), Length(22)),
            table::text(table, self.state),
        );
        let [top, rest] =
            area.layout(&Layout::vertical([Length(cells(text.height())), Fill(1)]).spacing(1));
        let top = top.centered_horizontally(Length(cells(text.width())));
        text.render(top, self.buffer);
        if table.curves.is_empty() {
            return rest.centered_horizontally(Length(SMALLEST.width - GAP));
        }
        let [left, words] = beside(rest, area.width * 3 / 8);
        let plots = Layout::vertical(table.curves.iter().map(|_| Max(9))).split(left);
        for (curve, &plot) in table.curves.iter().zip(plots.iter()) {
            table::draw_curve(self.buffer, plot, curve, self.state);
        }
        words
    }

    /// Draws four discs at the top of a centred column, if the words leave room for them.
    fn draw_logo(&mut self, area: Rect) -> Rect {
        let theme = self.state.theme;
        let items = match &self.view.prompt {
            Prompt::Menu(menu) => menu.items.as_slice(),
            _ => &[],
        };
        let widths = items
            .iter()
            .map(|item| cells(item.label.width()) + INDENT + 1);
        let column = area.centered(Length(widths.fold(44, u16::max)), Length(22));
        let rows = Layout::vertical([Length(1), Length(3), Length(1), Fill(1)]);
        let [_, logo, _, rest] = column.layout(&rows);
        if self.panel(rest).needed() > rest.height {
            return band(column, area.y..area.bottom());
        }
        let logo = logo.centered_horizontally(Length(4 * 6 + 3));
        let ground = Style::new().bg(theme.rack());
        self.buffer.set_style(logo, ground);
        let sides = [
            (Player::First, Colour::Red),
            (Player::Second, Colour::Yellow),
        ];
        for (index, (player, colour)) in (0..4).zip(sides.into_iter().cycle()) {
            let piece = Piece::of(GameKind::ConnectFour, player);
            let sprite = Sprite::new(piece, Size::new(5, 3), theme == Theme::Colours);
            let corner = (logo.x + 2 + 6 * index, logo.y).into();
            sprite.draw(self.buffer, corner, ground.fg(theme.piece(colour)));
        }
        rest
    }
}
