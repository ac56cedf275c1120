//! What is played is the same for everyone, and feels local to each.

use tanchishe_engine::{Direction, Twist};
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_online::protocol::{ToClient, ToServer, checksum};
use tanchishe_online::{NetEvent, RoomRules};
use tanchishe_playback::SavedGame;

use crate::simulation::{Simulation, Weather, ms};

const FAR: Weather = Weather { delay: 50, jitter: 30, stalls: 0, drops: 0 };
const STORM: Weather = Weather { delay: 90, jitter: 80, stalls: 300, drops: 150 };

#[test]
fn two_clients_end_every_round_with_the_servers_game() {
    play_every_twist_in_a_storm(2);
}

#[test]
fn three_clients_of_whom_one_never_steers_do_too() {
    play_every_twist_in_a_storm(3);
}

fn play_every_twist_in_a_storm(clients: usize) {
    let twists = Twist::ALL.iter().map(|twist| twist.name()).chain(["blender", ""]);
    let games = twists.flat_map(|twist| {
        ["size=10x9", "size=9x9&wrap&mode=sprint&bots=1", "size=12x8&foods=3&growth=3"]
            .map(|board| format!("{board}&twist={twist}&strength=easy"))
    });
    let (playable, refused): (Vec<_>, Vec<_>) = games
        .chain(["level=spiral".into(), "level=city&bots=2".into()])
        .partition(|query| RoomRules::parse(query).is_ok());
    assert!(refused.iter().all(|rules| rules.contains("mirror")), "{refused:?}");

    let mut rounds = 0;
    for (seed, rules) in playable.iter().enumerate() {
        let mut net = Simulation::new(rules, FAR, seed as u64);
        for pilot in [Some(Player::Easy), Some(Player::Easy), None].into_iter().take(clients) {
            net.join("", pilot);
        }
        net.peers[0].client.send(&ToServer::Start);
        net.until(|net| net.room.game().is_some());
        net.weather = STORM;
        net.until(|net| net.room.game().is_none() || net.played.len() > 20);
        net.weather = FAR;
        net.wait(ms(15_000));
        for peer in &net.peers {
            // A match of endless draws is left in mid-round.
            let unfinished = net.played.len() - peer.finished.len();
            assert!(
                unfinished <= usize::from(net.room.game().is_some()),
                "{rules} with seed {seed}"
            );
            for (replay, (ticks, sum)) in peer.finished.iter().zip(net.played.values()) {
                let kept = Replay::parse(replay.to_string().as_bytes()).unwrap();
                let game = SavedGame::load(kept).unwrap().game;
                assert_eq!(
                    (game.ticks(), checksum(&game)),
                    (ticks.len() as u64, *sum),
                    "{rules} with seed {seed}"
                );
            }
        }
        assert_eq!(net.syncs, 0, "{rules} with seed {seed}");
        rounds += net.played.len();
    }
    assert!(rounds > 200, "{rounds}");
}

#[test]
fn turns_made_at_the_last_moment_are_played_on_the_tick_that_showed_them() {
    let mut net = Simulation::new("speed=100", FAR, 1);
    for _ in 0..2 {
        net.join("", Some(Player::Medium));
    }
    net.play_match();
    let (on_time, all) = net.turns_on_time();
    assert!(all > 200 && on_time * 100 >= all * 99, "{on_time} of {all}");
}

fn two_in_a_round(rules: &str) -> Simulation {
    let mut net = Simulation::new(rules, FAR, 1);
    for _ in 0..2 {
        net.join("", None);
    }
    net.peers[0].client.send(&ToServer::Start);
    net.until(|net| net.peers[0].client.live().is_some_and(|live| live.game().ticks() == 2));
    net
}

#[test]
fn the_own_turn_shows_on_the_next_tick_while_the_server_says_nothing() {
    let mut net = two_in_a_round("size=30x30&speed=100");
    net.peers[0].is_cut_off = true;
    let shown = |net: &Simulation| net.peers[0].client.live().unwrap().shown().clone();
    for way in [Direction::Down, Direction::Left, Direction::Up] {
        let (before, now) = (shown(&net).ticks(), net.now);
        net.peers[0].client.steer(way, now);
        net.until(|net| shown(net).ticks() > before);
        assert_eq!((shown(&net).ticks(), shown(&net).snakes()[0].heading()), (before + 1, way));
        assert!(net.now - now < ms(250));
    }
}

#[test]
fn a_crash_shows_only_once_the_server_has_played_it() {
    let mut net = two_in_a_round("size=12x12");
    net.until(|net| {
        let live = net.peers[0].client.live().unwrap();
        assert_eq!(live.shown().snakes()[0].is_running(), live.game().snakes()[0].is_running());
        live.game().is_over()
    });
}

#[test]
fn a_late_turn_is_played_on_the_next_open_tick_and_nobody_moves_twice() {
    let mut net = two_in_a_round("size=30x30");
    for way in ['D', 'L'] {
        net.peers[0].client.send(&ToServer::Turn { round: 1, tick: 1, way });
    }
    net.peers[0].client.send(&ToServer::Turn { round: 7, tick: 1, way: 'U' });
    net.wait(ms(1_000));
    assert!(net.played[&1].0.concat().trim_matches('.') == "D.L", "{:?}", net.played);
}

#[test]
fn a_client_that_differs_fetches_the_moves_and_rebuilds() {
    let mut net = two_in_a_round("size=40x40&wrap");
    let forged = ToClient::Tick { n: 3, turns: "DU".into(), sum: Some(0), away: Vec::new() };
    let now = net.now;
    net.peers[0].client.hear(NetEvent::Text(forged.text()), now);
    net.wait(ms(2_000));
    let live = net.peers[0].client.live().unwrap();
    assert!(net.syncs == 1 && live.game().ticks() > 10);
    assert_eq!(live.game().snakes()[0].heading(), Direction::Right);
}

#[test]
fn only_a_round_of_rivals_can_be_skipped() {
    let mut net = Simulation::new("bots=2&strength=hard&seed=1", FAR, 1);
    net.join("", None);
    net.tell(0, ToServer::Start);
    net.tell(0, ToServer::Skip);
    assert!(net.room.game().unwrap().ticks() < 5);
    net.until(|net| !net.room.game().unwrap().snakes()[0].is_running());
    net.tell(0, ToServer::Skip);
    assert!(net.peers[0].finished[0].ticks > 100);
}
