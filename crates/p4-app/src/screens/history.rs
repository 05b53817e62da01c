//! "My games": the finished games, and what they say of a player.

use p4_core::{AnyGame, BoardGame, Game, GameKind, Level, Player, Slip, Status};
use p4_scores::{FinishedGame, History, Name, Puzzle, Results};

use super::{
    exercise::{Exercise, Goal},
    menus,
};
use crate::{
    Body, Context, Event, Item, Job, Language, Occupant, Record, Scene, Tone, View, play::stored,
    screens::Screen,
};

/// The games on one page of the list, so that each has one digit.
const PAGE: usize = 9;
/// How many of a player's latest games are searched for slips.
const RECENT: usize = 50;

/// One page of a player's games.
#[derive(Debug)]
pub struct GameList {
    /// Newest first.
    games: Vec<FinishedGame>,
    /// The index of the first game on show.
    first: usize,
}

impl GameList {
    /// The games of the current player or, if they have none, everyone's.
    pub fn open(context: &mut Context) -> Screen {
        let history = context.history();
        let games: Vec<_> = history.games_of(&context.setup.names[0]).cloned().collect();
        let games = if games.is_empty() {
            history.games().to_vec()
        } else {
            games
        };
        if games.is_empty() {
            context.tell(Tone::Info, context.lang.no_games_yet());
            return context.leave(GameKind::ConnectFour);
        }
        Screen::GameList(Self { games, first: 0 })
    }

    /// What to show.
    pub fn view(&self, context: &Context) -> View {
        let (lang, first) = (context.lang, self.first);
        let page = self.games.iter().enumerate().skip(first).take(PAGE);
        let item = |(index, game): (usize, _)| {
            let key = (index - first + 1).to_string();
            Item::new(&key, lang.finished_game(game), Event::Open(index))
        };
        let mut items: Vec<_> = page.map(item).collect();
        if first + PAGE < self.games.len() {
            let older = Event::Show(first + PAGE);
            items.push(Item::new("+", lang.older_games(), older));
        }
        if let Some(newer) = first.checked_sub(PAGE) {
            items.push(Item::new("<", lang.newer_games(), Event::Show(newer)));
        }
        items.push(Item::new("p", lang.my_progress(), Event::Progress));
        let menu = menus::preferring(items, &Event::Open(first), context);
        let caption = vec![lang.ask_finished(self.games.len())];
        View::menu(lang.my_games(), Body::Nothing, caption, menu)
    }

    /// Does what the player asks.
    pub fn handle(mut self, event: &Event, context: &mut Context) -> Screen {
        let lang = context.lang;
        match *event {
            Event::Back => return context.leave(GameKind::ConnectFour),
            Event::Show(first) if first < self.games.len() => self.first = first,
            Event::Progress => {
                let progress = Screen::Progress(Progress::new(context));
                return context.descend(Screen::GameList(self), progress);
            }
            Event::Open(index) => match self.games.get(index).map(stored::finished) {
                Some(Ok(scene)) => {
                    return context.descend(Screen::GameList(self), Screen::Kept(scene));
                }
                Some(Err(fault)) => context.refuse(lang.cannot_open(lang.fault(&fault))),
                None => {}
            },
            _ => {}
        }
        Screen::GameList(self)
    }
}

/// A finished game, and the two ways into it.
pub fn kept(scene: &Scene, context: &Context) -> View {
    let lang = context.lang;
    let items = vec![
        Item::new("r", lang.review_game(), Event::Review),
        Item::new("e", lang.analysis_board(), Event::Explore),
    ];
    let menu = menus::preferring(items, &Event::Review, context);
    let caption = vec![lang.result(scene), lang.moves_of(&scene.board)];
    View::menu(lang.my_games(), Body::Scene(scene.clone()), caption, menu)
}

impl Record {
    /// What `history` says of `name`.
    pub fn of(history: &History, name: &Name, lang: Language) -> Self {
        let row = |results: Results| {
            let [draws, losses] = [results.draws, results.losses].map(|count| count.to_string());
            let wins = match results.helped_wins {
                0 => results.wins.to_string(),
                helped => lang.some_with_help(results.wins, helped),
            };
            let quickest = results.quickest_win.map(|moves| lang.moves(moves));
            [
                lang.opponent(results.opponent),
                wins,
                draws,
                losses,
                quickest.unwrap_or_default(),
            ]
        };
        Self {
            headings: [
                lang.heading_opponent(),
                lang.heading_wins(),
                lang.heading_draws(),
                lang.heading_losses(),
                lang.heading_quickest(),
            ],
            rows: history.results(name).into_iter().map(row).collect(),
            strengths: history.strengths(name),
        }
    }
}

/// How the current player is getting on.
#[derive(Debug)]
pub struct Progress {
    record: Record,
    caption: Vec<String>,
    /// The search for their slips, until it is done.
    search: Option<Job>,
}

impl Progress {
    /// Reads what is kept of the current player.
    fn new(context: &mut Context) -> Self {
        let history = context.history();
        let (lang, name) = (context.lang, context.setup.names[0].clone());
        let record = Record::of(&history, &name, lang);
        let strength = record.strengths.last().map_or_else(
            || lang.no_strength_yet(),
            |strength| lang.strength_is(strength),
        );
        let mut caption = vec![strength];
        match context.salvaged(context.store.puzzles(&name)).solved() {
            0 => {}
            solved => caption.push(lang.mistakes_mended(solved)),
        }
        Self {
            record,
            caption,
            search: Some(recent_slips(&history, &name)),
        }
    }

    /// What to show.
    pub fn view(&self, context: &Context) -> View {
        let lang = context.lang;
        let items = vec![Item::new("p", lang.own_mistakes(), Event::OwnPuzzle)];
        let menu = menus::or_leave(items, context);
        let view = View::menu(
            lang.progress_of(&context.setup.names[0]),
            Body::Record(self.record.clone()),
            self.caption.clone(),
            menu,
        );
        match &self.search {
            Some(job) => view.with_task(lang.seeking_slips(), job.clone()),
            None => view,
        }
    }

    /// Takes the player's `slips`.
    pub fn conclude(mut self, slips: &[(Game, Slip)], lang: Language) -> Screen {
        let kinds: Vec<_> = slips.iter().map(|&(_, kind)| kind).collect();
        self.caption.push(match Slip::commonest(&kinds) {
            Some((Slip::MissedWin, count)) => lang.misses_wins(count, slips.len()),
            Some((Slip::AllowedLoss, count)) => lang.allows_losses(count, slips.len()),
            None => lang.no_slips(),
        });
        self.search = None;
        Screen::Progress(self)
    }
}

impl Context {
    /// The finished games. If nobody is remembered, whoever played last becomes the current player.
    fn history(&mut self) -> History {
        let history = self.salvaged(self.store.history());
        if let (false, Some(name)) = (self.setup.has_greeted, history.names().first()) {
            self.setup.greet(name);
        }
        history
    }
}

/// The search for the slips in the latest Connect Four games of `name`.
fn recent_slips(history: &History, name: &Name) -> Job {
    let games = history.games_of(name).filter_map(|kept| {
        let side = Player::ALL[kept.side_of(name)?];
        match stored::position(kept.board, &kept.moves).ok()? {
            AnyGame::ConnectFour(game) => Some((game, side)),
            AnyGame::Morpion(_) => None,
        }
    });
    Job::Slips(games.take(RECENT).collect())
}

/// Starts the search for a mistake of the current player.
pub fn seek_mistake(context: &mut Context) -> Screen {
    let history = context.history();
    Screen::Seeking(recent_slips(&history, &context.setup.names[0]))
}

/// Sets one of the player's `slips`, or else says that there is none and offers ordinary puzzles.
pub fn set_mistake(slips: &[(Game, Slip)], context: &mut Context) -> Screen {
    let (lang, name) = (context.lang, context.setup.names[0].clone());
    let slips = slips
        .iter()
        .map(|(game, _)| Puzzle::new(stored::board(game), game.notation()));
    let playable = |puzzle: Puzzle| {
        let game = stored::position(puzzle.board, &puzzle.moves).ok()?;
        (game.status() == Status::Playing).then_some((game, puzzle))
    };
    let tried = context.salvaged(context.store.puzzles(&name));
    let Some((game, puzzle)) = tried.to_ask(slips).find_map(playable) else {
        context.tell(Tone::Info, lang.no_mistakes_yet(name));
        return Screen::Puzzles;
    };
    let scene = context.setup.facing(game, Occupant::Level(Level::Perfect));
    Exercise::open(scene, Goal::Past(puzzle))
}
