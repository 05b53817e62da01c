//! An entry of the repertoire, and how its line in the file is read.

use alloc::vec::Vec;

use crate::connect_four::coach::Rules;
use crate::{BoardGame, Cell, Game, Player, Status};

/// A position with the first player to move, and what to play from there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its place in the order of the course, from 0.
    pub index: usize,
    /// The position, after the moves by which the course reaches it.
    pub position: Game,
    /// The move to remember. `None` if the entry is a sheet.
    pub column: Option<usize>,
    /// The sheet to play by until the next entry. After a move to remember, it has no marks.
    pub rules: Rules,
}

impl Entry {
    /// The same entry with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let width = self.position.size().width();
        Self {
            index: self.index,
            position: self.position.mirrored(),
            column: self.column.map(|column| width - 1 - column),
            rules: self.rules.mirrored(width),
        }
    }

    /// Reads a line such as `4453: play 3` or `445362: take 3,2 pair 1,1 2,1 leave 7,3`.
    pub(super) fn read(index: usize, line: &str) -> Option<Self> {
        let (moves, marks) = line.split_once(':')?;
        let (mut position, mut column) = (Game::new(0), None);
        position.play_moves(moves).ok()?;
        let (mut take, mut paired, mut leave) = (Vec::new(), Vec::new(), Vec::new());
        let (mut words, mut cells) = (marks.split_whitespace(), &mut take);
        let below = |number: &str, end| (1..=end).position(|index| number.parse() == Ok(index));
        let (width, height) = (position.size().width(), position.size().height());
        while let Some(word) = words.next() {
            match word {
                "play" => column = Some(below(words.next()?, width)?),
                "take" => cells = &mut take,
                "pair" => cells = &mut paired,
                "leave" => cells = &mut leave,
                _ => {
                    let (column, row) = word.split_once(',')?;
                    cells.push(Cell::new(below(column, width)?, below(row, height)?));
                }
            }
        }
        let (pairs, []) = paired.as_chunks() else {
            return None;
        };
        let rules = Rules::new(take, pairs.to_vec(), leave);
        let has_turn = position.to_move() == Player::First && position.status() == Status::Playing;
        (has_turn && pairs.len() <= Rules::MAX_PAIRS).then_some(Self {
            index,
            position,
            column,
            rules,
        })
    }
}
