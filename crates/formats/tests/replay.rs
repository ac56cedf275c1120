//! Replays survive being written, mailed and damaged, or are refused.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchishe_engine::{Board, Cell, Direction, Mode, Outcome, Shift, Size, SplitMix64};
use tanchishe_formats::replay::{Playback, Player, Recording, Replay};
use tanchishe_text::Lang;

/// Frozen: every later release must open these, and get the same results.
const SOLO: &str = include_str!("samples/solo-v1.replay");
const VERSUS: &str = include_str!("samples/versus-v1.replay");
const SAVE: &str = include_str!("samples/save-v1.replay");

fn verified(text: &str) -> Result<Replay, String> {
    let replay = Replay::parse(text.as_bytes()).map_err(|error| Lang::En.say(&error))?;
    Recording::resume(replay.clone()).map_err(|error| Lang::En.say(&error))?;
    Ok(replay)
}

/// A short random game of any mode, with any of the features that a file can hold.
fn random_game(seed: u64) -> Recording {
    let mut random = SplitMix64::new(seed);
    let mut pick = |count| random.below(count);
    let (mode, size) = (Mode::ALL[pick(6)], Size::new(8, 6));
    let mut builder = mode.builder().size(size).wrap(pick(2) == 0).growth(1 + pick(2) as u32);
    if mode == Mode::Puzzle && pick(2) == 0 {
        builder = builder.listed_food((0..pick(20)).map(|_| size.cell(pick(48))).collect());
    } else if mode != Mode::Puzzle && pick(2) == 0 {
        let board = Board::new(size).unwrap().with_walls([Cell::new(4, 2)]).unwrap();
        let board = board.with_portals([(Cell::new(0, 2), Cell::new(7, 3))]).unwrap();
        let starts = vec![(Cell::new(2, 0), Direction::Right), (Cell::new(5, 5), Direction::Left)];
        builder = builder.level(board, starts).snakes(1 + pick(2)).foods(3).goal(5);
    }
    let mut game = Recording::new(mode, Arc::new(builder.build().unwrap()), seed);
    for _ in 0..pick(150) {
        let mut turn = |seat| {
            let safe = |&way: &Direction| game.game().view().is_safe(seat, way);
            (0..4).map(|_| Direction::ALL[pick(4)]).find(safe)
        };
        let turns: Vec<_> = (0..game.game().snakes().len()).map(&mut turn).collect();
        game.step(&turns);
        if pick(9) == 0 {
            game.shift([Shift::Up, Shift::Down][pick(2)]);
        }
    }
    if pick(2) == 0 {
        game.quit();
    }
    game
}

#[test]
fn the_version_1_samples_open_whole() {
    let [solo, versus, save] = [SOLO, VERSUS, SAVE].map(|text| verified(text).unwrap());
    assert_eq!(
        (solo.standing().outcome, solo.standing().score, solo.ticks),
        (Outcome::Wall, 24, 11)
    );
    assert_eq!((solo.date.timestamp(), solo.played.as_millis()), (1_798_200_000, 1_375));
    assert_eq!(Replay::fingerprint(&solo.setup), 0x4756_3987_7416_d466);
    assert_eq!(
        (versus.level_name.as_deref(), versus.seats[1].player, versus.seats[1].wins),
        (Some("两扇门"), Player::Hard, 2)
    );
    assert!(solo.is_ranked() && !versus.is_ranked() && save.assisted && !save.is_finished());
    assert_eq!([solo, versus, save].map(|replay| replay.to_string()), [SOLO, VERSUS, SAVE]);
}

#[test]
fn a_replay_that_went_through_mail_still_verifies() {
    for text in [
        format!("\u{feff}\n{}  \r\n\r\n", SOLO.replace('\n', " \t\r\n")),
        SOLO.to_uppercase(),
        SOLO.replace(' ', "  "),
    ] {
        assert_eq!(verified(&text), verified(SOLO));
    }
}

#[test]
fn a_file_cut_at_any_byte_is_refused() {
    for text in [SOLO, VERSUS, SAVE] {
        assert!((0..text.len()).all(|length| Replay::parse(&text.as_bytes()[..length]).is_err()));
    }
}

#[test]
fn lies_and_excesses_are_named() {
    for (old, new, said) in [
        ("replay 1", "replay 2", "format version 2, and this program reads up to version 1"),
        ("size 7x3", "size 99999x99999", "line 7: '99999' is not a whole number from 1 to 32768"),
        ("size 7x3", "size 30000x30000", "each side of the board must be from 2 to 1024"),
        ("ticks 11", "ticks 5000000000", "from 0 to 200000000"),
        (
            "score 24",
            "score 25",
            "it says wall, score 25, length 6, 11 ticks; but its moves give wall, score 24",
        ),
        ("\nresult", "U\nresult", "left over"),
        ("growth 1", "growth 1 2", "line 10: '2' does not belong"),
    ] {
        let error = verified(&SOLO.replace(old, new)).unwrap_err();
        assert!(error.contains(said), "{error}");
    }
}

/// A checkpoint comes every 2^20 ticks.
#[test]
fn seeking_is_exact_on_either_side_of_each_checkpoint() {
    const APART: u64 = 1 << 20;
    let stops = [0, APART - 1, APART, APART + 1, 2 * APART - 1, 2 * APART, 2 * APART + 70];
    let setup = Mode::Console.builder().size(Size::new(1_001, 9)).wrap(true).build().unwrap();
    let mut game = Recording::new(Mode::Console, Arc::new(setup), 1);
    let mut seen = Vec::new();
    for tick in 0..2 * APART + 99 {
        if tick % 700_000 == 5 {
            game.shift(Shift::Up);
        }
        if stops.contains(&tick) {
            seen.push((tick, game.game().snapshot()));
        }
        game.step(&[Some(if tick % 100_000 == 9 { Direction::Down } else { Direction::Right })]);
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
        prop_assert_eq!(Recording::resume(replay).unwrap().game().snapshot(), game.game().snapshot());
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
        if let Ok(replay) = verified(&text) {
            prop_assert_eq!(verified(&replay.to_string()), Ok(replay));
        }
    }
}
