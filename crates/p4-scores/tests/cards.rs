//! When a missed card comes back, and the keys that came with training and friends.

mod common;

use common::{STANDARD, Scratch};
use p4_scores::{Attempt, Board, Day, Name, Puzzle, Winner};

/// Léa's name.
fn lea() -> Name {
    "Léa".parse().unwrap()
}

/// Notes an `attempt` at one card on `day`.
fn note(store: &Scratch, attempt: Attempt, day: Day) {
    let puzzle = Puzzle::new(STANDARD, "445");
    store
        .update_card(&lea(), &puzzle, |card, _| card.note(attempt, day))
        .unwrap();
}

/// How many days after `day` a card is next due, if that is within a year.
fn delay(store: &Scratch, day: Day) -> Option<i16> {
    let puzzles = store.puzzles(&lea()).value;
    (0..365).find(|&days| !puzzles.due(day.plus(days)).is_empty())
}

#[test]
fn a_missed_card_comes_back_at_once_then_after_1_3_7_and_21_days() {
    let (store, mut day) = (Scratch::new(), Day::today());
    note(&store, Attempt::Failed, day);
    let mut delays = Vec::new();
    while let Some(days) = delay(&store, day) {
        delays.push(days);
        day = day.plus(days);
        // The second success, as from another sitting, counts for nothing.
        note(&store, Attempt::Solved, day);
        note(&store, Attempt::Solved, day);
    }
    assert_eq!(delays, [0, 1, 3, 7, 21]);
    note(&store, Attempt::Failed, day);
    assert_eq!(delay(&store, day), Some(0));
}

#[test]
fn a_card_that_is_solved_at_first_sight_never_comes_back() {
    let store = Scratch::new();
    note(&store, Attempt::Solved, Day::today());
    assert_eq!(delay(&store, Day::today()), None);
}

#[test]
fn a_clock_that_goes_back_loses_no_card() {
    let (store, today) = (Scratch::new(), Day::today());
    note(&store, Attempt::Failed, today.plus(3000));
    note(&store, Attempt::Solved, today.plus(3000));
    assert_eq!(delay(&store, today), Some(0));
    note(&store, Attempt::Solved, today);
    assert_eq!(delay(&store, today), Some(3));
}

#[test]
fn a_mistake_that_was_failed_before_cards_had_dates_is_due() {
    let text = include_str!("fixtures/v1/puzzles.toml");
    let found = Scratch::with("puzzles.toml", text).puzzles_by_player();
    let due = found
        .value
        .values()
        .map(|puzzles| puzzles.due(Day::today()).len());
    assert!(found.unreadable.is_empty());
    assert_eq!(due.sum::<usize>(), text.matches("solved = false").count());
}

#[test]
fn the_files_that_came_with_the_third_version_of_saves_open_whole() {
    let store = Scratch::with(
        "saves/game-1.toml",
        include_str!("fixtures/v3/saves/game-1.toml"),
    );
    store.write(
        "history/0001.toml",
        include_str!("fixtures/v3/history/0001.toml"),
    );
    store.write("players.toml", include_str!("fixtures/v3/players.toml"));
    store.write("puzzles.toml", include_str!("fixtures/v3/puzzles.toml"));

    let saved = store.saves().unwrap().games[0].game().clone();
    let (end, host) = (saved.end.unwrap(), saved.host.as_ref().unwrap());
    assert_eq!(
        (end.id, end.winner, end.resigned),
        (77, Winner::Second, true)
    );
    assert_eq!(
        (host.address.as_str(), host.code.as_str()),
        ("0.0.0.0:4004", "012345")
    );
    assert_eq!(saved.board, Board::ExactMorpion { side: 15, line: 5 });

    let game = store.history().value.games()[0].clone();
    assert_eq!(
        (game.board, game.start, &game.players),
        (saved.board, 1, &saved.players)
    );
    assert!(game.resigned && game.guided && game.players[1].remote);

    let player = store.players().value.remove(0);
    assert_eq!(
        (
            player.morpion_exact,
            player.morpion_strength,
            player.morpion_rated_games
        ),
        (true, Some(32), 1)
    );
    assert!(
        store
            .once(end)
            .amend_player(&lea(), |_| {})
            .unwrap()
            .is_repeat
    );

    let card = store.puzzles(&lea()).value.cards()[0].clone();
    assert_eq!(
        (card.theme.as_deref(), card.first_try),
        (Some("defend"), Some((Attempt::Failed, 14)))
    );
}
