//! "How to play": a few ideas, each a diagram and then a position to try.

use p4_core::{AnyGame, BoardGame, Game, GameKind, Level, Size, morpion};

use super::{
    exercise::{Exercise, Goal},
    menus,
};
use crate::{
    Advice, Body, Context, Event, Item, Language, Occupant, Scene, Topic, View, screens::Screen,
};

/// One page of the rules.
#[derive(Debug)]
pub struct Idea {
    /// What it teaches.
    pub topic: Topic,
    /// The moves of its diagram.
    diagram: &'static str,
    /// The moves of its position to try, after which the first player is to move.
    exercise: &'static str,
}

/// The ideas of one game, in order.
pub const fn ideas(kind: GameKind) -> &'static [Idea] {
    /// Writes ideas a line each.
    macro_rules! ideas {
        ($($topic:ident $diagram:literal $exercise:literal)*) => {
            &[$(Idea { topic: Topic::$topic, diagram: $diagram, exercise: $exercise }),*]
        };
    }
    match kind {
        GameKind::ConnectFour => ideas! {
            Four "1122334" "232323"
            Block "11223" "232343"
            TwoThreats "22334" "3344"
            Stacked "334434451" "44554551"
            Parity "113224444" "11244443"
        },
        GameKind::Morpion => ideas! {
            Line "1,1 1,2 2,2 1,3 3,3" "1,1 2,1 1,2 2,2"
            Block "1,1 2,2 2,1" "1,1 2,2 3,3 2,1"
            TwoThreats "1,1 2,2 3,3 1,3 3,1" "1,1 2,1 2,2 3,3"
        },
    }
}

/// The way to the idea after that at `index`, if there is one.
pub fn next(kind: GameKind, index: usize, lang: Language) -> Option<Item> {
    let idea = ideas(kind).get(index + 1)?;
    let label = lang.next_idea(lang.topic(idea.topic).title);
    Some(Item::new("n", label, Event::Idea(kind, index + 1)))
}

/// The diagram and the words of the idea at `index`.
pub fn view(kind: GameKind, index: usize, context: &Context) -> View {
    let (lang, idea) = (context.lang, &ideas(kind)[index]);
    let mut scene = scene(kind, idea.diagram, context);
    if scene.board.status().winner().is_none() {
        scene.advice = Advice::of_threats(&scene.board.threats().collect::<Vec<_>>());
    }
    let mut items = vec![Item::new("t", lang.try_it(), Event::Try)];
    items.extend(next(kind, index, lang));
    let title = lang.idea_heading(index + 1, ideas(kind).len(), lang.topic(idea.topic).title);
    let menu = menus::preferring(items, &Event::Try, context);
    let caption = vec![lang.topic(idea.topic).idea];
    View::menu(title, Body::Scene(scene), caption, menu)
}

/// The position to try of the idea at `index`.
pub fn exercise(kind: GameKind, index: usize, context: &Context) -> Screen {
    Exercise::open(
        scene(kind, ideas(kind)[index].exercise, context),
        Goal::Idea(index),
    )
}

/// `moves` on a small board, with the player as the first side.
fn scene(kind: GameKind, moves: &str, context: &Context) -> Scene {
    let game = position(kind, moves);
    let scene = context
        .setup
        .facing(game.rewound(0), Occupant::Level(Level::Perfect));
    scene.with_board(game)
}

/// `moves` on the smallest board that shows every idea: 5×4, or 3×3.
fn position(kind: GameKind, moves: &str) -> AnyGame {
    let mut game: AnyGame = match kind {
        GameKind::ConnectFour => Game::with_size(Size::new(5, 4).expect("5x4 is a size"), 0).into(),
        GameKind::Morpion => morpion::Game::new(0).into(),
    };
    game.play_moves(moves)
        .expect("the rules' positions are legal");
    game
}
