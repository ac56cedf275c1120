use eframe::egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use tanchishe_app::Opening;
use tanchishe_engine::{Mode, Twist};
use tanchishe_text::Lang;

use crate::harness::User;

#[test]
fn every_mode_plays_to_its_end_in_every_language() {
    for &mode in Mode::ALL {
        for lang in Lang::ALL {
            let mut user = User::at_board(mode, lang);
            user.sees(&lang.text("score")).press(&[Key::Space, Key::Space]);
            user.sees(&lang.text("paused")).press(&[Key::Space]).press(&[Key::ArrowDown; 10]);
            user.wait(30, 240).sees(&lang.text("end-wall")).click(&lang.text("watch-replay"));
            user.sees(&lang.text("replay-final"));
        }
    }
}

#[test]
fn help_language_and_theme_are_reachable_by_mouse() {
    let mut user = User::at_board(Mode::Classic, Lang::En);
    user.click("Help").sees("Fill the board to win").click("Back").click("Menu");
    user.click("Settings")
        .click("Theme")
        .click("High contrast")
        .click("Language")
        .click("繁體中文")
        .sees("設定");
    assert_eq!(user.0.state().app.view().theme, tanchishe_app::ThemeName::Contrast.theme());
}

#[test]
fn help_and_language_are_reachable_by_keyboard() {
    let mut user = User::at_board(Mode::Classic, Lang::En);
    user.send(Event::Text("?".into())).sees("How to play").press(&[Key::Escape, Key::Tab]);
    for label in ["Settings", "Language"] {
        let page = user.0.state().app.view().page.unwrap();
        let steps = page.controls.iter().position(|control| control.label == label).unwrap();
        user.press(&vec![Key::Tab; steps]).press(&[Key::Enter]);
    }
    user.press(&[Key::ArrowDown, Key::Space]).sees("设置");
}

#[test]
fn nothing_repaints_in_a_menu_at_rest_or_a_pause() {
    assert!(!User::new(Opening::MainMenu, Lang::En).wait(31, 1_000).wants_repaint());
    let mut user = User::at_board(Mode::Classic, Lang::En);
    assert!(user.press(&[Key::Space]).wait(2, 100).wants_repaint());
    assert!(!user.press(&[Key::Space]).wait(2, 100).wants_repaint());
}

#[test]
fn a_kept_game_is_watched_from_the_score_table() {
    let mut user = User::at_board(Mode::Classic, Lang::En);
    user.press(&[Key::Space])
        .wait(14, 135)
        .click("Menu")
        .click("Me")
        .click("Scores")
        .click("Classic");
    assert_eq!(
        user.press(&[Key::Enter])
            .click("Watch the replay")
            .wait(3, 135)
            .click("Step back")
            .game()
            .ticks(),
        2
    );
    user.0.get_by_label("Seek").click();
    assert_eq!(user.wait(1, 0).game().ticks(), 7);
    user.click("Back").click("Back").sees("0:01 Hit a wall");
}

#[test]
fn every_twist_has_its_card_and_is_drawn_in_play() {
    for (twist, lang) in Twist::ALL.iter().zip(Lang::ALL.into_iter().cycle()) {
        let mut user = User::at_link(&format!("seed=4&speed=20&twist={}", twist.name()), lang);
        user.sees(&lang.text(&format!("twist-{}-line", twist.name())));
        assert!(user.press(&[Key::O]).wait(10, 200).game().ticks() > 50, "{twist:?}");
    }
}

#[test]
fn a_tile_may_be_cut_at_any_height() {
    let mut user = User::new(Opening::MainMenu, Lang::En);
    user.click("Free play").click("Custom game").0.get_by_label_contains("Twists").click();
    user.wait(0, 0).sees("Dark");
    for height in (200..640_u16).step_by(3) {
        user.0.set_size([640.0, f32::from(height)].into());
        user.0.step();
    }
    user.sees("Dark");
}
