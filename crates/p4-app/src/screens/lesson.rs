//! A lesson: its pictures, then its tasks, then the next lesson.

use p4_core::{AnyGame, BoardGame, Cell, GameKind, Player, Threat, morpion::Shape};
use p4_scores::{Attempt, CourseItem};

use super::{Go, Practice, Reply, Route, Screen, parts::cards::Exercise};
use crate::coach::{Sight, Source};
use crate::course::{Lesson, Marking, Picture, Task, example, lessons};
use crate::{Body, Context, Event, Item, Language, Menu, Scene, View};

/// The lessons of one game, open at one of them.
pub struct Teaching {
    kind: GameKind,
    /// The lesson's number, from 1.
    number: usize,
    /// The index of the picture on show.
    picture: usize,
    /// The index of the next task.
    task: usize,
}

impl Teaching {
    /// The start of the lesson with this `number`, from 1, if this `kind` of game has it.
    pub fn open(kind: GameKind, number: usize) -> Option<Self> {
        let lesson = Self {
            kind,
            number,
            picture: 0,
            task: 0,
        };
        (1..=lessons(kind).len())
            .contains(&number)
            .then_some(lesson)
    }

    /// The lesson on show.
    const fn lesson(&self) -> &'static Lesson {
        &lessons(self.kind)[self.number - 1]
    }

    /// Its number and its name.
    fn title(&self, lang: Language) -> String {
        let name = (self.lesson().title)(lang);
        lang.lesson_heading(self.number, lessons(self.kind).len(), name)
    }

    /// The label of the way to the next lesson, if there is one.
    fn next_lesson(&self, lang: Language) -> Option<String> {
        Some(lang.next_lesson((lessons(self.kind).get(self.number)?.title)(lang)))
    }

    /// The way to `task`.
    fn set(&self, task: Task, lang: Language) -> Route {
        let (lesson, title) = (self.lesson(), self.title(lang));
        let (source, prompt) = match task {
            Task::Card(moves, theme, prompt) => {
                let board = lesson.position(moves);
                (Source::Position(board, Some(theme)), prompt(lang))
            }
            Task::Shape(moves, kind) => {
                let board = lesson.position(moves);
                let makes_it = |&cell: &Cell| matches!(Sight::of(&board, cell), Some(Sight::Shapes(Some(made), _)) if made.kind == kind);
                let answers = board.legal_moves().filter(makes_it).collect();
                let prompt = lang.shape_goal(lang.shape(kind));
                (Source::Given(board, answers), prompt)
            }
            Task::Sheet(entry) => return Route::Drill(Practice::Example(entry, title)),
        };
        let is_last = self.task + 1 == lesson.tasks.len();
        let onward = self.next_lesson(lang).filter(|_| is_last);
        Route::Exercise(Box::new(Exercise {
            title: Some(title),
            prompt: Some(prompt),
            onward: Some(("n", onward.unwrap_or_else(|| lang.go_on()))),
            hides_plans: true,
            ..Exercise::new(source)
        }))
    }

    /// Keeps this lesson as done. Only Connect Four has a course to keep it in.
    fn record(&self, context: &mut Context) {
        if self.kind == GameKind::ConnectFour {
            context.record_course(CourseItem::Lesson(self.number), Attempt::Solved);
        }
        context.inform(context.lang.lesson_done(self.number));
    }
}

impl Screen for Teaching {
    fn view(&self, context: &Context) -> View {
        let (lang, lesson) = (context.lang, self.lesson());
        let &Picture(moves, marking, words) = &lesson.pictures[self.picture];
        let mut scene = context.setup.against_coach(lesson.position(moves));
        draw(&mut scene, marking);
        let mut items = vec![match self.picture + 1 {
            next if next < lesson.pictures.len() => Item::new("t", lang.go_on(), Event::Show(next)),
            _ => Item::new("t", lang.try_it(), Event::Try),
        }];
        let skip = Go::Replace(Route::Lesson(self.kind, self.number + 1));
        let next = self.next_lesson(lang);
        items.extend(next.map(|label| Item::new("n", label, skip)));
        let (body, menu) = (Body::Scene(scene), Menu::new(items));
        View::menu(self.title(lang), body, vec![words(lang)], menu)
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        match *event {
            Event::Show(picture) => self.picture = picture.min(self.lesson().pictures.len() - 1),
            Event::Try => return Go::Open(self.set(self.lesson().tasks[self.task], context.lang)),
            _ => {}
        }
        Go::Stay
    }

    fn resume(&mut self, reply: Reply, context: &mut Context) -> Go {
        let is_last = self.task + 1 == self.lesson().tasks.len();
        match reply {
            Reply::Solved(_) if is_last => self.record(context),
            Reply::Solved(_) => {
                self.task += 1;
                return self.handle(&Event::Try, context);
            }
            // A player who solves the last task has done the lesson, even if they stop there.
            Reply::Stopped(Attempt::Solved) if is_last => {
                self.record(context);
                return Go::Back(Reply::Left);
            }
            _ => return Go::Stay,
        }
        match (self.next_lesson(context.lang), self.kind) {
            (Some(_), kind) => Go::Replace(Route::Lesson(kind, self.number + 1)),
            (None, GameKind::ConnectFour) => Go::Replace(Route::Chapters),
            (None, GameKind::Morpion) => Go::Back(Reply::Left),
        }
    }
}

/// Puts the `marking` of a picture on its `scene`.
fn draw(scene: &mut Scene, marking: Marking) {
    let (board, advice) = (&mut scene.game, &mut scene.advice);
    let mut threats: Vec<_> = board.threats().collect();
    // A threat high above the discs would only distract from those that are about to count.
    let is_near = |&Threat { cell, .. }: &Threat| {
        board.landing(cell).is_ok_and(|top| cell.row <= top.row + 1)
    };
    if threats.iter().any(is_near) {
        threats.retain(is_near);
    }
    match (marking, &board) {
        (Marking::Plain, _) => {}
        (Marking::Steps(count), _) => {
            let before = board.rewound(board.ply() - count);
            advice.number(&board.played_cells()[before.ply()..], before.to_move());
            advice.pick_out(&threats);
            *board = before;
        }
        (Marking::Centre, _) => advice.best = vec![Cell::new(board.width() / 2, 0)],
        (Marking::Shapes, AnyGame::Morpion(game)) => {
            advice.warn(&threats);
            advice.pick_out_shapes(&Shape::standing(game, Player::First));
        }
        (Marking::Marks(entry), _) => {
            advice.mark_sheet(&example(entry).entries()[0].rules, board);
        }
        (Marking::Threats | Marking::Shapes, _) => advice.pick_out(&threats),
    }
}
