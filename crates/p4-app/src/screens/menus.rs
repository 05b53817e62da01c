//! The main menu, and the menus that only lead to other screens.

use p4_core::{Game, GameKind, training::MAX_WIN_IN};

use super::{Deck, Go, Route, Screen};
use crate::{
    Body, CardRequest, Context, Event, Item, Menu, Mode, Purpose, View,
    setup::{Identity, other_game},
};

/// A screen with no data of its own: this function gives its view.
pub struct Plain(pub fn(&Context) -> View);

impl Screen for Plain {
    fn view(&self, context: &Context) -> View {
        self.0(context)
    }
}

/// The main menu. Enter offers the kind of game that was last played at this keyboard.
pub fn main(Context { lang, setup, .. }: &Context) -> View {
    let other = other_game(setup.kind);
    let switch = Go::Replace(Route::Menu(other));
    let items = vec![
        Item::new("1", lang.play_alone(), questions(Mode::Alone)),
        Item::new("2", lang.two_players(), questions(Mode::TwoPlayers)),
        Item::new("3", lang.top10(), Route::Scores),
        Item::new("4", lang.switch_to(lang.game(other)), switch),
        Item::new("5", lang.learn(), Route::Submenu(learn)),
        Item::new("6", lang.my_games_and_more(), Route::Games),
        Item::new("7", lang.settings_and_more(), Route::Submenu(settings)),
        Item::new("a", lang.with_a_friend(), Route::Submenu(friends)),
    ];
    let menu = Menu::new(items).preferring(setup.is_two_players.into());
    let title = match setup.identity {
        Identity::Unknown => lang.game(setup.kind),
        _ => format!("{} · {}", lang.game(setup.kind), setup.player()),
    };
    list(title, menu)
}

/// The ways to learn the current game, in the order that a beginner needs them.
fn learn(Context { lang, setup, .. }: &Context) -> View {
    let mut choices = vec![
        (lang.how_to_play(), Route::Lesson(setup.kind, 1)),
        (lang.train(), Route::Deal(Deck::Training(None))),
        (lang.own_mistakes(), Route::Deal(Deck::Mistakes)),
    ];
    if setup.kind == GameKind::ConnectFour {
        choices[0] = (lang.the_course(), Route::Course);
        choices.extend([
            (lang.puzzles_by_length(), Route::Submenu(puzzles)),
            (lang.guided_game(), Route::Guided(Game::new(0).into())),
            (lang.all_lessons(), Route::Lessons),
            (lang.the_repertoire(), Route::Chapters),
            (lang.exam(), Route::Exam),
        ]);
    }
    list(lang.learn(), Menu::numbered(choices))
}

/// The settings, each with its value.
fn settings(Context { lang, setup, .. }: &Context) -> View {
    let ask = |purpose| Event::from(Route::Questions(purpose));
    let mut choices = vec![
        (lang.change_player(setup.player()), ask(Purpose::Player)),
        (lang.board_size(setup.size_name()), ask(Purpose::Size)),
    ];
    if setup.has_colours() {
        let colour = lang.colour(setup.colours[0]);
        choices.push((lang.my_colour(colour), ask(Purpose::Colour)));
    }
    let mut menu = Menu::numbered(choices);
    if setup.offers_full_screen {
        let item = Item::new("f", lang.full_screen(), Event::FullScreen);
        menu.items.push(item);
    }
    list(lang.settings(), menu.or_leave())
}

/// The two ends of a game with a friend at another computer.
fn friends(Context { lang, .. }: &Context) -> View {
    let menu = Menu::numbered([
        (lang.host_a_game(), questions(Mode::Host)),
        (lang.join_a_game(), questions(Mode::Guest)),
    ]);
    let caption = vec![lang.ask_role()];
    View::menu(lang.play_a_friend(), Body::Nothing, caption, menu)
}

/// The lengths of puzzle.
fn puzzles(Context { lang, .. }: &Context) -> View {
    let deal = |moves| Route::Deal(Deck::New(CardRequest::WinIn(moves)));
    let menu = Menu::numbered((1..=MAX_WIN_IN).map(|moves| (lang.win_in(moves), deal(moves))));
    View::menu(lang.puzzles(), Body::Nothing, vec![lang.ask_puzzle()], menu)
}

/// The way to the questions before a game in `mode`.
const fn questions(mode: Mode) -> Route {
    Route::Questions(Purpose::Game(mode))
}

/// A view with nothing but `menu`.
const fn list(title: String, menu: Menu) -> View {
    View::menu(title, Body::Nothing, Vec::new(), menu)
}
