//! A person's seat in the arena: turns come in, and moves go out.

use std::mem::take;
use std::sync::Arc;

use tanchishe_app::{Effect, Opening, Phase};
use tanchishe_arena::why::Inquiry;
use tanchishe_arena::{Move, Record};

use crate::player::Player;

fn whole_game() -> Record {
    Record::parse(include_bytes!("../../../arena/tests/samples/game-v1.jsonl")).unwrap()
}

/// The game as it stood at an early turn, when every snake was alive.
fn game_at(turn: usize) -> Record {
    let mut record = whole_game();
    record.turns.truncate(turn + 1);
    record.deaths.fill(None);
    record.is_over = false;
    record
}

fn show(player: &mut Player, record: Record) -> &mut Player {
    player.app.show_arena_turn(Arc::new(record), player.now);
    player
}

#[test]
fn each_turn_takes_one_move_and_nothing_is_polled_meanwhile() {
    let mut player = Player::new(Opening::ArenaSeat(0));
    assert_eq!(player.app.deadline(), None);
    assert!(player.keys("^").effects.is_empty() && player.app.view().stage.is_none());

    assert_eq!(show(&mut player, game_at(0)).phase(), Phase::Ready);
    assert_eq!(take(&mut player.keys("^<").effects), [Effect::ArenaMove(Move::Up)]);
    assert_eq!(player.app.deadline(), None);
    assert_eq!(player.keys("~").effects, [Effect::Exit]);
}

#[test]
fn the_move_back_into_the_neck_is_not_sent() {
    let record = game_at(1);
    let body = &record.last().board.snakes[0].body;
    let back = record.settings.move_between(body[0], body[1]).unwrap();
    for (key, chosen) in [("^", Move::Up), ("v", Move::Down), ("<", Move::Left), (">", Move::Right)]
    {
        let mut player = Player::new(Opening::ArenaSeat(0));
        let was_sent =
            show(&mut player, record.clone()).keys(key).effects == [Effect::ArenaMove(chosen)];
        assert_eq!(was_sent, chosen != back, "{key}");
    }
}

#[test]
fn a_game_that_is_over_can_be_watched_and_takes_no_move() {
    let mut player = Player::new(Opening::ArenaSeat(0));
    show(&mut player, whole_game()).keys("r^");
    assert_eq!(player.app.view().stage.unwrap().timeline.unwrap().at, 0);
    assert!(player.effects.is_empty());
}

#[test]
fn versions_of_a_bot_read_apart_and_each_death_is_marked() {
    let mut record = whole_game();
    record.players[0].name = "mybot-version-1".into();
    record.players[1].name = "mybot-version-2".into();
    let stage = Player::new(Opening::Arena(Arc::new(record))).app.view().stage.unwrap();
    assert_eq!([&stage.seats[0].name, &stage.seats[1].name], ["mybot..ion-1", "mybot..ion-2"]);
    assert_eq!(stage.timeline.unwrap().marks, [17, 6]);
}

#[test]
fn the_turn_that_lost_the_game_is_marked_and_told() {
    let record = Arc::new(whole_game());
    let why = Inquiry::new(&record, 1).unwrap().finish(&record).unwrap();
    let mut player = Player::new(Opening::Arena(record));
    player.keys(" ");
    for _ in 0..400 {
        player.wait(16);
    }
    assert_eq!(player.app.deadline(), None);
    let marks = player.app.view().stage.unwrap().timeline.unwrap().mistake_marks;
    assert!(marks.contains(&why.turn.into()), "{marks:?}");
    let prompt =
        player.keys(&".".repeat(why.turn as usize)).app.view().stage.unwrap().prompt.unwrap();
    assert!(
        prompt.contains(&format!("turn {}. Safe there: {}.", why.turn, Move::list(&why.saving))),
        "{prompt}"
    );
}

#[test]
fn a_lone_request_is_shown_on_its_own_turn() {
    let record = Record::parse(include_bytes!("../../../arena/tests/samples/position-v1.json"));
    let mut player = Player::new(Opening::Arena(Arc::new(record.unwrap())));
    let stage = player.keys(" ><").wait(999).app.view().stage.unwrap();
    assert!(stage.facts.iter().any(|fact| fact.value == "40/40"));
    assert_eq!((stage.picture.snakes.len(), stage.picture.items.len()), (2, 2));
}

#[test]
fn no_two_of_sixteen_snakes_look_alike() {
    let settings = tanchishe_arena::Settings { width: 19, height: 19, ..Default::default() };
    let game = tanchishe_arena::Game::new(settings, 16, 1).unwrap();
    let record = Record::new(&game, vec![Default::default(); 16], 1, 0);
    let view = Player::new(Opening::Arena(Arc::new(record))).app.view();
    let snakes = view.stage.unwrap().picture.snakes;
    let looks: Vec<_> =
        snakes.iter().map(|snake| (snake.colour(view.theme, 1, 3), snake.pattern())).collect();
    assert!((0..16).all(|index| !looks[..index].contains(&looks[index])));
}
