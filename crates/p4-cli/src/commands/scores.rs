//! `p4 scores`: the TOP 10 tables and the Morpion wins.

use std::{io::Write, process::ExitCode};

use p4_app::{Body, Ranking};

use super::{Run, json, print_json, status};
use crate::{complain, line};

/// Prints the scores. A damaged file does not hide the other's table, but JSON is whole or absent.
pub fn run(json: bool, run: &Run) -> anyhow::Result<ExitCode> {
    let (store, lang) = (run.store()?, run.lang);
    let report = |error| complain(lang.file_error(&error));
    let top10 = store.top10().map_err(report).ok();
    let wins = store.morpion_wins().map_err(report).ok();
    if !json {
        let tables = top10
            .iter()
            .flat_map(|top10| Ranking::of_top10(top10, lang));
        let tables: Vec<_> = tables
            .chain(wins.iter().map(|wins| Ranking::of_morpion(wins, lang)))
            .collect();
        let tables = line::body(run.look, &Body::Scores(tables), lang);
        write!(anstream::stdout(), "{tables}")?;
    } else if let (Some(top10), Some(wins)) = (&top10, &wins) {
        print_json(&json::Scores::new(top10, wins))?;
    }
    Ok(status(top10.is_some() && wins.is_some()))
}
