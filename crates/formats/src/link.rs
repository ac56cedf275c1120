//! The query of a link to the browser game, such as `mode=sprint&seed=7`.

use tanchishe_engine::Mode;
use tanchishe_text::{Message, msg};

use crate::campaign;
use crate::options::{Difference, OPTIONS, OptionTexts};
use crate::speed::Speed;
use crate::template::Template;
use crate::twists::TwistChoice;

const MAX_CHARS: usize = 2_000;

/// Its names and values. Some may be unknown to us: chat programs add their own.
pub fn split(query: &str) -> Result<OptionTexts, Message> {
    if query.len() > MAX_CHARS {
        return Err(msg!("link-too-long", max = MAX_CHARS));
    }
    let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
    // A level and Python say `twists`, and a link that did would silently be a plain game.
    let own_name =
        |name: &str| if name.eq_ignore_ascii_case("twists") { "twist" } else { name }.into();
    let given = pairs.map(|(name, text)| (own_name(name.trim()), text.into())).collect();
    Ok(OptionTexts { prefix: "", given })
}

/// The game that a link asks for, if it asks for one.
pub fn game(link: &OptionTexts) -> Result<Option<Template>, Message> {
    if !link.ask_for_a_game() {
        return Ok(None);
    }
    let level = |name: &str| campaign::find(name).ok_or(msg!("link-no-level").within("level"));
    // The player's own mode and speed play no part, so that a link is one game for everyone.
    link.template(&link.parse(Mode::default(), level)?).map(Some)
}

/// The query for a game that was played, or `None` if no link gives just that game.
pub fn write(played: &Template, seed: u64) -> Option<String> {
    let mut query = format!("mode={}&seed={seed}", played.mode.name());
    for option in OPTIONS {
        let value = match option.difference(played) {
            None => continue,
            Some(Difference::On) => String::new(),
            Some(Difference::Level) => format!("={}", played.campaign_level()?.id),
            Some(Difference::Size(size)) => format!("={size}"),
            Some(Difference::Twists(set)) => format!("={}", TwistChoice::from(set).text()),
            Some(Difference::Count(count)) => format!("={count}"),
            Some(Difference::Tick(tick)) => match Speed::of_tick(tick, played.mode) {
                Speed::Custom(tick) => format!("={}", tick.as_millis()),
                named => format!("={}", named.name()),
            },
        };
        query += &format!("&{}{value}", option.name);
    }
    let linked = game(&split(&query).ok()?).ok()??;
    (linked.setup == played.setup).then_some(query)
}

#[cfg(test)]
mod tests {
    use tanchishe_text::Lang;

    use super::*;

    fn open(query: &str) -> Result<Option<Template>, String> {
        split(query).and_then(|link| game(&link)).map_err(|problem| Lang::En.say(&problem))
    }

    fn shared(query: &str) -> Option<String> {
        let template = open(query).unwrap().unwrap();
        write(&template, template.seed.unwrap())
    }

    #[test]
    fn a_link_reads_back_as_it_was_written() {
        for query in [
            "mode=sprint&seed=18446744073709551615",
            "mode=classic&seed=7&size=9x8&speed=90&wrap&foods=3&growth=2",
            "mode=classic&seed=7&size=17x15",
            "mode=worm&seed=0&level=spiral&speed=brisk&wrap",
            "mode=puzzle&seed=1",
        ] {
            assert_eq!(shared(query).unwrap(), query);
        }
        assert_eq!(shared("mode=worm&seed=1&speed=normal").unwrap(), "mode=worm&seed=1");
        assert_eq!(shared("seed=1&bots=1"), None);
    }

    #[test]
    fn links_read_as_people_and_chat_programs_write_them() {
        assert_eq!(open("?Mode=SPRINT+&from=timeline&seed=%37"), open("mode=sprint&seed=7"));
        assert_eq!(open("?lang=zh-TW&utm_source=x"), Ok(None));
    }

    #[test]
    fn a_bad_link_names_the_option() {
        assert!(open("seed=abc").unwrap_err().starts_with("seed: 'abc' is not"));
        assert!(open("level=nowhere").unwrap_err().starts_with("level: "));
        assert!(open("size=1x1").unwrap_err().starts_with("size 1x1: each side"));
        assert!(open(&"x".repeat(2_001)).unwrap_err().contains("2000"));
    }
}
