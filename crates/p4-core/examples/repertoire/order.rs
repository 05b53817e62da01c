//! Puts the entries in the order of the course, so that the first ones learnt win the most games.

use std::collections::{BTreeMap, BTreeSet};

use p4_core::{BoardGame, Engine, Level};

use crate::Result;
use crate::board::{Board, column};
use crate::entry::{Entry, mirrored, then};
use crate::journal::game;
use crate::proof::Prover;

/// How many games are sampled: half against level 6, and half against the guided game's defence.
const GAMES: u64 = 8000;
/// Their seeds start here, away from those of the benchmark that measures the order.
const FIRST_SEED: u64 = 1 << 32;

/// An entry, and the moves that lead to each one that it hands over to, by shared key.
type Linked = (Entry, BTreeMap<u64, String>);

/// `entries` in the order of the course, each with the moves by which an earlier one leads to it.
pub fn ordered(entries: Vec<Entry>) -> Result<Vec<Entry>> {
    let key = |entry: &Entry| entry.board().shared_key();
    let mut prover = Prover::new();
    prover.entries = entries.iter().map(key).collect();
    let link = |entry: Entry| (key(&entry), (entry.clone(), prover.entries_met(&entry)));
    let linked: BTreeMap<u64, Linked> = entries.into_iter().map(link).collect();

    let (mut lines, mut engine) = (BTreeMap::new(), Engine::new());
    for seed in FIRST_SEED..FIRST_SEED + GAMES {
        *lines.entry(line(&linked, seed, &mut engine)?).or_default() += 1;
    }
    let mut keys = most_useful_first(&lines);
    let (mut routes, mut ordered) = (BTreeMap::from([(keys[0], String::new())]), Vec::new());
    while let Some(key) = keys.get(ordered.len()) {
        let (route, stored) = (&routes[key], &linked[key].0);
        let is_upright = Board::after(route).key() == stored.board().key();
        let moves = if is_upright {
            route.clone()
        } else {
            mirrored(route)
        };
        let entry = Entry {
            moves,
            sheet: stored.sheet,
        };
        for (next, route) in prover.entries_met(&entry) {
            routes.entry(next).or_insert(route);
            // No sampled game has met it.
            if !keys.contains(&next) {
                keys.push(next);
            }
        }
        ordered.push(entry);
    }
    Ok(ordered)
}

/// The shared keys of the entries that the game with this `seed` meets.
fn line(linked: &BTreeMap<u64, Linked>, seed: u64, engine: &mut Engine) -> Result<Vec<u64>> {
    let (mut moves, mut line, mut last) = (String::new(), Vec::new(), 0);
    let mut holding = &linked[&Board::default().shared_key()];
    while !Board::after(&moves).wins_in_three() {
        let key = Board::after(&moves).shared_key();
        if let Some(met) = linked.get(&key) {
            // The game goes on as the entry is written, which may be its mirror.
            (holding, moves, last) = (met, met.0.moves.clone(), 0);
            line.push(key);
            if met.1.is_empty() {
                break;
            }
        }
        moves = then(&moves, holding.0.sheet.answer(&Board::after(&moves), last));
        let (board, game) = (Board::after(&moves), game(&moves)?.reseeded(seed));
        let reply = if seed.is_multiple_of(2) {
            engine
                .choose_column(&game, Level::Expert, |_| false)?
                .column()
        } else {
            engine.defend(&game, |_| 1, |_| false)?.column()
        };
        last = board.playable() & column(reply as u64);
        if last & board.safe_moves() == 0 {
            break;
        }
        moves = then(&moves, last);
    }
    Ok(line)
}

/// The keys of all `lines`, each given with its number of games. A game is only won once its whole
/// line is known, so the next line is the one that completes the most games for each new entry.
fn most_useful_first(lines: &BTreeMap<Vec<u64>, u32>) -> Vec<u64> {
    let (mut keys, mut known) = (Vec::new(), BTreeSet::new());
    loop {
        let mut missing: BTreeMap<Vec<u64>, u32> = BTreeMap::new();
        for (line, games) in lines {
            let unknown = line.iter().copied().filter(|key| !known.contains(key));
            *missing.entry(unknown.collect()).or_default() += games;
        }
        missing.remove(&Vec::new());
        let worth = |new: &Vec<u64>| {
            let completed = missing
                .iter()
                .filter(|(line, _)| line.iter().all(|key| new.contains(key)));
            completed
                .map(|(_, &games)| 1000 * games as usize)
                .sum::<usize>()
                / new.len()
        };
        let Some(next) = missing.keys().max_by_key(|new| worth(new)) else {
            return keys;
        };
        keys.extend(next);
        known.extend(next.iter().copied());
    }
}
