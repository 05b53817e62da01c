//! Times new cards of each theme, and shows how close they come to the difficulty asked for.
//!
//! ```text
//! cargo bench -p p4-core --bench training -- [CARDS]
//! ```
//!
//! Each of the `CARDS` (200) of a theme is made on a new engine, for difficulties 5 to 95 in turn.

use std::time::Instant;

use p4_core::{AnyEngine, GameKind, Strength, training::Theme};

/// The value that so many `percents` of `values` do not exceed, for each of them.
fn percentiles<T: Copy + Ord>(mut values: Vec<T>, percents: [usize; 3]) -> [T; 3] {
    values.sort_unstable();
    percents.map(|percent| values[(values.len() * percent).div_ceil(100) - 1])
}

fn main() {
    let mut counts = std::env::args().filter_map(|argument| argument.parse().ok());
    let cards: u64 = counts.find(|&count| count > 0).unwrap_or(200);
    println!(
        "| Game | Theme | Median | 95th percentile | Slowest | Difficulty of nine in ten | Median miss |"
    );
    println!("|---|---|--:|--:|--:|---|--:|");
    for kind in [GameKind::ConnectFour, GameKind::Morpion] {
        for &theme in Theme::of(kind) {
            let (mut times, mut difficulties, mut misses) = (Vec::new(), Vec::new(), Vec::new());
            let asked = (5..100).step_by(10).filter_map(Strength::new).cycle();
            for (seed, wanted) in (0..cards).zip(asked) {
                let start = Instant::now();
                let card =
                    AnyEngine::default().new_card(kind, Some(theme), Some(wanted), seed, |_| false);
                times.push(start.elapsed());
                let difficulty = card.expect("the game has this theme").difficulty().get();
                difficulties.push(difficulty);
                misses.push(difficulty.abs_diff(wanted.get()));
            }
            let [median, high, slowest] =
                percentiles(times, [50, 95, 100]).map(|time| time.as_secs_f64());
            let [easy, _, hard] = percentiles(difficulties, [5, 50, 95]);
            let [_, miss, _] = percentiles(misses, [5, 50, 95]);
            println!(
                "| {kind:?} | {theme} | {median:.3} s | {high:.3} s | {slowest:.3} s | {easy} to {hard} | {miss} |"
            );
        }
    }
}
