//! The library's store in a browser: the database, and what the tabs that share it tell each other.

use tanchishe_storage::{
    GamesDigest, MemoryStore, Read, Space, Store, Write, WriteError, names_in,
};
use tanchishe_text::{Message, msg};
use wasm_bindgen::prelude::*;

use super::database::Database;

#[wasm_bindgen(raw_module = "./tabs.js")]
extern "C" {
    fn setHeld(path: &str, held: bool);
    fn isHeld(path: &str) -> bool;
    async fn isHeldByAnotherTab(path: &str) -> JsValue;
    fn tellOtherTabs(what: &str, path: &str);
}

#[wasm_bindgen(raw_module = "./keeping.js")]
extern "C" {
    async fn spaceUsed() -> JsValue;
    async fn spaceAllowed() -> JsValue;
}

pub enum Storage {
    Lasting(Database),
    /// The browser blocks its database, so scores and levels last only for this visit.
    Passing(MemoryStore),
}

impl Storage {
    pub async fn open() -> Self {
        Database::open().await.map_or_else(|_| Self::Passing(MemoryStore::default()), Self::Lasting)
    }
}

fn explain(error: &idb::Error) -> Message {
    match error {
        idb::Error::DomException(exception) if exception.name() == "QuotaExceededError" => {
            msg!("storage-full")
        }
        idb::Error::DomException(exception) => msg!("storage-failed", cause = exception.name()),
        other => msg!("storage-failed", cause = other),
    }
}

fn within_limit(text: Option<String>, limit: u64) -> Read {
    match text {
        Some(text) if text.len() as u64 > limit => Err(msg!("error-too-big", mib = limit >> 20)),
        text => Ok(text.map(String::into_bytes)),
    }
}

impl Store for Storage {
    async fn list(&self, folder: &str) -> Vec<Result<String, Message>> {
        match self {
            Self::Passing(memory) => memory.list(folder).await,
            Self::Lasting(database) => match database.paths_under(folder).await {
                Ok(paths) => names_in(folder, paths.iter().map(String::as_str)),
                Err(error) => vec![Err(explain(&error))],
            },
        }
    }

    async fn read(&self, path: &str, limit: u64) -> Read {
        self.read_many(&[path.into()], limit).await.remove(0)
    }

    async fn read_many(&self, paths: &[String], limit: u64) -> Vec<Read> {
        let database = match self {
            Self::Passing(memory) => return memory.read_many(paths, limit).await,
            Self::Lasting(database) => database,
        };
        let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
        match database.read(&paths).await {
            Ok(texts) => texts.into_iter().map(|text| within_limit(text, limit)).collect(),
            Err(error) => vec![Err(explain(&error)); paths.len()],
        }
    }

    async fn write(&mut self, writes: &[Write<'_>]) -> Result<(), WriteError> {
        match self {
            Self::Passing(memory) => memory.write(writes).await,
            Self::Lasting(database) => match database.write(writes).await {
                Ok(true) => Ok(()),
                Ok(false) => Err(WriteError::Changed),
                Err(error) => Err(WriteError::Failed(explain(&error))),
            },
        }
    }

    async fn remove(&mut self, paths: &[String]) -> Result<(), Message> {
        let database = match self {
            Self::Passing(memory) => return memory.remove(paths).await,
            Self::Lasting(database) => database,
        };
        database.remove(paths).await.map_err(|error| explain(&error))?;
        if let [path] = paths {
            tellOtherTabs("deleted", path);
        }
        Ok(())
    }

    async fn rename(&mut self, from: &str, to: &str) -> Result<bool, Message> {
        let database = match self {
            Self::Passing(memory) => return memory.rename(from, to).await,
            Self::Lasting(database) => database,
        };
        let is_renamed = database.rename(from, to).await.map_err(|error| explain(&error))?;
        if is_renamed {
            tellOtherTabs("taken", from);
        }
        Ok(is_renamed)
    }

    fn set_held(&mut self, path: &str, held: bool) {
        setHeld(path, held);
    }

    /// A tab can be frozen for days, so no tab heeds another's hold. The last to take a game up has
    /// it, and the one that held it is told.
    fn is_held(&self, path: &str) -> bool {
        isHeld(path)
    }

    async fn is_in_use(&self, path: &str) -> bool {
        isHeld(path) || isHeldByAnotherTab(path).await.is_truthy()
    }

    async fn games_digest(&self) -> Option<GamesDigest> {
        let Self::Lasting(database) = self else { return None };
        database.games_digest().await.ok()
    }

    async fn space(&self) -> Option<Space> {
        let Self::Lasting(_) = self else { return None };
        let used = spaceUsed().await.as_f64()? as u64;
        let limit = spaceAllowed().await.as_f64()? as u64;
        Some(Space { used, limit })
    }

    fn why_nothing_lasts(&self) -> Option<Message> {
        matches!(self, Self::Passing(_)).then(|| msg!("storage-blocked"))
    }

    /// Nobody can look into the database, so its folders would mean nothing to the player.
    fn describe(&self, path: &str) -> String {
        path.rsplit('/').next().unwrap_or(path).into()
    }
}
