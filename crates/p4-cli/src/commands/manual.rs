//! `p4 completions` and `p4 man`, both made from the flags themselves.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;
use p4_app::Language;

use crate::args;

/// Prints the completion script of `shell`.
pub fn completions(shell: Shell) -> io::Result<()> {
    // The generator panics when a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut args::command(), "p4", &mut script);
    io::stdout().write_all(&script)
}

/// Prints one manual page for all the commands.
pub fn page(lang: Language) -> io::Result<()> {
    let command = args::command().disable_help_subcommand(true);
    let whole = Man::new(command.clone());
    let mut output = io::stdout().lock();
    whole.render_title(&mut output)?;
    let name = section(|roff| whole.render_name_section(roff))?;
    let synopsis = section(|roff| whole.render_synopsis_section(roff))?;
    let options = section(|roff| whole.render_options_section(roff))?;
    write!(output, "{}", lang.manual_head(name, synopsis, options))?;
    for subcommand in command.get_subcommands() {
        let title = format!("p4 {}", subcommand.get_name());
        let part = Man::new(subcommand.clone().bin_name(&title).disable_help_flag(true));
        let synopsis = section(|roff| part.render_synopsis_section(roff))?;
        let about = section(|roff| part.render_description_section(roff))?;
        let options = section(|roff| part.render_options_section(roff))?;
        write!(output, ".SS {title}\n{synopsis}.PP\n{about}{options}")?;
    }
    write!(output, "{}", lang.manual_tail())
}

/// A section that clap renders, without its preamble and its English heading.
fn section(render: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<String> {
    let mut roff = Vec::new();
    render(&mut roff)?;
    let roff = String::from_utf8_lossy(&roff);
    let lines = roff
        .split_inclusive('\n')
        .skip_while(|line| !line.starts_with(".SH"));
    Ok(lines.skip(1).collect())
}
