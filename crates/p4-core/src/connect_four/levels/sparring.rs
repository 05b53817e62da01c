//! An opponent of any strength, who errs as a person does.
//!
//! It sees every forced end up to some distance. Between the moves that this leaves, it follows a
//! hunch: the look-ahead's guess, blurred. `docs/internals/levels.md` has the measurements.

use alloc::vec;
use core::cmp::Reverse;

use rand::RngExt;

use super::{Reflexes, look_ahead};
use crate::connect_four::query::Query;
use crate::shared::sort_few;
use crate::{Engine, Game, Level, Score, SearchError, Status, Stop, Strength};

/// How far the partner sees a forced end, in tenths of a ply, at some strengths.
const SIGHT: &[(u8, i32)] = &[
    (0, 0),
    (10, 11),
    (20, 18),
    (30, 24),
    (40, 36),
    (50, 62),
    (60, 125),
    (70, 225),
    (80, 297),
    (90, 355),
    (95, 400),
    (100, 400),
];
/// The most that chance adds to a hunch. A well-placed threat is worth about 30.
const BLUR: &[(u8, i32)] = &[
    (0, 2000),
    (10, 400),
    (20, 180),
    (30, 100),
    (40, 56),
    (50, 32),
    (60, 20),
    (70, 16),
    (100, 10),
];
/// The strongest hunch, which is also what an end beyond sight feels like.
const HUNCH: i32 = 60;
/// The look-ahead doubles with each so many points of strength.
const POINTS_PER_DOUBLING: u8 = 5;
/// The look-ahead stops growing here on boards where the solver sees further for less.
const NODES_BESIDE_SOLVER: u64 = 4096;

impl Engine {
    /// The column, from 0, that the sparring partner plays. As with the levels, it depends only on
    /// the position and the seed.
    ///
    /// The greater the `strength`, the further ahead it sees wins and losses, and the better it
    /// judges the rest. At 100 it is [`Level::Perfect`].
    ///
    /// # Errors
    /// When the game is over, `stop` returns `true`, or the table cannot be allocated.
    ///
    /// ```
    /// # use p4_core::{Engine, Game};
    /// let mut game = Game::new(0);
    /// game.play_moves("12121")?;
    /// assert_eq!(Engine::new().spar(&game, "40".parse()?, |_| false)?, 0); // blocks
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spar(
        &mut self,
        game: &Game,
        strength: Strength,
        mut stop: impl Stop,
    ) -> Result<usize, SearchError> {
        self.query(&mut stop).spar(game, strength)
    }
}

impl Query<'_> {
    /// The sparring partner's column.
    fn spar(&mut self, game: &Game, strength: Strength) -> Result<usize, SearchError> {
        if strength == Strength::MAX || game.status() != Status::Playing {
            return Ok(self.choose_column(game, Level::Perfect)?.column());
        }
        let mut dice = game.grid.dice();
        let sight = strength.sight(SIGHT, &mut dice);
        let blur = strength.along(BLUR);

        let solved = game.size().is_solved();
        let mut nodes = 1 << (strength.get() / POINTS_PER_DOUBLING);
        if solved {
            nodes = NODES_BESIDE_SOLVER.min(nodes);
        }
        let ratings = look_ahead::rate(game, nodes, self.stop)?;

        let mut columns = match sight {
            0 | 1 => game.legal_moves().collect(),
            // Even when every move loses at once, a person blocks.
            _ => Reflexes::new(game).sensible(),
        };
        // A win or a loss in sight outweighs any hunch.
        let mut appeal = vec![(0, 0); game.size().width()];
        for &column in &columns {
            let value = ratings.values[column].unwrap_or(0);
            let seen = ratings.ends_within(value, sight).then_some(value);
            let hunch = value.clamp(-HUNCH, HUNCH) + dice.random_range(0..=blur);
            appeal[column] = (seen.unwrap_or(0), hunch);
        }
        sort_few(&mut columns, |&column| Reverse(appeal[column]));
        // Its first move is left to the hunch, or the strongest would always open alike.
        if solved && game.ply() >= 2 && columns.len() > 1 && sight > ratings.horizon {
            return self.first_sound(game, &columns, sight);
        }
        Ok(columns[0])
    }

    /// The first of `columns` that does not lose within `sight` plies. If the game is decided by
    /// then, hunches no longer count, and it is the move of level 7.
    fn first_sound(
        &mut self,
        game: &Game,
        columns: &[usize],
        sight: usize,
    ) -> Result<usize, SearchError> {
        // The points of the furthest win and loss in sight. The mover wins on odd plies.
        let (odd, even) = ((sight - 1) | 1, sight & !1);
        let win = Score::Win { plies: odd }.points(game).max(1);
        let loss = Score::Loss { plies: even }.points(game).min(-1);
        if !self.reaches(game, win)? && self.reaches(game, loss + 1)? {
            for &column in columns {
                if let Some(next) = game.after(column)
                    && !self.reaches(&next, -loss)?
                {
                    return Ok(column);
                }
            }
        }
        Ok(self.choose_column(game, Level::Perfect)?.column())
    }
}
