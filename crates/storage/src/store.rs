//! Where files are kept. Paths are relative, with `/` between their parts.

use std::collections::{BTreeMap, BTreeSet};

use tanchishe_text::Message;

pub trait Store {
    /// The names in a folder, in any order; none if it does not exist.
    fn list(&self, folder: &str) -> Vec<String>;

    /// `None` if there is no such file.
    fn read(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>, Message>;

    /// Replaces the file whole or not at all. With `hold`, it is held until the next write to it.
    fn write(&mut self, path: &str, text: &str, hold: bool) -> Result<(), Message>;

    fn remove(&mut self, path: &str);

    /// Renames a file and holds it. Returns whether that worked.
    fn claim(&mut self, from: &str, to: &str) -> bool;

    /// Whether a program that is still running holds the file.
    fn is_held(&self, path: &str) -> bool;

    /// The path as a person would look for it.
    fn describe(&self, path: &str) -> String;
}

/// [`Store::list`] for a store that has whole paths and no folders.
pub fn names_in<'a>(folder: &str, paths: impl Iterator<Item = &'a str>) -> Vec<String> {
    let name = |path: &'a str| path.strip_prefix(folder)?.strip_prefix('/')?.split('/').next();
    paths.filter_map(name).collect::<BTreeSet<_>>().into_iter().map(String::from).collect()
}

/// A store that lasts as long as the program.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore {
    pub files: BTreeMap<String, String>,
    held: BTreeSet<String>,
}

impl Store for MemoryStore {
    fn list(&self, folder: &str) -> Vec<String> {
        names_in(folder, self.files.keys().map(String::as_str))
    }

    fn read(&self, path: &str, _limit: u64) -> Result<Option<Vec<u8>>, Message> {
        Ok(self.files.get(path).map(|text| text.clone().into_bytes()))
    }

    fn write(&mut self, path: &str, text: &str, hold: bool) -> Result<(), Message> {
        self.remove(path);
        self.files.insert(path.into(), text.into());
        self.held.extend(hold.then(|| path.into()));
        Ok(())
    }

    fn remove(&mut self, path: &str) {
        self.files.remove(path);
        self.held.remove(path);
    }

    fn claim(&mut self, from: &str, to: &str) -> bool {
        self.files.remove(from).is_some_and(|text| self.write(to, &text, true).is_ok())
    }

    fn is_held(&self, path: &str) -> bool {
        self.held.contains(path)
    }

    fn describe(&self, path: &str) -> String {
        path.into()
    }
}
