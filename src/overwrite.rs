//! The check that keeps `-o` from writing over an unrelated file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Whether something is at `path` that a command's output must not replace.
///
/// A file may be replaced if it is empty, or if `is_own_kind` accepts its first `signature_bytes`.
pub fn holds_something_else(
    path: &Path,
    signature_bytes: usize,
    is_own_kind: fn(&[u8]) -> bool,
) -> bool {
    if !path.is_file() {
        return path.exists();
    }
    let mut start = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(signature_bytes as u64).read_to_end(&mut start));
    let is_replaceable = read.is_ok() && (start.is_empty() || is_own_kind(&start));
    !is_replaceable
}
