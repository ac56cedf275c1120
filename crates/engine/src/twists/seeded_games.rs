//! Replays depend on every draw and every event of a twist, so each twist's games are pinned by a
//! checksum. A change of the rules must never alter one. The checksums cover the `Debug` text of
//! events and things, so only a change to that text alone is a reason to renew them.

use alloc::format;

use super::fixture::*;
use crate::{Board, Cell, Direction, Game, Mode, SetupBuilder, Size, SplitMix64, ThingKind, Twist};

const MOST_TICKS: u64 = 120;
/// Each twist is paired with these first twists only, so that adding one changes no checksum.
const PARTNERS: usize = 16;

const CHECKSUMS: [(&str, u64); Twist::ALL.len()] = [
    ("peaceful", 0x37a4_8a89_a0b3_d952),
    ("walls", 0x6bb0_1121_27bc_d2bd),
    ("warp", 0xebb7_2366_54bd_718c),
    ("poison", 0x9d4f_aaf6_af70_7eb5),
    ("keys", 0x1a6b_c7b8_1c2c_c512),
    ("mirror", 0xad8e_fe70_438f_6cd6),
    ("flip", 0xe7ff_07f3_97a8_c9cb),
    ("bonus", 0x50a8_5ff6_5a2f_8bcd),
    ("flying", 0xba97_f6d4_f534_3f45),
    ("feast", 0x757d_63ec_9a08_1db9),
    ("boxes", 0x33f6_6a4d_5f49_574c),
    ("mines", 0xd22d_886f_d92d_5f5f),
    ("shed", 0x2b28_91e8_9c20_77d5),
    ("dark", 0x2537_19b5_7ee8_4053),
    ("trail", 0x160d_163e_0329_9da7),
    ("closing", 0x5aba_599e_845c_85d7),
];

pub fn boards() -> [SetupBuilder; 4] {
    let walls = (0..9).filter(|&y| y != 0 && y != 4).map(|y| at(6, y));
    let level = Board::new(Size::new(12, 9)).unwrap().with_walls(walls).unwrap();
    let level = level.with_portals([(at(2, 7), at(10, 5))]).unwrap();
    [
        Mode::Classic.builder().size(Size::new(11, 9)),
        Mode::Arcade.builder().size(Size::new(8, 8)).wrap(true).foods(3).growth(2),
        Mode::Classic.builder().size(Size::new(10, 9)).snakes(3).foods(2),
        Mode::Classic.builder().level(level, [(at(3, 2), Right)].into()).foods(2),
    ]
}

/// Picks a safe move if there is one, mostly toward something to take.
pub fn choose(game: &Game, seat: usize, random: &mut SplitMix64) -> Direction {
    let is_goal = |kind: ThingKind| kind == ThingKind::Food || kind.leads_to_food();
    let goals: Vec<Cell> =
        game.things().filter(|thing| is_goal(thing.kind)).map(|thing| thing.cell).collect();
    let cost = |&way: &Direction| {
        let Some(cell) = game.view().landing(seat, way) else { return usize::MAX };
        let distance = goals.iter().map(|goal| goal.distance(cell)).min().unwrap_or(0);
        distance as usize + random.below(3)
    };
    Direction::ALL.into_iter().min_by_key(cost).unwrap()
}

/// Adds a text to an FNV-1a hash.
fn add(checksum: &mut u64, text: &str) {
    for byte in text.bytes() {
        *checksum = (*checksum ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
}

fn add_game(checksum: &mut u64, mut game: Game, seed: u64) {
    let mut random = SplitMix64::new(seed);
    while !game.is_over() && game.ticks() < MOST_TICKS {
        let seats = 0..game.players().len();
        let turns: Vec<_> = seats.map(|seat| Some(choose(&game, seat, &mut random))).collect();
        add(checksum, &format!("{:?}", game.step(&turns)));
        add(checksum, &format!("{:?}", game.shown_items()));
        for snake in game.snakes() {
            add(checksum, &format!("{} {} {}", snake.score(), snake.length(), snake.owed()));
        }
    }
}

fn checksum_of(twist: Twist) -> u64 {
    let mut checksum = 0;
    for (seed, &partner) in (0..).zip(&Twist::ALL[..PARTNERS]) {
        for board in boards() {
            // A twin takes no rivals, so some of these setups do not exist.
            if let Ok(setup) = board.twists([twist, partner]).build() {
                add_game(&mut checksum, Game::new(setup, seed), seed);
            }
        }
    }
    checksum
}

#[test]
fn each_twist_gives_the_games_that_replays_expect() {
    let found: Vec<_> =
        Twist::ALL.iter().map(|&twist| (twist.name(), checksum_of(twist))).collect();
    assert_eq!(found, CHECKSUMS);
}
