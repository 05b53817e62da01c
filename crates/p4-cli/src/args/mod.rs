//! The command line. Help comes from [`Language`], so it follows `--lang`.

mod arena;
mod locale;
mod usage;
mod values;

use std::{net::IpAddr, num::NonZeroUsize, path::PathBuf};

use clap::{ArgAction, Args, ColorChoice, Parser, Subcommand, ValueHint};
use clap_complete::Shell;
use p4_app::{Colour, LESSONS, Language, Occupant};
use p4_core::{GameKind, Level, Player, Size, Strength, training::MAX_WIN_IN, training::Theme};
use p4_scores::Name;

use self::values::{
    address, any_size, computer, game, line, name, number, one_of, parsed, positive, side,
    starter_words,
};

pub use self::{
    arena::Arena,
    locale::lang,
    usage::{Misuse, command, parse},
    values::AnySize,
};

/// A whole command line.
#[derive(Debug, Parser)]
#[command(name = "p4", bin_name = "p4", version, about = lang().about())]
#[command(after_help = lang().about_more(), disable_version_flag = true, disable_help_flag = true)]
pub struct Cli {
    /// What to do; `None` opens the main menu.
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

/// The flags that every command takes.
#[derive(Debug, Args)]
#[command(next_help_heading = lang().common_options(), next_display_order = 100)]
pub struct Common {
    /// Only checked here: [`lang`] reads it before the rest is parsed.
    #[arg(long, global = true, ignore_case = true, value_name = "fr|en", help = lang().help_lang())]
    #[arg(value_parser = one_of([Language::French, Language::English], |lang| [lang.code(); 2]))]
    lang: Option<Language>,
    /// Only checked here, for the same reason.
    #[arg(long, global = true, value_name = "auto|always|never", help = lang().help_color())]
    color: Option<ColorChoice>,
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    #[arg(help = lang().help_data_dir())]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true, value_name = "N", value_parser = number(0, u64::MAX), help = lang().help_seed())]
    pub seed: Option<u64>,
    #[arg(long, global = true, help = lang().help_tui())]
    pub tui: bool,
    #[arg(long, global = true, help = lang().help_no_animation())]
    pub no_animation: bool,
    #[arg(long, global = true, conflicts_with = "tui", help = lang().help_screen_reader())]
    pub screen_reader: bool,
    /// Replaces clap's own, whose help is in English.
    #[arg(short, long, global = true, action = ArgAction::Help, help = lang().help_help())]
    help: Option<bool>,
    /// Replaces clap's own too.
    #[arg(short = 'V', long, action = ArgAction::Version, help = lang().help_version())]
    version: Option<bool>,
}

/// What `p4` can do. The `help` and `about` of each item say what it is for.
#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(about = lang().about_play())]
    Play(Play),
    #[command(about = lang().about_morpion())]
    Morpion(Morpion),
    #[command(about = lang().about_host())]
    Host(Host),
    #[command(about = lang().about_join())]
    Join(Join),
    #[command(about = lang().about_resume())]
    Resume {
        #[arg(long, value_parser = name, help = lang().help_whose_save())]
        name: Option<Name>,
    },
    #[command(about = lang().about_puzzle())]
    Puzzle(Puzzle),
    #[command(about = lang().about_train())]
    Train(Train),
    #[command(about = lang().about_explore())]
    Explore(Explore),
    #[command(about = lang().about_rules(), aliases = ["règles", "regles"])]
    Rules {
        #[arg(long, value_name = "connect-four|morpion", default_value = "connect-four", value_parser = game)]
        #[arg(help = lang().help_game())]
        game: GameKind,
    },
    #[command(about = lang().about_learn())]
    Learn {
        #[arg(long, value_parser = name, help = lang().help_pupil())]
        name: Option<Name>,
        #[arg(long, value_name = "1-10", value_parser = number(1, LESSONS), help = lang().help_lesson())]
        lesson: Option<usize>,
    },
    #[command(about = lang().about_repertoire(), alias = "répertoire")]
    Repertoire {
        #[arg(long, help = lang().help_json())]
        json: bool,
    },
    #[command(about = lang().about_history())]
    History(History),
    #[command(about = lang().about_scores())]
    Scores {
        #[arg(long, help = lang().help_json())]
        json: bool,
    },
    #[command(about = lang().about_move())]
    Move(Move),
    #[command(about = lang().about_solve())]
    Solve(Solve),
    #[command(about = lang().about_analyze(), alias = "analyse")]
    Analyze(Position),
    #[command(about = lang().about_review())]
    Review(Review),
    #[command(about = lang().about_arena())]
    Arena(Arena),
    #[command(about = lang().about_pbrain())]
    Pbrain,
    #[command(about = lang().about_completions())]
    Completions {
        #[arg(help = lang().help_shell())]
        shell: Shell,
    },
    #[command(about = lang().about_man())]
    Man,
}

/// Who plays, in either game.
#[derive(Debug, Args)]
pub struct Sides {
    #[arg(long, value_name = "1-7|auto", value_parser = computer, help = lang().help_level_or_auto())]
    pub level: Option<Occupant>,
    #[arg(long, conflicts_with_all = ["level", "first"], help = lang().help_two_players())]
    pub two_players: bool,
    #[arg(long, value_parser = name, help = lang().help_name())]
    pub name: Vec<Name>,
    #[arg(long, ignore_case = true, value_name = "human|computer", help = lang().help_first())]
    #[arg(value_parser = one_of(Player::ALL, starter_words))]
    pub first: Option<Player>,
}

/// The size of a Connect Four board, where a grid may give it instead.
#[derive(Clone, Copy, Debug, Args)]
pub struct Board {
    #[arg(long, value_name = "WxH", help = lang().help_size())]
    #[arg(value_parser = parsed::<Size>(lang().bad_size()))]
    pub size: Option<Size>,
}

/// Which game of a file, wherever `MOVES` goes.
#[derive(Clone, Copy, Debug, Default, Args)]
pub struct Pick {
    #[arg(long, value_name = "N", value_parser = positive, help = lang().help_record())]
    pub record: Option<NonZeroUsize>,
}

/// Which game, and on what board.
#[derive(Clone, Copy, Debug, Default, Args)]
pub struct Variant {
    #[arg(long, value_name = "connect-four|morpion", value_parser = game, help = lang().help_game())]
    pub game: Option<GameKind>,
    #[arg(long, value_name = "WxH|N", value_parser = any_size, help = lang().help_any_size())]
    pub size: Option<AnySize>,
    #[command(flatten)]
    pub line: Line,
}

/// What wins at Morpion.
#[derive(Clone, Copy, Debug, Default, Args)]
pub struct Line {
    #[arg(long, value_name = "K", value_parser = line, help = lang().help_align())]
    pub align: Option<usize>,
    #[arg(long, help = lang().help_exact())]
    pub exact: bool,
}

/// How to read a position of either game.
#[derive(Clone, Copy, Debug, Default, Args)]
pub struct Form {
    #[command(flatten)]
    pub variant: Variant,
    #[arg(long, help = lang().help_zero_based())]
    pub zero_based: bool,
    #[command(flatten)]
    pub pick: Pick,
}

/// The flags of `p4 play`.
#[derive(Debug, Args)]
pub struct Play {
    #[command(flatten)]
    pub sides: Sides,
    #[arg(long, ignore_case = true, value_name = "COLOUR", help = lang().help_disc())]
    #[arg(value_parser = one_of(Colour::ALL, Colour::words))]
    pub disc: Vec<Colour>,
    #[arg(long, conflicts_with_all = ["level", "two_players", "first", "size"], help = lang().help_guided())]
    pub guided: bool,
    #[arg(long, value_name = "MOVES", help = lang().help_from())]
    pub from: Option<String>,
    #[command(flatten)]
    pub pick: Pick,
    #[command(flatten)]
    pub board: Board,
}

/// The flags of `p4 morpion`.
#[derive(Debug, Args)]
pub struct Morpion {
    #[command(flatten)]
    pub sides: Sides,
    #[arg(long, value_name = "3-15", value_parser = side, help = lang().help_side())]
    pub size: Option<usize>,
    #[command(flatten)]
    pub line: Line,
    #[arg(long, value_name = "MOVES", help = lang().help_from_cells())]
    pub from: Option<String>,
    #[command(flatten)]
    pub pick: Pick,
}

/// The flags of `p4 host`.
#[derive(Debug, Args)]
pub struct Host {
    #[arg(long, value_name = "ADDRESS", value_parser = address, help = lang().help_bind())]
    pub bind: Option<IpAddr>,
    #[arg(long, value_name = "N", value_parser = number(0, u16::MAX), help = lang().help_port())]
    pub port: Option<u16>,
    #[arg(long, value_parser = name, help = lang().help_your_name())]
    pub name: Option<Name>,
    #[command(flatten)]
    pub variant: Variant,
}

/// The arguments of `p4 join`. The code may be typed in groups.
#[derive(Debug, Args)]
pub struct Join {
    #[arg(value_name = "HOST:PORT", help = lang().help_address())]
    pub address: String,
    #[arg(required = true, help = lang().help_code())]
    pub code: Vec<String>,
    #[arg(long, value_parser = name, help = lang().help_your_name())]
    pub name: Option<Name>,
}

/// Which puzzles.
#[derive(Clone, Copy, Debug, Args)]
pub struct Subject {
    #[arg(long, value_name = "connect-four|morpion", default_value = "connect-four", value_parser = game)]
    #[arg(help = lang().help_game())]
    pub game: GameKind,
    #[arg(long, help = lang().help_theme())]
    #[arg(value_parser = parsed::<Theme>(lang().choose_from("win, defend, quiet, opening")))]
    pub theme: Option<Theme>,
}

/// The flags of `p4 puzzle`.
#[derive(Debug, Args)]
pub struct Puzzle {
    #[arg(long, value_name = "1-8", value_parser = number(1, MAX_WIN_IN), help = lang().help_win_in())]
    #[arg(conflicts_with_all = ["theme", "difficulty"])]
    pub win_in: Option<usize>,
    #[command(flatten)]
    pub subject: Subject,
    #[arg(long, value_name = "0-100", help = lang().help_difficulty())]
    #[arg(value_parser = parsed::<Strength>(lang().bad_strength()))]
    pub difficulty: Option<Strength>,
    #[arg(long, help = lang().help_json())]
    pub json: bool,
    #[arg(long, conflicts_with_all = ["win_in", "theme", "difficulty", "json"], help = lang().help_mine())]
    pub mine: bool,
    #[arg(long, requires = "mine", value_parser = name, help = lang().help_whose_mistakes())]
    pub name: Option<Name>,
}

/// The flags of `p4 train`.
#[derive(Debug, Args)]
pub struct Train {
    #[arg(long, value_parser = name, help = lang().help_who_trains())]
    pub name: Option<Name>,
    #[command(flatten)]
    pub subject: Subject,
}

/// The arguments of `p4 explore`.
#[derive(Debug, Args)]
pub struct Explore {
    #[arg(help = lang().help_position())]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub form: Form,
}

/// The flags of `p4 history`.
#[derive(Debug, Args)]
pub struct History {
    #[arg(long, value_parser = name, help = lang().help_whose_games())]
    pub name: Option<Name>,
    #[arg(long, help = lang().help_json())]
    pub json: bool,
    #[arg(long, conflicts_with_all = ["json", "forget"], help = lang().help_sgf())]
    pub sgf: bool,
    #[arg(long, value_name = "NAME", value_parser = name, conflicts_with_all = ["name", "json"])]
    #[arg(help = lang().help_forget())]
    pub forget: Option<Name>,
}

/// The flags of `p4 move`, which takes a level or a strength.
#[derive(Debug, Args)]
pub struct Move {
    #[arg(long, value_name = "1-7", help = lang().help_move_level())]
    #[arg(value_parser = parsed::<Level>(lang().bad_level()))]
    #[arg(required_unless_present_any = ["strength", "repertoire"], conflicts_with = "strength")]
    pub level: Option<Level>,
    #[arg(long, value_name = "0-100", help = lang().help_strength())]
    #[arg(value_parser = parsed::<Strength>(lang().bad_strength()))]
    pub strength: Option<Strength>,
    #[arg(long, conflicts_with_all = ["level", "strength"], help = lang().help_move_repertoire())]
    pub repertoire: bool,
    #[command(flatten)]
    pub variant: Variant,
    #[arg(long, help = lang().help_zero_based())]
    pub zero_based: bool,
}

/// The flags of `p4 solve`.
#[derive(Clone, Debug, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Solve {
    #[arg(value_hint = ValueHint::FilePath, help = lang().help_file())]
    pub file: Option<PathBuf>,
    #[arg(short, long, help = lang().help_all())]
    pub all: bool,
    #[arg(short, long, help = lang().help_weak())]
    pub weak: bool,
    #[arg(long, help = lang().help_check())]
    pub check: bool,
    #[arg(long, help = lang().help_no_book())]
    pub no_book: bool,
    #[arg(long, value_name = "N", value_parser = positive, help = lang().help_threads())]
    pub threads: Option<NonZeroUsize>,
    #[arg(long, value_name = "MB", value_parser = positive, help = lang().help_hash())]
    pub hash: Option<NonZeroUsize>,
    #[arg(long, help = lang().help_stats())]
    pub stats: bool,
    #[command(flatten)]
    pub board: Board,
    #[arg(long, help = lang().help_zero_based())]
    pub zero_based: bool,
}

/// The arguments of `p4 analyze`. A position may be one argument, or one for each move.
#[derive(Debug, Args)]
pub struct Position {
    #[arg(required = true, help = lang().help_position())]
    pub moves: Vec<String>,
    #[arg(long, help = lang().help_json())]
    pub json: bool,
    #[command(flatten)]
    pub board: Board,
    #[arg(long, help = lang().help_zero_based())]
    pub zero_based: bool,
    #[command(flatten)]
    pub pick: Pick,
}

/// The arguments of `p4 review`.
#[derive(Debug, Args)]
pub struct Review {
    #[arg(required = true, help = lang().help_moves())]
    pub moves: Vec<String>,
    #[arg(long, value_name = "N", value_parser = positive, conflicts_with = "json")]
    #[arg(help = lang().help_turn())]
    pub turn: Option<NonZeroUsize>,
    #[arg(long, help = lang().help_json())]
    pub json: bool,
    #[command(flatten)]
    pub form: Form,
}
