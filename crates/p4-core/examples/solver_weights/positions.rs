//! Random positions to learn from.

use p4_core::{Game, Size, Status};
use rand::{rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};

use crate::connect_four::{
    bitboard::{Bits, DoubleWord, Masks, Position, with_masks},
    solver::{Bounds, Settings, Solver, Weights, network::Trainer},
};

/// The boards that each family learns from, in the order of `Weights::of`.
pub const FAMILIES: [[&str; 4]; 4] = [
    ["7x6", "7x6", "6x8", "7x8"],
    ["7x7", "7x7", "6x7", "7x9"],
    ["8x6", "8x6", "9x6", "8x8"],
    ["9x5", "9x5", "8x7", "9x7"],
];

/// The last position of a random game for which `nodes` gives `least`, unless it gives ten times more.
pub fn draw(size: Size, least: u64, dice: &mut Dice, nodes: impl Fn(&Game) -> u64) -> Option<Game> {
    let mut game = Game::with_size(size, 0);
    let goes_on = |game: &Game, column| {
        let mut child = game.clone();
        let is_playing = child.play(column).is_ok() && child.status() == Status::Playing;
        let wins = |masks| Bits::any(Position::new(masks, &child).winning_moves(masks));
        is_playing && !wins(&Masks::<DoubleWord>::new(size))
    };
    // People and engines both favour the centre.
    let weight = |&column: &usize| 1 + column.min(size.width() - 1 - column);
    loop {
        let columns: Vec<_> = game
            .legal_moves()
            .filter(|&column| goes_on(&game, column))
            .collect();
        let Ok(&column) = columns.choose_weighted(dice, weight) else {
            break;
        };
        game.play(column).ok()?;
    }
    loop {
        let nodes = nodes(&game);
        if nodes >= least {
            return (nodes < 10 * least).then_some(game);
        }
        game.undo()?;
    }
}

/// The nodes that solving `game` takes, or a little over `limit`.
pub fn nodes(game: &Game, weights: &Weights, trainer: Option<Trainer>, limit: u64) -> u64 {
    let mut solver = Solver::new(Settings {
        megabytes: 1,
        threads: 1,
        book: false,
    });
    solver.trainer = trainer;
    let mut stop = |nodes, _| nodes > limit;
    with_masks!(game.size(), |masks| {
        let position = Position::new(masks, game);
        // Being stopped leaves the count at the limit, which is all that is wanted.
        _ = solver.narrow(masks, weights, position, Bounds::UNKNOWN, &mut stop);
    });
    solver.nodes()
}
