//! Training: which card comes next, and what is kept of each try.

use p4_core::{
    AnyGame, BoardGame, GameKind, Status, Strength,
    training::{self, Card, FirstTry, Theme},
};
use p4_scores::{Attempt, Day, Name, Puzzle, Puzzles};

use super::{
    exercise::{Exercise, Goal},
    progress::recent_games,
};
use crate::{
    CardRequest, Context, Event, Finding, Job, Tone, Training,
    coach::{Depth, Mistake},
    play::stored,
    screens::Screen,
};

/// How many other cards come before a missed one is asked again.
const GAP: usize = 3;
/// How many of a player's latest games give cards.
const RECENT_GAMES: usize = 5;
/// The most cards that those games give in one sitting.
const MAX_MISTAKES: usize = 5;
/// The puzzle rating from which a player's mistakes that need a plan are asked too.
const PLANS_FROM: u8 = 40;

/// Where a card comes from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// It was asked for by its theme and difficulty, and nothing is kept of it.
    Request(CardRequest),
    /// The player's training, which keeps it under this position. `None` is a new card's own.
    Training { next: Event, known: Option<Puzzle> },
}

impl Origin {
    /// The request for another card like this one.
    pub fn next(&self) -> Event {
        match self {
            Self::Request(request) => Event::Card(*request),
            Self::Training { next, .. } => next.clone(),
        }
    }
}

/// One player's training at one game, since the program was launched.
#[derive(Debug)]
pub struct Sitting {
    name: Name,
    kind: GameKind,
    /// The mistakes of their latest games, once they have been searched for.
    mistakes: Vec<Mistake>,
    /// The cards that have been asked, oldest first.
    asked: Vec<Puzzle>,
}

/// The wait for a card, or for the mistakes that may give one.
#[derive(Debug)]
pub struct Dealing {
    /// The search.
    pub job: Job,
    origin: Origin,
}

impl Dealing {
    /// Waits for a card that depends only on `request` and the seed.
    pub fn request(request: CardRequest, context: &mut Context) -> Screen {
        let job = Job::NewCard(request, context.next_seed());
        Screen::Dealing(Self {
            job,
            origin: Origin::Request(request),
        })
    }

    /// Waits for the current player's next card: one that is due, else a new one near their rating.
    pub fn next(kind: GameKind, theme: Option<Theme>, context: &mut Context) -> Screen {
        let (name, seed) = (context.setup.names[0].clone(), context.next_seed());
        let puzzles = context.salvaged(context.store.puzzles(&name));
        let standing = Training::of(&puzzles, kind, Day::today());
        let rating = standing.rating();
        let sitting = context.sitting.as_ref();
        let sitting =
            sitting.filter(|sitting| sitting.kind == kind && sitting.name.is_same_player(&name));
        let (job, known) = match sitting.map(|sitting| sitting.due(&puzzles, theme)) {
            None => (Self::first_search(kind, rating, context), None),
            Some(Some((game, themes))) => {
                let puzzle = stored::puzzle(&game);
                (Job::Card(game, themes), Some(puzzle))
            }
            Some(None) => {
                let tally = |theme| standing.tally(Some(theme));
                let theme = theme.or_else(|| Some(training::next_theme(kind, rating, tally, seed)));
                let difficulty = Some(training::next_difficulty(rating, seed));
                (
                    Job::NewCard(
                        CardRequest {
                            kind,
                            theme,
                            difficulty,
                        },
                        seed,
                    ),
                    None,
                )
            }
        };
        let next = Event::Train(kind, theme);
        Screen::Dealing(Self {
            job,
            origin: Origin::Training { next, known },
        })
    }

    /// The search that opens a sitting: for the mistakes in the current player's latest games.
    fn first_search(kind: GameKind, rating: Strength, context: &mut Context) -> Job {
        let name = context.setup.names[0].clone();
        // A newcomer who only trains must be found by the menus and the history too.
        let met = context.store.update_player(&name, |_| {});
        if let Some(settings) = context.written(met) {
            context.setup.learn(settings);
        }
        let history = context.salvaged(context.store.history());
        let depth = if rating.get() < PLANS_FROM {
            Depth::Slips
        } else {
            Depth::Plans
        };
        Job::Mistakes(recent_games(&history, &name, kind, RECENT_GAMES), depth)
    }

    /// Sets the card that was found, or goes on looking for one.
    pub fn conclude(self, finding: Finding, context: &mut Context) -> Screen {
        let name = context.setup.names[0].clone();
        match (finding, &self.origin) {
            (
                Finding::Mistakes(mut mistakes),
                Origin::Training {
                    next: Event::Train(kind, _),
                    ..
                },
            ) => {
                mistakes.truncate(MAX_MISTAKES);
                context.sitting = Some(Sitting {
                    name,
                    kind: *kind,
                    mistakes,
                    asked: Vec::new(),
                });
            }
            (Finding::Card(Some(card)), Origin::Request(_)) => {
                return Exercise::set(
                    card.game().clone(),
                    Goal::Card(Box::new(card), self.origin),
                    context,
                );
            }
            (Finding::Card(card), Origin::Training { known, .. }) => {
                let asked = known
                    .clone()
                    .or_else(|| Some(stored::puzzle(card.as_ref()?.game())));
                if let Some(sitting) = &mut context.sitting {
                    sitting.asked.extend(asked);
                }
                match (card, known) {
                    (Some(card), _) => {
                        // Mirrored now and then, so that the idea is learnt and not the column.
                        let is_mirrored =
                            known.is_some() && context.next_seed().count_ones().is_multiple_of(2);
                        let card = if is_mirrored { card.mirrored() } else { card };
                        context.inform(known.as_ref().map(|_| context.lang.seen_before()));
                        return Exercise::set(
                            card.game().clone(),
                            Goal::Card(Box::new(card), self.origin),
                            context,
                        );
                    }
                    // No theme suits the position, so it would be due for ever.
                    (None, Some(puzzle)) => {
                        let retired = context
                            .store
                            .update_card(&name, puzzle, |card, _| card.retire());
                        if context.written(retired).is_none() {
                            return context.leave(stored::kind(puzzle.board));
                        }
                    }
                    (None, None) => return context.leave(GameKind::ConnectFour),
                }
            }
            _ => return context.leave(GameKind::ConnectFour),
        }
        Screen::Closed.handle(self.origin.next(), context)
    }
}

impl Sitting {
    /// The position to ask again, and the themes to try for it: a card that is due, else a mistake
    /// that has no card yet. One that has just been asked waits, and so does another `theme`'s.
    fn due(&self, puzzles: &Puzzles, theme: Option<Theme>) -> Option<(AnyGame, Vec<Theme>)> {
        let kept = puzzles.due(Day::today()).into_iter().filter_map(|card| {
            let game = stored::position(card.puzzle.board, &card.puzzle.moves).ok()?;
            Some((
                game,
                card.theme.as_ref().and_then(|theme| theme.parse().ok()),
            ))
        });
        let is_untried = |mistake: &&Mistake| {
            let puzzle = stored::puzzle(&mistake.game);
            puzzles.cards().iter().all(|card| card.puzzle != puzzle)
        };
        let untried = self
            .mistakes
            .iter()
            .filter(is_untried)
            .map(|mistake| (mistake.game.clone(), Some(mistake.theme())));
        let latest = &self.asked[self.asked.len().saturating_sub(GAP)..];
        let (game, own) = kept.chain(untried).find(|(game, own)| {
            (game.kind(), game.status()) == (self.kind, Status::Playing)
                && (theme.is_none() || *own == theme)
                && !latest.contains(&stored::puzzle(game))
        })?;
        let themes = own.into_iter().chain(Theme::of(self.kind).iter().copied());
        Some((game, themes.collect()))
    }
}

impl Context {
    /// Keeps a first `attempt` at `card`. Only a new card moves the rating, and only a rise is told.
    pub(crate) fn record_card(&mut self, card: &Card, origin: &Origin, attempt: Attempt) {
        let Origin::Training { known, .. } = origin else {
            return;
        };
        let (kind, today) = (card.game().kind(), Day::today());
        let puzzle = known.clone().unwrap_or_else(|| stored::puzzle(card.game()));
        let mut before = Strength::default();
        let result = self
            .store
            .update_card(&self.setup.names[0], &puzzle, |kept, puzzles| {
                let standing = Training::of(puzzles, kind, today);
                before = standing.rating();
                if known.is_none() && kept.is_new() {
                    let first_try = if attempt == Attempt::Solved {
                        FirstTry::Solved
                    } else {
                        FirstTry::Failed
                    };
                    let earlier = standing.ratings.len().try_into().unwrap_or(u32::MAX);
                    let rating =
                        training::rating_after(before, card.difficulty(), first_try, earlier);
                    kept.first_try = Some((attempt, rating.get()));
                }
                kept.theme.get_or_insert_with(|| card.theme().to_string());
                kept.note(attempt, today);
            });
        if let (Some(puzzles), Attempt::Solved) = (self.written(result), attempt) {
            let (standing, lang) = (Training::of(&puzzles, kind, today), self.lang);
            let news = match known {
                Some(_) => lang.remembered(),
                None => lang.solved_so_far(standing.tally(None).solved as usize),
            };
            self.tell(Tone::Info, news);
            self.inform((standing.rating() > before).then(|| lang.rating_rises(standing.rating())));
        }
    }

    /// Keeps an `attempt` by `name` at a position in which they went wrong in a game.
    pub(crate) fn record_mistake(
        &mut self,
        name: &Name,
        game: &AnyGame,
        theme: Option<Theme>,
        attempt: Attempt,
    ) {
        let result = self
            .store
            .update_card(name, &stored::puzzle(game), |kept, _| {
                kept.theme = kept.theme.take().or(theme.map(|theme| theme.to_string()));
                kept.note(attempt, Day::today());
            });
        let puzzles = self.written(result).filter(|_| attempt == Attempt::Solved);
        self.inform(puzzles.map(|puzzles| self.lang.mistakes_mended(puzzles.solved())));
    }
}
