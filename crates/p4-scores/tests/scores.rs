//! Names, the TOP 10 and the Morpion wins.

mod common;

use common::{Scratch, level, name, names};
use p4_scores::Opponent::Human;
use p4_scores::{Cause, Name, NameError, Opponent};

#[test]
fn a_name_is_1_to_24_visible_characters() {
    for character in ["a", "李", "e\u{301}", "🎉", "👨‍👩‍👧‍👦"] {
        assert!(character.repeat(24).parse::<Name>().is_ok(), "{character}");
        assert_eq!(
            character.repeat(25).parse::<Name>(),
            Err(NameError::TooLong)
        );
    }
    assert_eq!(
        format!("e{}", "\u{301}".repeat(600)).parse::<Name>(),
        Err(NameError::TooLong)
    );
    for blank in ["", " \t", "\u{200B}", "\u{200B} \u{FEFF}"] {
        assert_eq!(blank.parse::<Name>(), Err(NameError::Empty), "{blank:?}");
    }
    for control in ["a\tb", "a\nb", "\0", "\u{9B}31m", "a\u{202E}b"] {
        assert_eq!(
            control.parse::<Name>(),
            Err(NameError::Control),
            "{control:?}"
        );
    }
}

#[test]
fn names_that_look_alike_are_one_player() {
    for twin in [
        "Bob\u{200B}",
        "\u{FEFF}Bob",
        "B\u{200F}ob",
        "Bo\u{AD}b\u{FE0F}",
        "Bob \u{2800}\u{3164}",
    ] {
        assert!(name(twin).is_same_player(&name("Bob")), "{twin:?}");
    }
    assert!(name("Zoe\u{200D}\u{301}").is_same_player(&name("Zoé")));
    assert!(!name("B\u{2800}ob").is_same_player(&name("Bob")));
}

#[test]
fn a_blank_or_endless_name_is_refused_but_still_opens_if_stored() {
    for (text, refusal) in [
        ("\u{2800}".into(), NameError::Empty),
        ("\u{115F}".into(), NameError::Empty),
        ("\u{1100}".repeat(300), NameError::TooLong),
    ] {
        assert_eq!(text.parse::<Name>(), Err(refusal));
        let store = Scratch::with(
            "morpion.toml",
            format!("[[player]]\nname = '{text}'\nwins = 2"),
        );
        assert_eq!(store.tallies(), [(text, 2)]);
    }
}

#[test]
fn the_sparring_partner_has_no_place_in_the_top_10() {
    let store = Scratch::new();
    assert!(
        store
            .record_win(&name("Bob"), 4, Opponent::Auto, "")
            .is_err()
    );
    assert!(store.top10().unwrap().overall().is_empty());
}

#[test]
fn names_come_back_unchanged_whatever_they_hold() {
    for text in [
        "Éloïse",
        "Zoe\u{301}",
        "李雷",
        "Bob 🎉",
        r#"a"b'c\n"#,
        "'''\"\"\"",
        "[[entry]] # x = 1",
    ] {
        let store = Scratch::new();
        store.win(text, 4, Human);
        store.record_morpion_win(&name(text)).unwrap();
        assert_eq!(names(&store.top10().unwrap().overall()), [text]);
        assert_eq!(store.tallies(), [(text.into(), 1)]);
    }
}

#[test]
fn a_quicker_win_goes_ahead_and_a_tie_goes_behind() {
    let store = Scratch::new();
    let places = [("Ann", 6), ("Bob", 6), ("Cy", 5)]
        .map(|(who, moves)| store.win(who, moves, Human).overall);
    assert_eq!(places, [Some(0), Some(1), Some(0)]);
    let top10 = store.top10().unwrap();
    assert_eq!(names(&top10.overall()), ["Cy", "Ann", "Bob"]);
    assert_eq!(store.text("top10.toml").matches("date = ").count(), 3);
}

#[test]
fn a_full_table_takes_only_a_win_quicker_than_the_tenth() {
    let store = Scratch::new();
    for moves in 4..14 {
        store.win(&format!("In {moves}"), moves, Human);
    }
    let full = store.text("top10.toml");
    let tie = store.win("Tie", 13, Human);
    assert_eq!((tie.overall, tie.against_opponent), (None, None));
    let slow = store.win("Slow", 14, Human);
    assert_eq!((slow.overall, slow.against_opponent), (None, None));
    assert_eq!(store.text("top10.toml"), full);

    assert_eq!(store.win("Quicker", 12, Human).overall, Some(9));
    assert_eq!(
        names(&store.top10().unwrap().overall())[8..],
        ["In 12", "Quicker"]
    );

    store.forget(&name("Quicker")).unwrap();
    assert_eq!(names(&store.top10().unwrap().overall())[9..], ["In 13"]);
}

#[test]
fn each_opponent_has_a_table_that_easy_wins_cannot_fill() {
    let store = Scratch::new();
    store.win("Early", 9, Human);
    for _ in 0..10 {
        store.win("Bob", 4, level(1));
    }
    let rank = store.win("Zoé", 21, level(7));
    assert_eq!((rank.overall, rank.against_opponent), (None, Some(0)));
    let top10 = store.top10().unwrap();
    assert_eq!(names(&top10.overall()), ["Bob"; 10]);
    assert_eq!(names(&top10.against(Human)), ["Early"]);
    assert_eq!(
        top10.opponents().collect::<Vec<_>>(),
        [level(1), level(7), Human]
    );
}

#[test]
fn a_tie_stays_behind_even_when_the_clock_is_behind_the_file() {
    let future = "[[entry]]\nname = 'Old'\nmoves = 4\nopponent = 'human'\ndate = 2999-01-01";
    let store = Scratch::with("top10.toml", future);
    assert_eq!(store.win("New", 4, Human).overall, Some(1));
    assert_eq!(names(&store.top10().unwrap().overall()), ["Old", "New"]);
}

#[test]
fn a_win_that_could_not_be_read_back_is_not_written() {
    let store = Scratch::new();
    let error = store.record_win(&name("Bob"), 0, Human, "").unwrap_err();
    assert!(matches!(error.cause(), Cause::Write(_)), "{error}");
    assert_eq!([0, 8].map(Opponent::level), [None, None]);
    assert!(!store.path("top10.toml").exists());
}

#[test]
fn all_spellings_of_a_name_are_one_player() {
    let store = Scratch::new();
    let totals = ["bob", "Zoé", "Bob ", "Zoe\u{301}", "ZOÉ", "Zoe"]
        .map(|text| store.record_morpion_win(&name(text)).unwrap().value);
    assert_eq!(totals, [1, 1, 2, 2, 3, 1]);
    assert_eq!(
        store.tallies(),
        [("Zoé".into(), 3), ("bob".into(), 2), ("Zoe".into(), 1)]
    );
}

#[test]
fn version_1_of_the_score_files_is_read() {
    let store = Scratch::with("top10.toml", include_str!("fixtures/v1/top10.toml"));
    store.write("morpion.toml", include_str!("fixtures/v1/morpion.toml"));
    let top10 = store.top10().unwrap();
    let [bob, zoe] = top10.overall()[..] else {
        panic!("{top10:?}")
    };
    assert_eq!(
        (bob.name().as_str(), bob.moves(), bob.opponent()),
        ("Bob", 4, level(2))
    );
    assert_eq!((zoe.moves(), zoe.opponent()), (6, Human));
    assert_eq!(store.tallies(), [("Zoé".into(), 3), ("Bob".into(), 1)]);
}
