//! `tanchishe judge`: checks someone's own solution of the interview problem.

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use tanchishe_formats::value;
use tanchishe_host::cli::flag;
use tanchishe_host::{files, on_ending_signal};
use tanchishe_judge::{Judge, Solution, Verdict};
use tanchishe_text::{Lang, Message, msg};

use crate::output;

const EXAMPLES: &str = "  tanchishe judge -- python3 examples/solution.py
  tanchishe judge --timeout 5 -- java -cp examples Solution
  tanchishe judge -- ./a.out";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    timeout: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    solution: Vec<OsString>,
}

pub fn run(flags: &Flags, lang: Lang) -> Result<ExitCode, Message> {
    let timeout =
        flag("--timeout", &flags.timeout, |text| value::number(text, 1..=600))?.unwrap_or(2);
    let seed = flag("--seed", &flags.seed, |text| value::number(text, 0..=u64::MAX))?.unwrap_or(0);
    let solution = Solution { command: &flags.solution, timeout: Duration::from_secs(timeout) };
    on_ending_signal(|| tanchishe_judge::end_all());

    let judge = Judge::new(seed);
    let progress = output::progress_bar(judge.case_count() as u64);
    let verdict =
        judge.verdict(&solution, |tried| progress.inc(tried as u64)).map_err(|error| {
            let command = flags.solution[0].display();
            msg!("judge-cannot-start", command = command, cause = files::explain(error))
        })?;
    progress.finish_and_clear();

    let (lines, code) = match verdict {
        Verdict::Right(advice) => {
            let passed = msg!("judge-passed", count = judge.case_count());
            (vec![lang.say(&passed), lang.say(&advice)], ExitCode::SUCCESS)
        }
        Verdict::Wrong(failure) => (failure.report(lang, solution.timeout)?, ExitCode::FAILURE),
    };
    output::print(|output| Ok(writeln!(output, "{}", lines.join("\n"))?))?;
    Ok(code)
}
