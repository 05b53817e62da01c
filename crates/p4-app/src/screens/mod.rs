//! The screens, each with its own data, and how one leads to another.

mod exercise;
mod explore;
pub mod friend;
mod hints;
mod history;
mod menus;
mod moves;
mod over;
mod play;
mod progress;
mod review;
pub mod rules;
mod saves;
mod scores;
mod setup;
pub mod training;
mod walkthrough;

pub use self::{
    exercise::PUZZLE_LENGTHS,
    review::Reviewer,
    setup::{Mode, Setup, Starter},
};
use p4_core::{BoardGame, GameKind};

use self::{
    exercise::{Exercise, Goal},
    explore::Explorer,
    history::GameList,
    over::Over,
    play::Play,
    progress::Progress,
    setup::questions::{self, Step},
    training::Dealing,
    walkthrough::Walkthrough,
};
use crate::{Body, Context, Event, Finding, Job, Ranking, Scene, Tone, View, play::Match};

/// Where the player is. Each screen owns its data.
#[derive(Debug, Default)]
#[expect(
    clippy::large_enum_variant,
    reason = "only a few screens exist at a time"
)]
pub enum Screen {
    /// The menu of a game.
    Menu(GameKind),
    /// The menu of a game, under its scores.
    Scores(GameKind, Vec<Ranking>),
    /// The known players.
    Players,
    /// A question before a game.
    Setup(Step),
    /// The choice between inviting a friend and joining one.
    Friends(GameKind),
    /// The wait for a host to answer.
    Joining,
    /// The wait for a friend to want a rematch too.
    Rematching,
    /// The unfinished games.
    Saves(Vec<Match>),
    /// A game in progress.
    Play(Play),
    /// A game that has just ended.
    Over(Over),
    /// A game that the coach is going through.
    Reviewing(Scene),
    /// The review of a game.
    Review(Reviewer),
    /// The question of which game to explore.
    Paste,
    /// The analysis board.
    Explore(Explorer),
    /// The finished games.
    GameList(GameList),
    /// One finished game.
    Kept(Scene),
    /// How the player is getting on.
    Progress(Progress),
    /// The training and the puzzles of a game.
    Puzzles(GameKind),
    /// The wait for a card.
    Dealing(Dealing),
    /// A plan or a long line.
    Walkthrough(Walkthrough),
    /// The wait for a puzzle, or for a mistake of the player's.
    Seeking(GameKind, Job),
    /// An idea of the rules, by its index.
    Rules(GameKind, usize),
    /// A puzzle, a retry or a position of the rules.
    Exercise(Exercise),
    /// The end of the program.
    #[default]
    Closed,
}

impl Screen {
    /// What to show; `None` once the player has left.
    pub fn view(&self, context: &Context) -> Option<View> {
        let lang = context.lang;
        let list = |title, heading, menu| View::menu(title, Body::Nothing, vec![heading], menu);
        let home = |kind, body| {
            let menu = menus::home(kind, context);
            View::menu(lang.game(kind), body, Vec::new(), menu)
        };
        Some(match self {
            Self::Closed => return None,
            Self::Menu(kind) => home(*kind, Body::Nothing),
            Self::Scores(kind, tables) => home(*kind, Body::Scores(tables.clone())),
            Self::Players => list(lang.players(), lang.ask_player(), menus::players(context)),
            Self::Setup(step) => {
                let (heading, prompt) = context.setup.ask(*step);
                let title = lang.game(context.setup.kind);
                View::new(title, Body::Nothing, Vec::from_iter(heading), prompt)
            }
            Self::Saves(games) => list(lang.resume(), lang.ask_save(), menus::saves(games, lang)),
            Self::Friends(kind) => list(
                lang.play_a_friend(),
                lang.ask_role(),
                menus::friends(*kind, context),
            ),
            Self::Joining => friend::joining(lang),
            Self::Rematching => friend::rematching(context),
            Self::Play(play) => play.view(context),
            Self::Over(over) => over.view(context),
            Self::Reviewing(scene) => {
                let (body, job) = (
                    Body::Scene(scene.clone()),
                    Job::Review(Box::new(scene.clone())),
                );
                View::waiting(lang.review(), body, lang.reviewing(), job)
            }
            Self::Review(reviewer) => reviewer.view(context),
            Self::Paste => explore::question(lang),
            Self::Explore(explorer) => explorer.view(lang),
            Self::GameList(games) => games.view(context),
            Self::Kept(scene) => history::kept(scene, context),
            Self::Progress(progress) => progress.view(context),
            Self::Puzzles(kind) => list(
                lang.puzzles(),
                lang.ask_puzzle(),
                menus::puzzles(*kind, lang),
            ),
            Self::Walkthrough(walkthrough) => walkthrough.view(context),
            Self::Seeking(_, job) | Self::Dealing(Dealing { job, .. }) => {
                View::waiting(lang.puzzles(), Body::Nothing, lang.composing(), job.clone())
            }
            Self::Rules(kind, idea) => rules::view(*kind, *idea, context),
            Self::Exercise(exercise) => exercise.view(context),
        })
    }

    /// The screen that `event` leads to. These events mean the same on nearly every screen.
    pub fn handle(self, event: Event, context: &mut Context) -> Self {
        match (self, event) {
            (Self::Rules(..), Event::Rules(kind)) => Self::Rules(kind, 0),
            (screen, Event::Rules(kind)) => context.descend(screen, Self::Rules(kind, 0)),
            (Self::Play(play), event) => play.handle(&event, context),
            (_, Event::Quit) => Self::Closed,
            (_, Event::Menu(kind)) => Self::Menu(kind),
            (_, Event::Scores(kind)) => scores::open(kind, context),
            (_, Event::Friends(kind)) => Self::Friends(kind),
            (_, Event::Host(scene, bind)) => friend::host(&scene, bind, context),
            (_, Event::Join(invitation, name)) => friend::join(invitation, name, context),
            (_, Event::Puzzles(kind)) => Self::Puzzles(kind),
            (_, Event::Train(kind, theme)) => Dealing::next(kind, theme, context),
            (_, Event::Card(request)) => Dealing::request(request, context),
            (_, Event::Guided) => Play::guided(context),
            (_, Event::Puzzle(win_in)) => Self::Seeking(
                GameKind::ConnectFour,
                Job::Puzzle(win_in, context.next_seed()),
            ),
            (_, Event::OwnPuzzle(kind)) => progress::seek_mistake(kind, context),
            (_, Event::Idea(kind, index)) => Self::Rules(kind, index),
            (_, Event::Saves) => saves::open(context),
            (_, Event::History(kind)) => GameList::open(kind, context),
            (_, Event::Start(scene)) => Play::start(*scene, context),
            (_, Event::ExploreFrom(scene)) => Explorer::open(&scene, usize::MAX),
            (_, Event::ReviewOf(scene)) => Self::Reviewing(*scene),
            (_, Event::Player(name)) => {
                context.setup.greet(&name);
                context.leave(GameKind::ConnectFour)
            }
            (_, Event::AskSize) => {
                context.setup.kind = GameKind::ConnectFour;
                Self::Setup(Step::Size)
            }
            (_, Event::SetUp(kind, mode)) => {
                (context.setup.kind, context.setup.mode) = (kind, mode);
                if matches!(mode, Mode::Alone | Mode::TwoPlayers) {
                    context.setup.is_two_players = mode == Mode::TwoPlayers;
                }
                context.setup.recall_game();
                context
                    .setup
                    .steps()
                    .first()
                    .map_or(Self::Paste, |&step| Self::Setup(step))
            }
            (screen, event) => screen.handle_own(&event, context),
        }
    }

    /// The screen that `event` leads to, when its meaning depends on this screen.
    fn handle_own(self, event: &Event, context: &mut Context) -> Self {
        match (self, event) {
            (Self::Setup(step), _) => questions::handle(step, event, context),
            (Self::Exercise(exercise), _) => exercise.handle(event, context),
            (Self::Review(reviewer), _) => reviewer.handle(event, context),
            (Self::Explore(explorer), _) => explorer.handle(event, context),
            (Self::GameList(games), _) => games.handle(event, context),
            (Self::Walkthrough(walkthrough), _) => walkthrough.handle(event, context),
            (Self::Progress(_), &Event::Progress(kind)) => Progress::open(kind, context),
            (Self::Paste, Event::Text(text)) => explore::paste(text, context),
            (Self::Rules(kind, index), Event::Try) => rules::exercise(kind, index, context),
            (Self::Saves(mut games), &Event::Open(index)) if index < games.len() => {
                Play::resume(games.swap_remove(index), context)
            }
            (Self::Over(over), Event::Rematch) => Play::rematch(&over.scene, context),
            (Self::Over(over), Event::Computer(computer)) => {
                context.series = None;
                Play::rematch(&over.promoted(computer.clone()), context)
            }
            (Self::Kept(scene), Event::Review) => {
                context.series = None;
                Self::Reviewing(scene)
            }
            (Self::Kept(scene), Event::Explore) => Explorer::open(&scene, usize::MAX),
            (screen, Event::Review) => context.unreviewed.take().map_or(screen, Self::Reviewing),
            (screen, Event::Players) => context.descend(screen, Self::Players),
            (Self::Over(Over { scene, .. }) | Self::Reviewing(scene), Event::Back) => {
                context.leave(scene.board.kind())
            }
            (
                Self::Scores(kind, _)
                | Self::Friends(kind)
                | Self::Puzzles(kind)
                | Self::Rules(kind, _),
                Event::Back,
            ) => context.leave(kind),
            (Self::Paste, Event::Back) => context.leave(context.setup.kind),
            (_, Event::Back) => context.leave(GameKind::ConnectFour),
            (screen, _) => screen,
        }
    }

    /// The screen once its search has made this `finding`.
    pub fn conclude(self, finding: Finding, context: &mut Context) -> Self {
        match (self, finding) {
            (Self::Play(play), finding) => play.conclude(finding, context),
            (Self::Exercise(exercise), finding) => exercise.conclude(finding, context),
            (Self::Explore(explorer), finding) => explorer.conclude(finding, context),
            (Self::Dealing(dealing), finding) => dealing.conclude(finding, context),
            (Self::Reviewing(_), Finding::Review(lessons)) => Self::Review(Reviewer::new(lessons)),
            (Self::Progress(progress), Finding::Mistakes(found)) => {
                progress.conclude(&found, context.lang)
            }
            (Self::Seeking(kind, _), Finding::Mistakes(found)) => {
                progress::set_mistake(kind, &found, context)
            }
            (Self::Seeking(..), Finding::Puzzle(puzzle)) => {
                let game = puzzle.game().clone();
                context.tell(Tone::Info, context.lang.position_is(game.notation()));
                Exercise::set(game.into(), Goal::WinIn(puzzle.win_in()), context)
            }
            (screen, _) => screen,
        }
    }
}
