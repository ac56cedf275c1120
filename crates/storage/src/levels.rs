//! The player's own levels.

use std::sync::Arc;

use tanchishe_content::level_file;
use tanchishe_formats::level::{self, Level};
use tanchishe_text::Message;

use crate::{Library, Replaces, Store, Write, WriteError, names};

/// How many levels may have one name, each in a file with a number of its own.
const MOST_NAMESAKES: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnLevel {
    pub file: LevelFile,
    pub level: Arc<Level>,
}

/// A file in the folder of levels, as it was when it was read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub name: String,
    /// The CRC-32 of its bytes.
    pub checksum: u32,
}

impl LevelFile {
    fn new(name: &str, bytes: &[u8]) -> Self {
        Self { name: name.into(), checksum: crc32fast::hash(bytes) }
    }

    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
    }
}

impl<S: Store> Library<S> {
    /// Every file in the folder `levels`, by name, but for those that editors hide or leave behind.
    pub async fn levels(&mut self) -> Vec<OwnLevel> {
        let mut file_names = self.list(names::LEVELS).await;
        file_names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
        file_names.sort();
        let mut levels = Vec::new();
        for name in file_names {
            let parse = |bytes: &[u8]| {
                let level = Arc::new(level_file::parse(bytes, &name)?);
                Ok(OwnLevel { file: LevelFile::new(&name, bytes), level })
            };
            levels.extend(self.load(&names::level(&name), level::MAX_BYTES, parse).await);
        }
        levels
    }

    /// A file that has changed since the editor read it is left alone, and the level gets another.
    pub(crate) async fn save_level(
        &mut self,
        level: &Level,
        file: Option<LevelFile>,
    ) -> Result<LevelFile, Message> {
        let text = level.to_string();
        if let Some(file) = file
            && self.replace_level(&file, &text).await?
        {
            return Ok(LevelFile::new(&file.name, text.as_bytes()));
        }
        // Some file systems take two names that differ in letter case for one.
        let taken = self.list(names::LEVELS).await;
        let taken: Vec<String> = taken.iter().map(|name| name.to_lowercase()).collect();
        for name in file_names_for(&level.name) {
            if !taken.contains(&name) && self.write_level(&name, &text, Replaces::Nothing).await? {
                return Ok(LevelFile::new(&name, text.as_bytes()));
            }
        }
        Err(self.busy(names::LEVELS))
    }

    /// Returns `false` if the file is no longer as it was seen. One that is gone is written again.
    async fn replace_level(&mut self, seen: &LevelFile, text: &str) -> Result<bool, Message> {
        let Ok(current) = self.store.read(&names::level(&seen.name), level::MAX_BYTES).await else {
            return Ok(false);
        };
        if current.as_ref().is_some_and(|bytes| LevelFile::new(&seen.name, bytes) != *seen) {
            return Ok(false);
        }
        self.write_level(&seen.name, text, Replaces::what_was_read(current.as_deref())).await
    }

    /// Returns `false` if another program wrote to that file first.
    async fn write_level(
        &mut self,
        name: &str,
        text: &str,
        replaces: Replaces<'_>,
    ) -> Result<bool, Message> {
        match self.store.write(&[Write { path: &names::level(name), text, replaces }]).await {
            Ok(()) => Ok(true),
            Err(WriteError::Changed) => Ok(false),
            Err(WriteError::Failed(problem)) => Err(problem),
        }
    }
}

/// The names that a level's new file may have, best first.
fn file_names_for(level_name: &str) -> impl Iterator<Item = String> {
    let stem = level_name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "-");
    // Windows keeps a few short names, such as "con", for its devices.
    let first = if stem.len() > 4 { format!("{stem}.level") } else { format!("{stem}-1.level") };
    let numbered = (2..=MOST_NAMESAKES).map(move |number| format!("{stem}-{number}.level"));
    [first].into_iter().chain(numbered)
}
