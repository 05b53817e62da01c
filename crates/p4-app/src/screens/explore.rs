//! The analysis board: both sides move freely, and the coach says what it sees.

use std::collections::HashMap;

use p4_core::{
    AnyGame, BoardGame, Cell, Focus, GameKind, PositionKey, ReadOptions, Size, Status, Study,
};

use super::play::Play;
use crate::{
    Advice, Body, Command, Context, Event, Finding, Job, Language, Prompt, Question, Scene, Tone,
    View, screens::Screen,
};

/// A game on the analysis board.
#[derive(Debug)]
pub struct Explorer {
    /// The game as it was given, for its players.
    origin: Scene,
    study: Study<AnyGame>,
    /// What the coach found in each position, so that stepping back needs no search.
    findings: HashMap<PositionKey, Finding>,
    /// Whether the board shows the proof in place of the threats.
    shows_proof: bool,
    /// Whether the best move is to be played as soon as it is known.
    wants_next: bool,
}

impl Explorer {
    /// The game of `scene`, after `ply` moves.
    pub fn open(scene: &Scene, ply: usize) -> Screen {
        Screen::Explore(Self {
            study: Study::new(scene.board.clone(), ply),
            origin: scene.clone(),
            findings: HashMap::new(),
            shows_proof: false,
            wants_next: false,
        })
    }

    /// What to show. Moves are taken while the search runs.
    pub fn view(&self, lang: Language) -> View {
        let game = self.study.position();
        let mut scene = self.origin.with_board(game.clone());
        let threats: Vec<_> = game.threats().collect();
        let finding = self.findings.get(&game.key());
        let mut caption = match finding {
            _ if game.status() != Status::Playing => vec![lang.result(&scene)],
            Some(Finding::Explanation(explanation)) => {
                scene.advice = if self.shows_proof {
                    Advice::of_proof(game, explanation)
                } else {
                    Advice::of_scores(game, explanation)
                };
                if self.shows_proof {
                    lang.explanation(&scene, explanation)
                } else {
                    lang.outlook(&scene, explanation)
                }
            }
            Some(Finding::Hint(hint)) => {
                scene.advice.best = vec![hint.cell];
                lang.hint(&scene, hint, Focus::of(game, hint.cell).as_ref())
            }
            _ => Vec::new(),
        };
        if game.status() == Status::Playing && !self.shows_proof {
            scene.advice.warn(&threats);
            caption.extend(lang.threats(&scene, &threats));
        }
        caption.push(lang.moves_of(game));
        caption.extend(self.study.branch().map(|ply| lang.variation(ply + 1)));
        let prompt = Prompt::Move(lang.turn(&scene));
        let view = View {
            commands: Command::ANALYSIS,
            ..View::new(lang.analysis_board(), Body::Scene(scene), caption, prompt)
        };
        match game {
            _ if finding.is_some() || game.status() != Status::Playing => view,
            AnyGame::ConnectFour(game) => {
                view.with_task(lang.analysing(), Job::Explain(game.clone()))
            }
            AnyGame::Morpion(_) => view.with_task(lang.seeking_hint(), Job::Hint(game.clone())),
        }
    }

    /// Does what the player asks.
    pub fn handle(mut self, event: &Event, context: &mut Context) -> Screen {
        let (lang, game) = (context.lang, self.study.position().clone());
        self.wants_next = false;
        match event {
            Event::Back => {
                if game.ply() > 0 {
                    context.tell(Tone::Info, lang.moves_of(&game));
                }
                return context.leave(game.kind());
            }
            Event::Next | Event::PlayOn if game.status() != Status::Playing => {
                context.refuse(lang.game_over());
            }
            Event::PlayOn if !self.origin.is_playable() => context.refuse(lang.bad_side()),
            Event::PlayOn => {
                context.setup.kind = game.kind();
                context.setup.recall_game();
                let game = game.reseeded(context.next_seed());
                let mut scene = context.setup.facing(game, context.setup.computer.clone());
                context.match_strength(&mut scene);
                return Play::play_on(&scene, context);
            }
            Event::Play(target) => self.play(*target, context),
            Event::Next => self.play_best(context),
            Event::Explain => self.shows_proof ^= game.kind() == GameKind::ConnectFour,
            Event::Undo if self.study.back().is_none() => {
                context.refuse(lang.nothing_to_undo());
            }
            Event::Redo if self.study.forward().is_none() => {
                context.refuse(lang.nothing_to_redo());
            }
            Event::MainLine if !self.study.leave_variation() => {
                context.refuse(lang.no_variation());
            }
            _ => {}
        }
        Screen::Explore(self)
    }

    /// Takes what the coach has found in the position on show.
    pub fn conclude(mut self, finding: Finding, context: &mut Context) -> Screen {
        self.findings.insert(self.study.position().key(), finding);
        if std::mem::take(&mut self.wants_next) {
            self.play_best(context);
        }
        Screen::Explore(self)
    }

    /// Plays the best move, now or once it is known.
    fn play_best(&mut self, context: &mut Context) {
        let best = match self.findings.get(&self.study.position().key()) {
            Some(Finding::Explanation(explanation)) => {
                let guess = explanation
                    .best()
                    .first()
                    .map(|&column| Cell::new(column, 0));
                explanation.line().first().copied().or(guess)
            }
            Some(Finding::Hint(hint)) => Some(hint.cell),
            _ => None,
        };
        match best {
            Some(cell) => self.play(cell, context),
            None => self.wants_next = true,
        }
    }

    /// Plays at `target` and announces the move, or says why not.
    fn play(&mut self, target: Cell, context: &mut Context) {
        let mut scene = self.origin.with_board(self.study.position().clone());
        if context.play(&mut scene, target) {
            self.study.play(target).ok();
        }
    }
}

/// Asks for the game to put on the board.
pub fn question(lang: Language) -> View {
    let question = Question {
        text: lang.ask_position(),
        default: String::new(),
        takes_words: true,
        takes_lines: true,
        suggestions: Vec::new(),
    };
    View::new(
        lang.analysis_board(),
        Body::Nothing,
        Vec::new(),
        Prompt::Question(question),
    )
}

/// Opens the board on the game that `text` holds, or says why not.
pub fn paste(text: &str, context: &mut Context) -> Screen {
    let (lang, setup, mut options) = (context.lang, &context.setup, ReadOptions::default());
    match setup.kind {
        // A grid may give its own size, unless the menu has chosen one.
        GameKind::ConnectFour => {
            options.size = Some(setup.size).filter(|&size| size != Size::default())
        }
        GameKind::Morpion => {
            options.game = Some(GameKind::Morpion);
            (options.side, options.line) = (Some(setup.grid.side()), Some(setup.grid.line()));
            options.rule = Some(setup.grid.rule());
        }
    }
    options.seed = context.next_seed();
    // A record gives its own size and rule, whichever menu it is pasted in.
    let record = AnyGame::read(text, ReadOptions::default()).ok();
    let record = record.filter(|record| record.game.kind() == GameKind::Morpion);
    match record.map_or_else(|| AnyGame::read(text, options), Ok) {
        Ok(record) => {
            for guess in lang.guesses(&record.guesses) {
                context.tell(Tone::Info, guess);
            }
            Explorer::open(&Scene::of_record(record), usize::MAX)
        }
        Err(error) => {
            context.refuse(lang.record_error(error, options));
            Screen::Paste
        }
    }
}
