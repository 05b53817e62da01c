//! Random games of Morpion, and its rules and best play written the slow, obvious way.

use std::{collections::HashMap, ops::RangeInclusive};

use p4_core::{
    Cell, Level, Player, Score, Status,
    morpion::{Game, Rule, Size, choose_cell},
};
use proptest::{prelude::*, sample::Index};

/// Both rules.
pub const RULES: [Rule; 2] = [Rule::Freestyle, Rule::Exact];

/// The game after `moves` on a grid of this side and line.
pub fn game(side: usize, line: usize, moves: &str) -> Game {
    let mut game = Game::with_size(Size::new(side, line).unwrap(), 0);
    game.play_moves(moves).unwrap();
    game
}

/// A game of random moves on one of these sides, under either rule, finished or not. Short lines
/// are the most likely.
pub fn any_game(sides: RangeInclusive<usize>) -> impl Strategy<Value = Game> {
    let moves = prop::collection::vec(any::<Index>(), 400);
    (sides, any::<([Index; 4], u64)>(), moves).prop_map(
        |(side, ([a, b, ply, rule], seed), moves)| {
            let line = 3 + a.index(side - 2).min(b.index(side - 2));
            let size = Size::new(side, line).unwrap().with_rule(*rule.get(&RULES));
            let mut game = Game::with_size(size, seed);
            for pick in &moves[..ply.index(side * side + 1)] {
                let cells: Vec<_> = game.legal_moves().collect();
                if !cells.is_empty() {
                    game.play(*pick.get(&cells)).unwrap();
                }
            }
            game
        },
    )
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

/// The cells where one more stone makes `line` too long to win on this `grid`.
pub fn spoilers(grid: Size, line: &[Cell]) -> Vec<Cell> {
    let beyond = |end: Cell, inner: Cell| {
        let place = |end: usize, inner| (2 * end).wrapping_sub(inner);
        Cell::new(place(end.column, inner.column), place(end.row, inner.row))
    };
    let last = line.len() - 1;
    let mut cells = vec![beyond(line[0], line[1]), beyond(line[last], line[last - 1])];
    cells.retain(|cell| grid.rule() == Rule::Exact && cell.column.max(cell.row) < grid.side());
    cells
}

/// The cells of the lines that win for the owner of the stones `held`, sorted.
pub fn winning_cells(grid: Size, held: &[Cell]) -> Vec<Cell> {
    let mut lines = lines(grid);
    lines.retain(|line| line.iter().all(|cell| held.contains(cell)));
    lines.retain(|line| !spoilers(grid, line).iter().any(|cell| held.contains(cell)));
    let mut cells = lines.concat();
    cells.sort();
    cells.dedup();
    cells
}

/// The status and the sorted winning cells of `game`, from its moves alone.
pub fn result(game: &Game) -> (Status, Vec<Cell>) {
    for (start, player) in [(0, Player::First), (1, Player::Second)] {
        let held: Vec<_> = game.moves().skip(start).step_by(2).collect();
        let cells = winning_cells(game.size(), &held);
        if !cells.is_empty() {
            return (Status::Won(player), cells);
        }
    }
    let full = game.ply() == game.size().cells();
    (if full { Status::Drawn } else { Status::Playing }, vec![])
}

/// Plain search with no notion of a threat, on grids of up to 64 cells.
pub struct Solver {
    /// The lines and the [`spoilers`] of each, a bit for each cell.
    lines: Vec<[u64; 2]>,
    /// The side of the grid.
    side: usize,
    /// What [`Solver::wins`] has answered.
    known: HashMap<(u64, u64, usize), bool>,
}

impl Solver {
    /// A solver for one size.
    pub fn new(grid: Size) -> Self {
        let bits = |cells: Vec<Cell>| bits(grid.side(), cells.into_iter());
        let with_spoilers = |line: Vec<Cell>| [line.clone(), spoilers(grid, &line)].map(bits);
        let lines = lines(grid).into_iter().map(with_spoilers).collect();
        Self {
            lines,
            side: grid.side(),
            known: HashMap::new(),
        }
    }

    /// Whether the player who has just moved in `game` has won, or can force a win in `moves` more.
    pub fn has_won(&mut self, game: &Game, moves: usize) -> bool {
        let [own, other] = self.stones(game);
        self.loses(own, other, moves)
    }

    /// The exact score of the side to move in a `game` that goes on.
    pub fn score(&mut self, game: &Game) -> Score {
        let [own, other] = self.stones(game);
        let decided = |plies: usize| match plies % 2 {
            1 => self
                .wins(own, other, plies.div_ceil(2))
                .then_some(Score::Win { plies }),
            _ => self
                .loses(own, other, plies / 2)
                .then_some(Score::Loss { plies }),
        };
        (1..=game.free_cells())
            .find_map(decided)
            .unwrap_or(Score::Draw)
    }

    /// The stones of the side to move, then of the other.
    fn stones(&self, game: &Game) -> [u64; 2] {
        [1, 0].map(|skip| bits(self.side, game.moves().rev().skip(skip).step_by(2)))
    }

    /// The empty cells, a bit each.
    fn free(&self, taken: u64) -> impl Iterator<Item = u64> + use<> {
        (0..self.side * self.side)
            .map(|index| 1 << index)
            .filter(move |bit| taken & bit == 0)
    }

    /// Whether `own`, to move, can force a line in `moves`.
    fn wins(&mut self, own: u64, other: u64, moves: usize) -> bool {
        let in_reach = |&[line, spoilers]: &[u64; 2]| {
            line & other == 0 && spoilers & own == 0 && (line & !own).count_ones() as usize <= moves
        };
        if !self.lines.iter().any(in_reach) {
            return false;
        }
        if let Some(&known) = self.known.get(&(own, other, moves)) {
            return known;
        }
        let wins = self
            .free(own | other)
            .any(|bit| self.loses(other, own | bit, moves - 1));
        self.known.insert((own, other, moves), wins);
        wins
    }

    /// Whether `own`, to move, cannot keep `other` from a line in `moves`.
    fn loses(&mut self, own: u64, other: u64, moves: usize) -> bool {
        let has_line = |solver: &Self, stones: u64| {
            let mut lines = solver.lines.iter();
            lines.any(|&[line, spoilers]| stones & (line | spoilers) == line)
        };
        has_line(self, other)
            || self.free(own | other).next().is_some()
                && self
                    .free(own | other)
                    .all(|bit| !has_line(self, own | bit) && self.wins(other, own | bit, moves))
    }
}

/// `cells` as a bit each, on a grid of this `side`.
fn bits(side: usize, cells: impl Iterator<Item = Cell>) -> u64 {
    cells.map(|cell| 1 << (cell.row * side + cell.column)).sum()
}

/// The position after `plies` moves of `level`, or just before the end if the game is shorter.
pub fn sample(grid: Size, seed: u64, level: Level, plies: usize) -> Game {
    let mut game = Game::with_size(grid, seed);
    while game.ply() < plies && game.status() == Status::Playing {
        game.play(choose_cell(&game, level)).unwrap();
    }
    if game.status() != Status::Playing {
        game.undo();
    }
    game
}
