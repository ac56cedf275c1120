//! TypeScript, compiled by `tsc` and then run as JavaScript is.

use super::javascript::{self, NODE};
use super::{Language, Plan, Step};
use crate::class::source::Source;

pub static TYPESCRIPT: Language = Language {
    name: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    package: "node-typescript",
    page: "https://www.typescriptlang.org/download/",
    shape: "class SnakeGame: constructor(width: number, height: number, food: number[][]), move(direction: string): number",
    identity: None,
    plan,
};

const TSC: &[&str] = if cfg!(windows) { &["tsc.cmd"] } else { &["tsc"] };
const FLAGS: &str = "--target es2022 --lib es2022 --skipLibCheck --sourceMap --pretty false \
    site.d.ts your_solution.ts";

fn plan(text: &str) -> Option<Plan> {
    let mut source = Source::new(text, "\"'`");
    let class = javascript::class_name(&source)?;
    javascript::blank_imports_and_exports(&mut source);
    Some(Plan {
        // In a module, the learner's own Queue or Deque may hide the one that is supplied.
        solution: format!("{}\nexport {{}};\n", source.edited()),
        files: &[
            ("judge_driver.cjs", include_str!("../../../drivers/judge_driver.cjs")),
            ("site.d.ts", include_str!("../../../drivers/site.d.ts")),
        ],
        compile: Some(Step::installed(TSC, &format!("--module commonjs {FLAGS}"))),
        run: Step::installed(NODE, &format!("judge_driver.cjs {class}")),
    })
}
