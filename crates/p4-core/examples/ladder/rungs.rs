//! Matches between each opponent and the one below it.

use std::collections::HashSet;
use std::fmt::Display;

use p4_core::{AnyEngine, AnyGame, BoardGame, GameKind, Level, Player, SearchError, Strength};

use crate::Failure;
use crate::play::{Tally, play_out};

/// The random moves that open each pair of games between levels, so that few games are alike.
const OPENING_PLIES: usize = 2;
/// A step of strength that scores more than this is a cliff.
const STEEPEST_STEP: f64 = 0.8;

/// Prints the table of `levels`, and says whether each is clearly ahead of the one below.
pub fn levels<G: BoardGame>(empty: &G, levels: &[Level], games: u32) -> Result<bool, Failure> {
    let mut engine = G::Engine::default();
    let tallies = climb("Levels", empty, levels, games, |game, level| {
        let opening = game.ply() < OPENING_PLIES;
        let level = if opening { Level::Random } else { level };
        game.choose(&mut engine, level, |_| false)
    })?;
    Ok(tallies.into_iter().all(is_clearly_ahead))
}

/// The same for the sparring partner, which varies its own openings. In Connect Four, where the
/// rungs are closer, it must also have no cliff.
pub fn strengths(empty: &AnyGame, strengths: &[Strength], games: u32) -> Result<bool, Failure> {
    let mut engine = AnyEngine::default();
    let tallies = climb("Strengths", empty, strengths, games, |game, strength| {
        Ok(engine.spar(game, strength, |_| false)?.cell)
    })?;
    let is_a_step = |tally: Tally| match empty.kind() {
        GameKind::ConnectFour => is_clearly_ahead(tally) && tally.score() <= STEEPEST_STEP,
        GameKind::Morpion => tally.score() > 0.5,
    };
    Ok(tallies.into_iter().all(is_a_step))
}

/// Whether the whole interval is above 50%.
fn is_clearly_ahead(tally: Tally) -> bool {
    tally.interval()[0] > 0.5
}

/// Has each of `rungs` play `games` games against the one before it, in pairs that share a seed and
/// swap sides. Prints each result as a row.
fn climb<G: BoardGame, Rung: Copy + Display>(
    title: &str,
    empty: &G,
    rungs: &[Rung],
    games: u32,
    mut choose: impl FnMut(&G, Rung) -> Result<G::Move, SearchError>,
) -> Result<Vec<Tally>, Failure> {
    println!("| {title} | Wins | Draws | Losses | Score | 95% interval | Distinct games |");
    println!("|---|--:|--:|--:|--:|---|--:|");
    let mut tallies = Vec::new();
    for &[lower, upper] in rungs.array_windows() {
        let (mut tally, mut distinct) = (Tally::default(), HashSet::new());
        for (number, side) in (0..games).zip(Player::ALL.into_iter().cycle()) {
            let mut game = empty.restarted(u64::from(number / 2));
            tally.add(play_out(&mut game, side, |game| {
                choose(game, if game.to_move() == side { upper } else { lower })
            })?);
            distinct.insert(game.notation());
        }
        let [low, high] = tally.interval().map(|bound| 100.0 * bound);
        println!(
            "| {upper} against {lower} | {} | {} | {} | {:.1}% | {low:.1}% to {high:.1}% | {} |",
            tally.wins,
            tally.draws,
            tally.losses,
            100.0 * tally.score(),
            distinct.len(),
        );
        tallies.push(tally);
    }
    Ok(tallies)
}
