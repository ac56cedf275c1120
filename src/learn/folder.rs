//! A learner's project on the disk. Their own file is only ever read.

use std::fs;
use std::path::{Path, PathBuf};

use tanchishe_course::{Project, Step, Verdict};
use tanchishe_formats::course::{self, Course};
use tanchishe_formats::source::decode_program;
use tanchishe_host::files;
use tanchishe_judge::runner::{MAX_BYTES, quoted_path};
use tanchishe_text::{Lang, Message, msg};

pub struct Folder {
    path: PathBuf,
    pub project: Project,
    pub course: Course,
}

impl Folder {
    /// Writes the project as it is once `passed` steps are done.
    pub fn create(
        path: &Path,
        project: Project,
        passed: usize,
        lang: Lang,
    ) -> Result<Self, Message> {
        if fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(msg!("course-folder-has-files").within(path.display()));
        }
        let folder = Self { path: path.into(), project, course: Course::new(project.name()) };
        for file in project.files(passed, lang) {
            folder.write(file.path, &file.text)?;
        }
        folder.write(course::FILE, &folder.course.to_text())?;
        Ok(folder)
    }

    pub fn open(path: &Path) -> Result<Self, Message> {
        let file = path.join(course::FILE);
        if !file.exists() {
            return Err(msg!("course-no-project").within(path.display()));
        }
        files::load(&file, course::MAX_BYTES, |bytes| {
            let course = Course::parse(bytes)?;
            let project =
                Project::parse(&course.language).map_err(|problem| problem.within("language"))?;
            Ok(Self { path: path.into(), project, course })
        })
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Message> {
        let path = self.path.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&self.path))
            .and_then(|()| fs::write(&path, text));
        written.map_err(|error| files::explain(error).within(path.display()))
    }

    pub fn note_hint(&mut self, step: Step, level: usize) -> Result<(), Message> {
        self.course.hinted_step = step.name().into();
        self.course.hints_shown = level;
        self.write(course::FILE, &self.course.to_text())
    }

    /// Its path as one word of a command.
    pub fn quoted(&self) -> String {
        quoted_path(&self.path)
    }

    pub fn own_file(&self) -> PathBuf {
        self.path.join(self.project.own_file())
    }

    pub fn source(&self) -> Result<String, Message> {
        files::load(&self.own_file(), MAX_BYTES, |bytes| Ok(decode_program(bytes)))
    }

    pub fn check(&self, source: &str) -> Result<Verdict, Message> {
        tanchishe_course::check(self.project, self.own_file().display().to_string(), source)
    }
}
