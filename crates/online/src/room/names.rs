//! Names that tell the people in a room apart.

use std::sync::LazyLock;

use tanchishe_text::{Lang, half_width, msg};

use crate::limits::NAME_CHARS;

/// What a screen calls its own player and the rivals, in each of our languages.
static RESERVED: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut names = Vec::new();
    for lang in Lang::ALL {
        names.push(appearance(&lang.text("seat-you")));
        for letter in ["A", "B", "C", "D"] {
            names.push(appearance(&lang.say(&msg!("seat-rival", number = letter))));
        }
    }
    names
});

/// A name that looks like one in use gets a number. One that shows nothing becomes `P1` and so on,
/// the same in every language.
pub fn free_name<'a>(wish: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<String> = taken.map(appearance).collect();
    let stem: String = wish.chars().take(NAME_CHARS - " 20".len()).collect();
    let mut names = (1..).map(|number| match number {
        _ if appearance(wish).is_empty() => format!("P{number}"),
        1 => wish.into(),
        _ => format!("{} {number}", stem.trim_end()),
    });
    let is_free = |name: &String| {
        let looks = appearance(name);
        !taken.contains(&looks) && !RESERVED.contains(&looks)
    };
    names.find(is_free).unwrap_or_default()
}

/// What is left of a name without case, width, spaces and characters that show nothing.
fn appearance(name: &str) -> String {
    let shown = name.chars().map(half_width).filter(|&c| !c.is_whitespace() && !is_invisible(c));
    shown.flat_map(char::to_lowercase).collect()
}

/// Unicode's default ignorable characters, the combining accents and the blank Braille pattern.
/// They are not refused, because emoji and some scripts need them between other characters.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}'
        | '\u{300}'..='\u{36f}'
        | '\u{115f}'..='\u{1160}'
        | '\u{17b4}'..='\u{17b5}'
        | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2060}'..='\u{206f}'
        | '\u{2800}'
        | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}'
        | '\u{ffa0}'
        | '\u{fff0}'..='\u{fffc}'
        | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}'
        | '\u{e0000}'..='\u{e0fff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nobody_passes_for_another_or_for_nobody() {
        for (wish, given) in [
            ("You", "You 2"),
            ("ｙｏｕ", "ｙｏｕ 2"),
            ("你", "你 2"),
            ("Rival A", "Rival A 2"),
            ("\u{200b}", "P2"),
            ("\u{3164}\u{2800}", "P2"),
            ("Ada\u{200d}", "Ada\u{200d} 2"),
            ("Young", "Young"),
            ("👨\u{200d}👩\u{200d}👧", "👨\u{200d}👩\u{200d}👧"),
        ] {
            assert_eq!(free_name(wish, ["Ada", "P1"].into_iter()), given);
        }
    }
}
