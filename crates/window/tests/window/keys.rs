use eframe::egui::{Event, Key, Modifiers};
use tanchishe_app::{Effect, Phase, Sound};
use tanchishe_engine::{Direction, Mode};
use tanchishe_text::Lang;

use crate::harness::User;

#[test]
fn the_keys_in_the_wasd_positions_steer_on_azerty() {
    let mut user = User::at_board(Mode::Classic, Lang::En);
    let modifiers = Modifiers::NONE;
    user.send(Event::Key {
        key: Key::Z,
        physical_key: Some(Key::W),
        pressed: true,
        repeat: false,
        modifiers,
    });
    assert_eq!(user.wait(1, 135).game().snakes()[0].heading(), Direction::Up);
}

#[test]
fn the_input_method_is_on_only_in_a_text_field() {
    let mut user = User::at_board(Mode::Worm, Lang::En);
    let is_on = |user: &User| user.0.output().platform_output.ime.is_some();
    assert!(!is_on(&user));
    assert!(is_on(user.click("Speed").click("Custom")));
    assert!(!is_on(user.click("Cancel")));
}

#[test]
fn losing_focus_pauses() {
    let mut user = User::at_board(Mode::Classic, Lang::En);
    assert_eq!(user.press(&[Key::Space]).send(Event::WindowFocused(false)).phase(), Phase::Paused);
}

#[test]
fn no_tick_is_lost_at_ten_frames_a_second() {
    let mut user = User::at_link("mode=sprint&speed=10&wrap&seed=1", Lang::En);
    assert_eq!(user.press(&[Key::Space]).wait(20, 100).game().ticks(), 200);
}

#[test]
fn m_mutes() {
    let crashes = |keys: &[Key]| {
        let mut user = User::at_board(Mode::Classic, Lang::En);
        user.press(keys)
            .wait(12, 135)
            .0
            .state()
            .platform
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Sound { sound: Sound::Crash, .. }))
    };
    assert!(crashes(&[Key::W]) && !crashes(&[Key::M, Key::W]));
}

#[test]
fn on_azerty_no_steering_key_quits_and_shift_reaches_the_letter() {
    let quits = |key, place, modifiers| {
        let mut user = User::at_board(Mode::Classic, Lang::En);
        let physical_key = Some(place);
        user.send(Event::Key { key, physical_key, pressed: true, repeat: false, modifiers });
        user.0.state().may_close
    };
    assert!(!quits(Key::A, Key::Q, Modifiers::NONE) && !quits(Key::Q, Key::A, Modifiers::NONE));
    assert!(quits(Key::Q, Key::A, Modifiers::SHIFT));
}

#[test]
fn a_held_space_pauses_once() {
    let mut user = User::at_board(Mode::Classic, Lang::En);
    user.press(&[Key::ArrowRight]);
    for _ in 0..4 {
        user.0.key_down(Key::Space);
        assert_eq!(user.wait(1, 30).phase(), Phase::Paused);
    }
}
