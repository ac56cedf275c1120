//! The player's own levels.

use std::sync::Arc;

use tanchishe_formats::level::{self, Level};

use crate::{Library, Reply, Store, names};

#[derive(Clone, Debug, PartialEq)]
pub struct OwnLevel {
    pub file: String,
    pub level: Arc<Level>,
}

impl OwnLevel {
    /// It is written in our format, whatever it was read from.
    pub fn file_to_export(&self) -> String {
        format!("{}.level", self.file.rsplit_once('.').map_or(&*self.file, |(stem, _)| stem))
    }
}

impl<S: Store> Library<S> {
    /// Every file in the folder `levels`, by name, but for those that editors hide or leave behind.
    pub fn levels(&mut self) -> Vec<OwnLevel> {
        let mut files = self.list(names::LEVELS);
        files.retain(|file| !file.starts_with('.') && !file.ends_with('~'));
        files.sort();
        let load = |file: String| {
            let path = format!("{}/{file}", names::LEVELS);
            let bytes = self.store.read(&path, level::MAX_BYTES).transpose()?;
            let level = bytes.and_then(|bytes| Level::parse(&bytes, &file));
            Some(OwnLevel {
                level: Arc::new(level.map_err(|problem| self.warn(&path, problem)).ok()?),
                file,
            })
        };
        files.into_iter().filter_map(load).collect()
    }

    /// A level that has no file yet gets one that no other has.
    pub(crate) fn save_level(&mut self, level: Level, file: Option<String>) -> Reply {
        let file = file.unwrap_or_else(|| {
            let stem: String = level
                .name
                .to_lowercase()
                .chars()
                .map(|c| if c.is_alphanumeric() { c } else { '-' })
                .collect();
            let taken = self.list(names::LEVELS);
            let is_free = |file: &String| taken.iter().all(|other| other.to_lowercase() != *file);
            let numbered = (2..).map(|number| format!("{stem}-{number}.level"));
            // Windows keeps a few short names, such as "con", for its devices.
            let plain = format!("{stem}{}.level", if stem.len() > 4 { "" } else { "-1" });
            [plain].into_iter().chain(numbered).find(is_free).expect("numbers do not run out")
        });
        match self.write(&format!("{}/{file}", names::LEVELS), &level.to_string()) {
            Ok(()) => Reply::LevelSaved(Box::new(level), file),
            Err(problem) => Reply::Warning(problem),
        }
    }
}
