//! The report that the learner gets on a class.

use std::path::Path;
use std::time::Duration;

use tanchishe_formats::case::Case;
use tanchishe_text::{Lang, Message, msg, printable};

use super::program::{LoadFailure, Program};
use super::{Comparison, Verdict, cases};
use crate::report::{indented, is_long, keep, quoted_path, simulate_command};
use crate::route::Route;
use crate::{Failure, Fault};

/// How much is shown of what a class or a compiler printed.
const LINES_SHOWN: usize = 24;
const CHARS_SHOWN_PER_LINE: usize = 300;

pub struct Reporter<'a> {
    pub lang: Lang,
    pub timeout: Duration,
    pub path: &'a Path,
    pub program: &'a Program,
}

impl Reporter<'_> {
    pub fn load_failure(&self, failure: &LoadFailure) -> Vec<String> {
        let is_compiled = self.program.plan.compile.is_some();
        let mut lines = vec![self.lang.text(match failure.fault {
            Fault::Crash(_) if is_compiled => "judge-not-compiled",
            Fault::Crash(_) => "judge-not-loaded",
            _ => "judge-load-endless",
        })];
        // A compiler's first error is the one to mend.
        let printed = self.program.with_own_name(&failure.printed);
        lines.extend(printed.lines().take(LINES_SHOWN).map(shortened));
        if printed.contains("judge_driver") {
            let advice = msg!("judge-shape", shape = self.program.language.shape);
            lines.extend([String::new(), self.lang.say(&advice)]);
        }
        lines
    }

    pub fn verdict(&self, verdict: &Verdict) -> Result<Vec<String>, Message> {
        let lang = self.lang;
        match verdict {
            Verdict::Right { cases, advice } => {
                let passed = msg!("judge-passed", count = cases);
                Ok(std::iter::once(&passed)
                    .chain(advice)
                    .map(|message| lang.say(message))
                    .collect())
            }
            Verdict::Wrong { failure, slip } => {
                let mut lines = self.opening(failure, slip.as_ref())?;
                lines.extend(self.to_repeat(&failure.case)?);
                Ok([lines, self.printed(&failure.printed)].concat())
            }
            Verdict::SharesState { first, failure } => {
                let mut lines = self.opening(failure, Some(&msg!("slip-shared")))?;
                lines.push(format!("\n{}", lang.text("judge-paste-both")));
                for case in [first, &failure.case] {
                    if is_long(case) {
                        lines.push(printable(&keep(case)?.to_string_lossy()));
                    } else {
                        lines.extend(case.calls());
                    }
                }
                Ok([lines, self.printed(&failure.printed)].concat())
            }
        }
    }

    fn opening(&self, failure: &Failure, slip: Option<&Message>) -> Result<Vec<String>, Message> {
        let mut lines = vec![self.lang.say(&failure.headline(self.timeout))];
        if let Some(slip) = slip {
            lines.push(self.lang.say(&msg!("judge-slip", slip = slip.clone())));
        }
        lines.push(String::new());
        lines.extend(failure.board(self.lang)?);
        lines.extend(failure.scores(self.lang));
        Ok(lines)
    }

    /// Three ways to play a case again: on the site, in the judge, and in the simulator.
    fn to_repeat(&self, case: &Case) -> Result<Vec<String>, Message> {
        let lang = self.lang;
        let file = quoted_path(self.path);
        let kept = if is_long(case) { Some(keep(case)?) } else { None };
        let paste = match &kept {
            Some(path) => lang.say(&msg!("judge-paste-file", file = path.display())),
            None => format!("{}\n{}", lang.text("judge-paste"), case.calls().join("\n")),
        };
        let case_argument = match &kept {
            Some(path) => quoted_path(path),
            None => quoted_json(case),
        };
        let reference = match &kept {
            Some(path) => format!("tanchishe simulate {}", quoted_path(path)),
            None => simulate_command(case),
        };
        Ok(vec![
            format!("\n{paste}"),
            format!(
                "\n{}\n  tanchishe judge {file} --case {case_argument}",
                lang.text("judge-step")
            ),
            format!("{}\n  {reference} --trace", lang.text("judge-reference")),
        ])
    }

    /// The end of what was printed, which is nearest to the fault.
    fn printed(&self, printed: &str) -> Vec<String> {
        if printed.trim().is_empty() {
            return Vec::new();
        }
        let mut lines = vec![format!("\n{}", self.lang.text("judge-printed"))];
        lines.extend(self.last_lines(printed));
        lines
    }

    fn last_lines(&self, printed: &str) -> Vec<String> {
        let printed = self.program.with_own_name(printed);
        let skipped = printed.lines().count().saturating_sub(LINES_SHOWN);
        let mut lines = Vec::new();
        if skipped > 0 {
            lines.push(indented("..."));
        }
        for line in printed.lines().skip(skipped) {
            lines.push(shortened(line));
        }
        lines
    }

    /// A row for each move, with what the class printed in it below.
    pub fn comparison(&self, case: &Case, played: &Comparison) -> Result<Vec<String>, Message> {
        let lang = self.lang;
        let places = Route::of(case, &played.expected).places();
        let mut lines = self.last_lines(&played.printed[0]);
        lines.push(lang.text("judge-columns"));
        for (index, printed) in played.printed[1..].iter().enumerate() {
            let number = index + 1;
            let letter = case.moves[index].letter();
            let (x, y) = places[number];
            let head = format!("[{y},{x}]");
            let expected = played.expected[index];
            let actual = played.actual.get(index).map_or("-".into(), i64::to_string);
            let mark = if actual == expected.to_string() { "" } else { "  <--" };
            lines.push(format!("{number:>6} {letter}  {head:<12}{expected:>9}{actual:>9}{mark}"));
            lines.extend(self.last_lines(printed).iter().map(|line| format!("        {line}")));
        }
        lines.push(String::new());
        match played.failure(case) {
            None => lines.push(lang.text("judge-agrees")),
            Some(failure) => {
                lines.extend(failure.board(lang)?);
                lines.push(lang.say(&failure.headline(self.timeout)));
            }
        }
        if !cases::is_within_limits(case) {
            lines.push(lang.text("judge-outside"));
        }
        Ok(lines)
    }
}

/// A case as JSON, quoted for a shell.
fn quoted_json(case: &Case) -> String {
    format!(
        r#"'{{"width":{},"height":{},"food":{},"moves":"{}"}}'"#,
        case.size.width,
        case.size.height,
        case.food_list(),
        case.letters()
    )
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(CHARS_SHOWN_PER_LINE) {
        Some((end, _)) => indented(&line[..end]) + "...",
        None => indented(line),
    }
}
