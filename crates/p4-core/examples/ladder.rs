//! Plays each level against the one below, and fails unless each is clearly the stronger.
//!
//! ```text
//! cargo run --release -p p4-core --example ladder -- [BOARD [GAMES [LEVELS]]]
//! ```
//!
//! `BOARD` is a Connect Four size such as `7x6` (the default), or `morpion:SIDE`, or
//! `morpion:SIDE:LINE`. Each rung plays `GAMES` games (400). `LEVELS` is a range (`1-7`).

use std::collections::HashSet;
use std::error::Error;
use std::process::ExitCode;

use p4_core::{Engine, Game, Level, Player, Size, Status, morpion};

/// The random moves that open each pair of games, so that few games are alike.
const OPENING_PLIES: usize = 2;

/// Anything that can go wrong.
type Failure = Box<dyn Error>;

/// The game and size that the ladder is played on.
enum Board {
    /// Connect Four, with one engine for all the games.
    ConnectFour(Size, Box<Engine>),
    /// Morpion.
    Morpion(morpion::Size),
}

impl Board {
    /// Reads the `BOARD` argument.
    fn parse(text: &str) -> Result<Self, Failure> {
        Ok(match text.split(':').collect::<Vec<_>>()[..] {
            ["morpion", side] => Self::Morpion(morpion::Size::with_default_line(side.parse()?)?),
            ["morpion", side, line] => {
                Self::Morpion(morpion::Size::new(side.parse()?, line.parse()?)?)
            }
            _ => Self::ConnectFour(text.parse()?, Box::default()),
        })
    }

    /// Plays one game between `levels`, and gives its result and its moves.
    fn play(&mut self, seed: u64, levels: [Level; 2]) -> Result<(Status, String), Failure> {
        let level = |ply: usize| {
            if ply < OPENING_PLIES {
                Level::Random
            } else {
                levels[ply % 2]
            }
        };
        match self {
            Self::ConnectFour(size, engine) => {
                let mut game = Game::with_size(*size, seed);
                while game.status() == Status::Playing {
                    game.play(
                        engine
                            .choose_column(&game, level(game.ply()), |_| false)?
                            .column(),
                    )?;
                }
                Ok((game.status(), game.notation()))
            }
            Self::Morpion(size) => {
                let mut game = morpion::Game::with_size(*size, seed);
                while game.status() == Status::Playing {
                    game.play(morpion::choose_cell(&game, level(game.ply())))?;
                }
                Ok((game.status(), game.notation()))
            }
        }
    }
}

/// Plays one rung, prints its row, and says whether `upper` is clearly ahead.
fn rung(board: &mut Board, lower: Level, upper: Level, games: u32) -> Result<bool, Failure> {
    let (mut wins, mut draws, mut losses) = (0, 0, 0);
    let mut distinct = HashSet::new();
    let sides = [
        (Player::First, [upper, lower]),
        (Player::Second, [lower, upper]),
    ];
    for (number, (side, levels)) in (0..games).zip(sides.into_iter().cycle()) {
        let (status, moves) = board.play(u64::from(number / 2), levels)?;
        match status {
            Status::Won(winner) if winner == side => wins += 1,
            Status::Won(_) => losses += 1,
            _ => draws += 1,
        }
        distinct.insert(moves);
    }
    let score = (f64::from(wins) + f64::from(draws) / 2.0) / f64::from(games);
    let [low, high] = wilson_interval(score, f64::from(games));
    println!(
        "| {} against {} | {wins} | {draws} | {losses} | {:.1}% | {:.1}% to {:.1}% | {} |",
        upper.number(),
        lower.number(),
        100.0 * score,
        100.0 * low,
        100.0 * high,
        distinct.len(),
    );
    Ok(low > 0.5)
}

/// Wilson's 95% interval. Draws vary less than it assumes, so they only make it cautious.
fn wilson_interval(score: f64, games: f64) -> [f64; 2] {
    let weight = 1.96 * 1.96 / games;
    let spread = (weight * (score * (1.0 - score) + weight / 4.0)).sqrt();
    [-spread, spread].map(|spread| (score + weight / 2.0 + spread) / (1.0 + weight))
}

/// Plays the rungs that the arguments ask for, and says whether all are clear.
fn ladder() -> Result<bool, Failure> {
    let argument = |index, default: &str| std::env::args().nth(index).unwrap_or(default.into());
    let mut board = Board::parse(&argument(1, "7x6"))?;
    let games = argument(2, "400").parse::<std::num::NonZeroU32>()?.get();
    let range = argument(3, "1-7");
    let (first, last) = range
        .split_once('-')
        .ok_or("LEVELS is a range such as 4-6")?;
    let levels: Option<Vec<_>> = (first.parse()?..=last.parse()?)
        .map(Level::from_number)
        .collect();
    let levels = levels
        .filter(|levels| levels.len() > 1)
        .ok_or("LEVELS needs two or more of 1 to 7")?;

    println!("| Levels | Wins | Draws | Losses | Score | 95% interval | Distinct games |");
    println!("|---|--:|--:|--:|--:|---|--:|");
    let mut clear = true;
    for pair in levels.windows(2) {
        clear &= rung(&mut board, pair[0], pair[1], games)?;
    }
    Ok(clear)
}

fn main() -> ExitCode {
    match ladder() {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => eprintln!("an interval is not clear of 50%"),
        Err(error) => {
            eprintln!("{error}\nusage: ladder [WxH | morpion:SIDE[:LINE] [GAMES [LEVELS]]]");
        }
    }
    ExitCode::FAILURE
}
