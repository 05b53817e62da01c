//! The exact solver, through its public API.

mod common;

use std::num::NonZeroUsize;

use common::{after, game, naive_result, seeded, sizes};
use p4_core::{Engine, Game, Level, Score, SearchError, Size, Status, choose_column};
use proptest::prelude::*;

/// An engine without the book.
fn searcher(threads: usize, megabytes: usize) -> Engine {
    let engine = Engine::new()
        .without_book()
        .with_threads(threads.try_into().unwrap());
    engine.with_table_megabytes(megabytes.try_into().unwrap())
}

/// The score of each column, by trying every game to its end under the naive rules.
fn naive_columns(game: &Game) -> Vec<Option<Score>> {
    let score = |column| {
        let child = after(game, column);
        match naive_result(&child).0 {
            Status::Won(_) => Score::Win { plies: 1 },
            Status::Drawn => Score::Draw,
            Status::Playing => match naive_columns(&child).into_iter().flatten().max().unwrap() {
                Score::Win { plies } => Score::Loss { plies: plies + 1 },
                Score::Draw => Score::Draw,
                Score::Loss { plies } => Score::Win { plies: plies + 1 },
            },
        }
    };
    let legal = |column: &usize| game.legal_moves().any(|legal| legal == *column);
    (0..game.size().width())
        .map(|column| Some(column).filter(legal).map(score))
        .collect()
}

/// An unfinished game of `ply` moves by `level`, which passes over its own wins and starts again if it must.
fn played(size: Size, seed: u64, ply: usize, level: Level) -> Game {
    let attempt = |seed| {
        let mut game = Game::with_size(size, seed);
        while game.ply() < ply {
            let mut columns = [choose_column(&game, level)]
                .into_iter()
                .chain(game.legal_moves());
            let column =
                columns.find(|&column| after(&game, column).status() == Status::Playing)?;
            drop(columns);
            game.play(column).unwrap();
        }
        Some(game)
    };
    (0..)
        .find_map(|retry| attempt(seed.wrapping_add(retry)))
        .unwrap()
}

#[test]
fn small_empty_boards_give_the_published_results() {
    let mut engine = Engine::new();
    for (size, score) in [
        ("4x4", Score::Draw),
        ("5x4", Score::Draw),
        ("7x4", Score::Draw),
        ("4x5", Score::Draw),
        ("5x5", Score::Draw),
        ("6x5", Score::Draw),
        ("4x6", Score::Draw),
        ("5x6", Score::Draw),
        ("6x4", Score::Loss { plies: 24 }),
        ("8x4", Score::Loss { plies: 32 }),
    ] {
        let game = Game::with_size(size.parse().unwrap(), 0);
        assert_eq!(engine.solve(&game, |_| false), Ok(score), "{size}");
    }
}

#[test]
fn the_empty_board_gives_the_published_columns() {
    let empty = Game::new(0);
    let scores = Engine::new().score_columns(&empty, |_| false).unwrap();
    let points: Vec<_> = scores
        .iter()
        .map(|score| score.unwrap().points(&empty))
        .collect();
    assert_eq!(points, [-2, -1, 0, 1, 0, -1, -2]);
}

#[test]
fn the_book_answers_every_position_of_twelve_plies_or_fewer() {
    let mut engine = Engine::new();
    for seed in 0..2000 {
        let game = played(
            Size::default(),
            seed,
            usize::try_from(seed % 13).unwrap(),
            Level::Random,
        );
        // A search would be stopped at once.
        assert!(
            engine.solve(&game, |_| true).is_ok() && engine.nodes() == 0,
            "{}",
            game.notation()
        );
    }
}

#[test]
fn a_finished_game_is_lost_or_drawn_and_has_no_column() {
    let (mut engine, won) = (Engine::new(), game("1212121"));
    assert_eq!(engine.solve(&won, |_| false), Ok(Score::Loss { plies: 0 }));
    assert_eq!(Score::Loss { plies: 0 }.points(&won), -18);
    assert_eq!(engine.score_columns(&won, |_| false), Ok(vec![None; 7]));
    assert_eq!(engine.best_columns(&won, |_| false), Ok(vec![]));
}

#[test]
fn a_stopped_search_leaves_the_engine_usable() {
    let position = game("4444441111");
    let expected = searcher(1, 8).solve(&position, |_| false);
    for threads in [1, 3] {
        let mut engine = searcher(threads, 8);
        let stopped = engine.solve(&game(""), |progress| progress.nodes() > 50_000);
        assert_eq!(stopped, Err(SearchError::Stopped));
        assert_eq!(engine.solve(&position, |_| false), expected);
    }
}

#[test]
fn a_table_too_large_to_allocate_is_an_error() {
    for megabytes in [usize::MAX, usize::MAX >> 22] {
        let refused = searcher(1, megabytes).solve(&game(""), |_| false);
        assert_eq!(refused, Err(SearchError::OutOfMemory { megabytes }));
    }
}

#[test]
fn a_clone_profits_from_what_the_original_proved() {
    let position = game("4444441111");
    let mut engine = Engine::new().without_book().with_threads(NonZeroUsize::MIN);
    let score = engine.solve(&position, |_| false);
    let mut clone = engine.clone();
    assert_eq!(clone.solve(&position, |_| false), score);
    assert!(clone.nodes() < engine.nodes() / 2);
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn every_size_agrees_with_the_naive_solver(seed: u64) {
        let mut engine = searcher(1, 1);
        for size in sizes() {
            let game = played(size, seed, size.cells() - 7, Level::Careful);
            let columns = naive_columns(&game);
            let best = columns.iter().flatten().copied().max().unwrap();
            let best_columns: Vec<_> = game.legal_moves().filter(|&column| columns[column] == Some(best)).collect();
            let outcomes = columns.iter().map(|score| score.map(Score::outcome)).collect();
            prop_assert_eq!(engine.solve_outcome(&game, |_| false), Ok(best.outcome()));
            prop_assert_eq!(engine.score_outcomes(&game, |_| false), Ok(outcomes));
            prop_assert_eq!(engine.solve(&game, |_| false), Ok(best));
            prop_assert_eq!(engine.best_columns(&game, |_| false), Ok(best_columns));
            prop_assert_eq!(engine.score_columns(&game, |_| false), Ok(columns));
        }
    }

    #[test]
    fn threads_and_table_size_never_change_an_answer(seed: u64) {
        let game = played(Size::default(), seed, 13, Level::Careful);
        let expected = searcher(1, 16).score_columns(&game, |_| false);
        for (threads, megabytes) in [(1, 1), (2, 1), (5, 3)] {
            prop_assert_eq!(&searcher(threads, megabytes).score_columns(&game, |_| false), &expected);
        }
    }
}

#[test]
fn progress_counts_the_nodes_of_this_search_alone() {
    let mut engine = Engine::new().with_threads(NonZeroUsize::MIN);
    let huge = Game::with_size(Size::new(9, 9).unwrap(), 0);
    for _ in 0..3 {
        let before = engine.nodes();
        let stopped = engine.solve(&huge, |progress| progress.nodes() > 50_000);
        assert_eq!(stopped, Err(SearchError::Stopped));
        assert!((50_000..70_000).contains(&(engine.nodes() - before)));
    }
}

#[test]
fn the_bounds_of_a_solve_start_open_and_close_in_on_its_score() {
    for moves in ["4444441111", "44444411117"] {
        let mut reports = Vec::new();
        let solved = searcher(1, 8).solve(&game(moves), |progress| {
            reports.push((progress.no_worse_than(), progress.no_better_than()));
            false
        });
        let score = solved.unwrap();
        let (floors, ceilings): (Vec<_>, Vec<_>) = reports.into_iter().unzip();
        assert_eq!(floors[0], None, "{moves}");
        assert!(floors.is_sorted(), "{floors:?}");
        assert!(ceilings.iter().flatten().rev().is_sorted(), "{ceilings:?}");
        assert!(floors.last().unwrap().unwrap() <= score, "{moves}");
        assert!(ceilings.last().unwrap().unwrap() >= score, "{moves}");
    }
}
