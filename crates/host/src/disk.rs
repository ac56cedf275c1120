//! The library's store, as files in the user's folders.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use tanchishe_storage::{Read, Replaces, Store, Write, WriteError};
use tanchishe_text::{Message, msg};

use crate::files;
use crate::whole_file::{clear_if_temporary, write_new, write_whole};

/// A held file is replaced at every save, so its lock is on an empty file in this folder.
const LOCKS: &str = "locks";
/// Whoever locks this file may compare a shared file with what it saw, and replace it.
const TURN_TO_WRITE: &str = "writing";
/// A program that was suspended in its turn must not hold the others up for ever.
const LONGEST_TURN: Duration = Duration::from_secs(5);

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
        for entry in entries(&self.data) {
            clear_if_temporary(&entry);
        }
        for folder in ["unfinished", "levels", "drafts", "exports", "cache"] {
            self.names_in(folder);
        }
        for lock in entries(&self.data.join(LOCKS)) {
            let is_old =
                || lock.metadata().ok()?.modified().ok()?.elapsed().ok()?.as_secs().checked_sub(60);
            if lock.file_name() != TURN_TO_WRITE && is_old().is_some() && !is_locked(&lock.path()) {
                let _ = fs::remove_file(lock.path());
            }
        }
    }

    fn names_in(&self, folder: &str) -> Vec<Result<String, Message>> {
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
        let name = |entry: io::Result<fs::DirEntry>| {
            let name = entry.map_err(files::explain)?.file_name().into_string();
            name.map_err(|name| msg!("error-file-name", name = name.display()))
        };
        entries.map(name).collect()
    }

    /// Returns `false` if the path does not hold what the writer saw.
    fn write_one(&self, write: &Write) -> io::Result<bool> {
        let path = self.locate(write.path);
        let bytes = write.text.as_bytes();
        match write.replaces {
            Replaces::Anything => write_whole(&path, bytes)?,
            Replaces::Nothing if path.is_file() => return Ok(false),
            // A link that leads nowhere has nothing to lose.
            Replaces::Nothing if path.is_symlink() => write_whole(&path, bytes)?,
            Replaces::Nothing => match write_new(&path, bytes) {
                Err(_) if path.is_file() => return Ok(false),
                written => written?,
            },
            Replaces::Exactly(seen) => {
                let _turn = self.wait_for_turn()?;
                match fs::read(&path) {
                    Ok(current) if current == seen => write_whole(&path, bytes)?,
                    Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
                    _ => return Ok(false),
                }
            }
        }
        Ok(true)
    }

    /// The turn lasts until the file is dropped. On a file system without locks, it is always ours.
    fn wait_for_turn(&self) -> io::Result<File> {
        let folder = self.data.join(LOCKS);
        fs::create_dir_all(&folder)?;
        let file = File::create(folder.join(TURN_TO_WRITE))?;
        let start = Instant::now();
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if start.elapsed() > LONGEST_TURN {
                return Err(ErrorKind::ResourceBusy.into());
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(file)
    }

    /// It names the top folder, since the path below that is ours and means nothing to the player.
    fn explain(&self, error: io::Error, path: &str) -> Message {
        let top = path.split('/').next().unwrap_or(path);
        files::explain(error).within(self.describe(top))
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
    async fn list(&self, folder: &str) -> Vec<Result<String, Message>> {
        self.names_in(folder)
    }

    async fn read(&self, path: &str, limit: u64) -> Read {
        let path = self.locate(path);
        match fs::metadata(&path) {
            Ok(about) if about.is_file() => files::read(&path, limit).map(Some),
            // Anything but a plain file, such as a pipe, could make the read wait for ever.
            Ok(_) => Ok(None),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            Err(error) => Err(files::explain(error)),
        }
    }

    async fn write(&mut self, writes: &[Write<'_>]) -> Result<(), WriteError> {
        for write in writes {
            match self.write_one(write) {
                Ok(true) => {}
                Ok(false) => return Err(WriteError::Changed),
                Err(error) => return Err(WriteError::Failed(self.explain(error, write.path))),
            }
        }
        Ok(())
    }

    async fn remove(&mut self, paths: &[String]) -> Result<(), Message> {
        for path in paths {
            let file = self.locate(path);
            if let Err(error) = fs::remove_file(&file)
                && file.exists()
            {
                return Err(self.explain(error, path));
            }
        }
        Ok(())
    }

    async fn rename(&mut self, from: &str, to: &str) -> Result<bool, Message> {
        match fs::rename(self.locate(from), self.locate(to)) {
            Ok(()) => Ok(true),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
            Err(error) => Err(self.explain(error, from)),
        }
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
    use std::time::SystemTime;

    use tanchishe_storage::block_on;

    use super::*;

    #[test]
    fn a_game_is_held_through_every_save_until_its_program_lets_go() {
        let home = tempfile::TempDir::new().unwrap();
        let (mut player, other) = (Disk::at(home.path()), Disk::at(home.path()));
        player.set_held("saves/a", true);
        std::thread::scope(|scope| {
            let save = Write { path: "saves/a", text: "", replaces: Replaces::Anything };
            let player = &mut player;
            let saving = scope.spawn(move || block_on(player.write(&[save; 30])).unwrap());
            while !saving.is_finished() {
                assert!(other.is_held("saves/a"));
            }
        });
        player.set_held("saves/a", false);
        assert!(!other.is_held("saves/a"));
    }

    #[test]
    fn programs_that_count_up_in_one_file_lose_no_step() {
        let home = tempfile::TempDir::new().unwrap();
        let count_up = || {
            let mut disk = Disk::at(home.path());
            let mut steps = 0;
            while steps < 20 {
                let seen = block_on(disk.read("count", 99)).unwrap();
                let text = "+".repeat(seen.as_ref().map_or(0, Vec::len) + 1);
                let replaces = Replaces::what_was_read(seen.as_deref());
                match block_on(disk.write(&[Write { path: "count", text: &text, replaces }])) {
                    Ok(()) => steps += 1,
                    Err(error) => assert_eq!(error, WriteError::Changed),
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(count_up);
            }
        });
        assert_eq!(fs::read(home.path().join("count")).unwrap().len(), 60);
    }

    #[test]
    fn what_a_crash_left_is_cleared_and_a_write_under_way_is_not() {
        let home = tempfile::TempDir::new().unwrap();
        let yesterday = SystemTime::now() - Duration::from_secs(86_400);
        for (name, time) in [
            (".tanchishe-Ab12Cd", yesterday),
            (".tanchishe-Xy34Zw", SystemTime::now()),
            (".tanchishe-", yesterday),
        ] {
            File::create(home.path().join(name)).unwrap().set_modified(time).unwrap();
        }
        Disk::at(home.path()).tidy();
        let exists = [".tanchishe-Ab12Cd", ".tanchishe-Xy34Zw", ".tanchishe-"]
            .map(|name| home.path().join(name).exists());
        assert_eq!(exists, [false, true, true]);
    }
}
