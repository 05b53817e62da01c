//! Short wins of five in a row, found by counting the stones in each run of five cells.

use p4_core::{AnyGame, BoardGame, Cell};

/// The side of the grid.
const SIDE: usize = 15;

/// A freestyle position. Side 0 was to move when it was set up.
pub struct Board {
    /// The cells of each run of five.
    runs: Vec<[usize; 5]>,
    /// The runs through each cell.
    through: Vec<Vec<usize>>,
    /// The stones of each side in each run.
    counts: Vec<[usize; 2]>,
    taken: [bool; SIDE * SIDE],
}

impl Board {
    /// The position of a `game` on 15×15.
    pub fn of(game: &AnyGame) -> Self {
        let mut runs = Vec::new();
        for (a, b) in (0..SIDE).flat_map(|a| (0..SIDE - 4).map(move |b| (a, b))) {
            let run = |cell: &dyn Fn(usize) -> Cell| std::array::from_fn(|i| index(cell(i)));
            runs.extend([run(&|i| Cell::new(a, b + i)), run(&|i| Cell::new(b + i, a))]);
            if a + 4 < SIDE {
                runs.push(run(&|i| Cell::new(a + i, b + i)));
                runs.push(run(&|i| Cell::new(a + i, b + 4 - i)));
            }
        }
        let through = |cell| {
            (0..runs.len())
                .filter(|&run| runs[run].contains(&cell))
                .collect()
        };
        let mut board = Self {
            through: (0..SIDE * SIDE).map(through).collect(),
            counts: vec![[0; 2]; runs.len()],
            taken: [false; SIDE * SIDE],
            runs,
        };
        for &cell in game.played_cells() {
            board.flip(
                index(cell),
                usize::from(game.owner(cell) != Some(game.to_move())),
            );
        }
        board
    }

    /// Whether the move on `cell` wins in at most `moves`.
    pub fn move_wins(&mut self, cell: Cell, moves: usize) -> bool {
        self.after(index(cell), 0, |next| next.loses(1, moves - 1))
    }

    /// Whether the move on `cell` loses in at most `moves` of the opponent's.
    pub fn move_loses(&mut self, cell: Cell, moves: usize) -> bool {
        self.after(index(cell), 0, |next| {
            next.gaps(0, 0).is_none() && next.wins(1, moves)
        })
    }

    /// Whether `side`, to move, makes five in at most `moves`.
    pub fn wins(&mut self, side: usize, moves: usize) -> bool {
        if moves == 0 || self.gaps(side, 1).is_some() {
            return moves > 0;
        }
        // A move helps only in a run that either side has the time to complete.
        let mut tries = self.gaps(1 - side, 1).unwrap_or_else(|| {
            let own = self.gaps(side, moves).unwrap_or_default();
            [own, self.gaps(1 - side, moves - 1).unwrap_or_default()].concat()
        });
        tries.sort_unstable();
        tries.dedup();
        moves > 1
            && tries
                .into_iter()
                .any(|cell| self.after(cell, side, |next| next.loses(1 - side, moves - 1)))
    }

    /// Whether the opponent of `side`, who is to move, has five or makes it in at most `moves`.
    fn loses(&mut self, side: usize, moves: usize) -> bool {
        if self.gaps(1 - side, 0).is_some() {
            return true;
        }
        // What cannot win against a pass cannot win against a move.
        if self.gaps(side, 1).is_some() || !self.wins(1 - side, moves) {
            return false;
        }
        let replies = [self.gaps(1 - side, moves), self.gaps(side, moves)];
        let mut replies = replies.into_iter().flatten().flatten();
        replies.all(|cell| self.after(cell, side, |next| next.wins(1 - side, moves)))
    }

    /// The empty cells of the runs that `side` can complete with `lacking` stones or fewer, those of
    /// the fullest runs first; `None` if there is no such run.
    fn gaps(&self, side: usize, lacking: usize) -> Option<Vec<usize>> {
        let is_near =
            |&run: &usize| self.counts[run][1 - side] == 0 && self.counts[run][side] + lacking >= 5;
        let mut runs: Vec<_> = (0..self.runs.len()).filter(is_near).collect();
        runs.sort_by_key(|&run| 5 - self.counts[run][side]);
        let mut seen = self.taken;
        let cells = runs.iter().flat_map(|&run| self.runs[run]);
        let cells = cells.filter(|&cell| !std::mem::replace(&mut seen[cell], true));
        (!runs.is_empty()).then(|| cells.collect())
    }

    /// What `look` says once `side` has played `cell`.
    fn after(&mut self, cell: usize, side: usize, look: impl FnOnce(&mut Self) -> bool) -> bool {
        self.flip(cell, side);
        let seen = look(self);
        self.flip(cell, side);
        seen
    }

    /// Puts a stone of `side` on `cell`, or takes it off.
    fn flip(&mut self, cell: usize, side: usize) {
        self.taken[cell] ^= true;
        for &run in &self.through[cell] {
            let count = &mut self.counts[run][side];
            *count = if self.taken[cell] {
                *count + 1
            } else {
                *count - 1
            };
        }
    }
}

/// The number of `cell`.
fn index(cell: Cell) -> usize {
    cell.row * SIDE + cell.column
}
