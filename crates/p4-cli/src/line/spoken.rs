//! Positions, tables and reviews as plain sentences, for a screen reader.

use itertools::Itertools;
use p4_app::{Bar, Curve, Language, Mark, Scene, Table, lines};
use p4_core::{BoardGame, GameKind};

/// The position, column by column, and its last move.
pub fn position(scene: &Scene, lang: Language) -> String {
    let board = &scene.game;
    let (empty, taken): (Vec<_>, Vec<_>) =
        (0..board.width()).partition(|&column| board.column(column).iter().all(Option::is_none));
    let contents = taken.into_iter().map(|column| {
        let owners = (1..).zip(board.column(column));
        let owners =
            owners.filter_map(|(row, owner): (usize, _)| Some((row, lang.who(scene, (*owner)?))));
        let name = |(row, seat)| match board.kind() {
            GameKind::ConnectFour => format!("{seat}"),
            GameKind::Morpion => lang.on_row(seat, row),
        };
        let names = owners.map(name).join(", ");
        match board.kind() {
            GameKind::ConnectFour => lang.column_from_bottom(column + 1, names),
            GameKind::Morpion => lang.column_holds(column + 1, names),
        }
    });
    let last = board
        .last_cell()
        .map(|cell| lang.last_move_was(lang.cell_on(board, cell)));
    lines(contents.chain(lang.empty_columns(&empty)).chain(last))
}

/// What the coach marks that no caption says: each column's result, the numbered moves and the cells
/// to look at. At the end of a game, the winning line.
pub fn advice(scene: &Scene, lang: Language) -> String {
    let (board, advice) = (&scene.game, &scene.advice);
    let outcome = |(column, &outcome)| lang.column_outcome(scene, column, outcome);
    let mut sentences = advice.columns.iter().enumerate().map(outcome).collect_vec();
    let steps = advice.marks.iter().filter_map(|&(cell, mark)| match mark {
        Mark::Step(_, player) => Some((player, lang.targets(board, &[cell]))),
        _ => None,
    });
    let (players, moves): (Vec<_>, Vec<_>) = steps.unzip();
    if let Some(&first) = players.first() {
        sentences.push(lang.numbered_moves(lang.who(scene, first), moves.join("; ")));
    }
    if !board.winning_cells().is_empty() {
        sentences.push(lang.line_is(lang.cells_on(board, board.winning_cells())));
    }
    if !advice.highlight.is_empty() {
        sentences.push(lang.cells_to_see(lang.cells_on(board, &advice.highlight)));
    }
    lines(sentences)
}

/// The sentences of `table`, then the latest values of each curve.
pub fn table(table: &Table, lang: Language) -> String {
    let latest = table.curves.iter().map(|Curve { title, values }| {
        lang.latest_values(title, values.iter().tail(10).join(", "))
    });
    lines(table.sentences.iter().cloned().chain(latest))
}

/// Who was winning when.
pub fn chart(scene: &Scene, chart: &[Bar], lang: Language) -> String {
    let (mut sentences, mut first) = (Vec::new(), 1);
    for bars in chart.chunk_by(|a, b| (a.leader, a.is_proved) == (b.leader, b.is_proved)) {
        let standing = lang.standing(scene, bars[0].leader, bars[0].is_proved);
        let sentence = match bars.len() {
            1 => lang.after_turn(first, standing),
            turns => lang.after_turns(first, first + turns - 1, standing),
        };
        sentences.push(lang.hedged(sentence, bars[0].is_proved || bars[0].leader.is_none()));
        first += bars.len();
    }
    lines(sentences)
}
