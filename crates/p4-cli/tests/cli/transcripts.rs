//! Whole sessions, word for word, in both languages.

use crate::support::{Home, answers};

/// Compares the session that `typed` gives with its snapshot, in each language.
fn transcript(name: &str, arguments: &str, typed: &str) {
    for lang in ["en", "fr"] {
        let output = Home::new().play(&format!("{arguments} --lang {lang} --seed 1"), typed);
        insta::assert_snapshot!(
            format!("{name}_{lang}"),
            output,
            &format!("p4 {arguments} < {typed}")
        );
    }
}

#[test]
fn connect_four_from_the_menu_to_the_top_10() {
    transcript(
        "connect_four",
        "",
        &format!("2/Ann/4/Bob/4//{}q/3/q/q/", answers("1212121")),
    );
}

#[test]
fn morpion_from_the_menu_to_its_scores() {
    transcript(
        "morpion",
        "",
        "4/2//Zoé/Bob/2 2/2,2/1/1/a3/2 1/3 1/r/t/3 3/3 1/q/q/q/3/q/q/",
    );
}

#[test]
fn a_hint_an_undo_a_review_and_playing_on() {
    let typed = format!(
        "{}hint/hint/undo/redo/{}r/d/t/1/4/q/c/quit/",
        answers("2233"),
        answers("415")
    );
    transcript(
        "coach",
        "play --two-players --name Ann --name Bob --size 5x4",
        &typed,
    );
}

#[test]
fn a_screen_reader_gets_sentences() {
    let connect_four = format!(
        "7/2/5x4/q/2/Ann/Bob/{}board/hint/hint/{}r/d/q/q/",
        answers("2233"),
        answers("415")
    );
    let morpion = "4/2////1 1/2 1/1 2/grille/2 2/1 3/q/3/q/q/";
    transcript(
        "screen_reader",
        "--screen-reader",
        &(connect_four + morpion),
    );
}

#[test]
fn the_analysis_board_with_a_variation_and_a_proof() {
    transcript(
        "explore",
        "explore 11244443 --size 5x4",
        "?/next/explain/explain/5/main/undo/computer/quit/",
    );
}

#[test]
fn the_lessons_from_a_line_to_odd_and_even_rows() {
    transcript(
        "rules",
        "rules",
        "t/t/3/n/4/n/t/t/1/6/q/n/n/n/n/n/n/t/t/2/q/q/",
    );
}

#[test]
fn three_launches_by_two_players() {
    let lose = answers("1515");
    let launches = [
        // Léa picks level 4 and green, and loses.
        format!("7/2/5x4/q/1/4//Léa/3/{lose}q/q/"),
        // Enter alone gives her the same again. Then Bob takes on the sparring partner.
        format!("7/2/5x4/q//////q/1/8//Bob//{}q/q/", answers("3")),
        // Léa is picked from a list, and goes through her game.
        "7/1/2/q/6/p/q/1/q/q/5/3/2/q/".to_owned(),
    ];
    for lang in ["en", "fr"] {
        let home = Home::new();
        let outputs = launches
            .each_ref()
            .map(|typed| home.play(&format!("--lang {lang} --seed 1"), typed));
        let today = home.json("history")["games"][0]["date"]
            .as_str()
            .unwrap()
            .to_owned();
        let output = outputs
            .join("\n=== Next launch ===\n")
            .replace(&today, "YYYY-MM-DD");
        insta::assert_snapshot!(format!("family_{lang}"), output, &launches.join(" then "));
    }
}
