//! Levels 1 to 4, which answer what they see without searching.

use core::cmp::Reverse;

use rand::{Rng, seq::IteratorRandom};

use crate::Level;
use crate::morpion::position::{
    MOVING, Point, Points, Position, Pressure, Situation, WAITING, gaps,
};

/// Finds the moves that deal with one kind of urgency; none when it does not arise.
type Answers = fn(&mut Position) -> Points;

/// What a player may notice, the most urgent first: the first level that notices it, how many plies
/// away it would end the game, and the moves that answer it.
const CONCERNS: [(Level, usize, Answers); 6] = [
    (Level::Builder, 1, |it| *it.making(MOVING, Pressure::Five)),
    (Level::Blocker, 2, |it| *it.making(WAITING, Pressure::Five)),
    (Level::Builder, 3, |it| *it.making(MOVING, Pressure::Double)),
    (Level::Careful, 4, Position::defences),
    (Level::Careful, 4, Position::diversions),
    (Level::Careful, 4, |it| {
        *it.making(WAITING, Pressure::Double)
    }),
];

impl Position {
    /// The move of `level`, on a grid that is not full. Above level 4, that of level 4 with ties
    /// broken by `dice`.
    pub(super) fn reflex(&mut self, level: Level, dice: &mut impl Rng) -> Point {
        let candidates = self.candidates(level, usize::MAX).iter();
        let choice = if level < Level::Builder {
            candidates.choose(dice)
        } else {
            let mut luck = || {
                if level == Level::Builder {
                    0
                } else {
                    dice.next_u32()
                }
            };
            candidates.max_by_key(|&point| {
                let (own, other) = (self.promise(point, MOVING), self.promise(point, WAITING));
                (own, other, Reverse(self.off_centre(point)), luck())
            })
        };
        choice.expect("a cell is free")
    }

    /// The moves that answer the most urgent concern that `level` notices within `sight` plies.
    pub(super) fn candidates(&mut self, level: Level, sight: usize) -> Points {
        let noticed =
            (CONCERNS.iter()).filter(|&&(first, plies, _)| level >= first && plies <= sight);
        let mut answers = noticed.map(|(.., answers)| answers(self));
        let answer = answers.find(|points| !points.is_empty());
        answer.unwrap_or(self.free)
    }

    /// The fours that the opponent must block without making a double threat.
    fn diversions(&mut self) -> Points {
        let fours = self.making_at_least(MOVING, Pressure::Four).iter();
        let is_safe = |&four: &Point| {
            self.play(four);
            let safe = !matches!(self.situation(), Situation::MustBlock(block)
                if self.pressure(block, MOVING) == Pressure::Double);
            self.undo();
            safe
        };
        fours.filter(is_safe).collect()
    }

    /// The lines that `side` can still make through `point`, each stone making one worth four times more.
    fn promise(&self, point: Point, side: usize) -> u64 {
        let (player, line) = (self.mover ^ side, self.size.line());
        let lines = (0..4)
            .flat_map(|direction| gaps(self.lines.window(point, direction), player, self.size));
        lines
            .map(|gap| 1 << (2 * (line - gap.count_ones() as usize)))
            .sum()
    }

    /// Grows with the distance from `point` to the centre.
    fn off_centre(&self, point: Point) -> usize {
        let squared = |place: usize| (2 * place + 1).abs_diff(self.size.side()).pow(2);
        squared(point.cell().column) + squared(point.cell().row)
    }
}
