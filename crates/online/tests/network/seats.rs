//! A seat belongs to its player, and the record says who played in it.

use tanchishe_formats::replay::{Player, Replay};
use tanchishe_online::limits::{IDLE_ROUNDS, RETURN_TIME};
use tanchishe_online::protocol::{ToClient, ToServer};
use tanchishe_online::{Closure, Command, NetEvent, Ticket};
use tanchishe_playback::Playback;

use crate::simulation::{Simulation, Weather, ms};

const NEAR: Weather = Weather { delay: 10, jitter: 5, stalls: 0, drops: 0 };

fn two_in(rules: &str) -> Simulation {
    let mut net = Simulation::new(rules, NEAR, 1);
    net.join("Ada", None);
    net.join("Bo", None);
    net
}

/// Starts the program of a peer anew, and returns the seat that it gets.
fn restart(net: &mut Simulation, peer: usize, ticket: Option<Ticket>) -> Option<usize> {
    net.peers[peer].client = Simulation::new_client("").with_ticket(ticket);
    net.wait(ms(500));
    net.peers[peer].client.live().unwrap().seat()
}

#[test]
fn closing_the_program_keeps_the_seat_and_leaving_gives_it_up() {
    let mut net = two_in("size=60x60&wrap");
    net.tell(0, ToServer::Start);
    net.peers[1].client.disconnect();
    net.wait(ms(1_000));
    let ticket = net.peers[1].client.ticket().cloned();
    assert_eq!(restart(&mut net, 1, ticket.clone()), Some(1));

    net.peers[1].client.leave();
    net.wait(ms(1_000));
    assert_eq!(net.peers[1].client.ticket(), None);
    assert_eq!(restart(&mut net, 1, ticket.clone()), None);
    assert_ne!(net.peers[1].client.ticket(), ticket.as_ref());
}

#[test]
fn a_seat_waits_longer_when_nobody_else_is_there() {
    let mut net = Simulation::new("size=60x60&wrap&twist=peaceful", NEAR, 1);
    net.join("Ada", None);
    net.tell(0, ToServer::Start);
    net.peers[0].client.disconnect();
    net.wait(RETURN_TIME * 2);
    let ticket = net.peers[0].client.ticket().cloned();
    assert_eq!(restart(&mut net, 0, ticket), Some(0));
}

#[test]
fn a_client_whose_timers_run_once_a_minute_stays_connected() {
    let mut net = two_in("");
    let (client, mut now) = (&mut net.peers[0].client, net.now);
    for _ in 0..5 {
        let pong = ToClient::Pong { at: (now.as_millis() as u64).into(), rtts: Vec::new() };
        client.hear(NetEvent::Text(pong.text()), now + ms(20));
        now += ms(60_000);
        client.advance(now);
        assert!(!client.is_reconnecting() && !client.take_commands().contains(&Command::Close));
    }
}

#[test]
fn a_match_in_which_nobody_steers_stops() {
    let mut net = two_in("");
    net.play_match();
    net.wait(ms(60_000));
    let (room, _) = net.peers[0].client.room().unwrap();
    assert!(room.stopped && !room.playing);
    assert_eq!(net.peers[0].finished.len(), IDLE_ROUNDS as usize);
    net.tell(0, ToServer::Start);
    assert!(!net.peers[0].client.room().unwrap().0.stopped);
}

#[test]
fn the_record_names_a_rival_that_won_a_round_for_someone() {
    let mut net = two_in("strength=hard");
    net.tell(0, ToServer::Start);
    net.peers[1].client.disconnect();
    net.until(|net| net.peers[0].client.live().unwrap().is_away(1));
    net.until(|net| net.peers[0].finished.len() == 1);
    let ticket = net.peers[1].client.ticket().cloned();
    restart(&mut net, 1, ticket);
    net.until(|net| net.peers[0].finished.len() == 2);
    assert!(!net.peers[0].client.live().unwrap().is_away(1));
    assert_eq!(net.peers[1].finished[0].seats, net.peers[0].finished[0].seats);
    for round in &net.peers[0].finished {
        let kept = Replay::parse(round.to_string().as_bytes()).unwrap();
        let seats: Vec<_> = kept.seats.iter().map(|seat| (seat.player, &*seat.name)).collect();
        assert_eq!(seats, [(Player::Person, "Ada"), (Player::Hard, "Bo")]);
        assert!(Playback::new(kept.into()).verify().is_ok());
    }
}

#[test]
fn a_redirect_is_followed_only_to_tls() {
    for (location, server) in [
        ("https://example.org/ws?room=333333", "https://example.org/"),
        ("https://example.org:8443/snake/ws?room=333333", "https://example.org:8443/snake/"),
        ("http://login.example.com/", "http://example.org/"),
    ] {
        let mut client = Simulation::new_client("");
        client.advance(ms(0));
        client.hear(NetEvent::Closed(Closure::Moved(location.into())), ms(10));
        assert_eq!(client.link(), format!("{server}?room=333333"));
        assert_eq!(client.failure().is_none(), server.starts_with("https"));
    }
}
