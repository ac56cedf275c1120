//! People drop out, come back, come late and leave.

use tanchishe_formats::replay::Player;
use tanchishe_online::limits::{EMPTY_TIME, IDLE_TIME, RETURN_TIME};
use tanchishe_online::protocol::{Refusal, RoomState, ToClient, ToServer};
use tanchishe_online::{Closure, NetEvent};
use tanchishe_text::Lang;

use crate::simulation::{Simulation, Weather, ms};

const NEAR: Weather = Weather { delay: 10, jitter: 5, stalls: 0, drops: 0 };

/// On this board, a snake that nobody steers goes round for ever.
fn room_of(names: &[&str]) -> Simulation {
    let mut net = Simulation::new("size=60x60&wrap&strength=hard", NEAR, 1);
    for name in names {
        net.join(name, None);
    }
    net
}

fn state(net: &Simulation, peer: usize) -> &RoomState {
    net.peers[peer].client.room().unwrap().0
}

fn failure(net: &Simulation, peer: usize) -> String {
    Lang::En.say(net.peers[peer].client.failure().unwrap())
}

fn turns_of(net: &Simulation, seat: usize) -> usize {
    net.played[&1].0.iter().filter(|turns| turns.as_bytes()[seat] != b'.').count()
}

#[test]
fn a_rival_steers_for_a_dropped_player_until_they_are_back() {
    let mut net = room_of(&["Ada", "Bo"]);
    net.tell(0, ToServer::Start);
    net.peers[1].is_cut_off = true;
    net.wait(ms(20_000));
    assert!(net.peers[1].client.is_reconnecting() && turns_of(&net, 1) > 0);
    net.peers[1].is_cut_off = false;
    net.until(|net| !net.peers[1].client.is_reconnecting());
    let by_rival = turns_of(&net, 1);
    net.wait(ms(2_000));
    assert_eq!(
        (turns_of(&net, 1), net.peers[1].client.live().unwrap().seat()),
        (by_rival, Some(1))
    );
}

#[test]
fn a_ticket_takes_a_seat_back_after_a_reload_for_thirty_seconds() {
    for (absence, seat) in [(RETURN_TIME - ms(1_000), Some(0)), (RETURN_TIME + ms(1_000), None)] {
        let mut net = room_of(&["Ada", "Bo"]);
        net.tell(0, ToServer::Start);
        let ticket = net.peers[0].client.ticket().cloned();
        let (mut away, now) = (net.peers.remove(0), net.now);
        // The first connection is number 1.
        net.room.lose(1, now);
        net.wait(absence);
        assert_eq!(state(&net, 0).owner, state(&net, 0).you);
        away.client = Simulation::new_client("Ada").with_ticket(ticket);
        net.peers.push(away);
        net.wait(ms(500));
        assert_eq!(net.peers[1].client.live().unwrap().seat(), seat);
        assert_eq!(state(&net, 1).owner == state(&net, 1).you, seat.is_some());
    }
}

#[test]
fn a_late_comer_watches_and_plays_the_next_match() {
    let mut net = Simulation::new("size=8x8", NEAR, 1);
    net.join("Ada", None);
    net.tell(0, ToServer::Start);
    net.join("", Some(Player::Easy));
    net.until(|net| net.room.game().is_none());
    net.play_match();
    net.wait(ms(500));
    let seats: Vec<_> = net.peers[1].finished.iter().map(|round| round.own_seat).collect();
    assert_eq!((seats.first(), seats.last()), (Some(&None), Some(&Some(1))));
    assert_eq!(net.peers[0].finished.last().unwrap().seats[1].name, "P1");
}

#[test]
fn only_the_owner_starts_and_changes_the_game_and_the_next_owns_it_after_them() {
    let mut net = room_of(&["Ada", "Bo"]);
    for is_owner in [false, true] {
        net.tell(1, ToServer::Rules("mode=worm".into()));
        net.tell(1, ToServer::Start);
        assert_eq!(
            (state(&net, 1).rules == "mode=worm", state(&net, 1).playing),
            (is_owner, is_owner)
        );
        net.peers[0].client.leave();
        net.wait(ms(100));
    }
    net.peers[1].client.leave();
    net.wait(ms(100));
    assert!(net.room.is_closed());
}

#[test]
fn four_play_sixteen_watch_and_the_next_is_told_so() {
    let mut net = room_of(&[""; 21]);
    net.tell(1, ToServer::Watch(true));
    let seats: Vec<_> = state(&net, 0).members.iter().map(|member| member.seat).collect();
    assert_eq!(
        (&seats[..6], seats.len()),
        (&[Some(0), None, Some(1), Some(2), Some(3), None][..], 20)
    );
    assert!(failure(&net, 20).starts_with("The room is full"));
}

#[test]
fn an_idle_room_closes_and_an_empty_one_sooner() {
    let mut net = room_of(&["Ada"]);
    net.wait(IDLE_TIME - ms(1_000));
    assert!(!net.room.is_closed());
    net.wait(ms(2_000));
    assert!(failure(&net, 0).contains("after 10 minutes"));

    let mut net = room_of(&["Ada"]);
    net.peers.clear();
    let now = net.now;
    net.room.lose(1, now);
    net.wait(EMPTY_TIME - ms(1_000));
    assert!(!net.room.is_closed());
    net.wait(ms(2_000));
    assert!(net.room.is_closed());
}

#[test]
fn an_owner_who_is_away_sending_the_link_keeps_the_room_though_a_friend_comes_and_goes() {
    let mut net = room_of(&["Ada"]);
    let ticket = net.peers[0].client.ticket().cloned();
    let (mut away, now) = (net.peers.remove(0), net.now);
    net.room.lose(1, now);
    net.wait(RETURN_TIME * 2);
    let friend = net.join("Bo", None);
    net.peers[friend].client.leave();
    net.wait(ms(500));
    away.client = Simulation::new_client("Ada").with_ticket(ticket.clone());
    net.peers.push(away);
    net.wait(ms(500));
    assert_eq!((net.peers[1].client.ticket(), state(&net, 1).members.len()), (ticket.as_ref(), 1));
}

#[test]
fn no_two_have_the_same_name() {
    let mut net = room_of(&["Ada", "Ada", "sixteen letters!", "sixteen letters!"]);
    net.tell(0, ToServer::Name("Ada".into()));
    let names: Vec<_> = state(&net, 0).members.iter().map(|member| &*member.name).collect();
    assert_eq!(names, ["Ada", "Ada 2", "sixteen letters!", "sixteen lette 2"]);
}

#[test]
fn a_neighbours_wrong_codes_only_delay_a_return() {
    let mut net = room_of(&["Ada"]);
    let (client, now) = (&mut net.peers[0].client, net.now);
    client.hear(NetEvent::Closed(Closure::Failed(String::new())), now);
    client.advance(now + ms(1_000));
    client.hear(NetEvent::Text(ToClient::Refused(Refusal::TooManyGuesses).text()), now + ms(1_000));
    assert!(client.is_reconnecting() && client.failure().is_none());
}

#[test]
fn a_stopping_room_plays_its_round_to_the_end() {
    let mut net = Simulation::new("size=30x30", NEAR, 1);
    net.join("Ada", None);
    net.tell(0, ToServer::Start);
    net.wait(ms(1_500));
    net.room.stop();
    net.until(|net| net.peers[0].client.failure().is_some());
    assert_eq!(
        (net.peers[0].finished.len(), &*failure(&net, 0)),
        (1, "The server is shutting down.")
    );
}

#[test]
fn a_client_tries_for_as_long_as_its_place_can_wait() {
    let mut net = room_of(&["Ada"]);
    let ticket = net.peers[0].client.ticket().cloned();
    net.peers[0].is_cut_off = true;
    net.wait(EMPTY_TIME - ms(10_000));
    net.peers[0].is_cut_off = false;
    net.wait(ms(9_000));
    assert!(!net.peers[0].client.is_reconnecting());
    assert_eq!(net.peers[0].client.ticket(), ticket.as_ref());

    net.peers[0].is_cut_off = true;
    net.wait(EMPTY_TIME + ms(30_000));
    assert!(failure(&net, 0).starts_with("The server could not be reached"));
}
