//! Tables and charts as ASCII art.

use owo_colors::Style;
use p4_app::{Bar, Curve, Language, Ranking, Record, Scene, lines};
use p4_core::{BoardGame, GameKind, Player};
use unicode_width::UnicodeWidthStr;

use super::drawn::{heading, ink, paint};

/// The turns on one line of a review's chart.
const TURNS_A_LINE: usize = 50;
/// The most values that a curve shows.
const LATEST: usize = 60;

/// The tables, each with aligned columns.
pub fn scores(tables: &[Ranking], lang: Language) -> String {
    let table = |Ranking { title, rows }: &Ranking| {
        let widest = |field: usize| rows.iter().map(|row| row[field].width()).max().unwrap_or(0);
        let (names, amounts) = (widest(0), widest(1));
        let entries = (1..)
            .zip(rows)
            .map(|(rank, [name, amount, against]): (usize, _)| {
                let (name, amount) = (pad(name, names), pad(amount, amounts));
                format!("{rank:>3}. {name}  {amount}  {against}")
                    .trim_end()
                    .to_owned()
            });
        let nobody = rows.is_empty().then(|| format!("  {}", lang.no_scores()));
        lines([heading(title)].into_iter().chain(entries).chain(nobody))
    };
    tables.iter().map(table).collect::<Vec<_>>().join("\n")
}

/// A player's results in aligned columns, then their curves.
pub fn record(record: &Record, lang: Language) -> String {
    let all = || [&record.headings].into_iter().chain(&record.rows);
    let widest = |field: usize| all().map(|row| row[field].width()).max().unwrap_or(0);
    let row = |row: &[String; 5]| {
        let numbers = (1..row.len()).map(|field| format!("{:>1$}", row[field], widest(field) + 2));
        let numbers: String = numbers.collect();
        format!("  {}{}", pad(&row[0], widest(0)), numbers.trim_end())
    };
    let table = if record.rows.is_empty() {
        lines([lang.no_results()])
    } else {
        lines(all().map(row))
    };
    table + &record.curves.iter().map(curve).collect::<String>()
}

/// The latest values of a curve, in bands of ten.
fn curve(Curve { title, values }: &Curve) -> String {
    let latest = &values[values.len().saturating_sub(LATEST)..];
    let bands = || latest.iter().map(|value| value / 10);
    let band = |tens: u8| {
        let marks: String = bands()
            .map(|own| if own == tens { '*' } else { ' ' })
            .collect();
        format!("{:>5} |{}", tens * 10, marks.trim_end())
    };
    let used = bands().min().unwrap_or(0)..=bands().max().unwrap_or(0);
    format!("\n{title}\n{}", lines(used.rev().map(band)))
}

/// Who was winning after each turn, one character a turn.
pub fn review(scene: &Scene, chart: &[Bar], lang: Language) -> String {
    let sides = [Some(Player::First), None, Some(Player::Second)];
    let is_undecided = chart
        .iter()
        .any(|bar| bar.leader.is_none() && !bar.is_proved);
    let middle = || {
        if is_undecided {
            lang.chart_undecided()
        } else {
            lang.chart_draw()
        }
    };
    let labels = sides.map(|side| {
        let name = side.map(|player| {
            format!(
                "{} ({})",
                lang.label(&scene.players[player]),
                scene.symbol(player)
            )
        });
        name.map_or_else(middle, |name| lang.chart_winning(name))
    });
    let width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    let stretch = |(first, bars): (usize, &[Bar])| {
        let row = |mark: &dyn Fn(&Bar) -> String| bars.iter().map(mark).collect::<String>();
        let band = |(side, label): (Option<Player>, &String)| {
            let style = side.map_or(Style::new(), |player| ink(scene.players[player].colour));
            (
                label.clone(),
                row(&|bar| match (bar.leader == side, bar.is_proved) {
                    (false, _) => ".".to_owned(),
                    (true, true) => paint("#", style),
                    (true, false) => paint("~", style),
                }),
            )
        };
        let tens = (first + 10..=first + bars.len())
            .step_by(10)
            .map(|number| format!("{number:>10}"));
        let (start, tens) = ((first + 1).to_string(), tens.collect::<Vec<_>>().concat());
        let mut rows = vec![(
            lang.chart_turn(),
            format!("{start}{}", tens.get(start.len()..).unwrap_or_default()),
        )];
        if scene.board.kind() == GameKind::ConnectFour {
            rows.push((
                lang.chart_column(),
                row(&|bar| (bar.cell.column + 1).to_string()),
            ));
        }
        rows.extend(sides.into_iter().zip(&labels).map(band));
        rows.push((
            lang.chart_mistake(),
            row(&|bar| if bar.is_faulty { "?" } else { " " }.to_owned()),
        ));
        rows.retain(|(_, marks)| !marks.trim().is_empty());
        let rows = rows
            .iter()
            .map(|(label, marks)| format!("{}  {}", pad(label, width), marks.trim_end()));
        format!("\n{}", lines(rows))
    };
    (0..)
        .step_by(TURNS_A_LINE)
        .zip(chart.chunks(TURNS_A_LINE))
        .map(stretch)
        .collect()
}

/// `text` followed by spaces up to `width` cells of the screen.
fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
