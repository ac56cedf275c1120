//! Under a simulated network: how many turns are played on the tick that showed them, and the traffic.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/network/simulation.rs"]
mod simulation;

use simulation::{Simulation, Weather};
use tanchishe_formats::replay::Player;

fn main() {
    println!(
        "Four players, who turn at the last moment before each tick shows. 10 ticks a second."
    );
    for (delay, jitter, size) in
        [(50, 30, "20x20"), (50, 30, "100x100"), (10, 5, "20x20"), (150, 60, "20x20")]
    {
        let (mut on_time, mut turns, mut bytes, mut seconds) = (0, 0, 0, 0.0);
        for seed in 0..5 {
            let weather = Weather { delay, jitter, ..Weather::default() };
            let mut net =
                Simulation::new(&format!("size={size}&speed=100&twist=feast"), weather, seed);
            for _ in 0..4 {
                net.join("a player", Some(Player::Medium));
            }
            net.play_match();
            let (good, all) = net.turns_on_time();
            (on_time, turns) = (on_time + good, turns + all);
            bytes += net.peers.iter().map(|peer| peer.bytes).max().unwrap_or_default();
            seconds += net.now.as_secs_f64();
        }
        println!(
            "{size}, {} ms round trip, each way +-{jitter} ms: {:.2}% of {turns} turns on time; {:.0} bytes a second, both ways",
            2 * delay,
            100.0 * on_time as f64 / turns as f64,
            bytes as f64 / seconds,
        );
    }
}
