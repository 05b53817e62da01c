//! The repertoire: its file wins against every defence, and the library plays what the file says.

mod checker;

use std::collections::BTreeSet;

use p4_core::course::{Basis, Motive, Repertoire};
use p4_core::{BoardGame, Cell, Engine, Game, Level, Outcome, Player, Status, choose_column};

use checker::check;

/// The game with these `moves`.
fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

/// The repertoire's file, with `new` in place of `line`.
fn replacing(line: &str, new: &str) -> String {
    Repertoire::TEXT.replace(&format!("\n{line}\n"), &format!("\n{new}"))
}

/// The first line of the file that has `word`.
fn line_with(word: &str) -> &'static str {
    let mut lines = Repertoire::TEXT.lines();
    lines
        .find(|line| !line.starts_with('#') && line.contains(word))
        .unwrap()
}

#[test]
fn the_file_wins_against_every_defence_and_has_no_idle_entry() {
    let entries = Repertoire::new().entries().len();
    assert_eq!(check(Repertoire::TEXT), Ok(entries));
    assert!(entries <= 800);
}

#[test]
fn the_checker_rejects_a_wrong_move() {
    let text = replacing("44: play 4", "44: play 1\n");
    assert_eq!(check(&text), Err("44: play 1"));
}

#[test]
fn the_checker_rejects_a_wrong_sheet() {
    let line = line_with(" leave ");
    let (kept, _) = line.split_once(" leave ").unwrap();
    assert_eq!(check(&replacing(line, &format!("{kept}\n"))), Err(kept));
}

#[test]
fn the_checker_rejects_a_missing_entry() {
    assert!(check(&replacing(line_with(" take "), "")).is_err());
    assert!(check(&replacing(": play 4", "")).is_err());
}

#[test]
fn the_advice_beats_every_level_and_keeps_the_win_at_each_move() {
    let (repertoire, mut engine) = (Repertoire::new(), Engine::new());
    for seed in 0..140 {
        let (mut game, level) = (
            Game::new(seed),
            Level::from_number(u8::try_from(seed % 7 + 1).unwrap()).unwrap(),
        );
        while game.status() == Status::Playing {
            let column = match game.to_move() {
                Player::First => repertoire.advice(&game).unwrap().cell.column,
                Player::Second => {
                    assert_eq!(engine.solve_outcome(&game, |_| false), Ok(Outcome::Loss));
                    assert!(repertoire.leads_to(&game) && repertoire.advice(&game).is_none());
                    match level {
                        Level::Perfect => engine.defend(&game, |_| 1, |_| false).unwrap().column(),
                        _ => choose_column(&game, level),
                    }
                }
            };
            game.play(column).unwrap();
        }
        assert_eq!(
            game.status(),
            Status::Won(Player::First),
            "{}",
            game.notation()
        );
    }
}

#[test]
fn each_entry_is_reached_by_its_own_moves_through_earlier_entries() {
    let repertoire = Repertoire::new();
    for entry in repertoire.entries() {
        let position = &entry.position;
        for ply in (0..position.ply()).step_by(2) {
            let advice = repertoire.advice(&position.rewound(ply)).unwrap();
            assert!(advice.entry.index < entry.index, "{}", position.notation());
            assert!(repertoire.leads_to(&position.rewound(ply + 1)));
        }
        let advice = repertoire.advice(position).unwrap();
        assert_eq!(&advice.entry, entry);
        assert_eq!(advice.basis == Basis::Remembered, entry.column.is_some());
    }
}

#[test]
fn an_entry_serves_its_mirror() {
    let repertoire = Repertoire::new();
    for entry in repertoire.entries() {
        let mirrored = entry.mirrored();
        if mirrored.position.key() != entry.position.key() {
            let [own, other] = [entry, &mirrored].map(|one| repertoire.advice(&one.position));
            let (own, other) = (own.unwrap().cell, other.unwrap().cell);
            assert_eq!(other, Cell::new(6 - own.column, own.row));
        }
    }
}

#[test]
fn an_entry_serves_other_orders_of_its_moves() {
    let (repertoire, mut reordered) = (Repertoire::new(), 0);
    for entry in repertoire
        .entries()
        .iter()
        .filter(|entry| entry.position.ply() >= 4)
    {
        let mut moves = entry.position.notation().into_bytes();
        moves.swap(0, 2);
        let other = String::from_utf8(moves).unwrap().parse::<Game>();
        if let Ok(other) = other
            && other.key() == entry.position.key()
            && other.notation() != entry.position.notation()
        {
            assert_eq!(
                repertoire.advice(&other),
                repertoire.advice(&entry.position)
            );
            reordered += 1;
        }
    }
    assert!(reordered > 0);
}

#[test]
fn there_is_no_advice_where_the_repertoire_does_not_lead() {
    let repertoire = Repertoire::new();
    for moves in ["11", "121212", "4411"] {
        assert!(!repertoire.leads_to(&game(moves)) && repertoire.advice(&game(moves)).is_none());
    }
    assert_eq!(
        repertoire.advice(&Game::with_size("9x9".parse().unwrap(), 0)),
        None
    );
}

#[test]
fn the_defence_varies_leans_as_asked_and_never_gives_a_win_away() {
    let mut engine = Engine::new();
    let mut replies = |moves, liking: fn(usize) -> u16| -> Vec<usize> {
        let reply = |seed| {
            engine
                .defend(&game(moves).reseeded(seed), liking, |_| false)
                .map(p4_core::Choice::column)
        };
        (0..40).map(reply).collect::<Result<_, _>>().unwrap()
    };
    assert!(BTreeSet::from_iter(replies("4", |_| 1)).len() >= 6);
    let leaning = replies("4", |column| if column == 0 { 60 } else { 1 });
    assert!(leaning.iter().filter(|&&column| column == 0).count() > 30);
    // After a first move on the edge, columns 2 and 4 win soonest.
    let winning = replies("1", |column| if column == 0 { 60 } else { 1 });
    assert_eq!(BTreeSet::from_iter(winning), BTreeSet::from([1, 3]));
    assert_eq!(replies("41414", |_| 1), [3; 40]);
}

#[test]
fn a_motive_is_what_the_grid_shows() {
    let motive = |moves, column, row| Motive::of(&game(moves), Cell::new(column, row));
    assert_eq!(motive("44", 3, 2), Motive::Centre);
    assert!(matches!(motive("4141", 3, 2), Motive::Threat(_)));
    let column: Vec<_> = (0..4).map(|row| Cell::new(0, row)).collect();
    assert_eq!(motive("4171", 0, 2), Motive::Cuts(column));
    let Motive::Builds(four) = motive("41", 4, 0) else {
        panic!("the two discs are side by side");
    };
    assert!(four.contains(&Cell::new(3, 0)) && four.contains(&Cell::new(4, 0)));
}

#[test]
fn a_text_that_is_not_entries_is_refused() {
    for text in [
        "",
        "44",
        "4: play 4",
        "44: play 8",
        "44: take 9,1",
        "44: pair 1,1",
        "44: give 1,1",
    ] {
        assert!(Repertoire::read(text).is_none(), "{text}");
    }
    let own = Repertoire::read("44: play 3").unwrap();
    assert_eq!(own.advice(&game("44")).unwrap().cell, Cell::new(2, 0));
    assert!(own.advice(&game("")).is_none() && own.advice(&game("45")).is_none());
}
