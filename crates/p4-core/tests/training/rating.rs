//! How a puzzle rating moves, and what is set next.

use p4_core::training::{FirstTry, Tally, Theme, next_difficulty, next_theme, rating_after};
use p4_core::{GameKind, Strength};

/// The strength with this number.
fn strength(number: u8) -> Strength {
    Strength::new(number).unwrap()
}

/// How often each theme is set in 400 draws.
fn draws(kind: GameKind, rating: u8, tally: impl Fn(Theme) -> Tally) -> [usize; 4] {
    let mut counts = [0; 4];
    for seed in 0..400 {
        counts[next_theme(kind, strength(rating), &tally, seed) as usize] += 1;
    }
    counts
}

#[test]
fn a_rating_moves_by_how_unexpected_the_first_try_was() {
    let after = |difficulty, first_try, cards| {
        rating_after(strength(50), strength(difficulty), first_try, cards).get()
    };
    assert_eq!(
        [20, 50, 80].map(|difficulty| after(difficulty, FirstTry::Solved, 99)),
        [50, 52, 56]
    );
    assert_eq!(
        [20, 50, 80].map(|difficulty| after(difficulty, FirstTry::Failed, 99)),
        [42, 44, 48]
    );
    assert!(after(50, FirstTry::Solved, 0) > after(50, FirstTry::Solved, u32::MAX));
}

#[test]
fn ratings_and_difficulties_stay_from_0_to_100() {
    assert_eq!(
        rating_after(strength(98), strength(100), FirstTry::Solved, 0),
        strength(100)
    );
    assert_eq!(
        rating_after(strength(3), strength(0), FirstTry::Failed, 0),
        strength(0)
    );
    for (rating, seed) in (0..=100).zip(0..) {
        assert!(
            next_difficulty(strength(rating), seed)
                .get()
                .abs_diff(rating)
                <= 10
        );
    }
}

#[test]
fn the_weakest_theme_comes_most_often_and_none_is_dropped() {
    let tally = |theme| match theme {
        Theme::Defend => Tally {
            solved: 5,
            failed: 5,
        },
        _ => Tally {
            solved: u32::MAX,
            failed: 0,
        },
    };
    let [win, defend, quiet, opening] = draws(GameKind::ConnectFour, 60, tally);
    assert!(
        [win, quiet, opening]
            .iter()
            .all(|&count| count > 0 && 3 * count < defend)
    );
}

#[test]
fn beginners_and_players_of_morpion_only_win_and_defend() {
    for (kind, rating) in [(GameKind::ConnectFour, 20), (GameKind::Morpion, 80)] {
        let counts = draws(kind, rating, |_| Tally::default());
        assert!(matches!(counts, [150..250, 150..250, 0, 0]), "{counts:?}");
    }
}
