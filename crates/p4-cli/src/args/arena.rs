//! The arguments of `p4 arena`.

use std::num::NonZeroUsize;

use clap::Args;
use p4_app::arena::Bot;

use super::{Variant, lang, number, positive};

/// The most games that a pair of bots may play.
const MOST_GAMES: usize = 10_000;
/// The most milliseconds that a move may be given: an hour.
const MOST_MILLISECONDS: u64 = 3_600_000;

/// The arguments of `p4 arena`.
#[derive(Debug, Args)]
pub struct Arena {
    #[arg(required = true, value_name = "BOT", value_parser = bot, help = lang().help_bots())]
    pub bots: Vec<Bot>,
    #[arg(long, value_name = "N", default_value = "20", help = lang().help_games())]
    #[arg(value_parser = number(1, MOST_GAMES))]
    pub games: usize,
    #[arg(long, value_name = "MS", default_value = "1000", help = lang().help_time())]
    #[arg(value_parser = number(1, MOST_MILLISECONDS))]
    pub time: u64,
    #[arg(long, value_name = "N", value_parser = positive, help = lang().help_games_at_once())]
    pub threads: Option<NonZeroUsize>,
    #[command(flatten)]
    pub variant: Variant,
    #[arg(long, help = lang().help_json())]
    pub json: bool,
}

/// A built-in opponent, or a command.
fn bot(text: &str) -> Result<Bot, String> {
    text.parse().map_err(|error| lang().bot_error(error))
}
