//! Positions, tables and reviews as plain sentences, for a screen reader.

use p4_app::{Bar, Language, Mark, Ranking, Record, Scene, lines};
use p4_core::{BoardGame, GameKind, Player};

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
        .map(|cell| lang.last_move_was(lang.place(cell)));
    lines(contents.chain(lang.empty_columns(&empty)).chain(last))
}

/// What the coach marks that no caption says: each column's result, and who gets which cell. At the
/// end of a game, the winning line.
pub fn advice(scene: &Scene, lang: Language) -> String {
    let Scene { board, advice, .. } = scene;
    let columns = advice.columns.iter().enumerate();
    let columns = columns.map(|(column, &outcome)| lang.column_outcome(scene, column, outcome));
    let shares = Player::ALL.into_iter().filter_map(|player| {
        let marked = advice
            .marks
            .iter()
            .filter(|(_, mark)| *mark == Mark::Share(player));
        let cells: Vec<_> = marked.map(|&(cell, _)| cell).collect();
        (!cells.is_empty()).then(|| lang.will_get(lang.who(scene, player), lang.places(&cells)))
    });
    let line = Some(board.winning_cells()).filter(|cells| !cells.is_empty());
    let sight = Some(&advice.highlight).filter(|cells| !cells.is_empty());
    let lines_of = line
        .map(|cells| lang.line_is(lang.places(cells)))
        .into_iter()
        .chain(sight.map(|cells| lang.cells_to_see(lang.places(cells))));
    lines(columns.chain(shares).chain(lines_of))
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

/// A player's results, a sentence an opponent, then their latest strengths.
pub fn record(record: &Record, lang: Language) -> String {
    let (rows, strengths) = (&record.rows, &record.strengths);
    let results = rows
        .iter()
        .flat_map(|[opponent, wins, draws, losses, quickest]| {
            let quickest = (!quickest.is_empty()).then(|| lang.quickest_sentence(quickest));
            [lang.results_sentence(opponent, wins, draws, losses)]
                .into_iter()
                .chain(quickest)
        });
    let latest: Vec<_> = strengths[strengths.len().saturating_sub(10)..]
        .iter()
        .map(u8::to_string)
        .collect();
    let latest = (!latest.is_empty()).then(|| lang.latest_strengths(latest.join(", ")));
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
                let standing = lang.standing(scene, bars[0].leader);
                let sentence = if first == last {
                    lang.after_turn(first, standing)
                } else {
                    lang.after_turns(first, last, standing)
                };
                lang.hedged(sentence, bars[0].is_proved)
            }),
    )
}
