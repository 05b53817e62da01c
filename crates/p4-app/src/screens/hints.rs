//! What the coach shows on a position that is being played, until the position changes.

use p4_core::{AnyGame, BoardGame, Focus, GameKind, Status};

use crate::{Advice, Body, Command, Finding, Job, Language, Occupant, Prompt, Scene, View};

/// How far the hints for one position have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Step {
    /// None was asked for.
    #[default]
    Unasked,
    /// The best move is being searched for.
    Seeking,
    /// The best move is shown, with what to look at.
    Given,
    /// Its explanation is being searched for.
    Explaining,
    /// The explanation is shown.
    Explained,
}

/// The coach's marks and remarks on one position. The default has none.
#[derive(Debug, Default)]
pub struct Hints {
    step: Step,
    advice: Advice,
    remarks: Vec<String>,
}

impl Hints {
    /// `advice` and `remarks` that no hint asked for.
    pub const fn remark(advice: Advice, remarks: Vec<String>) -> Self {
        let step = Step::Unasked;
        Self {
            step,
            advice,
            remarks,
        }
    }

    /// Asks for the next step of help in `scene`. Only Connect Four has a second.
    pub fn ask(&mut self, scene: &Scene) {
        self.step = match (self.step, scene.board.kind()) {
            (Step::Unasked, _) => Step::Seeking,
            (Step::Given, GameKind::ConnectFour) => Step::Explaining,
            (step, _) => step,
        };
    }

    /// Shows the help that a search has found in `scene`.
    pub fn conclude(&mut self, scene: &Scene, finding: &Finding, lang: Language) {
        (self.step, self.advice, self.remarks) = match finding {
            Finding::Hint(hint) => {
                let focus = Focus::of(&scene.board, hint.cell);
                let advice = Advice::of_hint(hint.cell, focus.as_ref());
                (Step::Given, advice, lang.hint(scene, hint, focus.as_ref()))
            }
            Finding::Explanation(explanation) => (
                Step::Explained,
                Advice::of_proof(&scene.board, explanation),
                lang.explanation(scene, explanation),
            ),
            _ => return,
        };
    }

    /// `scene` with its hints, and what the side to move must do.
    pub fn view(&self, scene: &Scene, title: String, lang: Language) -> View {
        let mut shown = scene.clone();
        shown.advice = self.advice.clone();
        let mut view = View::new(
            title,
            Body::Scene(shown),
            self.remarks.clone(),
            Prompt::Wait,
        );
        view.commands = &[Command::Undo, Command::Quit];
        match (&scene.mover().occupant, self.step, scene.board.clone()) {
            _ if scene.status() != Status::Playing => view,
            (Occupant::Level(level), _, game) => {
                view.with_task(lang.thinking(), Job::Move(game, *level))
            }
            (Occupant::Sparring(strength), _, game) => {
                view.with_task(lang.thinking(), Job::Spar(game, *strength))
            }
            (_, Step::Seeking, game) => view.with_task(lang.seeking_hint(), Job::Hint(game)),
            (_, Step::Explaining, AnyGame::ConnectFour(game)) => {
                view.with_task(lang.analysing(), Job::Explain(game))
            }
            _ => View {
                prompt: Prompt::Move(lang.turn(scene)),
                commands: &[Command::Hint, Command::Undo, Command::Redo, Command::Quit],
                ..view
            },
        }
    }
}
