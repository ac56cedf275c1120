//! A log that is written turn by turn, so that a long game takes no more memory than a short one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// It lies under a hidden name until it is [finished](Self::finish), and is removed if it never is.
pub struct LogFile {
    // The file is closed first, since Windows may not remove one that is open.
    file: BufWriter<File>,
    draft: Draft,
}

struct Draft(PathBuf);

impl Drop for Draft {
    fn drop(&mut self) {
        // After it was finished, there is nothing left to remove.
        let _ = fs::remove_file(&self.0);
    }
}

impl LogFile {
    pub(crate) fn create(folder: &Path, game: u64) -> io::Result<Self> {
        let path = folder.join(format!(".tanchishe-{}-{game}.part", std::process::id()));
        Ok(Self { file: BufWriter::new(File::create(&path)?), draft: Draft(path) })
    }

    pub fn add(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.file, "{line}")
    }

    pub fn finish(self, path: &Path) -> io::Result<()> {
        self.file.into_inner()?.sync_data()?;
        fs::rename(&self.draft.0, path)
    }
}
