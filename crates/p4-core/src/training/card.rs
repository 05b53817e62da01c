//! A card, its difficulty, and the card of a given position.

use alloc::vec::Vec;

use super::answer::Answer;
use super::{Goal, Theme};
use crate::shared::Stop;
use crate::{AnyEngine, AnyGame, BoardGame, Cell, Progress, SearchError, Strength};

/// The longest win of Morpion for which every first move can be tried in good time.
const MORPION_MAX_WIN_IN: usize = 4;
/// The seeds with which the partner tries a card at each strength.
const TRIES: u64 = 10;
/// It usually finds an answer when it misses no more often than this.
const MISSES: usize = 2;
/// The points between two difficulties.
const DIFFICULTY_STEP: usize = 5;

/// A position to find a move in, with its proved answers.
///
/// To keep one, store its game's moves and its theme: [`AnyEngine::card`] gives it back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    game: AnyGame,
    theme: Theme,
    goal: Goal,
    difficulty: Strength,
    solutions: Vec<Cell>,
    recommended: Cell,
}

impl Card {
    /// The position, with a seed of 0 and nothing to redo.
    pub const fn game(&self) -> &AnyGame {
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

    /// The same card with left and right swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mirror = |cell: Cell| Cell::new(self.game.width() - 1 - cell.column, cell.row);
        let mut solutions: Vec<_> = self.solutions.iter().copied().map(mirror).collect();
        solutions.sort_unstable();
        Self {
            game: replayed(&self.game, mirror),
            solutions,
            recommended: mirror(self.recommended),
            ..*self
        }
    }
}

/// A card before the search for a move to recommend, which can be the slowest part.
pub(super) struct Candidate {
    game: AnyGame,
    answer: Answer,
    pub(super) difficulty: Strength,
}

impl AnyEngine {
    /// The card that `game` makes under `theme`. It also gives the right moves further into a win.
    ///
    /// It is `None` unless the position has the theme's goal, which need not be hard to reach.
    /// Morpion has wins of up to four moves, on any grid. Off 7×6, Connect Four has only wins and
    /// losses within three.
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
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Option<Card>, SearchError> {
        let Some(answer) = self.answer(game, theme, MORPION_MAX_WIN_IN, &mut stop)? else {
            return Ok(None);
        };
        let candidate = self.graded(game.clone(), answer, &mut stop)?;
        self.card_of(candidate, theme, &mut stop).map(Some)
    }

    /// The card that teaches better than the last move of `game`: the position before it, under the
    /// first theme of defend, win, opening and quiet that refuses the move. `None` if none does.
    ///
    /// Ask it about a slip or a mistake only, since a card to win also refuses a slower win.
    ///
    /// # Errors
    /// As [`card`](Self::card).
    pub fn card_for_mistake(
        &mut self,
        game: &AnyGame,
        mut stop: impl FnMut(Progress) -> bool,
    ) -> Result<Option<Card>, SearchError> {
        let mut before = game.clone();
        let Some(played) = before.undo() else {
            return Ok(None);
        };
        for theme in [Theme::Defend, Theme::Win, Theme::Opening, Theme::Quiet] {
            let answer = self.answer(&before, theme, MORPION_MAX_WIN_IN, &mut stop)?;
            if answer.is_some_and(|answer| !answer.accepts(played)) {
                return self.card(&before, theme, stop);
            }
        }
        Ok(None)
    }

    /// `game` and its `answer`, with their difficulty.
    pub(super) fn graded(
        &mut self,
        game: AnyGame,
        answer: Answer,
        stop: Stop<'_>,
    ) -> Result<Candidate, SearchError> {
        let difficulty = self.difficulty(&game, &answer, stop)?;
        Ok(Candidate {
            game,
            answer,
            difficulty,
        })
    }

    /// The card of `candidate`, which recommends the simplest move or else the best.
    pub(super) fn card_of(
        &mut self,
        candidate: Candidate,
        theme: Theme,
        stop: Stop<'_>,
    ) -> Result<Card, SearchError> {
        let Candidate {
            game,
            answer,
            difficulty,
        } = candidate;
        let mut solutions: Vec<_> = answer.right.iter().map(|&(cell, _)| cell).collect();
        let recommended = self.simplest(&game, &answer, stop)?.unwrap_or(solutions[0]);
        solutions.sort_unstable();
        Ok(Card {
            game: replayed(&game, |cell| cell),
            theme,
            goal: answer.goal,
            difficulty,
            solutions,
            recommended,
        })
    }

    /// The least strength at which the partner usually plays a move that `answer` accepts.
    fn difficulty(
        &mut self,
        game: &AnyGame,
        answer: &Answer,
        stop: Stop<'_>,
    ) -> Result<Strength, SearchError> {
        let strengths = (0..Strength::MAX.get()).step_by(DIFFICULTY_STEP);
        for strength in strengths.filter_map(Strength::new) {
            let (mut seeds, mut misses) = (0..TRIES, 0);
            while misses <= MISSES {
                let Some(seed) = seeds.next() else {
                    return Ok(strength);
                };
                let choice = self.spar(&game.clone().reseeded(seed), strength, &mut *stop)?;
                misses += usize::from(!answer.accepts(choice.cell));
            }
        }
        Ok(Strength::MAX)
    }

    /// The first move of a short plan, when `answer` is to keep the win and there is such a plan.
    pub(super) fn simplest(
        &mut self,
        game: &AnyGame,
        answer: &Answer,
        stop: Stop<'_>,
    ) -> Result<Option<Cell>, SearchError> {
        let (AnyGame::ConnectFour(game), Goal::KeepWin) = (game, answer.goal) else {
            return Ok(None);
        };
        let plan = self.connect_four.short_plan(game, stop)?;
        let column = plan.and_then(|plan| plan.first_move());
        Ok(column.map(|column| game.top_of(column)))
    }
}

/// A game with a seed of 0, and the `image` of each move of `game`.
fn replayed(game: &AnyGame, image: impl Fn(Cell) -> Cell) -> AnyGame {
    let mut copy = game.restarted(0);
    for &cell in game.played_cells() {
        copy.play(image(cell))
            .expect("the image of a game is a game");
    }
    copy
}
