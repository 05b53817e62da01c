//! Slips, and the other wins and losses that are near enough to be found quickly on any board.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::coach::{ReviewedMove, Slip};
use crate::connect_four::{levels::off_centre, query::Query};
use crate::shared::{Stop, sort_few};
use crate::{Assessment, BoardGame, Cell, Engine, Game, Outcome, Player, Score, SearchError};

/// The plies within which a slip shows.
const SIGHT: usize = 2 * Slip::SIGHT;
/// The plies within which the better move must not come to the same.
const HORIZON: usize = 2 * (Slip::SIGHT + Slip::MARGIN);

impl Engine {
    /// The slips of `player`, oldest first: the same as [`review`](Self::review) finds, on every
    /// size, for a small part of the work.
    ///
    /// Only wins and losses within five of the winner's moves are looked for. Those are proved.
    /// Any other [`before`](ReviewedMove::before) or
    /// [`after`](ReviewedMove::after) is an estimated draw, which here means only that the end is
    /// further off, and all moves with such an end count as equally [`best`](ReviewedMove::best).
    ///
    /// # Errors
    /// When `stop` returns `true`, or the table cannot be allocated.
    ///
    /// ```
    /// # use p4_core::{Engine, Player, coach::Slip};
    /// let slips = Engine::new().slips(&"4455326".parse()?, Player::Second, |_| false)?;
    /// assert_eq!((slips.len(), slips[0].index()), (1, 3));
    /// assert_eq!(slips[0].slip(), Some(Slip::AllowedLoss));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn slips(
        &mut self,
        game: &Game,
        player: Player,
        mut stop: impl Stop,
    ) -> Result<Vec<ReviewedMove>, SearchError> {
        let mut query = self.query(&mut stop);
        let mut slips = Vec::new();
        for index in (0..game.ply()).filter(|&index| Player::at_ply(index) == player) {
            slips.extend(query.slip(&game.rewound(index + 1))?);
        }
        query.illustrate(game, &mut slips)?;
        Ok(slips)
    }

    /// What each move of `game` leads to within three of the winner's moves, the best first.
    pub(crate) fn near_scores(
        &mut self,
        game: &Game,
        stop: &mut dyn Stop,
    ) -> Result<Vec<(Cell, Score)>, SearchError> {
        self.query(stop).near_scores(game, SIGHT)
    }
}

impl Query<'_> {
    /// The verdict on the last move of `game` as far as the horizon shows, if it is a slip.
    pub(super) fn slip(&mut self, game: &Game) -> Result<Option<ReviewedMove>, SearchError> {
        self.poll()?;
        let mut position = game.clone();
        let Some(cell) = position.grid.undo() else {
            return Ok(None);
        };
        // Most moves are nowhere near a win or a loss, and the shorter look is enough to tell.
        if self.near_end(&position, SIGHT)? == self.near_move(game, SIGHT)? {
            return Ok(None);
        }
        let scores = self.near_scores(&position, HORIZON)?;
        let (top, played) = (scores[0].1, self.near_move(game, HORIZON)?);
        let is_best = |cell: &Cell| scores.contains(&(*cell, top));
        let cells = position.legal_moves().map(|column| position.top_of(column));
        let best = cells.filter(is_best).collect();
        let [before, after] = [Some(top), played].map(|end| match end {
            None | Some(Score::Draw) => Assessment::Estimated(Outcome::Draw),
            Some(score) => Assessment::Proved(score),
        });
        let verdict = ReviewedMove::new(position.ply(), cell, before, after, best);
        Ok(verdict.slip.is_some().then_some(verdict))
    }

    /// Where each move of `game` ends up and what it scores, the best and then the most central
    /// first. A draw stands for any end that is more than `plies` away.
    fn near_scores(
        &mut self,
        game: &Game,
        plies: usize,
    ) -> Result<Vec<(Cell, Score)>, SearchError> {
        let mut scores = Vec::new();
        for next in game.legal_moves().filter_map(|column| game.after(column)) {
            let score = self.near_move(&next, plies)?.unwrap_or(Score::Draw);
            scores.extend(next.last_cell().map(|cell| (cell, score)));
        }
        let rank =
            |&(cell, score): &(Cell, _)| (Reverse(score), off_centre(game.size(), cell.column));
        sort_few(&mut scores, rank);
        Ok(scores)
    }

    /// What the last move of `game` scores, if either side wins within `plies` from before it.
    fn near_move(&mut self, game: &Game, plies: usize) -> Result<Option<Score>, SearchError> {
        Ok(self.near_end(game, plies - 1)?.map(Score::one_ply_earlier))
    }
}
