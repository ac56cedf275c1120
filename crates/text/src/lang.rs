//! The languages, and looking a message up in one.

use fluent_bundle::FluentArgs;

use crate::{Argument, Message, catalogue};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    ZhCn,
    ZhTw,
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::En, Self::ZhCn, Self::ZhTw];

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::ZhCn => "zh-CN",
            Self::ZhTw => "zh-TW",
        }
    }

    /// The name and the Fluent source of each topic.
    pub fn sources(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        catalogue::sources(self)
    }

    /// The language for a tag or locale such as `zh-TW`, `zh_HK.UTF-8` or `zh-Hant`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let locale = locale.trim().to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        let has = |names: &[&str]| parts[1..].iter().any(|part| names.contains(part));
        match parts[0] {
            "en" => Some(Self::En),
            "zh" if has(&["hant", "tw", "hk", "mo"]) && !has(&["hans"]) => Some(Self::ZhTw),
            "zh" => Some(Self::ZhCn),
            _ => None,
        }
    }

    /// A message that takes no arguments.
    pub fn text(self, id: &str) -> String {
        self.format(id, None)
    }

    pub fn has(self, id: &str) -> bool {
        catalogue::bundle_with(id, self).is_some()
    }

    pub fn say(self, message: &Message) -> String {
        let mut args = FluentArgs::new();
        for (name, argument) in message.arguments() {
            match argument {
                Argument::Text(text) => args.set(*name, text.as_str()),
                Argument::Message(inner) => args.set(*name, self.say(inner)),
            }
        }
        self.format(message.id(), Some(&args))
    }

    fn format(self, id: &str, args: Option<&FluentArgs>) -> String {
        let mut errors = Vec::new();
        let text = catalogue::bundle_with(id, self).and_then(|bundle| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, args, &mut errors))
        });
        // Any test that shows a message also checks that it exists and got its arguments.
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn locales_map_to_languages() {
        for (locale, lang) in [
            ("zh_CN.UTF-8", Some(Lang::ZhCn)),
            ("zh", Some(Lang::ZhCn)),
            ("zh-Hans-HK", Some(Lang::ZhCn)),
            ("ZH-tw", Some(Lang::ZhTw)),
            ("zh_HK", Some(Lang::ZhTw)),
            ("en_GB", Some(Lang::En)),
            ("xx", None),
            ("", None),
        ] {
            assert_eq!(Lang::from_locale(locale), lang, "{locale}");
        }
    }
}
