//! A small program on `p4-core`: two levels play each other, then the coach reviews their game.
//!
//! ```text
//! cargo run -p p4-core --example embed
//! ```

use std::time::{Duration, Instant};

use p4_core::{Cell, Engine, Game, Level, Player, Status, choose_column};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(2026);
    while game.status() == Status::Playing {
        let level = match game.to_move() {
            Player::First => Level::Builder,
            Player::Second => Level::Expert,
        };
        game.play(choose_column(&game, level))?;
    }
    draw(&game);
    println!("{}: {:?}", game.notation(), game.status());

    // The library has no clock. The caller keeps time in the `stop` callback.
    let deadline = Instant::now() + Duration::from_secs(10);
    let review = Engine::new().review(&game, |_| Instant::now() > deadline)?;
    if let Some(mistake) = review.turning_point() {
        let (turn, played, best) = (
            mistake.index() + 1,
            mistake.column() + 1,
            mistake.best()[0] + 1,
        );
        println!("Move {turn} lost the game: column {best} was better than column {played}.");
    }
    Ok(())
}

/// Prints the board, top row first.
fn draw(game: &Game) {
    for row in (0..game.size().height()).rev() {
        let symbol = |column| match game.owner(Cell::new(column, row)) {
            Some(Player::First) => " @",
            Some(Player::Second) => " =",
            None => " .",
        };
        println!(
            "{}",
            (0..game.size().width()).map(symbol).collect::<String>()
        );
    }
}
