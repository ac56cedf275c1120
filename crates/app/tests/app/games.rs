use tanchishe_app::{AppRequest, Opening};
use tanchishe_engine::{Direction, Size, Snake};

use crate::player::Player;

#[test]
fn a_custom_game_has_the_chosen_rules_and_resumes_with_them() {
    let mut player = Player::new(Opening::MainMenu);
    player.choose("Free play").choose("Custom").choose("Size").keys("1x9\n");
    assert!(player.page().entry.unwrap().error.unwrap().contains("from 2 to 1024"));
    player.keys("~").choose("Size").keys("12x9\n").choose("Wrap").choose("Foods").keys("3\n");
    player.choose("Play").keys(" ").ticks(30);
    let mut next = player.act(AppRequest::Exit).next_run();
    let game = next.choose("Continue").choose("Restart").game();
    assert_eq!(
        (game.board().size(), game.board().wraps(), game.food().len()),
        (Size::new(12, 9), true, 3)
    );
}

#[test]
fn a_choice_that_cannot_work_says_why() {
    let mut player = Player::new(Opening::MainMenu);
    let page = player.choose("Together").choose("Versus").choose("Mode").choose("Puzzle").page();
    assert!(page.paragraphs[0].contains("needs one snake") && page.controls[0].action.is_none());
}

#[test]
fn clearing_a_level_is_remembered_and_leads_to_the_next() {
    let mut player = Player::new(Opening::MainMenu);
    let cards = player.choose("Adventure").keys("\n").app.view().stage.unwrap().cards;
    assert_eq!(cards[0].line, "Eat ten, and steer round the hedge.");
    let end = player.eat(99).page();
    assert!(end.stars >= Some(2) && end.paragraphs.concat().contains("Setting Out"), "{end:?}");
    assert_eq!([&end.controls[0].label, &end.controls[end.focus].label], ["Next level"; 2]);
    let levels = player.next_run().choose("Adventure").page();
    assert_eq!(
        (levels.controls[0].stars, levels.controls[1].stars, levels.focus),
        (end.stars, Some(0), 1)
    );
    assert!(
        levels.controls[6].action.is_none() && levels.controls[6].detail.starts_with("Stars to go")
    );
    assert_eq!(player.choose("Next level").game().rules().goal, Some(12));
}

#[test]
fn the_players_own_levels_are_in_the_menu_and_a_broken_one_is_named() {
    let files = [
        ("levels/a.level", "tanchishe level 1\nname: 我的\nmap:\n>..\n..."),
        ("levels/b.level", ""),
    ];
    let mut player = Player::with_files(
        Opening::MainMenu,
        files.map(|(path, text)| (path.into(), text.into())).into(),
    );
    assert_eq!(
        player.choose("Adventure").app.view().notice.unwrap().text,
        "levels/b.level: the level is empty"
    );
    assert_eq!(player.choose("我的").game().board().size(), Size::new(3, 2));
}

#[test]
fn two_people_have_a_queue_each_and_a_match_is_first_to_three() {
    let mut player = Player::new(Opening::MainMenu);
    player.choose("Together").choose("Versus").choose("People").choose("Play");
    player.keys(" ").ticks(1);
    player.keys("sa^").ticks(2);
    let headings: Vec<_> = player.game().snakes().iter().map(Snake::heading).collect();
    assert_eq!(headings, [Direction::Left, Direction::Up]);
    player.ticks(99);
    for (title, wins) in
        [("Round winner: Purple", 1), ("Round winner: Purple", 2), ("Match winner: Purple!", 3)]
    {
        assert_eq!(player.page().title, title);
        assert_eq!(
            player.page().paragraphs[..2],
            ["Blue hit the wall", &format!("Rounds: Blue 0, Purple {wins}")]
        );
        // The score of the match is in the save.
        player.keys("rw").ticks(1);
        player = player.act(AppRequest::Exit).next_run();
        player.choose("Continue").keys(" ").ticks(99);
    }
    assert_eq!(player.page().paragraphs[1], "Rounds: Blue 0, Purple 1");
}
