//! Python. Its driver finds the class, since Python can read Python.

use super::{Identity, Language, Plan, Step};

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    package: "python3",
    page: "https://www.python.org/downloads/",
    shape: "class SnakeGame: __init__(self, width, height, food), move(self, direction)",
    identity: Some(Identity { sign: " is ", first_wrong_number: 257, message: "slip-is" }),
    plan,
};

/// On Windows, `python3` opens the Store.
const NAMES: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

impl Step {
    pub fn run_python(file: &str) -> Self {
        Self::installed(NAMES, &format!("-B -X utf8 {file}"))
    }
}

fn plan(text: &str) -> Option<Plan> {
    Some(Plan {
        solution: without_margin(text),
        files: &[("judge_driver.py", include_str!("../../../drivers/judge_driver.py"))],
        compile: None,
        run: Step::run_python("judge_driver.py"),
    })
}

/// A class that is copied from a page often comes with the page's indent.
fn without_margin(text: &str) -> String {
    let indents = text.lines().filter_map(|line| line.find(|c| c != ' '));
    let margin = " ".repeat(indents.min().unwrap_or(0));
    text.lines().flat_map(|line| [line.strip_prefix(&margin).unwrap_or(line), "\n"]).collect()
}
