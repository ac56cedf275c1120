//! Several people at one screen.

use tanchishe_app::{AppRequest, PadButton, PageKind, Phase};
use tanchishe_engine::Direction::{self, Down, Left, Right, Up};
use tanchishe_engine::Snake;

use crate::player::{Player, link};

fn headings(player: &Player) -> Vec<Direction> {
    player.game().snakes().iter().map(Snake::heading).collect()
}

#[test]
fn a_count_of_three_shows_who_is_who_and_only_the_last_key_in_it_counts() {
    let mut player = Player::new(link("players=2"));
    player.keys(" sws^v");
    for count in [3, 2, 1] {
        let stage = player.app.view().stage.unwrap();
        let tags: Vec<_> = stage
            .tags()
            .map(|(seat, snake)| (snake.head.x, seat.tag.split(": ").last().unwrap()))
            .collect();
        assert_eq!((stage.count, &tags[..]), (Some(count), &[(4, "WASD"), (12, "Arrows")][..]));
        player.wait(500);
    }
    player.ticks(1);
    assert_eq!(headings(&player), [Down, Down]);
}

#[test]
fn four_people_have_keys_pads_and_strips_of_their_own_from_left_to_right() {
    // From the left, the seats are 0, 3, 1 and 2.
    let mut player = Player::new(link("players=4&size=30x30"));
    player.keys(" shi<").ticks(1);
    assert_eq!(headings(&player), [Down, Up, Left, Right]);
    player.app.press_pad(1, PadButton::Way(Up), player.now);
    player.app.swipe(0.9, Down, player.now);
    player.ticks(1);
    assert_eq!(headings(&player), [Down, Up, Down, Up]);
}

#[test]
fn two_people_start_with_no_rival() {
    let mut player = Player::new(link(""));
    player.choose("Together").choose("Versus").choose("People");
    assert_eq!(player.control("Computer rivals").value, "0");
}

#[test]
fn a_player_who_is_out_skips_to_the_result_and_the_match_goes_in_the_record() {
    let mut player = Player::new(link("bots=2&strength=hard&size=12x12&seed=1&growth=3"));
    player.keys(" ");
    while player.game().snakes()[0].is_running() {
        player.ticks(1);
    }
    assert!(
        player
            .app
            .view()
            .stage
            .unwrap()
            .prompt
            .unwrap()
            .ends_with("You are out. Enter skips to the result.")
    );
    let out_at = player.now;
    player.keys("\n").crash();
    assert!(player.phase() == Phase::Over && (player.now - out_at).as_millis() < 500);

    while player.page().controls[0].label == "Next round" {
        assert_eq!(player.choose("Next round").app.view().stage.unwrap().count, Some(3));
        player.ticks(5_000);
    }
    assert_eq!((player.page().kind, &*player.page().controls[0].label), (PageKind::End, "Rematch"));
    let mut later = player.next_run();
    let record = later
        .act(AppRequest::MainMenu)
        .choose("Together")
        .choose("Versus")
        .choose("Match record")
        .page()
        .controls;
    assert!(record.len() == 2 && record[0].label.contains(" won: You 0, Rival A"), "{record:?}");
}
