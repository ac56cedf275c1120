//! The player's files in IndexedDB: one object store, with each text under its path.

use std::cell::RefCell;
use std::future::IntoFuture;

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Error, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use tanchishe_storage::{GamesDigest, Write};
use wasm_bindgen::JsValue;

const NAME: &str = "tanchishe";
const VERSION: u32 = 1;
const FILES: &str = "files";
/// The key of the digest of all finished games, which is no file's path. Each write keeps it
/// current. A removal deletes it instead, since a full database refuses any write.
const DIGEST: &str = "/games-digest";

pub struct Database {
    connection: RefCell<idb::Database>,
}

/// The files, within one transaction.
struct Files {
    transaction: Transaction,
    store: ObjectStore,
}

async fn connect() -> Result<idb::Database, Error> {
    let builder = DatabaseBuilder::new(NAME).version(VERSION);
    builder.add_object_store(ObjectStoreBuilder::new(FILES)).build().await
}

impl Database {
    pub async fn open() -> Result<Self, Error> {
        Ok(Self { connection: RefCell::new(connect().await?) })
    }

    /// A browser closes the connection when the site's data is cleared, and Safari when it likes.
    async fn begin(&self, mode: TransactionMode) -> Result<Files, Error> {
        let mut transaction = self.connection.borrow().transaction(&[FILES], mode);
        if transaction.is_err() {
            let fresh = connect().await?;
            transaction = fresh.transaction(&[FILES], mode);
            self.connection.replace(fresh);
        }
        let transaction = transaction?;
        Ok(Files { store: transaction.object_store(FILES)?, transaction })
    }

    /// The paths of all that lies in the folder, or below it.
    pub async fn paths_under(&self, folder: &str) -> Result<Vec<String>, Error> {
        self.begin(TransactionMode::ReadOnly).await?.paths_under(folder).await
    }

    pub async fn read(&self, paths: &[&str]) -> Result<Vec<Option<String>>, Error> {
        self.begin(TransactionMode::ReadOnly).await?.read(paths).await
    }

    /// Writes all of them or none. Returns `false` if one does not hold what its writer saw.
    pub async fn write(&self, writes: &[Write<'_>]) -> Result<bool, Error> {
        let files = self.begin(TransactionMode::ReadWrite).await?;
        let paths: Vec<&str> = writes.iter().map(|write| write.path).chain([DIGEST]).collect();
        let mut old_texts = files.read(&paths).await?;
        let old_digest = parse_digest(old_texts.pop().flatten());

        let mut digest = old_digest;
        for (write, old) in writes.iter().zip(&old_texts) {
            if !write.replaces.allows(old.as_deref().map(str::as_bytes)) {
                return Ok(false);
            }
            if let (Some(digest), None) = (&mut digest, old) {
                digest.add(write.path);
            }
        }
        for write in writes {
            files.put(write.path, write.text)?;
        }
        if let Some(digest) = digest
            && Some(digest) != old_digest
        {
            files.put_digest(digest)?;
        }
        files.commit().await?;
        Ok(true)
    }

    pub async fn remove(&self, paths: &[String]) -> Result<(), Error> {
        let files = self.begin(TransactionMode::ReadWrite).await?;
        for path in paths {
            files.delete(path)?;
        }
        if GamesDigest::of(paths.iter().map(String::as_str)).count > 0 {
            files.delete(DIGEST)?;
        }
        files.commit().await
    }

    /// Returns `false` if `from` is gone. Finished games are never renamed.
    pub async fn rename(&self, from: &str, to: &str) -> Result<bool, Error> {
        let files = self.begin(TransactionMode::ReadWrite).await?;
        let Some(text) = files.read(&[from]).await?.pop().flatten() else { return Ok(false) };
        files.delete(from)?;
        files.put(to, &text)?;
        files.commit().await?;
        Ok(true)
    }

    pub async fn games_digest(&self) -> Result<GamesDigest, Error> {
        if let Some(digest) = parse_digest(self.read(&[DIGEST]).await?.pop().flatten()) {
            return Ok(digest);
        }
        let files = self.begin(TransactionMode::ReadWrite).await?;
        let digest = GamesDigest::of(files.paths_under("games").await?.iter().map(String::as_str));
        files.put_digest(digest)?;
        // If there is no room for it, it is only worked out again the next time.
        let _ = files.commit().await;
        Ok(digest)
    }
}

fn parse_digest(text: Option<String>) -> Option<GamesDigest> {
    serde_json::from_str(&text?).ok()
}

impl Files {
    async fn paths_under(&self, folder: &str) -> Result<Vec<String>, Error> {
        // `0` is the character after `/`.
        let [first, end] = ['/', '0'].map(|c| JsValue::from(format!("{folder}{c}")));
        let range = KeyRange::bound(&first, &end, None, Some(true))?;
        let keys = self.store.get_all_keys(Some(Query::KeyRange(range)), None)?.await?;
        Ok(keys.iter().filter_map(JsValue::as_string).collect())
    }

    /// Asks for all before it waits for any, so that the answers travel together.
    async fn read(&self, paths: &[&str]) -> Result<Vec<Option<String>>, Error> {
        let mut requests = Vec::new();
        for &path in paths {
            requests.push(self.store.get(JsValue::from(path))?.into_future());
        }
        let mut texts = Vec::new();
        for request in requests {
            texts.push(request.await.map(|value| value.as_ref().and_then(JsValue::as_string)));
        }
        texts.into_iter().collect()
    }

    fn put(&self, path: &str, text: &str) -> Result<(), Error> {
        self.store.put(&text.into(), Some(&path.into()))?;
        Ok(())
    }

    fn put_digest(&self, digest: GamesDigest) -> Result<(), Error> {
        self.put(DIGEST, &serde_json::to_string(&digest).expect("a digest is plain data"))
    }

    fn delete(&self, path: &str) -> Result<(), Error> {
        self.store.delete(JsValue::from(path))?;
        Ok(())
    }

    /// Only this says whether the changes are stored. A full database shows as an aborted transaction.
    async fn commit(self) -> Result<(), Error> {
        let outcome = self.transaction.commit()?.await;
        if outcome.is_ok_and(|outcome| outcome.is_committed()) {
            return Ok(());
        }
        Err(self
            .store
            .transaction()
            .error()
            .map_or(Error::DomExceptionNotFound, Error::DomException))
    }
}
