//! Hints, explanations, plans, reviews and puzzles.

mod beginner;
mod checker;
#[path = "../common/mod.rs"]
mod common;
mod comparisons;
mod explanations;
mod focus;
mod hints;
mod naive;
mod plans;
mod puzzles;
mod reviews;
mod slips;

use p4_core::{Engine, Game, Level, Player, Review, SearchError, Status, choose_column};

/// The game after `moves` on another size.
fn sized(size: &str, moves: &str) -> Game {
    let mut game = Game::with_size(size.parse().unwrap(), 0);
    game.play_moves(moves).unwrap();
    game
}

/// `game` played on to its end by the first and the second of `levels`.
fn played_out(mut game: Game, levels: [Level; 2]) -> Game {
    while game.status() == Status::Playing {
        game.play(choose_column(&game, levels[game.ply() % 2]))
            .unwrap();
    }
    game
}

/// The review of `game` by a new engine.
fn review(game: &Game) -> Review {
    Engine::new().review(game, |_| false).unwrap()
}

#[test]
fn every_kind_of_coaching_can_be_stopped() {
    let (mut engine, large) = (Engine::new(), sized("9x9", "55"));
    assert_eq!(engine.hint(&large, |_| true), Err(SearchError::Stopped));
    assert_eq!(engine.review(&large, |_| true), Err(SearchError::Stopped));
    assert_eq!(engine.explain(&large, |_| true), Err(SearchError::Stopped));
    assert_eq!(
        engine.explain_exactly(&large, |_| true),
        Err(SearchError::Stopped)
    );
    assert_eq!(
        engine.review_move(&large, |_| true),
        Err(SearchError::Stopped)
    );
    assert_eq!(
        engine.slips(&large, Player::First, |_| true),
        Err(SearchError::Stopped)
    );
    for game in [&large, &Game::new(0)] {
        assert_eq!(engine.plan(game, |_| true), Err(SearchError::Stopped));
        assert_eq!(engine.why_not(game, 0, |_| true), Err(SearchError::Stopped));
    }
    assert_eq!(
        engine.puzzle(1, 0, |_| true),
        Err(SearchError::Stopped.into())
    );
}

#[test]
fn the_count_of_nodes_never_falls_from_one_search_to_the_next() {
    let mut counts = Vec::new();
    let watch = |progress: p4_core::Progress| {
        counts.push(progress.nodes());
        false
    };
    Engine::new()
        .review(&sized("5x5", "2233415"), watch)
        .unwrap();
    assert!(counts.len() > 2 && counts.is_sorted(), "{counts:?}");
}
