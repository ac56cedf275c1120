//! C++, by GCC or Clang.

use super::{Language, PROGRAM, Plan, Step};
use crate::class::source::Source;

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    package: "g++",
    page: "https://gcc.gnu.org/install/binaries.html",
    shape: "class SnakeGame: SnakeGame(int width, int height, vector<vector<int>>& food), int move(string direction)",
    identity: None,
    plan,
};

/// With the library's checks on, reading past a vector's end is a crash every time.
const FLAGS: &str = "-std=c++20 -w -g1 -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST -I site -include bits/stdc++.h";

/// The site has C++23 and AddressSanitizer. See [`SANITIZER`](super::SANITIZER) for `-no-pie`.
const AS_ON_THE_SITE: &[&str] = if cfg!(target_os = "linux") {
    &["-std=c++2b", "-fsanitize=address", "-no-pie"]
} else {
    &["-std=c++2b", "-fsanitize=address"]
};

fn plan(text: &str) -> Option<Plan> {
    let mut source = Source::new(text, "\"");
    let class = class_path(&source)?;
    source.disarm_main();
    source.blank_own_headers();
    // A class inside another is no form of the site's, and is often private there.
    let is_nested = source
        .find_all("int move (")
        .iter()
        .any(|&at| source.scopes_around(at, &["class", "struct"]).len() > 1);
    let access = if is_nested { "-fno-access-control" } else { "" };
    let flags = format!("{FLAGS} {access} -DJUDGED_CLASS={class} -o {PROGRAM} your_solution.cpp");
    Some(Plan {
        solution: format!("{}\n#include \"judge_driver.hpp\"\n", source.edited()),
        files: &[
            ("site/bits/stdc++.h", include_str!("../../../drivers/stdc++.h")),
            ("judge_driver.hpp", include_str!("../../../drivers/judge_driver.hpp")),
        ],
        compile: Some(Step {
            if_supported: AS_ON_THE_SITE,
            ..Step::installed(&["c++", "g++", "clang++"], &flags)
        }),
        run: Step::built(),
    })
}

/// The class that declares `int move(`, with the namespaces and classes around it.
fn class_path(source: &Source) -> Option<String> {
    let path = |at| source.scopes_around(at, &["namespace", "class", "struct"]).join("::");
    let paths: Vec<String> = source.find_all("int move (").into_iter().map(path).collect();
    let named = paths.iter().find(|path| path.ends_with("SnakeGame"));
    let by_name_alone = || source.has("SnakeGame").then(|| "SnakeGame".into());
    named.or(paths.iter().rfind(|path| !path.is_empty())).cloned().or_else(by_name_alone)
}
