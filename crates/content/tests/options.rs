//! Whatever is added to the table of options reaches replays, score tables, links and messages.

use tanchishe_content::{describe, game_link, templates};
use tanchishe_engine::{Game, Mode};
use tanchishe_formats::options::{GameOption, Kind, OPTIONS, Options};
use tanchishe_formats::replay::Replay;
use tanchishe_formats::template::Template;
use tanchishe_text::Lang;

/// A game of `classic` with nothing changed but this option, if it is a rule.
fn with_only(option: &GameOption) -> Option<Template> {
    let text = match &option.kind {
        Kind::Switch { .. } => String::new(),
        Kind::Count { range, .. } => range.end().to_string(),
        Kind::Twists => "mirror,walls".into(),
        _ => return None,
    };
    let mut options = Options::new(Mode::Classic);
    options.set(option, &text).unwrap();
    Some(options.template().unwrap())
}

fn replay(template: &Template) -> Replay {
    Replay::new(template, 1, &Game::new(template.setup.clone(), 1))
}

#[test]
fn each_rule_is_kept_ranked_apart_named_and_shared() {
    let plain = Options::new(Mode::Classic).template().unwrap();
    for option in OPTIONS {
        let Some(template) = with_only(option) else { continue };
        let name = option.name;
        let kept = Replay::parse(replay(&template).to_string().as_bytes()).unwrap();
        assert_eq!(templates::of_replay(&kept), template, "{name}");
        assert_ne!(Replay::fingerprint(&kept.setup), Replay::fingerprint(&plain.setup), "{name}");
        for lang in Lang::ALL {
            assert_ne!(
                lang.say(&describe::rules(&kept, false)),
                lang.text("mode-classic"),
                "{name}"
            );
            assert!(!option.is_offered || lang.has(&format!("custom-{name}")), "{name}");
        }
        assert!(game_link::write(&template, 1).is_some_and(|query| query.contains(name)), "{name}");
    }
}

/// A mode is where a rule with no option comes in.
#[test]
fn each_mode_comes_back_from_a_replay() {
    for &mode in Mode::ALL {
        let written = replay(&Options::new(mode).template().unwrap());
        assert_eq!(Replay::parse(written.to_string().as_bytes()), Ok(written));
    }
}
