//! The analysis board: both sides move freely, and the coach says what it sees.

use std::{collections::HashMap, mem};

use p4_core::{AnyGame, BoardGame, GameKind, PositionKey, Status, Study};

use super::{Go, Reply, Route, Screen, parts::hints::Hints};
use crate::Command::{Computer, Demo, Explain, MainLine, Next, Redo, Undo, WhyNot};
use crate::{Analysis, Command, Context, Event, Finding, Job, Scene, View};

/// A game on the analysis board.
#[derive(Debug)]
pub struct Explorer {
    /// The game as it was given, for its players.
    origin: Scene,
    study: Study<AnyGame>,
    /// What the coach found in each position, so that stepping back needs no search.
    analyses: HashMap<PositionKey, Analysis>,
    /// The answer to "why not my move?", which hides the analysis until the next request.
    hints: Hints,
    /// Whether the board shows the proof in place of the threats.
    shows_proof: bool,
    /// A request that waits for the analysis.
    pending: Option<Event>,
}

impl Explorer {
    /// The game of `scene`, after `ply` moves.
    pub fn open(scene: Scene, ply: usize) -> Self {
        Self {
            study: Study::new(scene.game.clone(), ply),
            origin: scene,
            analyses: HashMap::new(),
            hints: Hints::default(),
            shows_proof: false,
            pending: None,
        }
    }

    /// The position on show.
    fn scene(&self) -> Scene {
        self.origin.with_game(self.study.position().clone())
    }
}

impl Screen for Explorer {
    fn view(&self, &Context { lang, .. }: &Context) -> View {
        let (mut scene, game) = (self.scene(), self.study.position());
        let (title, mut commands) = (lang.analysis_board(), Command::ANALYSIS.to_vec());
        if game.kind() == GameKind::Morpion {
            commands.retain(|&command| command != WhyNot);
        }
        if self.hints.is_active() {
            return self.hints.view(&scene, title, &commands, lang);
        }
        let analysis = self.analyses.get(&game.key());
        let is_playing = game.status() == Status::Playing;
        let mut caption = Vec::from_iter((!is_playing).then(|| lang.result(&scene)));
        match analysis {
            Some(analysis) if self.shows_proof => {
                caption = lang.explanation(&scene, analysis);
                scene.advice = analysis.demo.advice(0);
                scene.advice.add_scores(analysis);
            }
            Some(analysis) => {
                caption = lang.outlook(&scene, analysis);
                scene.advice.add_scores(analysis);
                scene.advice.best = analysis.hint.best().to_vec();
            }
            None => {}
        }
        if is_playing && !self.shows_proof {
            let threats: Vec<_> = game.threats().collect();
            scene.advice.warn(&threats);
            caption.extend(lang.threats(&scene, &threats));
        }
        caption.push(lang.moves_of(game));
        caption.extend(self.study.branch().map(|ply| lang.variation(ply + 1)));
        let view = View::board(title, scene, caption, &commands, lang);
        if analysis.is_some() || !is_playing {
            return view;
        }
        view.with_task(lang.analysing(), Job::Analyse(game.clone()))
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        let (lang, mut scene) = (context.lang, self.scene());
        self.pending = None;
        if scene.status() == Status::Playing && self.hints.ask_why(event, &scene, context) {
            return Go::Stay;
        }
        let walkthrough = mem::take(&mut self.hints).walkthrough(&scene);
        self.shows_proof |= matches!(event, Event::Do(Demo)) && walkthrough.is_none();
        match (event, self.analyses.get(&self.study.position().key())) {
            (Event::Do(Next | Computer | Demo | WhyNot) | Event::WhyNot(_), _)
                if scene.status() != Status::Playing =>
            {
                context.refuse(lang.game_over());
            }
            (Event::Do(Computer), _) if !scene.is_playable() => context.refuse(lang.bad_side()),
            (Event::Do(Computer), _) => {
                let computer = context.setup.last_computer(scene.game.kind());
                let game = scene.game.reseeded(context.next_seed());
                let mut scene = context.setup.facing(game, computer);
                context.match_strength(&mut scene);
                return Go::Open(Route::PlayOn(scene.into()));
            }
            (Event::Do(Demo), _) if let Some(route) = walkthrough => {
                return Go::Open(route);
            }
            (Event::Do(Demo), Some(analysis)) => {
                let demo = analysis.demo.clone();
                return Go::Open(Route::Walkthrough(scene.into(), demo.into()));
            }
            (Event::Do(Next), Some(analysis)) => {
                let cell = if self.shows_proof {
                    analysis.cell
                } else {
                    analysis.hint.cell()
                };
                return self.handle(&Event::Play(cell), context);
            }
            (Event::Do(Next | Demo), None) => self.pending = Some(event.clone()),
            (Event::Play(target), _) if context.play(&mut scene, *target) => {
                _ = self.study.play(*target);
            }
            (Event::Do(Explain), _) => self.shows_proof = !self.shows_proof,
            (Event::Do(Undo), _) if self.study.back().is_none() => {
                context.refuse(lang.nothing_to_undo());
            }
            (Event::Do(Redo), _) if self.study.forward().is_none() => {
                context.refuse(lang.nothing_to_redo());
            }
            (Event::Do(MainLine), _) if !self.study.leave_variation() => {
                context.refuse(lang.no_variation());
            }
            _ => {}
        }
        Go::Stay
    }

    fn leave(&mut self, context: &mut Context) -> Reply {
        let game = self.study.position();
        context.inform((game.ply() > 0).then(|| context.lang.moves_of(game)));
        Reply::Left
    }

    /// Takes what the coach has found in the position on show.
    fn conclude(&mut self, finding: Finding, context: &mut Context) -> Go {
        match finding {
            Finding::Analysis(analysis) => {
                _ = self.analyses.insert(self.study.position().key(), *analysis);
            }
            finding => self.hints.conclude(&self.scene(), finding, context.lang),
        }
        let pending = self.pending.take();
        pending.map_or(Go::Stay, |event| self.handle(&event, context))
    }
}
