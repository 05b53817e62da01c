//! Where cards come from, and the verdict on a move that is tried in one.

use p4_core::{
    AnyEngine, AnyGame, BoardGame, Cell, GameKind, Outcome, Player, SearchError, Status, Stop,
    Strength,
    coach::{Plan, ReviewedMove, Slip},
    training::{Card, CardError, Goal, Theme},
};
use p4_scores::{Board, Puzzle};

use super::{Analysis, Debrief, played_on};
use crate::{Scene, play::stored};

/// The plies within which the first player makes their first six moves.
const OPENING_PLIES: usize = 12;

/// What a new card must be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardRequest {
    /// A win of Connect Four in so many moves.
    WinIn(usize),
    /// A card of this game, of this theme and close to this difficulty. `None` is any.
    Any(GameKind, Option<Theme>, Option<Strength>),
}

impl CardRequest {
    /// The card that `seed` gives.
    pub fn card(
        self,
        engines: &mut AnyEngine,
        seed: u64,
        stop: impl Stop,
    ) -> Result<Card, CardError> {
        match self {
            Self::WinIn(moves) => engines
                .connect_four
                .puzzle(moves, seed, stop)
                .map(Card::from),
            Self::Any(kind, theme, difficulty) => {
                engines.new_card(kind, theme, difficulty, seed, stop)
            }
        }
    }
}

/// What a card is made from.
#[derive(Clone, Debug)]
pub enum Source {
    /// A request and a seed.
    New(CardRequest, u64),
    /// A position, under this theme if it suits, and else under the first that does.
    Position(AnyGame, Option<Theme>),
    /// A move of the player's own, which the card refuses.
    Mistake(Box<Mistake>),
    /// A position and the moves to accept, which are taken on trust. Hints give the first.
    Given(AnyGame, Vec<Cell>),
}

impl Source {
    /// Its card, unless it has nothing to ask.
    pub(crate) fn card(
        &self,
        engines: &mut AnyEngine,
        mut stop: impl Stop,
    ) -> Result<Option<Card>, SearchError> {
        match self {
            Self::New(request, seed) => match request.card(engines, *seed, stop) {
                Err(CardError::Search(error)) => Err(error),
                card => Ok(card.ok()),
            },
            Self::Position(game, theme) => {
                let themes = theme
                    .iter()
                    .chain(&[Theme::Defend, Theme::Win, Theme::Quiet]);
                let mut cards = themes.map(|&theme| engines.card(game, theme, &mut stop));
                cards.find_map(Result::transpose).transpose()
            }
            Self::Mistake(mistake) => {
                let Mistake { game, played } = &**mistake;
                let card = engines.card_for_mistake(&played_on(game, &[played.cell()]), stop)?;
                Ok(card.or_else(|| Card::with_solutions(game, played.best())))
            }
            Self::Given(game, solutions) => Ok(Card::with_solutions(game, solutions)),
        }
    }
}

/// What comes of a move that is tried in a card.
#[derive(Debug)]
pub struct Trial {
    /// Where the move ends up.
    pub cell: Cell,
    /// What follows it, unless it ends the game.
    pub sequel: Option<Analysis>,
    /// If it starts the win that the card asks for: the card that the best reply leads to.
    pub next: Option<Card>,
}

impl Trial {
    /// Tries the move on `cell` in `card`.
    pub(crate) fn find(
        engines: &mut AnyEngine,
        card: &Card,
        cell: Cell,
        mut stop: impl Stop,
    ) -> Result<Self, SearchError> {
        let sequel = Analysis::after(engines, card.game(), cell, &mut stop)?;
        let mut next = None;
        if let (Some(sequel), Goal::WinIn { .. }) = (&sequel, card.goal())
            && card.solutions().contains(&cell)
        {
            let game = played_on(card.game(), &[cell, sequel.hint.cell()]);
            next = engines.card(&game, Theme::Win, stop)?;
        }
        Ok(Self { cell, sequel, next })
    }
}

/// A move in which a player went wrong.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The position before it.
    pub game: AnyGame,
    /// The verdict on it.
    pub played: ReviewedMove,
}

impl Mistake {
    /// The theme of its card.
    pub fn theme(&self) -> Theme {
        let is_opening = self.game.ply() < OPENING_PLIES && self.game.to_move() == Player::First;
        match self.played.slip() {
            Some(Slip::MissedWin) => Theme::Win,
            Some(Slip::AllowedLoss) => Theme::Defend,
            None if is_opening && self.played.before().outcome() == Outcome::Win => Theme::Opening,
            None => Theme::Quiet,
        }
    }

    /// Whether `trial` is another move that keeps what this one gave up. Where a review only
    /// estimates, it may not list every such move as best.
    pub fn is_mended_by(&self, trial: &Trial) -> bool {
        let (played, sequel) = (&self.played, trial.sequel.as_ref());
        let winner = sequel.and_then(|sequel| sequel.demo.winner());
        let outcome = Outcome::of(winner.map_or(Status::Drawn, Status::Won), played.player());
        played.is_mistake()
            && trial.cell != played.cell()
            && outcome >= Some(played.before().outcome())
    }
}

/// How deep to look for mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Only those that show within three moves.
    Slips,
    /// On the usual board of Connect Four, those that a short plan explains too.
    Plans,
}

/// The mistakes of `side` in the game that led to `end`, the latest first. A win or a threat that
/// they overlooked for several turns counts once, where they first missed it.
pub fn mistakes(
    engines: &mut AnyEngine,
    end: &Scene,
    side: Player,
    depth: Depth,
    stop: impl Stop,
) -> Result<Vec<Mistake>, SearchError> {
    let faults = match &end.game {
        // The search for slips alone is far quicker than a review.
        AnyGame::ConnectFour(game) if depth == Depth::Slips || !game.is_solved() => {
            engines.connect_four.slips(game, side, stop)?
        }
        _ => {
            let review = Debrief::find(engines, end.clone(), stop)?.review;
            review.faults(Some(side)).cloned().collect()
        }
    };
    let (mut found, mut overlooked) = (Vec::new(), Vec::new());
    for played in faults {
        let line = match played.slip() {
            _ if played.index() < end.start => continue,
            Some(Slip::MissedWin) => played.missed_win(),
            Some(Slip::AllowedLoss) => played.punishment(),
            None if played.is_mistake() && played.plan().is_some_and(Plan::is_short) => &[],
            None => continue,
        };
        // A win is known by the cell where it starts.
        let oversight = line.first().map(|&cell| (played.slip(), cell));
        if oversight.is_none_or(|oversight| !overlooked.contains(&oversight)) {
            overlooked.extend(oversight);
            let game = end.game.rewound(played.index());
            found.insert(0, Mistake { game, played });
        }
    }
    Ok(found)
}

/// The position of a stored card, unless its moves break the rules.
pub fn stored_game(puzzle: &Puzzle) -> Option<AnyGame> {
    stored::position(puzzle.board, &puzzle.moves).ok()
}

/// What tells one card from another. The order of the moves does not count, nor does a mirror, nor
/// in Morpion a turn of the grid.
pub fn position_key(game: &AnyGame) -> (Board, Vec<u8>) {
    let (width, height) = (game.width(), game.height());
    let mirrors = match game.kind() {
        GameKind::ConnectFour => 2,
        GameKind::Morpion => 8,
    };
    let image = |mirror: usize| {
        let owner = |index: usize| {
            let (x, y) = (index / height, index % height);
            let (left, up) = (width - 1 - x, height - 1 - y);
            let images = [(x, y), (left, y), (x, up), (left, up)];
            let (column, row) = images[mirror % 4];
            // The last four also swap the columns with the rows.
            let cell = [Cell::new(column, row), Cell::new(row, column)][mirror / 4];
            game.owner(cell).map_or(0, |owner| 1 + owner as u8)
        };
        (0..width * height).map(owner).collect()
    };
    let least = (0..mirrors).map(image).min();
    (stored::board(game), least.unwrap_or_default())
}
