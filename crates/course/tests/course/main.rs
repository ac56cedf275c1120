//! The checks, on our own right and wrong solutions.
//!
//! Those in Java and Python are ignored unless asked for, since `cargo test` needs only Rust and C.

// Microsoft's compiler is enough to build the game, but the course needs `cc`.
#![cfg(unix)]

mod right;
mod wrong;

use tanchishe_course::{Project, Verdict};
use tanchishe_text::Lang;

/// Our own file once `passed` steps are done.
fn stage(project: Project, passed: usize, lang: Lang) -> String {
    project.files(passed, lang).remove(0).text.trim_start_matches('\u{feff}').into()
}

fn check(project: Project, source: &str) -> Verdict {
    let verdict = tanchishe_course::check(project, project.own_file().into(), source);
    verdict.unwrap_or_else(|problem| panic!("{}", Lang::En.say(&problem)))
}

/// Showing a message that lacks an argument panics in a test, so every language is tried.
fn report(project: Project, verdict: &Verdict) -> String {
    let in_each = Lang::ALL.map(|lang| {
        verdict.failure.iter().flat_map(|failure| failure.lines(project, lang)).collect::<Vec<_>>()
    });
    in_each[Lang::En as usize].join("\n")
}
