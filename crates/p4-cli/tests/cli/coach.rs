//! Undo, hints, reviews and puzzles.

use p4_core::{Attempt, Engine};
use serde_json::json;

use crate::support::{DUEL, Home, MORPION_DUEL, answers, assert_says, discs, last_grid, play};

#[test]
fn against_the_computer_undo_and_redo_move_a_whole_turn() {
    let output = play("play", "4/undo/");
    assert_eq!(discs(&output), 0);
    assert!(output.ends_with("Player 1, choose your column:\n"));
    assert_eq!(
        last_grid(&play("play --seed 1", "4/3/u/u/r/r/")),
        last_grid(&play("play --seed 1", "4/3/"))
    );
    let output = play("play --first computer", "u/r/4/u/");
    assert_says(&output, &["nothing to undo", "nothing to redo"]);
    assert_eq!(discs(&output), 1);
    assert!(play("morpion", "2 2/annuler/").ends_with("Turn 1: Player 1 (X), which column?\n"));
}

#[test]
fn a_hint_says_why_and_shows_each_column() {
    for (moves, hint) in [
        ("121212", "column 1. It wins at once."),
        ("12121", "column 1. It blocks"),
        ("2233", "column 4. It makes two threats"),
        ("", "It holds the draw."),
    ] {
        let output = play(&format!("{DUEL} --size 5x4"), &(answers(moves) + "hint/"));
        assert_says(&output, &["^\n", "D draws.", hint]);
    }
    assert_says(
        &play(MORPION_DUEL, "1 1/2 2/2 1/indice/"),
        &["column 3, row 1. It blocks"],
    );
}

#[test]
fn an_unproved_answer_says_so() {
    let output = play("play --size 9x9 --level 7 --first computer", "");
    assert_says(&output, &["That move is an estimate"]);
}

#[test]
fn a_helped_game_is_told_once_and_never_ranks_even_once_resumed() {
    let home = Home::new();
    let output = home.play(DUEL, "1/u/1/u/1/2/");
    assert_eq!(output.matches("will not enter the TOP 10").count(), 1);
    assert_says(&home.play("resume", &answers("12121")), &["Ann wins"]);
    assert_says(
        &home.play(MORPION_DUEL, "1 1/h/2 1/1 2/"),
        &["will not count"],
    );
    assert_says(&home.play("resume", "2 2/1 3/"), &["Ann (X) wins"]);
    assert_says(
        &home.play(&format!("{DUEL} --from 121212"), "1/"),
        &["will not enter", "Ann wins"],
    );
    assert_says(
        &home.play("play --level 4", &answers("1717172626")),
        &["Computer wins"],
    );
    assert_eq!(
        home.json("scores"),
        json!({"top10": [], "by_opponent": {}, "morpion": []})
    );
}

#[test]
fn a_review_names_the_turning_point() {
    let review = Home::new().json("review 2233415 --size 5x4");
    assert_eq!(review["turning_point"], 4);
    let played = json!({"ply": 4, "column": 3, "before": "win", "after": "loss", "best": [4], "proved": true});
    assert_eq!(review["moves"][3], played);
    let output = play("review 2233415 --size 5x4", "");
    assert_says(
        &output,
        &[
            "turning point was move 4",
            "p4 play --level 7 --from 223 --first computer --size 5x4",
        ],
    );
}

#[test]
fn unfinished_and_drawn_games_can_be_reviewed() {
    assert_says(
        &play("review 23 --size 4x4", ""),
        &["not over", "Nobody threw away"],
    );
    assert_says(
        &play("review 1212212134344343 --size 4x4", ""),
        &["it is a draw"],
    );
    assert_says(
        &play("review , --size 4x4", ""),
        &["No move has been played."],
    );
}

#[test]
fn the_opening_of_the_usual_board_is_reviewed() {
    assert_eq!(Home::new().json("review 1212121")["turning_point"], 6);
    let lost = play(
        "play --level 7 --first computer",
        &(answers(&"1234567".repeat(6)) + "r/"),
    );
    assert_says(
        &lost,
        &[
            "Computer wins",
            "lost from the first move",
            "would have lasted",
            "Play on from",
        ],
    );
}

#[test]
fn a_puzzle_explains_a_wrong_move_and_can_still_be_solved() {
    let mut engine = Engine::new();
    let puzzle = engine.puzzle(3, 7, |_| false).unwrap();
    let (mut game, mut column) = (puzzle.game().clone(), puzzle.solution());
    let wrong = game.legal_moves().find(|&other| other != column).unwrap();
    let mut typed = format!("{}/u/h/{}/u/r/", wrong + 1, column + 1);
    while let Attempt::Right { reply, .. } = engine.attempt(&game, column, |_| false).unwrap() {
        game.play(column).and_then(|_| game.play(reply)).unwrap();
        column = engine.best_columns(&game, |_| false).unwrap()[0];
        typed = format!("{typed}{}/", column + 1);
    }
    let english = [
        "win in 3 moves",
        "Try again.",
        "nothing to undo",
        "Hint:",
        "in 2 moves",
        "in 3 moves",
        "in 1 move.",
        "Solved!",
    ];
    assert_says(&play("puzzle --win-in 3 --seed 7", &typed), &english);
    let french = [
        "gain en 3 coups",
        "Réessayez.",
        "Problème résolu !",
        "gain en 4 coups",
    ];
    assert_says(
        &play("--seed 7 --lang fr", &format!("5/3/{typed}+/")),
        &french,
    );
}

#[test]
fn a_column_typed_after_the_end_does_not_lose_the_review() {
    let game = format!("7/5x4/2/Ann//Bob//{}", answers("2233415"));
    for stray in ["1/q/", "3/", "4/q/"] {
        let output = play("", &format!("{game}{stray}r/q/"));
        assert_says(&output, &["Play on from"]);
        assert_eq!(output.matches("Review the last game").count(), 1);
    }
}
