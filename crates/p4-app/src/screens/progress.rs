//! "My progress", and the player's own mistakes to try again.

use p4_core::{BoardGame, GameKind, Player, Slip, Status};
use p4_scores::{Day, FinishedGame, History, Name, Results, Winner};

use super::{
    exercise::{Exercise, Goal},
    menus,
};
use crate::{
    Body, Context, Curve, Event, Item, Job, Language, Record, Scene, Tone, Training, View,
    coach::{Depth, Mistake},
    play::stored,
    screens::Screen,
};

/// How many of a player's latest games of Connect Four are searched for slips.
const RECENT: usize = 50;
/// How many are at Morpion, where each takes a whole review.
const RECENT_MORPION: usize = 8;

impl Record {
    /// What `history` and their `training` say of `name`, at this `kind` of game.
    pub fn of(
        history: &History,
        name: &Name,
        kind: GameKind,
        training: &Training,
        lang: Language,
    ) -> Self {
        let is_counted = |board| stored::kind(board) == kind;
        let row = |results: Results| {
            let wins = match results.helped_wins {
                0 => results.wins.to_string(),
                helped => lang.some_with_help(results.wins, helped),
            };
            let quickest = results.quickest_win.map(|moves| lang.moves(moves));
            [
                lang.opponent(results.opponent),
                wins,
                results.draws.to_string(),
                results.losses.to_string(),
                quickest.unwrap_or_default(),
            ]
        };
        let curves = [
            Curve {
                title: lang.strength_over_time(),
                values: history.strengths_on(name, is_counted),
            },
            Curve {
                title: lang.rating_over_time(),
                // A child never reads that she has fallen to 0.
                values: training
                    .ratings
                    .iter()
                    .copied()
                    .filter(|&rating| rating > 0)
                    .collect(),
            },
        ];
        Self {
            headings: [
                lang.heading_opponent(),
                lang.heading_wins(),
                lang.heading_draws(),
                lang.heading_losses(),
                lang.heading_quickest(),
            ],
            rows: history
                .results_on(name, is_counted)
                .into_iter()
                .map(row)
                .collect(),
            curves: curves
                .into_iter()
                .filter(|curve| !curve.values.is_empty())
                .collect(),
        }
    }
}

/// How the current player is getting on at one game.
#[derive(Debug)]
pub struct Progress {
    kind: GameKind,
    record: Record,
    caption: Vec<String>,
    /// The search for their slips, until it is done.
    search: Option<Job>,
}

impl Progress {
    /// Reads what is kept of the current player at this `kind` of game.
    pub fn open(kind: GameKind, context: &mut Context) -> Screen {
        let history = context.history();
        let (lang, name) = (context.lang, context.setup.names[0].clone());
        let puzzles = context.salvaged(context.store.puzzles(&name));
        let training = Training::of(&puzzles, kind, Day::today());
        let is_summit = |game: &&FinishedGame| {
            game.guided && !game.helped && !game.resigned && game.winner == Winner::First
        };
        let summit = history.games_of(&name).filter(is_summit).last();
        let mut caption = Vec::from_iter(
            summit
                .filter(|_| kind == GameKind::ConnectFour)
                .map(|game| lang.summit_reached(game.date())),
        );
        caption.extend(lang.training(&training));
        caption.push(
            match history
                .strengths_on(&name, |board| stored::kind(board) == kind)
                .last()
            {
                None | Some(0) => lang.no_strength_yet(),
                Some(strength) => lang.strength_is(strength),
            },
        );
        caption.extend((puzzles.solved() > 0).then(|| lang.mistakes_mended(puzzles.solved())));
        let record = Record::of(&history, &name, kind, &training, lang);
        let search = Some(recent_slips(&history, &name, kind));
        Screen::Progress(Self {
            kind,
            record,
            caption,
            search,
        })
    }

    /// What to show.
    pub fn view(&self, context: &Context) -> View {
        let lang = context.lang;
        let other = match self.kind {
            GameKind::ConnectFour => GameKind::Morpion,
            GameKind::Morpion => GameKind::ConnectFour,
        };
        let items = vec![
            Item::new("p", lang.own_mistakes(), Event::OwnPuzzle(self.kind)),
            Item::new(
                "m",
                lang.progress_at(lang.game(other)),
                Event::Progress(other),
            ),
        ];
        let title = lang.progress_title(&context.setup.names[0], self.kind);
        let view = View::menu(
            title,
            Body::Record(self.record.clone()),
            self.caption.clone(),
            menus::or_leave(items, context),
        );
        match &self.search {
            Some(job) => view.with_task(lang.seeking_slips(), job.clone()),
            None => view,
        }
    }

    /// Takes the player's `mistakes`.
    pub fn conclude(mut self, mistakes: &[Mistake], lang: Language) -> Screen {
        let slips: Vec<_> = mistakes.iter().filter_map(|mistake| mistake.slip).collect();
        self.caption.push(match Slip::commonest(&slips) {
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
    pub(crate) fn history(&mut self) -> History {
        let history = self.salvaged(self.store.history());
        if let (false, Some(name)) = (self.setup.has_greeted, history.names().first()) {
            self.setup.greet(name);
        }
        history
    }
}

/// The latest games of `name` of this `kind`, at most `count`, each with their side.
pub fn recent_games(
    history: &History,
    name: &Name,
    kind: GameKind,
    count: usize,
) -> Vec<(Scene, Player)> {
    let games = history
        .games_of(name)
        .filter(|kept| stored::kind(kept.board) == kind);
    let games = games.filter_map(|kept| {
        Some((
            stored::finished(kept).ok()?,
            Player::ALL[kept.side_of(name)?],
        ))
    });
    games.take(count).collect()
}

/// The search for the slips in the latest games of `name` of this `kind`.
fn recent_slips(history: &History, name: &Name, kind: GameKind) -> Job {
    let count = if kind == GameKind::Morpion {
        RECENT_MORPION
    } else {
        RECENT
    };
    Job::Mistakes(recent_games(history, name, kind, count), Depth::Slips)
}

/// Starts the search for a mistake of the current player at this `kind` of game.
pub fn seek_mistake(kind: GameKind, context: &mut Context) -> Screen {
    let history = context.history();
    Screen::Seeking(kind, recent_slips(&history, &context.setup.names[0], kind))
}

/// Sets one of the player's `mistakes`, or else says that there is none and offers other puzzles.
pub fn set_mistake(kind: GameKind, mistakes: &[Mistake], context: &mut Context) -> Screen {
    let (lang, name) = (context.lang, context.setup.names[0].clone());
    let tried = context.salvaged(context.store.puzzles(&name));
    let puzzles = tried.to_ask(mistakes.iter().map(|mistake| stored::puzzle(&mistake.game)));
    let mut games = puzzles.filter_map(|puzzle| stored::position(puzzle.board, &puzzle.moves).ok());
    let Some(game) = games.find(|game| (game.kind(), game.status()) == (kind, Status::Playing))
    else {
        context.tell(Tone::Info, lang.no_mistakes_yet(name));
        return Screen::Puzzles(kind);
    };
    Exercise::set(game, Goal::Past, context)
}
