use tanchishe_app::{Opening, Spot, Surface};
use tanchishe_engine::Size;

use crate::player::{Player, link};

#[test]
fn two_presses_set_a_snake_moving() {
    for surface in [Surface::Terminal, Surface::Window, Surface::Browser] {
        let mut player = Player::on(surface, Opening::MainMenu, Default::default());
        assert_eq!(player.keys("\n>").ticks(2), "RR");
    }
}

#[test]
fn the_game_behind_the_title_rests_after_half_a_minute_and_a_key_wakes_it() {
    let mut player = Player::new(Opening::MainMenu);
    let picture = |player: &Player| player.app.view().demo.unwrap().picture;
    let first = picture(&player);
    while let Some(deadline) = player.app.deadline() {
        player.now = deadline;
        player.wait(0);
    }
    assert_eq!(player.now.as_secs(), 30);
    assert!(picture(&player).snakes[0].length() > first.snakes[0].length());
    assert!(player.keys("v").app.deadline().is_some());
    assert!(player.effects.is_empty() && player.library.store.files.is_empty());

    assert_eq!(player.choose("Settings").choose("Motion").keys("~").wait(200).app.deadline(), None);
    assert_eq!(
        Player::on(Surface::Terminal, Opening::MainMenu, Default::default()).app.deadline(),
        None
    );
}

#[test]
fn left_and_right_step_through_sizes_and_speeds_which_are_remembered() {
    let mut player = Player::new(Opening::MainMenu);
    assert_eq!(
        player.choose("Free play").choose("Size").keys("<<").control("Size").value,
        "Small 10x9"
    );
    assert_eq!(player.keys("v>>>>><").control("Speed").value, "Very fast");
    let mut next = player.next_run();
    let game = next.choose("Play").game();
    assert_eq!(
        (game.board().size(), game.tick_length().unwrap().as_millis()),
        (Size::new(10, 9), 81)
    );
}

#[test]
fn arrows_move_through_tiles_as_they_are_laid_out() {
    let mut player = Player::new(Opening::MainMenu);
    let places = [(0, 0.0), (1, 0.0), (1, 9.0), (2, 0.0), (2, 9.0), (3, 0.0), (3, 6.0), (3, 12.0)];
    player.app.set_spots(places.map(|(row, x)| Spot { row, x }).to_vec());
    let path = "v>v<v>v^".chars().map(|key| {
        let page = player.keys(&key.to_string()).page();
        page.controls[page.focus].label.clone()
    });
    let expected =
        ["Adventure", "Daily game", "Together", "Puzzles", "Free play", "Me", "Play", "Free play"];
    assert_eq!(path.collect::<Vec<_>>(), expected);
}

#[test]
fn the_bar_names_the_level_or_the_twists_and_the_goal() {
    let stage = Player::new(link("level=14")).app.view().stage.unwrap();
    assert_eq!([stage.subject.unwrap().value, stage.goal.unwrap().value], ["Flutter", "0/10"]);
    let stage = Player::new(link("twist=dark,keys")).app.view().stage.unwrap();
    assert_eq!((&*stage.subject.unwrap().value, stage.goal), ("Keys, Dark", None));
}

#[test]
fn the_door_has_the_same_eight_entries_everywhere_and_down_goes_down() {
    for surface in [Surface::Terminal, Surface::Window, Surface::Browser] {
        let mut player = Player::on(surface, Opening::MainMenu, Default::default());
        let labels: Vec<_> = player.page().controls.into_iter().map(|entry| entry.label).collect();
        assert_eq!(
            labels,
            [
                "Play",
                "Adventure",
                "Daily game",
                "Puzzles",
                "Together",
                "Free play",
                "Me",
                "Settings"
            ]
        );
        for index in 1..8 {
            assert_eq!(player.keys("v").page().focus, index);
        }
    }
}
