//! "My games": the unfinished and the finished games, and the way to the progress and the analysis board.

use p4_core::{BoardGame, Player};
use p4_scores::Save;

use super::{Go, Reply, Route, Screen, parts::saves};
use crate::{Body, Command, Context, Event, Item, Menu, Mode, Purpose, View, play::stored};

/// The games on one page of the list, so that each has one digit.
const PAGE: usize = 9;

/// One page of the games.
pub struct Games {
    /// Each game in words, and the way to it. The current player's come first, and within those the
    /// unfinished ones, then the newest.
    entries: Vec<(String, Route)>,
    /// The current player's unfinished games, in words. They are the ones that can be removed.
    own_saves: Vec<(String, Save)>,
    /// The index of the first game on show.
    first: usize,
    asking: Asking,
}

/// What the screen asks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Asking {
    WhichToOpen,
    WhichToRemove,
    /// Whether to remove the player's save with this index.
    Confirmation(usize),
}

impl Games {
    /// Reads the games, and opens at the first page.
    pub fn open(context: &mut Context) -> Self {
        let (unfinished, _) = saves::unfinished(context);
        let history = context.history();
        let (lang, player) = (context.lang, context.setup.player());
        let (mut games, mut own_saves) = (Vec::new(), Vec::new());
        for (save, scene) in unfinished {
            let [first, second] = Player::ALL.map(|side| lang.seat(&scene.players[side]));
            let board = lang.board(stored::board(&scene.game));
            let label = lang.unfinished_game(board, scene.game.ply() + 1, first, second);
            let is_own = saves::is_playing(player, &scene);
            own_saves.extend(is_own.then(|| (label.clone(), save.clone())));
            let entry = (lang.resume_game(label), Route::Resume(save.into()));
            games.push((is_own, entry));
        }
        games.extend(history.games().iter().map(|game| {
            let entry = (lang.finished_game(game), Route::Kept(game.clone().into()));
            (game.side_of(player).is_some(), entry)
        }));
        games.sort_by_key(|(is_own, _)| !is_own);
        Self {
            entries: games.into_iter().map(|(_, entry)| entry).collect(),
            own_saves,
            first: 0,
            asking: Asking::WhichToOpen,
        }
    }

    /// The items for the page on show of `choices`, and for the pages on either side.
    fn page(&self, choices: impl Iterator<Item = (String, Event)>, context: &Context) -> Vec<Item> {
        let mut choices = choices.skip(self.first);
        let mut items = Menu::numbered(choices.by_ref().take(PAGE)).items;
        let (next, previous) = (self.first + PAGE, self.first.saturating_sub(PAGE));
        if choices.next().is_some() {
            items.push(Item::new("+", context.lang.next_page(), Event::Show(next)));
        }
        if self.first > 0 {
            let label = context.lang.previous_page();
            items.push(Item::new("<", label, Event::Show(previous)));
        }
        items
    }

    /// The question and the menu of the games to open.
    fn list(&self, context: &Context) -> (String, Menu) {
        let (lang, saves) = (context.lang, self.own_saves.len());
        let games = self.entries.iter().cloned();
        let mut items = self.page(games.map(|(label, route)| (label, route.into())), context);
        let has_finished_one = matches!(self.entries.get(saves), Some((_, Route::Kept(_))));
        if has_finished_one && saves >= self.first + PAGE {
            items.push(Item::new("t", lang.skip_unfinished(), Event::Show(saves)));
        }
        if saves > 0 {
            items.push(Item::new("x", lang.remove_a_game(), Event::Remove(None)));
        }
        let progress = Route::Progress(context.setup.kind);
        let analysis = Route::Questions(Purpose::Game(Mode::Analysis));
        items.push(Item::new("p", lang.my_progress(), progress));
        items.push(Item::new("e", lang.analysis_board(), analysis));
        match self.entries.len() {
            0 => (lang.no_games(), Menu::new(items).or_leave()),
            count => (lang.ask_game(count), Menu::new(items)),
        }
    }
}

impl Screen for Games {
    fn view(&self, context: &Context) -> View {
        let lang = context.lang;
        // Enter must never remove a game.
        let or_cancel = |mut items: Vec<Item>| {
            let cancel = items.len();
            items.push(Item::new("q", lang.go_back(), Command::Undo));
            Menu::new(items).preferring(cancel)
        };
        let (caption, menu) = match self.asking {
            Asking::WhichToOpen => self.list(context),
            Asking::WhichToRemove => {
                let saves = self.own_saves.iter().enumerate();
                let choices =
                    saves.map(|(index, save)| (save.0.clone(), Event::Remove(Some(index))));
                let items = self.page(choices, context);
                (lang.ask_which_to_remove(), or_cancel(items))
            }
            Asking::Confirmation(index) => {
                let yes = Item::new("x", lang.remove_for_good(), Event::Remove(Some(index)));
                (self.own_saves[index].0.clone(), or_cancel(vec![yes]))
            }
        };
        View::menu(lang.my_games(), Body::Nothing, vec![caption], menu)
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Go {
        match *event {
            Event::Show(first) => self.first = first,
            Event::Do(Command::Undo) => (self.asking, self.first) = (Asking::WhichToOpen, 0),
            Event::Remove(None) => (self.asking, self.first) = (Asking::WhichToRemove, 0),
            Event::Remove(Some(index)) if self.asking == Asking::Confirmation(index) => {
                let save = &self.own_saves[index].1;
                match context.checked(context.store.discard(&mut save.slot())) {
                    Some(()) if save.path().exists() => context.refuse(context.lang.game_in_use()),
                    Some(()) => context.inform(context.lang.game_removed()),
                    None => {}
                }
                *self = Self::open(context);
            }
            Event::Remove(Some(index)) if index < self.own_saves.len() => {
                self.asking = Asking::Confirmation(index);
            }
            _ => {}
        }
        Go::Stay
    }

    /// Reads the games again, since any screen above may have led to a new one.
    fn resume(&mut self, _: Reply, context: &mut Context) -> Go {
        let (count, first) = (self.entries.len(), self.first);
        *self = Self::open(context);
        if self.entries.len() == count {
            self.first = first;
        }
        Go::Stay
    }
}
