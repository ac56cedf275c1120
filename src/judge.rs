//! `tanchishe judge`: checks someone's own solution of the interview problem.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use tanchishe_formats::case::{Case, CaseFile};
use tanchishe_formats::source::{MAX_FILE_BYTES, decode_program};
use tanchishe_formats::value;
use tanchishe_host::cli::{self, flag};
use tanchishe_host::{files, on_ending_signal};
use tanchishe_judge::class::{self, Language, Program, Reporter};
use tanchishe_judge::command;
use tanchishe_text::{Lang, Message, excerpt, msg};

use crate::output;

const EXAMPLES: &str = "  tanchishe judge SnakeGame.java
  tanchishe judge solution.py --case case.txt
  tanchishe judge --timeout 5 -- ./a.out";

const USAGE: &str = "tanchishe judge [OPTIONS] <FILE | -- COMMAND...>";

const DEFAULT_TIMEOUT_SECONDS: u64 = 2;
const MAX_TIMEOUT_SECONDS: u64 = 600;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub struct Flags {
    #[arg(long = "case", value_name = "CASE")]
    own_case: Option<OsString>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    timeout: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    // Only one file is judged. More are parsed so that the error can point to `--`.
    #[arg(value_name = "FILE")]
    solution_file: Vec<PathBuf>,
    #[arg(value_name = "COMMAND", last = true)]
    solution_command: Vec<OsString>,
}

/// What is to be judged.
enum Target<'a> {
    Class(&'a Path),
    Command(&'a [OsString]),
}

struct Report {
    lines: Vec<String>,
    is_right: bool,
}

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    let target = flags.target()?;
    let seconds =
        flag("--timeout", &flags.timeout, |text| value::number(text, 1..=MAX_TIMEOUT_SECONDS))?;
    let timeout = Duration::from_secs(seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS));
    let seed = flag("--seed", &flags.seed, |text| value::number(text, 0..=u64::MAX))?.unwrap_or(0);
    on_ending_signal(|| tanchishe_judge::end_all());

    let report = match target {
        Target::Class(path) => {
            let language = Language::of(path).map_err(|problem| problem.within(path.display()))?;
            let case = match &flags.own_case {
                Some(given) => Some(read_case(Path::new(given), lang)?),
                None => None,
            };
            let text = files::load(path, class::MAX_BYTES, |bytes| Ok(decode_program(bytes)))?;
            let program = &Program::new(language, path, &text)?;
            judge_class(&Reporter { lang, timeout, path, program }, case, seed)?
        }
        Target::Command(command) => {
            if flags.own_case.is_some() {
                return Err(msg!("judge-no-language").within("--case"));
            }
            judge_command(&command::Solution { command, timeout }, seed, lang)?
        }
    };
    output::print(|output| Ok(writeln!(output, "{}", report.lines.join("\n"))?))?;
    Ok(if report.is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Flags {
    fn target(&self) -> Result<Target<'_>, Message> {
        match (self.solution_file.as_slice(), self.solution_command.as_slice()) {
            ([], []) => Err(msg!("usage-missing", what = "<FILE | -- COMMAND>")),
            ([], command) => Ok(Target::Command(command)),
            ([file], []) => Ok(Target::Class(file)),
            ([extra], _) | ([_, extra, ..], _) => {
                Err(msg!("judge-extra-word", value = excerpt(&extra.to_string_lossy())))
            }
        }
    }
}

/// Reads `--case`, which is either a file's name or the case itself.
fn read_case(given: &Path, lang: Lang) -> Result<Case, Message> {
    let text = given.to_string_lossy();
    let CaseFile { case, warning, .. } = if text.contains(['[', '{']) && !given.exists() {
        CaseFile::parse(text.as_bytes()).map_err(|problem| problem.within("--case"))?
    } else {
        files::load(given, MAX_FILE_BYTES, CaseFile::parse)?
    };
    if let Some(warning) = warning {
        cli::warn(lang, &warning.within("--case"));
    }
    Ok(case)
}

fn judge_class(reporter: &Reporter, case: Option<Case>, seed: u64) -> Result<Report, Message> {
    let mut solution = match class::Solution::load(reporter.program, reporter.timeout)? {
        Ok(solution) => solution,
        Err(failure) => {
            return Ok(Report { lines: reporter.load_failure(&failure), is_right: false });
        }
    };
    if let Some(case) = case {
        let played = solution.compare(&case)?;
        let lines = reporter.comparison(&case, &played)?;
        return Ok(Report { lines, is_right: played.fault.is_none() });
    }
    let verdict = class::judge(&mut solution, seed)?;
    let is_right = matches!(verdict, class::Verdict::Right { .. });
    Ok(Report { lines: reporter.verdict(&verdict)?, is_right })
}

fn judge_command(solution: &command::Solution, seed: u64, lang: Lang) -> Result<Report, Message> {
    let judge = command::Judge::new(seed);
    let progress = output::progress_bar(judge.case_count() as u64);
    let verdict = judge.verdict(solution, |tried| progress.inc(tried as u64)).map_err(|error| {
        let program = Path::new(&solution.command[0]);
        msg!("judge-cannot-start", command = program.display(), cause = files::explain(error))
    })?;
    progress.finish_and_clear();
    Ok(match verdict {
        command::Verdict::Right(advice) => {
            let passed = msg!("judge-passed", count = judge.case_count());
            Report { lines: vec![lang.say(&passed), lang.say(&advice)], is_right: true }
        }
        command::Verdict::Wrong(failure) => {
            Report { lines: failure.report(lang, solution.timeout)?, is_right: false }
        }
    })
}
