//! How well a bot's moves stand up to the review.

use itertools::Itertools;
use p4_core::{
    AnyEngine, AnyGame, Assessment, BoardGame, Outcome, PerPlayer, SearchError, Stop, coach::Slip,
};

use crate::coach::Mistake;

/// How many of a bot's worst moves are kept.
const WORST_MOVES: usize = 3;
/// How many other moves are tried on a Morpion grid that is too large to solve. They are the first
/// free cells, along an edge, which are as bad as any.
const OTHER_CELLS: usize = 3;

/// What the reviews say of one bot's moves.
#[derive(Clone, Debug, Default)]
pub struct Grade {
    /// How many of its moves were proved, in a position where some move gives away the best outcome.
    pub choices: u32,
    /// How many of those kept the best outcome.
    pub kept: u32,
    /// The kind of each of its slips.
    pub slips: Vec<Slip>,
    /// Its worst slips, and moves that are proved to throw away a win or a draw, worst first.
    pub worst: Vec<Mistake>,
}

impl Grade {
    /// The grades of both sides, for the moves of `game` after the first `start`.
    pub(super) fn both(
        engine: &mut AnyEngine,
        game: &AnyGame,
        start: usize,
        stop: impl Stop + Copy,
    ) -> Result<PerPlayer<Self>, SearchError> {
        let mut grades = PerPlayer::<Self>::default();
        for played in &engine.review(game, stop)?.moves()[start..] {
            let (grade, game) = (&mut grades[played.player()], game.rewound(played.index()));
            let best = played.before().outcome();
            let is_mistake = played.is_proved() && played.is_mistake();
            let is_kept = played.is_proved()
                && !is_mistake
                && best > Outcome::Loss
                && has_worse_move(engine, &game, best, stop)?;
            grade.choices += u32::from(is_kept || is_mistake);
            grade.kept += u32::from(is_kept);
            grade.slips.extend(played.slip());
            if is_mistake || played.slip().is_some() {
                let played = played.clone();
                grade.worst.push(Mistake { game, played });
                grade.keep_worst();
            }
        }
        Ok(grades)
    }

    /// The share of its choices that kept the best outcome; `None` if it had none.
    pub fn accuracy(&self) -> Option<f64> {
        (self.choices > 0).then(|| f64::from(self.kept) / f64::from(self.choices))
    }

    /// Adds the grade of another game.
    pub(super) fn add(&mut self, other: &Self) {
        self.choices += other.choices;
        self.kept += other.kept;
        self.slips.extend(&other.slips);
        self.worst.extend_from_slice(&other.worst);
        self.keep_worst();
    }

    /// Keeps only the worst moves, each once. Slips that cost the most come first, since a student
    /// can see and mend them, and of equals the one in the simplest position.
    fn keep_worst(&mut self) {
        let moves = self.worst.drain(..);
        let moves = moves.unique_by(|Mistake { game, played }| (game.key(), played.cell()));
        let ranked = moves.sorted_by_key(|Mistake { game, played }| {
            let cost = played.before().outcome() as i8 - played.after().outcome() as i8;
            (cost <= 0, played.slip().is_none(), -cost, game.ply())
        });
        self.worst = ranked.take(WORST_MOVES).collect();
    }
}

/// Whether some move in `position` is proved to give less than the `best` outcome.
fn has_worse_move(
    engine: &mut AnyEngine,
    position: &AnyGame,
    best: Outcome,
    stop: impl Stop + Copy,
) -> Result<bool, SearchError> {
    let is_worse = |result: Assessment| result.score().is_some() && result.outcome() < best;
    match position {
        AnyGame::ConnectFour(game) if game.is_solved() => {
            let outcomes = engine.connect_four.score_outcomes(game, stop)?;
            Ok(outcomes.into_iter().flatten().any(|outcome| outcome < best))
        }
        AnyGame::ConnectFour(game) => {
            let hint = engine.connect_four.hint(game, stop)?;
            Ok(hint.columns().iter().flatten().copied().any(is_worse))
        }
        AnyGame::Morpion(game) => {
            let tries = if game.is_solved() {
                usize::MAX
            } else {
                OTHER_CELLS
            };
            for cell in game.legal_moves().take(tries) {
                let mut other = game.clone();
                other.play(cell).expect("the move is legal");
                let played = engine.morpion.review_move(&other, stop)?;
                if played.is_some_and(|played| is_worse(played.after())) {
                    return Ok(true);
                }
            }
            Ok(false)
        }
    }
}
