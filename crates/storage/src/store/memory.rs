//! A store that lasts as long as the program.

use std::collections::{BTreeMap, BTreeSet};

use tanchishe_text::{Message, msg};

use super::{Read, Space, Store, Write, WriteError, names_in};

#[derive(Clone, Debug, Default)]
pub struct MemoryStore {
    pub files: BTreeMap<String, String>,
    /// The most bytes that its files may have together.
    pub limit: Option<usize>,
    held: BTreeSet<String>,
}

impl MemoryStore {
    pub fn used(&self) -> usize {
        self.files.values().map(String::len).sum()
    }

    fn has_space_for(&self, write: &Write) -> bool {
        let replaced = self.files.get(write.path).map_or(0, String::len);
        self.limit.is_none_or(|limit| self.used() - replaced + write.text.len() <= limit)
    }
}

impl Store for MemoryStore {
    async fn list(&self, folder: &str) -> Vec<Result<String, Message>> {
        names_in(folder, self.files.keys().map(String::as_str))
    }

    async fn read(&self, path: &str, limit: u64) -> Read {
        match self.files.get(path) {
            Some(text) if text.len() as u64 > limit => {
                Err(msg!("error-too-big", mib = limit >> 20))
            }
            text => Ok(text.map(|text| text.as_bytes().to_vec())),
        }
    }

    async fn write(&mut self, writes: &[Write<'_>]) -> Result<(), WriteError> {
        for write in writes {
            if !write.replaces.allows(self.files.get(write.path).map(String::as_bytes)) {
                return Err(WriteError::Changed);
            }
            if !self.has_space_for(write) {
                return Err(WriteError::Failed(msg!("storage-full")));
            }
            self.files.insert(write.path.into(), write.text.into());
        }
        Ok(())
    }

    async fn remove(&mut self, paths: &[String]) -> Result<(), Message> {
        for path in paths {
            self.files.remove(path);
        }
        Ok(())
    }

    async fn rename(&mut self, from: &str, to: &str) -> Result<bool, Message> {
        // A browser's database has to write the file anew, and cannot when it is full.
        if self.limit.is_some_and(|limit| self.used() >= limit) {
            return Err(msg!("storage-full"));
        }
        let Some(text) = self.files.remove(from) else { return Ok(false) };
        self.files.insert(to.into(), text);
        Ok(true)
    }

    fn set_held(&mut self, path: &str, held: bool) {
        if held {
            self.held.insert(path.into());
        } else {
            self.held.remove(path);
        }
    }

    fn is_held(&self, path: &str) -> bool {
        self.held.contains(path)
    }

    async fn space(&self) -> Option<Space> {
        Some(Space { used: self.used() as u64, limit: self.limit? as u64 })
    }

    fn describe(&self, path: &str) -> String {
        path.into()
    }
}
