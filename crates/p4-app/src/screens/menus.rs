//! The menus that belong to no one screen.

use p4_core::{BoardGame, GameKind, Player};

use super::setup::questions::MOST_NAMES;
use crate::{
    Context, Event, Item, Language, Menu, Mode, PUZZLE_LENGTHS, Scene, Scope,
    play::{Match, stored},
    screens::Screen,
};

/// The main menu, or that of Morpion. The way out is last.
pub fn home(kind: GameKind, context: &Context) -> Menu {
    let (lang, setup) = (context.lang, &context.setup);
    let alone = (lang.play_alone(), Event::SetUp(kind, Mode::Alone));
    let together = (lang.two_players(), Event::SetUp(kind, Mode::TwoPlayers));
    let analysis = (lang.analysis_board(), Event::SetUp(kind, Mode::Analysis));
    let puzzles = (lang.puzzles(), Event::Puzzles(kind));
    let games = (lang.my_games(), Event::History(kind));
    let (choices, exit) = match kind {
        GameKind::ConnectFour => (
            vec![
                alone,
                together,
                (lang.top10(), Event::Scores(kind)),
                (lang.game(GameKind::Morpion), Event::Menu(GameKind::Morpion)),
                puzzles,
                (lang.resume(), Event::Saves),
                (lang.board_size(setup.size), Event::AskSize),
                games,
                analysis,
            ],
            Item::new("q", lang.quit(), Event::Quit),
        ),
        GameKind::Morpion => (
            vec![
                together,
                alone,
                (lang.scores(), Event::Scores(kind)),
                analysis,
                puzzles,
                games,
            ],
            Item::new("q", lang.back(), Event::Menu(GameKind::ConnectFour)),
        ),
    };
    let mut menu = Menu::numbered(choices, &Event::Back);
    let two_players = Event::SetUp(kind, Mode::TwoPlayers);
    let place = menu
        .items
        .iter()
        .take_while(|item| item.event != two_players)
        .count();
    menu.items.insert(
        place + 1,
        Item::new("a", lang.play_a_friend(), Event::Friends(kind)),
    );
    menu.items
        .push(Item::new("0", lang.how_to_play(), Event::Rules(kind)));
    if kind == GameKind::ConnectFour {
        menu.items
            .push(Item::new("e", lang.guided_game(), Event::Guided));
    }
    if context.offers_full_screen {
        menu.items
            .push(Item::new("f", lang.full_screen(), Event::FullScreen));
    }
    if setup.known.len() > 1 {
        let label = lang.change_player(&setup.names[0]);
        menu.items.push(Item::new("n", label, Event::Players));
    }
    if context.unreviewed.is_some() {
        menu.items
            .push(Item::new("r", lang.review_last_game(), Event::Review));
    }
    menu.items.push(exit);
    let mode = if setup.is_two_players {
        Mode::TwoPlayers
    } else {
        Mode::Alone
    };
    Menu::new(menu.items, &Event::SetUp(kind, mode))
}

/// The known players.
pub fn players(context: &Context) -> Menu {
    let names = context
        .setup
        .known
        .iter()
        .map(|settings| context.lang.name(settings.name()));
    let choices = names
        .take(MOST_NAMES)
        .map(|name| (name.to_string(), Event::Player(name)));
    Menu::numbered(choices, &Event::Player(context.setup.names[0].clone()))
}

/// The two ends of a game with a friend at another computer.
pub fn friends(kind: GameKind, context: &Context) -> Menu {
    let (lang, host) = (context.lang, Event::SetUp(kind, Mode::Host));
    let choices = [
        (lang.host_a_game(), host.clone()),
        (lang.join_a_game(), Event::SetUp(kind, Mode::Guest)),
    ];
    preferring(Menu::numbered(choices, &host).items, &host, context)
}

/// Training first. Connect Four then has the lengths of puzzle, and both games the player's mistakes.
pub fn puzzles(kind: GameKind, lang: Language) -> Menu {
    let lengths = PUZZLE_LENGTHS.filter(|_| kind == GameKind::ConnectFour);
    let choices = lengths.map(|win_in| (lang.win_in(win_in), Event::Puzzle(win_in)));
    let choices = choices.chain([(lang.own_mistakes(), Event::OwnPuzzle(kind))]);
    let train = Event::Train(kind, None);
    let mut items = vec![Item::new("t", lang.train(), train.clone())];
    items.extend(Menu::numbered(choices, &train).items);
    Menu::new(items, &train)
}

/// The unfinished games.
pub fn saves(games: &[Match], lang: Language) -> Menu {
    let choice = |(index, game): (_, &Match)| {
        let Scene { board, players, .. } = &game.scene;
        let [first, second] = Player::ALL.map(|side| lang.seat(&players[side]));
        let name = lang.board(stored::board(board));
        let label = lang.saved_game(name, board.ply() + 1, first, second);
        (label, Event::Open(index))
    };
    Menu::numbered(games.iter().enumerate().map(choice), &Event::Open(0))
}

/// A menu of `items` and, by default, the way out.
pub fn or_leave(items: Vec<Item>, context: &Context) -> Menu {
    preferring(items, &Event::Back, context)
}

/// A menu of `items` and the way out, whose default is `preferred`.
pub fn preferring(mut items: Vec<Item>, preferred: &Event, context: &Context) -> Menu {
    let label = match (context.suspended.last(), context.scope) {
        (Some(Screen::Closed), _) | (None, Scope::OneGame) => context.lang.quit(),
        (Some(Screen::Menu(_)), _) | (None, Scope::Menus) => context.lang.back(),
        (Some(_), _) => context.lang.go_back(),
    };
    items.push(Item::new("q", label, Event::Back));
    Menu::new(items, preferred)
}
