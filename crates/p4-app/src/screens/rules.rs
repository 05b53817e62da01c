//! "How to play": a few ideas, each a diagram and then a position to try.

use p4_core::{
    AnyGame, BoardGame, GameKind, Player,
    morpion::{Shape, ShapeKind},
};
use p4_scores::Board;

use super::{
    exercise::{Exercise, Goal},
    menus,
};
use crate::{
    Body, Context, Event, Item, Language, Occupant, Scene, Topic, View, play::stored,
    screens::Screen,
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
        ($($topic:ident $(($shape:ident))? $diagram:literal $exercise:literal)*) => {
            &[$(Idea { topic: Topic::$topic $((ShapeKind::$shape))?, diagram: $diagram, exercise: $exercise }),*]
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
            Shape(Four) "c5 b5 d5 a1 e5 i1 f5" "c3 b2 d4 a9 e5 i1"
            Shape(OpenThree) "d5 a1 e5 i1 f5" "e4 a1 e5 i9"
            Shape(BrokenThree) "c5 a1 d5 i1 f5" "d4 a1 d5 i9"
            Shape(DoubleThree) "d5 a1 e5 i1 f3 a9 f4 i9 f5" "e3 a1 e4 i1 c5 a9 d5 i9"
            Shape(FourThree) "c5 b5 d5 a1 e5 i1 f3 a9 f4 i9 f5" "e2 e1 e3 a1 e4 i1 c5 a9 d5 i9"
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
    let mut scene = scene(kind, idea.topic, idea.diagram, context);
    let threats: Vec<_> = scene.board.threats().collect();
    match (&scene.board, idea.topic) {
        (_, Topic::Four | Topic::Line) => {}
        (AnyGame::Morpion(game), Topic::Shape(_)) => {
            scene.advice.warn(&threats);
            scene
                .advice
                .pick_out_shapes(&Shape::standing(game, Player::First));
        }
        _ => scene.advice.pick_out(&threats),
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
    let idea = &ideas(kind)[index];
    let scene = scene(kind, idea.topic, idea.exercise, context);
    Exercise::open(scene, Goal::Idea(index))
}

/// `moves` on the smallest board that shows `topic`, with the player as the first side.
fn scene(kind: GameKind, topic: Topic, moves: &str, context: &Context) -> Scene {
    let board = match (kind, topic) {
        (GameKind::ConnectFour, _) => Board::ConnectFour {
            width: 5,
            height: 4,
        },
        (_, Topic::Shape(_)) => Board::Morpion { side: 9, line: 5 },
        _ => Board::Morpion { side: 3, line: 3 },
    };
    let game = stored::position(board, moves).expect("the rules' positions are legal");
    let scene = context.setup.facing(game.rewound(0), Occupant::Coach);
    scene.with_board(game)
}
