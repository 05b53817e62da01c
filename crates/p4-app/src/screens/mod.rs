//! The screens, and the one router that opens them.
//!
//! The [`App`](crate::App) keeps a stack of screens and shows the top one. A screen says where to
//! [`Go`] by naming a [`Route`], and imports no other: what several have in common is in [`parts`].

mod card;
mod course;
mod drill;
mod explore;
mod friend;
mod games;
mod lesson;
mod menus;
mod over;
pub mod parts;
mod paste;
mod play;
mod progress;
mod questions;
mod review;
mod scores;
mod training;
mod walkthrough;

use p4_core::{Game, GameKind, training::Card};
use p4_scores::{Attempt, FinishedGame, Name, Save};

use self::parts::cards::Exercise;
use self::parts::ending::{Ending, Series};
pub use self::{parts::cards::Deck, review::Reviewer};
use crate::course::Chapter;
use crate::{Bind, Context, Debrief, Demo, Event, Finding, Invitation, Purpose, Scene, View};

/// One screen, with its own data. Only its view is required.
pub trait Screen: Send {
    /// What to show. The app adds `q`, the way out, to a menu that has none.
    fn view(&self, context: &Context) -> View;

    /// Does what the player asks. The app itself takes [`Event::Go`] and [`Command::Quit`](crate::Command::Quit).
    fn handle(&mut self, _event: &Event, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Takes the result of the view's search.
    fn conclude(&mut self, _finding: Finding, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Does what can wait until the view is on show, such as saving.
    fn settle(&mut self, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Takes the reply of the screen that this one opened, which has closed.
    fn resume(&mut self, _reply: Reply, _context: &mut Context) -> Go {
        Go::Stay
    }

    /// Closes because the player has gone back, and replies to the screen beneath.
    fn leave(&mut self, _context: &mut Context) -> Reply {
        Reply::Left
    }

    /// Whether the connection to a friend must last as long as this screen is on the stack.
    fn needs_friend(&self) -> bool {
        false
    }
}

/// Where to go next.
#[derive(Clone, Debug, derive_more::From)]
pub enum Go {
    /// Stay on this screen.
    Stay,
    /// Open a screen over this one, which is resumed when it closes.
    #[from]
    Open(Route),
    /// Open a screen in place of this one. Its reply goes to the screen beneath.
    Replace(Route),
    /// Close this screen. The program ends if it was the last.
    Back(Reply),
}

/// What a screen that closes tells the one beneath.
#[derive(Clone, Copy, Debug)]
pub enum Reply {
    /// The player went back, or the screen could not go on.
    Left,
    /// The player finished an exercise and wants what follows. This is how their first try went.
    Solved(Attempt),
    /// The player left an exercise, finished or not, after a first try that went so.
    Stopped(Attempt),
}

/// What to practise of the repertoire.
#[derive(Clone, Debug)]
pub enum Practice {
    /// The player's next line in this chapter, or else in any.
    Chapter(Option<Chapter>),
    /// This entry, as the task of the lesson with this title. Nothing is kept of it.
    Example(&'static str, String),
}

/// A screen to open, with what it needs to know. It is for the current player and the current game.
#[derive(Clone, Debug)]
pub enum Route {
    /// The main menu, which makes this game the current one.
    Menu(GameKind),
    /// A menu under the main one, which this function gives.
    Submenu(fn(&Context) -> View),
    /// The questions before a game, or those of a setting.
    Questions(Purpose),
    /// The scores.
    Scores,
    /// The unfinished and the finished games.
    Games,
    /// The player's results and strength at a game.
    Progress(GameKind),
    /// A new game from this position.
    Play(Box<Scene>),
    /// A guided game of the current player's, from this position.
    Guided(Box<Game>),
    /// The player's next game of the final exam.
    Exam,
    /// A new game between the players of this one, with the other to start.
    Rematch(Box<Scene>, Option<Series>),
    /// The rest of a game from this position. It counts for nothing.
    PlayOn(Box<Scene>),
    /// The rest of a saved game.
    Resume(Box<Save>),
    /// The rest of the newest saved game: that of this player, or else of anybody.
    ResumeNewest(Option<Name>),
    /// The result of a game that has just ended.
    Over(Box<Ending>),
    /// A game that the first player of this scene hosts for a friend.
    Host(Box<Scene>, Bind),
    /// A friend's game, joined under this name.
    Join(Invitation, Name),
    /// A rematch with a friend, once they want it too.
    AskRematch(Series),
    /// The review of a game.
    Review(Box<Scene>),
    /// The review of a game of the history.
    Kept(Box<FinishedGame>),
    /// A review that the coach has finished.
    Reviewed(Box<Debrief>),
    /// The question of which game to put on the analysis board.
    Paste,
    /// The analysis board, after so many moves of a game, or all of them if it has fewer.
    Explore(Box<Scene>, usize),
    /// A plan or a long line, step by step.
    Walkthrough(Box<Scene>, Box<Demo>),
    /// A card, once it has been made.
    Exercise(Box<Exercise>),
    /// A card that has been made for an exercise.
    Card(Box<Exercise>, Box<Card>),
    /// The course, where the player left it.
    Course,
    /// The list of the lessons of Connect Four.
    Lessons,
    /// A lesson of this game, by its number from 1.
    Lesson(GameKind, usize),
    /// The chapters of the repertoire.
    Chapters,
    /// A line of the repertoire to play through.
    Drill(Practice),
    /// One card after another.
    Deal(Deck),
}

impl Route {
    /// The screen, or `None` once the player has been told why it cannot open.
    pub(crate) fn open(self, context: &mut Context) -> Option<Box<dyn Screen>> {
        use self::{course::Contents, friend::WithFriend, menus::Plain, play::Play};
        Some(match self {
            Self::Menu(kind) => {
                context.setup.kind = kind;
                Box::new(Plain(menus::main))
            }
            Self::Submenu(view) => Box::new(Plain(view)),
            Self::Questions(purpose) => match questions::Questions::open(purpose, context) {
                Some(questions) => Box::new(questions),
                None => return Self::Paste.open(context),
            },
            Self::Scores => Box::new(scores::Scores::open(context)),
            Self::Games => Box::new(games::Games::open(context)),
            Self::Progress(kind) => Box::new(progress::Progress::open(kind, context)),
            Self::Play(scene) => Box::new(Play::start(*scene, context)),
            Self::Guided(game) => Box::new(Play::start(context.guided(*game), context)),
            Self::Exam => Box::new(Play::start(context.exam(), context)),
            Self::Rematch(scene, series) => Box::new(Play::rematch(&scene, series, context)),
            Self::PlayOn(scene) => Box::new(Play::play_on(&scene, context)),
            Self::Resume(save) if save.game().host.is_some() => {
                Box::new(WithFriend::resume(&save, context)?)
            }
            Self::Resume(save) => Box::new(Play::resume(&save, context)?),
            Self::ResumeNewest(name) => return parts::saves::newest(name, context)?.open(context),
            Self::Over(ending) => Box::new(over::Over(*ending)),
            Self::Host(scene, bind) => Box::new(WithFriend::host(&scene, bind, context)?),
            Self::Join(invitation, name) => Box::new(WithFriend::join(invitation, name, context)?),
            Self::AskRematch(series) => Box::new(WithFriend::rematch(series, context)?),
            Self::Review(scene) => Box::new(review::Reviewing(scene)),
            Self::Kept(game) => Box::new(review::Reviewing::kept(&game, context)?),
            Self::Reviewed(debrief) => Box::new(Reviewer::new(*debrief)),
            Self::Paste => Box::new(paste::Paste),
            Self::Explore(scene, ply) => Box::new(explore::Explorer::open(*scene, ply)),
            Self::Walkthrough(scene, demo) => {
                Box::new(walkthrough::Walkthrough::open(*scene, *demo))
            }
            Self::Exercise(exercise) => Box::new(card::Making(exercise)),
            Self::Card(exercise, card) => Box::new(card::Solving::open(*exercise, *card, context)),
            Self::Course => return course::where_left(context).open(context),
            Self::Lessons => Box::new(Contents::open(course::lesson_list, context)),
            Self::Lesson(kind, number) => Box::new(lesson::Teaching::open(kind, number)?),
            Self::Chapters => Box::new(Contents::open(course::chapters, context)),
            Self::Drill(practice) => Box::new(drill::Drill::open(practice, context)?),
            Self::Deal(deck) => Box::new(training::Dealer::open(deck, context)),
        })
    }
}
