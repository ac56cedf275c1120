//! Parsing a command line, with its help and errors in the user's language.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Arg, Command, Parser};
use tanchishe_app::{ThemeName, parse_lang};
use tanchishe_text::{Lang, Message};

use crate::{Startup, help};

/// The help lists `--lang` after a command's own flags, and then `--help` and `--version`.
pub(crate) const LANG_DISPLAY_ORDER: usize = 900;
/// The exit code for a wrong argument or file.
const BAD_INPUT: u8 = 2;

/// Parses the process's arguments, runs the program, and reports what went wrong.
///
/// `only_lang` is for a screen that can show no other. It outranks the settings, but not `--lang`.
pub fn main<Cli: Parser>(
    default_lang: Lang,
    only_lang: Option<Lang>,
    run: impl FnOnce(Cli, Startup) -> Result<ExitCode, Message>,
) -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    // clap's own `help` command cannot be translated.
    if arguments.get(1).is_some_and(|first| first == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    let startup =
        asked_lang(&arguments).and_then(|asked| Startup::new(default_lang, asked.or(only_lang)));
    let startup = match startup {
        Ok(startup) => startup,
        Err(problem) => return fail(default_lang, &problem),
    };
    let lang = startup.settings.lang;
    let outcome = parse(&arguments, lang).and_then(|cli| run(cli, startup));
    outcome.unwrap_or_else(|problem| fail(lang, &problem))
}

/// If the arguments ask for help or the version, prints that and exits.
pub fn parse<Cli: Parser>(arguments: &[OsString], lang: Lang) -> Result<Cli, Message> {
    // Putting every help text into words would delay each start, so it waits until one is wanted.
    let matches = command::<Cli>().try_get_matches_from(arguments);
    let matches = matches.or_else(|_| described::<Cli>(lang).try_get_matches_from(arguments));
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).map_err(|error| {
        match error.kind() {
            ErrorKind::DisplayHelp
            | ErrorKind::DisplayVersion
            | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => error.exit(),
            _ => help::explain(&error),
        }
    })
}

fn command<Cli: Parser>() -> Command {
    let lang = Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .global(true)
        .display_order(LANG_DISPLAY_ORDER);
    Cli::command().arg(lang).args_override_self(true).disable_help_subcommand(true)
}

/// The command line, with its help in `lang`.
pub fn described<Cli: Parser>(lang: Lang) -> Command {
    help::describe(command::<Cli>(), lang)
}

pub fn warn(lang: Lang, problem: &Message) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "tanchishe: {}", lang.say(problem));
}

/// Reports that a check found a difference.
pub fn differ(lang: Lang, difference: &Message) -> ExitCode {
    warn(lang, difference);
    ExitCode::FAILURE
}

fn fail(lang: Lang, problem: &Message) -> ExitCode {
    warn(lang, problem);
    ExitCode::from(BAD_INPUT)
}

/// The language must be known before clap runs, since it may print the help.
fn asked_lang(arguments: &[OsString]) -> Result<Option<Lang>, Message> {
    let mut words =
        arguments.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--");
    let mut tag = None;
    while let Some(word) = words.next() {
        match word.strip_prefix("--lang=") {
            Some(value) => tag = Some(value.to_owned()),
            None if word == "--lang" => tag = words.next().map(String::from),
            None => {}
        }
    }
    flag("--lang", &tag, parse_lang)
}

/// Parses an optional flag's value, naming the flag in any error.
pub fn flag<T>(
    name: &str,
    text: &Option<String>,
    parse: impl FnOnce(&str) -> Result<T, Message>,
) -> Result<Option<T>, Message> {
    text.as_deref().map(parse).transpose().map_err(|problem| problem.within(name))
}

pub fn theme(text: &Option<String>) -> Result<Option<ThemeName>, Message> {
    flag("--theme", text, ThemeName::parse)
}
