//! All that `--json` prints, with the keys in the order in which they are written here.
//!
//! Scripts rely on these keys, so they may be added to but never changed. Columns, rows, plies and
//! players count from 1.

mod arena;
mod coach;
mod kept;

use std::io::{self, Write};

use p4_core::{PerPlayer, Player};
use serde_json::Value;

pub use self::{
    arena::arena,
    coach::{analysis, puzzle, repertoire, review},
    kept::{history, player, scores},
};

/// Writes `value` on one line.
pub fn print(value: &Value) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// 1 for the side that starts, and 2 for the other.
fn number(player: Player) -> u8 {
    PerPlayer::from([1, 2])[player]
}

/// An array with the `item` that each of `values` makes.
fn array<T>(values: impl IntoIterator<Item = T>, item: impl FnMut(T) -> Value) -> Value {
    values.into_iter().map(item).collect()
}
