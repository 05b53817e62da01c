//! Forgetting a player leaves their name nowhere in silence.

mod common;

use common::{Scratch, name};
use p4_scores::{Cause, Error};

const PUZZLE: &str = "[[puzzle]]
name = 'Léa'
game = 'connect-four'
width = 7
height = 6
moves = '4453'
solved = false
";

/// Whether the store has something of Léa's to remove.
fn has_traces(store: &Scratch) -> bool {
    store.has_traces_of(&name("léa")).unwrap().value
}

/// Forgets Léa, and gives what could not be cleaned.
fn forget(store: &Scratch) -> Vec<Error> {
    store.forget(&name("léa")).unwrap().unreadable
}

#[test]
fn a_name_that_is_only_in_the_puzzles_is_found_and_removed() {
    let store = Scratch::with("puzzles.toml", PUZZLE);
    assert!(has_traces(&store));
    assert!(!store.has_traces_of(&name("Bob")).unwrap().value);
    assert!(forget(&store).is_empty());
    assert!(!has_traces(&store));
    assert!(!store.text("puzzles.toml").contains("Léa"));
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_as_it_is() {
    let damaged = PUZZLE.replace("false", "perhaps");
    let newer = format!("version = 999\n{PUZZLE}");
    for text in [damaged, newer] {
        let store = Scratch::with("puzzles.toml", &text);
        let before = store.has_traces_of(&name("Léa")).unwrap().unreadable;
        for errors in [before, forget(&store)] {
            let paths: Vec<_> = errors.iter().map(Error::path).collect();
            assert_eq!(paths, [store.path("puzzles.toml")]);
        }
        assert_eq!(store.text("puzzles.toml"), text);
    }
}

#[test]
fn a_file_that_was_set_aside_loses_its_sound_rows_and_the_rest_is_reported() {
    let rest = "[[puzzle]]\nname = 'Bob\n";
    let store = Scratch::with("puzzles.damaged-1.toml", format!("{PUZZLE}{rest}"));
    assert!(has_traces(&store));
    let errors = forget(&store);
    assert!(matches!(errors[0].cause(), Cause::Damaged { .. }));
    assert_eq!(store.text("puzzles.damaged-1.toml"), rest);
}

#[test]
fn a_draft_left_by_a_kill_is_deleted() {
    for draft in [".p4-draft", "history/.p4-draft", "saves/.p4-draft"] {
        let store = Scratch::with(draft, &PUZZLE[..30]);
        assert!(has_traces(&store), "{draft}");
        assert!(forget(&store).is_empty());
        assert!(!store.path(draft).exists(), "{draft}");
    }
}

#[test]
fn a_draft_that_cannot_be_deleted_is_an_error() {
    let store = Scratch::with(".p4-draft/inside", PUZZLE);
    let error = store.forget(&name("Léa")).unwrap_err();
    assert_eq!(error.path(), store.path(".p4-draft"));
}
