//! Scripted learners, who train on cards and play guided games as the sparring partner would.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use p4_core::training::{FirstTry, Tally, Theme, next_difficulty, next_theme, rating_after};
use p4_core::{
    AnyEngine, AnyGame, BoardGame, Game, GameKind, Level, Outcome, Player, Status, Strength,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::Failure;

/// The strengths of the learners.
const LEARNERS: [u8; 3] = [15, 45, 75];
/// The cards that are scored, counted from 0. The ratings are read before the first of them.
const SCORED_CARDS: Range<u32> = 40..140;
/// The share of first tries that should succeed.
const FAIR_SHARE: RangeInclusive<f64> = 0.6..=0.85;
/// The guided games that make one row.
const GAMES_PER_ROW: usize = 20;

/// How one learner fared.
struct Course {
    /// Its rating before the [`SCORED_CARDS`], and after them.
    ratings: [Strength; 2],
    /// The share of those that it solved.
    share: f64,
}

impl Course {
    /// The course of a newcomer who answers as the partner of this `strength`.
    fn follow(
        kind: GameKind,
        strength: Strength,
        seed: u64,
        engine: &mut AnyEngine,
    ) -> Result<Self, Failure> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut tallies = HashMap::<Theme, Tally>::new();
        let (mut rating, mut early, mut solved) = (Strength::default(), Strength::default(), 0);
        for number in 0..SCORED_CARDS.end {
            let seed = dice.random();
            let theme = next_theme(
                kind,
                rating,
                |theme| tallies.get(&theme).copied().unwrap_or_default(),
                seed,
            );
            let wanted = next_difficulty(rating, seed);
            let card = engine.new_card(kind, Some(theme), Some(wanted), seed, |_| false)?;
            let answer = engine.spar(
                &card.game().clone().reseeded(dice.random()),
                strength,
                |_| false,
            )?;
            let tally = tallies.entry(theme).or_default();
            let first_try = if card.solutions().contains(&answer.cell) {
                tally.solved += 1;
                FirstTry::Solved
            } else {
                tally.failed += 1;
                FirstTry::Failed
            };
            rating = rating_after(rating, card.difficulty(), first_try, number);
            if SCORED_CARDS.contains(&number) {
                solved += u32::from(first_try == FirstTry::Solved);
            } else {
                early = rating;
            }
        }
        let share = f64::from(solved) / f64::from(SCORED_CARDS.end - SCORED_CARDS.start);
        Ok(Self {
            ratings: [early, rating],
            share,
        })
    }
}

/// Prints how `seeds` learners of each strength fare on cards, and says whether their ratings are
/// in order and every one solves a fair share.
pub fn cards(kind: GameKind, seeds: u32) -> Result<bool, Failure> {
    println!(
        "| Strength | Rating of each after 40 cards | After 140 | First tries of each, cards 41 to 140 |"
    );
    println!("|--:|---|---|---|");
    let (mut engine, mut fair, mut weaker) = (AnyEngine::default(), true, None);
    for strength in LEARNERS.into_iter().filter_map(Strength::new) {
        let follow = |seed| Course::follow(kind, strength, seed, &mut engine);
        let courses: Vec<_> = (0..seeds.into()).map(follow).collect::<Result<_, _>>()?;
        let early = courses.iter().map(|course| course.ratings[0]);
        fair &= early.clone().min() > weaker;
        fair &= courses
            .iter()
            .all(|course| FAIR_SHARE.contains(&course.share));
        weaker = early.max();
        let list =
            |show: fn(&Course) -> String| courses.iter().map(show).collect::<Vec<_>>().join(", ");
        println!(
            "| {strength} | {} | {} | {} |",
            list(|course| course.ratings[0].to_string()),
            list(|course| course.ratings[1].to_string()),
            list(|course| format!("{:.0}%", 100.0 * course.share)),
        );
    }
    Ok(fair)
}

/// Prints how often a learner of this `strength` is stopped in so many guided `games`. It plays the
/// recommended move wherever it has been stopped before, or in the mirror image.
pub fn guided(strength: Strength, games: u32) -> Result<(), Failure> {
    let (mut engine, mut remembered, mut stops) =
        (AnyEngine::default(), HashMap::new(), Vec::new());
    for seed in 0..games {
        let (mut game, mut count) = (AnyGame::from(Game::new(seed.into())), 0_u32);
        while game.status() == Status::Playing {
            if game.to_move() == Player::Second {
                game.play(game.choose(&mut engine, Level::Perfect, |_| false)?)?;
            } else if let Some(&cell) = remembered.get(&game.key()) {
                game.play(cell)?;
            } else {
                game.play(engine.spar(&game, strength, |_| false)?.cell)?;
                if !is_lost(&game, &mut engine)? {
                    let card = engine
                        .card_for_mistake(&game, |_| false)?
                        .ok_or("a stop made no card")?;
                    for card in [card.mirrored(), card] {
                        remembered.insert(card.game().key(), card.recommended());
                    }
                    game.undo();
                    count += 1;
                }
            }
        }
        stops.push(count);
    }
    println!("| Games | Stops per game | Games with no stop |");
    println!("|---|--:|--:|");
    let rows = stops
        .chunks(GAMES_PER_ROW)
        .zip((1..).step_by(GAMES_PER_ROW));
    for (row, first) in rows.chain([(&stops[..], 1)]) {
        let mean = f64::from(row.iter().sum::<u32>()) / f64::from(u32::try_from(row.len())?);
        let clean = row.iter().filter(|&&count| count == 0).count();
        println!(
            "| {first} to {} | {mean:.2} | {clean} |",
            first + row.len() - 1
        );
    }
    Ok(())
}

/// Whether the side to move in a `game` of Connect Four loses against best play.
fn is_lost(game: &AnyGame, engine: &mut AnyEngine) -> Result<bool, Failure> {
    let AnyGame::ConnectFour(game) = game else {
        return Err("only Connect Four is solved".into());
    };
    Ok(engine.connect_four.solve_outcome(game, |_| false)? == Outcome::Loss)
}
