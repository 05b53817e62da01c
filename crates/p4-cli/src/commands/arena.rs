//! `p4 arena`: a tournament between bots, with a progress bar and a report.

use std::{
    collections::HashSet,
    io::{self, Write},
    mem::discriminant,
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::Duration,
};

use anyhow::bail;
use indicatif::{ProgressBar, ProgressStyle};
use p4_app::{
    Look,
    arena::{Arena, Duel, Halt, Row, Standings},
    lines, printable,
};
use p4_core::{AnyGame, BoardGame, GameKind, SearchError};
use parking_lot::Mutex;

use super::{Exit, INTERRUPTED, Run, json};
use crate::{
    args,
    line::{self, complain},
};

/// The most games that are played at once, unless `--threads` says. Each has an engine's table.
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(8).unwrap();

/// Plays the tournament, and prints its report.
pub fn run(flags: args::Arena, run: &Run) -> anyhow::Result<()> {
    static STOP: AtomicBool = AtomicBool::new(false);
    let (lang, mut form) = (run.lang, args::Form::default());
    form.variant = flags.variant;
    form.variant.game.get_or_insert(GameKind::ConnectFour);
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let arena = Arena {
        bots: flags.bots,
        board: run.position("", form)?.game.restarted(run.seed),
        games: flags.games,
        time: Duration::from_millis(flags.time),
        threads: flags.threads.unwrap_or(cores.min(MOST_THREADS)),
    };
    // It fails where Ctrl-C is to be ignored, as in a job in the background.
    ctrlc::try_set_handler(|| STOP.store(true, Relaxed)).ok();

    let bar = progress_bar(arena.total_games(), run);
    // A bot's first forfeit of each kind is told at once, if someone is watching the bar, or if the
    // report is JSON, which does not explain it.
    let tells_forfeits = flags.json || !bar.is_hidden();
    let told = Mutex::new(HashSet::new());
    let played = |duel: &Duel| {
        bar.inc(1);
        if tells_forfeits && let Some(forfeit) = &duel.forfeit {
            let name = printable(&duel.bots[duel.game.to_move()].name);
            let kind = (name.clone(), discriminant(&forfeit.fault));
            if told.lock().insert(kind) {
                let cause = lang.forfeit(forfeit, &duel.game);
                bar.suspend(|| complain(lang.forfeits_game(name, cause)));
            }
        }
    };
    let result = arena.run(&STOP, played);
    bar.finish_and_clear();
    match result {
        Ok(standings) if flags.json => json::print(&json::arena(&standings)),
        Ok(standings) => Ok(line::print(&report(&standings, &arena.board, run))?),
        Err(Halt::Search(SearchError::Stopped)) => bail!(Exit(INTERRUPTED)),
        Err(halt) => bail!(lang.halt(halt)),
    }
}

/// A bar on a terminal's standard error. A screen reader gets one sentence instead.
fn progress_bar(games: usize, run: &Run) -> ProgressBar {
    if run.look == Look::Spoken {
        writeln!(io::stderr(), "{}", run.lang.playing_games(games)).ok();
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("[{bar:40}] {pos}/{len} {elapsed}");
    let bar = ProgressBar::new(games as u64)
        .with_style(style.expect("the template is valid").progress_chars("#>-"));
    bar.enable_steady_tick(p4_app::STEP);
    bar
}

/// The table, then advice for each program, or for every bot if they are all built in.
fn report(standings: &Standings, board: &AnyGame, run: &Run) -> String {
    let lang = run.lang;
    let title = lang.arena_title(run.seed, standings.duels.len());
    let table = line::table(run.look, &lang.arena_table(standings), lang);
    let mut report = vec![title, String::new(), table, lang.arena_legend()];
    let is_pupil = |row: &Row| row.is_alone || row.bot.is_program();
    let has_pupil = standings.rows.iter().any(is_pupil);
    for row in (standings.rows.iter()).filter(|row| is_pupil(row) || !has_pupil) {
        report.extend([String::new(), printable(&row.bot.name)]);
        let advice = lang.bot_advice(standings, row, board);
        report.extend(advice.iter().map(|line| format!("  {line}")));
    }
    lines(report)
}
