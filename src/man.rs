//! `tanchishe man`: one manual page for both programs, made from their help.

use std::io::Write;
use std::process::ExitCode;

use clap::Command;
use roff::{Roff, bold, italic, roman};
use tanchishe_host::{WindowCli, cli};
use tanchishe_text::{Lang, Message};

use crate::output;

const EXAMPLES: &str = "  tanchishe man > tanchishe.6 && man ./tanchishe.6";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {}

pub fn run(lang: Lang) -> Result<ExitCode, Message> {
    let mut page = Roff::new();
    let version = concat!("Tanchishe ", env!("CARGO_PKG_VERSION"));
    page.control("TH", ["TANCHISHE", "6", "\"\"", version]);
    let name = format!("tanchishe, tanchishe-window - {}", lang.text("game-name"));
    page.control("SH", ["NAME"]).text([roman(name)]);
    let section = |page: &mut Roff, id: &str| {
        page.control("SH", [&*lang.text(id)]);
        for paragraph in lang.text(&format!("{id}-text")).lines() {
            page.control("PP", []).text([roman(paragraph)]);
        }
    };
    section(&mut page, "man-description");
    page.control("SH", [&*lang.text("commands").to_uppercase()]);
    for mut program in [cli::described::<crate::Cli>(lang), cli::described::<WindowCli>(lang)] {
        program.build();
        add_command(&mut page, &program, true);
    }
    for id in ["man-environment", "man-exit"] {
        section(&mut page, id);
    }
    output::print(|output| Ok(output.write_all(page.render().as_bytes())?))
}

/// Adds a command and its subcommands. Flags that every command takes are listed only for the
/// program.
fn add_command(page: &mut Roff, command: &Command, is_program: bool) {
    let text = |help: Option<_>| roman(help.map(ToString::to_string).unwrap_or_default());
    page.control("SS", [command.get_bin_name().unwrap_or(command.get_name())]);
    page.text([text(command.get_about())]);
    for argument in command.get_arguments() {
        if is_program || !(argument.is_global_set() || argument.get_id() == "help") {
            let name = argument.to_string();
            let name = if argument.is_positional() { italic(name) } else { bold(name) };
            page.control("TP", []).text([name]).text([text(argument.get_help())]);
        }
    }
    page.control("PP", []).control("nf", []).text([text(command.get_after_help())]);
    page.control("fi", []);
    for inner in command.get_subcommands() {
        add_command(page, inner, false);
    }
}
