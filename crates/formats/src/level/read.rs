//! Telling which format a level file is in.

use tanchishe_text::{Message, msg};

use super::model::Level;
use super::{nibbles, nsnake, own};
use crate::source::{decode, place};
use crate::value::{self, MAX_NAME_CHARS};

impl Level {
    /// Reads a file in any of the formats. A level without a name takes it from `file_name`.
    ///
    /// To play a level that a player supplied, call `tanchishe_content::level_file::parse`
    /// instead. This function lets a copy keep the name of a built-in level, and so earn its stars.
    pub fn parse_as_written(bytes: &[u8], file_name: &str) -> Result<Self, Message> {
        let text = decode(bytes)?;
        let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem);
        let stem: String = stem.chars().take(MAX_NAME_CHARS).collect();
        let name = value::name(&stem).unwrap_or_else(|_| "?".into());
        if text.trim().is_empty() {
            Err(msg!("level-empty"))
        } else if own::recognises(&text) {
            own::parse(&text, name).and_then(own::with_a_start)
        } else if nsnake::recognises(&text) {
            nsnake::parse(&text, name)
        } else if nibbles::recognises(&text) || file_name.to_lowercase().ends_with(".gnl") {
            nibbles::parse(&text, name)
        } else {
            Err(msg!("level-unknown").within(place(1, 1)))
        }
    }
}
