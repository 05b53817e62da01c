//! Grids as ASCII art. The output stream drops the colours when they are off.

use std::fmt::Display;

use itertools::Itertools;
use owo_colors::Style;
use p4_app::{Colour, Language, Mark, Scene, has_letters, lines};
use p4_core::{BoardGame, Cell, GameKind, Player};
use unicode_width::UnicodeWidthStr;

use super::LINE_WIDTH;

/// `text` as a title.
pub fn heading(text: &str) -> String {
    paint(text, Style::new().bold())
}

/// How much room a screen takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// As much as it likes.
    Roomy,
    /// As few lines as it can, so that the top of the grid does not scroll away.
    Tight,
}

/// The grid, with the coach's marks under it.
pub fn position(scene: &Scene, spacing: Spacing, lang: Language) -> String {
    let picture = match scene.game.kind() {
        GameKind::ConnectFour => [rack(scene, spacing, lang), advice(scene, lang)].concat(),
        GameKind::Morpion => grid(scene, spacing),
    };
    lines(picture.into_iter().chain(legend(scene, lang)))
}

/// The board of Connect Four, under the symbol of each player.
fn rack(scene: &Scene, spacing: Spacing, lang: Language) -> Vec<String> {
    let (width, height) = (scene.game.width(), scene.game.height());
    let key = |player| {
        let seat = &scene.players[player];
        let symbol = paint(&scene.symbol(player).to_string(), ink(seat.colour));
        format!("   {symbol} {}", lang.label(seat))
    };
    let numbers = (1..=width).map(|column| format!("{column:>4}"));
    let mut rack = vec![Player::ALL.map(key).concat(), numbers.collect()];
    for row in (0..height).rev() {
        let mut cells = (0..width).map(|column| cell(scene, Cell::new(column, row), ' '));
        rack.push(format!(" |{}|", cells.join("|")));
        rack.push(match row {
            1.. if spacing == Spacing::Tight => continue,
            0 => format!(" \\{}/", "=".repeat(4 * width - 1)),
            _ => format!(" |{}|", vec!["---"; width].join("+")),
        });
    }
    rack
}

/// The grid of Morpion.
fn grid(scene: &Scene, spacing: Spacing) -> Vec<String> {
    let (side, is_lettered) = (scene.game.width(), has_letters(&scene.game));
    let line = |label: &dyn Display, cells: Vec<String>| {
        format!("{label:>3} {}", cells.concat().trim_end())
    };
    let mut grid = Vec::new();
    if is_lettered {
        let letters = ('a'..='z').take(side).map(|letter| format!(" {letter} "));
        grid.push(line(&"", letters.collect()));
    }
    if !is_lettered || spacing == Spacing::Roomy {
        let numbers = (1..=side).map(|number| format!("{number:>2} "));
        grid.push(line(&"", numbers.collect()));
    }
    for row in 0..side {
        let cells = (0..side).map(|column| cell(scene, Cell::new(column, row), '-'));
        grid.push(line(&(row + 1), cells.collect()));
    }
    grid
}

/// One cell, three characters wide.
fn cell(scene: &Scene, cell: Cell, empty: char) -> String {
    let (board, players, advice) = (&scene.game, &scene.players, &scene.advice);
    let (sign, mut style) = match (board.owner(cell), advice.mark(cell)) {
        (Some(owner), _) => (scene.symbol(owner).to_string(), ink(players[owner].colour)),
        (None, Some(mark)) => sign(mark, scene),
        (None, None) => (empty.to_string(), Style::new()),
    };
    let is_winning = board.winning_cells().contains(&cell);
    if is_winning {
        style = ink(scene.winning_colour());
    }
    if board.last_cell() == Some(cell) {
        style = style.reversed();
    }
    match advice.highlight.contains(&cell) {
        _ if is_winning => paint(&format!("[{sign}]"), style),
        true => format!("<{}>", paint(&sign, style)),
        false if sign.len() == 1 => format!(" {} ", paint(&sign, style)),
        false => format!("{} ", paint(&sign, style)),
    }
}

/// How `mark` is written, in one or two characters.
fn sign(mark: Mark, scene: &Scene) -> (String, Style) {
    let (text, player) = match mark {
        Mark::Fault => ("?".to_owned(), None),
        Mark::Best => ("*".to_owned(), None),
        Mark::Step(number, player) => (number.to_string(), Some(player)),
        // A line that is picked out already shows whose threat it is.
        Mark::Threat(player) if !scene.advice.highlight.is_empty() => ("!".to_owned(), player),
        Mark::Threat(None) => ("!!".to_owned(), None),
        Mark::Threat(Some(player)) => (format!("!{}", scene.symbol(player)), Some(player)),
        Mark::Take => ("+".to_owned(), None),
        Mark::Pair(letter) => (letter.to_string(), None),
        Mark::Leave => ("~".to_owned(), None),
    };
    let colour = player.map(|player| scene.players[player].colour);
    (text, colour.map_or(Style::new().bold(), ink))
}

/// What the marks on the grid mean.
fn legend(scene: &Scene, lang: Language) -> Vec<String> {
    // Numbers and letters are each explained once, after the first few that are on the grid.
    let sample = |mark: Mark| {
        let cells = scene.advice.marks.iter().map(|&(cell, _)| cell);
        let shown = cells.filter_map(|cell| scene.advice.mark(cell));
        let alike = shown.filter(|other| other.kind() == mark.kind());
        let signs = alike.chain([mark]).map(|mark| sign(mark, scene).0);
        signs.sorted().dedup().take(3).join(" ")
    };
    let entry = |mark| (sample(mark), lang.mark_meaning(mark, scene));
    let marks = scene.advice.samples().into_iter().map(entry);
    let line = (!scene.advice.highlight.is_empty()).then(|| ("< >".to_owned(), lang.line_to_see()));
    let entries = marks.chain(line);
    packed(entries.map(|(sign, meaning)| format!("   {sign} {meaning}")))
}

/// `entries` side by side, in as few lines as will do.
pub fn packed(entries: impl Iterator<Item = String>) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for entry in entries {
        match rows.last_mut() {
            Some(row) if row.width() + entry.width() <= LINE_WIDTH => *row += &entry,
            _ => rows.push(entry),
        }
    }
    rows
}

/// The outcome of each column, a pointer under the best, and what the letters mean.
fn advice(scene: &Scene, lang: Language) -> Vec<String> {
    let advice = &scene.advice;
    let row = |label: &dyn Fn(usize) -> String| {
        let mut labels = (0..scene.game.width()).map(|column| format!("{:^3}", label(column)));
        format!("  {}", labels.join(" ")).trim_end().to_owned()
    };
    let is_best = |column| advice.best.iter().any(|cell| cell.column == column);
    let outcome = |column: usize| Some(lang.outcome_label((*advice.columns.get(column)?)?));
    let mut rows = vec![
        row(&|column| outcome(column).unwrap_or_default()),
        row(&|column| if is_best(column) { "^" } else { "" }.to_owned()),
        lang.outcome_legend(&advice.columns).unwrap_or_default(),
    ];
    rows.retain(|row| !row.is_empty());
    rows
}

/// `text` in `style`.
pub fn paint(text: &str, style: Style) -> String {
    style.style(text).to_string()
}

/// The style of a player's symbol.
pub fn ink(colour: Colour) -> Style {
    let bold = Style::new().bold();
    match colour {
        Colour::Red => bold.red(),
        // Many terminals brighten bold text, and bright yellow is lost on white.
        Colour::Yellow => Style::new().yellow(),
        Colour::Green => bold.green(),
        Colour::Blue => bold.blue(),
        Colour::Magenta => bold.magenta(),
        Colour::Cyan => bold.cyan(),
    }
}
