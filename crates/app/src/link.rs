//! The query of a link to the browser game, such as `mode=sprint&seed=7`.

use tanchishe_engine::Mode;
use tanchishe_formats::replay::Replay;
use tanchishe_text::{Lang, Message, msg};

use crate::campaign::{self, CAMPAIGN};
use crate::{Opening, Options, Recipe, Settings, Speed, ThemeName, parse_lang};

const MAX_CHARS: usize = 2_000;

/// The options that ask for a game, as `lang` and `theme` do not.
const GAME_OPTIONS: &str = "mode seed size speed wrap foods growth level players bots autopilot";

/// What the link opens with. Names that we do not know are skipped: chat programs add their own.
pub fn read(query: &str, settings: &mut Settings) -> Result<Opening, Message> {
    if query.len() > MAX_CHARS {
        return Err(msg!("link-too-long", max = MAX_CHARS));
    }
    let pairs: Vec<_> = form_urlencoded::parse(query.trim_start_matches('?').as_bytes()).collect();
    let given = pairs.iter().map(|(name, text)| (name.trim(), &**text)).collect();
    let options = Options { prefix: "", given };
    settings.lang = options.read("lang", parse_lang)?.unwrap_or(settings.lang);
    settings.theme = options.read("theme", ThemeName::parse)?.or(settings.theme);
    let is_given = |name| options.given.iter().any(|(given, _)| given.eq_ignore_ascii_case(name));
    if !GAME_OPTIONS.split(' ').any(is_given) {
        return Ok(Opening::Welcome);
    }
    let level = options.read("level", |name| campaign::find(name).ok_or(msg!("link-no-level")))?;
    if level.is_some() && is_given("size") {
        return Err(msg!("error-conflict", other = "level").within("size"));
    }
    // The player's own mode and speed play no part, so that a link is one game for everyone.
    let recipe = options.recipe(Mode::default(), level)?;
    recipe.setup().map_err(|problem| options.explain_clash(problem))?;
    Ok(Opening::Game(recipe))
}

/// The query for the game that was played, or `None` if no link gives just that game.
pub(crate) fn write(game: &Replay) -> Option<String> {
    let (recipe, plain) = (Recipe::of(game), Recipe::new(game.mode));
    let level = recipe.level.as_deref().and_then(campaign::position);
    let speed = |tick| match Speed::of_tick(tick, game.mode) {
        Speed::Custom(tick) => format!("speed={}", tick.as_millis()),
        named => format!("speed={}", named.name()),
    };
    let wraps =
        game.setup.board().wraps() && level.is_none_or(|at| !CAMPAIGN[at].level.board.wraps());
    let options = [
        Some(format!("mode={}&seed={}", game.mode.name(), game.seed)),
        level.map(|at| format!("level={}", CAMPAIGN[at].id)),
        recipe.size.map(|size| format!("size={size}")),
        recipe.tick.map(speed),
        wraps.then(|| "wrap".into()),
        (recipe.foods != plain.foods).then(|| format!("foods={}", recipe.foods)),
        (recipe.growth != plain.growth).then(|| format!("growth={}", recipe.growth)),
    ];
    let query = options.into_iter().flatten().collect::<Vec<_>>().join("&");
    match read(&query, &mut Settings::new(Lang::En)) {
        Ok(Opening::Game(linked)) if linked.setup().as_ref() == Ok(&game.setup) => Some(query),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open(query: &str) -> Result<Option<Recipe>, String> {
        match read(query, &mut Settings::new(Lang::En)) {
            Ok(Opening::Game(recipe)) => Ok(Some(recipe)),
            Ok(_) => Ok(None),
            Err(problem) => Err(Lang::En.say(&problem)),
        }
    }

    #[test]
    fn a_link_reads_back_as_it_was_written() {
        for query in [
            "mode=sprint&seed=18446744073709551615",
            "mode=classic&seed=7&size=9x8&speed=90&wrap&foods=3&growth=2",
            "mode=worm&seed=0&level=spiral&speed=brisk&wrap",
            "mode=puzzle&seed=1",
        ] {
            assert_eq!(shared(query).unwrap(), query);
        }
        assert_eq!(shared("mode=worm&seed=1&speed=normal").unwrap(), "mode=worm&seed=1");
        assert_eq!(shared("seed=1&bots=1"), None);
    }

    fn shared(query: &str) -> Option<String> {
        let recipe = open(query).unwrap().unwrap();
        write(&recipe.record(recipe.setup().unwrap().into(), recipe.seed.unwrap()).notes)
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
