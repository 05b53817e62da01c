//! What the coach shows on a position that is being played, until the position changes.

use std::mem;

use p4_core::{AnyGame, BoardGame, Cell, GameKind, coach::ReviewedMove, training::Card};

use crate::{
    Advice, Analysis, Command, Context, Demo, Event, Finding, Job, Language, Prompt, Route, Scene,
    View,
    coach::{Comment, Help},
};

/// The coach's marks and remarks on one position. The default has none.
#[derive(Debug, Default)]
pub struct Hints {
    /// How far the help has gone, once some is asked for.
    help: Option<Help>,
    /// What every step of that help is drawn from, once it is found.
    analysis: Option<Box<Analysis>>,
    /// The search that is under way.
    search: Option<Job>,
    /// Whether the next column played is only to be set against the best.
    is_asking_why: bool,
    advice: Advice,
    remarks: Vec<String>,
    /// The plan or the line behind the remarks, if it has more to show.
    demo: Option<Demo>,
}

impl Hints {
    /// Shows `advice` and `remarks`, with the `demo` behind them, in place of any others.
    pub fn remark(&mut self, advice: Advice, remarks: Vec<String>, demo: Option<Demo>) {
        (self.advice, self.remarks, self.search) = (advice, remarks, None);
        self.demo = demo.filter(Demo::has_more);
    }

    /// Shows the verdict on a move `played` in `scene`, under a `heading`.
    pub fn comment(
        &mut self,
        scene: &Scene,
        played: &ReviewedMove,
        heading: Vec<String>,
        lang: Language,
    ) {
        if played.is_improvable() {
            let remarks = [heading, lang.reasons(scene, played)].concat();
            let demo = Comment::of(&scene.game, played).demo;
            self.remark(Advice::of_comment(&scene.game, played), remarks, demo);
        } else {
            self.remark(Advice::of_move(&scene.game, played.cell()), heading, None);
        }
    }

    /// Whether it has given a hint, or points at a move.
    pub const fn has_advised(&self) -> bool {
        self.help.is_some() || !self.advice.best.is_empty()
    }

    /// Whether it waits for a search.
    pub const fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Whether it has anything to show or to wait for.
    pub const fn is_active(&self) -> bool {
        self.is_asking_why || self.search.is_some() || !self.remarks.is_empty()
    }

    /// Gives the next step of help in `scene`. That for a `card` starts by saying only where to look.
    pub fn ask(&mut self, scene: &Scene, card: Option<&Card>, lang: Language) {
        self.help = Some(match (self.help, card) {
            (None, Some(_)) => Help::Look,
            (None | Some(Help::Look), _) => Help::Move,
            _ => Help::Why,
        });
        self.search = Some(match card {
            Some(card) => Job::Help(card.clone()),
            None => Job::Analyse(scene.game.clone()),
        });
        self.show_help(scene, lang);
    }

    /// Takes `event` if it is part of "why not my move?", and says whether it was.
    pub fn ask_why(&mut self, event: &Event, scene: &Scene, context: &mut Context) -> bool {
        let was_asking = mem::take(&mut self.is_asking_why);
        let AnyGame::ConnectFour(game) = &scene.game else {
            return false;
        };
        let column = match *event {
            Event::WhyNot(column) => column,
            Event::Play(target) if was_asking => target.column,
            Event::Do(Command::WhyNot) => {
                self.is_asking_why = !was_asking;
                return true;
            }
            _ => return false,
        };
        if context.aim(scene, Cell::new(column, 0)).is_some() {
            self.search = Some(Job::WhyNot(game.clone(), column));
        }
        true
    }

    /// The way to step through the demo behind the remarks, if there is one.
    pub fn walkthrough(&self, scene: &Scene) -> Option<Route> {
        let demo = self.demo.clone()?;
        Some(Route::Walkthrough(scene.clone().into(), demo.into()))
    }

    /// Shows the help that a search has found in `scene`.
    pub fn conclude(&mut self, scene: &Scene, finding: Finding, lang: Language) {
        self.search = None;
        match finding {
            Finding::Analysis(analysis) => {
                self.analysis = Some(analysis);
                self.show_help(scene, lang);
            }
            Finding::Verdict(Some(played)) => {
                self.comment(scene, &played, lang.beside_best(scene, &played), lang);
            }
            _ => {}
        }
    }

    /// Shows the step of help that was asked for, if its analysis has been found.
    fn show_help(&mut self, scene: &Scene, lang: Language) {
        if let (Some(help), Some(analysis)) = (self.help, &self.analysis) {
            let has_demo = help == Help::Why && !analysis.is_forced_block();
            let demo = has_demo.then(|| analysis.demo.clone());
            let remarks = lang.hint(scene, analysis, help);
            self.remark(Advice::of_hint(analysis, help), remarks, demo);
        }
    }

    /// `scene` with its hints. It asks for a move, or one of `commands`, unless a search is under way.
    pub fn view(&self, scene: &Scene, title: String, commands: &[Command], lang: Language) -> View {
        let mut shown = scene.clone();
        shown.advice = self.advice.clone();
        let caption = self.remarks.clone();
        let mut view = View::board(title, shown, caption, commands, lang);
        if let Some(job) = &self.search {
            (view.prompt, view.commands) = (Prompt::Wait, vec![Command::Quit]);
            return view.with_task(lang.analysing(), job.clone());
        }
        // The coach's other words come just after the hint.
        if commands.first() == Some(&Command::Hint) {
            let why = (scene.game.kind() == GameKind::ConnectFour).then_some(Command::WhyNot);
            let demo = self.demo.is_some().then_some(Command::Demo);
            view.commands.splice(1..1, why.into_iter().chain(demo));
        }
        if self.is_asking_why {
            view.caption.push(lang.why_not_is_free());
            view.prompt = Prompt::Move(lang.ask_why_not());
        }
        view
    }
}
