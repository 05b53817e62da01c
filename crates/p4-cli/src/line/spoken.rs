//! Positions, tables and reviews as plain sentences, for a screen reader.

use p4_app::{Bar, Curve, Language, Mark, Ranking, Record, Scene, lines};
use p4_core::{BoardGame, GameKind};

/// The position, column by column, and its last move.
pub fn position(scene: &Scene, lang: Language) -> String {
    let board = &scene.board;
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
        let names = owners.map(name).collect::<Vec<_>>().join(", ");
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
    let (board, advice) = (&scene.board, &scene.advice);
    let columns = advice.columns.iter().enumerate();
    let mut sentences: Vec<_> = columns
        .map(|(column, &outcome)| lang.column_outcome(scene, column, outcome))
        .collect();
    let steps = advice.marks.iter().filter_map(|&(cell, mark)| match mark {
        Mark::Step(_, player) => Some((player, lang.targets(board, &[cell]))),
        _ => None,
    });
    let (players, moves): (Vec<_>, Vec<_>) = steps.unzip();
    sentences.extend(
        players
            .first()
            .map(|&first| lang.numbered_moves(lang.who(scene, first), moves.join("; "))),
    );
    if !board.winning_cells().is_empty() {
        sentences.push(lang.line_is(lang.cells_on(board, board.winning_cells())));
    }
    if !advice.highlight.is_empty() {
        sentences.push(lang.cells_to_see(lang.cells_on(board, &advice.highlight)));
    }
    lines(sentences)
}

/// The tables, a sentence an entry.
pub fn scores(tables: &[Ranking], lang: Language) -> String {
    lines(tables.iter().flat_map(|Ranking { title, rows }| {
        let entries = (1..)
            .zip(rows)
            .map(move |(rank, [name, amount, against]): (usize, _)| {
                lang.rank_sentence(rank, name, format!("{amount} {against}").trim_end())
            });
        let nobody = rows.is_empty().then(|| lang.no_scores());
        [format!("{title}.")]
            .into_iter()
            .chain(entries)
            .chain(nobody)
    }))
}

/// A player's results, a sentence an opponent, then the latest values of each curve.
pub fn record(record: &Record, lang: Language) -> String {
    let rows = &record.rows;
    let results = rows
        .iter()
        .flat_map(|[opponent, wins, draws, losses, quickest]| {
            let quickest = (!quickest.is_empty()).then(|| lang.quickest_sentence(quickest));
            [lang.results_sentence(opponent, wins, draws, losses)]
                .into_iter()
                .chain(quickest)
        });
    let latest = record.curves.iter().map(|Curve { title, values }| {
        let latest = values[values.len().saturating_sub(10)..].iter();
        lang.latest_values(
            title,
            latest.map(u8::to_string).collect::<Vec<_>>().join(", "),
        )
    });
    lines(
        results
            .chain(rows.is_empty().then(|| lang.no_results()))
            .chain(latest),
    )
}

/// Who was winning when.
pub fn chart(scene: &Scene, chart: &[Bar], lang: Language) -> String {
    let mut last = 0;
    lines(
        chart
            .chunk_by(|a, b| (a.leader, a.is_proved) == (b.leader, b.is_proved))
            .map(|bars| {
                let first = last + 1;
                last += bars.len();
                let standing = lang.standing(scene, bars[0].leader, bars[0].is_proved);
                let sentence = if first == last {
                    lang.after_turn(first, standing)
                } else {
                    lang.after_turns(first, last, standing)
                };
                lang.hedged(sentence, bars[0].is_proved || bars[0].leader.is_none())
            }),
    )
}
