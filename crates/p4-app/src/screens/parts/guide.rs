//! The coach of a guided game, who checks each move and chooses the defence.

use p4_core::coach::{Plan, ReviewedMove};
use p4_core::{AnyGame, BoardGame, Cell, Game, Status, course};
use p4_scores::{Attempt, CourseItem, Day};

use super::hints::Hints;
use crate::course::{COLUMNS, Pupil, REPERTOIRE};
use crate::play::{Match, Standing};
use crate::{Advice, Context, Demo, Finding, Job, Scene, coach::Mistake};

impl Context {
    /// The current player's place in the course.
    pub(crate) fn pupil(&mut self) -> Pupil {
        Pupil::new(self.salvaged(self.store.course(self.setup.player())))
    }

    /// Keeps the current player's `attempt` at an `item` of the course.
    pub(crate) fn record_course(&mut self, item: CourseItem, attempt: Attempt) {
        let name = self.setup.player();
        // The settings are what lists someone who has played no game yet.
        let listed = self.store.update_player(name, |_| {});
        let recorded = self.store.record_course(name, item, attempt, Day::today());
        self.written(listed);
        self.written(recorded);
    }

    /// A guided game of the current player's, from `game`.
    pub(crate) fn guided(&mut self, game: Game) -> Scene {
        let game = game.reseeded(self.next_seed()).into();
        self.setup.guided(game)
    }

    /// The current player's next game of the exam. Once it is passed, the first reply is any.
    pub(crate) fn exam(&mut self) -> Scene {
        let reply = self.pupil().replies_to_beat().first().copied();
        let any = usize::try_from(self.seed % COLUMNS as u64).unwrap_or(0);
        let mut game = Game::new(0);
        for column in [COLUMNS / 2, reply.unwrap_or(any)] {
            game.play(column).ok();
        }
        self.guided(game)
    }
}

/// The first reply, as a column from 0, if `scene` is a game of the exam: a guided game that starts
/// just after that reply to the centre.
pub fn exam_reply(scene: &Scene) -> Option<usize> {
    match scene.game.played_cells()[..scene.start] {
        [first, reply] if scene.is_guided && first.column == COLUMNS / 2 => Some(reply.column),
        _ => None,
    }
}

/// What the coach keeps in mind during a guided game.
#[derive(Debug)]
pub struct Guide {
    pupil: Pupil,
    /// The move that is being checked.
    pub tried: Option<Cell>,
    /// The plan to tell after the defence's reply. Each accepted move replaces it.
    plan: Option<Demo>,
    /// Whether a plan may still be told unasked: once in a game, and never in the exam.
    may_tell_plan: bool,
}

impl Guide {
    /// The guide of `scene`, if it is a guided game. Its pupil becomes the current player.
    pub fn of(scene: &Scene, context: &mut Context) -> Option<Self> {
        let side = scene.pupil().filter(|_| scene.is_guided)?;
        context.setup.greet(scene.players[side].person()?);
        let (pupil, may_tell_plan) = (context.pupil(), exam_reply(scene).is_none());
        Some(Self {
            pupil,
            tried: None,
            plan: None,
            may_tell_plan,
        })
    }

    /// The search that `scene` waits for, if any: the defence's move, or the check of the player's.
    pub fn job(&self, scene: &Scene) -> Option<Job> {
        let game = scene.game.as_connect_four()?.clone();
        if scene.mover().is_local() {
            return Some(Job::Guide(game, self.tried?.column));
        }
        let likings = self.pupil.likings(&game);
        Some(Job::Defend(game, likings))
    }

    /// Shows the repertoire's move in `scene` as a first hint, and says whether it has one.
    pub fn hint(scene: &Scene, hints: &mut Hints, context: &Context) -> bool {
        let game = scene.game.as_connect_four();
        let (Some(game), Some(advice), false) = (game, advice(scene), hints.has_advised()) else {
            return false;
        };
        let remarks = vec![context.lang.repertoire_move(game, &advice)];
        hints.remark(Advice::of_repertoire(game, &advice), remarks, None);
        true
    }

    /// Takes the result of a search in `game`. One that is not its own goes to the `hints`.
    pub fn conclude(
        &mut self,
        finding: Finding,
        game: &mut Match,
        hints: &mut Hints,
        context: &mut Context,
    ) {
        let (scene, lang) = (&mut game.scene, context.lang);
        match (finding, self.tried.take()) {
            (Finding::Move(choice), _) => {
                context.play(scene, choice.cell);
                if let Some(demo) = self.plan.take() {
                    hints.remark(demo.advice(0), lang.plan_applies(scene, &demo), None);
                    self.may_tell_plan = false;
                }
            }
            (Finding::Kept(plan), Some(cell)) => {
                *hints = Hints::default();
                self.accept(scene, cell, plan, context);
            }
            (Finding::Verdict(Some(played)), Some(_)) => {
                stop(scene, played, hints, context);
                game.standing = Standing::Helped;
            }
            (finding, _) => hints.conclude(scene, finding, lang),
        }
    }

    /// Plays a move on `cell` that keeps the win, and says so if it leaves the repertoire.
    fn accept(&mut self, scene: &mut Scene, cell: Cell, plan: Option<Plan>, context: &mut Context) {
        let advice = advice(scene);
        context.play(scene, cell);
        let stays = matches!(&scene.game, AnyGame::ConnectFour(game) if REPERTOIRE.leads_to(game));
        if let (Some(advice), false, Status::Playing) = (&advice, stays, scene.status()) {
            context.inform(context.lang.leaves_repertoire(advice.cell.column + 1));
        }
        // Another plan would only confuse someone who is playing a sheet that they know.
        let has_sheet = stays && advice.is_some_and(|advice| !self.pupil.is_new(&advice.entry));
        let demo = plan.filter(|_| self.may_tell_plan && !has_sheet);
        self.plan = demo.map(Demo::of_plan).filter(|it| it.rules().is_some());
    }

    /// Keeps `game`, which is over, if it passes a part of the exam. Gives the news of that.
    pub fn record_exam(game: &Match, context: &mut Context) -> Option<String> {
        let reply = exam_reply(&game.scene).filter(|_| game.has_beaten_perfect_play())?;
        context.record_course(CourseItem::Exam(reply + 1), Attempt::Solved);
        let pupil = context.pupil();
        Some(context.lang.exam_progress(&pupil))
    }
}

/// The repertoire's move in `scene`, if it has one.
fn advice(scene: &Scene) -> Option<course::Advice> {
    REPERTOIRE.advice(scene.game.as_connect_four()?)
}

/// Explains the move `played`, which gives up the win, and keeps it for the review and as a card.
fn stop(scene: &mut Scene, played: ReviewedMove, hints: &mut Hints, context: &mut Context) {
    let (lang, game) = (context.lang, scene.game.clone());
    let heading = lang.stopped(lang.targets(&game, &[played.cell()]));
    hints.comment(scene, &played, vec![heading], lang);
    let mistake = Mistake { game, played };
    let name = context.setup.player().clone();
    context.keep_card(&name, &scene.game, (mistake.theme(), None), Attempt::Failed);
    scene.stops.push(mistake.played);
}
