//! The library's store, as items of the browser's local storage.

use tanchishe_storage::{MemoryStore, Store, names_in};
use tanchishe_text::{Message, msg};

/// Other pages of the same site share the storage.
const PREFIX: &str = "tanchishe/";

pub struct Storage {
    /// `None` if the browser blocks it.
    lasting: Option<web_sys::Storage>,
    /// What could not be stored, so that scores and levels at least last for this visit.
    passing: MemoryStore,
    /// A tab can die without letting go, so only its own hold counts. If two tabs take up one
    /// game, each plays on with a copy.
    held: Option<String>,
    /// Set when something that the player should hear of did not fit.
    pub has_overflowed: bool,
}

impl Storage {
    pub fn open() -> Self {
        let lasting = web_sys::window().and_then(|window| window.local_storage().ok()?);
        Self { lasting, passing: MemoryStore::default(), held: None, has_overflowed: false }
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
    fn list(&self, folder: &str) -> Vec<String> {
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

    fn write(&mut self, path: &str, text: &str, hold: bool) -> Result<(), Message> {
        self.held.take_if(|held| held == path);
        if hold {
            self.held = Some(path.into());
        }
        if self.store(path, text) {
            self.passing.remove(path);
            return Ok(());
        }
        // A game in play is written every few seconds, and one warning about it is enough.
        let is_repeat = hold && self.passing.files.contains_key(path);
        self.has_overflowed |= !self.is_blocked() && !is_repeat;
        self.passing.write(path, text, false)
    }

    fn remove(&mut self, path: &str) {
        self.passing.remove(path);
        if let Some(storage) = &self.lasting {
            // Removing needs no room, and so has no way to fail.
            let _ = storage.remove_item(&key(path));
        }
    }

    fn claim(&mut self, from: &str, to: &str) -> bool {
        let Some(text) = self.text(from) else { return false };
        if self.store(to, &text) || self.passing.files.contains_key(from) {
            self.remove(from);
        }
        self.write(to, &text, true).is_ok()
    }

    fn is_held(&self, path: &str) -> bool {
        self.held.as_deref() == Some(path)
    }

    fn describe(&self, path: &str) -> String {
        key(path)
    }
}
