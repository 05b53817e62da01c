//! Looks for the shortest line after which some rules win.

use alloc::{vec, vec::Vec};

use super::cell_set::CellSet;
use super::proof::{Prover, Wins};
use super::rules::Policy;
use super::{Aim, Plan};
use crate::connect_four::bitboard::{Bits, Masks, Position, UNBOUNDED, with_masks};
use crate::connect_four::levels::off_centre;
use crate::connect_four::query::Query;
use crate::connect_four::solver::Bounds;
use crate::shared::sort_few;
use crate::{Game, Outcome, SearchError, Status};

/// A win within this many plies is shown as it is: any slower one would be harder to see.
const QUICK: usize = 8;
/// The solver's nodes for the plans of one request, on a size that is not solved.
const SOLVER_NODES: u64 = 1_500_000;
/// The most cells to take, pairs and cells to leave in a plan, all told.
const EXCEPTIONS: usize = 4;
/// How many lines are followed while they are [short](Plan::SHORT), and then only one.
const LINES: usize = 4;

impl Query<'_> {
    /// The plan of `game`, unless its line is longer than `max_plies`. On a size that is not
    /// solved, it gets one of `shares` equal parts of a budget.
    pub(in crate::connect_four::coach) fn plan(
        &mut self,
        game: &Game,
        max_plies: usize,
        shares: usize,
    ) -> Result<Option<Plan>, SearchError> {
        if game.status() != Status::Playing {
            return Ok(None);
        }
        let find = |query: &mut Query<'_>| {
            with_masks!(either game.size(), |masks| Finder::plan(
                query, masks, game, max_plies
            ))
        };
        if game.size().is_solved() {
            find(self)
        } else {
            Ok(self.within(SOLVER_NODES / shares as u64, find)?.flatten())
        }
    }
}

/// Some moves from the position asked about, and where they lead.
struct Branch<B> {
    moves: Vec<B>,
    position: Position<B>,
}

/// The search for one plan.
pub(super) struct Finder<'a, 'q, B> {
    pub(super) query: &'a mut Query<'q>,
    pub(super) masks: Masks<B>,
    pub(super) prover: Prover<B>,
    /// The points that each of the winner's moves must keep: 1 for any win, more for a quick one.
    target: i32,
}

impl<'a, 'q, B: Bits> Finder<'a, 'q, B> {
    /// The plan of an unfinished `game`, unless its line is longer than `max_plies`.
    fn plan(
        query: &'a mut Query<'q>,
        masks: &Masks<B>,
        game: &Game,
        max_plies: usize,
    ) -> Result<Option<Plan>, SearchError> {
        let position = Position::new(masks, game);
        let start = Branch {
            moves: Vec::new(),
            position,
        };
        if position.winning_moves(masks).any() {
            let cells = position.winning_moves(masks).first();
            let wins = Wins {
                cells,
                ..Wins::none()
            };
            return Ok(start.plan(game, &Policy::PLAIN, &wins));
        }
        let quick = query.near_end(game, QUICK)?;
        let (outcome, target) = match quick {
            Some(score) => (score.outcome(), score.points(game).abs()),
            None => (query.outcome(game)?, 1),
        };
        let mut finder = Self {
            query,
            masks: *masks,
            prover: Prover::new(masks),
            target,
        };
        let mut branches = match outcome {
            Outcome::Win => finder.attacks(&start)?,
            Outcome::Loss => vec![start],
            Outcome::Draw => return Ok(None),
        };
        let exceptions = if quick.is_some() { 0 } else { EXCEPTIONS };
        let first = usize::from(outcome == Outcome::Win);
        for plies in (first..=max_plies.min(game.free_cells())).step_by(2) {
            if plies > first {
                let count = if plies <= Plan::SHORT { LINES } else { 1 };
                branches = finder.extend(branches, count)?;
            }
            if let Some(plan) = finder.simplest(game, &branches, exceptions)? {
                return Ok(Some(plan));
            }
        }
        Ok(None)
    }

    /// The plan with the fewest exceptions, `most` at most, whose line is one of `branches` from
    /// `game`. The first wins a tie.
    fn simplest(
        &mut self,
        game: &Game,
        branches: &[Branch<B>],
        mut most: usize,
    ) -> Result<Option<Plan>, SearchError> {
        let mut simplest = None;
        for branch in branches {
            self.query.poll()?;
            if let Some((policy, wins)) = self.rules(&branch.position, most)? {
                simplest = branch.plan(game, &policy, &wins);
                match policy.rules(wins.waits).exceptions() {
                    0 => break,
                    exceptions => most = exceptions - 1,
                }
            }
        }
        Ok(simplest)
    }

    /// Lines that go on from `branches` by two plies, the quickest wins first, until there are
    /// `count` or more.
    fn extend(
        &mut self,
        branches: Vec<Branch<B>>,
        count: usize,
    ) -> Result<Vec<Branch<B>>, SearchError> {
        let mut scored = Vec::new();
        for branch in branches {
            let points = self.points(&branch.position, -UNBOUNDED, -self.target)?;
            scored.push((points, branch));
        }
        sort_few(&mut scored, |&(points, _)| points);
        let mut longer = Vec::new();
        for (points, branch) in scored {
            if longer.len() < count
                && let Some(defended) = self.defended(&branch, points)?
            {
                longer.extend(self.attacks(&defended)?);
            }
        }
        Ok(longer)
    }

    /// `branch` after the most central of the defences that keep the loser's `points`.
    fn defended(
        &mut self,
        branch: &Branch<B>,
        points: i32,
    ) -> Result<Option<Branch<B>>, SearchError> {
        for defence in self.safe_moves(&branch.position) {
            let next = branch.then(&self.masks, defence);
            if self.points(&next.position, -points, 1 - points)? == -points {
                return Ok(Some(next));
            }
        }
        Ok(None)
    }

    /// `branch` after each move that keeps the win.
    fn attacks(&mut self, branch: &Branch<B>) -> Result<Vec<Branch<B>>, SearchError> {
        let moves = self.winning_moves(&branch.position)?.into_iter();
        Ok(moves.map(|cell| branch.then(&self.masks, cell)).collect())
    }

    /// The moves that keep the win of the side to move, from the centre out.
    pub(super) fn winning_moves(&mut self, position: &Position<B>) -> Result<Vec<B>, SearchError> {
        let mut moves = Vec::new();
        for cell in self.safe_moves(position) {
            if self.is_lost(&position.play(&self.masks, cell))? {
                moves.push(cell);
            }
        }
        Ok(moves)
    }

    /// Whether the side to move loses, and soon enough.
    fn is_lost(&mut self, position: &Position<B>) -> Result<bool, SearchError> {
        Ok(self.points(position, -self.target, 1 - self.target)? == -self.target)
    }

    /// The moves that do not lose at once, from the centre out.
    fn safe_moves(&self, position: &Position<B>) -> Vec<B> {
        let mut moves: Vec<_> = position.safe_moves(&self.masks).each().collect();
        sort_few(&mut moves, |cell| {
            off_centre(self.masks.size, cell.cell().column)
        });
        moves
    }

    /// The points of the side to move, brought between `lower` and `upper`.
    fn points(
        &mut self,
        position: &Position<B>,
        lower: i32,
        upper: i32,
    ) -> Result<i32, SearchError> {
        self.query
            .position_points(&self.masks, *position, Bounds { lower, upper })
    }
}

impl<B: Bits> Branch<B> {
    /// This line and one more move.
    fn then(&self, masks: &Masks<B>, cell: B) -> Self {
        Self {
            moves: [&self.moves[..], &[cell]].concat(),
            position: self.position.play(masks, cell),
        }
    }

    /// The plan with this line from `game`, after which `policy` has these `wins`. There is always
    /// one, as their moves are legal and end in a win.
    fn plan(&self, game: &Game, policy: &Policy<B>, wins: &Wins<B>) -> Option<Plan> {
        let position = after(game, &self.moves)?;
        let aim = Aim::new(&position, &after(&position, &wins.longest)?)?;
        let mut cells: Vec<_> = wins.cells.cells().collect();
        sort_few(&mut cells, |&cell| cell != aim.threat.cell);
        Some(Plan {
            line: position.moves().skip(game.ply()).collect(),
            position,
            rules: policy.rules(wins.waits),
            cells,
            aim,
        })
    }
}

/// `game` after `moves`, if they are legal.
fn after<B: Bits>(game: &Game, moves: &[B]) -> Option<Game> {
    let mut columns = moves.iter().map(|cell| cell.cell().column);
    columns.try_fold(game.clone(), |game, column| game.after(column))
}
