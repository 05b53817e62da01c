//! Proofs without search.

use super::{Bits, Position, Shape, lines};

/// Stands for "no bound": more points than any board can give.
pub(super) const UNBOUNDED: i32 = 63;

/// The most points that the side to move can get if the opponent follows up.
#[inline(always)]
pub(super) fn follow_up<B: Bits>(shape: &Shape<B>, position: &Position<B>) -> i32 {
    let later = shape.board & !position.occupied() & !position.playable(shape);
    let odd = position.free & 1 == 1;
    let lever = (position.their_threats & later & !shape.answers)
        .first()
        .when(odd);
    let answers = (shape.answers ^ shape.column_of(lever)) & later;
    let traps = position.their_threats & answers;
    let reachable = shape.under(traps) & !answers & !position.theirs;
    let unplayed = shape.board & !shape.under(traps >> 1);
    let wins = i32::from(lines::fours(position.theirs | answers).any());
    if lines::fours(position.mine | reachable).any() | (odd & !lever.any()) {
        UNBOUNDED
    } else {
        -(unplayed.count() >> 1).max(wins)
    }
}
