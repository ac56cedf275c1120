//! Reading and changing the settings file.

use tanchishe_formats::settings::{self, Change, Entry};
use tanchishe_text::Message;

use crate::names::SETTINGS;
use crate::{Library, Store};

impl<S: Store> Library<S> {
    /// Hands the settings file's keys to `apply`, and warns of the problems that it returns.
    pub async fn read_settings(&mut self, apply: impl FnOnce(&[Entry]) -> Vec<Message>) {
        let Some(entries) = self.load(SETTINGS, settings::MAX_BYTES, settings::read).await else {
            return;
        };
        for problem in apply(&entries) {
            self.warn(SETTINGS, problem);
        }
    }

    /// Edits the file as it is now, so that what another program or an editor changed is kept.
    pub(crate) async fn write_settings(&mut self, changes: &[Change]) -> Result<(), Message> {
        let edit = |old: Option<&[u8]>| settings::change(old.unwrap_or_default(), changes);
        // A change to a damaged file waits like any other, and goes in once the player has mended it.
        let updated = self.update(SETTINGS, settings::MAX_BYTES, edit).await;
        updated.map_err(|error| error.naming(&self.store.describe(SETTINGS)))
    }
}
