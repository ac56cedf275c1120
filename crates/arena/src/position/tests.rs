use tanchishe_engine::SplitMix64;

use super::*;
use crate::turn::tests::board;
use crate::{Game, Map, Ruleset, Settings};

/// Every ruleset, on boards of every size of position.
pub fn random_settings(random: &mut SplitMix64) -> Settings {
    let sizes = [(3, 3), (4, 6), (7, 7), (11, 11), (11, 11), (16, 8), (19, 19), (25, 21), (50, 3)];
    let (width, height) = sizes[random.below(sizes.len())];
    Settings {
        width,
        height,
        ruleset: Ruleset::ALL[random.below(Ruleset::ALL.len())],
        map: [Map::Standard, Map::Standard, Map::Royale][random.below(3)],
        food_spawn_chance: [0, 15, 90][random.below(3)],
        minimum_food: [0, 1, 6][random.below(3)],
        hazard_damage: [14, 0, -3, 60][random.below(4)],
        shrink_every: [2, 25][random.below(2)],
        ..Settings::default()
    }
}

/// Mostly open moves, so that games last, and now and then any move.
pub fn random_moves<const WORDS: usize, const SEATS: usize>(
    position: &Position<WORDS, SEATS>,
    terrain: &Terrain<WORDS>,
    random: &mut SplitMix64,
) -> [Move; SEATS] {
    std::array::from_fn(|seat| {
        let open = position.open_moves(terrain, seat);
        let choices = if open.is_empty() || random.below(60) == 0 { &Move::ALL } else { &open[..] };
        choices[random.below(choices.len())]
    })
}

struct Comparison {
    settings: Settings,
    snakes: usize,
    seed: u64,
}

impl Sizes for Comparison {
    /// The causes of death that it met.
    type Output = Vec<Cause>;

    fn run<const WORDS: usize, const SEATS: usize>(self) -> Vec<Cause> {
        let Self { settings, snakes, seed } = self;
        let terrain = Terrain::<WORDS>::new(&settings, &[]);
        let fast = FastGame::<WORDS, SEATS>::new(&terrain, snakes, seed);
        let plain = Game::new(settings, snakes, seed);
        assert_eq!(fast.is_some(), plain.is_some());
        let (Some(mut fast), Some(mut plain)) = (fast, plain) else { return Vec::new() };
        let mut random = SplitMix64::new(!seed);
        while !plain.is_over() && plain.turn < 300 {
            compare_among_stacked_hazards::<WORDS, SEATS>(&plain, &mut random);
            let moves = random_moves(&fast.position, &terrain, &mut random);
            fast.step(&terrain, &moves);
            plain.step(&moves[..snakes]);
            assert_eq!(Position::new(&terrain, &plain.board), Some(fast.position), "seed {seed}");
            assert_eq!(fast.is_over(&terrain), plain.is_over());
        }
        plain.board.snakes.iter().filter_map(|snake| snake.out).collect()
    }
}

/// Plays one turn of a game's board with other healths, and with hazards around each head.
fn compare_among_stacked_hazards<const WORDS: usize, const SEATS: usize>(
    game: &Game,
    random: &mut SplitMix64,
) {
    let mut board = game.board.clone();
    for snake in &mut board.snakes {
        snake.health = [0, 1, 2, 15, 29, 99][random.below(6)];
        for _ in 0..random.below(6) {
            board.hazards.push(game.settings.ahead(snake.head(), Move::ALL[random.below(4)]));
        }
    }
    let mut board = board.playable(&game.settings);
    let terrain = Terrain::<WORDS>::new(&game.settings, &board.hazards);
    let mut position = Position::<WORDS, SEATS>::new(&terrain, &board).unwrap();
    let read_back = position.board(&terrain, board.snakes.len());
    assert!(read_back.living().eq(board.living()));
    assert_eq!(read_back.hazards.len(), board.hazards.len());

    let moves = std::array::from_fn(|_| Move::ALL[random.below(4)]);
    position.play(&terrain, &moves);
    board.play(&game.settings, &moves);
    assert_eq!(Position::new(&terrain, &board), Some(position));
}

#[test]
fn a_fast_game_is_the_plain_one_in_every_ruleset_and_size() {
    let mut causes = std::collections::BTreeSet::new();
    for seed in 0..600 {
        let mut random = SplitMix64::new(seed);
        let settings = random_settings(&mut random);
        let snakes = [1, 2, 2, 3, 4, 8, 16][random.below(7)];
        causes.extend(with_sizes(&settings, snakes, Comparison { settings, snakes, seed }));
    }
    assert_eq!(causes.len(), 6);
}

#[test]
fn the_cells_around_a_set_are_its_neighbours() {
    for seed in 0..100 {
        let mut random = SplitMix64::new(seed);
        let settings = random_settings(&mut random);
        let terrain = Terrain::<9>::new(&settings, &[]);
        let set: Bits<9> = terrain.cells.cells().filter(|_| random.below(5) == 0).collect();
        let neighbours = set.cells().flat_map(|cell| Move::ALL.map(|way| terrain.ahead(cell, way)));
        assert_eq!(terrain.around(set), neighbours.filter(|&cell| cell != OFF_BOARD).collect());
    }
}

#[test]
fn snakes_that_no_game_leads_to_are_refused() {
    let terrain = Terrain::<2>::new(&Settings::default(), &[]);
    for bodies in [&["11"][..], &["11 13"], &["11 11 12"], &["11 12 11"], &["11 12", "22 12"]] {
        assert_eq!(Position::<2, 2>::new(&terrain, &board(bodies, 9, "", "")), None, "{bodies:?}");
    }
}

/// The positions after `depth` turns of a duel in which both try all four moves, and both live.
fn count(position: &Position<2, 2>, terrain: &Terrain<2>, depth: u32) -> u64 {
    if position.living() < 2 || depth == 0 {
        return u64::from(position.living() == 2);
    }
    let mut total = 0;
    for moves in move_pairs() {
        let mut next = *position;
        next.play(terrain, &moves);
        total += count(&next, terrain, depth - 1);
    }
    total
}

fn count_plainly(board: &Board, settings: &Settings, depth: u32) -> u64 {
    if board.living().count() < 2 || depth == 0 {
        return u64::from(board.living().count() == 2);
    }
    let mut total = 0;
    for moves in move_pairs() {
        let mut next = board.clone();
        next.play(settings, &moves);
        total += count_plainly(&next, settings, depth - 1);
    }
    total
}

fn move_pairs() -> impl Iterator<Item = [Move; 2]> {
    Move::ALL.into_iter().flat_map(|first| Move::ALL.map(|second| [first, second]))
}

#[test]
fn the_counts_of_positions_are_known() {
    let start = board(&["11 11 11", "99 99 99"], 100, "02 55 89", "");
    let close = board(&["44 34 24 23 22", "64 65 66 56 46 45"], 30, "54 43", "");
    let hungry = board(&["01 11 21 21", "30 40 50"], 33, "03", "00 10 02 02 20");
    let cases = [
        (Ruleset::Standard, &start, [16, 3_136, 166_464]),
        (Ruleset::Wrapped, &start, [16, 11_136, 863_214]),
        (Ruleset::Standard, &close, [8, 2_204, 113_772]),
        (Ruleset::Constrictor, &close, [8, 1_179, 43_180]),
        (Ruleset::Royale, &hungry, [4, 385, 5_673]),
    ];
    for (ruleset, board, expected) in cases {
        let settings = Settings { ruleset, ..Settings::default() };
        let terrain = Terrain::new(&settings, &board.hazards);
        let position = Position::new(&terrain, board).unwrap();
        let counts = [1, 4, 6].map(|depth| count(&position, &terrain, depth));
        assert_eq!(counts, expected, "{ruleset:?}");
        assert_eq!(count_plainly(board, &settings, 4), expected[1]);
    }
}
