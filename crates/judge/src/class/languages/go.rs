//! Go: a function `Constructor`, and a method `Move`.

use super::{Language, PROGRAM, Plan, Step};
use crate::class::source::Source;

pub static GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    package: "golang-go",
    page: "https://go.dev/dl/",
    shape: "func Constructor(width int, height int, food [][]int) SnakeGame, Move(direction string) int",
    identity: None,
    plan,
};

/// The packages that the sites import unasked: each one's path, its name, and one of its functions.
const SUPPLIED: [(&str, &str, &str); 6] = [
    ("container/list", "list", "New"),
    ("fmt", "fmt", "Sprint"),
    ("math", "math", "Abs"),
    ("sort", "sort", "Ints"),
    ("strconv", "strconv", "Itoa"),
    ("strings", "strings", "Join"),
];

fn plan(text: &str) -> Option<Plan> {
    let mut source = Source::new(text, "\"`");
    let constructor = constructor(&source)?;
    if source.word(0) == "package" {
        source.blank_line(0);
    }
    source.disarm_main();
    let mut head = "package main; ".to_owned();
    let mut foot = String::new();
    if constructor != "Constructor" {
        foot += &format!("var Constructor = {constructor}\n");
    }
    for (path, name, function) in SUPPLIED {
        let declares = |keyword| !source.find_outermost(&format!("{keyword} {name}")).is_empty();
        let is_taken = ["var", "type", "func"].into_iter().any(declares);
        if source.has(&format!("{name} .")) && !is_taken && !text.contains(&format!("\"{path}\"")) {
            head += &format!("import \"{path}\"; ");
            // The name may be a variable's after all, and Go refuses an import that is not used.
            foot += &format!("var _ = {name}.{function}\n");
        }
    }
    let flags = format!("build -o {PROGRAM} your_solution.go judge_driver.go");
    Some(Plan {
        solution: format!("{head}{}\n{foot}", source.edited()),
        files: &[("judge_driver.go", include_str!("../../../drivers/judge_driver.go"))],
        compile: Some(Step::installed(&["go"], &flags)),
        run: Step::built(),
    })
}

/// A package of many solutions gives each constructor another name.
fn constructor<'a>(source: &Source<'a>) -> Option<&'a str> {
    if source.has("func Constructor (") {
        return Some("Constructor");
    }
    let takes_food = *source.find_outermost("[ ] [ ] int )").first()?;
    let function = source.find_outermost("func _ (").into_iter().rfind(|&at| at < takes_food)?;
    Some(source.word(function + 1))
}
