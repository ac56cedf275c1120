//! The library's store, as files in the user's folders.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tanchishe_storage::Store;
use tanchishe_text::{Message, msg};

use crate::files;

pub struct Disk {
    settings: PathBuf,
    data: PathBuf,
    /// The game in play, locked. The system lets go of a lock however the program ends.
    held: Option<(String, File)>,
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
            held: None,
        })
    }

    pub fn at(home: &Path) -> Self {
        Self { settings: home.into(), data: home.into(), held: None }
    }

    pub fn locate(&self, path: &str) -> PathBuf {
        let root = if path.ends_with(".toml") { &self.settings } else { &self.data };
        path.split('/').fold(root.clone(), |folder, part| folder.join(part))
    }

    fn release(&mut self, path: &str) {
        self.held.take_if(|(held, _)| held == path);
    }

    /// A file system without locks just loses this guard against playing one game twice.
    fn hold(&mut self, path: &str, file: File) {
        self.held = file.try_lock().is_ok().then(|| (path.into(), file));
    }
}

/// Writes beside the target and renames, so that a reader sees the old file or the new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<File> {
    // A link to the file, as people keep for their settings, stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let open = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(folder, open)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(path)?)
}

impl Store for Disk {
    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.locate(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn read(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>, Message> {
        // Anything but a plain file, such as a pipe, could make the read wait for ever.
        let path = self.locate(path);
        path.is_file().then(|| files::read(&path, limit)).transpose()
    }

    fn write(&mut self, path: &str, text: &str, hold: bool) -> Result<(), Message> {
        self.release(path);
        let file = write_whole(&self.locate(path), text.as_bytes()).map_err(files::explain)?;
        if hold {
            self.hold(path, file);
        }
        Ok(())
    }

    fn remove(&mut self, path: &str) {
        self.release(path);
        // A game that ended before its first save has no file.
        let _ = fs::remove_file(self.locate(path));
    }

    fn claim(&mut self, from: &str, to: &str) -> bool {
        let claimed = fs::rename(self.locate(from), self.locate(to))
            .and_then(|()| File::open(self.locate(to)));
        claimed.map(|file| self.hold(to, file)).is_ok()
    }

    fn is_held(&self, path: &str) -> bool {
        File::open(self.locate(path))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    fn describe(&self, path: &str) -> String {
        self.locate(path).display().to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_never_sees_half_a_write() {
        let home = tempfile::TempDir::new().unwrap();
        let path = home.path().join("file");
        let versions = [vec![b'a'; 300_000], vec![b'b'; 200_000]];
        write_whole(&path, &versions[0]).unwrap();
        std::thread::scope(|scope| {
            let writer = scope
                .spawn(|| (1..40).for_each(|turn| _ = write_whole(&path, &versions[turn % 2])));
            while !writer.is_finished() {
                // Windows may refuse a reader for the moment of the rename.
                assert!(fs::read(&path).map_or(cfg!(windows), |bytes| versions.contains(&bytes)));
            }
        });
    }

    #[test]
    fn a_game_is_held_only_while_its_program_plays_it() {
        let home = tempfile::TempDir::new().unwrap();
        let (mut player, other) = (Disk::at(home.path()), Disk::at(home.path()));
        player.write("saves/a", "", true).unwrap();
        assert!(other.is_held("saves/a"));
        player.write("saves/a", "", false).unwrap();
        assert!(
            !other.is_held("saves/a")
                && player.claim("saves/a", "saves/b")
                && other.is_held("saves/b")
        );
        assert!(!player.claim("saves/a", "saves/c"));
    }
}
