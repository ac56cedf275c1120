//! A learner's class, made into a program in a temporary folder.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use tanchishe_text::{Message, msg};
use tempfile::TempDir;

use super::driver::Driver;
use super::languages::{Language, Plan, Step, Tool};
use super::sanitizer;
use crate::report::temporary_problem;
use crate::{Fault, process};

/// The largest file that is judged.
pub const MAX_BYTES: u64 = 1 << 20;

const TIME_TO_COMPILE: Duration = Duration::from_secs(120);

/// An interpreter's own start is not charged to the first case.
const TIME_TO_START: Duration = Duration::from_secs(8);

/// How a driver exits when it finds no class to call.
const NO_CLASS: i32 = 97;

/// How it exits when the class uses lodash, and Node.js does not find that.
const NO_LODASH: i32 = 98;

/// What a compiler or a linker mentions when it lacks one of a step's optional arguments.
const UNSUPPORTED: [&str; 5] = ["-fsanitize", "-lasan", "libasan", "libclang_rt", "c++2b"];

/// What the stand-ins for `javac` and `java` on macOS say when there is no JDK.
const NO_JDK: [&str; 2] = ["Unable to locate a Java Runtime", "No Java runtime present"];

pub struct Program {
    pub language: &'static Language,
    pub(super) plan: Plan,
    folder: TempDir,
    /// What the file is called in the folder, and what the learner calls it.
    copy: String,
    name: String,
}

/// The class did not compile, or its file did not run to its end.
pub struct LoadFailure {
    pub fault: Fault,
    pub printed: String,
}

impl Program {
    /// Writes the files. The learner's own is never touched.
    pub fn new(language: &'static Language, name: &Path, text: &str) -> Result<Self, Message> {
        let name = name.display().to_string();
        let plan = (language.plan)(text).ok_or_else(|| no_class(language, &name))?;
        Self::of_plan(language, plan, language.copy_name(), name)
    }

    pub fn of_plan(
        language: &'static Language,
        plan: Plan,
        copy: String,
        name: String,
    ) -> Result<Self, Message> {
        let write = || {
            let folder = tempfile::Builder::new().prefix("tanchishe-judge-").tempdir()?;
            process::remove_at_end(folder.path());
            std::fs::write(folder.path().join(&copy), &plan.solution)?;
            for (path, text) in plan.files {
                let path = folder.path().join(path);
                std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
                std::fs::write(path, text)?;
            }
            Ok(folder)
        };
        Ok(Self { language, folder: write().map_err(temporary_problem)?, plan, copy, name })
    }

    pub fn compile(&self) -> Result<Option<LoadFailure>, Message> {
        let Some(step) = &self.plan.compile else { return Ok(None) };
        let mut in_full = step.clone();
        in_full.arguments.extend(step.if_supported.iter().copied().map(String::from));
        let Some(failure) = self.run_compiler(&in_full)? else { return Ok(None) };
        let mentions = |words: &[&str]| words.iter().any(|word| failure.printed.contains(word));
        if mentions(&NO_JDK) {
            Err(self.no_tool("javac"))
        } else if mentions(&UNSUPPORTED) {
            self.run_compiler(step)
        } else {
            Ok(Some(failure))
        }
    }

    fn run_compiler(&self, step: &Step) -> Result<Option<LoadFailure>, Message> {
        let mut compiler = self.spawn(step)?;
        let deadline = Instant::now() + TIME_TO_COMPILE;
        // An error may quote a line of a driver, which looks like an answer.
        loop {
            match compiler.answer(deadline) {
                Ok(_) | Err(Fault::NotANumber(_)) => {}
                Err(Fault::Crash(status)) if status.success() => return Ok(None),
                Err(fault) => return Ok(Some(LoadFailure { fault, printed: compiler.printed })),
            }
        }
    }

    pub fn start(&self, timeout: Duration) -> Result<Result<Driver, LoadFailure>, Message> {
        let mut driver = self.spawn(&self.plan.run)?;
        match driver.answer(Instant::now() + TIME_TO_START + timeout) {
            Ok(_) => Ok(Ok(driver)),
            Err(Fault::Crash(status)) if status.code() == Some(NO_CLASS) => {
                Err(no_class(self.language, &self.name))
            }
            Err(Fault::Crash(status)) if status.code() == Some(NO_LODASH) => {
                Err(msg!("judge-no-lodash").within(&self.name))
            }
            Err(fault) => Ok(Err(LoadFailure { fault, printed: driver.printed })),
        }
    }

    fn spawn(&self, step: &Step) -> Result<Driver, Message> {
        match step.tool {
            Tool::Built(name) => {
                let program = self.folder.path().join(name);
                self.run(&program, step).map_err(|error| cannot_start(&program, error))
            }
            Tool::Installed(names) => self.spawn_first_installed(names, step),
        }
    }

    fn spawn_first_installed(&self, names: &[&str], step: &Step) -> Result<Driver, Message> {
        for &name in names {
            let program = Path::new(name);
            match self.run(program, step) {
                Ok(driver) => return Ok(driver),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(cannot_start(program, error)),
            }
        }
        Err(self.no_tool(names[0]))
    }

    fn no_tool(&self, tool: &str) -> Message {
        let Language { name, package, page, .. } = self.language;
        msg!("judge-no-tool", language = name, tool = tool, package = package, page = page)
    }

    fn run(&self, program: &Path, step: &Step) -> io::Result<Driver> {
        let folder = self.folder.path();
        let mut command = Command::new(program);
        command.args(&step.arguments).current_dir(folder);
        // With its temporary files in our folder, a compiler that is cut off leaves nothing behind.
        command.env("TMPDIR", folder).env("RUST_BACKTRACE", "0");
        // The site reports no leaks.
        command.env("ASAN_OPTIONS", "detect_leaks=0:allocator_may_return_null=1");
        Driver::start(command)
    }

    /// What a compiler or a crash printed, with the learner's name for the file.
    pub fn with_own_name(&self, printed: &str) -> String {
        let copy = &self.copy;
        let printed = &sanitizer::in_brief(printed, copy);
        let whole_path = self.folder.path().join(copy).display().to_string();
        let printed = printed.replace(&whole_path, copy).replace(&format!("./{copy}"), copy);
        printed.replace(copy, &self.name)
    }
}

fn cannot_start(program: &Path, error: io::Error) -> Message {
    msg!("judge-cannot-start", command = program.display(), cause = error)
}

fn no_class(language: &Language, name: &str) -> Message {
    msg!("judge-no-class", shape = language.shape).within(name)
}
