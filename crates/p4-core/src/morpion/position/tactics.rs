//! What the threats on the grid say for certain, before any search. Proofs rest on this file.

use super::{
    incremental::{MOVING, Position, WAITING},
    pattern::Pressure,
    point::{Point, Points},
};

/// How things stand for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Situation {
    /// This move wins, in so many plies, and none wins sooner.
    Wins(Point, usize),
    /// The opponent has two ways to complete a line. This move blocks one.
    Loses(Point),
    /// The opponent has one way to complete a line. This move blocks it.
    MustBlock(Point),
    /// The opponent is about to make a double threat.
    Threatened,
    /// Nothing is forced.
    Quiet,
    /// No cell is left.
    Full,
}

impl Position {
    /// How things stand for the side to move.
    pub(crate) fn situation(&self) -> Situation {
        let own = |pressure| self.making(MOVING, pressure).first();
        let fives = self.making(WAITING, Pressure::Five);
        if let Some(point) = own(Pressure::Five) {
            Situation::Wins(point, 1)
        } else if let Some(point) = fives.first() {
            match fives.iter().nth(1) {
                Some(_) => Situation::Loses(point),
                None => Situation::MustBlock(point),
            }
        } else if let Some(point) = own(Pressure::Double) {
            Situation::Wins(point, 3)
        } else if !self.making(WAITING, Pressure::Double).is_empty() {
            Situation::Threatened
        } else if let Some(point) = own(Pressure::FourThree).or_else(|| own(Pressure::ThreeThree))
            && self.making_at_least(WAITING, Pressure::Four).is_empty()
        {
            // One stone cannot stop both lines, and the opponent has no four to gain time with.
            Situation::Wins(point, 5)
        } else if self.stones() == self.size.cells() {
            Situation::Full
        } else {
            Situation::Quiet
        }
    }

    /// The moves that leave the opponent no double threat to make.
    pub(crate) fn defences(&mut self) -> Points {
        let doubles = self.making(WAITING, Pressure::Double).iter();
        doubles.fold(self.free, |defences, point| defences & self.spoilers(point))
    }

    /// When [`Situation::Threatened`], the defences, the fours, and one move in case there is
    /// neither. Any other move loses in four plies.
    pub(crate) fn replies(&mut self) -> Points {
        let replies = self.defences() | self.making_at_least(MOVING, Pressure::Four);
        replies.or_one_of(*self.making(WAITING, Pressure::Double))
    }

    /// The moves worth a look: the one that is forced, the replies to a threat, or the cells near a stone.
    pub(crate) fn sensible_moves(&mut self) -> Points {
        match self.situation() {
            Situation::Wins(point, _) | Situation::Loses(point) | Situation::MustBlock(point) => {
                Points::only(point)
            }
            Situation::Threatened => self.replies(),
            Situation::Quiet | Situation::Full => self.near(),
        }
    }
}
