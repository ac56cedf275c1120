//! The query of a link to the browser game, such as `mode=sprint&seed=7`.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use tanchishe_engine::Mode;
use tanchishe_text::{Message, msg};

use crate::campaign::{self, CAMPAIGN};
use crate::level::Level;
use crate::options::{Difference, Kind, OPTIONS, OptionTexts, Options};
use crate::puzzles::Puzzle;
use crate::speed::Speed;
use crate::template::Template;
use crate::twists::TwistChoice;

/// Common web servers take no longer address.
const MAX_CHARS: usize = 8_000;
/// A drawn level's file, packed, is the value of `level` after this.
const PACKED: &str = "map-";
const MAX_UNPACKED_BYTES: usize = 64 << 10;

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
    link.template(&options(link)?).map(Some)
}

pub fn options(link: &OptionTexts) -> Result<Options, Message> {
    let level = |name: &str| {
        let built_in = || campaign::find(name, || None).ok_or(msg!("link-no-level"));
        unpack(name).unwrap_or_else(built_in).map_err(|problem| problem.within("level"))
    };
    // The player's own mode and speed play no part, so that a link is one game for everyone.
    link.parse(Mode::default(), level)
}

/// The query that [`options`] reads as these. It leaves room for a seed to be added.
pub fn of_options(options: &Options) -> Result<String, Message> {
    let (mut parts, plain) = (Vec::new(), Options::default());
    for option in OPTIONS {
        let value = match (&option.kind, &options.level) {
            (Kind::Mode, _) => Some(options.mode.name().into()),
            (Kind::Seed, _) => options.seed.map(|seed| seed.to_string()),
            (Kind::Speed, _) => options.tick.map(|tick| tick.as_millis().to_string()),
            (Kind::Size, Some(_)) => None,
            (Kind::Level, Some(level)) => match CAMPAIGN.iter().find(|it| it.level == *level) {
                Some(entry) => Some(entry.id.into()),
                None => Some(pack(level)?),
            },
            _ => options.text(option).filter(|text| Some(text) != plain.text(option).as_ref()),
        };
        parts.extend(value.map(|value| format!("{}={value}", option.name)));
    }
    Some(parts.join("&"))
        .filter(|query| query.len() + 30 < MAX_CHARS)
        .ok_or(msg!("link-level-too-big"))
}

/// The query that plays a drawn level.
pub fn of_level(level: &Level) -> Result<String, Message> {
    pack(level).map(|value| format!("level={value}"))
}

fn pack(level: &Level) -> Result<String, Message> {
    let text = level.to_string();
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9));
    let fits = "level=".len() + PACKED.len() + packed.len() < MAX_CHARS
        && text.len() <= MAX_UNPACKED_BYTES;
    if fits { Ok(format!("{PACKED}{packed}")) } else { Err(msg!("link-level-too-big")) }
}

/// The drawn level in a value of `level`, or in a whole link. `None` if there is none.
pub fn unpack(text: &str) -> Option<Result<Arc<Level>, Message>> {
    let value = text.split_once("level=").map_or(text, |(_, value)| value).split('&').next()?;
    let packed = URL_SAFE_NO_PAD.decode(value.trim().strip_prefix(PACKED)?).unwrap_or_default();
    let file = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES);
    let file = file.map_err(|_| msg!("link-level-damaged"));
    Some(file.and_then(|bytes| parse_linked(&bytes)))
}

fn parse_linked(file: &[u8]) -> Result<Arc<Level>, Message> {
    let level = Level::parse(file, "")?;
    // A link that opens must go on opening, even if the editor would not share it today.
    if level.check_opens().is_err() {
        level.check_playable()?;
    }
    Ok(Arc::new(level))
}

/// The query for a game that was played, or `None` if no link gives just that game.
pub fn write(played: &Template, seed: u64) -> Option<String> {
    if let Some(puzzle) = Puzzle::of(&played.setup) {
        return Some(format!("puzzle={}", puzzle.number));
    }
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
    fn options_come_through_a_query_whole() {
        for query in [
            "mode=classic",
            "mode=worm&seed=3&size=9x8&speed=90&wrap=yes&foods=3&growth=2&twist=feast,dark&players=3&bots=1&strength=hard",
            "mode=classic&level=spiral&twist=blender",
        ] {
            assert_eq!(of_options(&options(&split(query).unwrap()).unwrap()).unwrap(), query);
        }
        let daily = options(&split("daily=2027-01-31").unwrap()).unwrap();
        assert_eq!(options(&split(&of_options(&daily).unwrap()).unwrap()), Ok(daily));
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
        assert!(open(&"x".repeat(8_001)).unwrap_err().contains("8000"));
        assert!(open("daily=2027-02-30").unwrap_err().starts_with("daily: '2027-02-30' is not"));
        assert_eq!(open("puzzle=1&wrap").unwrap_err(), "wrap: cannot be used with puzzle");
    }

    #[test]
    fn a_link_to_a_walled_in_start_names_the_start_and_not_the_packed_level() {
        let level = Level::parse(b"tanchishe level 1\nmap:\n.#..\n#>#.\n.#..", "").unwrap();
        assert_eq!(
            open(&of_level(&level).unwrap()).unwrap_err(),
            "level: the start in column 2, row 2 is walled in; give the snake a way out"
        );
    }

    #[test]
    fn a_packed_level_is_cut_short_when_it_is_blamed() {
        let query = of_level(&CAMPAIGN[6].level).unwrap();
        let problem = open(&format!("{query}&bots=3")).unwrap_err();
        assert!(problem.contains("... bots 3: the level has too few starts"), "{problem}");
    }

    #[test]
    fn a_drawn_level_comes_through_a_link_whole_or_not_at_all() {
        let text = "tanchishe level 2\nname: 迷宫 & co\ntwists: dark\nmap:\n>.A#\n.A..";
        let level = Level::parse(text.as_bytes(), "").unwrap();
        let query = of_level(&level).unwrap();
        assert_eq!(*unpack(&format!("https://example.org/?{query}&x=1")).unwrap().unwrap(), level);
        assert_eq!(open(&query).unwrap().unwrap().level_name.unwrap(), "迷宫 & co");
        for end in "level=map-".len()..query.len() {
            assert!(open(&query[..end]).unwrap_err().contains("cut short"), "{end}");
        }
    }
}
