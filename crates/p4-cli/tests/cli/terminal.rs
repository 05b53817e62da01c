//! What only shows on a real terminal.

use std::os::unix::process::ExitStatusExt;

use rustix::process::{Signal, WaitOptions, waitpid};

use crate::{
    pty::Terminal,
    support::{DUEL, Home, discs},
};

/// A search that takes far longer than any test.
const ENDLESS: &str = "analyze --size 9x9 5";

/// A full-screen game in which one move has been played.
fn full_screen(home: &Home) -> Terminal {
    let mut terminal = Terminal::run(
        &home.command(&format!("{DUEL} --tui --no-animation")),
        80,
        24,
    );
    terminal.wait_for("Ann, choose");
    terminal.press("4");
    terminal.wait_for("Bob, choose");
    assert!(!terminal.is_as_it_was());
    terminal
}

#[test]
fn quitting_and_ctrl_c_restore_the_terminal_and_keep_the_game() {
    for key in ["q", "\x03"] {
        let home = Home::new();
        let mut terminal = full_screen(&home);
        terminal.press(key);
        assert!(terminal.finish().success());
        assert!(terminal.is_as_it_was());
        assert_eq!(discs(&home.play("resume", "")), 1);
    }
}

#[test]
fn a_signal_restores_the_terminal_before_it_ends_the_program() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut terminal = full_screen(&home);
        terminal.signal(signal);
        assert_eq!(terminal.finish().signal(), Some(signal.as_raw()));
        assert!(terminal.is_as_it_was());
    }
}

#[test]
fn suspending_restores_the_terminal_and_the_game_comes_back() {
    let home = Home::new();
    let mut terminal = full_screen(&home);
    for suspend in [
        |terminal: &Terminal| terminal.press("\x1a"),
        |terminal: &Terminal| terminal.signal(Signal::TSTP),
    ] {
        suspend(&terminal);
        terminal.wait_until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
        let (_, status) = waitpid(Some(terminal.pid()), WaitOptions::UNTRACED)
            .unwrap()
            .unwrap();
        assert!(status.stopped() && terminal.is_as_it_was());
        terminal.signal(Signal::CONT);
        terminal.wait_for("Bob, choose");
        assert!(!terminal.is_as_it_was());
    }
}

#[test]
fn the_version_and_a_bad_flag_leave_the_terminal_alone() {
    for (arguments, status) in [
        ("--tui --version", 0),
        ("--tui --nonsense", 2),
        ("--tui resume", 0),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::run(&home.command(arguments), 80, 24);
        assert_eq!(terminal.finish().code(), Some(status));
        assert!(terminal.is_as_it_was() && !terminal.screen().contents().is_empty());
    }
}

#[test]
fn the_screen_follows_the_window() {
    let home = Home::new();
    let mut terminal = full_screen(&home);
    terminal.resize(20, 5);
    terminal.wait_for("72×20");
    terminal.resize(467, 145);
    terminal.wait_for("q quit");

    terminal.press("3");
    terminal.wait_for("Ann, choose");
}

#[test]
fn a_long_search_shows_a_sign() {
    let home = Home::new();
    Terminal::run(&home.command(ENDLESS), 80, 24).wait_for("Solving each column");
    let mut terminal = Terminal::run(&home.command("solve --size 9x9"), 80, 24);
    terminal.press("5\n");
    terminal.wait_for("million nodes");
}

#[test]
fn colour_is_on_in_a_terminal_unless_turned_off() {
    let home = Home::new();
    for (flags, no_color, is_coloured) in [
        ("", "", true),
        ("", "1", false),
        ("--color never", "", false),
        ("--color always", "1", true),
        ("--tui", "", true),
        ("--tui", "1", false),
        ("--tui --color always", "1", true),
        ("--screen-reader", "", false),
    ] {
        let mut command = home.command(&format!("{DUEL} --from 44 {flags}"));
        let mut terminal = Terminal::run(command.env("NO_COLOR", no_color), 80, 24);
        terminal.wait_for("Ann, choose");
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let has_colour = |(row, column)| {
            terminal.screen().cell(row, column).unwrap().fgcolor() != vt100::Color::Default
        };
        assert_eq!(
            cells.any(has_colour),
            is_coloured,
            "{flags} NO_COLOR={no_color}"
        );
    }
}
