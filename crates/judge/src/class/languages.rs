//! The languages whose bare classes are judged. Each has a file here, and one in `drivers/`.

mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod typescript;

use std::path::Path;

use tanchishe_text::{Message, msg};

pub use self::c::C;
pub use self::java::JAVA;
pub use self::python::PYTHON;
pub use self::rust::RUST;

/// The name of the learner's file in the temporary folder, before its extension.
pub const STEM: &str = "your_solution";

/// What the compilers of native programs make.
const PROGRAM: &str = if cfg!(windows) { "game.exe" } else { "game" };

/// AddressSanitizer makes a use of freed memory a crash every time. Without `-no-pie`, GCC 12's
/// sometimes fails to start on a recent Linux.
const SANITIZER: &[&str] = if cfg!(target_os = "linux") {
    &["-fsanitize=address", "-no-pie"]
} else {
    &["-fsanitize=address"]
};

pub static ALL: [&Language; 8] = [
    &PYTHON,
    &JAVA,
    &C,
    &cpp::CPP,
    &javascript::JAVASCRIPT,
    &typescript::TYPESCRIPT,
    &go::GO,
    &RUST,
];

/// The site's other languages, by their extensions.
const NOT_SUPPORTED: [(&str, &str); 7] = [
    ("cs", "C#"),
    ("kt", "Kotlin"),
    ("swift", "Swift"),
    ("rb", "Ruby"),
    ("scala", "Scala"),
    ("php", "PHP"),
    ("dart", "Dart"),
];

pub struct Language {
    pub name: &'static str,
    /// The judge's copy of the file gets the first of these.
    pub extensions: &'static [&'static str],
    /// Where to get its tools: a package of Debian's and Ubuntu's, and a page for everyone else.
    pub package: &'static str,
    pub page: &'static str,
    /// What the driver calls, for a learner whose class has another shape.
    pub shape: &'static str,
    /// The language's comparison by identity, which works only for small numbers.
    pub identity: Option<Identity>,
    /// Returns `None` if the text has no such class.
    pub plan: fn(&str) -> Option<Plan>,
}

pub struct Identity {
    /// Text that a file must contain to have this slip.
    pub sign: &'static str,
    pub first_wrong_number: usize,
    pub message: &'static str,
}

/// How to make a program of a class, in a folder of its own.
pub struct Plan {
    /// The learner's text, with each line where it was.
    pub solution: String,
    /// The other files, by their paths.
    pub files: &'static [(&'static str, &'static str)],
    pub compile: Option<Step>,
    pub run: Step,
}

#[derive(Clone)]
pub struct Step {
    pub tool: Tool,
    pub arguments: Vec<String>,
    /// Further arguments, which are left out if the tool says that it lacks them.
    pub if_supported: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub enum Tool {
    /// The first of these that is installed.
    Installed(&'static [&'static str]),
    /// A program in the folder.
    Built(&'static str),
}

impl Step {
    /// The arguments are split at white space.
    fn installed(names: &'static [&'static str], arguments: &str) -> Self {
        let arguments = arguments.split_whitespace().map(String::from).collect();
        Self { tool: Tool::Installed(names), arguments, if_supported: &[] }
    }

    /// Runs what a compiler of native programs has made.
    pub fn built() -> Self {
        Self { tool: Tool::Built(PROGRAM), arguments: Vec::new(), if_supported: &[] }
    }
}

impl Language {
    pub fn of(path: &Path) -> Result<&'static Self, Message> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if let Some((_, name)) = NOT_SUPPORTED.iter().find(|(other, _)| *other == extension) {
            return Err(msg!("judge-other-language", language = name));
        }
        let known = ALL.into_iter().find(|language| language.extensions.contains(&&*extension));
        known.ok_or(msg!("judge-no-language"))
    }

    pub(super) fn copy_name(&self) -> String {
        format!("{STEM}.{}", self.extensions[0])
    }
}
