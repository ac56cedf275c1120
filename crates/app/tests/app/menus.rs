use std::time::Duration;

use tanchishe_app::{Key, Opening, PageKind, Phase, PlayAction, Sound};
use tanchishe_engine::{Cell, Mode, Outcome, SplitMix64};
use tanchishe_formats::options::Options;

use crate::player::{Player, game};

fn tick(player: &Player) -> Option<Duration> {
    player.game().tick_length()
}

#[test]
fn every_mode_starts_from_the_menu() {
    for (index, mode) in Mode::ALL.iter().enumerate() {
        let mut player = Player::new(Opening::MainMenu);
        player
            .choose("Free play")
            .choose("Mode")
            .keys(&"v".repeat(index))
            .keys("\n")
            .choose("Play");
        assert_eq!(player.game().rules(), &mode.rules());
    }
}

#[test]
fn a_custom_speed_refuses_bad_text_and_cancelling_keeps_the_earlier_choice() {
    let mut player = Player::new(Opening::MainMenu);
    player.choose("Free play").choose("Speed").choose("Super fast").choose("Speed");
    for text in ["0", "abc", "60001", "99999999999999999999999", ""] {
        player.choose("Custom");
        player.app.press(Key::Backspace, player.now);
        player.keys(text).keys("\n");
        let error = player.page().entry.unwrap().error.unwrap();
        assert_eq!(error, format!("'{text}' is not a whole number from 1 to 60000"));
        player.keys("~");
    }
    assert_eq!(tick(player.keys("~").choose("Play")), Some(Duration::from_millis(54)));
    player
        .keys("~")
        .choose("Free play")
        .choose("Speed")
        .choose("Custom")
        .keys("77\n")
        .choose("Play");
    assert_eq!(tick(&player), Some(Duration::from_millis(77)));
}

#[test]
fn a_speed_chosen_in_play_applies_from_the_next_game() {
    let mut player = Player::at_board(Mode::Sprint);
    let speed_list = player.keys(" ").app.view().stage.unwrap().speed.action.unwrap();
    player.act(speed_list);
    assert_eq!(tick(player.choose("Super slow")), Some(Duration::from_millis(25)));
    assert_eq!(tick(player.act(PlayAction::Restart)), Some(Duration::from_millis(40)));
}

#[test]
fn a_game_is_ended_only_by_answering_a_question() {
    let mut player = Player::at_board(Mode::Classic);
    assert_eq!(player.keys(" r~~~").page().kind, PageKind::Pause);
    assert_eq!(player.choose("End game").keys("\n").phase(), Phase::Paused);
    assert_eq!(player.give_up().game().snakes()[0].outcome(), Outcome::Quit);
    assert_eq!(player.keys("~").page().kind, PageKind::MainMenu);
}

#[test]
fn an_entry_opens_with_its_value_selected() {
    let mut player = Player::new(Opening::MainMenu);
    let entry = player.choose("Free play").choose("Custom").choose("Size").page().entry.unwrap();
    assert_eq!((&*entry.text, entry.selected), ("17x15", true));
    assert_eq!(player.keys("9").page().entry.unwrap().text, "9");
}

#[test]
fn the_end_names_the_cause_the_score_and_a_record() {
    let listed_food = Some(vec![Cell::new(5, 7)]);
    let mut player = Player::new(game(Options { listed_food, ..Options::default() }));
    player.keys(" ").ticks(99);
    let end = player.page();
    assert_eq!((&*end.title, &*end.headline.unwrap().value), ("You hit the wall", "1"));
    assert!(end.paragraphs[0].contains("first score"));
    assert_eq!(player.sounds(), [Sound::Eat { streak: 0 }, Sound::Crash]);
    player.effects.clear();

    assert_eq!(player.keys("r").phase(), Phase::Ready);
    assert_eq!(player.app.view().stage.unwrap().best.value, "1");
    player.keys("m ").ticks(99);
    assert_eq!(player.page().paragraphs[0], "Your best is 1: 1 more would beat it.");
    assert_eq!(player.sounds(), []);
}

#[test]
fn the_language_changes_at_once() {
    let mut player = Player::new(Opening::MainMenu);
    assert_eq!(
        player.choose("Settings").choose("Language").choose("简体中文").page().title,
        "设置"
    );
    assert_eq!(player.choose("语言").choose("繁體中文").page().title, "設定");
}

/// In a test build, showing a message that is missing or lacks an argument panics.
#[test]
fn no_run_of_keys_breaks_a_screen() {
    let keys: Vec<char> = "^vvvvv<>\n\n\n~~ r?+-ovm15x".chars().collect();
    let mut titles = std::collections::BTreeSet::new();
    for seed in 0..40 {
        let mut random = SplitMix64::new(seed);
        let mut player = Player::new(Opening::MainMenu);
        for _ in 0..400 {
            match keys.get(random.below(keys.len() + 1)) {
                Some(key) => {
                    player.keys(&key.to_string()).wait(random.below(150) as u64);
                }
                None => player.app.press(Key::Tab, player.now),
            }
            let view = player.app.view();
            assert!(view.page.is_some() || view.stage.is_some() || view.canvas.is_some());
            titles.extend(view.page.map(|page| page.title));
        }
    }
    assert!(titles.len() > 20, "{titles:?}");
}
