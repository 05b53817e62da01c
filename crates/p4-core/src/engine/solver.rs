//! From games to searches and back: finished games, columns, and scores in plies.

use alloc::vec::Vec;

use super::{
    Position,
    bounds::UNBOUNDED,
    search::Search,
    table::{Bounds, Table},
    with_shape,
};
use crate::{Game, Progress, Score, SearchError, Status};

pub(super) struct Solver {
    pub(super) megabytes: usize,
    pub(super) table: Option<Table>,
    pub(super) nodes: u64,
}

impl Solver {
    pub(super) fn solve(
        &mut self,
        game: &Game,
        limit: i32,
        stop: &mut dyn FnMut(Progress) -> bool,
    ) -> Result<Score, SearchError> {
        match game.status() {
            Status::Won(_) => return Ok(Score::Loss { plies: 0 }),
            Status::Drawn => return Ok(Score::Draw),
            Status::Playing => {}
        }
        with_shape!(game.size(), |shape| self.run(shape, game, limit, stop))
    }

    fn run<B: super::Bits>(
        &mut self,
        shape: &super::Shape<B>,
        game: &Game,
        limit: i32,
        stop: &mut dyn FnMut(Progress) -> bool,
    ) -> Result<Score, SearchError> {
        self.table.take_if(|table| table.size() != shape.size);
        let table = match &mut self.table {
            Some(t) => t,
            none => none.insert(Table::new::<B>(shape.size, self.megabytes)?),
        };
        let before = self.nodes;
        let mut poll = |nodes| {
            stop(Progress {
                nodes: before + nodes,
            })
        };
        let mut search = Search::new(shape, table, &mut poll);
        let position = Position::new(shape, game);
        let points = search.narrow(
            &position,
            Bounds {
                lower: -limit,
                upper: limit,
            },
        );
        self.nodes += search.nodes;
        points
            .map(|points| position.score(points))
            .map_err(|_| SearchError::Stopped)
    }

    pub(super) fn columns(
        &mut self,
        game: &Game,
        limit: i32,
        stop: &mut dyn FnMut(Progress) -> bool,
    ) -> Result<Vec<Option<Score>>, SearchError> {
        (0..game.size().width())
            .map(|column| {
                let mut child = game.clone();
                if child.play(column).is_err() {
                    return Ok(None);
                }
                Ok(Some(match self.solve(&child, limit, stop)? {
                    Score::Win { plies } => Score::Loss { plies: plies + 1 },
                    Score::Loss { plies } => Score::Win { plies: plies + 1 },
                    Score::Draw => Score::Draw,
                }))
            })
            .collect()
    }
}
pub(super) const EXACT: i32 = UNBOUNDED;
