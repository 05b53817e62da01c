//! A card: a position in which the player must find the move. A wrong one is refuted, and not played.
//!
//! It replies [`Reply::Solved`] when the player goes on, and [`Reply::Stopped`] when they leave
//! after their first try.

use p4_core::{
    BoardGame, Cell, Score, Strength,
    training::{Card, Goal, MAX_WIN_IN},
};
use p4_scores::{Attempt, Day};

use super::{
    Deck, Go, Reply, Route, Screen,
    parts::{cards::Exercise, hints::Hints},
};
use crate::{
    Advice, Analysis, Body, CardRequest, Command, Context, Demo, Event, Finding, Item, Job,
    Language, Menu, Occupant, Scene, Training, View,
    coach::{MOST_NUMBERED, Sight, Source, Trial, played_on},
};

/// The wait for the card of an exercise.
pub struct Making(pub Box<Exercise>);

impl Screen for Making {
    fn view(&self, Context { lang, .. }: &Context) -> View {
        let job = Job::Card(self.0.source.clone());
        View::waiting(lang.puzzles(), Body::Nothing, lang.composing(), job)
    }

    fn conclude(&mut self, finding: Finding, context: &mut Context) -> Go {
        match (finding, &self.0.source) {
            (Finding::Card(Some(card)), _) => Go::Replace(Route::Card(self.0.clone(), card.into())),
            // A stored position that has nothing to ask would be due for ever.
            (_, Source::Position(game, _)) if self.0.is_kept => {
                let name = context.setup.player().clone();
                for row in context.rows_of(&name, game) {
                    let retired = (context.store).update_card(&name, &row, |card, _| card.retire());
                    if context.written(retired).is_none() {
                        return Go::Back(Reply::Left);
                    }
                }
                Go::Back(Reply::Solved(Attempt::Solved))
            }
            _ => Go::Back(Reply::Left),
        }
    }
}

/// How far a card has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The player is looking.
    Open,
    /// This move is being judged.
    Tried(Cell),
    /// The card is solved.
    Done,
}

/// A card on the board.
pub struct Solving {
    exercise: Exercise,
    /// The card as it was set.
    card: Card,
    /// The card of the position on show, which differs once a win is being played out.
    current: Card,
    scene: Scene,
    hints: Hints,
    stage: Stage,
    /// How the first try went. A wrong move or any help fails it.
    first_try: Option<Attempt>,
}

impl Solving {
    /// Sets `card` as `exercise` asks.
    pub fn open(exercise: Exercise, card: Card, context: &mut Context) -> Self {
        let card = if exercise.is_mirrored {
            card.mirrored()
        } else {
            card
        };
        let mut scene = context.setup.facing(card.game().clone(), Occupant::Coach);
        scene.players = exercise.players.clone().unwrap_or(scene.players);
        scene.start = scene.game.ply();
        if let Source::New(CardRequest::WinIn(_), _) = exercise.source {
            context.inform(context.lang.position_is(scene.game.notation()));
        }
        let first_move = (exercise.first_move).and_then(|cell| context.aim(&scene, cell));
        Self {
            stage: first_move.map_or(Stage::Open, Stage::Tried),
            current: card.clone(),
            exercise,
            card,
            scene,
            hints: Hints::default(),
            first_try: None,
        }
    }

    /// The difficulty of the card, if it is a new one.
    fn difficulty(&self) -> Option<Strength> {
        matches!(self.exercise.source, Source::New(..)).then(|| self.card.difficulty())
    }

    /// The reply with which the player goes on from the solved card.
    fn solved(&self) -> Go {
        Go::Back(Reply::Solved(self.first_try.unwrap_or(Attempt::Failed)))
    }

    /// What to do once the card is solved.
    fn menu(&self, lang: Language) -> Menu {
        let onward = self.exercise.onward.clone();
        let mut items =
            Vec::from_iter(onward.map(|(key, label)| Item::new(key, label, self.solved())));
        if let Source::New(CardRequest::WinIn(moves @ ..MAX_WIN_IN), _) = self.exercise.source {
            let longer = Go::Replace(Route::Deal(Deck::New(CardRequest::WinIn(moves + 1))));
            items.push(Item::new("+", lang.longer_puzzle(), longer));
        }
        let plan = self.hints.walkthrough(&self.scene);
        items.extend(plan.map(|route| Item::new("v", lang.see_the_plan(), route)));
        items.push(Item::new("e", lang.analysis_board(), Command::Explore));
        if self.exercise.is_kept || self.difficulty().is_some() {
            items.push(Item::new("q", lang.stop(), Command::Quit));
        }
        Menu::new(items)
    }

    /// Whether the move of `trial` is an answer.
    fn accepts(&self, trial: &Trial) -> bool {
        self.current.solutions().contains(&trial.cell)
            || matches!((&self.exercise.source, self.current.goal()),
                (Source::Mistake(mistake), Goal::Given) if mistake.is_mended_by(trial))
    }

    /// Shows why the move on `cell` is wrong, from its `sequel`. The opponent's win is shown, but
    /// not a win of the player's own, which would give the answer away.
    fn refute(&mut self, cell: Cell, sequel: Option<Analysis>, context: &mut Context) {
        let (lang, scene) = (context.lang, &self.scene);
        let after = played_on(&scene.game, &[cell]);
        let mut remarks = vec![lang.not_that(lang.targets(&scene.game, &[cell]))];
        let mut demo = None;
        match (sequel, self.current.goal()) {
            (Some(sequel), _) if sequel.demo.winner() == Some(after.to_move()) => {
                let line = Some(sequel.hint.line()).filter(|line| line.len() <= MOST_NUMBERED);
                let win = line.map_or(sequel.demo.clone(), |line| Demo::of_line(&after, line));
                remarks.extend(win.plan.as_ref().map(|_| lang.it_loses()));
                remarks.extend(lang.win(scene, &win));
                demo = Some(win);
            }
            (Some(sequel), Goal::WinIn { .. })
                if let Some(Score::Loss { plies }) = sequel.assessment.score() =>
            {
                remarks.push(lang.too_slow(plies / 2 + 1));
            }
            (Some(sequel), _) if sequel.assessment.score() == Some(Score::Draw) => {
                remarks.push(lang.only_draws());
                remarks.extend(sequel.draw.iter().flat_map(|draw| lang.draw(scene, draw)));
            }
            _ => remarks.push(lang.try_another()),
        }
        self.hints
            .remark(Advice::of_fault(cell, demo.as_ref()), remarks, demo);
        self.record(Attempt::Failed, context);
    }

    /// Plays the move on `cell`, which solves the card. It tells what that move does, and shows the
    /// win of its `sequel`.
    fn solve(&mut self, cell: Cell, sequel: Option<Analysis>, context: &mut Context) {
        let (lang, card, scene) = (context.lang, &self.current, &mut self.scene);
        let (player, sight) = (scene.game.to_move(), Sight::of(&scene.game, cell));
        context.play(scene, cell);
        let demo = sequel
            .map(|sequel| sequel.demo)
            .filter(|demo| demo.winner() == Some(player));
        let mut remarks = vec![lang.well_done()];
        remarks.extend(sight.and_then(|sight| lang.deed(&sight)));
        // Other goals are met without seeing the whole win, so theirs is only shown on request.
        let shown = demo.as_ref().filter(|_| card.goal() == Goal::KeepWin);
        remarks.extend(shown.iter().flat_map(|demo| lang.aim(scene, demo, 0)));
        match card.goal() {
            Goal::WinIn { moves: 1 } => {
                remarks.push(lang.won_in((scene.game.ply() - scene.start).div_ceil(2)));
            }
            Goal::KeepWin if card.recommended() != cell => {
                remarks.push(lang.simplest_is(lang.targets(card.game(), &[card.recommended()])));
            }
            _ => {}
        }
        let advice = shown.map(|demo| demo.aim(0));
        self.hints.remark(advice.unwrap_or_default(), remarks, demo);
        self.stage = Stage::Done;
        self.record(Attempt::Solved, context);
    }

    /// Keeps `attempt` if it is the first, and tells of a success. A rating that falls is not told.
    fn record(&mut self, attempt: Attempt, context: &mut Context) {
        let (lang, is_first) = (context.lang, self.first_try.is_none());
        self.first_try.get_or_insert(attempt);
        if !self.exercise.is_kept {
            return;
        } else if !is_first {
            return context.inform((attempt == Attempt::Solved).then(|| lang.will_come_back()));
        }
        let (name, game) = (context.setup.player().clone(), self.card.game());
        let kept = context.keep_card(&name, game, (self.card.theme(), self.difficulty()), attempt);
        let (Some(puzzles), Attempt::Solved) = (kept, attempt) else {
            return;
        };
        let training = Training::of(&puzzles, game.kind(), Day::today());
        context.inform(match self.exercise.source {
            Source::New(..) => lang.solved_so_far(training.tally(None).solved as usize),
            Source::Mistake(_) => lang.mistakes_mended(puzzles.solved()),
            _ => lang.remembered(),
        });
        let has_risen = self.difficulty().is_some() && training.has_risen();
        context.inform(has_risen.then(|| lang.rating_rises(training.rating())));
    }
}

impl Screen for Solving {
    fn view(&self, &Context { lang, .. }: &Context) -> View {
        let theme = lang.theme(self.card.theme());
        let title = match (&self.exercise.title, self.difficulty()) {
            (Some(title), _) => title.clone(),
            (None, Some(difficulty)) => lang.titled_card(theme, difficulty),
            (None, None) => theme,
        };
        let commands = [Command::Hint, Command::Explore, Command::Quit];
        let mut view = self.hints.view(&self.scene, title, &commands, lang);
        match self.stage {
            Stage::Open => {
                view.caption.push(match &self.exercise.prompt {
                    Some(prompt) if self.current == self.card => prompt.clone(),
                    _ => lang.goal(self.current.goal()),
                });
                view
            }
            Stage::Tried(cell) => {
                let job = Job::Try(self.current.clone(), cell);
                View::waiting(view.title, view.body, lang.thinking(), job)
            }
            Stage::Done => View::menu(view.title, view.body, view.caption, self.menu(lang)),
        }
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        let (scene, is_open) = (&self.scene, self.stage == Stage::Open);
        let is_help = match *event {
            _ if !is_open => false,
            _ if self.hints.ask_why(event, scene, context) => self.hints.is_searching(),
            Event::Do(Command::Hint) => {
                self.hints.ask(scene, Some(&self.current), context.lang);
                true
            }
            Event::Play(target) => {
                self.stage = context.aim(scene, target).map_or(Stage::Open, Stage::Tried);
                false
            }
            _ => matches!(event, Event::Do(Command::Explore)),
        };
        let route = match event {
            Event::Do(Command::Explore) => Some(Route::Explore(scene.clone().into(), scene.start)),
            Event::Do(Command::Demo) => self.hints.walkthrough(scene),
            _ => None,
        };
        if is_help {
            self.record(Attempt::Failed, context);
        }
        route.map_or(Go::Stay, Go::Open)
    }

    /// Takes a hint, or what comes of the move tried.
    fn conclude(&mut self, finding: Finding, context: &mut Context) -> Go {
        self.stage = Stage::Open;
        let Finding::Trial(mut trial) = finding else {
            self.hints.conclude(&self.scene, finding, context.lang);
            return Go::Stay;
        };
        if self.exercise.hides_plans {
            let plies = |sequel: &Analysis| sequel.assessment.score()?.plies();
            let sequel = &mut trial.sequel;
            sequel.take_if(|sequel| plies(sequel).is_none_or(|plies| plies > MOST_NUMBERED));
        }
        if let Some(next) = trial.next {
            for &cell in &next.game().played_cells()[self.scene.game.ply()..] {
                context.play(&mut self.scene, cell);
            }
            (self.current, self.hints) = (next, Hints::default());
            let remarks = vec![context.lang.well_done()];
            self.hints.remark(Advice::default(), remarks, None);
        } else if self.accepts(&trial) {
            self.solve(trial.cell, trial.sequel, context);
        } else {
            self.refute(trial.cell, trial.sequel, context);
        }
        if self.stage == Stage::Done && self.exercise.onward.is_none() {
            return self.solved();
        }
        Go::Stay
    }

    fn leave(&mut self, _: &mut Context) -> Reply {
        self.first_try.map_or(Reply::Left, Reply::Stopped)
    }
}
