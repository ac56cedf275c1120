//! A room does nothing dear itself, and goes on answering while a job is out.

use tanchishe_online::limits::COUNT_TIME;
use tanchishe_online::protocol::{Hello, ToClient, ToServer};
use tanchishe_online::{Lane, Room, RoomRules};

use crate::simulation::{Simulation, Weather, ms};

fn room_of_one(rules: &str) -> Room {
    let mut room = Room::new(RoomRules::parse(rules).unwrap(), 1, ms(0));
    room.enter(1, Hello::default(), "token".into(), ms(0));
    room
}

#[test]
fn rules_and_a_start_that_follow_each_other_are_taken_in_order() {
    let mut room = room_of_one("");
    room.receive(1, ToServer::Rules("size=40x40&foods=100&twist=keys".into()), ms(0));
    room.receive(1, ToServer::Start, ms(0));
    for lane in [Lane::Rules, Lane::Long] {
        let job = room.take_job().unwrap();
        assert!(job.lane == lane && room.take_job().is_none() && room.game().is_none());
        room.receive(1, ToServer::Ping { at: 0.into(), rtt: 0 }, ms(0));
        assert!(matches!(room.take_mail().pop().unwrap().message, ToClient::Pong { .. }));
        room.finish_job(job.run(), ms(0));
    }
    assert_eq!(room.game().unwrap().board().size().width, 40);
}

#[test]
fn a_rival_thinks_ahead_of_its_tick_in_a_job() {
    let mut room = room_of_one("");
    room.receive(1, ToServer::Start, ms(0));
    let set_up = room.take_job().unwrap();
    room.finish_job(set_up.run(), ms(0));
    let thought = room.take_job().unwrap();
    assert_eq!(thought.lane, Lane::Short);
    room.advance(COUNT_TIME);
    assert_eq!(room.game().unwrap().ticks(), 0);
    room.finish_job(thought.run(), COUNT_TIME);
    room.advance(COUNT_TIME);
    assert_eq!(room.game().unwrap().ticks(), 1);
}

#[test]
fn a_round_that_was_set_up_for_people_who_left_is_dropped() {
    let mut room = room_of_one("");
    room.receive(1, ToServer::Start, ms(0));
    let job = room.take_job().unwrap();
    room.receive(1, ToServer::Leave, ms(0));
    room.finish_job(job.run(), ms(0));
    assert!(room.is_closed() && room.game().is_none());
}

#[test]
fn ticks_that_are_jobs_reach_the_clients_like_any_other() {
    let mut net = Simulation::new("size=20x20&foods=20&twist=keys", Weather::default(), 1);
    net.join("Ada", None);
    net.play_match();
    net.wait(ms(500));
    assert_eq!((net.syncs, net.peers[0].finished.len()), (0, net.played.len()));
}
