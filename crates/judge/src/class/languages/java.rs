//! Java. Its driver finds the class by reflection, however it is named or nested.

use super::{Identity, Language, Plan, Step};
use crate::class::source::Source;

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    package: "default-jdk-headless",
    page: "https://adoptium.net/",
    shape: "class SnakeGame: SnakeGame(int width, int height, int[][] food), int move(String direction)",
    identity: Some(Identity { sign: "Integer", first_wrong_number: 128, message: "slip-boxed" }),
    plan,
};

const SUPPLIED: &str = "import java.io.*; import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import javafx.util.*; ";

/// Using only the first tier of the JIT starts sooner, and keeps a move's cost steady through a
/// run.
const COMPILE: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
    -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -nowarn -proc:none \
    -XDstringConcat=inline -cp . -d .";
const RUN: &str = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -cp .";

impl Step {
    pub fn compile_java(files: &str) -> Self {
        Self::installed(&["javac"], &format!("{COMPILE} {files}"))
    }

    pub fn run_java(class: &str) -> Self {
        Self::installed(&["java"], &format!("{RUN} {class}"))
    }
}

fn plan(text: &str) -> Option<Plan> {
    let mut source = Source::new(text, "\"");
    for at in source.find_outermost("package") {
        source.blank_statement(at);
    }
    // The rest of the learner's project is not here, and a class rarely needs it.
    for at in source.find_outermost("import") {
        let is_static = source.word(at + 1) == "static";
        let root = source.word(if is_static { at + 2 } else { at + 1 });
        if root != "java" && root != "javax" {
            source.blank_statement(at);
        }
    }
    // A public class would need a file of its own name.
    for at in source.find_outermost("public") {
        source.blank(at, at);
    }
    Some(Plan {
        solution: format!("{SUPPLIED}{}", source.edited()),
        files: &[
            ("JudgeDriver.java", include_str!("../../../drivers/JudgeDriver.java")),
            ("javafx/util/Pair.java", include_str!("../../../drivers/Pair.java")),
        ],
        compile: Some(Step::compile_java("your_solution.java JudgeDriver.java")),
        run: Step::run_java("JudgeDriver"),
    })
}
