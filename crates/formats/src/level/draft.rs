//! A level that is still being drawn, and so may have no start yet.

use std::fmt::{self, Display, Formatter};

use tanchishe_text::{Message, excerpt, msg};

use super::model::Level;
use super::own;
use crate::source::decode;
use crate::value;

const HEADING: &str = "tanchishe draft";
/// Version 2 added the checksum.
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub level: Level,
    /// The file that it was opened from or last saved to.
    pub file: Option<String>,
    /// The CRC-32 that the file had then. Saving replaces the file only if it is unchanged.
    pub checksum: Option<u32>,
}

impl Draft {
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        let text = decode(bytes)?;
        let mut rest = text.trim_start();
        let version = value::number(take_line(&mut rest, HEADING)?, 1..=u32::MAX)?;
        value::check_version(version, VERSION)?;
        let file = take_line(&mut rest, "file:")?;
        // Saving writes to this name, so it must stay inside the folder of levels.
        let is_usable = !file.is_empty() && !file.contains(['/', '\\', ':']);
        let checksum = match take_line(&mut rest, "checksum:") {
            Ok(digits) => Some(value::number(digits, 0..=u32::MAX)?),
            Err(_) => None,
        };
        let level = own::parse(rest, "?".into())?;
        Ok(Self { level, file: is_usable.then(|| file.into()), checksum })
    }
}

/// Takes the first line off `text` if it begins with `start`, and returns the rest of that line.
fn take_line<'a>(text: &mut &'a str, start: &str) -> Result<&'a str, Message> {
    let (line, others) = text.split_once('\n').unwrap_or((text, ""));
    let Some(value) = line.trim().strip_prefix(start) else {
        return Err(msg!("error-expected", what = start, value = excerpt(line)));
    };
    *text = others;
    Ok(value.trim())
}

impl Display for Draft {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let file = self.file.as_deref().filter(|file| !file.contains('\n')).unwrap_or_default();
        writeln!(f, "{HEADING} {VERSION}\nfile: {file}")?;
        if let Some(checksum) = self.checksum {
            writeln!(f, "checksum: {checksum}")?;
        }
        write!(f, "{}", self.level)
    }
}
