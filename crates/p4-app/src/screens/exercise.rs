//! A position, a goal and the moves that meet it: a puzzle, a retry, or a page of the rules.

use std::{mem, ops::RangeInclusive};

use p4_core::{AnyGame, Attempt, BoardGame, Cell, Explanation, Level, Outcome, ReviewedMove};

use super::{hints::Hints, menus, rules};
use crate::{
    Advice, Command, Context, Event, Finding, Item, Job, Occupant, Prompt, Scene, Tone, View,
    played_on, screens::Screen,
};

/// The lengths of puzzle, in the winner's moves.
pub const PUZZLE_LENGTHS: RangeInclusive<usize> = 1..=p4_core::Puzzle::MAX_WIN_IN;

/// What an exercise asks for, which says what moves it accepts and what follows it.
#[derive(Debug)]
pub enum Goal {
    /// A win in so many moves, played to its end against the best defence.
    WinIn(usize),
    /// Any move that mends this one of a review.
    Mend(ReviewedMove<Cell>),
    /// A best move, in the idea of the rules with this index.
    Idea(usize),
    /// Any move that is no slip, where the player once made one.
    Past(p4_scores::Puzzle),
}

/// How far an exercise has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The player is looking.
    Open,
    /// This move is being judged.
    Tried(Cell),
    /// The goal is met.
    Solved,
}

/// A position in which the player must find the move. A wrong one is refuted, and not played.
#[derive(Debug)]
pub struct Exercise {
    scene: Scene,
    goal: Goal,
    /// The ply at which it was set.
    start: usize,
    hints: Hints,
    stage: Stage,
    /// Whether it has taken a wrong move or a hint.
    has_stumbled: bool,
}

impl Exercise {
    /// Asks for the next move of `scene`.
    pub fn open(scene: Scene, goal: Goal) -> Screen {
        Screen::Exercise(Self {
            start: scene.board.ply(),
            scene,
            goal,
            hints: Hints::default(),
            stage: Stage::Open,
            has_stumbled: false,
        })
    }

    /// Seats the player on the winning side of `puzzle`.
    pub fn of_puzzle(puzzle: &p4_core::Puzzle, context: &mut Context) -> Screen {
        let game = puzzle.game().clone();
        context.tell(Tone::Info, context.lang.position_is(game.notation()));
        let scene = context
            .setup
            .facing(game.into(), Occupant::Level(Level::Perfect));
        Self::open(scene, Goal::WinIn(puzzle.win_in()))
    }

    /// What to show.
    pub fn view(&self, context: &Context) -> View {
        let (board, lang) = (&self.scene.board, context.lang);
        let (title, goal) = match self.goal {
            Goal::WinIn(moves) => {
                let left = moves - (board.ply() - self.start) / 2;
                (lang.win_in(moves), lang.puzzle_goal(left))
            }
            Goal::Mend(_) => (lang.try_again(), lang.find_better()),
            Goal::Idea(index) => {
                let topic = rules::ideas(board.kind())[index].topic;
                (lang.how_to_play(), lang.topic(topic).goal)
            }
            Goal::Past(_) => (lang.own_mistakes(), lang.went_wrong_here()),
        };
        let mut view = self.hints.view(&self.scene, title, lang);
        if !matches!(self.goal, Goal::WinIn(_)) {
            view.commands = &[Command::Hint, Command::Quit];
        }
        let job = match (self.stage, &self.goal, board) {
            (Stage::Open, ..) => {
                view.caption.push(goal);
                return view;
            }
            (Stage::Solved, ..) => {
                return View::new(view.title, view.body, view.caption, self.onward(context));
            }
            (Stage::Tried(cell), Goal::WinIn(_), AnyGame::ConnectFour(game)) => {
                Job::Attempt(game.clone(), cell.column)
            }
            (Stage::Tried(cell), ..) => Job::Judge(played_on(board, &[cell])),
        };
        View::waiting(view.title, view.body, lang.thinking(), job)
    }

    /// What to do once the goal is met.
    fn onward(&self, context: &Context) -> Prompt {
        let lang = context.lang;
        let next = match self.goal {
            Goal::WinIn(moves) => {
                let mut items = vec![Item::new("p", lang.next_puzzle(), Event::Puzzle(moves))];
                let longer = Item::new("+", lang.longer_puzzle(), Event::Puzzle(moves + 1));
                items.extend(PUZZLE_LENGTHS.contains(&(moves + 1)).then_some(longer));
                return Prompt::Menu(menus::or_leave(items, context));
            }
            Goal::Mend(_) => None,
            Goal::Idea(index) => rules::next(self.scene.board.kind(), index, lang),
            Goal::Past(_) => Some(Item::new("p", lang.next_puzzle(), Event::OwnPuzzle)),
        };
        let preferred = next.as_ref().map_or(Event::Back, |item| item.event.clone());
        Prompt::Menu(menus::preferring(Vec::from_iter(next), &preferred, context))
    }

    /// Does what the player asks.
    pub fn handle(mut self, event: &Event, context: &mut Context) -> Screen {
        let scene = &mut self.scene;
        match (event, self.stage) {
            (Event::Back, _) => return context.leave(scene.board.kind()),
            (Event::Play(target), Stage::Open) => {
                self.stage = context
                    .aim(scene, *target)
                    .map_or(Stage::Open, Stage::Tried);
            }
            (Event::Hint, Stage::Open) => {
                self.hints.ask(scene);
                self.record(p4_scores::Attempt::Failed, context);
            }
            (Event::Undo, Stage::Open) if context.undo(scene, self.start) => {
                self.hints = Hints::default();
            }
            (Event::Redo, Stage::Open) if context.redo(scene) => self.hints = Hints::default(),
            _ => {}
        }
        Screen::Exercise(self)
    }

    /// Takes a hint, or the verdict on the move tried.
    pub fn conclude(mut self, finding: &Finding, context: &mut Context) -> Screen {
        match (finding, mem::replace(&mut self.stage, Stage::Open)) {
            (Finding::Verdict(Some(tried)), _) => self.judge(tried, context),
            (Finding::Attempt(attempt, explanation), Stage::Tried(cell)) => {
                self.advance(cell, *attempt, explanation.as_ref(), context);
            }
            _ => self.hints.conclude(&self.scene, finding, context.lang),
        }
        Screen::Exercise(self)
    }

    /// Accepts or refutes the move `tried`, where one move is asked for.
    fn judge(&mut self, tried: &ReviewedMove<Cell>, context: &mut Context) {
        let is_right = match &self.goal {
            Goal::Mend(played) => played.is_mended_by(tried),
            Goal::Past(_) => tried.slip().is_none(),
            Goal::Idea(_) | Goal::WinIn(_) => tried.best().contains(&tried.cell()),
        };
        if is_right {
            self.solve(tried.cell(), context.lang.praise(tried), context);
        } else {
            let advice = Advice::of_refutation(&self.scene.board, tried);
            self.hints = Hints::remark(advice, context.lang.refutation(&self.scene, tried));
            self.record(p4_scores::Attempt::Failed, context);
        }
    }

    /// Plays on after an `attempt` on `cell` at a win in N, or refutes it with `explanation`.
    fn advance(
        &mut self,
        cell: Cell,
        attempt: Attempt,
        explanation: Option<&Explanation>,
        context: &mut Context,
    ) {
        let (scene, lang) = (&mut self.scene, context.lang);
        match (attempt, explanation) {
            (Attempt::Right { reply, .. }, _) => {
                context.play(scene, cell);
                scene.board.play_column(reply).ok();
                context.announce(scene);
                self.hints = Hints::default();
            }
            (Attempt::Wrong { score, reply }, Some(explanation)) => {
                let (mut advice, mut after) = Advice::of_fault(&scene.board, cell);
                let mut remarks = vec![lang.wrong_attempt(cell.column, score, reply)];
                if score.outcome() == Outcome::Loss {
                    advice.prove(&after, explanation);
                    remarks.extend(lang.proof(&scene.with_board(after), explanation));
                } else {
                    let reply = reply.and_then(|column| after.play_column(column).ok());
                    advice.number(reply.as_slice(), scene.board.to_move().opponent());
                }
                self.hints = Hints::remark(advice, remarks);
            }
            _ => {
                let moves = (scene.board.ply() - self.start) / 2 + 1;
                self.solve(cell, lang.puzzle_solved(moves), context);
            }
        }
    }

    /// Plays the move on `cell`, which meets the goal, with words of `praise`.
    fn solve(&mut self, cell: Cell, praise: String, context: &mut Context) {
        context.play(&mut self.scene, cell);
        self.hints = Hints::remark(Advice::default(), vec![praise]);
        self.stage = Stage::Solved;
        self.record(p4_scores::Attempt::Solved, context);
    }

    /// Keeps how the first `attempt` at an old mistake went. Later ones have had help.
    fn record(&mut self, attempt: p4_scores::Attempt, context: &mut Context) {
        let is_solved = attempt == p4_scores::Attempt::Solved;
        let Goal::Past(puzzle) = &self.goal else {
            return;
        };
        if mem::replace(&mut self.has_stumbled, true) {
            return context.inform(is_solved.then(|| context.lang.will_come_back()));
        }
        let result = context
            .store
            .record_puzzle(&context.setup.names[0], puzzle, attempt);
        let solved = context.written(result).filter(|_| is_solved);
        context.inform(solved.map(|solved| context.lang.mistakes_mended(solved)));
    }
}
