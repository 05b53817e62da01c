//! An opponent of any strength, who errs as a person does.
//!
//! As in Connect Four, it answers what it sees, and otherwise follows a blurred hunch. Once it sees
//! beyond an open three, it searches. `docs/internals/morpion-coach.md` has the measurements.

use rand::RngExt;

use super::estimate;
use crate::morpion::{Engine, Game, engine::position};
use crate::{Cell, Level, SearchError, Stop, Strength};

/// How far the partner sees a forced end, in tenths of a ply, at some strengths.
const SIGHT: &[(u8, i32)] = &[
    (0, 0),
    (10, 12),
    (20, 20),
    (30, 26),
    (40, 35),
    (50, 40),
    (75, 50),
    (100, 50),
];
/// The furthest end that the partner sees with no search: the loss that follows an open three.
const REFLEX_PLIES: usize = 4;
/// The most that chance adds to a hunch. Making an open three is worth about 1,500.
const BLUR: &[(u8, i32)] = &[
    (0, 200_000),
    (10, 30_000),
    (20, 12_000),
    (30, 6000),
    (40, 3500),
    (50, 2000),
    (60, 1000),
    (70, 500),
    (100, 100),
];
/// The positions that the partner visits when it searches.
const NODES: &[(u8, i32)] = &[
    (0, 100),
    (60, 100),
    (70, 150),
    (80, 400),
    (85, 1100),
    (90, 3000),
    (95, 12_000),
    (100, 48_000),
];
/// The table of a search has a kilobyte for so many of its nodes.
const NODES_PER_KILOBYTE: u32 = 16;

impl Engine {
    /// The cell that the sparring partner plays. As with the levels, it depends only on the
    /// position and the seed.
    ///
    /// The greater the `strength`, the further ahead it sees wins and losses, and the better it
    /// judges the rest. At 100 it is [`Level::Perfect`].
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or memory is refused.
    ///
    /// ```
    /// # use p4_core::{Cell, morpion::{Engine, Game}};
    /// let mut game = Game::new(0);
    /// game.play_moves("1,1 2,2 2,1")?;
    /// assert_eq!(Engine::new().spar(&game, "40".parse()?, |_| false)?, Cell::new(2, 0)); // blocks
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spar(
        &mut self,
        game: &Game,
        strength: Strength,
        mut stop: impl Stop,
    ) -> Result<Cell, SearchError> {
        if strength == Strength::MAX {
            return self.choose_cell(game, Level::Perfect, stop);
        }
        let mut dice = game.grid.dice();
        let sight = strength.sight(SIGHT, &mut dice);
        // Its first move is left to the hunch, or the strongest would always open alike.
        if sight > REFLEX_PLIES && game.ply() >= 2 {
            let nodes = strength.along(NODES).unsigned_abs();
            let kilobytes = (nodes / NODES_PER_KILOBYTE + 1) as usize;
            let mut search = self.limited_search(game, nodes.into(), kilobytes, &mut stop)?;
            return Ok(estimate(&mut search, game, Level::Perfect)?.cell());
        }
        let (mut position, blur) = (position(game)?, strength.along(BLUR));
        let points = position.candidates(Level::Perfect, sight).iter();
        let choice =
            points.max_by_key(|&point| position.appeal(point) + dice.random_range(0..=blur));
        Ok(choice.ok_or(SearchError::GameOver)?.cell())
    }
}
