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

/// Each name of the method, as tokens and as it is called.
const METHODS: [(&str, &str); 4] = [
    ("fn make_a_move", "make_a_move"),
    ("fn r # move", "r#move"),
    ("fn make_move", "make_move"),
    ("fn move_", "move_"),
];

/// The sites build for release, where an overflow wraps.
const FLAGS: &str = "--edition 2021 --cap-lints allow -C debug-assertions=off";

fn plan(text: &str) -> Option<Plan> {
    let mut source = Source::new(text, "\"");
    let declared = |(tokens, method)| Some((*source.find_all(tokens).last()?, method));
    let (at, method) = METHODS.into_iter().find_map(declared)?;
    let class = source.scopes_around(at, &["mod", "impl"]).join("::");
    source.disarm_main();
    let foot = format!(
        "use std::collections::*;\n#[macro_use] mod judge_driver;\nserve!({class}, {method});"
    );
    let flags = format!("{FLAGS} -o {PROGRAM} your_solution.rs");
    Some(Plan {
        solution: format!("{}\n{foot}\n", source.edited()),
        files: &[("judge_driver.rs", include_str!("../../../drivers/judge_driver.rs"))],
        compile: Some(Step::installed(&["rustc"], &flags)),
        run: Step::built(),
    })
}
