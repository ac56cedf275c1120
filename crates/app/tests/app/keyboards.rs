use tanchishe_app::{Command, Key, Setting};
use tanchishe_engine::Mode;

use crate::player::Player;

#[test]
fn other_scripts_and_the_keypad_steer() {
    for keys in ["цфыв", "ЦФЫВ", "ςασδ", "8426"] {
        let mut player = Player::at_board(Mode::Classic);
        let headings: String = keys.chars().map(|c| player.keys(&c.to_string()).ticks(1)).collect();
        assert_eq!(headings, "ULDR", "{keys}");
    }
}

#[test]
fn text_from_an_input_method_is_explained() {
    assert!(Player::at_board(Mode::Classic).keys("我").notice().contains("input method"));
}

#[test]
fn the_help_shows_the_keys_as_they_are_bound_and_printed() {
    let mut player = Player::at_board(Mode::Classic);
    player.act(Setting::Keys(vec![(Command::Up, vec![Key::Char('i')])])).app.note_printed('s', 'o');
    let keys: Vec<_> = player.keys("?").page().facts.into_iter().map(|fact| fact.label).collect();
    for shown in ["I Left Down Right", "WAOD", "Shift+O"] {
        assert!(keys.iter().any(|keys| keys.contains(shown)), "{shown} in {keys:?}");
    }
}
