//! `tanchishe completions`: a script that teaches a shell the commands and flags.

use std::io::Write;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Command, ValueHint};
use clap_complete::Shell;
use tanchishe_app::ThemeName;
use tanchishe_engine::{Mode, Twist};
use tanchishe_formats::replay::Player;
use tanchishe_formats::{twists, value};
use tanchishe_host::{WindowCli, cli};
use tanchishe_text::{Lang, Message};

use crate::output;
use crate::solve::AGENTS;

const EXAMPLES: &str = "  source <(tanchishe completions bash)
  source <(tanchishe completions zsh --window)
  tanchishe completions fish | source";

const SHELLS: [(&str, Shell); 4] = [
    ("bash", Shell::Bash),
    ("zsh", Shell::Zsh),
    ("fish", Shell::Fish),
    ("powershell", Shell::PowerShell),
];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    shell: String,
    #[arg(long)]
    window: bool,
}

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    let (_, shell) = value::choice(&flags.shell, &SHELLS, |(name, _)| name)?;
    let command = if flags.window {
        cli::described::<WindowCli>(lang)
    } else {
        cli::described::<crate::Cli>(lang)
    };
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_values(command), name, &mut script);
    output::print(|output| Ok(output.write_all(&script)?))
}

/// Lists the values that each flag takes. clap sees them as free text, since we parse them
/// ourselves.
fn with_values(command: Command) -> Command {
    command.mut_subcommands(with_values).mut_args(|argument| {
        let values: Vec<&str> = match argument.get_id().as_str() {
            "mode" => Mode::ALL.iter().map(|mode| mode.name()).collect(),
            "twist" => {
                Twist::ALL.iter().map(|twist| twist.name()).chain([twists::BLENDER]).collect()
            }
            "theme" => ThemeName::ALL.map(ThemeName::name).into(),
            "lang" => Lang::ALL.map(Lang::tag).into(),
            "strength" => Player::RIVALS.iter().map(|player| player.name()).collect(),
            "agent" => AGENTS.map(|(name, _)| name).into(),
            "shell" => SHELLS.map(|(name, _)| name).into(),
            "level" => return argument.value_hint(ValueHint::FilePath),
            _ => return argument,
        };
        argument.value_parser(PossibleValuesParser::new(values))
    })
}
