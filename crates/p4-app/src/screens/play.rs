//! The screen of a match in progress.

use std::mem;

use p4_core::{AnyGame, BoardGame, Level, Status};
use p4_scores::{Error, Save};

use super::{
    Go, Reply, Route, Screen,
    parts::{
        ending::{Ending, Series},
        guide::{Guide, exam_reply},
        hints::Hints,
    },
};
use crate::Command::{Demo, Hint, Redo, Resign, Undo};
use crate::{
    Command, Context, Event, Finding, Job, Occupant, Prompt, Scene, View,
    play::{Match, Standing},
};

/// The words that work on a person's turn.
const COMMANDS: &[Command] = &[Hint, Undo, Redo, Resign, Command::Quit];

/// A match on the board.
#[derive(Debug)]
pub struct Play {
    contest: Match,
    /// The running score before this game, if it is a rematch.
    series: Option<Series>,
    /// Whether the players' choices have yet to be kept as their settings.
    is_new: bool,
    hints: Hints,
    /// The coach, if the game is guided.
    guide: Option<Guide>,
}

impl Play {
    /// Starts a match. It counts only from the empty board, or from the start of a game of the exam.
    pub fn start(mut scene: Scene, context: &mut Context) -> Self {
        scene.start = scene.game.ply();
        context.match_strength(&mut scene);
        let standing = match scene.game.ply() {
            0 => Standing::of(&scene),
            _ if exam_reply(&scene).is_some() => Standing::Guided,
            _ => Standing::Helped,
        };
        Self {
            is_new: true,
            ..Self::open(Match::new(scene, standing), context)
        }
    }

    /// Starts a new match between the players of `scene`, with the other to start.
    pub fn rematch(scene: &Scene, series: Option<Series>, context: &mut Context) -> Self {
        if scene.is_guided {
            // Only one side can force a win, so the sides stay as they are.
            let left = context.pupil().replies_to_beat();
            let again = match (exam_reply(scene), scene.game.rewound(scene.start)) {
                (reply, AnyGame::ConnectFour(start))
                    if reply.is_none_or(|reply| left.contains(&reply)) =>
                {
                    context.guided(start)
                }
                _ => context.exam(),
            };
            return Self::start(again, context);
        }
        context.seed = scene.game.seed().wrapping_add(1).max(context.seed);
        let board = scene.game.restarted(context.next_seed());
        Self {
            series: series.map(Series::swapped),
            ..Self::start(Scene::new(board, scene.players.clone().swapped()), context)
        }
    }

    /// Takes up a game again from `scene`. It is a retry, so it never counts, and the computer
    /// stands in for a friend.
    pub fn play_on(scene: &Scene, context: &mut Context) -> Self {
        let mut scene = scene.with_game(scene.game.clone());
        scene.start = scene.game.ply();
        if let Some(side) = scene.friend() {
            scene.players[side].occupant = Occupant::Level(Level::Perfect);
        }
        Self::open(Match::new(scene, Standing::Helped), context)
    }

    /// Goes on with a saved match, and claims its file at once.
    pub fn resume(save: &Save, context: &mut Context) -> Option<Self> {
        let mut play = Self::open(Match::load(save).ok()?, context);
        report(play.contest.save(&context.store), context);
        Some(play)
    }

    /// Says who plays and for what, unless the game is already over.
    fn open(game: Match, context: &mut Context) -> Self {
        let (scene, lang) = (&game.scene, context.lang);
        if !game.is_over() {
            context.inform(lang.introduction(scene));
            let stakes = || lang.stakes(Standing::of(scene), scene.game.kind());
            context.inform((game.standing != Standing::Ranked).then(stakes));
            let is_exam = game.standing == Standing::Guided && exam_reply(scene).is_some();
            context.inform(is_exam.then(|| lang.exam_rules()));
        }
        Self {
            guide: Guide::of(scene, context),
            contest: game,
            series: None,
            is_new: false,
            hints: Hints::default(),
        }
    }

    /// Records that the player was helped: the match no longer counts, even once resumed.
    fn note_help(&mut self, context: &mut Context) {
        let lost = mem::replace(&mut self.contest.standing, Standing::Helped);
        let cost = context.lang.forfeited(lost, self.contest.scene.game.kind());
        context.inform(lost.counts().then_some(cost));
    }
}

/// Tells the player if the game could not be saved.
fn report(saved: Result<(), Error>, context: &mut Context) {
    if let Err(error) = saved {
        let cause = context.lang.file_error(&error);
        context.fail(context.lang.game_not_saved(cause));
    }
}

impl Screen for Play {
    fn view(&self, context: &Context) -> View {
        let (scene, lang) = (&self.contest.scene, context.lang);
        let title = lang.game(scene.game.kind());
        let mut view = self.hints.view(scene, title, COMMANDS, lang);
        view.forfeit = self.contest.standing.counts().then(|| lang.confirm_help());
        let guided = self.guide.as_ref().and_then(|guide| guide.job(scene));
        let job = match guided {
            _ if self.contest.is_over() => {
                return View::new(view.title, view.body, Vec::new(), Prompt::Wait);
            }
            Some(job) => job,
            None if scene.mover().is_local() => return view,
            None => Job::Move(scene.game.clone(), scene.mover().occupant.clone()),
        };
        (view.prompt, view.commands) = (Prompt::Wait, vec![Undo, Command::Quit]);
        view.with_task(lang.thinking(), job)
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        let scene = &mut self.contest.scene;
        let (ply, is_local_turn) = (scene.game.ply(), scene.mover().is_local());
        self.guide.iter_mut().for_each(|guide| guide.tried = None);
        // Before its start, a guided game may not be one that the player can win.
        let floor = if scene.is_guided { scene.start } else { 0 };
        if is_local_turn && self.hints.ask_why(event, scene, context) {
            if self.hints.is_searching() {
                self.note_help(context);
            }
            return Go::Stay;
        }
        match event {
            Event::Play(target) if is_local_turn && let Some(guide) = &mut self.guide => {
                guide.tried = context.aim(scene, *target);
            }
            Event::Do(Demo) => {
                return self.hints.walkthrough(scene).map_or(Go::Stay, Go::Open);
            }
            Event::Play(target) if is_local_turn => _ = context.play(scene, *target),
            Event::Do(Hint) if is_local_turn => {
                if !(scene.is_guided && Guide::hint(scene, &mut self.hints, context)) {
                    self.hints.ask(scene, None, context.lang);
                }
                self.note_help(context);
            }
            Event::Do(Undo) if context.undo(scene, floor) => self.note_help(context),
            Event::Do(Redo) => context.redo(scene),
            Event::Do(Resign) => {
                scene.resigned = Some(scene.pupil().unwrap_or(scene.game.to_move()));
            }
            _ => {}
        }
        let scene = &mut self.contest.scene;
        if scene.game.ply() != ply {
            scene.stops.retain(|stop| stop.index() <= scene.game.ply());
            (scene.start, self.hints) = (scene.game.ply().min(scene.start), Hints::default());
        }
        Go::Stay
    }

    /// Takes the computer's move, a hint, or the verdict on a move of a guided game.
    fn conclude(&mut self, finding: Finding, context: &mut Context) -> Go {
        let (scene, lang) = (&mut self.contest.scene, context.lang);
        match (finding, &mut self.guide) {
            (finding, Some(guide)) => {
                guide.conclude(finding, &mut self.contest, &mut self.hints, context);
            }
            (Finding::Move(choice), None) => {
                context.play(scene, choice.cell);
                context.inform(choice.is_estimate().then(|| lang.move_is_estimate()));
            }
            (finding, None) => self.hints.conclude(scene, finding, lang),
        }
        Go::Stay
    }

    /// Saves the match if it has changed, or records it if it is over.
    fn settle(&mut self, context: &mut Context) -> Go {
        if mem::take(&mut self.is_new) {
            context.remember_players(&self.contest.scene);
        }
        if !self.contest.is_over() {
            report(self.contest.keep(&context.store), context);
            return Go::Stay;
        }
        let exam = Guide::record_exam(&self.contest, context);
        let Scene { game, start, .. } = &self.contest.scene;
        // A game that was over before anyone moved counts for nothing.
        let is_played = game.status() == Status::Playing || game.ply() > *start;
        let report = is_played.then(|| self.contest.finish(&context.store));
        let mut ending = Ending::of(&self.contest, report, self.series, context);
        ending.news.extend(exam);
        Go::Replace(Route::Over(ending.into()))
    }

    /// Leaves the match, with its moves and its save.
    fn leave(&mut self, context: &mut Context) -> Reply {
        if self.contest.has_begun() {
            context.inform(context.lang.moves_of(&self.contest.scene.game));
            report(self.contest.save(&context.store), context);
            if !self.contest.has_save_failed {
                context.inform(context.lang.game_saved());
                context.inform(context.lang.resign_if_lost());
            }
        }
        Reply::Left
    }
}
