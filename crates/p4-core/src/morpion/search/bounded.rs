//! Whether a side wins within a few moves. Quiet moves count too, so "no" is as certain as "yes".

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::state::Search;
use crate::morpion::Rule;
use crate::morpion::position::{MOVING, Point, Points, Pressure, Situation, WAITING};
use crate::shared::Halt;

impl Search<'_> {
    /// A move that wins in at most `moves`, itself included, and the fewest moves that it takes.
    pub(crate) fn quickest_win(&mut self, moves: usize) -> Result<Option<(Point, usize)>, Halt> {
        for moves in 1..=moves {
            if let Some(point) = self.win_within(moves)? {
                return Ok(Some((point, moves)));
            }
        }
        Ok(None)
    }

    /// Whether a move on `point` lets the opponent win in at most `moves` of their own.
    pub(crate) fn allows_win(&mut self, point: Point, moves: usize) -> Result<bool, Halt> {
        self.after(point, |next| Ok(next.quickest_win(moves)?.is_some()))
    }

    /// Whether the opponent wins in at most `moves` of their own, whatever the side to move plays.
    pub(crate) fn loses_within(&mut self, moves: usize) -> Result<bool, Halt> {
        self.visit()?;
        let replies = match self.position.situation() {
            Situation::Loses(_) => return Ok(moves >= 1),
            Situation::MustBlock(point) if moves >= 2 => Points::only(point),
            Situation::Threatened if moves >= 2 => self.position.replies(),
            Situation::Quiet if moves >= 3 => self.position.free,
            _ => return Ok(false),
        };
        for point in self.most_pressing_first(replies) {
            if !self.allows_win(point, moves)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A move that wins in at most `moves`, itself included.
    fn win_within(&mut self, moves: usize) -> Result<Option<Point>, Halt> {
        let tries = match self.position.situation() {
            Situation::Wins(point, plies) => return Ok((plies < 2 * moves).then_some(point)),
            Situation::MustBlock(point) if moves >= 2 => Points::only(point),
            Situation::Threatened if moves >= 3 => self.position.replies(),
            Situation::Quiet if moves >= 3 => self.position.free,
            _ => return Ok(None),
        };
        // A cell in no line that either side has time to complete is a pass, and any move is as good,
        // except under the exact rule: there a stone can spoil a line of its owner.
        // With three moves, the first must prepare the double threat, so only own lines matter.
        let may_pass = self.position.size.rule() == Rule::Exact && moves > 3;
        let matters = |&point: &Point| {
            let lacks = |side| self.position.crossing(point, side).missing();
            may_pass || lacks(MOVING) < moves || (moves > 3 && lacks(WAITING) < moves - 1)
        };
        let useful: Points = tries.iter().filter(matters).collect();
        for point in self.most_pressing_first(useful.or_one_of(tries)) {
            if self.after(point, |next| next.loses_within(moves - 1))? {
                return Ok(Some(point));
            }
        }
        Ok(None)
    }

    /// `points`, with those that leave the opponent the least choice first.
    fn most_pressing_first(&self, points: Points) -> Vec<Point> {
        let mut points: Vec<_> = points.iter().collect();
        points.sort_by_cached_key(|&point| {
            let pressure = self.position.pressure(point, MOVING);
            Reverse((pressure.min(Pressure::Four), self.position.appeal(point)))
        });
        points
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::morpion::{Game, position::Position, search::Tables};
    use crate::{Score, Status};

    #[test]
    fn the_quickest_win_is_that_of_the_exact_search_under_both_rules() {
        let mut wins = 0;
        for (size, plies) in [("5:4", 12), ("5:3:exact", 12), ("5:4:exact", 12)] {
            for seed in 0..100 {
                let mut game = Game::with_size(size.parse().unwrap(), seed);
                while game.ply() < plies && game.status() == Status::Playing {
                    let cell = game.legal_moves().choose(&mut game.grid.dice());
                    game.play(cell.unwrap()).unwrap();
                }
                game.undo();
                let (mut tables, mut never) = (Tables::default(), |_| false);
                tables.reset(1 << 18).unwrap();
                let mut search =
                    Search::new(Position::of(&game), &mut tables, u64::MAX, &mut never);
                let expected = match search.exact_score().unwrap() {
                    Score::Win {
                        plies: plies @ ..10,
                    } => Some(plies.div_ceil(2)),
                    _ => None,
                };
                let found = search.quickest_win(5).unwrap().map(|(_, moves)| moves);
                assert_eq!(found, expected, "{size}: {game}");
                wins += usize::from(found > Some(2));
            }
        }
        assert!(wins >= 10, "only {wins} long wins were checked");
    }
}
