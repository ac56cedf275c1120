//! Everything that the player has, as one file.

use tanchishe_formats::backup::Backup;
use tanchishe_formats::settings;
use tanchishe_formats::source::{MAX_FILE_BYTES, decode};
use tanchishe_text::{Message, msg};

use crate::summary::BATCH;
use crate::waiting::Change;
use crate::{Library, Read, Store, TableId, names};

fn as_text(file: Read) -> Result<Option<String>, Message> {
    let Some(bytes) = file? else { return Ok(None) };
    Ok(Some(decode(&bytes)?.into_owned()))
}

impl<S: Store> Library<S> {
    /// It has what is waiting to be written too, so it rescues that from a full store. A file or
    /// folder that cannot be read is left out, with a warning.
    pub async fn export(&mut self) -> Result<String, Message> {
        let mut paths = Vec::new();
        for table in self.list(names::GAMES).await {
            paths.extend(self.ranking(&TableId(table)).await);
        }
        for folder in names::FLAT_FOLDERS {
            let files = self.list(folder).await;
            let shown = files.iter().filter(|name| !name.starts_with('.'));
            paths.extend(shown.map(|name| format!("{folder}/{name}")));
        }
        paths.push(names::SETTINGS.into());

        let mut backup = Backup::default();
        for (path, text) in paths.iter().zip(self.texts_at(&paths).await) {
            match text {
                Ok(Some(text)) if names::check_importable(path).is_ok() => {
                    backup.0.insert(path.clone(), text);
                }
                Ok(Some(_)) => self.warn(path, msg!("backup-bad-name")),
                Ok(None) => {}
                Err(problem) => self.warn(path, problem),
            }
        }
        self.add_waiting(&mut backup);
        backup.0.insert(names::PROGRESS.into(), self.progress().await.ledger.to_string());

        let text = backup.to_string();
        if text.len() as u64 > MAX_FILE_BYTES {
            return Err(msg!("error-too-big", mib = MAX_FILE_BYTES >> 20));
        }
        Ok(text)
    }

    fn add_waiting(&self, Backup(files): &mut Backup) {
        for change in &self.waiting.changes {
            match change {
                // A game that has ended has no save any more.
                Change::Game { id, .. } => {
                    files.remove(&names::unfinished(id));
                }
                Change::MoveIn { path, text } if names::check_importable(path).is_ok() => {
                    files.entry(path.clone()).or_insert_with(|| text.clone());
                }
                Change::Settings(changes) => {
                    let old = files.get(names::SETTINGS).map_or("", String::as_str);
                    if let Ok(text) = settings::change(old.as_bytes(), changes) {
                        files.insert(names::SETTINGS.into(), text);
                    }
                }
                Change::Draft { .. } | Change::Ledger | Change::MoveIn { .. } => {}
            }
        }
        files.extend(self.waiting_files());
    }

    pub(crate) async fn text_at(&self, path: &str) -> Result<Option<String>, Message> {
        as_text(self.store.read(path, MAX_FILE_BYTES).await)
    }

    pub(crate) async fn texts_at(&self, paths: &[String]) -> Vec<Result<Option<String>, Message>> {
        let mut texts = Vec::new();
        for batch in paths.chunks(BATCH) {
            let files = self.store.read_many(batch, MAX_FILE_BYTES).await;
            texts.extend(files.into_iter().map(as_text));
        }
        texts
    }
}
