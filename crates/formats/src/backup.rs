//! All of a player's files as one. See `docs/progress.md`.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use serde::Deserialize;
use tanchishe_text::{Message, msg};

use crate::level::{self, Level};
use crate::source::{decode, parse_json};

const VERSION: u32 = 1;

/// Each file's text, by its path in the library.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup(pub BTreeMap<String, String>);

#[derive(Deserialize)]
struct File {
    checksum: u32,
    files: BTreeMap<String, String>,
}

impl Backup {
    /// What to import from a file that the player picked: a whole backup, or one level. Returns
    /// `None` if the file is meant as neither.
    pub fn of_file(path: &str, bytes: &[u8]) -> Option<Result<Self, Message>> {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        let (_, extension) = name.rsplit_once('.').unwrap_or_default();
        if !["level", "nsnake", "gnl"].contains(&&*extension.to_lowercase()) {
            return Self::looks_like_backup(bytes).then(|| Self::parse(bytes));
        }
        if bytes.len() as u64 > level::MAX_BYTES {
            return Some(Err(msg!("error-too-big", mib = level::MAX_BYTES >> 20)));
        }
        Some(Self::of_level_file(name, bytes))
    }

    fn of_level_file(name: &str, bytes: &[u8]) -> Result<Self, Message> {
        // The level is parsed only to refuse a bad one. The file is kept as its author wrote it.
        Level::parse_as_written(bytes, name)?;
        let text = decode(bytes)?.into_owned();
        Ok(Self(BTreeMap::from([(format!("levels/{name}"), text)])))
    }

    fn looks_like_backup(bytes: &[u8]) -> bool {
        decode(bytes).is_ok_and(|text| text.trim_start().starts_with('{'))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        if !Self::looks_like_backup(bytes) {
            return Err(decode(bytes).err().unwrap_or(msg!("backup-not-one")));
        }
        let File { checksum, files } = parse_json(bytes, VERSION)?;
        let backup = Self(files);
        if backup.checksum() != checksum {
            return Err(msg!("backup-checksum"));
        }
        Ok(backup)
    }

    fn checksum(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for part in self.0.iter().flat_map(|(path, text)| [path, "\0", text, "\0"]) {
            hasher.update(part.as_bytes());
        }
        hasher.finalize()
    }
}

impl Display for Backup {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let file =
            serde_json::json!({ "version": VERSION, "checksum": self.checksum(), "files": self.0 });
        writeln!(f, "{file:#}")
    }
}
