//! Random games of Morpion, and its rules written the slow, obvious way.

use std::ops::RangeInclusive;

use p4_core::{
    Cell, Player, Status,
    morpion::{Game, Size},
};
use proptest::{prelude::*, sample::Index};

/// The game after `moves` on a grid of this side and line.
pub fn game(side: usize, line: usize, moves: &str) -> Game {
    let mut game = Game::with_size(Size::new(side, line).unwrap(), 0);
    game.play_moves(moves).unwrap();
    game
}

/// `game` with one more move.
pub fn after(game: &Game, cell: Cell) -> Game {
    let mut next = game.clone();
    next.play(cell).unwrap();
    next
}

/// A game of random moves on one of these sides, finished or not. Short lines are the most likely.
pub fn any_game(sides: RangeInclusive<usize>) -> impl Strategy<Value = Game> {
    let moves = prop::collection::vec(any::<Index>(), 400);
    (sides, any::<([Index; 3], u64)>(), moves).prop_map(|(side, ([a, b, ply], seed), moves)| {
        let line = 3 + a.index(side - 2).min(b.index(side - 2));
        let mut game = Game::with_size(Size::new(side, line).unwrap(), seed);
        for pick in &moves[..ply.index(side * side + 1)] {
            let cells: Vec<_> = game.legal_moves().collect();
            if !cells.is_empty() {
                game.play(*pick.get(&cells)).unwrap();
            }
        }
        game
    })
}

/// Every run of cells that makes a line on a grid of this size.
pub fn lines(grid: Size) -> Vec<Vec<Cell>> {
    let (side, last) = (grid.side(), grid.line() - 1);
    let mut lines = Vec::new();
    for (a, b) in (0..side).flat_map(|a| (0..side - last).map(move |b| (a, b))) {
        lines.push((0..=last).map(|i| Cell::new(a, b + i)).collect());
        lines.push((0..=last).map(|i| Cell::new(b + i, a)).collect());
        if a + last < side {
            lines.push((0..=last).map(|i| Cell::new(a + i, b + i)).collect());
            lines.push((0..=last).map(|i| Cell::new(a + i, b + last - i)).collect());
        }
    }
    lines
}

/// The status and the sorted winning cells of `game`, from its moves alone.
pub fn result(game: &Game) -> (Status, Vec<Cell>) {
    for (start, player) in [(0, Player::First), (1, Player::Second)] {
        let held: Vec<_> = game.moves().skip(start).step_by(2).collect();
        let mut lines = lines(game.size());
        lines.retain(|line| line.iter().all(|cell| held.contains(cell)));
        let mut cells = lines.concat();
        cells.sort();
        cells.dedup();
        if !cells.is_empty() {
            return (Status::Won(player), cells);
        }
    }
    let full = game.ply() == game.size().cells();
    (if full { Status::Drawn } else { Status::Playing }, vec![])
}
