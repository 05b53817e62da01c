//! A card, and the card of a given position.

use alloc::vec::Vec;

use super::answer::{Answer, is_near};
use super::{Goal, Theme};
use crate::shared::Sealed;
use crate::{AnyEngine, AnyGame, BoardGame, Cell, Game, Outcome, SearchError, Stop, Strength};

/// The longest win of Morpion for which every first move can be tried in good time.
const MORPION_MAX_WIN_IN: usize = 4;

/// A position to find a move in, with its answers. `G` is its kind of game.
///
/// To keep one, store its game's moves and its theme: [`AnyEngine::card`] gives it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card<G = AnyGame> {
    game: G,
    theme: Theme,
    goal: Goal,
    pub(super) difficulty: Strength,
    solutions: Vec<Cell>,
    recommended: Cell,
}

impl<G> Card<G> {
    /// The position, with a seed of 0 and nothing to redo.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// What it is about.
    pub const fn theme(&self) -> Theme {
        self.theme
    }

    /// What it asks of the side to move.
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// The least strength, in steps of 5, at which the sparring partner plays a solution 8 times in 10.
    /// Only a [new card](AnyEngine::new_card) is measured: any other has 0.
    pub const fn difficulty(&self) -> Strength {
        self.difficulty
    }

    /// Where each first move that reaches the goal ends up, sorted.
    pub fn solutions(&self) -> &[Cell] {
        &self.solutions
    }

    /// The solution to teach: for [`Goal::KeepWin`], the one with the simplest
    /// [short plan](crate::Engine::short_plan) if there is one, and otherwise the best.
    pub const fn recommended(&self) -> Cell {
        self.recommended
    }

    /// The same card, with its position held as `game`.
    pub(super) fn with_game<H>(self, game: H) -> Card<H> {
        Card {
            game,
            theme: self.theme,
            goal: self.goal,
            difficulty: self.difficulty,
            solutions: self.solutions,
            recommended: self.recommended,
        }
    }
}

impl Card<Game> {
    /// The column to play, from 0.
    pub const fn solution(&self) -> usize {
        self.recommended.column
    }
}

impl From<Card<Game>> for Card {
    fn from(card: Card<Game>) -> Self {
        let game = card.game.clone().into();
        card.with_game(game)
    }
}

impl Card {
    /// A card of `game` that accepts these `solutions` on trust, and recommends the first. Its theme
    /// is [quiet](Theme::Quiet). `None` if there is no solution, or one cannot be played.
    pub fn with_solutions(game: &AnyGame, solutions: &[Cell]) -> Option<Self> {
        let is_legal = |&cell: &Cell| game.landing(cell) == Ok(cell);
        (!solutions.is_empty() && solutions.iter().all(is_legal))
            .then(|| Self::new(game, Theme::Quiet, Goal::Given, solutions.to_vec()))
    }

    /// The card of `game` with this `answer`, which recommends its best move.
    pub(super) fn answered(game: &AnyGame, theme: Theme, answer: &Answer) -> Self {
        let solutions = answer.right.iter().map(|&(cell, _)| cell).collect();
        Self::new(game, theme, answer.goal, solutions)
    }

    /// A card that recommends the first of its `solutions`.
    fn new(game: &AnyGame, theme: Theme, goal: Goal, mut solutions: Vec<Cell>) -> Self {
        let (mut game, recommended) = (game.clone().reseeded(0), solutions[0]);
        game.grid_mut().undone.clear();
        solutions.sort_unstable();
        Self {
            game,
            theme,
            goal,
            difficulty: Strength::clamped(0),
            solutions,
            recommended,
        }
    }

    /// The same card with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mirror = |cell: Cell| cell.mirrored(self.game.width());
        let mut solutions: Vec<_> = self.solutions.iter().copied().map(mirror).collect();
        solutions.sort_unstable();
        Self {
            game: self.game.mirrored(),
            solutions,
            recommended: mirror(self.recommended),
            ..*self
        }
    }
}

impl AnyEngine {
    /// The card that `game` makes under `theme`. It also gives the right moves further into a win.
    ///
    /// It is `None` unless the position has the theme's goal, which need not be hard to reach.
    /// Morpion has wins of up to four moves, on any grid. Off 7×6, Connect Four has wins and losses
    /// within three, and quiet moves where a [hint](crate::Engine::hint) proves every column.
    ///
    /// # Errors
    /// When `stop` returns `true`, or memory is refused.
    ///
    /// ```
    /// # use p4_core::{AnyEngine, Cell, Game, training::{Goal, Theme}};
    /// let game = "4455".parse::<Game>()?.into();
    /// let card = AnyEngine::default().card(&game, Theme::Win, |_| false)?.expect("an open pair");
    /// assert_eq!(card.goal(), Goal::WinIn { moves: 2 });
    /// assert_eq!(card.solutions(), [Cell::new(2, 0), Cell::new(5, 0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn card(
        &mut self,
        game: &AnyGame,
        theme: Theme,
        mut stop: impl Stop,
    ) -> Result<Option<Card>, SearchError> {
        let answer = self.answer(game, theme, MORPION_MAX_WIN_IN, &mut stop)?;
        let card = answer.map(|answer| Card::answered(game, theme, &answer));
        card.map(|card| self.simplified(card, &mut stop))
            .transpose()
    }

    /// The card that teaches better than the last move of `game`: the position before it, under the
    /// first theme of defend, win, opening and quiet that refuses the move. `None` if none does.
    /// Connect Four asks for the quickest win only when that takes three moves or fewer.
    ///
    /// Ask it about a [faulty](crate::coach::ReviewedMove::is_faulty) move only, since a card to win
    /// also refuses a slower win.
    ///
    /// # Errors
    /// As [`card`](Self::card).
    pub fn card_for_mistake(
        &mut self,
        game: &AnyGame,
        mut stop: impl Stop,
    ) -> Result<Option<Card>, SearchError> {
        let mut before = game.clone();
        let Some(played) = before.undo() else {
            return Ok(None);
        };
        let has_quiet_cards = matches!(game, AnyGame::ConnectFour(_));
        for theme in [Theme::Defend, Theme::Win, Theme::Opening, Theme::Quiet] {
            if let Some(answer) = self.answer(&before, theme, MORPION_MAX_WIN_IN, &mut stop)?
                && !answer.accepts(played)
                && !(theme == Theme::Win
                    && has_quiet_cards
                    && !is_near(Outcome::Win, answer.right[0].1))
            {
                let card = Card::answered(&before, theme, &answer);
                return self.simplified(card, &mut stop).map(Some);
            }
        }
        Ok(None)
    }

    /// `card`, recommending the first move of its short plan if it has one.
    pub(super) fn simplified(
        &mut self,
        card: Card,
        stop: &mut dyn Stop,
    ) -> Result<Card, SearchError> {
        let recommended = self.simplest(&card, stop)?.unwrap_or(card.recommended);
        Ok(Card {
            recommended,
            ..card
        })
    }

    /// The first move of a short plan, when `card` is to keep the win and there is such a plan.
    pub(super) fn simplest(
        &mut self,
        card: &Card,
        stop: &mut dyn Stop,
    ) -> Result<Option<Cell>, SearchError> {
        let (AnyGame::ConnectFour(game), Goal::KeepWin) = (&card.game, card.goal) else {
            return Ok(None);
        };
        let plan = self.connect_four.short_plan(game, stop)?;
        Ok(plan.and_then(|plan| plan.line_cells().first().copied()))
    }
}
