//! A player's puzzle rating, and what to set them next.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Theme;
use crate::{GameKind, Strength};

/// The chance, in percent, of solving a card whose difficulty is the player's rating.
const EVEN_CHANCE: i32 = 75;
/// What each point of rating above the difficulty adds to that chance.
const CHANCE_PER_POINT: i32 = 2;
/// The chance of a guess, which no difficulty goes below.
const GUESS_CHANCE: i32 = 20;
/// What a wholly unexpected first card does to a rating. Each card after it counts for one less.
const FIRST_STAKE: u32 = 40;
/// The stake never gets smaller, so that the rating keeps up with a player who improves.
const SETTLED_STAKE: u32 = 8;
/// The rating from which a player gets the themes with no threat in sight, whose easiest cards are
/// about this hard.
const POSITIONAL_RATING: u8 = 35;
/// What every theme weighs on top of its percentage of failures, so that none is dropped.
const LEAST_WEIGHT: u64 = 10;

/// How a player's first try at a card went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FirstTry {
    /// It was right, with no help.
    Solved,
    /// It was wrong, or came after help.
    Failed,
}

/// A player's first tries at the cards of one theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    /// How many were right.
    pub solved: u32,
    /// How many were not.
    pub failed: u32,
}

/// A player's puzzle `rating` after their `first_try` at a new card of this `difficulty`.
///
/// It settles where they solve three cards in four. It moves by how unexpected the result was, and
/// less the more `cards_before` they have tried. A new player starts at [`Strength::default`].
pub fn rating_after(
    rating: Strength,
    difficulty: Strength,
    first_try: FirstTry,
    cards_before: u32,
) -> Strength {
    let lead = i32::from(rating.get()) - i32::from(difficulty.get());
    let chance = (EVEN_CHANCE + CHANCE_PER_POINT * lead).clamp(GUESS_CHANCE, 100);
    let stake = FIRST_STAKE.saturating_sub(cards_before).max(SETTLED_STAKE);
    let share = |percent: i32| (stake.cast_signed() * percent + 50) / 100;
    match first_try {
        FirstTry::Solved => rating.moved(share(100 - chance)),
        FirstTry::Failed => rating.moved(-share(chance)),
    }
}

/// The difficulty to ask for next: from 5 below the `rating` to 10 above, as `seed` has it.
pub fn next_difficulty(rating: Strength, seed: u64) -> Strength {
    // The theme is often drawn from the same seed, and must not tell the difficulty.
    rating.moved(Xoshiro256PlusPlus::seed_from_u64(!seed).random_range(-5..=10))
}

/// The theme to set next in a game of this `kind`, drawn from `seed`. The more often its `tally`
/// shows a failure, the likelier it is. Quiet moves and openings come from a `rating` of 35.
pub fn next_theme(
    kind: GameKind,
    rating: Strength,
    tally: impl Fn(Theme) -> Tally,
    seed: u64,
) -> Theme {
    let weight = |theme| {
        if rating.get() < POSITIONAL_RATING && matches!(theme, Theme::Quiet | Theme::Opening) {
            return 0;
        }
        // One try of each sort is assumed, so that an untried theme counts as failed half the time.
        let Tally { solved, failed } = tally(theme);
        let [solved, failed] = [solved, failed].map(|count| u64::from(count) + 1);
        LEAST_WEIGHT + 100 * failed / (solved + failed)
    };
    let (mut dice, mut total) = (Xoshiro256PlusPlus::seed_from_u64(seed), 0);
    // Each theme replaces the choice so far with its share of the weight so far.
    let mut choice = Theme::Win;
    for &theme in Theme::of(kind) {
        let weight = weight(theme);
        total += weight;
        if dice.random_range(0..total) < weight {
            choice = theme;
        }
    }
    choice
}
