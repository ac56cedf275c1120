//! Rust, where `move` is a keyword and the sites call the method `make_a_move`.

use super::{Language, PROGRAM, Plan, Step};
use crate::class::source::Source;

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    package: "rustc",
    page: "https://rustup.rs/",
    shape: "impl SnakeGame: fn new(width: i32, height: i32, food: Vec<Vec<i32>>), fn make_a_move(&mut self, direction: String) -> i32",
    identity: None,
    plan,
};

impl Step {
    pub fn compile_rust(arguments: &str) -> Self {
        Self::installed(
            &["rustc"],
            &format!("--edition 2021 --cap-lints allow -o {PROGRAM} {arguments}"),
        )
    }
}

fn plan(text: &str) -> Option<Plan> {
    let mut source = Source::new(text, "\"");
    let Method { at, name: method } = find_method(&source)?;
    let class = source.scopes_around(at, &["mod", "impl"]).join("::");
    source.disarm_main();
    let foot = format!(
        "use std::collections::*;\n#[macro_use] mod judge_driver;\nserve!({class}, {method});"
    );
    Some(Plan {
        solution: format!("{}\n{foot}\n", source.edited()),
        files: &[("judge_driver.rs", include_str!("../../../drivers/judge_driver.rs"))],
        // The sites build for release, where an overflow wraps.
        compile: Some(Step::compile_rust("-C debug-assertions=off your_solution.rs")),
        run: Step::built(),
    })
}

/// The method that makes a move.
struct Method<'a> {
    /// The index of its `fn` token.
    at: usize,
    name: &'a str,
}

fn find_method<'a>(source: &Source<'a>) -> Option<Method<'a>> {
    let last = |pattern| source.find_all(pattern).pop();
    if let Some(at) = last("fn r # move") {
        return Some(Method { at, name: "r#move" });
    }
    let is_named_move = |&at: &usize| source.word(at + 1).contains("move");
    let by_shape = || source.find_all("fn _ ( & mut self , _ :").into_iter().find(is_named_move);
    let at = last("fn make_a_move").or_else(by_shape)?;
    Some(Method { at, name: source.word(at + 1) })
}
