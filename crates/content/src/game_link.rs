//! From a link's query to a game and back. A link may name a built-in level, a puzzle or a day.

use std::sync::Arc;

use tanchishe_engine::Mode;
use tanchishe_formats::level::Level;
use tanchishe_formats::link;
use tanchishe_formats::options::{GameOption, Kind, OPTIONS, OptionTexts, Options};
use tanchishe_formats::speed::Speed;
use tanchishe_formats::template::Template;
use tanchishe_formats::twists::TwistChoice;
use tanchishe_text::{Message, msg};

use crate::campaign::{self, CAMPAIGN};
use crate::difference::Difference;
use crate::puzzles::Puzzle;
use crate::{game_options, level_file, templates};

/// This many characters hold `&seed=` and the longest seed.
const SEED_CHARS: usize = 30;

/// The game that a link asks for, if it asks for one.
pub fn game(texts: &OptionTexts) -> Result<Option<Template>, Message> {
    if !texts.ask_for_a_game() {
        return Ok(None);
    }
    texts.template(&options(texts)?).map(Some)
}

pub fn options(texts: &OptionTexts) -> Result<Options, Message> {
    let find_level = |name: &str| {
        let level = match unpack(name) {
            Some(drawn) => drawn,
            None => campaign::find(name, || None).ok_or(msg!("link-no-level")),
        };
        level.map_err(|problem| problem.within("level"))
    };
    // The player's own mode and speed play no part, so that a link is one game for everyone.
    game_options::parse(texts, Mode::default(), find_level)
}

/// The query that [`options`] reads as these. It leaves room for a seed to be added.
pub fn of_options(options: &Options) -> Result<String, Message> {
    let mut parts = Vec::new();
    for option in OPTIONS {
        if let Some(value) = value_in_query(option, options)? {
            parts.push(format!("{}={value}", option.name));
        }
    }
    let query = parts.join("&");
    if query.len() + SEED_CHARS >= link::MAX_CHARS {
        return Err(msg!("link-level-too-big"));
    }
    Ok(query)
}

/// Returns `None` for an option that the query can leave out.
fn value_in_query(option: &GameOption, options: &Options) -> Result<Option<String>, Message> {
    let value = match (&option.kind, &options.level) {
        (Kind::Mode, _) => Some(options.mode.name().into()),
        (Kind::Seed, _) => options.seed.map(|seed| seed.to_string()),
        (Kind::Speed, _) => options.tick.map(|tick| tick.as_millis().to_string()),
        (Kind::Size, Some(_)) => None,
        (Kind::Level, Some(level)) => match CAMPAIGN.iter().find(|entry| entry.level == *level) {
            Some(entry) => Some(entry.id.into()),
            None => Some(link::pack_for_room(level)?),
        },
        _ => {
            let text = options.text(option);
            let is_default = text == Options::default().text(option);
            if is_default { None } else { text }
        }
    };
    Ok(value)
}

/// The drawn level in a value of `level`, or in a whole link. Returns `None` if there is none.
pub fn unpack(text: &str) -> Option<Result<Arc<Level>, Message>> {
    let file = link::unpack_file(text)?;
    Some(file.and_then(|bytes| parse_linked(&bytes)))
}

fn parse_linked(file: &[u8]) -> Result<Arc<Level>, Message> {
    let level = level_file::parse(file, "")?;
    // A link that opens must go on opening, even if the editor would not share it today. So the
    // stricter check only words the error for a level that gives no game at all.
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
        let Some(difference) = Difference::of(option, played) else { continue };
        let value = match difference {
            Difference::On => String::new(),
            Difference::Level => format!("={}", templates::campaign_level(played)?.id),
            Difference::Size(size) => format!("={size}"),
            Difference::Twists(set) => format!("={}", TwistChoice::from(set).text()),
            Difference::Count(count) => format!("={count}"),
            Difference::Tick(tick) => match Speed::of_tick(tick, played.mode) {
                Speed::Custom(tick) => format!("={}", tick.as_millis()),
                named => format!("={}", named.name()),
            },
        };
        query += &format!("&{}{value}", option.name);
    }
    // Not every game can be put into options, so the query is read back as a check.
    let texts = link::split(&query).ok()?;
    let Ok(Some(linked)) = game(&texts) else { return None };
    (linked.setup == played.setup).then_some(query)
}

#[cfg(test)]
mod tests {
    use tanchishe_formats::link::{of_level, split};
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
        let level = level_file::parse(b"tanchishe level 1\nmap:\n.#..\n#>#.\n.#..", "").unwrap();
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
        let level = level_file::parse(text.as_bytes(), "").unwrap();
        let query = of_level(&level).unwrap();
        assert_eq!(*unpack(&format!("https://example.org/?{query}&x=1")).unwrap().unwrap(), level);
        assert_eq!(open(&query).unwrap().unwrap().level_name.unwrap(), "迷宫 & co");
        for end in "level=map-".len()..query.len() {
            assert!(open(&query[..end]).unwrap_err().contains("cut short"), "{end}");
        }
    }

    #[test]
    fn a_campaign_level_in_a_link_is_a_copy_and_loses_its_name() {
        let query = of_level(&CAMPAIGN[6].level).unwrap();
        assert_eq!(unpack(&query).unwrap().unwrap().name, "Comb (2)");
    }

    #[test]
    fn other_spellings_that_links_have_had_still_open() {
        assert_eq!(open("twists=dark"), open("twist=dark"));
        assert_eq!(open("level=两间房"), open("level=rooms"));
    }

    #[test]
    fn a_rooms_drawn_level_is_of_the_version_that_protocol_1_has() {
        let daily = crate::daily::options("2027-01-31".parse().unwrap());
        let file = link::unpack_file(&of_options(&daily).unwrap()).unwrap().unwrap();
        assert!(file.starts_with(b"tanchishe level 2\n"));
    }
}
