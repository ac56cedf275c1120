use tanchishe_app::{Action, AppRequest, Effect, Opening, PlayAction, Screen, Surface};
use tanchishe_engine::{Direction, Shift};

use crate::player::{Player, link};

fn visitor(opening: Opening) -> Player {
    Player::on(Surface::Browser, opening, Default::default())
}

#[test]
fn nothing_offers_or_tries_to_close_the_page() {
    let mut player = visitor(link("mode=classic"));
    for keys in [" ~", "q", "q~~"] {
        assert!(player.keys(keys).page().controls.iter().all(|control| control.label != "Quit"));
    }
    assert!(!player.effects.contains(&Effect::Exit));
}

#[test]
fn each_side_steers_its_own_snake_and_a_menu_takes_no_swipes() {
    let mut player = visitor(link("players=2"));
    player.act(AppRequest::Toggle(Screen::Help)).app.swipe(0.0, Direction::Up, Default::default());
    assert_eq!(player.keys("~").app.deadline(), None);
    player.app.swipe(0.0, Direction::Down, player.now);
    player.app.swipe(1.0, Direction::Up, player.now);
    player.ticks(1);
    let [left, right] = player.game().snakes() else { panic!("two snakes") };
    assert!(left.head().x < right.head().x);
    assert_eq!((left.heading(), right.heading()), (Direction::Down, Direction::Up));
}

#[test]
fn fingers_get_buttons_for_the_gears_in_place_of_key_hints() {
    let mut player = visitor(link("mode=console"));
    player.app.set_by_touch(true);
    let stage = player.app.view().stage.unwrap();
    assert!(stage.keys.is_empty());
    assert!(matches!(stage.buttons[1].action, Some(Action::Play(PlayAction::Shift(Shift::Up)))));
}

#[test]
fn a_downloaded_replay_opens_over_anything_and_a_changed_one_is_flagged() {
    let mut player = visitor(link("mode=puzzle"));
    player.keys("><<").choose("Download");
    let Some(Effect::Download { name, text }) = player.effects.pop() else { panic!("no file") };
    assert_eq!(name, "puzzle-0-20270131-070000.replay");
    player.act(Screen::Editor(None));
    for text in [text.clone(), text.replace("score 0", "score 9")] {
        player.app.open_file("a", Ok(text.into()), player.now);
        assert!(player.app.view().stage.unwrap().timeline.is_some());
    }
    assert!(player.app.view().notice.unwrap().text.contains("its moves give"));
    assert_eq!(player.keys("~").page().title, "Snake");
}
