//! Makes the README's picture from the real program.

use std::{fmt::Write, fs, time::Duration};

use vt100::{Cell, Color, Screen};

use crate::{pty::Terminal, support::Home};

/// The width and height of a character, in pixels. Both divide into eighths.
const CELL: (u16, u16) = (8, 16);
/// The terminal's own colours.
const PAPER: &str = "#14161c";
const INK: &str = "#e4e4e4";

#[test]
#[ignore = "rewrites docs/picture.svg"]
fn picture() {
    let home = Home::new();
    let game =
        "play --tui --no-animation --two-players --name Zoé --name Bob --from 442322443252266";
    let mut terminal = Terminal::run(&home.command(game), 84, 25);
    terminal.wait_for("choose your column");
    terminal.press("h");
    terminal.wait_for("Hint:");
    while terminal.read(Duration::from_millis(300)) {}
    fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/picture.svg"),
        svg(terminal.screen()),
    )
    .unwrap();
}

/// The screen as an image. Blocks are drawn as rectangles, so that they do not depend on a font.
fn svg(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = (columns * CELL.0, rows * CELL.1);
    let mut paths = std::collections::BTreeMap::<(bool, String), String>::new();
    let mut text = String::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let (x, y, (ink, paper)) = (column * CELL.0, row * CELL.1, colours(cell));
        let mut fill = |layer, colour: &str, [left, top, wide, tall]: [u16; 4]| {
            let (x, y) = (x + left * CELL.0 / 8, y + top * CELL.1 / 8);
            let (wide, tall) = (wide * CELL.0 / 8, tall * CELL.1 / 8);
            write!(
                paths.entry((layer, colour.to_owned())).or_default(),
                "M{x} {y}h{wide}v{tall}h-{wide}z"
            )
            .unwrap();
        };
        if paper != PAPER {
            fill(false, &paper, [0, 0, 8, 8]);
        }
        let sign = cell.contents().chars().next().unwrap_or(' ');
        let rectangles = block(sign);
        if rectangles.is_empty() && sign != ' ' {
            let weight = if cell.bold() {
                r#" font-weight="bold""#
            } else {
                ""
            };
            let (x, y, sign) = (x + CELL.0 / 2, y + CELL.1 * 3 / 4, u32::from(sign));
            write!(
                text,
                r#"<text x="{x}" y="{y}" fill="{ink}"{weight}>&#{sign};</text>"#
            )
            .unwrap();
        }
        for rectangle in rectangles {
            fill(true, &ink, rectangle);
        }
    }
    let paths: Vec<_> = paths
        .iter()
        .map(|((_, colour), path)| format!(r#"<path fill="{colour}" d="{path}"/>"#))
        .collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<rect width="{width}" height="{height}" fill="{PAPER}"/>
<g shape-rendering="crispEdges">{}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="13" text-anchor="middle">{text}</g>
</svg>
"#,
        paths.join("\n")
    )
}

/// The rectangles of a block character, in eighths of a cell: left, top, width and height.
fn block(sign: char) -> Vec<[u16; 4]> {
    if let Some((eighths, _)) = (1..)
        .zip("▁▂▃▄▅▆▇█".chars())
        .find(|&(_, lower)| lower == sign)
    {
        return vec![[0, 8 - eighths, 8, eighths]];
    }
    let quarters = [
        ("▘▀▌▙▛▜", 0, 0),
        ("▝▀▐▛▜▟", 4, 0),
        ("▖▌▙▛▟", 0, 4),
        ("▗▐▙▜▟", 4, 4),
    ];
    let inked = quarters
        .into_iter()
        .filter(|(signs, ..)| signs.contains(sign));
    inked.map(|(_, left, top)| [left, top, 4, 4]).collect()
}

/// The ink and the paper of `cell`.
fn colours(cell: &Cell) -> (String, String) {
    let rgb = |colour, default: &str| match colour {
        Color::Idx(grey @ 232..) => format!("#{0:02x}{0:02x}{0:02x}", 8 + 10 * (grey - 232)),
        Color::Idx(index @ 16..) => {
            let level =
                |divisor: u8| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / divisor % 6)];
            format!("#{:02x}{:02x}{:02x}", level(36), level(6), level(1))
        }
        _ => default.to_owned(),
    };
    let (ink, paper) = (rgb(cell.fgcolor(), INK), rgb(cell.bgcolor(), PAPER));
    if cell.inverse() {
        (paper, ink)
    } else {
        (ink, paper)
    }
}
