//! A person's seat in the arena: turns come in, and moves go out.

use std::mem::take;
use std::sync::Arc;

use tanchishe_app::{Effect, Opening, Phase};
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
