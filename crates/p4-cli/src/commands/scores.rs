//! `p4 scores`: the TOP 10 tables and the Morpion wins.

use p4_app::Table;

use super::{Run, history::salvaged, json, status};
use crate::line;

/// Prints the scores. A damaged row is reported and hides no other, but JSON is whole or absent.
pub fn run(json: bool, run: &Run) -> anyhow::Result<()> {
    let (store, lang, mut is_whole) = (run.store()?, run.lang, true);
    let top10 = salvaged(store.find_top10(), run, &mut is_whole);
    let wins = salvaged(store.find_morpion_wins(), run, &mut is_whole);
    if !json {
        let mut tables = Table::of_top10(&top10, lang);
        tables.extend(Table::of_morpion(&wins, lang));
        let page = |(title, table): &(String, Table)| {
            format!("{title}\n{}", line::table(run.look, table, lang))
        };
        line::print(&tables.iter().map(page).collect::<Vec<_>>().join("\n"))?;
    } else if is_whole {
        json::print(&json::scores(&top10, &wins))?;
    }
    status(is_whole)
}
