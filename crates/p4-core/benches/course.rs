//! How many games a pupil wins who knows only the first entries of the course.
//!
//! ```text
//! cargo bench -p p4-core --bench course [-- GAMES]
//! ```
//!
//! The pupil starts. She follows the repertoire until the game meets an entry that she does not
//! know, and from then on plays as the sparring partner of strength 50.

use std::error::Error;

use p4_core::{Engine, Game, Level, Player, Status, course::Repertoire};

/// The pupil's opponent.
#[derive(Clone, Copy)]
enum Opponent {
    Expert,
    /// The perfect defence of the guided game.
    Varied,
}

fn main() -> Result<(), Box<dyn Error>> {
    let games = std::env::args()
        .find_map(|word| word.parse().ok())
        .unwrap_or(400);
    let (repertoire, mut engine) = (Repertoire::new(), Engine::new());
    println!(
        "| Entries known | Wins against level 6 | Against the varied defence |\n|--:|--:|--:|"
    );
    for known in [0, 25, 50, 100, 200, repertoire.entries().len()] {
        print!("| {known} |");
        for opponent in [Opponent::Expert, Opponent::Varied] {
            let mut wins = 0;
            for seed in 0..games {
                let end = play(&repertoire, known, opponent, seed, &mut engine)?;
                wins += u64::from(end == Status::Won(Player::First));
            }
            print!(" {}% |", 100 * wins / games);
        }
        println!();
    }
    Ok(())
}

/// The end of the game with this `seed`, for a pupil who has learnt `known` entries.
fn play(
    repertoire: &Repertoire,
    known: usize,
    opponent: Opponent,
    seed: u64,
    engine: &mut Engine,
) -> Result<Status, Box<dyn Error>> {
    let (mut game, mut is_on_her_own) = (Game::new(seed), false);
    while game.status() == Status::Playing {
        let column = match (game.to_move(), opponent) {
            (Player::First, _) => match repertoire.advice(&game) {
                Some(advice) if !is_on_her_own && advice.entry.index < known => advice.cell.column,
                _ => {
                    is_on_her_own = true;
                    engine.spar(&game, "50".parse()?, |_| false)?
                }
            },
            (_, Opponent::Expert) => engine
                .choose_column(&game, Level::Expert, |_| false)?
                .column(),
            (_, Opponent::Varied) => engine.defend(&game, |_| 1, |_| false)?.column(),
        };
        game.play(column)?;
    }
    Ok(game.status())
}
