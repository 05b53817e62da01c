//! Levels 1 to 4, which answer what they see without searching.

use core::cmp::Reverse;

use rand::{Rng, seq::IteratorRandom};

use crate::Level;
use crate::morpion::position::{
    MOVING, Point, Points, Position, Pressure, Situation, WAITING, gaps,
};

/// Finds the moves that deal with one kind of urgency; none when it does not arise.
type Answers = fn(&mut Position) -> Points;

/// Something urgent that a player may notice.
pub(super) struct Concern {
    /// The first level that notices it.
    level: Level,
    /// How many plies away it would end the game.
    pub(super) plies: usize,
    answers: Answers,
}

impl Concern {
    /// All of them, the most urgent first.
    const ALL: [Self; 6] = [
        Self::new(Level::Builder, 1, |position| {
            *position.making(MOVING, Pressure::Five)
        }),
        Self::new(Level::Blocker, 2, |position| {
            *position.making(WAITING, Pressure::Five)
        }),
        Self::new(Level::Builder, 3, |position| {
            *position.making(MOVING, Pressure::Double)
        }),
        Self::new(Level::Careful, 4, Position::defences),
        Self::new(Level::Careful, 4, Position::diversions),
        Self::new(Level::Careful, 4, |position| {
            *position.making(WAITING, Pressure::Double)
        }),
    ];

    /// One row of [`ALL`](Self::ALL).
    const fn new(level: Level, plies: usize, answers: Answers) -> Self {
        Self {
            level,
            plies,
            answers,
        }
    }
}

impl Position {
    /// The move of `level`, on a grid that is not full. Above level 4, that of level 4 with ties
    /// broken by `dice`.
    pub(super) fn reflex(&mut self, level: Level, dice: &mut impl Rng) -> Point {
        let candidates = self.candidates(|concern| level >= concern.level).iter();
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

    /// The moves that answer the most urgent concern that a player `notices`.
    pub(super) fn candidates(&mut self, notices: impl Fn(&Concern) -> bool) -> Points {
        let answer = (Concern::ALL.into_iter().filter(notices))
            .map(|concern| (concern.answers)(self))
            .find(|points| !points.is_empty());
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
