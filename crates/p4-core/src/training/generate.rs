//! New cards, found in games that the computer plays against itself.

use alloc::vec::Vec;
use core::cmp::min_by_key;
use core::mem;
use core::ops::{Range, RangeInclusive};

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::answer::{Answer, MAX_WIN_IN, OPENING_PLIES, is_near};
use super::{Card, Goal, Tally, Theme, next_theme};
use crate::{
    AnyEngine, AnyGame, BoardGame, Cell, Engine, Focus, Game, GameKind, Outcome, Player, Progress,
    Score, SearchError, Status, Stop, Strength, morpion,
};

/// The plies at which a card of Connect Four may start. Earlier ones are slow to solve, and later
/// ones are cramped.
const CONNECT_FOUR_PLIES: Range<usize> = 16..28;
/// The fewest moves that a card leaves to choose from.
const MIN_CHOICES: usize = 5;
/// The seeds with which the partner tries a card at each strength.
const TRIES: u64 = 10;
/// The partner is said to solve a card when it misses no more often than this.
const MISSES: usize = 2;
/// The points between two difficulties.
const DIFFICULTY_STEP: usize = 5;
/// The side of Morpion's grid.
const MORPION_SIDE: usize = 15;
/// The plies at which a card of Morpion may start. Later ones are hard to read.
const MORPION_PLIES: Range<usize> = 6..40;
/// The strengths that play the games: good enough to build, and loose enough to err.
const PLAYERS: RangeInclusive<i32> = 35..=55;
/// The strengths that defend in an opening, from a keen player to level 7.
const DEFENDERS: RangeInclusive<i32> = 50..=110;
/// The difficulties to draw from when none is asked for.
const DIFFICULTIES: RangeInclusive<i32> = 10..=80;
/// The most moves that may win in a quiet position.
const FEW_WINS: usize = 2;
/// The most moves that may defend in Morpion.
const FEW_DEFENCES: usize = 6;
/// A candidate this close to the difficulty asked for is taken at once.
const TOLERANCE: u8 = 5;
/// The partner of this strength finds nine in ten of Morpion's wins, so a harder one is looked for
/// among those that it misses.
const MORPION_EXPERT: Strength = Strength::new(75).expect("it is on the scale");

/// Why there is no new card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardError {
    /// The game has no such [theme](Theme::of).
    #[error("the themes of Morpion are win and defend")]
    Theme,
    /// No card has a win of that length.
    #[error("a puzzle is a win in 1 to {MAX_WIN_IN} moves")]
    Length,
    /// The search was stopped, or had no memory.
    #[error(transparent)]
    Search(#[from] SearchError),
}

/// The card that is looked for.
#[derive(Clone, Copy)]
struct Request {
    kind: GameKind,
    theme: Theme,
    difficulty: Strength,
}

impl Request {
    /// A request for `difficulty`, or for the hardest that the theme often gives if that is less.
    fn new(kind: GameKind, theme: Theme, difficulty: Strength) -> Self {
        let hardest = match (kind, theme) {
            (GameKind::ConnectFour, Theme::Defend) => 50,
            (GameKind::ConnectFour, Theme::Win) | (GameKind::Morpion, Theme::Defend) => 65,
            _ => 100,
        };
        let difficulty = difficulty.min(Strength::clamped(hardest));
        Self {
            kind,
            theme,
            difficulty,
        }
    }

    /// Whether it asks for a win that the [expert](MORPION_EXPERT) misses.
    fn is_rare(self) -> bool {
        self.kind == GameKind::Morpion
            && self.difficulty.moved(-i32::from(TOLERANCE)) >= MORPION_EXPERT
    }

    /// The length of the win to find or to stop, in the winner's moves, that suits the difficulty.
    /// A longer win may start with an easier move, but is no easier to finish.
    fn length(self, dice: &mut impl Rng) -> usize {
        // The difficulties from which a win has one move more.
        let steps: &[u8] = match (self.kind, self.theme) {
            (GameKind::ConnectFour, Theme::Win) => &[22, 38, 48, 54, 58, 61, 64],
            (GameKind::Morpion, Theme::Win) => &[28, 46, 66],
            _ => &[30, 45],
        };
        let difficulty = self.difficulty.moved(dice.random_range(-4..=4)).get();
        1 + steps.partition_point(|&step| step <= difficulty)
    }

    /// Whether `game` makes a good card with this `answer`, about a win of `length` moves.
    fn is_met_by(self, game: &AnyGame, answer: &Answer, length: usize) -> bool {
        let (right, wrong) = (&answer.right, &answer.wrong);
        let foci = || right.iter().filter_map(|&(cell, _)| Focus::of(game, cell));
        let is_unforced = || !foci().any(|focus| matches!(focus, Focus::Blocks(_)));
        let is_far = !is_near(Outcome::Win, right[0].1);
        let is_good = match (self.theme, answer.goal) {
            (_, Goal::WinIn { moves }) => {
                moves == length
                    && is_unforced()
                    && (self.kind == GameKind::Morpion || right.len() == 1)
            }
            (_, Goal::Survive) => {
                let holds = |(_, score): &(Cell, Score)| score.outcome() != Outcome::Loss;
                // Morpion nearly always has a four that puts a loss off, so one defence must do.
                let is_sound = match self.kind {
                    GameKind::ConnectFour => right.iter().all(holds),
                    GameKind::Morpion => right.len() <= FEW_DEFENCES && holds(&right[0]),
                };
                is_sound && wrong.len() > right.len() && wrong[0].1.winner_moves() == Some(length)
            }
            (Theme::Quiet, _) => {
                is_far
                    && right.len() <= FEW_WINS
                    && foci().all(|focus| matches!(focus, Focus::KeepsOut(_)))
            }
            (Theme::Opening, _) => is_far && is_unforced(),
            _ => false,
        };
        is_good && !wrong.is_empty() && right.len() + wrong.len() >= MIN_CHOICES
    }
}

impl Engine {
    /// A [new card](AnyEngine::new_card) of 7×6 that one first move wins in `win_in` moves. It
    /// depends only on that and on `seed`. The [crate's page](crate) has an example.
    ///
    /// # Errors
    /// When `win_in` is not 1 to 8, `stop` returns `true`, or memory is refused.
    pub fn puzzle(
        &mut self,
        win_in: usize,
        seed: u64,
        mut stop: impl Stop,
    ) -> Result<Card<Game>, CardError> {
        if !(1..=MAX_WIN_IN).contains(&win_in) {
            return Err(CardError::Length);
        }
        // The length is mixed in, so that one seed's puzzles do not give each other away.
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed ^ (win_in as u64) << 60);
        let request = Request::new(GameKind::ConnectFour, Theme::Win, Strength::MAX);
        let mut engines = AnyEngine::default();
        mem::swap(self, &mut engines.connect_four);
        let card = engines.candidate(request, win_in, &mut dice, &mut stop);
        *self = engines.connect_four;
        let card = card?;
        let AnyGame::ConnectFour(game) = card.game().clone() else {
            unreachable!("a card of Connect Four was asked for");
        };
        Ok(card.with_game(game))
    }
}

impl AnyEngine {
    /// A new card for a game of this `kind`: on 7×6, or five in a row on 15×15. It depends only on
    /// the arguments, and `seed` draws the `theme` and the `difficulty` that are not given.
    ///
    /// Its own [difficulty](Card::difficulty) is the closest that a few candidates offer. A theme
    /// may have none as easy or as hard. The [module](super) has an example.
    ///
    /// # Errors
    /// When the game has no such theme, `stop` returns `true`, or memory is refused.
    pub fn new_card(
        &mut self,
        kind: GameKind,
        theme: Option<Theme>,
        difficulty: Option<Strength>,
        seed: u64,
        mut stop: impl Stop,
    ) -> Result<Card, CardError> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let difficulty = difficulty.unwrap_or(drawn(DIFFICULTIES, &mut dice));
        let any_theme = next_theme(kind, difficulty, |_| Tally::default(), dice.random());
        let theme = theme.unwrap_or(any_theme);
        if !Theme::of(kind).contains(&theme) {
            return Err(CardError::Theme);
        }
        let request = Request::new(kind, theme, difficulty);
        let gap = |card: &Card| card.difficulty.get().abs_diff(request.difficulty.get());
        let mut candidate = || {
            let length = request.length(&mut dice);
            self.candidate(request, length, &mut dice, &mut stop)
        };
        let mut closest = candidate()?;
        // In Morpion a candidate costs more, and its length already tells much of its difficulty.
        let candidates = match kind {
            GameKind::ConnectFour => 4,
            GameKind::Morpion if request.is_rare() => 1,
            GameKind::Morpion => 2,
        };
        for _ in 1..candidates {
            if gap(&closest) <= TOLERANCE {
                break;
            }
            closest = min_by_key(closest, candidate()?, gap);
        }
        Ok(self.simplified(closest, &mut stop)?)
    }

    /// The first good position of the theme asked for, about a win of `length` moves, however hard
    /// it turns out.
    fn candidate(
        &mut self,
        request: Request,
        length: usize,
        dice: &mut impl Rng,
        stop: &mut dyn Stop,
    ) -> Result<Card, SearchError> {
        let theme = request.theme;
        loop {
            // The searches here may all be too short to ask.
            if stop(Progress::new(0)) {
                return Err(SearchError::Stopped);
            }
            for game in self.positions(request, dice, stop)? {
                if !self.is_promising(&game, theme, length, stop)? {
                    continue;
                }
                if let Some(answer) = self.answer(&game, theme, length, stop)?
                    && request.is_met_by(&game, &answer, length)
                    && let mut card = Card::answered(&game, theme, &answer)
                    && (theme != Theme::Quiet || self.simplest(&card, stop)?.is_some())
                    && !(request.is_rare()
                        && answer.accepts(self.spar(&game, MORPION_EXPERT, &mut *stop)?.cell))
                {
                    card.difficulty = self.difficulty(&card, stop)?;
                    return Ok(card);
                }
            }
        }
    }

    /// The least strength at which the sparring partner usually solves `card`.
    fn difficulty(&mut self, card: &Card, stop: &mut dyn Stop) -> Result<Strength, SearchError> {
        let strengths = (0..Strength::MAX.get()).step_by(DIFFICULTY_STEP);
        for strength in strengths.filter_map(Strength::new) {
            let (mut seeds, mut misses) = (0..TRIES, 0);
            while misses <= MISSES {
                let Some(seed) = seeds.next() else {
                    return Ok(strength);
                };
                let choice =
                    self.spar(&card.game().clone().reseeded(seed), strength, &mut *stop)?;
                misses += usize::from(!card.solutions().contains(&choice.cell));
            }
        }
        Ok(Strength::MAX)
    }

    /// A quick test that spares most positions a full search. It may refuse a good one.
    fn is_promising(
        &mut self,
        game: &AnyGame,
        theme: Theme,
        length: usize,
        stop: &mut dyn Stop,
    ) -> Result<bool, SearchError> {
        match (game, theme) {
            (AnyGame::ConnectFour(game), Theme::Defend) => {
                // Most moves must lose soon, and one must not.
                let scores = self.connect_four.near_scores(game, stop)?;
                let middle = scores[(scores.len() - 1) / 2].1;
                Ok(scores[0].1 == Score::Draw && middle < Score::Draw)
            }
            (AnyGame::ConnectFour(game), Theme::Win) => {
                let plies = 2 * length - 1;
                Ok(self.connect_four.solve(game, stop)? == Score::Win { plies })
            }
            (AnyGame::Morpion(game), Theme::Win) => self.morpion.soon_proves_win(game, stop),
            _ => Ok(true),
        }
    }

    /// Positions of one new game, in any order, that may suit `request`.
    fn positions(
        &mut self,
        request: Request,
        dice: &mut impl Rng,
        stop: &mut dyn Stop,
    ) -> Result<Vec<AnyGame>, SearchError> {
        let seed = dice.random();
        let (mut game, plies, players): (AnyGame, _, _) = match (request.kind, request.theme) {
            (GameKind::ConnectFour, Theme::Opening) => {
                (Game::new(seed).into(), 0..OPENING_PLIES, DEFENDERS)
            }
            (GameKind::ConnectFour, _) => (Game::new(seed).into(), CONNECT_FOUR_PLIES, PLAYERS),
            (GameKind::Morpion, _) => {
                let size = morpion::Size::with_default_line(MORPION_SIDE);
                let game = morpion::Game::with_size(size.expect("the side is in range"), seed);
                (game.into(), MORPION_PLIES, PLAYERS)
            }
        };
        let (strength, mut positions) = (drawn(players, dice), Vec::new());
        while game.ply() < plies.end && game.status() == Status::Playing {
            if plies.contains(&game.ply()) {
                positions.push(game.clone());
            }
            // An opening follows the moves that its cards teach.
            let cell = if request.theme == Theme::Opening && game.to_move() == Player::First {
                self.hint(&game, &mut *stop)?.cell()
            } else {
                self.spar(&game, strength, &mut *stop)?.cell
            };
            game.play(cell).map_err(|_| SearchError::GameOver)?;
        }
        positions.shuffle(dice);
        Ok(positions)
    }
}

/// A random strength from `range`, where any number over 100 counts as 100.
fn drawn(range: RangeInclusive<i32>, dice: &mut impl Rng) -> Strength {
    Strength::clamped(dice.random_range(range))
}
