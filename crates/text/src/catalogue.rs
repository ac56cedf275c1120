//! The Fluent files. Each is parsed when one of its messages is first needed, so that the first
//! frame does not wait for the judge's sentences or the arena's.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use crate::Lang;

type Bundle = FluentBundle<FluentResource>;

/// The messages about one subject. A message can refer only to others of its own topic.
struct Topic {
    name: &'static str,
    /// In the order of [`Lang::ALL`], as `bundles` is too.
    sources: [&'static str; Lang::ALL.len()],
    bundles: [OnceLock<Bundle>; Lang::ALL.len()],
}

macro_rules! topic {
    ($name:literal) => {
        Topic {
            name: $name,
            sources: [
                include_str!(concat!("../messages/en/", $name, ".ftl")),
                include_str!(concat!("../messages/zh-CN/", $name, ".ftl")),
                include_str!(concat!("../messages/zh-TW/", $name, ".ftl")),
            ],
            bundles: [const { OnceLock::new() }; Lang::ALL.len()],
        }
    };
}

/// Only a terminal shows the last four, so a browser's download leaves them out.
static TOPICS: [Topic; if cfg!(target_arch = "wasm32") { 11 } else { 15 }] = [
    topic!("menus"),
    topic!("play"),
    topic!("levels"),
    topic!("kept"),
    topic!("screens"),
    topic!("challenges"),
    topic!("rooms"),
    topic!("editor"),
    topic!("errors"),
    topic!("commands"),
    topic!("arena"),
    #[cfg(not(target_arch = "wasm32"))]
    topic!("judge"),
    #[cfg(not(target_arch = "wasm32"))]
    topic!("course"),
    #[cfg(not(target_arch = "wasm32"))]
    topic!("lessons"),
    #[cfg(not(target_arch = "wasm32"))]
    topic!("tournament"),
];

/// The name and the Fluent source of each topic.
pub fn sources(lang: Lang) -> impl Iterator<Item = (&'static str, &'static str)> {
    TOPICS.iter().map(move |topic| (topic.name, topic.sources[lang as usize]))
}

/// The bundle that has this message, if any does.
pub fn bundle_with(id: &str, lang: Lang) -> Option<&'static Bundle> {
    let mut parsed = TOPICS.iter().filter_map(|topic| topic.bundles[lang as usize].get());
    if let Some(bundle) = parsed.find(|bundle| bundle.has_message(id)) {
        return Some(bundle);
    }
    // Every file begins with a heading, so a line end comes before each message.
    let definition = format!("\n{id} =");
    let topic = TOPICS.iter().find(|topic| topic.sources[lang as usize].contains(&definition))?;
    Some(topic.bundles[lang as usize].get_or_init(|| parse(topic.sources[lang as usize], lang)))
}

fn parse(source: &str, lang: Lang) -> Bundle {
    let resource = FluentResource::try_new(source.into()).expect("valid Fluent");
    let mut bundle = FluentBundle::new_concurrent(lang.tag().parse().into_iter().collect());
    // The marks that isolate right-to-left text show as boxes in many terminals.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
}
