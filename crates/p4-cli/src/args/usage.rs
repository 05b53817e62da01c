//! Makes clap speak the player's language, in help and in errors.

use std::{env, ffi::OsString, io::Write};

use anstream::ColorChoice;
use clap::{
    CommandFactory, FromArgMatches,
    error::{ContextKind, ErrorKind},
};
use itertools::Itertools;
use p4_app::Language;

use super::{Cli, lang};

/// A command line that makes no sense. It ends the program with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}\n{help}", help = lang().see_help())]
pub struct Misuse(pub String);

/// The value of a flag that help and usage errors depend on, so that it cannot wait for clap.
pub(super) fn early_value(flag: &str) -> Option<String> {
    let words = env::args_os().map(|word| word.to_string_lossy().into_owned());
    let pairs = words.chain([String::new()]).tuple_windows();
    let values = pairs.filter_map(|(word, next)| match word.strip_prefix(flag)? {
        "" => Some(next),
        rest => rest.strip_prefix('=').map(str::to_owned),
    });
    values.last()
}

/// Reads the command line and applies `--color`. `None` means that help or the version was printed.
pub fn parse() -> anyhow::Result<Option<Cli>> {
    match early_value("--color").as_deref() {
        Some("always") => ColorChoice::Always.write_global(),
        Some("never") => ColorChoice::Never.write_global(),
        _ => {}
    }
    // Building adds the `help` command, which can then be translated. In a debug build, it also
    // checks that the flags are consistent.
    let mut command = command();
    command.build();
    let command = command.mut_subcommand("help", |help| help.about(lang().about_help()));
    match command
        .try_get_matches_from(env::args_os().map(shield_grid))
        .and_then(|matches| Cli::from_arg_matches(&matches))
    {
        Ok(cli) => Ok(Some(cli)),
        Err(error) if error.use_stderr() => Err(Misuse(explain(&error, lang())).into()),
        Err(help) => {
            write!(anstream::stdout(), "{}", help.render().ansi())?;
            Ok(None)
        }
    }
}

/// A grid whose first cell is written `-` would pass for a flag, so it gets a space in front.
fn shield_grid(word: OsString) -> OsString {
    let is_grid = |text: &str| {
        let is_mark = |c: char| "-./xoXO@=".contains(c) || c.is_whitespace();
        text.starts_with('-') && text.contains(['/', '\n']) && text.chars().all(is_mark)
    };
    match word.to_str() {
        Some(text) if is_grid(text) => format!(" {text}").into(),
        _ => word,
    }
}

/// The commands and their flags, with nothing left of clap's own English.
pub fn command() -> clap::Command {
    let lang = lang();
    let translate = |command: clap::Command| {
        let heading = *command.get_styles().get_usage();
        let usage = format!("{heading}{}{heading:#}", lang.usage());
        command
            .help_template(format!(
                "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
            ))
            .mut_args(|arg| {
                // The help of each flag gives its values and its default.
                let has_value = arg.get_action().takes_values();
                arg.hide_possible_values(has_value)
                    .hide_default_value(has_value)
            })
    };
    translate(Cli::command())
        .subcommand_help_heading(lang.commands())
        .mut_subcommands(translate)
        .mut_subcommands(|command| command.args_override_self(true))
        .args_override_self(true)
}

/// What is wrong with the command line.
fn explain(error: &clap::Error, lang: Language) -> String {
    let part = |kind| {
        error
            .get(kind)
            .map(ToString::to_string)
            .filter(|part| !part.is_empty())
    };
    let text = |kind| p4_scores::printable(&part(kind).unwrap_or_default());
    let argument = text(ContextKind::InvalidArg);
    let value = text(ContextKind::InvalidValue);
    let problem = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => lang.missing_value(argument),
        ErrorKind::InvalidValue => lang.bad_value(
            value,
            argument,
            lang.choose_from(text(ContextKind::ValidValue)),
        ),
        ErrorKind::ValueValidation => {
            let cause = std::error::Error::source(error).map(ToString::to_string);
            lang.bad_value(value, argument, cause.unwrap_or_default())
        }
        ErrorKind::UnknownArgument => lang.unknown_argument(argument),
        ErrorKind::InvalidSubcommand => lang.unknown_command(text(ContextKind::InvalidSubcommand)),
        ErrorKind::ArgumentConflict => lang.conflict(argument, text(ContextKind::PriorArg)),
        ErrorKind::MissingRequiredArgument => lang.missing_argument(argument),
        ErrorKind::TooManyValues => lang.unexpected_value(argument),
        ErrorKind::InvalidUtf8 => lang.argument_not_text(),
        other => other.to_string(),
    };
    match part(ContextKind::SuggestedArg).or_else(|| part(ContextKind::SuggestedSubcommand)) {
        Some(guess) => format!("{problem} {}", lang.did_you_mean(guess)),
        None => problem,
    }
}
