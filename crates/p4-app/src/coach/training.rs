//! How a player's training stands, counted from their cards.

use itertools::Itertools;
use p4_core::{
    GameKind, Strength,
    training::{Tally, Theme},
};
use p4_scores::{Attempt, Day, Puzzles};

use super::{position_key, stored_game};
use crate::play::stored;

/// A player's training at one of the two games.
#[derive(Debug)]
pub struct Training {
    /// Their puzzle rating after each first try, oldest first.
    pub ratings: Vec<u8>,
    /// How each of those tries went, with the theme of its card unless the file has an unknown one.
    tries: Vec<(Option<Theme>, Attempt)>,
    /// How many cards are due.
    pub due: usize,
}

impl Training {
    /// What `puzzles` say of this `kind` of game, `today`.
    pub fn of(puzzles: &Puzzles, kind: GameKind, today: Day) -> Self {
        let cards = (puzzles.cards().iter()).filter(|card| stored::kind(card.puzzle.board) == kind);
        let due = cards.clone().filter(|card| card.is_due(today));
        let due = due.filter_map(|card| Some(position_key(&stored_game(&card.puzzle)?)));
        let rated = cards.filter_map(|card| {
            let (attempt, rating) = card.first_try?;
            let theme = card.theme.as_ref().and_then(|theme| theme.parse().ok());
            Some((rating, (theme, attempt)))
        });
        let (ratings, tries) = rated.unzip();
        let due = due.unique().count();
        Self {
            ratings,
            tries,
            due,
        }
    }

    /// Their puzzle rating now, or that of a new player.
    pub fn rating(&self) -> Strength {
        let latest = self.ratings.last().copied();
        latest.and_then(Strength::new).unwrap_or_default()
    }

    /// Whether their last first try raised that rating.
    pub fn has_risen(&self) -> bool {
        let before = self.ratings.iter().nth_back(1).copied();
        self.rating().get() > before.unwrap_or(Strength::default().get())
    }

    /// Their first tries in `theme`, or in all.
    pub fn tally(&self, theme: Option<Theme>) -> Tally {
        let mut total = Tally::default();
        for &(own, attempt) in &self.tries {
            match attempt {
                _ if theme.is_some() && theme != own => {}
                Attempt::Solved => total.solved += 1,
                Attempt::Failed => total.failed += 1,
            }
        }
        total
    }
}
