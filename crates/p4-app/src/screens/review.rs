//! A review, open at one of its moves.

use p4_core::{BoardGame, Cell, GameKind, Status, coach::ReviewedMove};
use p4_scores::FinishedGame;

use super::{Go, Route, Screen, parts::cards::Exercise};
use crate::{
    Advice, Bar, Body, Command, Context, Debrief, Demo, Event, Finding, Item, Job, Language, Mark,
    Menu, Prompt, Scene, View,
    coach::{Comment, Mistake, Source},
    course::Topic,
    play::stored,
};

/// The wait while the coach goes through a game.
pub struct Reviewing(pub Box<Scene>);

impl Reviewing {
    /// The wait for a `game` of the history, unless it breaks the rules.
    pub fn kept(game: &FinishedGame, context: &mut Context) -> Option<Self> {
        let refuse = |fault| context.refuse(context.lang.cannot_open(context.lang.fault(&fault)));
        Some(Self(stored::finished(game).map_err(refuse).ok()?.into()))
    }
}

impl Screen for Reviewing {
    fn view(&self, Context { lang, .. }: &Context) -> View {
        let (body, job) = (Body::Scene(*self.0.clone()), Job::Review(self.0.clone()));
        View::waiting(lang.review(), body, lang.reviewing(), job)
    }

    fn conclude(&mut self, finding: Finding, _: &mut Context) -> Go {
        match finding {
            Finding::Review(debrief) => Go::Replace(Route::Reviewed(debrief.into())),
            _ => Go::Stay,
        }
    }
}

/// A reviewed game, which the player steps through.
#[derive(Debug)]
pub struct Reviewer {
    debrief: Debrief,
    /// How many moves come before the position on show.
    ply: usize,
    /// The plies whose better move has been asked for. Until then, the player may look for it.
    revealed: Vec<usize>,
}

impl Reviewer {
    /// `debrief`, open at the move that teaches most.
    pub fn new(debrief: Debrief) -> Self {
        let opening = debrief.opens_on().map_or(usize::MAX, ReviewedMove::index);
        let mut reviewer = Self {
            debrief,
            ply: 0,
            revealed: Vec::new(),
        };
        reviewer.show(opening);
        reviewer
    }

    /// The position before the move on show. It can be played on.
    pub fn shown(&self) -> Scene {
        let end = &self.debrief.end;
        end.with_game(end.game.rewound(self.ply))
    }

    /// The plan or the line behind the move on show, if it has more to show than the review does.
    fn demo(&self) -> Option<Demo> {
        self.comment()?.demo.filter(Demo::has_more)
    }

    /// Why the move on show is worse than another, if it is blamed.
    fn comment(&self) -> Option<Comment> {
        Some(Comment::of(&self.shown().game, self.blamed()?))
    }

    /// The review for print, where nobody can step through a plan: with the marks of its
    /// sheet, and the sentences on how it goes on from the numbered moves.
    pub fn printed(&self, lang: Language) -> (View, Vec<String>) {
        let (mut page, comment) = (self.page(lang), self.comment());
        let (Some(demo), Body::Review(scene, _)) =
            (comment.as_ref().and_then(Comment::shown), &mut page.body)
        else {
            return (page, Vec::new());
        };
        if let (Some(rules), 0) = (demo.rules(), demo.last_page()) {
            scene.advice.mark_sheet(rules, &scene.game);
            // The sentences name the mistake anyway, but only the grid has the sheet.
            (scene.advice.marks).sort_by_key(|&(_, mark)| mark == Mark::Fault);
        }
        let sequel = lang.sequel(scene, demo, 0);
        (page, sequel)
    }

    /// The review with its answer and no menu.
    fn page(&self, lang: Language) -> View {
        let (mut scene, debrief) = (self.shown(), &self.debrief);
        let mut caption = Vec::new();
        if let Some(played) = self.blamed() {
            scene.advice = Advice::of_comment(&scene.game, played);
            caption = lang.comment(&scene, played);
            caption.extend(self.topic().map(|topic| lang.topic(topic)));
        } else if let Some(played) = debrief.review.moves().get(self.ply) {
            scene.advice = Advice::of_move(&scene.game, played.cell());
            caption = lang.plain_move(&scene, played, debrief.audience());
        }
        let faults: Vec<_> = debrief.faults().map(ReviewedMove::index).collect();
        let bar = |played: &ReviewedMove| Bar {
            cell: played.cell(),
            leader: played.leader(),
            is_proved: played.after().score().is_some(),
            is_faulty: faults.contains(&played.index()),
        };
        let body = Body::Review(scene, debrief.review.moves().iter().map(bar).collect());
        View {
            details: lang.overview(debrief),
            ..View::new(lang.review(), body, caption, Prompt::Wait)
        }
    }

    /// The way to the card of the move on show, in which the player may have chosen a `first_move`.
    fn retry(&mut self, first_move: Option<Cell>, lang: Language) -> Option<Route> {
        let (played, Scene { game, players, .. }) = (self.retriable()?.clone(), self.shown());
        self.revealed.push(self.ply);
        let prompt = (!played.is_faulty()).then(|| lang.goal_hold_out());
        let source = if played.is_faulty() {
            Source::Mistake(Mistake { game, played }.into())
        } else {
            Source::Given(game, played.best().to_vec())
        };
        Some(Route::Exercise(Box::new(Exercise {
            title: Some(lang.try_again()),
            prompt,
            players: Some(players),
            first_move,
            onward: Some(("q", lang.go_back())),
            ..Exercise::new(source)
        })))
    }

    /// The lesson of the course that is about the mistake on show.
    fn topic(&self) -> Option<Topic> {
        Topic::covering(&self.shown().game, self.blamed()?)
    }

    /// The move on show, if the review holds it against its player.
    fn blamed(&self) -> Option<&ReviewedMove> {
        self.debrief.fault_at(self.ply)
    }

    /// The move on show, if someone at this keyboard played it and could have done better.
    fn retriable(&self) -> Option<&ReviewedMove> {
        let players = &self.debrief.end.players;
        (self.blamed())
            .filter(|played| !played.best().is_empty() && players[played.player()].is_local())
    }

    /// Shows the position after `ply` moves, or the last one in which a move could be made.
    pub fn show(&mut self, ply: usize) {
        let board = &self.debrief.end.game;
        self.ply = ply.min(board.ply() - usize::from(board.status() != Status::Playing));
    }
}

impl Screen for Reviewer {
    /// A mistake that can be tried again is first a question.
    fn view(&self, &Context { lang, .. }: &Context) -> View {
        let (mut view, mut items, mut is_question) = (self.page(lang), Vec::new(), false);
        let retriable = self.retriable();
        if retriable.is_some() {
            items.push(Item::new("t", lang.try_again(), Event::Try));
        }
        if let (Some(played), Body::Review(scene, _)) = (retriable, &mut view.body)
            && !self.revealed.contains(&self.ply)
        {
            scene.advice = Advice::of_fault(played.cell(), None);
            view.caption = lang.question(scene, played);
            items.push(Item::new("v", lang.show_answer(), Command::Explain));
            is_question = true;
        } else if self.demo().is_some() {
            items.push(Item::new("v", lang.see_the_plan(), Command::Demo));
        }
        if let (Some(topic), false) = (self.topic(), is_question) {
            let lesson = Route::Lesson(GameKind::ConnectFour, topic as usize);
            items.push(Item::new("l", lang.open_lesson(topic as usize), lesson));
        }
        // The review often opens on the last mistake, so the others are reached going back, then round.
        let faults = || self.debrief.faults().map(ReviewedMove::index);
        let other = faults()
            .rfind(|&ply| ply < self.ply)
            .or_else(|| faults().next_back());
        if let Some(ply) = other.filter(|&ply| ply != self.ply) {
            let label = lang.other_mistake(ply + 1);
            items.push(Item::new("n", label, Event::Show(ply)));
        }
        items.push(Item::new("e", lang.analysis_board(), Command::Explore));
        if self.debrief.end.is_playable() {
            let label = lang.play_on(self.ply + 1);
            items.push(Item::new("c", label, Command::Computer));
        }
        let menu = Menu {
            takes_move: is_question,
            ..Menu::new(items)
        };
        view.prompt = Prompt::Menu(if is_question { menu } else { menu.or_leave() });
        view
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        let (end, mut route) = (Box::new(self.debrief.end.clone()), None);
        match *event {
            Event::Do(Command::Computer) => route = Some(Route::PlayOn(self.shown().into())),
            Event::Do(Command::Explore) => route = Some(Route::Explore(end, self.ply)),
            Event::Do(Command::Demo) if let Some(demo) = self.demo() => {
                return Go::Open(Route::Walkthrough(end, demo.into()));
            }
            Event::Do(Command::Explain) => self.revealed.push(self.ply),
            Event::Try => route = self.retry(None, context.lang),
            Event::Play(cell) => route = self.retry(Some(cell), context.lang),
            Event::Show(ply) => self.show(ply),
            _ => {}
        }
        route.map_or(Go::Stay, Go::Open)
    }
}
