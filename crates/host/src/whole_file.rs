//! Writing a file whole or not at all.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

/// A file is written under this name and six more characters, and then renamed.
const PREFIX: &str = ".tanchishe-";
/// No write takes so long to begin, so an older file that is still empty is what a crash left.
const LONGEST_WRITE: Duration = Duration::from_secs(60);
/// On Windows, a virus scanner or an indexer that has the old file open blocks the rename.
const RENAME_WAITS: [u64; 5] = [10, 30, 100, 300, 600];

/// Writes beside the target and renames, so that a reader sees the old file or the new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link to the file, as people keep for their settings, stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let draft = write_beside(&path, bytes)?;
    with_patience(|| fs::rename(draft.path(), &path))
}

/// The same, but it fails with `AlreadyExists` if anything is at the path by then.
pub fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    write_beside(&path, bytes)?.persist_noclobber(&path)?;
    Ok(())
}

/// Ends a write that was too long to hold in memory. The draft must lie in the folder of `path`.
pub fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    keep_permissions(draft.as_file(), path);
    unless_unsupported(draft.as_file().sync_all())?;
    with_patience(|| fs::rename(draft.path(), path))
}

fn keep_permissions(draft: &File, path: &Path) {
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no modes to keep.
        let _ = draft.set_permissions(old.permissions());
    }
}

fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let open = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().prefix(PREFIX).make_in(folder, open)?;
    // The lock tells other programs that this write is alive. A shared one blocks no reader, but on
    // Windows it would block this writer, so there the file's age has to tell.
    if cfg!(unix) {
        let _ = draft.as_file().lock_shared();
    }
    keep_permissions(draft.as_file(), path);
    draft.as_file_mut().write_all(bytes)?;
    unless_unsupported(draft.as_file().sync_all())?;
    Ok(draft)
}

/// Some network and virtual file systems cannot sync, and keep the file all the same.
fn unless_unsupported(synced: io::Result<()>) -> io::Result<()> {
    match synced.as_ref().map_err(io::Error::kind) {
        Err(ErrorKind::InvalidInput | ErrorKind::Unsupported | ErrorKind::PermissionDenied) => {
            Ok(())
        }
        _ => synced,
    }
}

fn with_patience(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_blocked = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || (cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for wait in RENAME_WAITS {
        match attempt() {
            Err(error) if is_blocked(&error) => std::thread::sleep(Duration::from_millis(wait)),
            done => return done,
        }
    }
    attempt()
}

/// Deletes what writes that were killed have left in the folder of this file.
pub fn clear_leftovers_beside(path: &Path) {
    let Ok(path) = std::path::absolute(path) else { return };
    let Some(Ok(entries)) = path.parent().map(fs::read_dir) else { return };
    for entry in entries.flatten() {
        clear_if_temporary(&entry);
    }
}

/// Whether this is one of [`write_whole`]'s own files. One that a crash left behind is deleted.
pub fn clear_if_temporary(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let suffix = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
    let is_ours = suffix
        .is_some_and(|rest| rest.len() == 6 && rest.bytes().all(|b| b.is_ascii_alphanumeric()));
    if is_ours && is_abandoned(&entry.path()).unwrap_or(false) {
        let _ = fs::remove_file(entry.path());
    }
    is_ours
}

fn is_abandoned(path: &Path) -> io::Result<bool> {
    let file = File::open(path)?;
    let about = file.metadata()?;
    // A writer takes its lock before it writes a byte.
    if cfg!(unix) && about.len() > 0 {
        return Ok(file.try_lock().is_ok());
    }
    Ok(about.modified()?.elapsed().is_ok_and(|age| age > LONGEST_WRITE))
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
            let writer = scope.spawn(|| {
                for turn in 1..40 {
                    let _ = write_whole(&path, &versions[turn % 2]);
                }
            });
            while !writer.is_finished() {
                // Windows may refuse a reader for the moment of the rename.
                assert!(fs::read(&path).map_or(cfg!(windows), |bytes| versions.contains(&bytes)));
            }
        });
    }

    #[test]
    fn a_new_file_replaces_none() {
        let home = tempfile::TempDir::new().unwrap();
        let path = home.path().join("file");
        write_new(&path, b"first").unwrap();
        assert_eq!(write_new(&path, b"second").unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn what_a_killed_write_left_goes_at_once_and_nothing_else_does() {
        let home = tempfile::TempDir::new().unwrap();
        let target = home.path().join("file");
        let under_way = write_beside(&target, b"half").unwrap();
        let [killed, foreign] =
            [".tanchishe-Ab12Cd", ".tmpAb12Cd"].map(|name| home.path().join(name));
        fs::write(&killed, "half").unwrap();
        fs::write(&foreign, "half").unwrap();
        clear_leftovers_beside(&target);
        assert_eq!([&killed, &foreign, under_way.path()].map(Path::exists), [false, true, true]);
    }

    #[test]
    #[cfg(unix)]
    fn a_private_file_stays_private() {
        use std::os::unix::fs::PermissionsExt;
        let file = tempfile::NamedTempFile::new().unwrap();
        write_whole(file.path(), b"new").unwrap();
        assert_eq!(fs::metadata(file.path()).unwrap().permissions().mode() & 0o777, 0o600);
    }

    #[test]
    fn a_refused_sync_or_a_moments_block_loses_nothing_but_a_full_disk_is_told() {
        assert!(unless_unsupported(Err(ErrorKind::InvalidInput.into())).is_ok());
        assert!(unless_unsupported(Err(ErrorKind::StorageFull.into())).is_err());
        let mut results = vec![Ok(()), Err(ErrorKind::PermissionDenied.into())];
        assert!(with_patience(|| results.pop().unwrap()).is_ok());
    }
}
