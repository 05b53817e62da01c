//! What the games of a tournament add up to.

use p4_core::{BoardGame, Level, Player};

use super::{Bot, Duel, Forfeit, Grade, bot::Brain};
use crate::Occupant;

/// The results of a tournament.
#[derive(Debug)]
pub struct Standings {
    /// The bots, best first: by score, then by accuracy.
    pub rows: Vec<Row>,
    /// The games, in the order of their schedule.
    pub duels: Vec<Duel>,
}

/// How one bot did.
#[derive(Debug)]
pub struct Row {
    /// Who it is.
    pub bot: Bot,
    /// Its results, with its forfeits among the losses.
    pub tally: Tally,
    /// Why it forfeited each game that it did.
    pub forfeits: Vec<Forfeit>,
    /// What the reviews say of its moves.
    pub grade: Grade,
    /// Whether it is the lone bot, which met each level.
    pub is_alone: bool,
}

impl Standings {
    /// Counts the `duels` between `bots`, of which the first may have met the levels alone.
    pub(super) fn new(bots: Vec<Bot>, duels: Vec<Duel>, is_alone: bool) -> Self {
        let row = |(seat, bot)| Row {
            bot,
            tally: Tally::default(),
            forfeits: Vec::new(),
            grade: Grade::default(),
            is_alone: is_alone && seat == 0,
        };
        let mut rows: Vec<_> = bots.into_iter().enumerate().map(row).collect();
        for duel in &duels {
            for side in Player::ALL {
                let row = &mut rows[duel.seats[side]];
                match duel.winner() {
                    Some(winner) if winner == side => row.tally.wins += 1,
                    Some(_) => row.tally.losses += 1,
                    None => row.tally.draws += 1,
                }
                row.grade.add(&duel.grades[side]);
            }
            rows[duel.seats[duel.game.to_move()]]
                .forfeits
                .extend(duel.forfeit.clone());
        }
        let merit = |row: &Row| (row.tally.score(), row.grade.accuracy());
        rows.sort_by(|one, other| {
            merit(other)
                .partial_cmp(&merit(one))
                .expect("every bot has played")
        });
        Self { rows, duels }
    }

    /// The highest level against which the lone bot took at least half of the points.
    pub fn level_reached(&self) -> Option<Level> {
        let is_matched = |row: &&Row| !row.is_alone && row.tally.wins <= row.tally.losses;
        let matched = self.rows.iter().filter(is_matched);
        let levels = matched.filter_map(|row| match row.bot.brain {
            Brain::BuiltIn(Occupant::Level(level)) => Some(level),
            _ => None,
        });
        levels.max()
    }
}

/// A count of results.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The games won.
    pub wins: u32,
    /// The games drawn.
    pub draws: u32,
    /// The games lost.
    pub losses: u32,
}

impl Tally {
    /// The share of the points, from 0 to 1. A draw is half a point.
    pub fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Wilson's 95% interval on the score. Draws vary less than it assumes, so they only make it cautious.
    pub fn interval(self) -> [f64; 2] {
        let (score, weight) = (self.score(), 1.96 * 1.96 / self.games());
        let spread = (weight * (score * (1.0 - score) + weight / 4.0)).sqrt();
        [-spread, spread]
            .map(|spread| ((score + weight / 2.0 + spread) / (1.0 + weight)).clamp(0.0, 1.0))
    }

    /// How many games were counted.
    fn games(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }
}
