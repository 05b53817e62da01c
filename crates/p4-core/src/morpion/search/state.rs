//! What the searches share: a position, two tables and a budget.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{
    style::Style,
    transposition::{Tables, WIN},
};
use crate::morpion::network::Network;
use crate::morpion::position::{POINTS, Point, Points, Position, Situation};
use crate::shared::{Budget, Halt, Stop};

/// The stop callback is asked once in this many nodes.
const POLL_EVERY: u64 = 512;

/// Values stay within this, well short of the score of a win.
const MAX_VALUE: i32 = 8000;

/// A move that may be tried.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) point: Point,
    /// How good it looks.
    pub(super) appeal: i32,
    /// How soon to try it.
    pub(super) priority: i32,
}

/// The state of the searches that choose one move.
pub(crate) struct Search<'a> {
    /// The position being visited.
    pub(crate) position: Position,
    pub(crate) tables: &'a mut Tables,
    pub(super) style: &'static Style,
    /// Judges in place of the patterns, where the style and the size allow.
    pub(super) network: Option<Network>,
    /// By the number of stones, the last move that was good enough there.
    pub(super) killers: [Option<Point>; POINTS],
    pub(crate) budget: Budget<'a>,
}

impl<'a> Search<'a> {
    /// A search of `position` that may visit `budget` positions.
    pub(crate) fn new(
        position: Position,
        tables: &'a mut Tables,
        budget: u64,
        stop: &'a mut dyn Stop,
    ) -> Self {
        Self {
            position,
            tables,
            style: &Style::SHARP,
            network: None,
            killers: [None; POINTS],
            budget: Budget::new(budget, POLL_EVERY, stop),
        }
    }

    /// Counts one position.
    pub(crate) fn visit(&mut self) -> Result<(), Halt> {
        self.budget.count()?;
        self.budget.check()
    }

    /// Runs `look` on the position after a move on `point`.
    pub(crate) fn after<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(point);
        let seen = look(self);
        self.position.undo();
        seen
    }

    /// Runs `look` on the position as if it were the opponent's turn.
    pub(crate) fn after_pass<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.pass();
        let seen = look(self);
        self.position.pass();
        seen
    }

    /// The answer of `look`, unless it takes more than `nodes` or than the budget has left.
    pub(crate) fn within<T>(
        &mut self,
        nodes: u64,
        look: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let limit = self.budget.limit;
        self.budget.limit = limit.min(self.budget.nodes.saturating_add(nodes));
        let answer = look(self);
        self.budget.limit = limit;
        match answer {
            Err(Halt::Spent) => Ok(None),
            answer => answer.map(Some),
        }
    }

    /// How good the position looks for the side to move, with a little seeded noise so that games differ.
    pub(super) fn value(&mut self) -> i32 {
        let value = match &mut self.network {
            Some(network) => network.value(&self.position),
            None => self.position.value(),
        };
        let noise = i32::from(self.position.hash.to_be_bytes()[0] % 8) - 4;
        (value + noise).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// Each of `points`, with how good a move there looks.
    pub(super) fn candidates(&mut self, points: Points) -> Vec<Candidate> {
        let mut moves = Vec::with_capacity(128);
        let mut add = |point, appeal| {
            moves.push(Candidate {
                point,
                appeal,
                priority: appeal,
            });
        };
        match &mut self.network {
            Some(network) => network.appeals(&self.position, points, add),
            None => points
                .iter()
                .for_each(|point| add(point, self.position.appeal(point))),
        }
        moves
    }

    /// The score of a win for the side to move, `plies` from here.
    #[expect(clippy::cast_possible_truncation, clippy::cast_possible_wrap)]
    pub(crate) const fn win_in(&self, plies: usize) -> i32 {
        WIN - (self.position.stones() + plies) as i32
    }

    /// Breaks with the score when the situation tells it, and goes on with the situation otherwise.
    pub(crate) fn assess(&self) -> ControlFlow<i32, Situation> {
        match self.position.situation() {
            Situation::Wins(_, plies) => ControlFlow::Break(self.win_in(plies)),
            Situation::Loses(_) => ControlFlow::Break(-self.win_in(2)),
            Situation::Full => ControlFlow::Break(0),
            open => ControlFlow::Continue(open),
        }
    }
}
