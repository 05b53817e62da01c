//! The app on its own, through events and views.

mod course;

use p4_core::{AnyEngine, BoardGame, Cell, GameKind, Player, Status, training::Theme};
use p4_scores::Store;
use tempfile::TempDir;

use p4_app::{App, Command, Context, Event, Language, Mark, Occupant, Prompt, Route, Scene, View};

/// An app at its main menu, with engines to run its searches.
struct Sitting {
    app: App,
    engines: AnyEngine,
}

impl Sitting {
    fn launch(folder: &TempDir) -> Self {
        let store = Store::new(folder.path());
        let context = Context::new(Language::English, store, 1);
        Self {
            app: App::new(context, Route::Menu(GameKind::ConnectFour)),
            engines: AnyEngine::default(),
        }
    }

    fn view(&self) -> View {
        self.app.view().unwrap()
    }

    fn scene(&self) -> Scene {
        self.view().body.scene().unwrap().clone()
    }

    fn caption(&self) -> String {
        self.view().caption.join(" ")
    }

    /// Hands over `event`, then runs every search that follows.
    fn send(&mut self, event: impl Into<Event>) {
        self.app.handle(event.into());
        self.app.settle();
        while let Some(task) = self.view().task {
            self.app
                .conclude(task.job.run(&mut self.engines, |_| false));
            self.app.settle();
        }
    }

    /// Gives `answers`, with `/` between them: keys of menus, texts, or several columns each.
    fn answer(&mut self, answers: &str) {
        for answer in answers.split('/') {
            match self.view().prompt {
                Prompt::Menu(menu) if answer.is_empty() => {
                    self.send(menu.items[menu.default].event.clone());
                }
                Prompt::Menu(menu) => self.send(menu.find(answer).expect(answer)),
                Prompt::Question(question) => self.send(question.answer(answer)),
                _ => answer
                    .bytes()
                    .for_each(|digit| self.send(Event::Play(Cell::new((digit - b'1').into(), 0)))),
            }
        }
    }

    /// Plays the best moves until the game is over.
    fn play_well(&mut self) {
        while self.scene().game.status() == Status::Playing {
            let hint = self.engines.hint(&self.scene().game, |_| false).unwrap();
            self.send(Event::Play(hint.cell()));
        }
    }
}

/// Runs `test` on a new installation.
fn with_sitting(test: impl FnOnce(&mut Sitting, &TempDir)) {
    let folder = tempfile::tempdir().unwrap();
    test(&mut Sitting::launch(&folder), &folder);
}

/// The answers with which Bob loses to Ann's open pair, at turn 4.
const BOB_LOSES: &str = "2/Ann//Bob//4455326";

#[test]
fn a_move_is_on_show_before_it_is_saved() {
    with_sitting(|sitting, folder| {
        sitting.answer("2////");
        sitting.app.handle(Event::Play(Cell::new(3, 0)));
        let saves = || Store::new(folder.path()).saves().unwrap().games.len();
        assert_eq!((sitting.scene().game.ply(), saves()), (1, 0));
        sitting.app.settle();
        assert_eq!(saves(), 1);
    });
}

#[test]
fn a_review_opens_before_the_slip_and_numbers_its_punishment() {
    with_sitting(|sitting, _| {
        sitting.answer(&format!("{BOB_LOSES}/r/v"));
        let Scene { game, advice, .. } = sitting.scene();
        assert_eq!(game.notation(), "445");
        assert_eq!(advice.mark(Cell::new(4, 1)), Some(Mark::Fault));
        let steps = advice
            .marks
            .iter()
            .filter(|(_, mark)| matches!(mark, Mark::Step(..)));
        assert_eq!((steps.count(), advice.highlight.len()), (3, 4));
    });
}

#[test]
fn a_retry_hides_the_answer_and_takes_either_block() {
    for block in ["3", "6"] {
        with_sitting(|sitting, _| {
            sitting.answer(&format!("{BOB_LOSES}/r/t"));
            assert!(sitting.scene().advice.samples().is_empty());
            sitting.answer("1");
            assert!(sitting.scene().advice.best.is_empty());
            assert_eq!(sitting.scene().game.notation(), "445");
            sitting.answer(block);
            assert!(sitting.caption().starts_with("Well done"));
            sitting.answer("q");
            assert!(sitting.caption().starts_with("Turn 4"));
        });
    }
}

#[test]
fn a_hint_gives_the_figures_only_when_asked_again() {
    with_sitting(|sitting, _| {
        sitting.answer("2/Ann//Bob//11223");
        assert!(sitting.view().forfeit.is_some());
        sitting.send(Event::Do(Command::Hint));
        assert!(
            sitting
                .caption()
                .starts_with("Ann has a threat on row 1. Hint: column 4.")
        );
        assert!(sitting.scene().advice.columns.is_empty() && sitting.view().forfeit.is_none());
        sitting.send(Event::Do(Command::Hint));
        assert_eq!(sitting.scene().advice.columns.len(), 7);
    });
}

#[test]
fn the_analysis_board_takes_a_move_while_it_searches() {
    with_sitting(|sitting, _| {
        sitting.answer("6/e/d1 d2");
        sitting.app.handle(Event::Play(Cell::new(0, 0)));
        let view = sitting.view();
        assert!(view.task.is_some() && matches!(view.prompt, Prompt::Move(_)));
        sitting.app.handle(Event::Play(Cell::new(1, 0)));
        assert_eq!(sitting.scene().game.notation(), "4412");
        sitting.app.handle(Event::Do(Command::MainLine));
        assert_eq!(sitting.scene().game.notation(), "44");
        assert!(sitting.view().task.is_none(), "it was already searched");
    });
}

#[test]
fn the_analysis_board_hands_the_side_to_move_to_the_player() {
    with_sitting(|sitting, _| {
        sitting.answer("6/e/445");
        sitting.send(Event::Do(Command::Computer));
        assert_eq!(
            (sitting.scene().game.ply(), sitting.scene().pupil()),
            (3, Some(Player::Second))
        );
    });
}

#[test]
fn a_rematch_swaps_who_starts_and_keeps_the_score() {
    with_sitting(|sitting, _| {
        sitting.answer(&format!("{BOB_LOSES}/p"));
        assert_eq!(sitting.scene().mover().person().unwrap().as_str(), "Bob");
        sitting.answer("1212121/p/1212121");
        assert!(
            sitting.caption().ends_with("Score: Ann 2, Bob 1."),
            "{}",
            sitting.caption()
        );
    });
}

#[test]
fn three_wins_in_a_row_offer_the_next_level_which_is_then_remembered() {
    with_sitting(|sitting, folder| {
        sitting.answer("1/1//Léa/");
        for (game, key) in [(1, "p"), (2, "p"), (3, "+")] {
            sitting.play_well();
            assert_eq!(sitting.caption().contains("next level"), game == 3);
            sitting.answer(key);
        }
        let mut later = Sitting::launch(folder);
        later.answer("////");
        assert_eq!(
            later.scene().players.second.occupant,
            Occupant::Level("2".parse().unwrap())
        );
    });
}

#[test]
fn only_an_unhelped_game_moves_the_sparring_partner_and_none_enters_the_top_10() {
    with_sitting(|sitting, folder| {
        let partner = |sitting: &Sitting| {
            let scene = sitting.scene();
            match scene.players[scene.pupil().unwrap().opponent()].occupant {
                Occupant::Sparring(strength) => strength.get(),
                ref other => panic!("{other:?}"),
            }
        };
        sitting.answer("1/8//Léa/");
        let first = partner(sitting);
        sitting.play_well();
        sitting.answer("p");
        let second = partner(sitting);
        sitting.send(Event::Do(Command::Hint));
        sitting.play_well();
        sitting.answer("p");
        assert!(first < second && partner(sitting) == second);
        let top10 = Store::new(folder.path()).top10().unwrap();
        assert!(top10.overall().is_empty());
    });
}

#[test]
fn an_own_mistake_comes_back_until_it_is_solved_at_the_first_try() {
    with_sitting(|sitting, _| {
        sitting.answer(&format!("{BOB_LOSES}/q/7/1/2/q/5/3"));
        assert_eq!(sitting.scene().game.notation(), "445");
        sitting.answer("1/3/p");
        assert_eq!(sitting.scene().game.notation(), "445");
        sitting.answer("3/p");
        let note = sitting.app.take_notes().pop().unwrap();
        assert!(note.text.contains("no mistake to put right"));
        assert_eq!(sitting.view().title, "Learn");
    });
}

#[test]
fn the_rules_lead_back_to_the_game_that_they_interrupted() {
    with_sitting(|sitting, _| {
        sitting.answer("2/////445");
        sitting.send(Route::Lesson(GameKind::ConnectFour, 1));
        sitting.answer("t/t/3/n/4/n/q");
        assert_eq!(sitting.scene().game.notation(), "445");
    });
}

#[test]
fn a_missed_card_comes_back_in_the_same_sitting_after_three_others() {
    with_sitting(|sitting, _| {
        let mut plies = Vec::new();
        sitting.send(Route::Deal(p4_app::Deck::Training(Some(Theme::Defend))));
        for _ in 0..5 {
            let is_known = sitting
                .app
                .take_notes()
                .iter()
                .any(|note| note.text.contains("before"));
            plies.push((is_known, sitting.scene().game.ply()));
            sitting.send(Event::Do(Command::Hint));
            sitting.send(Event::Do(Command::Hint));
            sitting.send(Event::Do(Command::Hint));
            sitting.send(Event::Play(sitting.scene().advice.best[0]));
            sitting.app.take_notes();
            sitting.answer("p");
        }
        assert!(plies[..4].iter().all(|&(is_known, _)| !is_known));
        assert_eq!(plies[4], (true, plies[0].1));
    });
}
