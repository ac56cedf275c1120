//! The cost of `Game::step` under each twist, beside a game with none.
//!
//! A bot plays each game once, and its moves are then timed on their own. The contenders take turns,
//! round after round, so that a noisy machine slows them alike.

use std::hint::black_box;
use std::time::Instant;

use tanchishe_bot::{Bot, Greedy};
use tanchishe_engine::{Direction, Game, Mode, Size, Twist};

const ROUNDS: usize = 21;
/// Games are recorded until they have so many ticks together.
const TICKS: usize = 200_000;
/// A game stops here, while most of the board is still free.
const MOST_FOODS: u64 = 40;

/// Games on one board, each with its seed.
struct Recording {
    game: Game,
    moves: Vec<(u64, Vec<Direction>)>,
}

impl Recording {
    fn new(twist: Option<Twist>, side: u16) -> Self {
        let builder = Mode::Classic.builder().size(Size::new(side, side)).twists(twist);
        let mut recording =
            Self { game: Game::new(builder.build().unwrap(), 0), moves: Vec::new() };
        for seed in 0.. {
            let game = &mut recording.game;
            let mut moves = Vec::new();
            game.reset(seed);
            let most_ticks = 2 * MOST_FOODS * u64::from(side);
            while !game.is_over()
                && game.snakes()[0].eaten() < MOST_FOODS
                && game.ticks() < most_ticks
            {
                moves.push(Greedy::new().decide(game.view(), 0));
                game.step(&[moves.last().copied()]);
            }
            recording.moves.push((seed, moves));
            if recording.ticks() >= TICKS {
                break;
            }
        }
        recording
    }

    fn ticks(&self) -> usize {
        self.moves.iter().map(|(_, moves)| moves.len()).sum()
    }

    /// Nanoseconds a step. Starting a game is not a step.
    fn time(&mut self) -> f64 {
        let mut seconds = 0.0;
        for (seed, moves) in &self.moves {
            self.game.reset(*seed);
            let start = Instant::now();
            for &way in moves {
                black_box(self.game.step(&[Some(way)]).len());
            }
            seconds += start.elapsed().as_secs_f64();
        }
        seconds * 1e9 / self.ticks() as f64
    }
}

fn medians<const N: usize>(mut contenders: [&mut Recording; N]) -> [f64; N] {
    let rounds = [(); ROUNDS].map(|()| contenders.each_mut().map(|recording| recording.time()));
    std::array::from_fn(|contender| {
        let mut times = rounds.map(|round| round[contender]);
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

fn main() {
    let mut plain_small = Recording::new(None, 20);
    let mut plain = Recording::new(None, 100);
    println!(
        "| twist | 20x20 | against none | 100x100 | against none | 1000x1000 | against 100x100 |"
    );
    for twist in [None].into_iter().chain(Twist::ALL.iter().copied().map(Some)) {
        let [small, middle, large] = &mut [20, 100, 1_000].map(|side| Recording::new(twist, side));
        let [plain_small, plain, small, middle, large] =
            medians([&mut plain_small, &mut plain, small, middle, large]);
        println!(
            "| {} | {small:.1} ns | {:.1}x | {middle:.1} ns | {:.1}x | {large:.1} ns | {:.2}x |",
            twist.map_or("none", Twist::name),
            small / plain_small,
            middle / plain,
            large / middle
        );
    }
}
