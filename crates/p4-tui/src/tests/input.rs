//! What keys, clicks and pastes do.

use std::time::{Duration, Instant};

use p4_app::Language;

use super::{Motion, Theme, Typist, key_input};

/// Two players with the default names and colours.
const TWO_PLAYERS: &str = "2⏎⏎⏎⏎";
/// The same at Morpion, on 15×15.
const GOMOKU: &str = "4215⏎⏎⏎⏎";

#[test]
fn arrows_digits_azerty_and_the_mouse_all_play() {
    let mut typist = Typist::after("");
    typist.click_on("Two players");
    typist.play("⏎⏎⏎⏎←←⏎");
    typist.expect("plays column 2, row");
    typist.play("è");
    typist.expect("plays column 7, row");
    typist.click_on("5     6");
    typist.expect("plays column 5, row");
    typist.click_on("u undo");
    typist.click_on("u undo");
    assert_eq!(typist.ply(), 2);
}

#[test]
fn a_click_on_the_chart_shows_that_turn_and_the_game_goes_on_from_it() {
    let mut typist = Typist::after("725x4⏎q2⏎⏎⏎⏎2233415r");
    typist.click_on("━");
    assert_eq!(typist.ply(), 0);
    typist.play("→→c");
    assert_eq!(typist.ply(), 2);
    typist.expect("Player 1, choose");
}

#[test]
fn keys_pressed_as_the_computer_answers_are_not_lost() {
    let mut typist = Typist::after("11⏎⏎⏎");
    typist.press("17");
    typist.wait();
    assert_eq!(typist.ply(), 4);
}

#[test]
fn keys_pressed_before_the_app_answers_are_read_on_the_screen_that_they_lead_to() {
    let mut typist = Typist::after("");
    for key in "2⏎⏎⏎⏎1212121p44".chars() {
        typist.ui.input(key_input(key).into());
    }
    typist.serve();
    assert_eq!(typist.ply(), 2);
}

#[test]
fn undo_during_a_search_gives_the_turn_back() {
    let mut typist = Typist::after("17⏎⏎⏎");
    typist.press("4");
    assert!(
        typist
            .frame(80, 24, Duration::from_secs(1))
            .contains("is thinking")
    );
    typist.press("uu");
    assert!(typist.app.view().unwrap().task.is_none());
    typist.expect("Player 1, choose");
}

#[test]
fn only_the_same_key_again_gives_up_the_ranking() {
    let is_ranked = |typist: &Typist| typist.app.view().unwrap().forfeit.is_some();
    let mut typist = Typist::after(&format!("{TWO_PLAYERS}44h"));
    typist.expect("again");
    typist.send(key_input('h'), true);
    typist.play("u←u3h");
    assert!(is_ranked(&typist));
    typist.play("h");
    assert!(!is_ranked(&typist));
    typist.play("u");
    assert_eq!(typist.ply(), 2);
}

#[test]
fn a_held_key_plays_once_and_does_not_skip_the_result() {
    let mut typist = Typist::after(&format!("{TWO_PLAYERS}41414"));
    for key in "⏎ ↓".chars() {
        typist.send(key_input(key), true);
    }
    assert_eq!(typist.ply(), 5);
    typist.play("14");
    typist.send(key_input('⏎'), true);
    typist.expect("wins");
}

#[test]
fn a_paste_answers_a_question_and_does_nothing_else() {
    for keys in ["", TWO_PLAYERS, GOMOKU] {
        let mut typist = Typist::after(keys);
        let before = typist.screen();
        typist.paste("see 44 53 quickly\n");
        assert_eq!(typist.screen(), before);
    }
    let mut typist = Typist::after("6e");
    typist.paste(&(".......\r\n".repeat(4) + "...o...\r..oxx..\n"));
    typist.press("⏎");
    assert_eq!(typist.ply(), 4);
}

#[test]
fn a_half_typed_cell_says_what_it_waits_for() {
    let mut typist = Typist::after(GOMOKU);
    for (key, answer) in [
        ("1", "Column 1…"),
        ("8", "There is no column 18"),
        ("3", "Column 3: now type the row"),
        ("1", "Column 3, row 1…"),
        ("9", "Column 3 has no row 19"),
        ("1⏎", "plays c1."),
    ] {
        typist.play(key);
        typist.expect(answer);
    }
}

#[test]
fn on_a_large_grid_a_letter_is_a_column_and_twice_it_is_its_command() {
    let mut typist = Typist::after(&format!("{GOMOKU}h8G7a12"));
    assert_eq!(typist.ply(), 3);
    typist.expect("plays a12");
    typist.play("aa");
    assert_eq!(typist.ply(), 2);
}

#[test]
fn the_analysis_board_takes_keys_while_it_searches() {
    let mut typist = Typist::after("6e");
    typist.press("4453⏎⇞⇞⇟←⏎");
    assert!(typist.app.view().unwrap().task.is_some());
    typist.expect("Moves: 4453");
    typist.press("⇞2");
    typist.expect("Moves: 4452");
}

#[test]
fn a_known_name_is_picked_with_the_arrows_or_the_mouse() {
    let mut typist = Typist::after("2Léa⏎⏎Bob⏎⏎1212121q2");
    typist.click_on("Bob");
    typist.play("⏎↓⏎⏎");
    typist.expect("Bob, choose");
    typist.expect("Léa");
}

#[test]
fn the_rules_open_from_a_game_which_then_goes_on() {
    let mut typist = Typist::after(&format!("{TWO_PLAYERS}44?"));
    assert!(!typist.sees("Player 1, choose"));
    typist.play("⎋");
    typist.expect("Player 1, choose");
    assert_eq!(typist.ply(), 2);
}

#[test]
fn a_disc_falls_then_the_screen_is_idle() {
    let later = Duration::from_secs(1);
    for (motion, falls) in [(Motion::Animated, true), (Motion::Still, false)] {
        let mut typist = Typist::new(Language::English, Theme::Plain, motion);
        typist.play(TWO_PLAYERS);
        let start = Instant::now();
        typist.play("4");
        assert_eq!(typist.ui.next_frame(start).is_some(), falls);
        assert_eq!(typist.ui.next_frame(Instant::now() + later), None);
        assert!(typist.frame(80, 24, later).contains('◆'));
    }
}

#[test]
fn a_game_on_several_lines_is_read_whole_whether_pasted_or_typed() {
    let mut typist = Typist::after("6e");
    typist.paste("1. d1 d2 2. e1\ne2 3. c1 c2");
    typist.press("⏎");
    assert_eq!(typist.ply(), 6);
    assert_eq!(Typist::after("6e1. d1 d2 2. e1⏎e2 3. c1 c2⏎⏎").ply(), 6);
}

#[test]
fn resigning_takes_its_key_twice_and_the_rules_name_no_level() {
    let mut typist = Typist::after("16⏎⏎⏎4?");
    assert!(!typist.sees("level"));
    typist.play("⎋x");
    typist.expect("Press again");
    typist.play("x");
    typist.expect("Player 1 resigns");
}

#[test]
fn a_record_of_20_by_20_says_what_window_it_needs() {
    let mut typist = Typist::after("6e");
    typist.paste("(;GM[4]SZ[20];B[tt])");
    typist.press("⏎");
    typist.expect("95×26");
    assert!(typist.frame(95, 26, Duration::ZERO).contains("t20"));
}

#[test]
fn nobody_is_marked_to_move_once_a_defence_is_solved() {
    let mut typist = Typist::after(&format!("{TWO_PLAYERS}4455326rt"));
    assert!(typist.screen().contains('◀'));
    typist.play("3");
    typist.expect("Well done");
    assert!(!typist.screen().contains('◀'));
}
