//! Tables and charts as ASCII art.

use itertools::Itertools;
use owo_colors::Style;
use p4_app::{Bar, Curve, Language, Scene, Table, lines};
use p4_core::{BoardGame, GameKind, Player};
use unicode_width::UnicodeWidthStr;

use super::drawn::{ink, paint};

/// The turns on one line of a review's chart.
const TURNS_A_LINE: usize = 50;
/// The most values that a curve shows.
const LATEST: usize = 60;

/// The rows of `table` in aligned columns, then its curves.
pub fn table(table: &Table) -> String {
    let rows = table.aligned(str::width).into_iter();
    lines(rows.map(|row| format!(" {row}"))) + &table.curves.iter().map(curve).collect::<String>()
}

/// The latest values of a curve, in bands of ten.
fn curve(Curve { title, values }: &Curve) -> String {
    let bands = || values.iter().tail(LATEST).map(|value| value / 10);
    let band = |tens: u8| {
        let mark = |own| if own == tens { '*' } else { ' ' };
        let marks: String = bands().map(mark).collect();
        format!("{:>5} |{}", tens * 10, marks.trim_end())
    };
    let used = bands().min().unwrap_or(0)..=bands().max().unwrap_or(0);
    format!("\n{title}\n{}", lines(used.rev().map(band)))
}

/// Who was winning after each turn, one character a turn.
pub fn review(scene: &Scene, chart: &[Bar], lang: Language) -> String {
    let label = |side: Option<Player>| match side {
        Some(side) => lang.chart_winning(format!(
            "{} ({})",
            lang.label(&scene.players[side]),
            scene.symbol(side)
        )),
        None if chart.iter().any(Bar::is_undecided) => lang.chart_undecided(),
        None => lang.chart_draw(),
    };
    let mut text = String::new();
    for (first, bars) in (1..).step_by(TURNS_A_LINE).zip(chart.chunks(TURNS_A_LINE)) {
        let row =
            |label, mark: &dyn Fn(&Bar) -> String| vec![label, bars.iter().map(mark).collect()];
        let mut turns = first.to_string();
        for turn in (first + 9..first + bars.len()).step_by(10) {
            turns = format!("{turns}{turn:>0$}", turn + 1 - first - turns.len());
        }
        let mut rows = vec![vec![lang.chart_turn(), turns]];
        if scene.game.kind() == GameKind::ConnectFour {
            rows.push(row(lang.chart_column(), &|bar| {
                (bar.cell.column + 1).to_string()
            }));
        }
        for side in [Some(Player::First), None, Some(Player::Second)] {
            let style = side.map_or(Style::new(), |side| ink(scene.players[side].colour));
            rows.push(row(label(side), &|bar| match bar.leader {
                leader if leader == side => paint(if bar.is_proved { "#" } else { "~" }, style),
                _ => ".".to_owned(),
            }));
        }
        if bars.iter().any(|bar| bar.is_faulty) {
            rows.push(row(lang.chart_mistake(), &|bar| {
                if bar.is_faulty { "?" } else { " " }.into()
            }));
        }
        let table = Table {
            rows,
            ..Table::default()
        };
        text = text + "\n" + &lines(table.aligned(str::width));
    }
    text
}
