//! A guess at who stands better, from the lines that each side can still complete.

use core::cmp::Reverse;

use super::reflexes::off_centre;
use crate::Game;
use crate::engine::{Bits, Position, Shape, lines, with_shape};

/// The worth of an open line that holds a disc.
const STARTED: i32 = 1;
/// What an open line gains with its second disc.
const PAIRED: i32 = 3;
/// The worth of a threat.
const THREAT: i32 = 8;
/// What a threat gains on a row that its owner gets when the board fills up.
const TIMELY: i32 = 20;

/// How much better the side to move stands than the opponent.
pub(super) fn evaluate<B: Bits>(shape: &Shape<B>, position: &Position<B>) -> i32 {
    let Position {
        mine,
        theirs,
        my_threats,
        their_threats,
        ..
    } = *position;
    let my_rows = position.my_rows(shape);
    // A threat just above the opponent's never comes into play.
    let threats = |own: B, other: B, rows: B| {
        let live = own & !(other << 1);
        THREAT * live.count() + TIMELY * (live & rows & !position.playable(shape)).count()
    };
    open_lines(shape, mine, theirs) + threats(my_threats, their_threats, my_rows)
        - open_lines(shape, theirs, mine)
        - threats(their_threats, my_threats, !my_rows)
}

/// The worth of the lines of four that hold some of `own` and none of `other`.
fn open_lines<B: Bits>(shape: &Shape<B>, own: B, other: B) -> i32 {
    let [row, falling, rising] = lines::sideways::<B>();
    let worth = |step: usize| {
        let open = lines::fours_along(shape.board & !other, step);
        STARTED * (open & lines::through(own, step)).count()
            + PAIRED * (open & lines::with_two(own, step)).count()
    };
    worth(1) + worth(row) + worth(falling) + worth(rising)
}

/// Level 4: of `columns`, the one that adds most to the mover's own lines, then the most central.
pub(super) fn best_builder(game: &Game, columns: &[usize]) -> Option<usize> {
    with_shape!(game.size(), |shape| {
        let position = Position::new(shape, game);
        columns.iter().copied().min_by_key(|&column| {
            let next = position.play(shape, position.playable(shape) & shape.columns[column]);
            let built =
                open_lines(shape, next.theirs, next.mine) + THREAT * next.their_threats.count();
            (Reverse(built), off_centre(game.size(), column))
        })
    })
}
