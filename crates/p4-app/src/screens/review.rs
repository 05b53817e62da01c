//! A review, open at one of its moves.

use p4_core::{BoardGame, Cell, Review, ReviewedMove, Status};

use super::{
    exercise::{Exercise, Goal},
    explore::Explorer,
    menus,
    play::Play,
};
use crate::{
    Advice, Bar, Body, Context, Event, Item, Language, Prompt, Scene, View, screens::Screen,
};

/// A reviewed game, which the player steps through.
#[derive(Debug)]
pub struct Reviewer {
    /// The game as it ended.
    end: Scene,
    review: Review<Cell>,
    /// How many moves come before the position on show.
    ply: usize,
}

impl Reviewer {
    /// The `review` of the game that led to `end`, open at its lesson. Against the computer, it is
    /// about the human's moves.
    pub fn new(end: Scene, review: Review<Cell>) -> Self {
        let lesson = review.lesson_for(end.pupil()).map(ReviewedMove::index);
        let mut reviewer = Self {
            end,
            review,
            ply: 0,
        };
        reviewer.show(lesson.unwrap_or(usize::MAX));
        reviewer
    }

    /// The position before the move on show, with what the coach sees there. It can be played on.
    pub fn shown(&self) -> Scene {
        let mut scene = self.end.with_board(self.end.board.rewound(self.ply));
        if let Some(played) = self.current() {
            scene.advice = Advice::of_move(&scene.board, played);
        }
        scene
    }

    /// The review with no menu, as a command prints it.
    pub fn page(&self, lang: Language) -> View {
        let (scene, pupil) = (self.shown(), self.end.pupil());
        let caption = self
            .current()
            .map(|played| lang.comment(&scene, played))
            .unwrap_or_default();
        let bar = |played: &ReviewedMove<Cell>| Bar {
            cell: played.cell(),
            leader: played.leader(),
            is_proved: played.after().score().is_some(),
            is_faulty: played.is_faulty() && pupil.is_none_or(|pupil| pupil == played.player()),
        };
        let body = Body::Review(scene, self.review.moves().iter().map(bar).collect());
        let details = lang.overview(&self.end, &self.review);
        View {
            details,
            ..View::new(lang.review(), body, caption, Prompt::Wait)
        }
    }

    /// What to show.
    pub fn view(&self, context: &Context) -> View {
        let lang = context.lang;
        let mut items = Vec::new();
        if self.retriable().is_some() {
            items.push(Item::new("t", lang.try_again(), Event::Try));
        }
        // The lesson is the last mistake, so the others are reached going back, then round.
        let faults = || {
            self.review
                .faults(self.end.pupil())
                .map(ReviewedMove::index)
        };
        let other = faults()
            .rfind(|&ply| ply < self.ply)
            .or_else(|| faults().next_back());
        if let Some(ply) = other.filter(|&ply| ply != self.ply) {
            let label = lang.other_mistake(ply + 1);
            items.push(Item::new("n", label, Event::Show(ply)));
        }
        items.extend([
            Item::new("e", lang.analysis_board(), Event::Explore),
            Item::new("c", lang.play_on(self.ply + 1), Event::PlayOn),
            Item::new("p", lang.rematch(), Event::Rematch),
        ]);
        View {
            prompt: Prompt::Menu(menus::or_leave(items, context)),
            ..self.page(lang)
        }
    }

    /// Does what the player asks.
    pub(crate) fn handle(mut self, event: &Event, context: &mut Context) -> Screen {
        let inner = match (event, self.retriable()) {
            (Event::Back, _) => return context.leave(self.end.board.kind()),
            (Event::Rematch, _) => return Play::rematch(&self.end, context),
            (Event::PlayOn, _) => return Play::play_on(&self.shown(), context),
            (Event::Explore, _) => Explorer::open(&self.end, self.ply),
            (Event::Try, Some(played)) => {
                let scene = self.end.with_board(self.shown().board);
                Exercise::open(scene, Goal::Mend(played.clone()))
            }
            (event, _) => {
                if let Event::Show(ply) = event {
                    self.show(*ply);
                }
                return Screen::Review(self);
            }
        };
        context.descend(Screen::Review(self), inner)
    }

    /// The move on show; `None` at the end of an unfinished game.
    fn current(&self) -> Option<&ReviewedMove<Cell>> {
        self.review.moves().get(self.ply)
    }

    /// The move on show, if a person played it and could have done better.
    fn retriable(&self) -> Option<&ReviewedMove<Cell>> {
        self.current().filter(|played| {
            played.is_improvable()
                && !played.best().is_empty()
                && self.end.players[played.player()].is_local()
        })
    }

    /// Shows the position after `ply` moves, or the last one in which a move could be made.
    fn show(&mut self, ply: usize) {
        let board = &self.end.board;
        self.ply = ply.min(board.ply() - usize::from(board.status() != Status::Playing));
    }
}
