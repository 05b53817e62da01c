//! What the engine learns from: positions of its own games, each with its chances and its best move.

use std::{fmt, str::FromStr};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice};

use crate::morpion::{
    Game, Size,
    network::weights::SCORE_UNIT,
    position::{Point, Position, Situation},
    search::{Search, Style, Tables, transposition::DECIDED},
};
use crate::{Cell, Result};

/// The side of the grid of every lesson.
pub const SIDE: usize = 15;
/// The budget of each move of a game.
const NODES: u64 = 2000;
/// The budget of the search at the end of a detour.
const DETOUR_NODES: u64 = 700;
/// A position that is settled within this many nodes needs no judgement, and teaches nothing.
const TRIVIAL_NODES: u64 = 20;
/// An opening with a score beyond this makes a short game, and is drawn again.
const BALANCED: i32 = 250;
/// A game that has this many stones is called a draw.
const MAX_STONES: usize = 100;

/// A position on 15×15, and what a search found there.
pub struct Lesson {
    /// The chance that the side to move wins.
    pub chance: f32,
    /// The move that was chosen, unless all lose.
    pub best: Option<Point>,
    /// The moves that lead to it.
    pub moves: Vec<Point>,
}

impl Lesson {
    /// The lesson of a search of at most `nodes`, and the move that it chooses.
    fn search(search: &mut Search<'_>, moves: &[Point], nodes: u64) -> (Option<Self>, Point) {
        (search.budget.nodes, search.budget.limit) = (0, nodes);
        let (best, _) = search.deepen(&Style::SHARP);
        let lesson = (search.budget.nodes > TRIVIAL_NODES).then(|| Self {
            chance: chance(best.score),
            best: (best.score > -DECIDED).then_some(best.point),
            moves: moves.to_vec(),
        });
        (lesson, best.point)
    }

    /// Brings `position` from that of the moves `played` to that of this lesson. Lessons that follow
    /// each other share most of their moves.
    fn set_up(&self, position: &mut Position, played: &mut Vec<Point>) {
        while !self.moves.starts_with(played) {
            position.undo();
            played.pop();
        }
        for &point in &self.moves[played.len()..] {
            position.play(point);
            played.push(point);
        }
    }
}

/// What `look` sees of each of `lessons` in its position.
pub fn look_at<T>(lessons: &[Lesson], mut look: impl FnMut(&Lesson, &mut Position) -> T) -> Vec<T> {
    let (mut position, mut played) = (empty_grid(0), Vec::new());
    let see = |lesson: &Lesson| {
        lesson.set_up(&mut position, &mut played);
        look(lesson, &mut position)
    };
    lessons.iter().map(see).collect()
}

/// `CHANCE BEST MOVE…`, with `-` for no best move.
impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.best {
            Some(best) => write!(f, "{:.3} {}", self.chance, best.index())?,
            None => write!(f, "{:.3} -", self.chance)?,
        }
        (self.moves.iter()).try_for_each(|point| write!(f, " {}", point.index()))
    }
}

impl FromStr for Lesson {
    type Err = Box<dyn std::error::Error>;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split(' ');
        let point = |word: &str| word.parse().map(Point::at);
        Ok(Self {
            chance: words.next().ok_or("an empty line")?.parse()?,
            best: point(words.next().ok_or("a line cut short")?).ok(),
            moves: words.map(|word| Ok(point(word)?)).collect::<Result<_>>()?,
        })
    }
}

/// The empty grid of every lesson.
pub fn empty_grid(seed: u64) -> Position {
    Position::of(&Game::with_size(
        Size::new(SIDE, 5).expect("a valid size"),
        seed,
    ))
}

/// The chance of winning that `score` stands for.
fn chance(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / SCORE_UNIT).exp())
}

/// The lessons of the game that `seed` gives.
pub fn of_game(seed: u64) -> Vec<Lesson> {
    let (mut tables, mut never) = (Tables::default(), |_| false);
    tables.reset(1 << 20).expect("a megabyte is free");
    let mut search = Search::new(empty_grid(seed), &mut tables, 0, &mut never);
    let dice = &mut Dice::seed_from_u64(seed);
    let mut moves = opening(&mut search, dice);
    let (mut game, mut lessons) = (Vec::new(), Vec::new());
    let mut hindsight = loop {
        match search.position.situation() {
            Situation::Wins(..) => break 1.0,
            _ if moves.len() == MAX_STONES => break 0.5,
            _ => {}
        }
        let (lesson, point) = Lesson::search(&mut search, &moves, NODES);
        if lesson.as_ref().is_some_and(|lesson| lesson.best.is_some()) {
            let plies = dice.random_range(1..=4);
            lessons.extend(detour(&mut search, &moves, plies, dice));
        }
        game.push(lesson);
        search.position.play(point);
        moves.push(point);
    };
    for lesson in game.into_iter().rev() {
        hindsight = 1.0 - hindsight;
        lessons.extend(lesson.map(|lesson| {
            // Later scores know more than this one, but also hold the luck of the game.
            hindsight += (lesson.chance - hindsight) * 0.3;
            Lesson {
                chance: hindsight,
                ..lesson
            }
        }));
    }
    lessons
}

/// Plays a few random stones that leave both sides a chance.
fn opening(search: &mut Search<'_>, dice: &mut Dice) -> Vec<Point> {
    loop {
        let (corner, mut moves) = ([(); 2].map(|()| dice.random_range(0..=8)), Vec::new());
        for _ in 0..dice.random_range(3..=9) {
            let [column, row] = corner.map(|start| start + dice.random_range(0..7));
            let point = Cell::new(column, row).into();
            if !moves.contains(&point) && search.position.situation() == Situation::Quiet {
                search.position.play(point);
                moves.push(point);
            }
        }
        let (lesson, _) = Lesson::search(search, &moves, DETOUR_NODES);
        let even = chance(-BALANCED)..chance(BALANCED);
        if lesson.is_some_and(|lesson| even.contains(&lesson.chance)) {
            return moves;
        }
        for _ in moves {
            search.position.undo();
        }
    }
}

/// A lesson on a position `plies` plausible moves after `moves`. A search meets such wild positions
/// far more often than a game does.
fn detour(search: &mut Search<'_>, moves: &[Point], plies: u8, dice: &mut Dice) -> Option<Lesson> {
    let (point, plies) = match search.position.situation() {
        Situation::MustBlock(point) => (point, plies),
        Situation::Quiet | Situation::Threatened if plies > 0 => {
            let options = search.position.sensible_moves().iter();
            let appeal =
                |&point: &Point| search.position.appeal(point) + dice.random_range(0..1000);
            (options.max_by_key(appeal)?, plies - 1)
        }
        _ => return Lesson::search(search, moves, DETOUR_NODES).0,
    };
    let moves = [moves, &[point]].concat();
    search.after(point, |next| detour(next, &moves, plies, dice))
}
