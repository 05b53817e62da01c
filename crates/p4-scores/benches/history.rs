//! Times what must stay quick however many games are kept.
//!
//! `cargo bench -p p4-scores -- FOLDER` also leaves 100,000 games of 10,000 players in `FOLDER`, an absolute path that
//! must be new, on which to time `p4 --data-dir FOLDER`.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use p4_scores::{Board, End, FinishedGame, Name, Opponent, SavedGame, SavedPlayer, Store, Winner};

/// Any failure ends the benchmark.
type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Legal games of a usual length, so that `p4` can review them.
const GAMES: [(&str, Winner); 3] = [
    ("231775677771444354214456533", Winner::First),
    ("35427633513465363712622757627274", Winner::Second),
    ("174166227341672362665415453424277135575133", Winner::Nobody),
];
/// The games in a file of the history. Ending as many meets a last file of every length.
const ROUNDS: u8 = 25;

/// The games and the players of the largest store.
const LARGEST: (usize, usize) = (100_000, 10_000);

fn main() -> Outcome {
    println!("| Games kept | Players | Open the menu | End a game | List and count them all |");
    println!("|--:|--:|--:|--:|--:|");
    for (games, players) in [(10, 2), (10_000, 2), LARGEST] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let store = fill(folder.path(), games, players)?;
        let menu = median(|_| Ok(store.players()))?;
        let list = median(|_| {
            let history = store.history().value;
            assert_eq!(history.games().len(), games);
            let count = |name| (history.results(name), history.strengths(name));
            Ok(history.names().into_iter().map(count).collect::<Vec<_>>())
        })?;
        let end = median(|round| end_game(&store, round))?;
        println!("| {games} | {players} | {menu:.2?} | {end:.2?} | {list:.2?} |");
    }
    // Only Linux says.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("\nPeak memory: {}", peak.trim());
    }
    if let Some(folder) = env::args().skip(1).find(|word| !word.starts_with("--")) {
        fs::create_dir(&folder)?;
        fill(folder.as_ref(), LARGEST.0, LARGEST.1)?;
        println!("The largest store is left in {folder}");
    }
    Ok(())
}

/// A store of so many `games` and `players`. Its files are the first under other names, which spares
/// a sync for each game.
fn fill(folder: &Path, games: usize, players: usize) -> Outcome<Store> {
    let store = Store::new(folder);
    for round in (0..ROUNDS).take(games) {
        end_game(&store, round)?;
    }
    let file = |number: usize| folder.join(format!("history/{number:04}.toml"));
    let first = fs::read_to_string(file(1))?;
    let mut names = (3..=players).cycle().map(|number| format!("Bob {number}"));
    for number in 2..=games / usize::from(ROUNDS) {
        let renamed = first
            .split_inclusive("Bob")
            .map(|piece| match names.next() {
                Some(name) => piece.replace("Bob", &name),
                None => piece.to_owned(),
            });
        fs::write(file(number), renamed.collect::<String>())?;
    }
    let mut settings = fs::OpenOptions::new()
        .append(true)
        .open(folder.join("players.toml"))?;
    for number in 3..=players {
        writeln!(
            settings,
            "\n[[player]]\nname = 'Bob {number}'\nstrength = 30"
        )?;
    }
    Ok(store)
}

/// All that the end of a rated game asks of the store.
fn end_game(store: &Store, round: u8) -> Outcome<Option<Opponent>> {
    let name: Name = ["Léa", "Bob"][usize::from(round % 2)].parse()?;
    let (moves, winner) = GAMES[usize::from(round % 3)];
    let end = End::new(RandomState::new().hash_one(round) / 2, winner);
    let rated = store.update_player(&name, |settings| {
        settings.strength = Some(30 + round);
        settings.rated_games += 1;
    })?;
    let opponent = Opponent::level(round % 8).unwrap_or(Opponent::Auto);
    let [mut person, mut computer] = [Opponent::Human, opponent].map(SavedPlayer::new);
    (person.name, person.strength) = (Some(name.clone()), rated.value.strength);
    (person.colour, computer.colour) = (Some("green".into()), Some("yellow".into()));
    computer.strength = (opponent == Opponent::Auto).then_some(30);
    let (width, height) = (7, 6);
    let mut game = SavedGame::new(Board::ConnectFour { width, height }, 0, [person, computer]);
    (game.moves, game.end) = (moves.into(), Some(end));
    store.record_game(&FinishedGame::new(game, winner))?;
    Ok(store.level_to_offer(&name))
}

/// The median time of `work`, which is given the number of the round.
fn median<T>(work: impl Fn(u8) -> Outcome<T>) -> Outcome<Duration> {
    let mut times = Vec::new();
    for round in 0..ROUNDS {
        let start = Instant::now();
        black_box(work(round)?);
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2])
}
