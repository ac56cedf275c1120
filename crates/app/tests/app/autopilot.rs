use tanchishe_app::{Look, Opening, Phase};
use tanchishe_engine::Mode;

use crate::player::Player;

#[test]
fn the_watch_entry_plays_a_whole_game_in_seconds_and_is_not_ranked() {
    let mut player = Player::new(Opening::MainMenu);
    player.choose("Free play").choose("Watch").keys(&"^".repeat(9));
    assert_eq!(player.app.view().stage.unwrap().facts[0].value, "sure win");
    for _ in 0..180 {
        player.wait(16);
    }
    assert_eq!(player.page().title, "You won!");
    assert_eq!(player.keys("r").app.view().stage.unwrap().best.value, "0");
    assert_eq!(
        player.next_run().choose("Me").choose("Scores").page().controls[0].label,
        "Classic, unranked"
    );
}

#[test]
fn a_key_hands_the_snake_over_and_takes_it_back() {
    let mut player = Player::at_board(Mode::Classic);
    player.keys("o").ticks(100);
    let path_end =
        |player: &Player| player.app.view().stage.unwrap().picture.cells_of(Look::Path).last();
    assert_eq!(path_end(&player), None);
    player.app.press(tanchishe_app::Key::Char('v'), player.now);
    assert_eq!(path_end(&player), Some(player.game().food()[0]));
    assert_eq!(player.keys("o").wait(499).game().ticks(), 100);
    player.ticks(20);
    assert_eq!(
        (player.phase(), &*player.page().paragraphs[0]),
        (Phase::Over, "Unranked, after the autopilot or a rewind.")
    );
}

#[test]
fn on_a_slow_screen_it_keeps_its_pace_up_to_a_quarter_second_a_frame() {
    let mut player = Player::at_board(Mode::Sprint);
    assert_eq!(player.keys("o").wait(5_000).game().ticks(), 1 + 250 / 25);
}
