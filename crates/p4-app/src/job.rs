//! Searches. The app hands them out, and each front end runs them in its own way.

use std::time::Duration;

use p4_core::{
    AnyEngine, AnyGame, Cell, Choice, Game, Outcome, Player, SearchError, Stop,
    coach::{Plan, ReviewedMove},
    training::Card,
};

use crate::{
    Analysis, Debrief, Occupant, Scene,
    coach::{Depth, Mistake, Source, Trial, mistakes},
};

/// How long a search runs before it is worth a spinner.
pub const PATIENCE: Duration = Duration::from_millis(300);

/// The time between two frames of a spinner.
pub const STEP: Duration = Duration::from_millis(100);

/// A search that the app waits for.
#[derive(Clone, Debug)]
pub enum Job {
    /// The move of the computer.
    Move(AnyGame, Occupant),
    /// The move to play, who wins, and how.
    Analyse(AnyGame),
    /// The analysis of a card's position.
    Help(Card),
    /// A column set against the best one.
    WhyNot(Game, usize),
    /// Whether a column of a guided game keeps the win.
    Guide(Game, usize),
    /// The move of a perfect but varied defence, given its liking for each column.
    Defend(Game, Vec<u16>),
    /// The review of the game that led to this scene.
    Review(Box<Scene>),
    /// The mistakes of one side of each game.
    Mistakes(Vec<(Scene, Player)>, Depth),
    /// The making of a card.
    Card(Source),
    /// What comes of a move in a card.
    Try(Card, Cell),
}

/// How a [`Job`] ends.
pub type Conclusion = Result<Finding, SearchError>;

/// What a [`Job`] finds.
#[derive(Debug)]
pub enum Finding {
    /// The computer's move.
    Move(Choice),
    /// The move to play, who wins, and how.
    Analysis(Box<Analysis>),
    /// The verdict on a column, if it can be played.
    Verdict(Option<ReviewedMove>),
    /// The column of a guided game keeps the win, and from there this plan's rules may be enough.
    Kept(Option<Plan>),
    /// The verdict on every move.
    Review(Debrief),
    /// The mistakes, in the order of the games.
    Mistakes(Vec<Mistake>),
    /// A card, unless its position has nothing to ask.
    Card(Option<Card>),
    /// What comes of a move in a card.
    Trial(Box<Trial>),
}

impl Job {
    /// Runs the search until it is done or `stop` says to give up.
    pub fn run(&self, engines: &mut AnyEngine, mut stop: impl Stop) -> Conclusion {
        let engine = &mut engines.connect_four;
        Ok(match self {
            Self::Move(game, computer) => Finding::Move(computer.choose(engines, game, stop)?),
            Self::Analyse(game) => Finding::Analysis(Analysis::find(engines, game, stop)?.into()),
            Self::Help(card) => Finding::Analysis(Analysis::of_card(engines, card, stop)?.into()),
            Self::WhyNot(game, column) => Finding::Verdict(engine.why_not(game, *column, stop)?),
            Self::Guide(game, column) => {
                let mut after = game.clone();
                if after.play(*column).is_ok()
                    && engine.solve_outcome(&after, &mut stop)? == Outcome::Loss
                {
                    let plan = engine.short_plan(&after, stop)?;
                    Finding::Kept(plan.filter(|plan| plan.line().is_empty()))
                } else {
                    Finding::Verdict(engine.why_not(game, *column, stop)?)
                }
            }
            Self::Defend(game, likings) => {
                Finding::Move(engine.defend(game, |column| likings[column], stop)?)
            }
            Self::Review(end) => Finding::Review(Debrief::find(engines, (**end).clone(), stop)?),
            Self::Mistakes(games, depth) => {
                let mut found = Vec::new();
                for (end, side) in games {
                    found.extend(mistakes(engines, end, *side, *depth, &mut stop)?);
                }
                Finding::Mistakes(found)
            }
            Self::Card(source) => Finding::Card(source.card(engines, stop)?),
            Self::Try(card, cell) => {
                Finding::Trial(Trial::find(engines, card, *cell, stop)?.into())
            }
        })
    }
}
