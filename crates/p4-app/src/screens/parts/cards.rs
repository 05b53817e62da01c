//! Which cards to deal, how one is set, and what is kept of a try at one.

use itertools::Itertools;
use p4_core::{
    AnyGame, BoardGame, Cell, GameKind, PerPlayer, Player, Strength,
    training::{self, FirstTry, Theme},
};
use p4_scores::{Attempt, Day, History, Name, Puzzle, Puzzles};

use crate::{
    CardRequest, Context, Job, Scene, Seat, Training,
    coach::{Depth, Source, position_key, stored_game},
    play::stored,
};

/// How many of a player's latest games of Connect Four are searched for slips.
const RECENT: usize = 50;
/// How many are at Morpion, where each takes a whole review.
const RECENT_MORPION: usize = 8;

/// Which cards to deal.
#[derive(Clone, Copy, Debug)]
pub enum Deck {
    /// The current player's, of this theme or of any: those that are due, their latest mistakes,
    /// then new ones near their rating.
    Training(Option<Theme>),
    /// Only the current player's mistakes.
    Mistakes,
    /// New cards that depend only on this request and the seed, and are not kept.
    New(CardRequest),
}

/// A card to set, and how to present it. [`Exercise::new`] leaves all but the source to the screen.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// What the card is made from.
    pub source: Source,
    /// The name of the screen, in place of the card's theme.
    pub title: Option<String>,
    /// What to ask for the first move, in place of the card's goal.
    pub prompt: Option<String>,
    /// Who plays, in place of the current player against the coach.
    pub players: Option<PerPlayer<Seat>>,
    /// A move that the player has already chosen, to try at once.
    pub first_move: Option<Cell>,
    /// The key and the label of the item that goes on once the card is solved. With none, the
    /// screen closes as soon as it is.
    pub onward: Option<(&'static str, String)>,
    /// Whether left and right are swapped.
    pub is_mirrored: bool,
    /// Whether the first try is kept in the current player's training.
    pub is_kept: bool,
    /// Whether to say nothing of a win that is too long to count out, as a lesson's words may not be enough for it.
    pub hides_plans: bool,
}

impl Exercise {
    /// The card of `source`, which is not kept, and closes once it is solved.
    pub const fn new(source: Source) -> Self {
        Self {
            source,
            title: None,
            prompt: None,
            players: None,
            first_move: None,
            onward: None,
            is_mirrored: false,
            is_kept: false,
            hides_plans: false,
        }
    }
}

impl Context {
    /// The stored cards of `name` for the position of `game`, or else a new one. There are several
    /// only where an older release took two orders of the same moves for two positions.
    pub(crate) fn rows_of(&self, name: &Name, game: &AnyGame) -> Vec<Puzzle> {
        let (key, puzzles) = (position_key(game), self.store.puzzles(name).value);
        let is_same =
            |row: &Puzzle| stored_game(row).is_some_and(|game| position_key(&game) == key);
        let rows = puzzles.cards().iter().map(|card| card.puzzle.clone());
        let or_new = rows.filter(is_same).pad_using(1, |_| stored::puzzle(game));
        or_new.collect()
    }

    /// Keeps an `attempt` by `name` at the card of `game`, and gives all their cards afterwards. Only
    /// a new card has a `difficulty`, and moves their rating.
    pub(crate) fn keep_card(
        &mut self,
        name: &Name,
        game: &AnyGame,
        (theme, difficulty): (Theme, Option<Strength>),
        attempt: Attempt,
    ) -> Option<Puzzles> {
        let (today, mut after) = (Day::today(), None);
        for row in self.rows_of(name, game) {
            let result = self.store.update_card(name, &row, |kept, puzzles| {
                if kept.first_try.is_none() {
                    kept.theme = Some(theme.to_string());
                }
                if let (Some(difficulty), true) = (difficulty, kept.is_new()) {
                    let standing = Training::of(puzzles, game.kind(), today);
                    let earlier = standing.ratings.len().try_into().unwrap_or(u32::MAX);
                    let first_try = match attempt {
                        Attempt::Solved => FirstTry::Solved,
                        Attempt::Failed => FirstTry::Failed,
                    };
                    let rating =
                        training::rating_after(standing.rating(), difficulty, first_try, earlier);
                    kept.first_try = Some((attempt, rating.get()));
                }
                kept.note(attempt, today);
            });
            after = Some(self.written(result)?);
        }
        after
    }
}

/// The latest games of `name` of this `kind`, at most `count`, each with their side.
pub fn recent_games(
    history: &History,
    name: &Name,
    kind: GameKind,
    count: usize,
) -> Vec<(Scene, Player)> {
    let games = history.games_of(name).filter_map(|kept| {
        let side = kept
            .side_of(name)
            .filter(|_| stored::kind(kept.board) == kind)?;
        Some((stored::finished(kept).ok()?, Player::ALL[side]))
    });
    games.take(count).collect()
}

/// The search for the slips in the latest games of `name` of this `kind`.
pub fn recent_slips(history: &History, name: &Name, kind: GameKind) -> Job {
    let count = match kind {
        GameKind::ConnectFour => RECENT,
        GameKind::Morpion => RECENT_MORPION,
    };
    Job::Mistakes(recent_games(history, name, kind, count), Depth::Slips)
}
