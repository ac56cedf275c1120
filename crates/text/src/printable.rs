//! Making users' text safe to show and easy to read.

const EXCERPT_CHARS: usize = 40;

/// How far the full-width forms lie above their ASCII characters in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// Whether a character would steer a terminal or reorder a line.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces each unprintable character with an escape such as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The start of a value, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The ASCII that was meant by what an input method, a web page or a word processor produced.
pub fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '\u{a0}' | '\u{3000}' | '\u{200b}' | '\u{feff}' => ' ',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '。' => '.',
        '×' => 'x',
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}蛇\n\u{202e}\u{61c}"),
            r"a\u{1b}[2J\u{9b}蛇\n\u{202e}\u{61c}"
        );
    }

    #[test]
    fn full_width_letters_become_ascii() {
        assert_eq!("ｗＡ１，【】蛇".chars().map(half_width).collect::<String>(), "wA1,[]蛇");
    }
}
