//! C, in the site's form of three functions.

use super::{Language, PROGRAM, Plan, SANITIZER, Step};
use crate::class::source::Source;

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    package: "gcc",
    page: if cfg!(windows) {
        "https://www.msys2.org/"
    } else {
        "https://gcc.gnu.org/install/binaries.html"
    },
    shape: "SnakeGame* snakeGameCreate(int width, int height, int** food, int foodSize, int* foodColSize), int snakeGameMove(SnakeGame* obj, char* direction), void snakeGameFree(SnakeGame* obj)",
    identity: None,
    plan,
};

impl Step {
    pub fn compile_c(arguments: &str) -> Self {
        let arguments = format!("-std=gnu11 -g1 -o {PROGRAM} {arguments} -lm");
        Self { if_supported: SANITIZER, ..Self::installed(&["cc", "gcc", "clang"], &arguments) }
    }
}

fn plan(text: &str) -> Option<Plan> {
    let mut source = Source::new(text, "\"");
    let create = *source.find_outermost("snakeGameCreate (").first()?;
    let parameters =
        (create..source.tokens.len()).map(|at| source.word(at)).take_while(|&word| word != ")");
    let parameter_count = parameters.filter(|&word| word == ",").count() + 1;
    source.disarm_main();
    source.blank_own_headers();
    let flags = format!("-w -include site.h -DCREATE_PARAMETERS={parameter_count} your_solution.c");
    Some(Plan {
        solution: format!("{}\n#include \"judge_driver.h\"\n", source.edited()),
        files: &[
            ("site.h", include_str!("../../../drivers/site.h")),
            ("judge_driver.h", include_str!("../../../drivers/judge_driver.h")),
        ],
        compile: Some(Step::compile_c(&flags)),
        run: Step::built(),
    })
}
