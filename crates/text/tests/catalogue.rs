//! The languages say the same things.

use std::collections::{BTreeMap, BTreeSet};

use tanchishe_text::Lang;
use unicode_width::UnicodeWidthChar;

/// Each message's id, with the arguments that it uses.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    let lines = lang.sources().flat_map(|(_, source)| source.lines());
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "{id} is defined twice in {}", lang.tag());
        }
        let arguments = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
        messages.entry(id).or_default().extend(arguments);
    }
    messages
}

#[test]
fn no_language_lacks_a_message_or_an_argument() {
    let english = messages(Lang::En);
    for lang in Lang::ALL {
        let translated = messages(lang);
        for id in english.keys().chain(translated.keys()) {
            assert!(lang.has(id), "{} lacks {id}", lang.tag());
            assert_eq!(translated.get(id), english.get(id), "{id} in {}", lang.tag());
        }
    }
}

/// Such a character is one column wide in some terminals, and two in many that show Chinese.
/// Simplified Chinese needs its quotation marks, which the terminal replaces where they are wide.
#[test]
fn no_message_has_a_character_of_ambiguous_width() {
    for c in Lang::ALL.into_iter().flat_map(Lang::sources).flat_map(|(_, source)| source.chars()) {
        assert!(c.width() == c.width_cjk() || "“”".contains(c), "{c}");
    }
}
