//! A level that is still being drawn, and so may have no start yet.

use std::fmt::{self, Display, Formatter};

use tanchishe_text::{Message, excerpt, msg};

use super::{Level, own};
use crate::source::decode;
use crate::value;

const HEADING: &str = "tanchishe draft";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub level: Level,
    /// The file that it was opened from or last saved to.
    pub file: Option<String>,
}

impl Draft {
    pub fn parse(bytes: &[u8]) -> Result<Self, Message> {
        let text = decode(bytes)?;
        let mut parts = text.trim_start().splitn(3, '\n');
        let mut line = |start: &str| {
            let line = parts.next().unwrap_or_default();
            let rest = line.trim().strip_prefix(start).map(str::trim);
            rest.ok_or_else(|| msg!("error-expected", what = start, value = excerpt(line)))
        };
        value::check_version(value::number(line(HEADING)?, 1..=u32::MAX)?, VERSION)?;
        // Saving writes to this name, so it must stay inside the folder of levels.
        let file = Some(line("file:")?)
            .filter(|file| !file.is_empty() && !file.contains(['/', '\\', ':']));
        let level = own::parse(parts.next().unwrap_or_default(), "?".into())?;
        Ok(Self { level, file: file.map(String::from) })
    }
}

impl Display for Draft {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let file = self.file.as_deref().filter(|file| !file.contains('\n')).unwrap_or_default();
        write!(f, "{HEADING} {VERSION}\nfile: {file}\n{}", self.level)
    }
}
