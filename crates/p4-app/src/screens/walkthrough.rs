//! A plan or a long line, six moves at a time, and then a try at beating the plan.

use p4_core::{AnyGame, BoardGame, Cell, Status};

use super::{Go, Screen};
use crate::{Body, Command, Context, Demo, Event, Item, Language, Menu, Occupant, Scene, View};

/// A demo, open at one of its pages.
#[derive(Debug)]
pub struct Walkthrough {
    /// Who plays.
    scene: Scene,
    demo: Demo,
    page: usize,
    /// The game in which the player defends against the plan, once they try to.
    defence: Option<Scene>,
}

impl Walkthrough {
    /// The first page of `demo`, between the players of `scene`.
    pub const fn open(scene: Scene, demo: Demo) -> Self {
        Self {
            scene,
            demo,
            page: 0,
            defence: None,
        }
    }

    /// The end of the plan's line. The discs keep their colours, and the player takes the loser's.
    fn new_defence(&self) -> Option<Scene> {
        let (mut scene, winner) = (self.scene.with_game(self.demo.end()), self.demo.winner()?);
        if let Some(pupil) = scene.pupil() {
            scene.players[winner.opponent()].occupant = scene.players[pupil].occupant.clone();
        }
        (scene.players[winner].occupant, scene.start) = (Occupant::Coach, scene.game.ply());
        Some(scene)
    }
}

/// The view of a `defence` against a plan, which asks for a move until the plan has won.
fn defending(defence: &Scene, lang: Language) -> View {
    let (title, body) = (lang.beat_the_plan(), Body::Scene(defence.clone()));
    if defence.status() != Status::Playing {
        let menu = Menu::new(vec![Item::new("t", lang.another_defence(), Event::Try)]);
        let caption = vec![lang.result(defence), lang.plan_holds()];
        return View::menu(title, body, caption, menu);
    }
    let caption = vec![lang.defend_if_you_can()];
    let commands = [Command::Undo, Command::Quit];
    View::board(title, defence.clone(), caption, &commands, lang)
}

impl Screen for Walkthrough {
    fn view(&self, context: &Context) -> View {
        let (lang, demo, page) = (context.lang, &self.demo, self.page);
        if let Some(defence) = &self.defence {
            return defending(defence, lang);
        }
        let mut scene = self.scene.with_game(demo.position(page));
        scene.advice = demo.advice(page);
        let onward = if page < demo.last_page() {
            Some(Item::new("n", lang.next_moves(), Event::Show(page + 1)))
        } else {
            (demo.rules()).map(|_| Item::new("t", lang.beat_the_plan(), Event::Try))
        };
        let leads_on = onward.is_some();
        let back = (page.checked_sub(1))
            .map(|page| Item::new("<", lang.earlier_moves(), Event::Show(page)));
        let menu = Menu::new(onward.into_iter().chain(back).collect());
        let menu = if leads_on { menu } else { menu.or_leave() };
        let title = lang.step_by_step(page + 1, demo.last_page() + 1);
        let caption = lang.demo(&scene, demo, page);
        View::menu(title, Body::Scene(scene), caption, menu)
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        match (event, &mut self.defence, &self.demo.plan) {
            (&Event::Show(page), None, _) => self.page = page.min(self.demo.last_page()),
            (Event::Try, _, Some(_)) => self.defence = self.new_defence(),
            (Event::Do(Command::Undo), Some(defence), _) => {
                context.undo(defence, defence.start);
            }
            (Event::Play(target), Some(defence), Some(plan)) => {
                if context.play(defence, *target)
                    && let AnyGame::ConnectFour(game) = &defence.game
                    && let Some(column) = plan.answer(game)
                {
                    context.play(defence, Cell::new(column, 0));
                }
            }
            _ => {}
        }
        Go::Stay
    }
}
