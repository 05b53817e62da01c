//! A reviewed game: which of its moves to speak of, and which to show first.

use p4_core::{
    AnyEngine, AnyGame, Cell, Comparison, Debrief, Focus, Judgement, Level, Player, Progress,
    Review, ReviewedMove, SearchError, Status,
};

use super::{Comment, Verdict};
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

/// All that the coach has found in a game.
#[derive(Debug)]
pub struct Lessons {
    /// The game as it ended.
    pub end: Scene,
    /// The verdict on every move.
    pub review: Review<Cell>,
    /// The verdict on the moves that the players made themselves.
    own: Review<Cell>,
    /// In Connect Four, the plans behind their mistakes.
    debrief: Option<Debrief>,
}

impl Lessons {
    /// Reviews the game that led to `end`.
    pub fn find(
        engines: &mut AnyEngine,
        end: Scene,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Self, SearchError> {
        let (review, debrief) = match &end.board {
            AnyGame::ConnectFour(game) => {
                let review = engines.connect_four.review(game, &mut stop)?;
                let debrief = engines
                    .connect_four
                    .debrief(game, &review.since(end.start), stop)?;
                (review.with_cells(game), Some(debrief))
            }
            AnyGame::Morpion(game) => (engines.morpion.review(game, stop)?, None),
        };
        let own = review.since(end.start);
        Ok(Self {
            end,
            review,
            own,
            debrief,
        })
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

    /// The verdict on the move at `index`, with its plan.
    pub fn comment(&self, index: usize) -> Option<Comment> {
        Some(Comment {
            played: self.review.moves().get(index)?.clone(),
            comparison: self.comparison(index).cloned(),
        })
    }

    /// The move at `index` set against the best, if it is a fault at Connect Four.
    pub(crate) fn comparison(&self, index: usize) -> Option<&Comparison> {
        self.debrief.as_ref()?.at(index)
    }

    /// Whether the review may find fault with `played`, given who made it and who listens.
    pub(crate) fn may_blame(&self, played: &ReviewedMove<Cell>) -> bool {
        let comparison = self.comparison(played.index());
        played.index() >= self.end.start
            && match self.audience() {
                Audience::Beginner => played.slip().is_some() || played.passes_up_win(),
                Audience::Winner => comparison
                    .is_none_or(|comparison| comparison.judgement != Judgement::OpeningError),
                Audience::Keen => true,
            }
    }

    /// The mistakes to speak of, oldest first. Against the computer, they are the person's.
    pub(crate) fn faults(&self) -> impl DoubleEndedIterator<Item = &ReviewedMove<Cell>> {
        let pupil = self.end.pupil();
        self.own.moves().iter().filter(move |played| {
            (played.is_faulty() || played.passes_up_win())
                && pupil.is_none_or(|pupil| played.player() == pupil)
                && self.may_blame(played)
        })
    }

    /// The mistake that there is most to learn from.
    pub(crate) fn lesson(&self) -> Option<&ReviewedMove<Cell>> {
        let pupil = self.end.pupil();
        let plainest = self
            .debrief
            .as_ref()
            .and_then(|debrief| debrief.opens_on(pupil));
        let plainest = plainest.map(|comparison| &self.review.moves()[comparison.played.index()]);
        let lesson = plainest.or_else(|| self.own.lesson_for(pupil));
        lesson
            .filter(|played| self.may_blame(played))
            .or_else(|| self.faults().next_back())
    }

    /// The best thing that `side` did that anyone can see.
    pub(crate) fn well_played(&self, side: Player) -> Option<(&ReviewedMove<Cell>, Focus)> {
        self.own.well_played(&self.end.board, side)
    }

    /// The move to show first: the lesson. Someone who is told of no mistake is
    /// shown how the game was won instead.
    pub fn opens_on(&self) -> Option<&ReviewedMove<Cell>> {
        let winner = self
            .end
            .status()
            .winner()
            .filter(|_| self.audience() != Audience::Keen);
        self.lesson().or_else(|| Some(self.well_played(winner?)?.0))
    }

    /// Where the game was decided.
    pub(crate) fn verdict(&self) -> Verdict<'_> {
        Verdict::of(&self.own, self.end.pupil(), self.lesson())
    }
}
