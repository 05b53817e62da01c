//! The search.

use super::{
    Bits, Position, Shape, bounds, cpu,
    shape::MAX_WIDTH,
    table::{Bounds, Table},
};

/// The search was told to stop.
#[derive(Debug)]
pub(super) struct Halted;

pub(super) struct Search<'a, B> {
    shape: Shape<B>,
    table: &'a Table,
    pub(super) nodes: u64,
    branch: cpu::Branch<'a, B>,
    stop: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a, B: Bits> Search<'a, B> {
    pub(super) fn new(
        shape: &Shape<B>,
        table: &'a Table,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        Self {
            shape: *shape,
            table,
            nodes: 0,
            branch: cpu::best(),
            stop,
        }
    }

    pub(super) fn narrow(&mut self, position: &Position<B>, window: Bounds) -> Result<i32, Halted> {
        let Bounds {
            mut lower,
            mut upper,
        } = window;
        if position.winning_moves(&self.shape).any() {
            return Ok(position.win_now().clamp(lower, upper));
        }
        while lower < upper {
            let target = 1.clamp(lower + 1, upper);
            let points = self.test(*position, target)?;
            if points >= target {
                lower = points.min(upper)
            } else {
                upper = points.max(lower)
            }
        }
        Ok(lower)
    }

    #[inline(always)]
    fn test(&mut self, mut position: Position<B>, mut target: i32) -> Result<i32, Halted> {
        let mut sign = 1;
        loop {
            let moves = position.safe_moves(&self.shape);
            if !moves.any() {
                return Ok(sign * position.loss_next());
            }
            let (least, most) = (position.loss_next() + 1, position.win_now() - 1);
            if position.free <= 2 {
                return Ok(0);
            }
            if least >= target {
                return Ok(sign * least);
            }
            if most < target {
                return Ok(sign * most);
            }
            if moves.several() {
                return Ok(sign * (self.branch)(self, &position, moves, target)?);
            }
            position = position.play(&self.shape, moves);
            (sign, target) = (-sign, 1 - target);
        }
    }

    #[inline(always)]
    pub(super) fn branch(
        &mut self,
        position: &Position<B>,
        moves: B,
        target: i32,
    ) -> Result<i32, Halted> {
        let start = self.nodes;
        self.nodes += 1;
        if self.nodes % 8192 == 0 && (self.stop)(self.nodes) {
            return Err(Halted);
        }
        let slot = self.table.slot(position.key(&self.shape));
        let mut known = slot.load();
        if known.lower >= target {
            return Ok(known.lower);
        }
        if known.upper < target {
            return Ok(known.upper);
        }
        let mut order = [(0, B::NONE); MAX_WIDTH];
        let mut n = 0;
        for column in 0..self.shape.size.width() {
            let cell = moves & self.shape.columns[column];
            if !cell.any() {
                continue;
            }
            let child = position.play(&self.shape, cell);
            let floor = -bounds::follow_up(&self.shape, &child);
            if floor >= target {
                return Ok(floor);
            }
            let centre = (2 * column as i32 + 1 - self.shape.size.width() as i32).abs();
            order[n] = (centre - 16 * child.their_threats.count(), cell);
            n += 1;
        }
        order[..n].sort_unstable();
        let mut best = -bounds::UNBOUNDED;
        for &(_, cell) in &order[..n] {
            best = best.max(-self.test(position.play(&self.shape, cell), 1 - target)?);
            if best >= target {
                break;
            }
        }
        if best >= target {
            known.lower = best
        } else {
            known.upper = best
        }
        slot.store(known, self.nodes - start);
        Ok(best)
    }
}
