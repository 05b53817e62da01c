//! Training: which card comes next.

use std::collections::HashMap;

use p4_core::{BoardGame, Status, training};
use p4_scores::{Board, Day, Puzzles};

use super::{
    Deck, Go, Reply, Route, Screen,
    parts::cards::{Exercise, recent_games, recent_slips},
};
use crate::{
    Body, CardRequest, Context, Finding, Job, Training, View,
    coach::{Depth, Mistake, Source, position_key, stored_game},
};

/// How many other cards come before a missed one is asked again.
const GAP: usize = 3;
/// How many of a player's latest games give cards to their training.
const RECENT_GAMES: usize = 5;
/// The most cards that those games give in one sitting.
const MAX_MISTAKES: usize = 5;
/// The puzzle rating from which a player's mistakes that need a plan are asked too.
const PLANS_FROM: u8 = 40;

/// What [`position_key`] gives: it tells one card from another.
type Key = (Board, Vec<u8>);

/// Opens one card after another. It is on show while it looks for the player's mistakes.
pub struct Dealer {
    deck: Deck,
    search: Job,
    mistakes: Vec<(Key, Mistake)>,
    /// How many cards have been dealt.
    dealt: usize,
    /// How many must have been dealt before each position may be asked.
    turns: HashMap<Key, usize>,
}

impl Dealer {
    /// Starts a sitting with `deck`.
    pub fn open(deck: Deck, context: &mut Context) -> Self {
        let search = match deck {
            Deck::New(_) => Job::Mistakes(Vec::new(), Depth::Slips),
            Deck::Mistakes => {
                let history = context.history();
                recent_slips(&history, context.setup.player(), context.setup.kind)
            }
            Deck::Training(_) => {
                let (name, kind) = (context.setup.player().clone(), context.setup.kind);
                // A newcomer who only trains must be found by the menus and the history too.
                let met = context.store.update_player(&name, |_| {});
                if let Some(settings) = context.written(met) {
                    context.setup.learn(settings);
                }
                let puzzles = context.store.puzzles(&name).value;
                let depth = match Training::of(&puzzles, kind, Day::today()).rating().get() {
                    ..PLANS_FROM => Depth::Slips,
                    _ => Depth::Plans,
                };
                let games = recent_games(&context.history(), &name, kind, RECENT_GAMES);
                Job::Mistakes(games, depth)
            }
        };
        Self {
            deck,
            search,
            mistakes: Vec::new(),
            dealt: 0,
            turns: HashMap::new(),
        }
    }

    /// Opens the next card.
    fn deal(&mut self, context: &mut Context) -> Go {
        let (lang, seed) = (context.lang, context.next_seed());
        let exercise = match self.deck {
            Deck::New(request) => Some(Exercise::new(Source::New(request, seed))),
            _ => self.personal(seed, context),
        };
        let Some(mut exercise) = exercise else {
            context.inform(lang.no_mistakes_yet(lang.name(context.setup.player())));
            return Go::Back(Reply::Left);
        };
        exercise.onward = Some(("p", lang.next_puzzle()));
        self.dealt += 1;
        Go::Open(Route::Exercise(exercise.into()))
    }

    /// The current player's next card: one that they have met, else a new one if the deck has any.
    fn personal(&mut self, seed: u64, context: &mut Context) -> Option<Exercise> {
        let (lang, kind) = (context.lang, context.setup.kind);
        let puzzles = context.salvaged(context.store.puzzles(context.setup.player()));
        let (source, is_repeat) = match (self.known(&puzzles, context), self.deck) {
            (Some(known), _) => known,
            (None, Deck::Training(theme)) => {
                let standing = Training::of(&puzzles, kind, Day::today());
                let (rating, tally) = (standing.rating(), |theme| standing.tally(Some(theme)));
                let theme =
                    theme.unwrap_or_else(|| training::next_theme(kind, rating, tally, seed));
                let difficulty = training::next_difficulty(rating, seed);
                let request = CardRequest::Any(kind, Some(theme), Some(difficulty));
                (Source::New(request, seed), false)
            }
            (None, _) => return None,
        };
        // Training mirrors a card now and then, so that the idea is learnt and not the column.
        let is_mirrored = is_repeat
            && matches!(self.deck, Deck::Training(_))
            && seed.count_ones().is_multiple_of(2);
        context.inform(match source {
            _ if is_mirrored => Some(lang.seen_mirrored()),
            _ if is_repeat => Some(lang.seen_before()),
            Source::Mistake(_) => Some(lang.went_wrong_here()),
            _ => None,
        });
        Some(Exercise {
            is_mirrored,
            is_kept: true,
            ..Exercise::new(source)
        })
    }

    /// A card of `puzzles` that is due, else a mistake that has no card yet, and whether it is the
    /// former. A card that has just been missed waits, unless the deck has nothing else.
    fn known(&mut self, puzzles: &Puzzles, context: &Context) -> Option<(Source, bool)> {
        let (theme, is_training, most) = match self.deck {
            Deck::Training(theme) => (theme, true, MAX_MISTAKES),
            _ => (None, false, usize::MAX),
        };
        let mut candidates = Vec::new();
        for card in puzzles.due(Day::today()) {
            let own = card.theme.as_ref().and_then(|theme| theme.parse().ok());
            if let Some(game) = stored_game(&card.puzzle)
                && (game.kind(), game.status()) == (context.setup.kind, Status::Playing)
                && (is_training || card.first_try.is_none())
                && (theme.is_none() || own == theme)
            {
                // The move that was played says best what to ask, and older files do not hold it.
                let key = position_key(&game);
                let mistake = self.mistakes.iter().find(|(other, _)| *other == key);
                let mistake = mistake.map(|(_, mistake)| Source::Mistake(mistake.clone().into()));
                candidates.push((key, mistake.unwrap_or(Source::Position(game, own)), true));
            }
        }
        let key_of = |puzzle| stored_game(puzzle).map(|game| position_key(&game));
        let cards = puzzles.cards().iter();
        let tried: Vec<_> = cards.filter_map(|card| key_of(&card.puzzle)).collect();
        for (key, mistake) in self.mistakes.iter().take(most) {
            if !tried.contains(key) && theme.is_none_or(|theme| theme == mistake.theme()) {
                candidates.push((key.clone(), Source::Mistake(mistake.clone().into()), false));
            }
        }
        // A card that falls due during the sitting is a new one that has just been missed.
        let first_turn = if self.dealt == 0 { 0 } else { self.dealt + GAP };
        let mut turn = |key: &_| *self.turns.entry(Clone::clone(key)).or_insert(first_turn);
        let (key, source, is_repeat) = candidates.into_iter().min_by_key(|(key, ..)| turn(key))?;
        if is_training && turn(&key) > self.dealt {
            return None;
        }
        self.turns.insert(key, self.dealt + 1 + GAP);
        Some((source, is_repeat))
    }
}

impl Screen for Dealer {
    fn view(&self, Context { lang, .. }: &Context) -> View {
        let job = self.search.clone();
        View::waiting(lang.puzzles(), Body::Nothing, lang.composing(), job)
    }

    fn conclude(&mut self, finding: Finding, context: &mut Context) -> Go {
        if let Finding::Mistakes(mistakes) = finding {
            let keyed = |mistake: Mistake| (position_key(&mistake.game), mistake);
            self.mistakes = mistakes.into_iter().map(keyed).collect();
        }
        self.deal(context)
    }

    fn resume(&mut self, reply: Reply, context: &mut Context) -> Go {
        match reply {
            Reply::Solved(_) => self.deal(context),
            _ => Go::Back(Reply::Left),
        }
    }
}
