//! What a round writes down is the game that was played.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchishe_engine::{
    Board, Cell, Direction, Mode, SetupBuilder, Shift, Size, SplitMix64, Twist, Twists,
};
use tanchishe_formats::replay::{Player, Replay};
use tanchishe_formats::template::Template;
use tanchishe_play::{Controller, Round};
use tanchishe_playback::{Playback, SavedGame};

fn round(mode: Mode, builder: SetupBuilder, seed: u64) -> Round {
    let setup = Arc::new(builder.build().unwrap());
    let players = vec![Player::Person; setup.starts().len()];
    let template = Template {
        mode,
        level_name: None,
        setup,
        blender: false,
        players,
        autopilot: false,
        seed: None,
    };
    Round::new(&template, seed)
}

fn play(round: &mut Round, turns: &[Option<Direction>]) {
    for (seat, &turn) in turns.iter().enumerate() {
        round.script(seat, turn);
    }
    round.tick();
}

fn verified(text: &str) -> Option<Replay> {
    Some(Replay::parse(text.as_bytes()).and_then(SavedGame::load).ok()?.replay)
}

/// A short random game of any mode, with any of the features that a file can hold.
fn random_game(seed: u64) -> Round {
    let mut random = SplitMix64::new(seed);
    let mut pick = |count| random.below(count);
    let mode = Mode::ALL[pick(6)];
    let size = Size::new(8, 6);
    let mut builder = mode.builder().size(size).wrap(pick(2) == 0).growth(1 + pick(2) as u32);
    if mode == Mode::Puzzle && pick(2) == 0 {
        builder = builder.listed_food((0..pick(20)).map(|_| size.cell(pick(48))).collect());
    } else if mode != Mode::Puzzle && pick(2) == 0 {
        let board = Board::new(size).unwrap().with_walls([Cell::new(4, 2)]).unwrap();
        let board = board.with_portals([(Cell::new(0, 2), Cell::new(7, 3))]).unwrap();
        let starts = vec![(Cell::new(2, 0), Direction::Right), (Cell::new(5, 5), Direction::Left)];
        builder = builder.level(board, starts).snakes(1 + pick(2)).foods(3).goal(5);
    }
    let mut game = round(mode, builder, seed);
    for _ in 0..pick(150) {
        let mut turn = |seat| {
            let safe = |&way: &Direction| game.game().view().is_safe(seat, way);
            (0..4).map(|_| Direction::ALL[pick(4)]).find(safe)
        };
        let turns: Vec<_> = (0..game.game().snakes().len()).map(&mut turn).collect();
        play(&mut game, &turns);
        if pick(9) == 0 {
            game.shift([Shift::Up, Shift::Down][pick(2)]);
        }
    }
    if pick(2) == 0 {
        game.quit();
    }
    game
}

/// A checkpoint comes every 2^20 ticks.
#[test]
fn seeking_is_exact_on_either_side_of_each_checkpoint() {
    const APART: u64 = 1 << 20;
    let stops = [0, APART - 1, APART, APART + 1, 2 * APART - 1, 2 * APART, 2 * APART + 70];
    let setup = Mode::Console.builder().size(Size::new(1_001, 9)).wrap(true);
    let mut game = round(Mode::Console, setup, 1);
    let mut seen = Vec::new();
    for tick in 0..2 * APART + 99 {
        if tick % 700_000 == 5 {
            game.shift(Shift::Up);
        }
        if stops.contains(&tick) {
            seen.push((tick, game.game().snapshot()));
        }
        let way = if tick % 100_000 == 9 { Direction::Down } else { Direction::Right };
        play(&mut game, &[Some(way)]);
    }
    assert!(!game.game().is_over() && game.game().snakes()[0].eaten() > 1);

    let mut playback = Playback::new(Arc::new(game.replay()));
    assert_eq!(playback.verify(), Ok(()));
    for index in [6, 5, 3, 4, 2, 1, 6, 0] {
        playback.seek(seen[index].0);
        assert_eq!(playback.game().snapshot(), seen[index].1, "tick {}", seen[index].0);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_game_comes_back_exactly(seed: u64) {
        let game = random_game(seed);
        let replay = Replay::parse(game.replay().to_string().as_bytes()).unwrap();
        prop_assert_eq!(&replay, &game.replay());
        prop_assert_eq!(SavedGame::load(replay).unwrap().game.snapshot(), game.game().snapshot());
    }

    #[test]
    fn seeking_back_finds_what_playing_forward_did(seed: u64, tick in 0..40_u64) {
        let mut playback = Playback::new(Arc::new(random_game(seed).replay()));
        playback.seek(tick);
        let forward = playback.game().snapshot();
        playback.seek(u64::MAX);
        playback.seek(tick);
        prop_assert_eq!(playback.game().snapshot(), forward);
    }

    #[test]
    fn a_mutated_file_is_refused_or_is_a_replay(seed: u64, edits in prop::collection::vec((any::<usize>(), "[ -~\n]{0,2}"), 1..4)) {
        let mut text = random_game(seed).replay().to_string();
        for (at, new) in edits {
            let at = at % text.len();
            text.replace_range(at..=at, &new);
        }
        if let Some(replay) = verified(&text) {
            prop_assert_eq!(verified(&replay.to_string()), Some(replay));
        }
    }
}

#[test]
fn a_game_of_any_two_twists_verifies_and_can_be_rewound() {
    let pairs =
        Twist::ALL.iter().flat_map(|&one| Twist::ALL.iter().map(move |&other| [one, other]));
    for (seed, twists) in (0..).zip(pairs) {
        let snakes = if Twists::from_iter(twists).has_twin() { 1 } else { 1 + seed as usize % 3 };
        let builder = Mode::Classic.builder().size(Size::new(10, 8)).wrap(seed % 2 == 0);
        let mut round = round(Mode::Classic, builder.snakes(snakes).foods(2).twists(twists), seed);
        for seat in 0..snakes {
            round.hand_over(seat, Controller::of(Player::Medium, seat, seed));
        }
        let start = round.game().snapshot();
        while !round.game().is_over() && round.game().ticks() < 80 {
            round.tick();
        }
        let replay = verified(&round.replay().to_string()).unwrap_or_else(|| panic!("{twists:?}"));
        let mut playback = Playback::new(Arc::new(replay));
        for (tick, snapshot) in
            [(u64::MAX, round.game().snapshot()), (0, start), (u64::MAX, round.game().snapshot())]
        {
            playback.seek(tick);
            assert_eq!(playback.game().snapshot(), snapshot, "{twists:?}");
        }
    }
}
