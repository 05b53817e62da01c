//! Cards, the puzzle rating and the guided game.

use std::fs;

use serde_json::json;

use crate::support::{DUEL, Home, Run, answers, assert_says, play, spawn};

/// The answer to the first card of `p4 train --theme THEME --seed 1`, as its hint gives it.
fn first_answer(theme: &str) -> String {
    let output = play(&format!("train --theme {theme} --seed 1"), "hint/hint/");
    output.split("Hint: column ").nth(1).unwrap()[..1].to_owned()
}

#[test]
fn a_puzzle_depends_only_on_its_flags_and_takes_each_of_its_solutions() {
    for flags in [
        "--theme defend",
        "--theme quiet --difficulty 60",
        "--theme opening",
        "--game morpion --theme win",
    ] {
        let command = format!("puzzle {flags} --seed 3");
        let puzzle = Home::new().json(&command);
        assert_eq!(Home::new().json(&command), puzzle);
        assert!(flags.contains(puzzle["theme"].as_str().unwrap()));
        let solution = puzzle["solutions"].as_array().unwrap().last().unwrap();
        let typed = match puzzle["size"].as_str().unwrap() {
            "7x6" => format!("{solution}/"),
            _ => format!("{},{}/", solution["column"], solution["row"]),
        };
        assert_says(
            &play(&command, &typed),
            &[&format!("difficulty {}", puzzle["difficulty"]), "Well done"],
        );
    }
    let usual = Home::new().json("puzzle --seed 3");
    assert_says(
        &play("puzzle --seed 3", ""),
        &[usual["moves"].as_str().unwrap()],
    );
    assert_says(
        &Home::new()
            .run("puzzle --game morpion --theme quiet", "")
            .failure(2),
        &["win and defend"],
    );
}

#[test]
fn a_first_try_that_is_right_raises_the_rating_and_shows_in_the_progress() {
    let home = Home::new();
    let output = home.play(
        "train --theme defend --seed 1 --name Léa",
        &format!("{}/", first_answer("defend")),
    );
    assert_says(
        &output,
        &["1 puzzle solved at the first try", "rating rises", "[p]"],
    );
    let puzzles = &home.json("history")["players"][0]["puzzles"];
    assert_eq!(
        (&puzzles["solved"], &puzzles["failed"], &puzzles["due"]),
        (&json!(1), &json!(0), &json!(0))
    );
    assert!(puzzles["rating"].as_u64().unwrap() > 20);
    assert_says(
        &home.play("", "6/p/"),
        &["Puzzle rating over time", "Defend: 1 of 1."],
    );
    home.play("history --forget Léa", "yes/");
    assert_eq!(fs::read_dir(home.path("cards")).unwrap().count(), 0);
    assert_eq!(home.json("history")["players"], json!([]));
}

#[test]
fn help_comes_in_steps_and_a_missed_card_is_the_first_of_the_next_sitting() {
    let (home, train) = (Home::new(), "train --theme defend --seed 1");
    let output = home.play(
        train,
        &format!("hint/hint/hint/explore/quit/{}/", first_answer("defend")),
    );
    assert_says(
        &output,
        &[
            "Ask again to see the move",
            "Hint: column",
            ": a loss in",
            "Analysis board",
            "will come back",
        ],
    );
    assert!(!output.contains("rating"));
    assert_eq!(home.json("history")["players"][0]["puzzles"]["due"], 1);
    assert_says(
        &home.play("", "5/2/"),
        &["Train", "met this position before"],
    );
}

#[test]
fn a_slip_from_a_game_joins_the_queue() {
    let home = Home::new();
    home.play(DUEL, &answers("4455326"));
    assert_says(
        &home.play("train --name Bob", "7/"),
        &["went wrong here", "Defend", "Not column 7"],
    );
}

#[test]
fn sittings_at_once_lose_nothing() {
    let home = Home::new();
    let sittings: Vec<_> = (0..6)
        .map(|seed| {
            spawn(&mut home.command(&format!("train --theme defend --seed {}", seed * 1000)))
        })
        .collect();
    std::thread::scope(|scope| {
        for sitting in sittings {
            scope.spawn(|| Run::finish(sitting, b"hint\n").success());
        }
    });
    let cards = fs::read_dir(home.path("cards")).unwrap().next().unwrap();
    let rows = fs::read_to_string(cards.unwrap().path()).unwrap();
    // A sitting that starts late is dealt the card that another has just missed.
    assert!(rows.contains("sequence = 6"), "{rows}");
    assert_eq!(
        home.json("history")["players"][0]["puzzles"]["failed"],
        rows.matches("[[puzzle]]").count()
    );
}

#[test]
fn a_guided_game_stops_a_move_that_gives_up_the_win_even_once_resumed() {
    let home = Home::new();
    let output = home.play("play --guided --name Léa --seed 1", "1/4/quit/");
    assert_says(
        &output,
        &[
            "Stop: column 1 gives up the win",
            "Better: column 4",
            "Léa plays column 4, row 1",
        ],
    );
    assert_eq!(home.json("history")["players"][0]["puzzles"]["due"], 1);
    assert_says(&home.play("resume", "1/2/3/"), &["Stop: column"]);
}
