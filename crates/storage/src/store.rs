//! Where files are kept. Paths are relative, with `/` between their parts.

use std::collections::{BTreeMap, BTreeSet};

use tanchishe_text::Message;

pub trait Store {
    /// The names in a folder, in any order, or why one or all cannot be had. None if it does not exist.
    fn list(&self, folder: &str) -> Vec<Result<String, Message>>;

    /// `None` if there is no such file.
    fn read(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>, Message>;

    /// Replaces the file whole or not at all.
    fn write(&mut self, path: &str, text: &str) -> Result<(), Message>;

    fn remove(&mut self, path: &str);

    /// Returns whether that worked. Of two programs that try at once, only one succeeds.
    fn rename(&mut self, from: &str, to: &str) -> bool;

    /// Keeps other programs off a path, or lets go of it. It lasts through writes.
    fn set_held(&mut self, path: &str, held: bool);

    /// Whether a program that is still running holds the path.
    fn is_held(&self, path: &str) -> bool;

    /// The path as a person would look for it.
    fn describe(&self, path: &str) -> String;
}

/// [`Store::list`] for a store that has whole paths and no folders.
pub fn names_in<'a>(
    folder: &str,
    paths: impl Iterator<Item = &'a str>,
) -> Vec<Result<String, Message>> {
    let name = |path: &'a str| path.strip_prefix(folder)?.strip_prefix('/')?.split('/').next();
    paths
        .filter_map(name)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .map(|name| Ok(name.into()))
        .collect()
}

/// A store that lasts as long as the program.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore {
    pub files: BTreeMap<String, String>,
    held: BTreeSet<String>,
}

impl Store for MemoryStore {
    fn list(&self, folder: &str) -> Vec<Result<String, Message>> {
        names_in(folder, self.files.keys().map(String::as_str))
    }

    fn read(&self, path: &str, _limit: u64) -> Result<Option<Vec<u8>>, Message> {
        Ok(self.files.get(path).map(|text| text.clone().into_bytes()))
    }

    fn write(&mut self, path: &str, text: &str) -> Result<(), Message> {
        self.files.insert(path.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, path: &str) {
        self.files.remove(path);
    }

    fn rename(&mut self, from: &str, to: &str) -> bool {
        self.files.remove(from).is_some_and(|text| self.write(to, &text).is_ok())
    }

    fn set_held(&mut self, path: &str, held: bool) {
        if held {
            self.held.insert(path.into())
        } else {
            self.held.remove(path)
        };
    }

    fn is_held(&self, path: &str) -> bool {
        self.held.contains(path)
    }

    fn describe(&self, path: &str) -> String {
        path.into()
    }
}
