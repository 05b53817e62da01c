//! One line of the repertoire, played through. A new entry is shown; any other is asked from memory.

use std::borrow::Cow;

use p4_core::course::{self, Basis, Entry, Repertoire};
use p4_core::{BoardGame, Cell, Game, Status};
use p4_scores::{Attempt, CourseItem};

use super::{Go, Practice, Reply, Route, Screen, parts::cards::Exercise};
use crate::coach::Source;
use crate::course::{COLUMNS, Line, Pupil, REPERTOIRE, advice_after, example};
use crate::{Advice, Body, Command, Context, Event, Finding, Item, Job, Menu, Scene, View};

/// How much help the player has with the entry that holds, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Aid {
    /// None so far.
    Memory,
    /// Its move, or its sheet.
    Entry,
    /// Its sheet, and the move that it gives on this turn.
    Move,
}

/// A line on the board.
pub struct Drill {
    practice: Practice,
    repertoire: Cow<'static, Repertoire>,
    /// The position on show.
    game: Game,
    /// The position of the line's last entry.
    end: Game,
    pupil: Pupil,
    /// The entry that holds, until the line is over.
    entry: Option<Entry>,
    aid: Aid,
    /// Whether any entry was shown, so that the line comes back at once.
    was_helped: bool,
}

impl Drill {
    /// The next line of `practice`, unless the player has nothing left to learn in it today.
    pub fn open(practice: Practice, context: &mut Context) -> Option<Self> {
        let pupil = context.pupil();
        let (repertoire, line) = match practice {
            Practice::Chapter(chapter) => (Cow::Borrowed(&*REPERTOIRE), pupil.next_line(chapter)),
            Practice::Example(entry, _) => {
                let own = example(entry);
                let end = own.entries()[0].position.clone();
                let start = end.ply();
                (Cow::Owned(own), Some(Line { end, start }))
            }
        };
        context.inform(line.is_none().then(|| context.lang.nothing_to_learn()));
        let Line { end, start } = line?;
        let mut drill = Self {
            practice,
            repertoire,
            game: end.rewound(start).reseeded(context.next_seed()),
            end,
            pupil,
            entry: None,
            aid: Aid::Memory,
            was_helped: false,
        };
        drill.meet_entry(context);
        Some(drill)
    }

    /// The position, between the player and the coach.
    fn scene(&self, context: &Context) -> Scene {
        context.setup.against_coach(self.game.clone().into())
    }

    /// Plays `column`, and announces it.
    fn play(&mut self, column: usize, context: &mut Context) {
        self.game.play(column).ok();
        context.announce(&self.scene(context));
    }

    /// The repertoire's move, while the player has one to make.
    fn advice(&self) -> Option<course::Advice> {
        self.entry.as_ref().and(self.repertoire.advice(&self.game))
    }

    /// Whether the repertoire leads to the position after `column`.
    fn accepts(&self, column: usize) -> bool {
        let mut after = self.game.clone();
        after.play(column).is_ok() && self.repertoire.leads_to(&after)
    }

    /// If the position has an entry, closes the one that held, and takes this one unless it is
    /// beyond the line.
    fn meet_entry(&mut self, context: &mut Context) {
        let ply = self.game.ply();
        let entry = self.repertoire.advice(&self.game).map(|it| it.entry);
        let Some(entry) = entry.filter(|entry| entry.position.ply() == ply) else {
            return;
        };
        self.close_entry(context);
        if ply <= self.end.ply() {
            let is_shown =
                matches!(self.practice, Practice::Example(..)) || self.pupil.is_new(&entry);
            self.aid = if is_shown { Aid::Entry } else { Aid::Memory };
            self.entry = Some(entry);
        }
    }

    /// Keeps how the entry that held went. One that had to be shown is due at once.
    fn close_entry(&mut self, context: &mut Context) {
        let (Some(entry), Practice::Chapter(_)) = (self.entry.take(), &self.practice) else {
            return;
        };
        let attempt = match self.aid {
            Aid::Memory => Attempt::Solved,
            Aid::Entry | Aid::Move => Attempt::Failed,
        };
        self.was_helped |= attempt == Attempt::Failed;
        let moves = self.repertoire.entries()[entry.index].position.notation();
        context.record_course(CourseItem::Entry(moves), attempt);
    }

    /// Goes on from the player's move: with the line's own reply, or else to the end of the line.
    fn go_on(&mut self, context: &mut Context) {
        let game = &self.game;
        let is_on_line = self.end.rewound(game.ply()).key() == game.key();
        let reply = self.end.moves().nth(game.ply());
        // A move to remember is played out only when it is new and no reply has an entry of its own.
        let is_played_out = matches!(self.entry, Some(Entry { column: None, .. }))
            || (self.aid != Aid::Memory && (0..COLUMNS).all(|column| self.holds_after(column)));
        if let Some(reply) = reply.filter(|_| is_on_line) {
            self.play(reply, context);
            self.meet_entry(context);
        } else if game.status() != Status::Playing || !is_played_out {
            self.close_entry(context);
        }
    }

    /// Whether the entry that holds still does after the reply in `column`.
    fn holds_after(&self, column: usize) -> bool {
        advice_after(&self.repertoire, &self.game, column)
            .is_none_or(|next| Some(next.entry) == self.entry)
    }

    /// The name of the screen.
    fn title(&self, context: &Context) -> String {
        match &self.practice {
            Practice::Example(_, title) => title.clone(),
            Practice::Chapter(_) => context.lang.repertoire(),
        }
    }

    /// What to show once the line is over.
    fn ending(&self, context: &Context) -> View {
        let lang = context.lang;
        let mut caption = vec![match self.game.status() {
            Status::Playing => lang.line_ends(),
            _ => lang.line_won(),
        }];
        let again = Go::Replace(Route::Drill(self.practice.clone()));
        let (label, go) = match self.practice {
            Practice::Example(..) => (lang.go_on(), Go::Back(Reply::Solved(Attempt::Solved))),
            Practice::Chapter(_) if self.was_helped => (lang.from_memory(), again),
            Practice::Chapter(_) => {
                caption.push(lang.line_comes_back());
                (lang.next_line(), again)
            }
        };
        let menu = Menu::new(vec![Item::new("n", label, go)]);
        let body = Body::Scene(self.scene(context));
        View::menu(self.title(context), body, caption, menu)
    }
}

impl Screen for Drill {
    fn view(&self, context: &Context) -> View {
        let (lang, title, mut scene) = (context.lang, self.title(context), self.scene(context));
        let Some(entry) = &self.entry else {
            return self.ending(context);
        };
        if self.aid != Aid::Memory {
            scene.advice.mark_sheet(&entry.rules, &self.game);
        }
        let Some(advice) = self.advice() else {
            // A defence that stays within the sheet gives more practice at it.
            let likings = (0..COLUMNS).map(|column| u16::from(self.holds_after(column)) * u16::MAX);
            let job = Job::Defend(self.game.clone(), likings.collect());
            return View::waiting(title, Body::Scene(scene), lang.thinking(), job);
        };
        let turns_in = (self.game.ply() - entry.position.ply()) / 2;
        let caption = match (self.aid, advice.basis) {
            (Aid::Memory, _) => Vec::from_iter((turns_in == 0).then(|| lang.recall_sheet())),
            _ if turns_in == 0 || self.aid == Aid::Move => {
                scene.advice = Advice::of_repertoire(&self.game, &advice);
                vec![lang.repertoire_move(&self.game, &advice)]
            }
            // A sheet's rules are told once, when they are first needed.
            (_, Basis::Rule(_)) if turns_in == 1 => lang.sheet(lang.your_rules(), &entry.rules),
            (_, Basis::QuickWin { moves }) => vec![lang.see_quick_win(moves)],
            _ => Vec::new(),
        };
        View::board(title, scene, caption, &[Command::Hint, Command::Quit], lang)
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        match (event, self.advice()) {
            (Event::Do(Command::Hint), Some(_)) if self.aid == Aid::Memory => self.aid = Aid::Entry,
            (Event::Do(Command::Hint), Some(_)) => self.aid = Aid::Move,
            (&Event::Play(target), Some(_))
                if let Some(cell) = context.aim(&self.scene(context), target) =>
            {
                if self.accepts(cell.column) {
                    self.play(cell.column, context);
                    self.aid = self.aid.min(Aid::Entry);
                    self.go_on(context);
                } else {
                    context.refuse(context.lang.not_that(context.lang.columns(&[cell.column])));
                    self.aid = Aid::Move;
                }
            }
            _ => {}
        }
        Go::Stay
    }

    /// Plays the defence's move.
    fn conclude(&mut self, finding: Finding, context: &mut Context) -> Go {
        if let Finding::Move(choice) = finding {
            self.play(choice.column(), context);
            self.meet_entry(context);
        }
        Go::Stay
    }

    /// Asks a move to remember as a card, which refutes a wrong one.
    fn settle(&mut self, context: &mut Context) -> Go {
        let remembered = self.advice().filter(|it| it.basis == Basis::Remembered);
        let (Some(course::Advice { cell, .. }), Aid::Memory) = (remembered, self.aid) else {
            return Go::Stay;
        };
        let mut answers = vec![cell, Cell::new(COLUMNS - 1 - cell.column, cell.row)];
        answers.retain(|cell| self.accepts(cell.column));
        Go::Open(Route::Exercise(Box::new(Exercise {
            title: Some(self.title(context)),
            prompt: Some(context.lang.recall_move()),
            ..Exercise::new(Source::Given(self.game.clone().into(), answers))
        })))
    }

    /// Plays the move that the card asked for.
    fn resume(&mut self, reply: Reply, context: &mut Context) -> Go {
        if let Reply::Solved(Attempt::Failed) | Reply::Stopped(Attempt::Failed) = reply {
            self.aid = Aid::Entry;
        }
        let (Reply::Solved(_), Some(advice)) = (reply, self.advice()) else {
            return Go::Back(self.leave(context));
        };
        self.game.play(advice.cell.column).ok();
        self.go_on(context);
        Go::Stay
    }

    /// An entry that was forgotten is kept as such. One that was left half done counts for nothing.
    fn leave(&mut self, context: &mut Context) -> Reply {
        match &self.entry {
            Some(entry) if self.aid != Aid::Memory && !self.pupil.is_new(entry) => {
                self.close_entry(context);
            }
            Some(_) => {}
            None => return Reply::Stopped(Attempt::Solved),
        }
        Reply::Left
    }
}
