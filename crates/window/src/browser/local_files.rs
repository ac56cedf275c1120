//! Files in the browser's local storage, on their way into the database.
//!
//! The first two releases kept everything here, and a tab that still runs one goes on doing so. A
//! page that is about to close puts its last writes here too, since it cannot wait for the database.

use std::collections::BTreeMap;

use web_sys::Storage;

/// Other pages of the same site share the storage.
const PREFIX: &str = "tanchishe/";

/// `None` if the browser blocks it.
fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

/// Each text by its path.
pub fn read_all() -> BTreeMap<String, String> {
    let Some(storage) = storage() else { return BTreeMap::new() };
    let file = |index| {
        let key = storage.key(index).ok()??;
        let path = key.strip_prefix(PREFIX)?;
        Some((path.to_owned(), storage.get_item(&key).ok()??))
    };
    (0..storage.length().unwrap_or(0)).filter_map(file).collect()
}

/// Returns whether it is stored.
pub fn write(path: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{path}"), text).is_ok())
}

/// A file that another tab has changed since stays, and is moved the next time.
pub fn remove_if_unchanged(path: &str, text: &str) {
    let key = format!("{PREFIX}{path}");
    if let Some(storage) = storage()
        && storage.get_item(&key).is_ok_and(|now| now.as_deref() == Some(text))
    {
        // Removing needs no room, and so has no way to fail.
        let _ = storage.remove_item(&key);
    }
}
