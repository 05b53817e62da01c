//! The course: its lessons, its drills, the guided game and the exam.

use std::collections::{BTreeSet, HashSet};

use p4_app::{Command, Event, LESSONS, Mark, Prompt, REPERTOIRE, Route};
use p4_core::coach::Fork;
use p4_core::course::Repertoire;
use p4_core::morpion::{Shape, ShapeKind};
use p4_core::{AnyGame, BoardGame, Cell, Focus, Game, GameKind, Status};

use crate::{Sitting, with_sitting};

impl Sitting {
    /// The position on show.
    fn game(&self) -> Game {
        self.scene().game.as_connect_four().unwrap().clone()
    }

    /// Whether a move is asked for.
    fn asks_move(&self) -> bool {
        matches!(self.view().prompt, Prompt::Move(_))
    }

    /// The notes since the last call.
    fn news(&mut self) -> String {
        self.app
            .take_notes()
            .into_iter()
            .map(|note| note.text + "\n")
            .collect()
    }

    /// Asks for hints until one points at a move, and plays it. Gives what there is to see of it.
    fn play_hint(&mut self) -> Option<Focus> {
        while self.scene().advice.best.is_empty() {
            self.send(Event::Do(Command::Hint));
        }
        let (board, cell) = (self.scene().game, self.scene().advice.best[0]);
        self.send(Event::Play(cell));
        Focus::of(&board, cell)
    }

    /// Plays the repertoire's moves for as long as one is asked for.
    fn play_repertoire(&mut self) {
        while self.asks_move() {
            self.send(Event::Play(REPERTOIRE.advice(&self.game()).unwrap().cell));
        }
    }

    /// The labels of the menu on show.
    fn labels(&self) -> Vec<String> {
        let Prompt::Menu(menu) = self.view().prompt else {
            panic!("no menu")
        };
        menu.items.into_iter().map(|item| item.label).collect()
    }

    /// Goes through the lesson on show with hints. Gives what there is to see of each task's first move.
    fn do_lesson(&mut self) -> Vec<Option<Focus>> {
        let (title, mut firsts) = (self.view().title, Vec::new());
        while self.view().title == title {
            self.answer("");
            if self.asks_move() {
                firsts.push(self.play_hint());
            }
            while self.asks_move() {
                self.play_hint();
            }
        }
        firsts
    }
}

#[test]
fn each_card_of_a_lesson_is_solved_by_that_lesson_s_idea() {
    with_sitting(|sitting, _| {
        sitting.send(Route::Course);
        for number in 1..=LESSONS {
            assert!(
                sitting
                    .view()
                    .title
                    .starts_with(&format!("Lesson {number} of 10"))
            );
            let firsts = sitting.do_lesson();
            assert!(!firsts.is_empty());
            for (task, focus) in firsts.iter().enumerate() {
                let is_the_idea = match (number, task, focus) {
                    (1, _, Some(Focus::Wins(_)))
                    | (2, 0 | 1, Some(Focus::Blocks(_)))
                    | (2, 2, Some(Focus::Wins(_)))
                    | (
                        3,
                        _,
                        Some(Focus::KeepsOut(_) | Focus::Builds(_) | Focus::StopsFork { .. }),
                    )
                    | (4, 0 | 2, Some(Focus::Forks(Fork::SideBySide(_))))
                    | (4, 1, Some(Focus::StopsFork { .. }))
                    | (5, 0, Some(Focus::Forks(Fork::Stacked(_))))
                    | (5, 1, Some(Focus::Builds(_)))
                    | (6 | 7, _, None | Some(Focus::KeepsOut(_)))
                    | (9 | 10, ..) => true,
                    (8, _, Some(Focus::Builds(threat))) => threat.cell.row == 2,
                    _ => false,
                };
                assert!(is_the_idea, "lesson {number}, task {task}: {focus:?}");
            }
        }
        assert_eq!(sitting.view().title, "The repertoire");
        sitting.send(Route::Lessons);
        assert!(
            sitting.labels()[..LESSONS]
                .iter()
                .all(|label| label.ends_with("(done)"))
        );
    });
}

#[test]
fn no_lesson_uses_a_word_before_it_is_taught() {
    let taught = [
        ("threat", 2),
        ("run out", 7),
        ("odd", 8),
        ("on top", 7),
        ("plan", 9),
        ("sheet", 10),
        ("entry", 11),
        ("entries", 11),
        ("repertoire", 11),
    ];
    with_sitting(|sitting, _| {
        sitting.send(Route::Course);
        for number in 1..=LESSONS {
            let (title, mut said) = (sitting.view().title, String::new());
            while sitting.view().title == title {
                said += &sitting.caption();
                if !sitting.asks_move() {
                    sitting.answer("");
                    continue;
                }
                // Each column is tried from the left, so that wrong moves are answered too.
                let ply = sitting.game().ply();
                for column in 0..7 {
                    if sitting.asks_move() && sitting.game().ply() == ply {
                        sitting.send(Event::Play(Cell::new(column, 0)));
                        said += &sitting.caption();
                    }
                }
            }
            for (word, lesson) in taught {
                assert!(
                    number >= lesson || !said.contains(word),
                    "{word} in lesson {number}: {said}"
                );
            }
        }
    });
}

#[test]
fn the_sheets_of_the_lessons_win_against_every_defence() {
    for (number, entry) in [
        (9, "2353352322: play 5"),
        (10, "44426554: take 5,3 pair 5,6 6,2 leave 1,1"),
    ] {
        let sheet = Repertoire::read(entry).unwrap();
        let (mut todo, mut seen) = (vec![sheet.entries()[0].position.clone()], HashSet::new());
        with_sitting(|sitting, _| {
            sitting.send(Route::Lesson(GameKind::ConnectFour, number));
            sitting.answer("t");
            assert_eq!(sitting.game().key(), todo[0].key());
        });
        while let Some(mut game) = todo.pop() {
            let advice = sheet
                .advice(&game)
                .unwrap_or_else(|| panic!("{}", game.notation()));
            game.play(advice.cell.column).unwrap();
            if !matches!(advice.basis, p4_core::course::Basis::QuickWin { .. })
                && seen.insert(game.key())
            {
                for column in game.legal_moves() {
                    todo.push(game.clone());
                    todo.last_mut().unwrap().play(column).unwrap();
                }
            }
        }
    }
}

#[test]
fn each_lesson_of_morpion_shows_its_shape_and_is_solved_by_its_hint() {
    use ShapeKind::{BrokenThree, DoubleThree, Four, FourThree, OpenThree};
    with_sitting(|sitting, _| {
        sitting.send(Route::Lesson(GameKind::Morpion, 1));
        assert!(matches!(sitting.do_lesson()[..], [Some(Focus::Wins(_))]));
        assert!(matches!(sitting.do_lesson()[..], [Some(Focus::Blocks(_))]));
        assert!(matches!(sitting.do_lesson()[..], [Some(Focus::Forks(_))]));
        for kind in [Four, OpenThree, BrokenThree, DoubleThree, FourThree] {
            let AnyGame::Morpion(mut game) = sitting.scene().game else {
                panic!("not Morpion")
            };
            let cell = game.undo().unwrap();
            let shape = Shape::made_by(&game, cell).unwrap();
            assert_eq!(
                (shape.kind, shape.stones),
                (kind, sitting.scene().advice.highlight)
            );
            assert_eq!(sitting.do_lesson().len(), 1);
        }
    });
}

#[test]
fn a_new_line_is_shown_then_asked_from_memory_and_then_known() {
    with_sitting(|sitting, _| {
        sitting.answer("5/7/1");
        assert_eq!(sitting.caption(), "Play column 4. It takes the centre.");
        sitting.play_repertoire();
        assert_eq!(sitting.labels()[0], "Play it again from memory");
        sitting.answer("");
        assert!(sitting.caption().contains("Which move") && sitting.scene().advice.best.is_empty());
        sitting.play_repertoire();
        assert_eq!(sitting.labels()[0], "The next entries");
        sitting.answer("q");
        let progress = &sitting.labels()[0];
        assert!(
            progress.ends_with("known") && !progress.contains(": 0 of"),
            "{progress}"
        );
    });
}

#[test]
fn a_forgotten_move_stays_due_and_a_wrong_move_is_not_played() {
    with_sitting(|sitting, _| {
        sitting.answer("5/7/1/1");
        assert_eq!(sitting.game().ply(), 0);
        sitting.play_repertoire();
        sitting.answer("/1");
        sitting.play_repertoire();
        sitting.answer("q");
        assert!(sitting.labels()[0].ends_with(", 1 to see again"));
    });
}

#[test]
fn a_whole_chapter_can_be_learnt_and_each_sheet_is_drawn() {
    with_sitting(|sitting, _| {
        sitting.answer("5/7/5");
        let mut sheets = BTreeSet::new();
        while sitting.view().body.scene().is_some() {
            while sitting.asks_move() {
                let advice = REPERTOIRE.advice(&sitting.game()).unwrap();
                let marks = sitting.scene().advice.marks;
                if marks
                    .iter()
                    .any(|(_, mark)| matches!(mark, Mark::Take | Mark::Pair(_) | Mark::Leave))
                {
                    sheets.insert(advice.entry.index);
                }
                sitting.send(Event::Play(advice.cell));
            }
            sitting.answer("");
        }
        let in_chapter =
            |entry: &&p4_core::course::Entry| matches!(entry.position.moves().nth(1), Some(0 | 6));
        let chapter: Vec<_> = REPERTOIRE.entries().iter().filter(in_chapter).collect();
        assert!(
            chapter
                .iter()
                .all(|entry| entry.column.is_some() || sheets.contains(&entry.index))
        );
        assert!(sitting.labels()[4].ends_with(&format!("{0} of {0} known", chapter.len())));
    });
}

#[test]
fn a_new_player_s_guided_games_meet_at_least_six_first_replies() {
    with_sitting(|sitting, _| {
        let reply = |_| {
            sitting.send(Route::Guided(p4_core::Game::new(0).into()));
            sitting.answer("4");
            sitting.game().moves().nth(1).unwrap()
        };
        assert!((0..40).map(reply).collect::<BTreeSet<_>>().len() >= 6);
    });
}

#[test]
fn a_guided_game_leans_to_the_line_that_is_due() {
    with_sitting(|sitting, _| {
        sitting.answer("5/7/5");
        sitting.play_repertoire();
        let is_edge = |_: &_| {
            sitting.send(Route::Guided(p4_core::Game::new(0).into()));
            sitting.answer("4");
            matches!(sitting.game().moves().nth(1), Some(0 | 6))
        };
        // By chance alone it would be 2 in 7.
        assert!((0..40).filter(is_edge).count() > 24);
    });
}

#[test]
fn a_guided_game_says_once_that_it_leaves_the_repertoire_and_tells_one_plan() {
    with_sitting(|sitting, _| {
        sitting.send(Route::Guided(p4_core::Game::new(0).into()));
        let (mut plans, mut has_left) = (0, false);
        while sitting.game().status() == Status::Playing {
            plans += usize::from(sitting.caption().contains("A plan now applies"));
            let (game, engine) = (sitting.game(), &mut sitting.engines.connect_four);
            let column = engine
                .plan(&game, |_| false)
                .unwrap()
                .unwrap()
                .first_move()
                .unwrap();
            sitting.send(Event::Play(Cell::new(column, 0)));
            let after = sitting.game().rewound(game.ply() + 1);
            let leaves = REPERTOIRE.leads_to(&game) && !REPERTOIRE.leads_to(&after);
            assert_eq!(sitting.news().contains("leaves the repertoire"), leaves);
            has_left |= leaves;
        }
        assert!(has_left && plans == 1 && sitting.caption().contains("You beat perfect play"));
        sitting.answer("q/6/p");
        assert!(sitting.caption().starts_with("You beat perfect play"));
    });
}

#[test]
fn the_review_of_a_guided_game_opens_on_its_stop_and_names_the_lesson() {
    with_sitting(|sitting, _| {
        sitting.answer("5/5/1");
        sitting.play_repertoire();
        sitting.answer("r");
        assert_eq!(
            sitting.scene().advice.mark(Cell::new(0, 0)),
            Some(Mark::Fault)
        );
        assert!(sitting.view().details.concat().contains("stopped 1 move"));
        sitting.answer("v");
        assert!(sitting.caption().contains("lesson 6, “the centre”"));
        sitting.answer("l");
        assert_eq!(sitting.view().title, "Lesson 6 of 10: the centre");
    });
}

#[test]
fn the_exam_is_a_win_with_no_help_against_each_first_reply() {
    with_sitting(|sitting, _| {
        sitting.answer("5/8");
        sitting.send(Event::Do(Command::Hint));
        sitting.play_repertoire();
        assert!(!sitting.caption().contains("Final exam"));
        let mut replies = BTreeSet::new();
        for _ in 0..7 {
            sitting.answer("p");
            replies.insert(sitting.game().notation());
            sitting.play_repertoire();
        }
        assert!(replies.len() == 7 && sitting.caption().contains("Final exam: passed"));
    });
}
