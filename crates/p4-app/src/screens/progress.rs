//! "My progress".

use p4_core::GameKind;
use p4_scores::{Day, FinishedGame, History, Name, Results, Winner};

use super::{Go, Route, Screen, parts::cards::recent_slips};
use crate::{
    Body, Context, Curve, Finding, Item, Job, Language, Menu, Table, Training, View, play::stored,
    setup::other_game,
};

impl Table {
    /// What `history` and their `training` say of `name`, at this `kind` of game.
    pub fn of_results(
        history: &History,
        name: &Name,
        kind: GameKind,
        training: &Training,
        lang: Language,
    ) -> Self {
        let is_counted = |board| stored::kind(board) == kind;
        let (mut rows, mut sentences) = (Vec::new(), Vec::new());
        for results in history.results_on(name, is_counted) {
            let Results { draws, losses, .. } = results;
            let opponent = lang.opponent(results.opponent);
            let wins = match results.helped_wins {
                0 => results.wins.to_string(),
                helped => lang.some_with_help(results.wins, helped),
            };
            let quickest = results.quickest_win.map(|moves| lang.moves(moves));
            sentences.push(lang.results_sentence(&opponent, &wins, draws, losses));
            sentences.extend(quickest.as_ref().map(|moves| lang.quickest_sentence(moves)));
            let (draws, losses) = (draws.to_string(), losses.to_string());
            rows.push(vec![
                opponent,
                wins,
                draws,
                losses,
                quickest.unwrap_or_default(),
            ]);
        }
        sentences.extend(rows.is_empty().then(|| lang.no_results()));
        let strengths = history.strengths_on(name, is_counted);
        // A child never reads that she has fallen to 0.
        let mut ratings = training.ratings.clone();
        ratings.retain(|&rating| rating > 0);
        let curve =
            |title, values: Vec<u8>| (!values.is_empty()).then_some(Curve { title, values });
        let curves = [
            curve(lang.strength_over_time(), strengths),
            curve(lang.rating_over_time(), ratings),
        ];
        Self {
            headings: Some(lang.results_columns().split('|').map(Into::into).collect()),
            rows,
            sentences,
            curves: curves.into_iter().flatten().collect(),
        }
    }
}

/// How the current player is getting on at one game.
#[derive(Debug)]
pub struct Progress {
    kind: GameKind,
    results: Table,
    caption: Vec<String>,
    /// The search for their slips, until it is done.
    search: Option<Job>,
}

impl Progress {
    /// Reads what is kept of the current player at this `kind` of game.
    pub fn open(kind: GameKind, context: &mut Context) -> Self {
        let history = context.history();
        let (lang, name) = (context.lang, context.setup.player().clone());
        let puzzles = context.salvaged(context.store.puzzles(&name));
        let training = Training::of(&puzzles, kind, Day::today());
        let mut caption = Vec::new();
        if kind == GameKind::ConnectFour {
            let beats_perfect_play = |game: &&FinishedGame| {
                game.guided && !game.helped && !game.resigned && game.winner == Winner::First
            };
            let first_win = history.games_of(&name).filter(beats_perfect_play).last();
            caption.extend(first_win.map(|game| lang.beat_perfect_play_on(game.date())));
            caption.extend(lang.course_progress(&context.pupil()));
        }
        caption.extend(lang.training(&training));
        let strengths = history.strengths_on(&name, |board| stored::kind(board) == kind);
        caption.push(lang.own_strength(strengths.last().copied()));
        caption.extend((puzzles.solved() > 0).then(|| lang.mistakes_mended(puzzles.solved())));
        Self {
            kind,
            results: Table::of_results(&history, &name, kind, &training, lang),
            caption,
            search: Some(recent_slips(&history, &name, kind)),
        }
    }
}

impl Screen for Progress {
    fn view(&self, context: &Context) -> View {
        let (lang, other) = (context.lang, other_game(self.kind));
        let switch = Go::Replace(Route::Progress(other));
        let items = vec![Item::new("m", lang.progress_at(lang.game(other)), switch)];
        let title = lang.progress_title(context.setup.player(), self.kind);
        let (body, caption) = (Body::Table(self.results.clone()), self.caption.clone());
        let view = View::menu(title, body, caption, Menu::new(items).or_leave());
        match &self.search {
            Some(job) => view.with_task(lang.seeking_slips(), job.clone()),
            None => view,
        }
    }

    /// Takes the player's mistakes.
    fn conclude(&mut self, finding: Finding, context: &mut Context) -> Go {
        if let Finding::Mistakes(mistakes) = finding {
            let slips: Vec<_> = mistakes.iter().filter_map(|it| it.played.slip()).collect();
            self.caption.push(context.lang.own_slips(&slips));
        }
        self.search = None;
        Go::Stay
    }
}
