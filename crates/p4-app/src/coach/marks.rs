//! The coach's findings as marks on a board.

use p4_core::coach::Rules;
use p4_core::course::{self, Basis, Motive};
use p4_core::{AnyGame, BoardGame, Cell, Focus, Game, Threat, coach::ReviewedMove, morpion::Shape};

use super::{Analysis, Comment, Demo, Help, Sight};
use crate::{Advice, Mark};

impl Advice {
    /// As much of `analysis` as `help` gives away.
    pub(crate) fn of_hint(analysis: &Analysis, help: Help) -> Self {
        let mut advice = Self::default();
        match (analysis.distant_plan(), &analysis.sight) {
            _ if help == Help::Why && !analysis.is_forced_block() => {
                advice = analysis.demo.advice(0);
            }
            (Some(plan), _) => advice.highlight.clone_from(&plan.aim().threat.line),
            (None, Some(sight)) => {
                advice.pick_out_sight(sight);
                advice.marks.retain(|(marked, _)| *marked != analysis.cell);
            }
            (None, None) => {}
        }
        match help {
            Help::Look => {}
            Help::Move => advice.best = [&[analysis.cell], analysis.alternatives()].concat(),
            Help::Why => advice.add_scores(analysis),
        }
        advice
    }

    /// A move `played` on the position `before` it: where it went, what came of it, and what was better.
    pub(crate) fn of_comment(before: &AnyGame, played: &ReviewedMove) -> Self {
        let comment = Comment::of(before, played);
        let mut advice = Self::of_fault(played.cell(), comment.shown());
        if let (Some(sight), []) = (comment.better_shapes(before), &advice.highlight[..]) {
            advice.pick_out_sight(&sight);
        }
        advice.best = comment.better;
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
        if let Some(sight @ (Sight::Shapes(..) | Sight::Threats(Focus::Forks(_)))) =
            Sight::of(before, cell)
        {
            advice.pick_out_sight(&sight);
        }
        advice
    }

    /// The move of the repertoire's `advice` in `game`, with its sheet or else with its motive.
    pub fn of_repertoire(game: &Game, advice: &course::Advice) -> Self {
        let mut marks = Self {
            best: vec![advice.cell],
            ..Self::default()
        };
        marks.mark_sheet(&advice.entry.rules, game);
        if advice.basis == Basis::Remembered || advice.entry.position.ply() == game.ply() {
            match Motive::of(game, advice.cell) {
                Motive::Threat(focus) => {
                    marks.highlight_more(focus.threats().iter().flat_map(|threat| &threat.line));
                }
                Motive::Cuts(line) | Motive::Builds(line) => marks.highlight = line,
                Motive::Centre | Motive::Waits => {}
            }
        }
        marks
    }

    /// Adds the marks of a sheet with these `rules`, on the cells that are empty in `game`.
    pub(crate) fn mark_sheet(&mut self, rules: &Rules, game: &impl BoardGame) {
        let pairs = rules.pairs().iter().zip('a'..);
        let pairs = pairs.flat_map(|(cells, letter)| cells.map(|cell| (cell, Mark::Pair(letter))));
        let take = rules.take().iter().map(|&cell| (cell, Mark::Take));
        let leave = rules.leave().iter().map(|&cell| (cell, Mark::Leave));
        let marks = take.chain(pairs).chain(leave);
        self.marks
            .extend(marks.filter(|&(cell, _)| game.owner(cell).is_none()));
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

    /// Marks the shapes or the threats of `sight`.
    fn pick_out_sight(&mut self, sight: &Sight) {
        match sight {
            Sight::Shapes(made, stopped) => self.pick_out_shapes(made.iter().chain(stopped)),
            Sight::Threats(focus) => self.pick_out(focus.threats()),
        }
    }

    /// Adds each column's result, the move to play and the shapes of `analysis`.
    pub(crate) fn add_scores(&mut self, analysis: &Analysis) {
        self.pick_out_shapes(&analysis.shapes);
        self.best = [&[analysis.cell], analysis.alternatives()].concat();
        self.columns = analysis.hint.columns().to_vec();
    }
}
