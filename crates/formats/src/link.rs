//! The query of a link to the browser game, such as `mode=sprint&seed=7`.
//!
//! Which game a query means is for `tanchishe_content::game_link` to say.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use tanchishe_text::{Message, msg};

use crate::level::Level;
use crate::options::OptionTexts;

/// Common web servers take no longer address.
pub const MAX_CHARS: usize = 8_000;
/// A value of `level` that starts with this holds a whole level file, compressed.
const PACKED: &str = "map-";
const MAX_UNPACKED_BYTES: usize = 64 << 10;

/// Splits a query into names and values. Chat programs add their own, so some may be unknown to us.
pub fn split(query: &str) -> Result<OptionTexts, Message> {
    if query.len() > MAX_CHARS {
        return Err(msg!("link-too-long", max = MAX_CHARS));
    }
    let mut given = Vec::new();
    for (name, text) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        let name = name.trim();
        // Level files and Python say `twists`, so people write it in links too. If it were ignored
        // as unknown, such a link would silently open a plain game.
        let name = if name.eq_ignore_ascii_case("twists") { "twist" } else { name };
        given.push((name.into(), text.into()));
    }
    Ok(OptionTexts { prefix: "", given })
}

/// The query that plays a drawn level.
pub fn of_level(level: &Level) -> Result<String, Message> {
    Ok(format!("level={}", pack(level)?))
}

/// The value of `level` that holds this level's whole file.
pub fn pack(level: &Level) -> Result<String, Message> {
    pack_text(&level.to_string())
}

/// The same for a room's rules. Protocol 1 fixes their levels at version 2, which its clients read.
/// Only a level that needs the `first` line of version 3 keeps its own heading.
pub fn pack_for_room(level: &Level) -> Result<String, Message> {
    let text = level.to_string();
    match text.split_once('\n') {
        Some((_, rest)) if !text.contains("\nfirst:") => {
            pack_text(&format!("tanchishe level 2\n{rest}"))
        }
        _ => pack_text(&text),
    }
}

fn pack_text(text: &str) -> Result<String, Message> {
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9));
    let query_length = "level=".len() + PACKED.len() + packed.len();
    if query_length >= MAX_CHARS || text.len() > MAX_UNPACKED_BYTES {
        return Err(msg!("link-level-too-big"));
    }
    Ok(format!("{PACKED}{packed}"))
}

/// The level file in a value of `level`, or in a whole link. Returns `None` if there is none.
pub fn unpack_file(text: &str) -> Option<Result<Vec<u8>, Message>> {
    let from_value = text.split_once("level=").map_or(text, |(_, rest)| rest);
    let value = from_value.split('&').next()?;
    let base64 = value.trim().strip_prefix(PACKED)?;
    // Broken Base64 gives no bytes, which then fail to decompress like any other damage.
    let packed = URL_SAFE_NO_PAD.decode(base64).unwrap_or_default();
    let file = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES);
    Some(file.map_err(|_| msg!("link-level-damaged")))
}
