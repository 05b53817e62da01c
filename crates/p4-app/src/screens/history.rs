//! "My games": the finished games.

use p4_core::GameKind;
use p4_scores::FinishedGame;

use super::{menus, progress::Progress};
use crate::{Body, Context, Event, Item, Scene, Tone, View, play::stored, screens::Screen};

/// The games on one page of the list, so that each has one digit.
const PAGE: usize = 9;

/// One page of a player's games.
#[derive(Debug)]
pub struct GameList {
    /// Newest first.
    games: Vec<FinishedGame>,
    /// The game whose menu it was opened from.
    kind: GameKind,
    /// The index of the first game on show.
    first: usize,
}

impl GameList {
    /// The games of the current player or, if they have none, everyone's.
    pub fn open(kind: GameKind, context: &mut Context) -> Screen {
        let history = context.history();
        let games: Vec<_> = history.games_of(&context.setup.names[0]).cloned().collect();
        let games = if games.is_empty() {
            history.games().to_vec()
        } else {
            games
        };
        if games.is_empty() {
            // Someone who has only trained has progress to see all the same.
            if !context
                .store
                .puzzles(&context.setup.names[0])
                .value
                .cards()
                .is_empty()
            {
                return Progress::open(kind, context);
            }
            context.tell(Tone::Info, context.lang.no_games_yet());
            return context.leave(kind);
        }
        Screen::GameList(Self {
            games,
            kind,
            first: 0,
        })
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
        items.push(Item::new(
            "p",
            lang.my_progress(),
            Event::Progress(self.kind),
        ));
        let menu = menus::preferring(items, &Event::Open(first), context);
        let caption = vec![lang.ask_finished(self.games.len())];
        View::menu(lang.my_games(), Body::Nothing, caption, menu)
    }

    /// Does what the player asks.
    pub fn handle(mut self, event: &Event, context: &mut Context) -> Screen {
        let lang = context.lang;
        match *event {
            Event::Back => return context.leave(self.kind),
            Event::Show(first) if first < self.games.len() => self.first = first,
            Event::Progress(kind) => {
                let progress = Progress::open(kind, context);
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
