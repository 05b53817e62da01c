//! Which entry applies when, and the move that it gives.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::Entry;
use crate::connect_four::bitboard::{Bits, Masks, Position, Word};
use crate::connect_four::coach::{CellSet, Rule, Side};
use crate::{BoardGame, Cell, Game, Player, Size, Status};

/// The longest win that the player finds with no entry, in their own moves.
const SEEN_MOVES: usize = 3;

/// A set of cells of the 7×6 board.
type Cells = Word<8>;

/// A win for the first player on 7×6 against every defence.
#[derive(Clone, Debug)]
pub struct Repertoire {
    entries: Vec<Entry>,
    /// The index of each entry, by the key that its position shares with its mirror.
    indices: BTreeMap<<Cells as Bits>::Key, usize>,
    masks: Masks<Cells>,
}

/// The repertoire's move in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Where the disc lands.
    pub cell: Cell,
    /// What gives that move.
    pub basis: Basis,
    /// The last entry that the game has met, mirrored if the game is.
    pub entry: Entry,
}

/// What gives the move of an [`Advice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The player sees a win.
    QuickWin {
        /// How many of their own moves it takes: three at most.
        moves: usize,
    },
    /// It is the entry's move to remember.
    Remembered,
    /// This rule of the entry's sheet.
    Rule(Rule),
}

impl Repertoire {
    /// The file that the repertoire is read from. It says how to read it.
    pub const TEXT: &str = include_str!("repertoire.txt");

    /// The repertoire of [`TEXT`](Self::TEXT).
    #[expect(clippy::missing_panics_doc, reason = "the tests read every line")]
    pub fn new() -> Self {
        Self::read(Self::TEXT).expect("each line is an entry")
    }

    /// The entries of a `text` in the form of [`TEXT`](Self::TEXT), which start from the position
    /// of the first. `None` if there is none, or a line is not one. That they win is not checked.
    pub fn read(text: &str) -> Option<Self> {
        let lines = text
            .lines()
            .filter(|line| !line.starts_with('#'))
            .enumerate();
        let entries = lines.map(|(index, line)| Entry::read(index, line));
        let entries: Vec<_> = entries.collect::<Option<_>>()?;
        let masks = Masks::new(Size::default());
        let key = |entry: &Entry| Position::new(&masks, &entry.position).exact_key(&masks);
        let indices = entries.iter().map(key).zip(0..).collect();
        (!entries.is_empty()).then_some(Self {
            entries,
            indices,
            masks,
        })
    }

    /// Every entry, in the order of the course: the lines that win most games come first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The entry of the position of `game`, or of its mirror.
    pub fn entry(&self, game: &Game) -> Option<&Entry> {
        let position =
            (game.size() == self.masks.size).then(|| Position::new(&self.masks, game))?;
        Some(&self.entries[*self.indices.get(&position.exact_key(&self.masks))?])
    }

    /// The first player's move in `game`. `None` unless it is their turn, in a position that the
    /// repertoire [leads to](Self::leads_to).
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        let has_turn = game.to_move() == Player::First && game.status() == Status::Playing;
        has_turn.then(|| self.last_advice(game))?
    }

    /// Whether the repertoire's own moves reach the position of `game`, in its order or another.
    pub fn leads_to(&self, game: &Game) -> bool {
        self.last_advice(game).is_some()
    }

    /// The advice for the first player's present or last turn in `goal`.
    fn last_advice(&self, goal: &Game) -> Option<Advice> {
        let (first, start) = (&self.entries[0], &self.entries[0].position);
        let is_kept = |&cell: &Cell| goal.owner(cell) == start.owner(cell);
        let follows = goal.size() == start.size() && start.played_cells().iter().all(is_kept);
        follows.then(|| self.follow(start, first, goal, &mut BTreeSet::new()))?
    }

    /// Follows the repertoire from `game`, where `last_met` holds, towards the position of `goal`.
    /// The second player's discs are tried in their order in `goal`, so that order comes first.
    fn follow(
        &self,
        game: &Game,
        last_met: &Entry,
        goal: &Game,
        seen: &mut Seen,
    ) -> Option<Advice> {
        let after = |game: &Game, cell: Cell| {
            let fits = goal.owner(cell) == Some(game.to_move()) && game.top_of(cell.column) == cell;
            fits.then(|| game.after(cell.column))?
        };
        self.options(game, last_met).into_iter().find_map(|advice| {
            if game.ply() == goal.ply() {
                return Some(advice);
            }
            let played = after(game, advice.cell)?;
            if played.ply() == goal.ply() {
                return Some(advice);
            }
            let discs = Position::new(&self.masks, &played);
            let state = (discs.mine, discs.theirs, advice.entry.index);
            if !seen.insert((state, advice.entry.rules.side())) {
                return None;
            }
            let mut replies = goal
                .played_cells()
                .iter()
                .filter_map(|&cell| after(&played, cell));
            replies.find_map(|next| self.follow(&next, &advice.entry, goal, seen))
        })
    }

    /// The repertoire's move in `game`, then those that are as good: another win that is as quick,
    /// or the mirrored move in a position that is its own mirror.
    fn options(&self, game: &Game, last_met: &Entry) -> Vec<Advice> {
        let position = Position::new(&self.masks, game);
        let advice = |entry: &Entry, cell, basis| Advice {
            cell,
            basis,
            entry: entry.clone(),
        };
        for moves in 1..=SEEN_MOVES {
            let wins = self.wins_within(&position, moves);
            if wins.any() {
                let basis = Basis::QuickWin { moves };
                return wins
                    .cells()
                    .map(|cell| advice(last_met, cell, basis))
                    .collect();
            }
        }
        let by_rules = |entry: &Entry, last| {
            let (cell, rule) = entry.rules.answer(game, last)?;
            Some(advice(entry, cell, Basis::Rule(rule)))
        };
        let Some(entry) = self.entry(game) else {
            return Vec::from_iter(by_rules(last_met, game.last_cell()));
        };
        let sides = [entry.clone(), entry.mirrored()];
        let facing = sides
            .iter()
            .filter(|entry| entry.position.key() == game.key());
        let first_move = |entry: &Entry| match entry.column {
            Some(column) => Some(advice(entry, game.top_of(column), Basis::Remembered)),
            // Other orders of the same moves lead here too, so the last of them cannot count.
            None => by_rules(entry, None),
        };
        facing.filter_map(first_move).collect()
    }

    /// The moves with which the side to move wins in `moves` moves, given that none wins sooner.
    fn wins_within(&self, position: &Position<Cells>, moves: usize) -> Cells {
        let masks = &self.masks;
        if moves == 1 {
            return position.winning_moves(masks);
        }
        let wins = position.safe_moves(masks).each().filter(|&attack| {
            let attacked = position.play(masks, attack);
            let loses = |defence| {
                self.wins_within(&attacked.play(masks, defence), moves - 1)
                    .any()
            };
            attacked.free > 0 && attacked.safe_moves(masks).each().all(loses)
        });
        wins.fold(Cells::NONE, |wins, cell| wins | cell)
    }
}

/// The positions that a search has met, each with the index and the side of the entry that held.
type Seen = BTreeSet<((Cells, Cells, usize), Side)>;

impl Default for Repertoire {
    fn default() -> Self {
        Self::new()
    }
}
