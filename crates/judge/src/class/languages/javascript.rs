//! JavaScript, by Node.js: a class, or a function with a prototype.

use super::{Language, Plan, Step};
use crate::class::source::Source;

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    package: "nodejs",
    page: "https://nodejs.org/",
    shape: "class SnakeGame: constructor(width, height, food), move(direction)",
    identity: None,
    plan,
};

pub(super) const NODE: &[&str] = &["node", "nodejs"];

fn plan(text: &str) -> Option<Plan> {
    let mut source = Source::new(text, "\"'`");
    let class = class_name(&source)?;
    blank_imports_and_exports(&mut source);
    Some(Plan {
        solution: source.edited(),
        files: &[("judge_driver.cjs", include_str!("../../../drivers/judge_driver.cjs"))],
        compile: None,
        run: Step::installed(NODE, &format!("judge_driver.cjs {class}")),
    })
}

/// The driver runs the file as the body of a function, which has neither.
pub(super) fn blank_imports_and_exports(source: &mut Source) {
    for at in source.find_outermost("export") {
        let last = if source.word(at + 1) == "default" { at + 1 } else { at };
        source.blank(at, last);
    }
    for at in source.find_outermost("import") {
        source.blank_line(at);
    }
}

pub(super) fn class_name<'a>(source: &Source<'a>) -> Option<&'a str> {
    if source.has("SnakeGame") {
        return Some("SnakeGame");
    }
    let by_prototype = source.find_all("_ . prototype . move").last().map(|&at| source.word(at));
    let class_around = |&at: &usize| source.scopes_around(at, &["class"]).pop();
    let methods = [source.find_all("move ( _ ) {"), source.find_all("move ( _ :")].concat();
    by_prototype.or_else(|| methods.last().and_then(class_around))
}
