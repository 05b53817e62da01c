//! The coach's findings as marks on a board.

use p4_core::{AnyGame, BoardGame, Cell, Focus, Threat, morpion::Shape};

use super::{Analysis, Cause, Comment, Demo, Sight, Tip};
use crate::{Advice, Mark};

impl Advice {
    /// What to look at to find the move of `tip`, without marking that move.
    pub(crate) fn of_sight(tip: &Tip) -> Self {
        let mut advice = Self::default();
        match (&tip.sight, &tip.plan) {
            (Some(Sight::Shapes(made, stopped)), _) => {
                advice.pick_out_shapes(made.iter().chain(stopped));
            }
            (_, Some(plan)) => advice.highlight.clone_from(&plan.aim().threat.line),
            (Some(Sight::Threats(focus)), _) => advice.pick_out(focus.threats()),
            (None, None) => {}
        }
        advice.marks.retain(|(marked, _)| *marked != tip.cell);
        advice
    }

    /// The move of `tip`, and what to look at to find it.
    pub(crate) fn of_tip(tip: &Tip) -> Self {
        Self {
            best: vec![tip.cell],
            ..Self::of_sight(tip)
        }
    }

    /// What each column leads to, the best moves, and the shapes on the grid.
    pub(crate) fn of_scores(analysis: &Analysis) -> Self {
        Self::default().with_scores(analysis)
    }

    /// The first page of the plan or the line of `analysis`, over what each column leads to.
    pub(crate) fn of_proof(analysis: &Analysis) -> Self {
        analysis.demo.advice(0).with_scores(analysis)
    }

    /// A move on the position `before` it: where it went, what came of it, and what was better.
    pub(crate) fn of_comment(before: &AnyGame, comment: &Comment) -> Self {
        let demo = comment
            .demo(before)
            .filter(|_| !matches!(comment.cause(before), Cause::Opening));
        let mut advice = Self::of_fault(comment.played.cell(), demo.as_ref());
        if let (Some(Sight::Shapes(made, stopped)), true) =
            (comment.sight(before), advice.highlight.is_empty())
        {
            advice.pick_out_shapes(made.iter().chain(&stopped));
        }
        advice.best = comment.better(before);
        advice
    }

    /// A wrong move on `cell`, and the start of the `demo` that proves it wrong.
    pub(crate) fn of_fault(cell: Cell, demo: Option<&Demo>) -> Self {
        let mut advice = demo.map(|demo| demo.aim(0)).unwrap_or_default();
        // Last, as a win that was passed up may number that cell.
        advice.marks.push((cell, Mark::Fault));
        advice
    }

    /// A move on `cell` that the review has nothing against, and what it does in the position `before`.
    pub(crate) fn of_move(before: &AnyGame, cell: Cell) -> Self {
        let mut advice = Self::default();
        advice.number(&[cell], before.to_move());
        match Sight::of(before, cell) {
            Some(Sight::Shapes(made, stopped)) => {
                advice.pick_out_shapes(made.iter().chain(&stopped));
            }
            Some(Sight::Threats(Focus::Forks(fork))) => advice.pick_out(fork.threats()),
            _ => {}
        }
        advice
    }

    /// Marks each of `threats`, with its line.
    pub(crate) fn pick_out(&mut self, threats: &[Threat]) {
        self.warn(threats);
        self.highlight_more(threats.iter().flat_map(|threat| &threat.line));
    }

    /// Marks the stones of `shapes`.
    pub(crate) fn pick_out_shapes<'a>(&mut self, shapes: impl IntoIterator<Item = &'a Shape>) {
        self.highlight_more(shapes.into_iter().flat_map(|shape| &shape.stones));
    }

    /// Adds `cells` to those that are picked out.
    fn highlight_more<'a>(&mut self, cells: impl Iterator<Item = &'a Cell>) {
        self.highlight.extend(cells);
        self.highlight.sort();
        self.highlight.dedup();
    }

    /// Adds each column's result, the best moves and the shapes of `analysis`.
    fn with_scores(mut self, analysis: &Analysis) -> Self {
        self.pick_out_shapes(&analysis.shapes);
        Self {
            best: analysis.best.clone(),
            columns: analysis.columns.clone(),
            ..self
        }
    }
}
