//! The four languages: the files of a learner's project, and how their game is compiled and run.

use tanchishe_formats::value;
use tanchishe_judge::runner::{self, Plan, Program, Step};
use tanchishe_text::{Lang, Message};

use crate::template;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Project {
    C,
    Java,
    Python,
    Rust,
}

pub struct ProjectFile {
    pub path: &'static str,
    pub text: String,
}

const C_HEADER: &str = include_str!("../projects/c/snake.h");
const C_FLAGS: &str = "-Werror=implicit-function-declaration -Werror=return-type \
    -include counted_memory.h snake.c course_driver.c";

impl Project {
    pub const ALL: [Self; 4] = [Self::C, Self::Java, Self::Python, Self::Rust];

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Java => "java",
            Self::Python => "python",
            Self::Rust => "rust",
        }
    }

    pub fn parse(text: &str) -> Result<Self, Message> {
        value::choice(text, &Self::ALL, Self::name)
    }

    /// Each path with its template. The learner's own file comes first.
    fn templates(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::C => &[
                ("snake.c", include_str!("../projects/c/snake.c.in")),
                ("snake.h", C_HEADER),
                ("main.c", include_str!("../projects/c/main.c.in")),
            ],
            Self::Java => &[
                ("Game.java", include_str!("../projects/java/Game.java.in")),
                ("Main.java", include_str!("../projects/java/Main.java.in")),
            ],
            Self::Python => &[
                ("snake.py", include_str!("../projects/python/snake.py.in")),
                ("main.py", include_str!("../projects/python/main.py.in")),
            ],
            Self::Rust => &[
                ("src/game.rs", include_str!("../projects/rust/game.rs.in")),
                ("src/main.rs", include_str!("../projects/rust/main.rs.in")),
                ("Cargo.toml", include_str!("../projects/rust/Cargo.toml.in")),
            ],
        }
    }

    /// The path of the one file that the learner edits.
    pub fn own_file(self) -> &'static str {
        self.templates()[0].0
    }

    pub(crate) fn own_template(self) -> &'static str {
        self.templates()[0].1
    }

    /// The project once `passed` steps are done, with its comments in `lang`.
    pub fn files(self, passed: usize, lang: Lang) -> Vec<ProjectFile> {
        // Without this mark, Windows editors and Microsoft's compiler read Chinese comments as GBK.
        let mark = if self == Self::C && lang != Lang::En { "\u{feff}" } else { "" };
        let file = |&(path, text)| ProjectFile {
            path,
            text: mark.to_owned() + &template::render(text, passed, self, lang),
        };
        self.templates().iter().map(file).collect()
    }

    /// What builds and starts the finished game, in its folder.
    pub(crate) fn commands(self) -> &'static [&'static str] {
        match self {
            Self::C if cfg!(windows) => &["gcc main.c snake.c -o snake", ".\\snake"],
            Self::C => &["cc main.c snake.c -o snake", "./snake"],
            Self::Java => &["javac -encoding UTF-8 Game.java Main.java", "java Main"],
            Self::Python if cfg!(windows) => &["py main.py"],
            Self::Python => &["python3 main.py"],
            Self::Rust => &["cargo run"],
        }
    }

    pub(crate) fn comment_mark(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    /// Texts have the code's names in backticks, as Python spells them.
    pub(crate) fn with_own_names(self, text: &str) -> String {
        let pieces = text.split('`').enumerate();
        pieces
            .map(|(index, piece)| if index % 2 == 1 { self.own_name(piece) } else { piece.into() })
            .collect()
    }

    fn own_name(self, name: &str) -> String {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..].to_lowercase();
        let is_constant = name.len() > 1 && name.chars().all(|c| c.is_ascii_uppercase());
        match (self, name) {
            (Self::C, "__init__") => "new_game".into(),
            (Self::C, "None") => "NO_FOOD".into(),
            (Self::C, "show" | "sleep" | "read_key") => format!("screen_{name}"),
            (Self::Java, "__init__") => "Game(...)".into(),
            (Self::Java, "None") => "null".into(),
            (Self::Java, _) => match name.split_once('_') {
                Some((first, second)) if !first.is_empty() && !second.is_empty() => {
                    first.to_owned() + &capitalised(second)
                }
                _ => name.into(),
            },
            (Self::Rust, "__init__") => "Game::new".into(),
            (Self::Rust, _) if is_constant => capitalised(name),
            _ => name.into(),
        }
    }

    /// A copy of the learner's file beside its driver, in a temporary folder.
    pub(crate) fn program(self, name: String, source: &str) -> Result<Program, Message> {
        let solution = source.to_owned();
        let (language, plan) = match self {
            Self::C => {
                let files = &[
                    ("snake.h", C_HEADER),
                    ("counted_memory.h", include_str!("../drivers/counted_memory.h")),
                    ("course_driver.c", include_str!("../drivers/course_driver.c")),
                ];
                (
                    &runner::C,
                    Plan {
                        solution,
                        files,
                        compile: Some(Step::compile_c(C_FLAGS)),
                        run: Step::built(),
                    },
                )
            }
            Self::Java => {
                let files = &[("CourseDriver.java", include_str!("../drivers/CourseDriver.java"))];
                let compile = Some(Step::compile_java("Game.java CourseDriver.java"));
                (
                    &runner::JAVA,
                    Plan { solution, files, compile, run: Step::run_java("CourseDriver") },
                )
            }
            Self::Python => {
                let files = &[("course_driver.py", include_str!("../drivers/course_driver.py"))];
                (
                    &runner::PYTHON,
                    Plan {
                        solution,
                        files,
                        compile: None,
                        run: Step::run_python("course_driver.py"),
                    },
                )
            }
            Self::Rust => {
                let files = &[("course_driver.rs", include_str!("../drivers/course_driver.rs"))];
                (
                    &runner::RUST,
                    Plan {
                        solution,
                        files,
                        compile: Some(Step::compile_rust("course_driver.rs")),
                        run: Step::built(),
                    },
                )
            }
        };
        let copy = self.own_file().trim_start_matches("src/");
        Program::of_plan(language, plan, copy.into(), name)
    }
}
