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
        &format!("2/Ann/4/Bob/4//{}3/q/", answers("1212121")),
    );
}

#[test]
fn morpion_from_the_menu_to_its_scores() {
    transcript(
        "morpion",
        "",
        "4/1///Zoé/Bob/2 2/2,2/1/1/1 3/2 1/3 1/3/q/q/",
    );
}

#[test]
fn a_hint_an_undo_a_review_and_playing_on() {
    let typed = format!(
        "{}hint/undo/redo/{}r/c/quit/",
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
        "7/5x4/2/Ann//Bob//{}board/hint/{}r/q/",
        answers("2233"),
        answers("415")
    );
    let morpion = "4/1/////1 1/2 1/1 2/grille/2 2/1 3/3/q/q/";
    transcript(
        "screen_reader",
        "--screen-reader",
        &(connect_four + morpion),
    );
}
