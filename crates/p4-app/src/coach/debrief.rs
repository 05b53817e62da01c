//! A reviewed game: which of its moves to speak of, and which to show first.

use p4_core::{
    AnyEngine, AnyGame, BoardGame, Focus, Level, Outcome, Player, Review, SearchError, Status,
    Stop, coach::ReviewedMove,
};

use super::Comment;
use crate::{Occupant, Scene};

/// The highest level, and the highest strength, that mark whoever plays them as a beginner.
const BEGINNER: (Level, u8) = (Level::Careful, 25);

/// Whom a review speaks to, which decides what it holds against them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Someone who can only be expected to see a few moves ahead.
    Beginner,
    /// Someone who has just won, and has no use for opening theory.
    Winner,
    /// Someone who wants to hear of every mistake.
    Keen,
}

/// Where a reviewed game was decided.
#[derive(Clone, Copy, Debug)]
pub enum Verdict<'a> {
    /// This player did not lose, and made no mistake.
    Faultless(Player),
    /// This move lost it, before the one that the review opens on.
    TurnedEarlier(&'a ReviewedMove),
    /// This move lost it.
    Turned(&'a ReviewedMove),
    /// No losing move could be proved.
    Unproved,
    /// Best play beats this player from their first move, and they made no mistake.
    HeldOut(Player),
    /// Best play beats this player from their first move.
    LostFromTheStart(Player),
    /// Nobody lost, and this move was the last to pass up a win.
    LastChance(&'a ReviewedMove),
    /// Nobody lost or passed up a win, but there were mistakes.
    Even,
    /// Nobody made a mistake.
    Flawless,
}

/// All that the coach has found in a game of either kind.
#[derive(Clone, Debug)]
pub struct Debrief {
    /// The game as it ended.
    pub end: Scene,
    /// The verdict on every move, with the plans behind the faults of Connect Four.
    pub review: Review,
    /// The part of that review that is about the moves that the players made themselves.
    own: Review,
}

impl Debrief {
    /// Reviews the game that led to `end`.
    pub fn find(
        engines: &mut AnyEngine,
        end: Scene,
        mut stop: impl Stop,
    ) -> Result<Self, SearchError> {
        let mut review = engines.review(&end.game, &mut stop)?;
        if let AnyGame::ConnectFour(game) = &end.game {
            review = engines.connect_four.debrief(game, &review, stop)?;
        }
        let own = review.since(end.start);
        Ok(Self { end, review, own })
    }

    /// Whom it speaks to.
    pub(crate) fn audience(&self) -> Audience {
        let Some(pupil) = self.end.pupil() else {
            return Audience::Keen;
        };
        match self.end.players[pupil.opponent()].occupant {
            Occupant::Level(level) if level <= BEGINNER.0 => Audience::Beginner,
            Occupant::Sparring(strength) if strength.get() <= BEGINNER.1 => Audience::Beginner,
            _ if self.end.status() == Status::Won(pupil) => Audience::Winner,
            _ => Audience::Keen,
        }
    }

    /// Whether the review holds `played` against its player, given who listens.
    pub(crate) fn blames(&self, played: &ReviewedMove) -> bool {
        let comment = || Comment::of(&self.end.game.rewound(played.index()), played);
        played.is_improvable()
            && played.index() >= self.end.start
            && match self.audience() {
                Audience::Beginner => played.slip().is_some() || played.passes_up_win(),
                Audience::Winner => !comment().is_opening_error,
                Audience::Keen => true,
            }
    }

    /// The move to speak of after `ply` moves: one that a guided game stopped there, or else the one
    /// played if it is blamed.
    pub(crate) fn fault_at(&self, ply: usize) -> Option<&ReviewedMove> {
        let stop = self.end.stops.iter().find(|stop| stop.index() == ply);
        let played = self.review.moves().get(ply);
        stop.or_else(|| played.filter(|played| self.blames(played)))
    }

    /// The mistakes to speak of, oldest first. Against the computer, they are the person's.
    pub(crate) fn faults(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove> {
        let played = self.own.faults(self.end.pupil());
        let blamed = played.filter(|played| self.blames(played));
        self.end.stops.iter().chain(blamed)
    }

    /// The mistake that there is most to learn from.
    pub(crate) fn lesson(&self) -> Option<&ReviewedMove> {
        let lesson = self.own.lesson_for(self.end.pupil());
        (lesson.filter(|played| self.blames(played))).or_else(|| self.faults().next_back())
    }

    /// The best thing that `side` did that anyone can see. A keen player is not told of it.
    pub(crate) fn praise(&self, side: Player) -> Option<(&ReviewedMove, Focus)> {
        let praise = self.own.well_played(&self.end.game, side);
        praise.filter(|_| self.audience() != Audience::Keen)
    }

    /// The move to show first: the lesson, or else how the game was won.
    pub fn opens_on(&self) -> Option<&ReviewedMove> {
        (self.lesson()).or_else(|| Some(self.praise(self.end.status().winner()?)?.0))
    }

    /// Where the game was decided.
    pub(crate) fn verdict(&self) -> Verdict<'_> {
        let (review, pupil) = (&self.own, self.end.pupil());
        let was_won = |played: &&ReviewedMove| played.before().outcome() == Outcome::Win;
        let last_chance = review.faults(pupil).rfind(was_won);
        match (review.turning_point(), review.loser(), pupil, self.lesson()) {
            (_, loser, Some(pupil), None) if loser != Some(pupil) => Verdict::Faultless(pupil),
            (Some(point), .., Some(lesson))
                if point.index() < lesson.index() && point.player() == lesson.player() =>
            {
                Verdict::TurnedEarlier(point)
            }
            (Some(point), ..) => Verdict::Turned(point),
            (None, Some(_), ..) if !review.is_proved() => Verdict::Unproved,
            (None, Some(loser), _, None) if review.moves().len() > 1 => Verdict::HeldOut(loser),
            (None, Some(loser), ..) => Verdict::LostFromTheStart(loser),
            (None, None, _, Some(_)) => last_chance.map_or(Verdict::Even, Verdict::LastChance),
            (None, None, _, None) => Verdict::Flawless,
        }
    }
}
