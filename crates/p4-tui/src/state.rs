//! What the full screen remembers besides the app: cursors, typed text, notes and falling discs.

use std::time::{Duration, Instant};

use p4_app::{Command, Event, Language, Menu, Note, Question};
use p4_core::{AnyGame, BoardGame, Cell};
use ratatui::{
    layout::{Position, Rect},
    text::Line,
};

use crate::{draw::theme::Theme, input::cell_entry::CellEntry};

/// The time that a disc takes to pass one row.
pub const ROW_TIME: Duration = Duration::from_millis(30);

/// How long the app may take before the screen says that it waits.
const STALL: Duration = Duration::from_secs(1);

/// Whether discs are seen to fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// They fall.
    Animated,
    /// They land at once.
    Still,
}

/// A disc on its way down.
#[derive(Clone, Copy, Debug)]
pub struct Fall {
    pub cell: Cell,
    /// When it lands.
    pub end: Instant,
}

impl Fall {
    /// The row that it has reached; one above the board if it has not started, `None` once landed.
    pub fn row(self, now: Instant) -> Option<usize> {
        let rows = self.end.checked_duration_since(now)?.as_millis() / ROW_TIME.as_millis();
        Some(self.cell.row + usize::try_from(rows).ok()?)
    }
}

/// What the mouse can point at.
#[derive(Clone, Debug)]
pub enum Target {
    /// A cell of the board.
    Cell(Cell),
    /// An item of the menu, or a suggested answer.
    Item(usize),
    /// Anything else that asks something of the app.
    Event(Event),
}

/// One line of the panel, and what the mouse finds on it.
pub type PanelLine = (Line<'static>, Option<Target>);

/// How the player has moved about the current view. A new view starts afresh.
#[derive(Debug, Default)]
pub struct Focus {
    /// The menu item or the suggestion that Enter takes; `None` is the default.
    pub item: Option<usize>,
    /// The answer typed so far.
    pub typed: String,
    pub entry: CellEntry,
    /// A command that was asked once, and acts if it is asked again.
    pub pending: Option<Command>,
}

impl Focus {
    /// What Enter answers to `question`.
    pub fn answer(&self, question: &Question) -> Event {
        let picked = self.item.and_then(|index| question.suggestions.get(index));
        picked.map_or_else(
            || question.answer(&self.typed),
            |text| Event::Text(text.clone()),
        )
    }

    /// The index of the item of `menu` that Enter takes.
    pub fn item(&self, menu: &Menu) -> usize {
        self.item.unwrap_or(menu.default).min(menu.items.len() - 1)
    }
}

/// Everything that drawing needs besides the view.
#[derive(Debug)]
pub struct State {
    pub lang: Language,
    pub theme: Theme,
    /// Where the player is within the view.
    pub focus: Focus,
    /// The cell that Enter plays; `None` is the centre.
    pub cursor: Option<Cell>,
    /// What has happened since the player last asked for something.
    pub notes: Vec<Note>,
    /// The latest discs, in the order that they land.
    pub falls: Vec<Fall>,
    /// The instant of the frame that is being drawn.
    pub now: Instant,
    pub search_start: Instant,
    /// Since when the app has been at work without a word.
    pub busy_since: Option<Instant>,
    /// What was where in the last frame.
    pub targets: Vec<(Rect, Target)>,
}

impl State {
    /// The state before anything has happened.
    pub fn new(lang: Language, theme: Theme) -> Self {
        Self {
            lang,
            theme,
            focus: Focus::default(),
            cursor: None,
            notes: Vec::new(),
            falls: Vec::new(),
            now: Instant::now(),
            search_start: Instant::now(),
            busy_since: None,
            targets: Vec::new(),
        }
    }

    /// The cell of `board` that Enter plays.
    pub fn cursor(&self, board: &AnyGame) -> Cell {
        let (width, height) = (board.width(), board.height());
        let cursor = self
            .cursor
            .filter(|cell| cell.column < width && cell.row < height);
        cursor.unwrap_or(Cell::new((width - 1) / 2, (height - 1) / 2))
    }

    /// What was drawn at `position`.
    pub fn target(&self, position: Position) -> Option<Target> {
        let (_, target) = self
            .targets
            .iter()
            .find(|(area, _)| area.contains(position))?;
        Some(target.clone())
    }

    /// Lets a disc fall to `cell` from the top of `board`, after those that are already falling.
    pub fn drop_disc(&mut self, cell: Cell, board: &AnyGame, now: Instant) {
        let start = self.falls.last().map_or(now, |fall| fall.end.max(now));
        let end = (cell.row..board.height()).fold(start, |time, _| time + ROW_TIME);
        self.falls.push(Fall { cell, end });
    }

    /// Since when the app has been held up, if it is. Only a lock or a disk can do that.
    pub fn stalled_since(&self, now: Instant) -> Option<Instant> {
        self.busy_since.filter(|&since| now >= since + STALL)
    }

    /// Whether a disc has yet to land.
    pub fn is_falling(&self, now: Instant) -> bool {
        self.falls.last().is_some_and(|fall| now <= fall.end)
    }
}
