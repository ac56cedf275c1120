//! Sending a run to a friend, and racing one.

use tanchishe_app::{Effect, Key, Opening, Phase, Surface};
use tanchishe_engine::Mode;

use crate::player::{Player, link};

/// Presses the button that makes a link, and returns what was copied.
fn sent(player: &mut Player, button: &str) -> String {
    player.choose(button);
    let copied = player.effects.iter().rev().find_map(|effect| match effect {
        Effect::Copy(link) => Some(link.clone()),
        _ => None,
    });
    copied.expect("a link is copied")
}

fn challenge_of(name: &str, foods: u64) -> String {
    let files = [("settings.toml".into(), format!("name = '{name}'\n"))].into();
    let mut sender = Player::with_files(link("mode=classic"), files);
    sent(sender.eat(foods).crash(), "Challenge a friend")
}

fn opened(link: &str) -> Player {
    Player::new(Opening::of_challenge(link).unwrap())
}

#[test]
fn a_friend_sees_the_name_and_the_score_races_the_ghost_and_answers() {
    let mut friend = opened(&challenge_of("Mei", 3));
    let offer = friend.page();
    assert_eq!((&*offer.title, &*offer.headline.unwrap().value), ("Mei challenges you", "3"));

    // The same keys meet the same food, so the ghost stays under the snake.
    friend.choose("Race the ghost").eat(3);
    let picture = friend.app.view().stage.unwrap().picture;
    assert_eq!(picture.ghost.unwrap().head, picture.snakes[0].head);

    friend.eat(5).crash();
    assert_eq!(friend.page().paragraphs[0], "You beat Mei (score 3)!");
    let answer = opened(&sent(&mut friend, "Send your answer")).page();
    assert_eq!((&*answer.title, &*answer.headline.unwrap().value), ("A friend has answered", "5"));
}

#[test]
fn a_race_that_was_lost_can_be_run_again_against_the_same_ghost() {
    let mut friend = opened(&challenge_of("Mei", 3));
    friend.choose("Race the ghost").keys("^").crash();
    assert_eq!(friend.page().paragraphs[0], "Not enough to beat Mei (score 3).");
    let stage = friend.wait(600).keys("r").app.view().stage.unwrap();
    assert_eq!(stage.phase, Phase::Ready);
    assert!(stage.picture.ghost.is_some() && stage.to_beat.unwrap().value == "score 3");
}

#[test]
fn a_name_stays_text() {
    assert_eq!(opened(&challenge_of("<i>{ $x }", 1)).page().title, "<i>{ $x } challenges you");
}

#[test]
fn the_page_says_copied_only_once_it_is_so() {
    let mut player = Player::at_board(Mode::Classic);
    sent(player.eat(1).crash(), "Challenge a friend");
    assert_eq!(player.page().title, "Challenge a friend");
    player.app.note_copied();
    assert_eq!(player.page().title, "Copied");
}

#[test]
fn every_kind_of_solo_game_can_be_sent_and_pasted() {
    let games = ["mode=worm", "mode=sprint", "mode=console", "level=14", "twist=keys,dark"];
    for query in games {
        let link = sent(Player::new(link(query)).keys("^").crash(), "Challenge a friend");
        let mut friend = Player::on(Surface::Terminal, Opening::MainMenu, Default::default());
        friend.choose("Together").choose("Open a challenge");
        for c in link.chars() {
            friend.app.press(Key::Char(c), friend.now);
        }
        friend.keys("\n");
        assert_eq!(friend.page().title, "A friend challenges you", "{query}");
    }
}

#[test]
fn five_minutes_of_classic_fit_in_two_thousand_characters() {
    let mut player = Player::at_board(Mode::Classic);
    while player.now.as_secs() < 5 * 60 {
        let eaten = player.game().snakes()[0].eaten();
        assert_ne!(player.eat(eaten + 1).phase(), Phase::Over);
    }
    let link = sent(player.crash(), "Challenge a friend");
    println!("{} characters for {} ticks", link.len(), player.game().ticks());
    assert!(link.len() <= 2_000);
}
