//! Makes one of `master`'s networks from nothing, by self-play. `docs/search.md` has the method.
//!
//!     cargo run --release -p tanchishe-arena --example train -- duel

mod learner;
mod self_play;

use std::collections::VecDeque;
use std::process::ExitCode;
use std::time::Instant;

use rayon::prelude::*;
use tanchishe_arena::master::{Kind, Networks};

use self::learner::Learner;
use self::self_play::Sample;

/// A run of generations that each play so many games, with so many positions for a move.
struct Stage {
    generations: usize,
    games: u64,
    positions: u64,
    learning_rate: f32,
}

/// Early networks are so poor that quick games teach as much as careful ones.
const STAGES: [Stage; 4] = [
    Stage { generations: 10, games: 100, positions: 50, learning_rate: 0.003 },
    Stage { generations: 8, games: 300, positions: 100, learning_rate: 0.002 },
    Stage { generations: 10, games: 600, positions: 200, learning_rate: 0.002 },
    Stage { generations: 4, games: 800, positions: 400, learning_rate: 0.001 },
];
/// A generation learns from the games of so many, itself included.
const GENERATIONS_REMEMBERED: usize = 5;

fn main() -> ExitCode {
    let name = std::env::args().nth(1);
    let Some(kind) = Kind::ALL.into_iter().find(|kind| Some(kind.name()) == name.as_deref()) else {
        eprintln!("Name one network: {}", Kind::ALL.map(Kind::name).join(", "));
        return ExitCode::FAILURE;
    };
    let networks = train(kind);
    let path = format!("{}/src/master/networks/{}.txt", env!("CARGO_MANIFEST_DIR"), kind.name());
    if let Err(error) = std::fs::write(&path, networks[kind].to_string()) {
        eprintln!("{path}: {error}");
        return ExitCode::FAILURE;
    }
    println!("Wrote {path}");
    ExitCode::SUCCESS
}

/// Every seed is fixed, and games are gathered in order, so the number of cores changes nothing.
fn train(kind: Kind) -> Networks {
    let start = Instant::now();
    let mut networks = Networks::built_in().clone();
    let mut learner = Learner::new();
    let mut memory: VecDeque<Vec<Sample>> = VecDeque::new();
    let mut games = 0;
    // A constrictor's game is so short that it takes several to teach as much.
    let repeats = if kind == Kind::Constrictor { 3 } else { 1 };
    for stage in STAGES {
        for _ in 0..stage.generations {
            networks[kind] = learner.network();
            let play = |seed| self_play::play(kind, &networks, stage.positions, seed);
            let fresh: Vec<Sample> = (games..games + repeats * stage.games)
                .into_par_iter()
                .flat_map_iter(play)
                .collect();
            games += repeats * stage.games;
            println!(
                "{games} games, {} s: {} new samples, on which the error was {:.4}",
                start.elapsed().as_secs(),
                fresh.len(),
                learner.error(&fresh),
            );
            if memory.len() == GENERATIONS_REMEMBERED {
                memory.pop_front();
            }
            memory.push_back(fresh);
            learner.learn(memory.iter().flatten().collect(), stage.learning_rate);
        }
    }
    networks[kind] = learner.network();
    networks
}
