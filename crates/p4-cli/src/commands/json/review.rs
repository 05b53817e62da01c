//! `p4 review --json`.

use p4_app::Lessons;
use p4_core::{BoardGame, Cell, GameKind, Outcome, ReviewedMove, Slip};
use serde::Serialize;

use super::{Target, plan::Plan, size, targets};

/// A game, move by move.
#[derive(Serialize)]
pub struct Review {
    size: String,
    moves: Vec<Move>,
    /// The ply of the loser's last move that turned a win or a draw into a loss.
    turning_point: Option<usize>,
    /// The ply of the loser's last slip, else the turning point.
    lesson: Option<usize>,
    /// The ply that the review shows first.
    opens_on: Option<usize>,
}

/// The verdict on one move, for its player.
#[derive(Serialize)]
struct Move {
    ply: usize,
    column: usize,
    /// In Morpion only.
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    before: Outcome,
    after: Outcome,
    best: Vec<Target>,
    /// `false` when `before` or `after` is an estimate.
    proved: bool,
    slip: Option<Slip>,
    /// For a mistake at Connect Four: the plan that punishes it, or the one that it gave up.
    plan: Option<Plan>,
}

impl Review {
    /// The review that `lessons` hold.
    pub fn new(lessons: &Lessons) -> Self {
        let (review, kind) = (&lessons.review, lessons.end.board.kind());
        let ply = |played: &ReviewedMove<Cell>| played.index() + 1;
        let plan = |played: &ReviewedMove<Cell>| {
            let (start, plan) = lessons.comment(played.index())?.comparison?.plan?;
            played.is_mistake().then(|| Plan::new(&plan, Some(start)))
        };
        let entry = |played: &ReviewedMove<Cell>| Move {
            ply: ply(played),
            column: played.column() + 1,
            row: (kind == GameKind::Morpion).then(|| played.cell().row + 1),
            before: played.before().outcome(),
            after: played.after().outcome(),
            best: targets(kind, played.best()),
            proved: played.is_proved(),
            slip: played.slip(),
            plan: plan(played),
        };
        Self {
            size: size(&lessons.end.board),
            moves: review.moves().iter().map(entry).collect(),
            turning_point: review.turning_point().map(ply),
            lesson: review.lesson().map(ply),
            opens_on: lessons.opens_on().map(ply),
        }
    }
}
