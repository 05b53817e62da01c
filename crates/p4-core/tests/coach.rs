//! Hints, reviews and puzzles.

mod common;

use std::collections::HashSet;

use common::{after, game, seeded};
use p4_core::Assessment::{Estimated, Proved};
use p4_core::{
    Attempt, Engine, Game, Level, MoveError, Outcome, Player, Puzzle, PuzzleError, Reason, Review,
    ReviewedMove, Score, SearchError, Size, Status, choose_column,
};
use proptest::prelude::*;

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

fn review(game: &Game) -> Review {
    Engine::new().review(game, |_| false).unwrap()
}

/// Checks each verdict on the moves from `first` against solving its position alone.
fn assert_exact_from(first: usize, game: &Game, review: &Review) {
    let (mut position, mut engine) = (game.clone(), Engine::new());
    assert_eq!(review.moves().len(), game.ply());
    for played in review.moves()[first..].iter().rev() {
        assert_eq!(position.undo(), Some(played.column()));
        assert_eq!(
            (position.ply(), position.to_move()),
            (played.index(), played.player())
        );
        let scores = engine.score_columns(&position, |_| false).unwrap();
        let best = *scores.iter().max().unwrap();
        assert_eq!(
            (played.before().score(), played.after().score()),
            (best, scores[played.column()])
        );
        let columns: Vec<_> = position
            .legal_moves()
            .filter(|&column| scores[column] == best)
            .collect();
        assert_eq!(played.best(), columns);
    }
}

#[test]
fn a_hint_gives_the_plainest_true_reason() {
    for (moves, column, reason) in [
        ("121212", 0, Reason::WinsNow),
        ("12121", 0, Reason::Blocks),
        ("22334", 0, Reason::Blocks),
        ("2233", 3, Reason::DoubleThreat),
        ("", 2, Reason::HoldsDraw),
    ] {
        let hint = Engine::new().hint(&sized("5x4", moves), |_| false).unwrap();
        assert_eq!((hint.column(), hint.reason()), (column, reason), "{moves}");
    }
    // The second player wins 6×4 on ply 24.
    let hint = Engine::new().hint(&sized("6x4", ""), |_| false).unwrap();
    assert_eq!(hint.reason(), Reason::HoldsOut { moves: 12 });
}

#[test]
fn a_hint_on_a_large_board_proves_only_what_is_near() {
    let hint = Engine::new().hint(&sized("9x9", "445"), |_| false).unwrap();
    assert_eq!(hint.reason(), Reason::Estimate);
    assert!(matches!(hint.columns()[hint.column()], Some(Estimated(_))));
    assert_eq!(hint.columns()[8], Some(Proved(Score::Loss { plies: 4 })));
}

#[test]
fn a_finished_game_has_no_hint() {
    assert_eq!(
        Engine::new().hint(&game("1212121"), |_| false),
        Err(SearchError::GameOver)
    );
}

#[test]
fn a_review_marks_the_moves_that_throw_away_a_draw_or_a_win() {
    // A draw is thrown away, then an open three is allowed, and then it is not made.
    let review = review(&sized("5x4", "22335"));
    let mistakes: Vec<_> = review
        .moves()
        .iter()
        .filter(|played| played.is_mistake())
        .map(ReviewedMove::index)
        .collect();
    assert_eq!(mistakes, [2, 3, 4]);
    assert_eq!(review.moves()[4].best(), [3]);
}

#[test]
fn against_a_perfect_winner_the_game_is_lost_from_the_first_move() {
    let review = review(&played_out(
        sized("6x4", ""),
        [Level::Random, Level::Perfect],
    ));
    assert_eq!(
        (review.loser(), review.turning_point()),
        (Some(Player::First), None)
    );
    // Perfect defence lasts 24 plies, and each move given up takes two off.
    let given_up: usize = review
        .moves()
        .iter()
        .map(ReviewedMove::moves_given_up)
        .sum();
    assert_eq!(review.moves().len(), 24 - 2 * given_up);
    let most = review
        .moves()
        .iter()
        .map(ReviewedMove::moves_given_up)
        .max();
    assert_eq!(
        review.missed_defence().map(ReviewedMove::moves_given_up),
        most
    );
}

#[test]
fn a_review_on_7x6_is_exact_from_the_first_move() {
    let short = game("1212121");
    assert_exact_from(0, &short, &review(&short));
    assert_eq!(review(&short).loser(), Some(Player::Second));

    let hopeless = review(&played_out(game(""), [Level::Perfect, Level::Careful]));
    assert_eq!(
        (hopeless.loser(), hopeless.turning_point()),
        (Some(Player::Second), None)
    );
    assert!(hopeless.is_proved() && hopeless.missed_defence().is_some());
}

#[test]
fn drawn_unfinished_and_empty_games_can_be_reviewed() {
    let drawn = review(&played_out(sized("4x4", ""), [Level::Perfect; 2]));
    assert_eq!(
        (drawn.moves().len(), drawn.loser(), drawn.turning_point()),
        (16, None, None)
    );
    assert!(!drawn.moves().iter().any(ReviewedMove::is_mistake));

    let unfinished = review(&sized("5x4", "2233"));
    assert_eq!(unfinished.loser(), Some(Player::Second));
    assert_eq!(unfinished.turning_point().map(ReviewedMove::index), Some(3));

    assert!(review(&sized("9x9", "")).moves().is_empty());
}

#[test]
fn a_review_on_a_large_board_proves_the_end_and_estimates_the_start() {
    let game = played_out(sized("8x6", ""), [Level::Expert; 2]);
    let review = review(&game);
    assert!(
        !review.is_proved() && game.ply() > 28,
        "{}",
        game.notation()
    );
    assert!(matches!(review.moves()[0].before(), Estimated(_)));
    assert_exact_from(28, &game, &review);
    for pair in review.moves().windows(2) {
        assert_eq!(
            pair[0].after().outcome(),
            pair[1].before().outcome().reversed()
        );
        assert!(!(pair[0].is_mistake() && pair[0].best().contains(&pair[0].column())));
    }
}

#[test]
fn every_kind_of_coaching_can_be_stopped() {
    let (mut engine, large) = (Engine::new(), sized("9x9", "55"));
    assert_eq!(engine.hint(&large, |_| true), Err(SearchError::Stopped));
    assert_eq!(engine.review(&large, |_| true), Err(SearchError::Stopped));
    assert_eq!(
        engine.puzzle(1, 0, |_| true),
        Err(SearchError::Stopped.into())
    );
}

#[test]
fn a_puzzle_is_a_win_in_1_to_8_that_depends_on_its_seed_alone() {
    let mut engine = Engine::new();
    let mut puzzle = |win_in, seed| engine.puzzle(win_in, seed, |_| false);
    assert_eq!(
        [puzzle(0, 0), puzzle(9, 0)],
        [Err(PuzzleError::Length), Err(PuzzleError::Length)]
    );
    let games: HashSet<_> = (0..10)
        .map(|seed| puzzle(2, seed).unwrap().game().notation())
        .collect();
    assert_eq!(games.len(), 10);
    assert_eq!(puzzle(2, 3), Engine::new().puzzle(2, 3, |_| false));
}

#[test]
fn an_illegal_attempt_is_refused() {
    let attempt = |column| Engine::new().attempt(&game("111111"), column, |_| false);
    assert_eq!(
        [attempt(0), attempt(7)],
        [
            Err(MoveError::Full.into()),
            Err(MoveError::OutOfRange.into())
        ]
    );
}

/// Plays `puzzle` by its hints, and gives the number of moves that it took.
fn solve_by_hints(engine: &mut Engine, puzzle: &Puzzle) -> usize {
    let mut game = puzzle.game().clone();
    loop {
        let played = (game.ply() - puzzle.game().ply()) / 2 + 1;
        let hint = engine.hint(&game, |_| false).unwrap();
        match hint.reason() {
            Reason::WinsIn { moves } => assert_eq!(moves, puzzle.win_in() + 1 - played),
            Reason::DoubleThreat => assert_eq!(played + 1, puzzle.win_in()),
            reason => assert!(matches!(reason, Reason::WinsNow | Reason::Blocks)),
        }
        match engine.attempt(&game, hint.column(), |_| false).unwrap() {
            Attempt::Solved => return played,
            Attempt::Right { reply, win_in } => {
                assert_eq!(played + win_in, puzzle.win_in());
                game = after(&after(&game, hint.column()), reply);
            }
            wrong @ Attempt::Wrong { .. } => panic!("{wrong:?} after {}", game.notation()),
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn a_puzzle_has_one_solution_of_the_stated_length(seed: u64) {
        let mut engine = Engine::new();
        for win_in in 1..=Puzzle::MAX_WIN_IN {
            let puzzle = engine.puzzle(win_in, seed, |_| false).unwrap();
            let scores = Engine::new().score_columns(puzzle.game(), |_| false).unwrap();
            let quickest = Score::Win { plies: 2 * win_in - 1 };
            prop_assert_eq!(scores[puzzle.solution()], Some(quickest));
            for column in puzzle.game().legal_moves().filter(|&column| column != puzzle.solution()) {
                let attempt = engine.attempt(puzzle.game(), column, |_| false).unwrap();
                let Attempt::Wrong { score, reply: Some(_) } = attempt else { panic!("{attempt:?}") };
                prop_assert!(score < quickest && Some(score) == scores[column]);
            }
            prop_assert_eq!(solve_by_hints(&mut engine, &puzzle), win_in);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_review_agrees_with_solving_each_position(width in 4..=5_usize, height in 4..=5_usize, seed: u64, level in 1..=5_u8) {
        let start = Game::with_size(Size::new(width, height).unwrap(), seed);
        let game = played_out(start, [Level::Careful, Level::from_number(level).unwrap()]);
        let review = review(&game);
        assert_exact_from(0, &game, &review);

        // These boards are draws, so every loser has a turning point, and never recovers from it.
        let loser = if let Status::Won(winner) = game.status() { Some(winner.opponent()) } else { None };
        prop_assert_eq!((review.loser(), review.turning_point().map(ReviewedMove::player)), (loser, loser));
        if let Some(turning) = review.turning_point() {
            prop_assert_ne!(turning.before().outcome(), Outcome::Loss);
            let mut later = review.moves()[turning.index()..].iter().step_by(2);
            prop_assert!(later.all(|played| played.after().outcome() == Outcome::Loss));
        }
    }
}
