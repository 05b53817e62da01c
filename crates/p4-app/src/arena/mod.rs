//! A round robin between programs and the built-in opponents, with every move graded.
//!
//! It reads and writes no file, so its games enter nobody's history or scores.

mod bot;
mod grade;
mod program;
mod standings;

use std::{
    collections::HashSet,
    io,
    num::NonZeroUsize,
    sync::OnceLock,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    thread,
    time::Duration,
};

use itertools::Itertools;
use p4_core::{AnyEngine, AnyGame, BoardGame, Level, PerPlayer, Player, SearchError, Status};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use self::bot::Brain;
pub use self::{
    bot::{Bot, BotError},
    grade::Grade,
    program::{Fault, Forfeit},
    standings::{Row, Standings, Tally},
};

/// The lengths of an opening. The longer one is used once the shorter ones have all been played.
const OPENING_PLIES: [usize; 2] = [2, 4];
/// How many openings of one length are drawn in search of a new one.
const OPENING_DRAWS: usize = 200;

/// A tournament, ready to be played.
#[derive(Debug)]
pub struct Arena {
    /// Who plays. A lone bot meets each level in turn.
    pub bots: Vec<Bot>,
    /// The empty board. The openings come from its seed.
    pub board: AnyGame,
    /// How many games each pair of bots plays.
    pub games: usize,
    /// The time that a program has for a move.
    pub time: Duration,
    /// How many games are played at once.
    pub threads: NonZeroUsize,
}

/// One game of a tournament, played and graded.
#[derive(Debug)]
pub struct Duel {
    /// The bot on each side.
    pub bots: PerPlayer<Bot>,
    /// The moves, the opening included.
    pub game: AnyGame,
    /// The length of the opening.
    pub start: usize,
    /// Why the side to move lost, if the game did not reach its end.
    pub forfeit: Option<Forfeit>,
    /// Each side's place in the list of bots, where two may have the same name.
    seats: PerPlayer<usize>,
    grades: PerPlayer<Grade>,
}

impl Duel {
    /// Who won, on the board or by forfeit.
    pub fn winner(&self) -> Option<Player> {
        match self.forfeit {
            Some(_) => Some(self.game.to_move().opponent()),
            None => self.game.status().winner(),
        }
    }
}

/// Why a tournament did not reach its end.
#[derive(Debug, derive_more::From)]
pub enum Halt {
    /// The program with this name cannot be started.
    CannotStart(String, io::Error),
    /// A search failed, or the tournament was [stopped](SearchError::Stopped).
    Search(SearchError),
}

impl Arena {
    /// How many games there are in all.
    pub fn total_games(&self) -> usize {
        self.games * self.entrants().1.len()
    }

    /// Plays every game, and shows each to `played` as it ends. Setting `stop` gives up.
    /// No program is left running when it returns.
    pub fn run(&self, stop: &AtomicBool, played: impl Fn(&Duel) + Sync) -> Result<Standings, Halt> {
        let ((bots, pairs), openings) = (self.entrants(), self.openings());
        // Each opening goes round all the pairs, so a program that cannot start is soon found out.
        let mut schedule = Vec::new();
        for (round, opening) in openings.iter().enumerate() {
            for &[one, other] in &pairs {
                let seats = [[one, other], [other, one]].into_iter();
                let seats = seats.take(self.games - 2 * round);
                schedule.extend(seats.map(|seats| (seats.into(), opening, OnceLock::new())));
            }
        }

        let (next, failure) = (AtomicUsize::new(0), OnceLock::new());
        let work = || {
            let mut engine = AnyEngine::default();
            // A game keeps to one core, so that it does not eat into the time of another.
            engine.connect_four = engine.connect_four.with_threads(NonZeroUsize::MIN);
            while let Some((seats, opening, result)) = schedule.get(next.fetch_add(1, Relaxed)) {
                match self.play(&bots, *seats, opening, &mut engine, stop) {
                    Ok(duel) => played(result.get_or_init(|| duel)),
                    Err(halt) => {
                        failure.get_or_init(|| halt);
                        return stop.store(true, Relaxed);
                    }
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..self.threads.get().min(schedule.len()) {
                scope.spawn(work);
            }
        });
        failure.into_inner().map_or(Ok(()), Err)?;
        let duels = schedule.into_iter().filter_map(|game| game.2.into_inner());
        Ok(Standings::new(bots, duels.collect(), self.bots.len() == 1))
    }

    /// All the bots, and the pairs of them that meet.
    fn entrants(&self) -> (Vec<Bot>, Vec<[usize; 2]>) {
        let mut bots = self.bots.clone();
        let challengers = bots.len();
        if challengers == 1 {
            bots.extend(Level::all().map(Bot::from));
        }
        let mut pairs = (0..bots.len()).array_combinations().collect_vec();
        pairs.retain(|&[one, _]| one < challengers);
        (bots, pairs)
    }

    /// An opening for every two games of a pair. They differ where they can, because programs with
    /// no chance in them would play the same game again.
    fn openings(&self) -> Vec<AnyGame> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(self.board.seed());
        let (mut openings, mut seen) = (Vec::new(), HashSet::new());
        while 2 * openings.len() < self.games {
            let lengths = OPENING_PLIES.map(|plies| [plies; OPENING_DRAWS]).concat();
            let mut draws = (lengths.iter()).map(|&plies| self.random_opening(plies, &mut dice));
            let new = draws.find(|opening| seen.insert(opening.key()));
            openings.push(new.unwrap_or_else(|| self.random_opening(OPENING_PLIES[0], &mut dice)));
        }
        openings
    }

    /// A game with its own seed, after so many random moves.
    fn random_opening(&self, plies: usize, dice: &mut impl Rng) -> AnyGame {
        let mut game = self.board.restarted(dice.random());
        while game.ply() < plies
            && let Some(cell) = game.legal_moves().choose(dice)
        {
            game.play(cell).expect("the move is legal");
        }
        game
    }

    /// Plays one game from `opening`, between the `bots` at these `seats`, and grades it.
    fn play(
        &self,
        bots: &[Bot],
        seats: PerPlayer<usize>,
        opening: &AnyGame,
        engine: &mut AnyEngine,
        stop: &AtomicBool,
    ) -> Result<Duel, Halt> {
        let bots = PerPlayer::from_fn(|side| bots[seats[side]].clone());
        let mut brains =
            PerPlayer::from([bots[Player::First].start()?, bots[Player::Second].start()?]);
        let (mut game, mut forfeit, is_stopped) = (opening.clone(), None, |_| stop.load(Relaxed));
        while game.status() == Status::Playing && forfeit.is_none() {
            let answer = match &mut brains[game.to_move()] {
                Brain::BuiltIn(computer) => Ok(computer.choose(engine, &game, is_stopped)?.cell),
                Brain::Program(program) => program.ask(&game, self.time, stop),
            };
            if stop.load(Relaxed) {
                return Err(SearchError::Stopped.into());
            }
            match answer {
                Ok(cell) => _ = game.play(cell).expect("the move is legal"),
                Err(fault) => forfeit = Some(fault),
            }
        }
        drop(brains);
        let grades = Grade::both(engine, &game, opening.ply(), is_stopped)?;
        Ok(Duel {
            bots,
            game,
            start: opening.ply(),
            forfeit,
            seats,
            grades,
        })
    }
}
