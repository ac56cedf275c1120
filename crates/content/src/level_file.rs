//! The one way to read a level that a player supplied, in a file or in a link.

use tanchishe_formats::level::Level;
use tanchishe_text::Message;

use crate::campaign;

/// The format is told by the contents. A level without a name takes it from `file_name`.
///
/// A copy of a campaign level that also has its name gets a number after that name. Replays know a
/// level by its name, so the copy would otherwise earn the campaign's stars.
pub fn parse(bytes: &[u8], file_name: &str) -> Result<Level, Message> {
    let mut level = Level::parse_as_written(bytes, file_name)?;
    if campaign::has_lookalike_of(&level) {
        level.name.push_str(" (2)");
    }
    Ok(level)
}
