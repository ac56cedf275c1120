//! `tanchishe export` and `tanchishe import`: everything that a player has, as one file.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use tanchishe_formats::backup::Backup;
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_host::{Startup, clear_leftovers_beside, cli, files, write_new};
use tanchishe_storage::block_on;
use tanchishe_text::{Message, msg};

use crate::output;

const EXAMPLES: &str = "  tanchishe export snake.json
  tanchishe import snake.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[arg(value_name = "FILE")]
    backup_file: PathBuf,
}

pub fn export(flags: &Flags, startup: Startup) -> Result<ExitCode, Message> {
    let Startup { mut library, settings } = startup;
    let path = &flags.backup_file;
    let named = |problem: Message| problem.within(path.display());
    let text = block_on(library.export()).map_err(named)?;
    for warning in library.take_warnings() {
        cli::warn(settings.lang, &warning);
    }
    if path == Path::new("-") {
        return output::print(|output| Ok(output.write_all(text.as_bytes())?));
    }
    if path.exists() {
        return Err(named(msg!("backup-exists")));
    }
    clear_leftovers_beside(path);
    write_new(path, text.as_bytes()).map_err(files::explain).map_err(named)?;
    let done = settings.lang.say(&msg!("export-done", file = path.display()));
    output::print(|output| Ok(writeln!(output, "{done}")?))
}

pub fn import(flags: &Flags, startup: Startup) -> Result<ExitCode, Message> {
    let Startup { mut library, settings } = startup;
    let name = flags.backup_file.to_string_lossy();
    let read = |bytes: &[u8]| Backup::of_file(&name, bytes).unwrap_or_else(|| Backup::parse(bytes));
    let backup = files::load(&flags.backup_file, MAX_FILE_BYTES, read)?;
    let imported = block_on(library.import(&backup));
    let verdict = imported.and_then(|imported| imported.verdict());
    let done = verdict.map_err(|problem| problem.within(files::name(&flags.backup_file)))?;
    output::print(|output| Ok(writeln!(output, "{}", settings.lang.say(&done))?))
}
