//! The library's store, as items of the browser's local storage.

use tanchishe_storage::{MemoryStore, Store, names_in};
use tanchishe_text::{Message, msg};

/// Other pages of the same site share the storage.
const PREFIX: &str = "tanchishe/";

pub struct Storage {
    /// `None` if the browser blocks it.
    lasting: Option<web_sys::Storage>,
    /// What could not be stored, so that scores and levels at least last for this visit, and
    /// what this tab holds.
    passing: MemoryStore,
}

impl Storage {
    pub fn open() -> Self {
        let lasting = web_sys::window().and_then(|window| window.local_storage().ok()?);
        Self { lasting, passing: MemoryStore::default() }
    }

    /// A tab can die without letting go, so no tab heeds another's hold. The last to take a game up
    /// has it, and the one that held it gives it up. Returns its path, if this one did.
    pub fn give_up(&mut self, key: &str) -> Option<String> {
        let path = key.strip_prefix(PREFIX).filter(|path| self.is_held(path))?;
        self.set_held(path, false);
        self.passing.remove(path);
        Some(path.into())
    }

    pub fn is_blocked(&self) -> bool {
        self.lasting.is_none()
    }

    fn text(&self, path: &str) -> Option<String> {
        let lasting = || self.lasting.as_ref()?.get_item(&key(path)).ok()?;
        self.passing.files.get(path).cloned().or_else(lasting)
    }

    fn store(&self, path: &str, text: &str) -> bool {
        self.lasting.as_ref().is_some_and(|storage| storage.set_item(&key(path), text).is_ok())
    }

    fn lasting_keys(&self) -> Vec<String> {
        let Some(storage) = &self.lasting else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

fn key(path: &str) -> String {
    format!("{PREFIX}{path}")
}

impl Store for Storage {
    fn list(&self, folder: &str) -> Vec<Result<String, Message>> {
        let keys = self.lasting_keys();
        let lasting = keys.iter().filter_map(|key| key.strip_prefix(PREFIX));
        names_in(folder, lasting.chain(self.passing.files.keys().map(String::as_str)))
    }

    fn read(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>, Message> {
        match self.text(path) {
            Some(text) if text.len() as u64 > limit => {
                Err(msg!("error-too-big", mib = limit >> 20))
            }
            text => Ok(text.map(String::into_bytes)),
        }
    }

    fn write(&mut self, path: &str, text: &str) -> Result<(), Message> {
        if self.store(path, text) {
            self.passing.remove(path);
            return Ok(());
        }
        self.passing.write(path, text)?;
        // Blocked storage has been warned of at the start.
        if self.is_blocked() { Ok(()) } else { Err(msg!("storage-full")) }
    }

    fn remove(&mut self, path: &str) {
        self.passing.remove(path);
        if let Some(storage) = &self.lasting {
            // Removing needs no room, and so has no way to fail.
            let _ = storage.remove_item(&key(path));
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> bool {
        let was_passing = self.passing.rename(from, to);
        let Some(text) = self.text(from) else { return was_passing };
        // Removing comes first, since a full storage has no room for both.
        self.remove(from);
        let is_moved = self.store(to, &text);
        if !is_moved {
            self.store(from, &text);
        }
        is_moved || was_passing
    }

    fn set_held(&mut self, path: &str, held: bool) {
        self.passing.set_held(path, held);
    }

    fn is_held(&self, path: &str) -> bool {
        self.passing.is_held(path)
    }

    fn describe(&self, path: &str) -> String {
        key(path)
    }
}
