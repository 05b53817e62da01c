//! What a review amounts to, decided before it is put into words.

use p4_core::{
    AnyGame, Assessment, BoardGame, Cell, Focus, Fork, GameKind, Outcome, Player, Review,
    ReviewedMove, Score, Slip,
    morpion::{Shape, ShapeKind},
};

use super::{
    comment::{is_plain, missed_win},
    played_on,
};

/// A move of a review, in either game.
type Played = ReviewedMove<Cell>;

/// Where a reviewed game was decided.
#[derive(Debug)]
pub enum Verdict<'a> {
    /// This player did not lose, and made no mistake.
    Faultless(Player),
    /// The pupil's opponent lost it with this move.
    OpponentErred(&'a Played),
    /// This move lost it, before the one that the review opens on.
    TurnedEarlier(&'a Played),
    /// This move lost it.
    Turned(&'a Played),
    /// No losing move could be proved.
    Unproved,
    /// Best play beats this player from their first move, and they made no mistake.
    HeldOut(Player),
    /// Best play beats this player from their first move.
    LostFromTheStart(Player),
    /// Nobody lost, and this move was the last to pass up a win.
    LastChance(&'a Played),
    /// Nobody lost or passed up a win, but there were mistakes.
    Even,
    /// Nobody made a mistake.
    Flawless,
}

impl<'a> Verdict<'a> {
    /// The verdict of `review` for `pupil` or for both sides, when it opens on `lesson`.
    pub fn of(review: &'a Review<Cell>, pupil: Option<Player>, lesson: Option<&Played>) -> Self {
        let mut chances = review
            .faults(pupil)
            .filter(|played| played.before().outcome() == Outcome::Win);
        match (review.turning_point(), review.loser(), pupil, lesson) {
            (_, loser, Some(pupil), None) if loser != Some(pupil) => Self::Faultless(pupil),
            (Some(point), _, Some(pupil), _) if point.player() != pupil => {
                Self::OpponentErred(point)
            }
            (Some(point), .., Some(lesson)) if point.index() < lesson.index() => {
                Self::TurnedEarlier(point)
            }
            (Some(point), ..) => Self::Turned(point),
            (None, Some(_), ..) if !review.is_proved() => Self::Unproved,
            (None, Some(loser), _, None) if review.moves().len() > 1 => Self::HeldOut(loser),
            (None, Some(loser), ..) => Self::LostFromTheStart(loser),
            (None, None, _, Some(_)) => chances.next_back().map_or(Self::Even, Self::LastChance),
            (None, None, _, None) => Self::Flawless,
        }
    }
}

/// What one move did to the result.
#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// It passed up a win in so many moves.
    MissesWin(usize),
    /// It passed up a win on the spot, though it still wins soon.
    PassesWin,
    /// It lets the opponent win in so many moves.
    AllowsWin(usize),
    /// It gave up a win that is too long to see.
    DropsWin,
    /// It gave up a proved draw.
    DropsDraw,
    /// It gave up a game that seemed even.
    FallsBehind,
    /// It shortened a lost game by so many moves.
    GivesUp(usize),
    /// It changed nothing.
    Keeps,
}

impl Effect {
    /// The effect of a move `played` in `game`, and whether that is proved.
    pub fn of(game: &AnyGame, played: &Played) -> (Self, bool) {
        let moves = |result: Assessment| result.score().and_then(Score::winner_moves);
        let (before, after) = (played.before(), played.after());
        let is_visible =
            played.slip().is_some() || played.is_mistake() && is_plain(game, played.punishment());
        // On a large Morpion grid, a proved loss may not be the quickest.
        let is_exact = game.kind() == GameKind::ConnectFour || game.is_solved();
        match (played.slip(), moves(before), moves(after)) {
            (Some(Slip::MissedWin), Some(moves), _) => (Self::MissesWin(moves), true),
            (.., Some(moves)) if is_visible && after.outcome() == Outcome::Loss => {
                (Self::AllowsWin(moves), true)
            }
            _ if played.passes_up_win() => (Self::PassesWin, true),
            _ if played.moves_given_up() > 0 => (Self::GivesUp(played.moves_given_up()), is_exact),
            _ if !played.is_mistake() => (Self::Keeps, after.score().is_some()),
            _ if before.outcome() == Outcome::Win => (Self::DropsWin, played.is_proved()),
            _ if played.is_proved() => (Self::DropsDraw, true),
            _ => (Self::FallsBehind, false),
        }
    }
}

/// A short win that a mistake passed up or allowed.
#[derive(Debug)]
pub enum Win {
    /// The mover could have completed this line.
    MissedLine(Vec<Cell>),
    /// The opponent threatened this line, and still does.
    Unblocked(Vec<Cell>),
    /// The opponent completes this line just above the move.
    Above(Vec<Cell>),
    /// The mover could have played these moves, which end in two threats.
    MissedFork(Vec<Cell>, Fork),
    /// The opponent plays these moves, which end in two threats.
    Fork(Vec<Cell>, Fork),
    /// In five in a row, this player wins by these moves, of which the last makes this shape.
    Shape(Player, Vec<Cell>, ShapeKind),
    /// This player wins by these moves.
    Moves(Player, Vec<Cell>),
}

impl Win {
    /// The win that `played` passed up in the position `before` it, or else the one that it allowed.
    pub fn of(before: &AnyGame, played: &Played) -> Option<Self> {
        let missed = missed_win(played);
        if played.slip() != Some(Slip::AllowedLoss) && is_plain(before, missed) {
            return Some(Self::by(before, before, missed));
        }
        Self::against(before, played)
    }

    /// How the opponent wins after `played`, if that is plain.
    pub fn against(before: &AnyGame, played: &Played) -> Option<Self> {
        let after = played_on(before, &[played.cell()]);
        is_plain(before, played.punishment()).then(|| Self::by(before, &after, played.punishment()))
    }

    /// Whether it is a win that `player` passed up, and not one that they allowed.
    pub fn was_missed(&self, player: Player) -> bool {
        match self {
            Self::MissedLine(_) | Self::MissedFork(..) => true,
            Self::Moves(winner, _) | Self::Shape(winner, ..) => *winner == player,
            Self::Unblocked(_) | Self::Above(_) | Self::Fork(..) => false,
        }
    }

    /// The win by `moves` from `start`, which is the position `before` the mistake or that after it.
    fn by(before: &AnyGame, start: &AnyGame, moves: &[Cell]) -> Self {
        let was_missed = start.ply() == before.ply();
        let own = |moves: &[Cell]| moves.iter().step_by(2).copied().collect();
        let Some(forking) = moves.len().checked_sub(3) else {
            let line = played_on(start, moves).winning_cells().to_vec();
            return match before.landing(moves[0]) {
                _ if was_missed => Self::MissedLine(line),
                Ok(landing) if landing == moves[0] => Self::Unblocked(line),
                _ => Self::Above(line),
            };
        };
        // A win is named after its last double shape, or else after the four that ends it.
        let shapes =
            (0..=forking)
                .step_by(2)
                .filter_map(|ply| match played_on(start, &moves[..ply]) {
                    AnyGame::Morpion(game) => Some((ply, Shape::made_by(&game, moves[ply])?.kind)),
                    AnyGame::ConnectFour(_) => None,
                });
        let is_double = |kind| {
            matches!(
                kind,
                ShapeKind::DoubleThree | ShapeKind::FourThree | ShapeKind::DoubleFour
            )
        };
        if let Some((ply, kind)) = shapes.max_by_key(|&(ply, kind)| (is_double(kind), ply)) {
            return Self::Shape(start.to_move(), own(&moves[..=ply]), kind);
        }
        match Focus::of(&played_on(start, &moves[..forking]), moves[forking]) {
            Some(Focus::Forks(fork)) if was_missed => {
                Self::MissedFork(own(&moves[..=forking]), fork)
            }
            Some(Focus::Forks(fork)) => Self::Fork(own(&moves[..=forking]), fork),
            _ => Self::Moves(start.to_move(), own(moves)),
        }
    }
}
