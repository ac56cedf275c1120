//! `tanchishe judge`: checks someone's own solution of the interview problem.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use tanchishe_formats::case::{Case, CaseFile};
use tanchishe_formats::source::{MAX_FILE_BYTES, decode_program};
use tanchishe_formats::value;
use tanchishe_host::cli::{self, flag};
use tanchishe_host::{files, on_ending_signal};
use tanchishe_judge::class::{self, Language, Program, Teller};
use tanchishe_judge::command;
use tanchishe_text::{Lang, Message, excerpt, msg};

use crate::{Cli, Command, output};

const EXAMPLES: &str = "  tanchishe judge SnakeGame.java
  tanchishe judge solution.py --case case.txt
  tanchishe judge --timeout 5 -- ./a.out";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[arg(long = "case", value_name = "CASE")]
    own_case: Option<OsString>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    timeout: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    #[arg(value_name = "FILE | -- COMMAND", required = true, trailing_var_arg = true)]
    solution: Vec<OsString>,
}

/// The lines to print, and whether the solution is right.
type Told = (Vec<String>, bool);

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    let (path, language) = (Path::new(&flags.solution[0]), flags.language());
    if language.is_some() && flags.solution.len() > 1 {
        return run(&with_file_last(flags, lang)?, lang);
    }
    let timeout =
        flag("--timeout", &flags.timeout, |text| value::number(text, 1..=600))?.unwrap_or(2);
    let timeout = Duration::from_secs(timeout);
    let seed = flag("--seed", &flags.seed, |text| value::number(text, 0..=u64::MAX))?.unwrap_or(0);
    on_ending_signal(|| tanchishe_judge::end_all());

    let (lines, is_right) = match (language, &flags.own_case) {
        (Some(language), given) => {
            let case = given.as_ref().map(|given| read_case(Path::new(given), lang)).transpose()?;
            let text = files::load(path, class::MAX_BYTES, |bytes| Ok(decode_program(bytes)))?;
            let program = &Program::new(language, path, &text)?;
            judge_class(&Teller { lang, timeout, path, program }, case, seed)?
        }
        (None, Some(_)) => return Err(msg!("judge-no-language").within("--case")),
        (None, None) => {
            judge_command(&command::Solution { command: &flags.solution, timeout }, seed, lang)?
        }
    };
    output::print(|output| Ok(writeln!(output, "{}", lines.join("\n"))?))?;
    Ok(if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Flags {
    /// `None` for a command, which may also be given without `--`, even if it is a script.
    fn language(&self) -> Option<&'static Language> {
        let path = Path::new(&self.solution[0]);
        let is_after_dashes =
            std::env::args_os().rev().nth(self.solution.len()) == Some("--".into());
        let is_script =
            |bytes: &[u8]| Ok(bytes.starts_with(b"#!") && !decode_program(bytes).contains("move("));
        let is_script =
            || path.is_file() && files::load(path, class::MAX_BYTES, is_script) == Ok(true);
        Language::of(path).filter(|_| !is_after_dashes && !is_script())
    }
}

/// All that follows a command's first word is the command's own. What follows a file is flags.
fn with_file_last(flags: &Flags, lang: Lang) -> Result<Flags, Message> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let file = arguments.len() - flags.solution.len();
    arguments[file..].rotate_left(1);
    match cli::parse::<Cli>(&arguments, lang)?.command {
        Some(Command::Judge(flags)) if flags.solution.len() == 1 => Ok(flags),
        _ => Err(msg!("usage-unknown", value = excerpt(&flags.solution[1].to_string_lossy()))),
    }
}

/// From a file, or from the flag's own text.
fn read_case(given: &Path, lang: Lang) -> Result<Case, Message> {
    let text = given.to_string_lossy();
    let CaseFile { case, warning, .. } = if text.contains(['[', '{']) && !given.exists() {
        CaseFile::parse(text.as_bytes()).map_err(|problem| problem.within("--case"))?
    } else {
        files::load(given, MAX_FILE_BYTES, CaseFile::parse)?
    };
    warning.into_iter().for_each(|warning| cli::warn(lang, &warning.within("--case")));
    Ok(case)
}

fn judge_class(teller: &Teller, case: Option<Case>, seed: u64) -> Result<Told, Message> {
    let mut solution = match class::Solution::load(teller.program, teller.timeout)? {
        Ok(solution) => solution,
        Err(failure) => return Ok((teller.load_failure(&failure), false)),
    };
    if let Some(case) = case {
        let played = solution.compare(&case)?;
        return Ok((teller.comparison(&case, &played)?, played.fault.is_none()));
    }
    let verdict = class::judge(&mut solution, seed)?;
    Ok((teller.verdict(&verdict)?, matches!(verdict, class::Verdict::Right { .. })))
}

fn judge_command(solution: &command::Solution, seed: u64, lang: Lang) -> Result<Told, Message> {
    let judge = command::Judge::new(seed);
    let progress = output::progress_bar(judge.case_count() as u64);
    let verdict = judge.verdict(solution, |tried| progress.inc(tried as u64)).map_err(|error| {
        let (program, is_alone) = (Path::new(&solution.command[0]), solution.command.len() == 1);
        let cause = match is_alone && program.is_file() && Language::of(program).is_none() {
            true => msg!("judge-no-language").within(files::explain(error)),
            false => files::explain(error),
        };
        msg!("judge-cannot-start", command = program.display(), cause = cause)
    })?;
    progress.finish_and_clear();
    Ok(match verdict {
        command::Verdict::Right(advice) => {
            let passed = msg!("judge-passed", count = judge.case_count());
            (vec![lang.say(&passed), lang.say(&advice)], true)
        }
        command::Verdict::Wrong(failure) => (failure.report(lang, solution.timeout)?, false),
    })
}
