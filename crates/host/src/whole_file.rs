//! Writing a file whole or not at all.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

/// A file is written under this name and six more characters, and then renamed.
const PREFIX: &str = ".tmp";
/// No write takes so long, so an older such file is what a crash left.
const LONGEST_WRITE: Duration = Duration::from_secs(60);
/// On Windows, a virus scanner or an indexer that has the old file open blocks the rename.
const RENAME_WAITS: [u64; 5] = [10, 30, 100, 300, 600];

/// Writes beside the target and renames, so that a reader sees the old file or the new.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link to the file, as people keep for their settings, stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder)?;
    let open = |draft: &Path| File::create_new(draft);
    let mut draft = tempfile::Builder::new().prefix(PREFIX).make_in(folder, open)?;
    if let Ok(old) = fs::metadata(&path) {
        // Some file systems have no modes to keep.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    unless_unsupported(draft.as_file().sync_all())?;
    let draft = draft.into_temp_path();
    with_patience(|| fs::rename(&draft, &path))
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

/// Whether this is one of [`write_whole`]'s own files. One that a crash left behind is deleted.
pub fn clear_if_temporary(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let suffix = name.to_str().and_then(|name| name.strip_prefix(PREFIX));
    let is_ours = suffix
        .is_some_and(|rest| rest.len() == 6 && rest.bytes().all(|b| b.is_ascii_alphanumeric()));
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    if is_ours && age() > Some(LONGEST_WRITE) {
        let _ = fs::remove_file(entry.path());
    }
    is_ours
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
