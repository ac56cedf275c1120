//! The library's store, as files in the user's folders.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tanchishe_storage::Store;
use tanchishe_text::{Message, msg};

use crate::files;
use crate::whole_file::{clear_if_temporary, write_whole};

/// A held file is replaced at every save, so its lock is on an empty file in this folder.
const LOCKS: &str = "locks";

pub struct Disk {
    settings: PathBuf,
    data: PathBuf,
    /// The system lets go of a lock however the program ends.
    locks: BTreeMap<PathBuf, File>,
}

impl Disk {
    /// `TANCHISHE_HOME`, or else the platform's folders for settings and for data.
    pub fn of_user() -> Result<Self, Message> {
        if let Some(home) = std::env::var_os("TANCHISHE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(&std::path::absolute(home).map_err(files::explain)?));
        }
        let base =
            etcetera::base_strategy::choose_native_strategy().map_err(|_| msg!("error-no-home"))?;
        // Apple keeps its preferences folder for files that it manages itself.
        let settings = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
        Ok(Self {
            settings: settings.join("tanchishe"),
            data: base.data_dir().join("tanchishe"),
            locks: BTreeMap::new(),
        })
    }

    pub fn at(home: &Path) -> Self {
        Self { settings: home.into(), data: home.into(), locks: BTreeMap::new() }
    }

    pub fn locate(&self, path: &str) -> PathBuf {
        let root = if path.ends_with(".toml") { &self.settings } else { &self.data };
        path.split('/').fold(root.clone(), |folder, part| folder.join(part))
    }

    fn lock_of(&self, path: &str) -> PathBuf {
        self.data.join(LOCKS).join(path.replace('/', "-"))
    }

    /// Deletes what crashes have left: half-written files, and locks that nobody has.
    pub fn tidy(&self) {
        let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
        for entry in entries(&self.settings) {
            clear_if_temporary(&entry);
        }
        for folder in ["unfinished", "levels", "drafts"] {
            self.list(folder);
        }
        for lock in entries(&self.data.join(LOCKS)) {
            let is_old =
                || lock.metadata().ok()?.modified().ok()?.elapsed().ok()?.as_secs().checked_sub(60);
            if is_old().is_some() && !is_locked(&lock.path()) {
                let _ = fs::remove_file(lock.path());
            }
        }
    }
}

fn is_locked(lock: &Path) -> bool {
    File::open(lock)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

impl Drop for Disk {
    fn drop(&mut self) {
        for (path, _) in std::mem::take(&mut self.locks) {
            let _ = fs::remove_file(path);
        }
    }
}

impl Store for Disk {
    fn list(&self, folder: &str) -> Vec<Result<String, Message>> {
        let path = self.locate(folder);
        let entries = match fs::read_dir(&path) {
            Ok(entries) => entries,
            Err(error) if error.kind() == ErrorKind::NotFound => return Vec::new(),
            // A stray file among the score tables is no table, and no trouble.
            Err(error)
                if error.kind() == ErrorKind::NotADirectory
                    && (folder.contains('/') || !path.exists()) =>
            {
                return Vec::new();
            }
            Err(error) => return vec![Err(files::explain(error))],
        };
        let entries = entries.filter(|entry| !entry.as_ref().is_ok_and(clear_if_temporary));
        let name = |entry: std::io::Result<fs::DirEntry>| {
            let name = entry.map_err(files::explain)?.file_name().into_string();
            name.map_err(|name| msg!("error-file-name", name = name.display()))
        };
        entries.map(name).collect()
    }

    fn read(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>, Message> {
        let path = self.locate(path);
        match fs::metadata(&path) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => Err(files::explain(error)),
            // Anything but a plain file, such as a pipe, could make the read wait for ever.
            about => about
                .is_ok_and(|about| about.is_file())
                .then(|| files::read(&path, limit))
                .transpose(),
        }
    }

    fn write(&mut self, path: &str, text: &str) -> Result<(), Message> {
        write_whole(&self.locate(path), text.as_bytes()).map_err(files::explain)
    }

    fn remove(&mut self, path: &str) {
        // A game that ended before its first save has no file.
        let _ = fs::remove_file(self.locate(path));
    }

    fn rename(&mut self, from: &str, to: &str) -> bool {
        fs::rename(self.locate(from), self.locate(to)).is_ok()
    }

    /// A file system without locks just loses this guard against playing one game twice.
    fn set_held(&mut self, path: &str, held: bool) {
        let lock = self.lock_of(path);
        if !held && self.locks.remove(&lock).is_some() {
            let _ = fs::remove_file(lock);
        } else if held && !self.locks.contains_key(&lock) {
            let file = fs::create_dir_all(self.data.join(LOCKS)).and_then(|()| File::create(&lock));
            if let Some(file) = file.ok().filter(|file| file.try_lock().is_ok()) {
                self.locks.insert(lock, file);
            }
        }
    }

    fn is_held(&self, path: &str) -> bool {
        is_locked(&self.lock_of(path))
    }

    fn describe(&self, path: &str) -> String {
        self.locate(path).display().to_string()
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn a_game_is_held_through_every_save_until_its_program_lets_go() {
        let home = tempfile::TempDir::new().unwrap();
        let (mut player, other) = (Disk::at(home.path()), Disk::at(home.path()));
        player.set_held("saves/a", true);
        std::thread::scope(|scope| {
            let saving = scope.spawn(|| (0..30).for_each(|_| player.write("saves/a", "").unwrap()));
            while !saving.is_finished() {
                assert!(other.is_held("saves/a"));
            }
        });
        player.set_held("saves/a", false);
        assert!(!other.is_held("saves/a"));
    }

    #[test]
    fn what_a_crash_left_is_cleared_and_a_write_under_way_is_not() {
        let home = tempfile::TempDir::new().unwrap();
        let yesterday = SystemTime::now() - Duration::from_secs(86_400);
        for (name, time) in
            [(".tmpAb12Cd", yesterday), (".tmpXy34Zw", SystemTime::now()), (".tmp", yesterday)]
        {
            File::create(home.path().join(name)).unwrap().set_modified(time).unwrap();
        }
        Disk::at(home.path()).tidy();
        let exists =
            [".tmpAb12Cd", ".tmpXy34Zw", ".tmp"].map(|name| home.path().join(name).exists());
        assert_eq!(exists, [false, true, true]);
    }
}
