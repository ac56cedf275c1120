//! The languages, and looking a message up in one.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::{Argument, Message};

/// Joins the files of one language, which has a file for each topic.
macro_rules! catalogue {
    ($tag:literal) => {
        concat!(
            include_str!(concat!("../messages/", $tag, "/arena.ftl")),
            include_str!(concat!("../messages/", $tag, "/commands.ftl")),
            include_str!(concat!("../messages/", $tag, "/editor.ftl")),
            include_str!(concat!("../messages/", $tag, "/errors.ftl")),
            include_str!(concat!("../messages/", $tag, "/judge.ftl")),
            include_str!(concat!("../messages/", $tag, "/kept.ftl")),
            include_str!(concat!("../messages/", $tag, "/levels.ftl")),
            include_str!(concat!("../messages/", $tag, "/menus.ftl")),
            include_str!(concat!("../messages/", $tag, "/play.ftl")),
            include_str!(concat!("../messages/", $tag, "/rooms.ftl")),
            include_str!(concat!("../messages/", $tag, "/screens.ftl")),
        )
    };
}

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

    /// The whole catalogue, as Fluent source.
    pub fn source(self) -> &'static str {
        match self {
            Self::En => catalogue!("en"),
            Self::ZhCn => catalogue!("zh-CN"),
            Self::ZhTw => catalogue!("zh-TW"),
        }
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
        self.bundle().has_message(id)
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
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors));
        // Any test that shows a message also checks that it exists and got its arguments.
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.map_or_else(|| id.to_owned(), String::from)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Lang::ALL.len()] =
            [const { OnceLock::new() }; Lang::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let resource = FluentResource::try_new(self.source().into()).expect("valid Fluent");
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // The marks that isolate right-to-left text show as boxes in many terminals.
            bundle.set_use_isolating(false);
            bundle.add_resource(resource).expect("no message is defined twice");
            bundle
        })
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
