//! Finding a link among the words that were pasted with it.

use tanchishe_text::half_width;

const SCHEMES: [&str; 4] = ["http://", "https://", "ws://", "wss://"];
const ROOM_KEY: &str = "room=";
const OPENING_MARKS: [char; 3] = ['(', '\'', ':'];
const CLOSING_MARKS: [char; 8] = ['.', ',', ';', ':', '!', '?', ')', '\''];

/// A room's link goes before any other. Text with no link in it is taken for a bare address.
pub fn find_link(text: &str) -> String {
    let plain: String = text.chars().map(half_width).collect();
    // Chinese puts no space around a link, so any character beyond ASCII ends a word too.
    let ends_word = |c: char| c.is_whitespace() || !c.is_ascii() || "\"<>`".contains(c);
    let words: Vec<&str> = plain.split(ends_word).collect();
    let with_room = words.iter().find(|word| end_of_code(word).is_some());
    let with_scheme = words.iter().find(|word| start_of_scheme(word).is_some());
    let mut link = with_room.or(with_scheme).copied().unwrap_or(plain.trim());
    if let Some(start) = start_of_scheme(link) {
        link = &link[start..];
    }
    if let Some(end) = end_of_code(link) {
        link = &link[..end];
    }
    link = link.trim_start_matches(OPENING_MARKS).trim_end_matches(CLOSING_MARKS);
    // The brackets of an IPv6 address come in a pair.
    if !link.contains('[') {
        link = link.trim_end_matches(']');
    }
    link.into()
}

fn start_of_scheme(word: &str) -> Option<usize> {
    let lower = word.to_ascii_lowercase();
    SCHEMES.iter().filter_map(|scheme| lower.find(scheme)).min()
}

fn end_of_code(word: &str) -> Option<usize> {
    let lower = word.to_ascii_lowercase();
    let mut keys = lower.match_indices(ROOM_KEY).map(|(index, _)| index);
    let start = keys.find(|&index| lower[..index].ends_with(['?', '&']))? + ROOM_KEY.len();
    let length = lower[start..].find(|c: char| !c.is_ascii_alphanumeric() && c != '%');
    Some(length.map_or(word.len(), |length| start + length))
}
