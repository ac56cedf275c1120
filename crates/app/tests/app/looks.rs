//! What a game wears, which way up it is shown, and how it sounds and feels.

use tanchishe_app::{Effect, Opening, Sound};
use tanchishe_engine::{Cell, Direction, Mode, Size};

use crate::player::{Player, link};

fn with_settings(opening: Opening, settings: &str) -> Player {
    Player::with_files(opening, [("settings.toml".into(), settings.into())].into())
}

#[test]
fn a_level_wears_its_world_and_a_mode_with_a_look_keeps_it() {
    for (query, settings, theme) in [
        ("mode=classic", "", "fields"),
        ("level=7", "", "coast"),
        ("level=36", "", "volcano"),
        ("mode=worm", "", "worm"),
        ("mode=classic", "theme = 'castle'", "castle"),
        ("mode=puzzle", "theme = 'castle'", "castle"),
        ("level=7", "theme = 'castle'", "coast"),
        ("level=7", "theme = 'contrast'", "contrast"),
        ("level=7", "theme = 'classic'", "dark"),
    ] {
        let worn = with_settings(link(query), settings).app.view().theme.name();
        assert_eq!(worn, theme, "{query} with {settings}");
    }
}

#[test]
fn a_wide_board_is_shown_turned_and_steered_as_it_is_shown() {
    let mut upright = Player::new(link("size=20x10&seed=1"));
    upright.app.set_upright(true);
    let picture = |player: &Player| player.app.view().stage.unwrap().picture;
    assert_eq!(picture(&upright).size, Size::new(10, 20));

    let Cell { x, y, .. } = picture(&upright).focus;
    upright.keys("v").ticks(2);
    upright.app.swipe(0.5, Direction::Right, upright.now);
    upright.ticks(1);
    assert_eq!(picture(&upright).focus, Cell::new(x + 1, y + 2));

    let mut flat = Player::new(link("size=20x10&seed=1"));
    flat.keys(">").ticks(2);
    flat.keys("^");
    let moves = |player: &mut Player| player.crash().kept("games").remove(0).seats;
    assert_eq!(moves(&mut upright), moves(&mut flat));
}

#[test]
fn the_meter_drains_and_loses_its_stars_as_moves_are_made() {
    let mut player = Player::new(link("level=1"));
    let meter = |player: &Player| player.app.view().stage.unwrap().meter.unwrap();
    let mut seen = vec![meter(&player).in_reach];
    assert!(meter(&player).left > 0.99);
    for key in ">v<^".chars().cycle().take(2_000) {
        player.keys(&key.to_string()).ticks(1);
        seen.push(meter(&player).in_reach);
    }
    seen.dedup();
    assert_eq!(seen, [3, 2, 1]);
    assert!(meter(&player).left < 0.01);
}

#[test]
fn quick_meals_rise_in_pitch_at_the_chosen_volume() {
    let query = "size=12x5&seed=1";
    let mut player = with_settings(link(query), "volume = 30");
    player.eat(3);
    assert_eq!(player.sounds()[..3], [0, 1, 2].map(|streak| Sound::Eat { streak }));
    assert!(
        player.effects.contains(&Effect::Sound { sound: Sound::Eat { streak: 0 }, volume: 30 })
    );
    assert_eq!(with_settings(link(query), "volume = 0").eat(3).sounds(), []);
}

#[test]
fn a_phone_buzzes_on_a_crash_unless_motion_is_off() {
    let buzzes = |by_touch, settings| {
        let mut player = with_settings(link(&format!("mode={}", Mode::Classic.name())), settings);
        player.app.set_by_touch(by_touch);
        player.keys("^").crash().effects.contains(&Effect::Buzz)
    };
    assert!(buzzes(true, ""));
    assert!(!buzzes(false, "") && !buzzes(true, "motion = false"));
}
