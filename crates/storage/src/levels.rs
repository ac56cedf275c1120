//! The player's own levels, and progress in the campaign.

use std::sync::Arc;

use tanchishe_engine::Outcome;
use tanchishe_formats::level::{self, Level};
use tanchishe_formats::replay::Replay;

use crate::{Library, Reply, Store, names};

#[derive(Clone, Debug, PartialEq)]
pub struct OwnLevel {
    pub file: String,
    pub level: Arc<Level>,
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

    /// From each ranked table that has one, a game that a person won alone.
    pub fn wins(&mut self) -> Vec<Arc<Replay>> {
        let folders = self.list(names::GAMES);
        let win = |folder: String| {
            let mut paths = self.replays_in(&format!("{}/{folder}", names::GAMES)).into_iter();
            paths.find_map(|path| names::says_won(&path).then(|| self.finished_game(&path))?)
        };
        let counts = |win: &Arc<Replay>| {
            win.is_ranked() && win.seats.len() == 1 && win.standing().outcome == Outcome::Won
        };
        folders.into_iter().filter_map(win).filter(counts).collect()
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
