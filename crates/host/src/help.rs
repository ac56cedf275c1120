//! clap's help and errors, in the user's language.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, Command};
use tanchishe_text::{Lang, Message, excerpt, msg};

use crate::cli::LANG_DISPLAY_ORDER;

/// A command's text is the message `about-NAME`, and an argument's is `flag-NAME`.
pub fn describe(command: Command, lang: Lang) -> Command {
    let switch = |name, letter, action| {
        Arg::new(name).short(letter).long(name).action(action).display_order(LANG_DISPLAY_ORDER + 1)
    };
    let has_version = command.get_version().is_some();
    // Of two commands with one name, one has a display name to tell them apart.
    let about =
        lang.text(&format!("about-{}", command.get_display_name().unwrap_or(command.get_name())));
    let examples =
        command.get_after_help().map(|lines| format!("{}\n{lines}", lang.text("examples")));
    let template =
        format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", lang.text("usage"));
    let mut command = command
        .about(about)
        .long_about(None)
        .help_template(template)
        .subcommand_help_heading(lang.text("commands"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(switch("help", 'h', ArgAction::Help));
    if has_version {
        command = command.arg(switch("version", 'V', ArgAction::Version));
    }
    if let Some(examples) = examples {
        command = command.after_help(examples);
    }
    command.mut_subcommands(|inner| describe(inner, lang)).mut_args(|argument| {
        let help = lang.text(&format!("flag-{}", argument.get_id().as_str().replace('_', "-")));
        let heading = lang.text(if argument.is_positional() { "arguments" } else { "options" });
        argument.help(help).help_heading(heading)
    })
}

pub fn explain(error: &clap::Error) -> Message {
    let words = |kind| match error.get(kind) {
        Some(ContextValue::Strings(words)) => Some(match kind {
            ContextKind::ValidSubcommand => words.join(" | "),
            // The likeliest guess comes last.
            ContextKind::SuggestedSubcommand => words.last()?.clone(),
            _ => words.join(", "),
        }),
        other => other.map(|word| excerpt(&word.to_string())),
    };
    let name = words(ContextKind::InvalidArg)
        .or(words(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let guess = words(ContextKind::SuggestedArg).or(words(ContextKind::SuggestedSubcommand));
    match (error.kind(), guess) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, Some(guess)) => {
            msg!("usage-misspelt", value = name, guess = guess)
        }
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, None) => {
            msg!("usage-unknown", value = name)
        }
        (ErrorKind::MissingRequiredArgument, _) => msg!("usage-missing", what = name),
        (ErrorKind::InvalidValue, _) => msg!("usage-needs-value").within(name),
        (ErrorKind::TooManyValues, _) => msg!("usage-takes-no-value").within(name),
        (ErrorKind::InvalidUtf8, _) => msg!("usage-not-text"),
        (ErrorKind::ArgumentConflict, _) => {
            let other = words(ContextKind::PriorArg).unwrap_or_default();
            msg!("error-conflict", other = other).within(name)
        }
        (ErrorKind::MissingSubcommand, _) => {
            msg!("usage-missing", what = words(ContextKind::ValidSubcommand).unwrap_or_default())
        }
        (other, _) => msg!("verbatim", text = other),
    }
}
