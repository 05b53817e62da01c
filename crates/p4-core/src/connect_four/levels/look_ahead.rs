//! Alpha-beta search to a growing depth, until a budget of nodes is spent.

use alloc::vec::Vec;

use super::evaluation::evaluate;
use super::ratings::{Ratings, WIN};
use super::reflexes::off_centre;
use crate::connect_four::bitboard::{Bits, Masks, Position, with_masks};
use crate::shared::{Budget, Halt, Stop, sort_few};
use crate::{Game, SearchError};

/// Beyond every value.
const INFINITY: i32 = 2 * WIN;
/// The nodes between two calls of `stop`.
const POLL_NODES: u64 = 8192;
/// The plies seen past the depth: the move being rated, and at a leaf, a loss to the next reply.
const FREE_SIGHT: usize = 3;

/// Rates the columns of an unfinished game, as deep as about `budget` nodes allow.
pub(super) fn rate(game: &Game, budget: u64, stop: &mut dyn Stop) -> Result<Ratings, SearchError> {
    with_masks!(game.size(), |masks| {
        let mut order: Vec<_> = (0..game.size().width()).collect();
        sort_few(&mut order, |&column| off_centre(game.size(), column));
        LookAhead {
            masks,
            order: &order,
            budget: Budget::new(budget, POLL_NODES, stop),
        }
        .deepen(game)
    })
}

/// A search in progress.
struct LookAhead<'a, B> {
    masks: &'a Masks<B>,
    /// The columns, from the middle outward.
    order: &'a [usize],
    budget: Budget<'a>,
}

impl<B: Bits> LookAhead<'_, B> {
    /// The ratings of the deepest search that was finished.
    fn deepen(&mut self, game: &Game) -> Result<Ratings, SearchError> {
        let position = Position::new(self.masks, game);
        let cells = &self.masks.columns[..game.size().width()];
        let moves: Vec<B> = cells
            .iter()
            .map(|&cells| cells & position.playable(self.masks))
            .collect();
        let values = moves.iter().map(|cell| cell.any().then_some(0)).collect();
        let mut ratings = Ratings {
            values,
            free: game.free_cells(),
            horizon: 0,
        };
        for depth in 0..ratings.free {
            let rate = |(&cell, &value): (&B, &Option<i32>)| match value {
                Some(guess) if !ratings.is_exact(guess) => {
                    self.rate_move(&position, cell, depth).map(Some)
                }
                settled => Ok(settled),
            };
            ratings.values = match moves.iter().zip(&ratings.values).map(rate).collect() {
                Ok(values) => values,
                Err(Halt::Spent) => break,
                Err(Halt::Stopped) => return Err(SearchError::Stopped),
            };
            ratings.horizon = depth + FREE_SIGHT;
        }
        Ok(ratings)
    }

    /// The value of playing any legal `cell`, for whoever plays it.
    fn rate_move(&mut self, position: &Position<B>, cell: B, depth: usize) -> Result<i32, Halt> {
        let next = position.play(self.masks, cell);
        if (cell & position.my_threats).any() {
            Ok(WIN + next.free)
        } else if next.winning_moves(self.masks).any() {
            Ok(-(WIN + next.free - 1))
        } else {
            Ok(-self.search(&next, depth, -INFINITY, INFINITY)?)
        }
    }

    /// The value of a position whose mover cannot win at once; only a bound outside `alpha..beta`.
    fn search(
        &mut self,
        position: &Position<B>,
        depth: usize,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halt> {
        self.budget.count()?;
        let moves = position.safe_moves(self.masks);
        if !moves.any() && position.free > 0 {
            return Ok(-(WIN + position.free - 2));
        }
        if position.free <= 2 {
            return Ok(0);
        }
        // A forced move costs no depth, so no guess is made in the middle of an attack.
        if !moves.several() {
            return Ok(-self.search(&position.play(self.masks, moves), depth, -beta, -alpha)?);
        }
        if depth == 0 {
            return Ok(evaluate(self.masks, position));
        }
        // Depth 0 never gets here, so there is an answer whatever the budget.
        self.budget.check()?;

        // Moves that make a threat are tried first: they are the likeliest to cut the search.
        let mut best = -INFINITY;
        for threatening in [true, false] {
            for &column in self.order {
                let cell = moves & self.masks.columns[column];
                if !cell.any() {
                    continue;
                }
                let next = position.play(self.masks, cell);
                if (next.their_threats != position.my_threats) == threatening {
                    best = best.max(-self.search(&next, depth - 1, -beta, -alpha.max(best))?);
                    if best >= beta {
                        return Ok(best);
                    }
                }
            }
        }
        Ok(best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Assessment, Engine, Level, Size, Status, choose_column};

    #[test]
    fn whatever_the_look_ahead_calls_proved_is_exact() {
        let mut engine = Engine::new();
        let (mut proved, mut estimated) = (0, 0);
        for (width, height) in [(4, 4), (5, 5), (7, 6), (9, 4), (4, 9)] {
            for seed in 0..12 {
                let mut game = Game::with_size(Size::new(width, height).unwrap(), seed);
                while game.status() == Status::Playing {
                    if game.free_cells() <= 22 {
                        let scores = engine.score_columns(&game, |_| false).unwrap();
                        let ratings = rate(&game, seed * 300, &mut |_| false).unwrap();
                        let claims = ratings
                            .columns()
                            .into_iter()
                            .chain([Some(ratings.position())]);
                        for (claim, &score) in claims.zip(scores.iter().chain(scores.iter().max()))
                        {
                            if let Some(Assessment::Estimated(_)) = claim {
                                estimated += 1;
                            } else {
                                assert_eq!(claim, score.map(Assessment::Proved), "{game}");
                                proved += usize::from(claim.is_some());
                            }
                        }
                    }
                    game.play(choose_column(&game, Level::Careful)).unwrap();
                }
            }
        }
        assert!(
            proved > 500 && estimated > 500,
            "{proved} proved, {estimated} estimated"
        );
    }
}
