use tanchishe_app::{AppRequest, Effect, Opening, Phase, PlayAction, Screen, Sound};
use tanchishe_engine::{Cell, Twist, Twists};

use crate::player::{Player, link};

fn twists(player: &Player) -> Twists {
    player.game().rules().twists
}

fn set(twists: &[Twist]) -> Twists {
    twists.iter().copied().collect()
}

#[test]
fn each_twist_is_introduced_played_heard_kept_and_resumed() {
    for &twist in Twist::ALL {
        let mut player = Player::new(link(&format!("seed=4&twist={}", twist.name())));
        assert_eq!(player.app.view().stage.unwrap().cards.len(), 1);
        // The autopilot runs into no edge, and keeps off poison.
        player.keys(if twist == Twist::Peaceful { " " } else { "o" });
        for _ in 0..50 {
            player.ticks(2);
            assert_eq!(player.app.view().stage.unwrap().cards.len(), 1);
        }
        let is_heard = player
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Sound { sound: Sound::Tune([_, ..]), .. }));
        assert!(is_heard || twist == Twist::Poison, "{twist:?}");
        let left = player.game().snapshot();
        let mut next = player.act(AppRequest::Exit).next_run();
        assert_eq!(next.choose("Continue").game().snapshot(), left, "{twist:?}");
    }
}

#[test]
fn twists_are_chosen_on_the_custom_page_and_remembered() {
    let mut player = Player::new(Opening::MainMenu);
    player
        .act(Screen::Custom)
        .choose("Twists")
        .choose("Dark")
        .choose("Walls")
        .choose("Keys")
        .choose("Keys");
    let page = player.keys("~").page();
    assert!(page.controls.iter().any(|control| control.value == "Walls, Dark"));
    assert_eq!(twists(player.choose("Play")), set(&[Twist::Walls, Twist::Dark]));
    assert_eq!(twists(player.next_run().act(Screen::Custom).choose("Play")), twists(&player));
}

#[test]
fn versus_from_the_menu_has_feast_until_it_is_turned_off_and_a_link_has_not() {
    let mut player = Player::new(Opening::MainMenu);
    assert_eq!(twists(player.act(Screen::Versus).choose("Play")), set(&[Twist::Feast]));
    assert!(twists(&Player::new(link("bots=1"))).is_empty());
    player.act(Screen::Versus).choose("Twists").choose("Mirror").keys("~");
    assert!(player.page().paragraphs[0].contains("takes no second player"));
    player.choose("Twists").choose("Turn all off");
    assert!(twists(player.next_run().act(Screen::Versus).choose("Play")).is_empty());
}

#[test]
fn each_set_of_twists_has_a_score_table() {
    let mut files = Default::default();
    for query in ["twist=dark", "twist=dark,flip", "twist=FLIP+dark", "seed=1"] {
        let mut player = Player::with_files(link(query), files);
        player.keys("^").ticks(20);
        files = player.library.store.files;
    }
    let page = Player::with_files(Opening::MainMenu, files).act(Screen::Tables).page();
    let mut titles: Vec<_> = page.controls.iter().map(|control| &*control.label).collect();
    titles.retain(|title| title.starts_with("Classic"));
    titles.sort_unstable();
    assert_eq!(titles, ["Classic", "Classic, Dark", "Classic, Flip, Dark"]);
}

#[test]
fn the_blender_picks_anew_for_each_game_but_not_for_the_same_seed() {
    let mut player = Player::new(link("twist=blender"));
    let first = twists(&player);
    assert_eq!(twists(player.act(PlayAction::SameSeed)), first);
    let later = [(); 5].map(|()| twists(player.act(PlayAction::Restart)));
    assert!(later.iter().all(|set| (2..=4).contains(&set.iter().count())) && later != [first; 5]);
}

#[test]
fn a_flip_drops_queued_turns_and_gives_a_moment_to_look() {
    // The food is just above the head.
    let seed = (0..)
        .find(|seed| Player::new(link(&format!("seed={seed}"))).game().food() == [Cell::new(4, 6)]);
    let mut player = Player::new(link(&format!("twist=flip&seed={}", seed.unwrap())));
    assert_eq!(player.keys("^>v").ticks(1), "L");
    assert_eq!((player.wait(240).wait(240).game().ticks(), player.phase()), (1, Phase::Running));
    assert_eq!(player.ticks(2), "LL");
}
