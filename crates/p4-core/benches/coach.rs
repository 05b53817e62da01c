//! Times the coach, and checks each review against solving its positions one by one.
//!
//! ```text
//! cargo bench -p p4-core --bench coach -- [reviews] [puzzles] [sizes]
//! ```
//!
//! Every answer is timed on a new engine, as a player who has just started `p4` would get it.

use std::time::{Duration, Instant};

use p4_core::{Engine, Game, Level, Puzzle, Review, Score, Size, Status, choose_column};

/// The games reviewed on 7×6.
const GAMES: u64 = 200;
/// The puzzles made of each length.
const PUZZLES: u64 = 50;
/// The other sizes: the largest of each word width, and some whose proofs nearly fit the budget.
const SIZES: [&str; 5] = ["6x6", "8x7", "9x5", "5x9", "9x9"];

/// A whole game between two of levels 1 to 6. Successive seeds go through every pairing.
fn generated(size: Size, seed: u64) -> Game {
    let levels = [seed % 6, seed / 6 % 6]
        .map(|index| Level::from_number(u8::try_from(index).unwrap() + 1).unwrap());
    let mut game = Game::with_size(size, seed);
    while game.status() == Status::Playing {
        game.play(choose_column(&game, levels[game.ply() % 2]))
            .unwrap();
    }
    game
}

/// Runs `work` on a new engine, and adds its time to `times`.
fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce(&mut Engine) -> T) -> T {
    let start = Instant::now();
    let result = work(&mut Engine::new());
    times.push(start.elapsed());
    result
}

/// Prints the spread of `times`.
fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, slowest] =
        [50, 95, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64());
    println!(
        "{what:<20} {:>4} runs: median {median:.3} s, 95th percentile {high:.3} s, slowest {slowest:.3} s",
        times.len()
    );
}

/// Panics unless each verdict is what scoring all the columns of its position gives.
fn check(mut game: Game, review: &Review, solver: &mut Engine) {
    assert_eq!(review.moves().len(), game.ply());
    for played in review.moves().iter().rev() {
        let column = game.undo().unwrap();
        let scores = solver.score_columns(&game, |_| false).unwrap();
        let best = *scores.iter().max().unwrap();
        let columns: Vec<_> = game
            .legal_moves()
            .filter(|&column| scores[column] == best)
            .collect();
        let verdict = (
            played.before().score(),
            played.after().score(),
            played.best(),
        );
        assert_eq!(
            verdict,
            (best, scores[column], &columns[..]),
            "{}",
            game.notation()
        );
    }
}

/// Reviews on 7×6.
fn reviews() {
    let (mut times, mut solver) = (Vec::new(), Engine::new());
    for seed in 0..GAMES {
        let game = generated(Size::default(), seed);
        let review = timed(&mut times, |engine| {
            engine.review(&game, |_| false).unwrap()
        });
        check(game, &review, &mut solver);
    }
    report("7x6 review", times);
}

/// Puzzles of each length.
fn puzzles() {
    let mut solver = Engine::new();
    for win_in in 1..=Puzzle::MAX_WIN_IN {
        let mut times = Vec::new();
        for seed in 0..PUZZLES {
            let puzzle = timed(&mut times, |engine| {
                engine.puzzle(win_in, seed, |_| false).unwrap()
            });
            let scores = solver.score_columns(puzzle.game(), |_| false).unwrap();
            let quickest = Some(Score::Win {
                plies: 2 * win_in - 1,
            });
            assert_eq!(scores[puzzle.solution()], quickest);
            assert_eq!(scores.iter().filter(|&&score| score >= quickest).count(), 1);
        }
        report(&format!("win in {win_in}"), times);
    }
}

/// Level 7, hints and reviews on other sizes, along a game of level 6 against itself.
fn sizes() {
    for size in SIZES {
        let (mut moves, mut hints, mut reviews) = (Vec::new(), Vec::new(), Vec::new());
        let mut game = generated(size.parse().unwrap(), 35);
        timed(&mut reviews, |engine| {
            engine.review(&game, |_| false).unwrap()
        });
        while game.undo().is_some() {
            if game.ply().is_multiple_of(16) {
                timed(&mut moves, |engine| {
                    engine
                        .choose_column(&game, Level::Perfect, |_| false)
                        .unwrap()
                });
                timed(&mut hints, |engine| engine.hint(&game, |_| false).unwrap());
            }
        }
        report(&format!("{size} level 7"), moves);
        report(&format!("{size} hint"), hints);
        report(&format!("{size} review"), reviews);
    }
}

fn main() {
    // Cargo adds flags of its own, and passes `--bench` only under `cargo bench`.
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let all = arguments.iter().all(|argument| argument.starts_with('-'));
    for (name, part) in [
        ("reviews", reviews as fn()),
        ("puzzles", puzzles),
        ("sizes", sizes),
    ] {
        if all || arguments.iter().any(|argument| argument == name) {
            part();
        }
    }
}
