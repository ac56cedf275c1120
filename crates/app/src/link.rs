//! The query of a link to the browser game, such as `mode=sprint&seed=7`.

use tanchishe_engine::Mode;
use tanchishe_formats::replay::Player;
use tanchishe_text::{Message, msg};

use crate::campaign::{self, CAMPAIGN};
use crate::{Opening, Options, Recipe, Settings, parse_lang};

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
    settings.theme = options.theme()?.or(settings.theme);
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

/// `None` for a board that only this player has.
pub(crate) fn write(recipe: &Recipe, seed: u64) -> Option<String> {
    let level = match &recipe.level {
        Some(level) => Some(CAMPAIGN.iter().find(|chapter| chapter.level == *level)?.id),
        None => None,
    };
    let options = [
        Some(format!("mode={}&seed={seed}", recipe.mode.name())),
        level.map(|id| format!("level={id}")),
        recipe.size.filter(|_| level.is_none()).map(|size| format!("size={size}")),
        recipe.tick.map(|tick| format!("speed={}", tick.as_millis())),
        recipe.wrap.then(|| "wrap".into()),
        (recipe.foods != 1).then(|| format!("foods={}", recipe.foods)),
        (recipe.growth != 1).then(|| format!("growth={}", recipe.growth)),
    ];
    let is_plain = recipe.players == [Player::Person] && recipe.listed_food.is_none();
    is_plain.then(|| options.into_iter().flatten().collect::<Vec<_>>().join("&"))
}

#[cfg(test)]
mod tests {
    use tanchishe_text::Lang;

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
            "mode=worm&seed=0&level=spiral",
        ] {
            let recipe = open(query).unwrap().unwrap();
            assert_eq!(write(&recipe, recipe.seed.unwrap()).unwrap(), query);
        }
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
