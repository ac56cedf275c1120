//! A log that is written turn by turn, so that a long game takes no more memory than a short one.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// It lies under a hidden name, and is removed unless it is given another.
pub struct LogFile(BufWriter<NamedTempFile>);

impl LogFile {
    pub(crate) fn create(folder: &Path) -> io::Result<Self> {
        let mut name = tempfile::Builder::new();
        name.prefix(".arena-").suffix(".part");
        Ok(Self(BufWriter::new(name.make_in(folder, |draft| File::create_new(draft))?)))
    }

    pub fn add(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.0, "{line}")
    }

    /// The file with every line written, still under its hidden name.
    pub fn into_draft(self) -> io::Result<NamedTempFile> {
        Ok(self.0.into_inner()?)
    }
}
