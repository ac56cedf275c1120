use std::collections::HashSet;

use chrono::NaiveDate;
use tanchishe_bot::{Autopilot, Bot};
use tanchishe_content::daily;
use tanchishe_engine::{Direction, Game, Mode, SplitMix64};
use tanchishe_formats::options::Options;
use tanchishe_formats::progress::{Day, Ledger};
use tanchishe_formats::replay::Replay;

fn day(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

fn start(options: &Options) -> (Game, Replay) {
    let template = options.template().unwrap();
    let seed = options.seed.unwrap();
    let game = Game::new(template.setup.clone(), seed);
    (game.clone(), Replay::new(&template, seed, &game))
}

fn two_years() -> impl Iterator<Item = NaiveDate> {
    day("2026-12-01").iter_days().take(731)
}

/// The autopilot may circle for ever behind flying food, so now and then it takes any safe turn.
fn eats_five(mut game: Game, seed: u64) -> bool {
    let mut autopilot = Autopilot::new();
    let mut random = SplitMix64::new(seed);
    while !game.is_over() && game.snakes()[0].eaten() < 5 && game.ticks() < 2_000 {
        let turn = match Direction::ALL.get(random.below(60)) {
            Some(&way) if game.view().is_safe(0, way) => way,
            _ => autopilot.decide(game.view(), 0),
        };
        game.step(&[Some(turn)]);
    }
    game.snakes()[0].eaten() >= 5
}

#[test]
fn two_years_of_days_are_playable_and_differ() {
    let mut setups = HashSet::new();
    for date in two_years() {
        let (game, replay) = start(&daily::options(date));
        assert_eq!(daily::day_of(&replay), Some(date));
        assert!((1..=3).contains(&game.rules().twists.iter().count()), "{date}");
        assert_eq!(game.board().unreachable_from([game.snakes()[0].head()]), [], "{date}");
        setups.insert(Replay::fingerprint(&replay.setup));
        assert!((0..3).any(|seed| eats_five(game.clone(), seed)), "{date}: {:?}", game.rules());
    }
    assert!(setups.len() > 725, "{}", setups.len());
}

/// Frozen: kept games are known as daily ones by their setup.
#[test]
fn what_a_date_gives_never_changes() {
    let fingerprint = |date| Replay::fingerprint(&start(&daily::options(date)).1.setup);
    assert_eq!(two_years().map(fingerprint).fold(0, u64::wrapping_add), 10_187_653_500_778_369_731);
}

#[test]
fn plain_classic_with_a_date_for_a_seed_is_that_days_game() {
    let day_of =
        |mode| daily::day_of(&start(&Options { seed: Some(20_261_225), ..Options::new(mode) }).1);
    assert_eq!((day_of(Mode::Classic), day_of(Mode::Worm)), (Some(day("2026-12-25")), None));
}

#[test]
fn a_streak_is_of_days_played_on_time_and_stands_until_today_is_over() {
    let days =
        [("01", true), ("02", true), ("03", true), ("04", false), ("05", true), ("06", true)];
    let days = days.map(|(date, on_time)| (format!("2027-01-{date}"), Day { best: 1, on_time }));
    let ledger = Ledger { days: days.into(), ..Ledger::default() };
    let streaks = ["06", "07", "08"].map(|date| ledger.streak(day(&format!("2027-01-{date}"))));
    assert_eq!((streaks, ledger.longest_streak()), ([2, 2, 0], 3));
}

#[test]
fn a_game_that_does_not_say_when_it_began_is_on_time_by_its_end_in_utc() {
    let (_, replay) = start(&daily::options(day("2027-01-04")));
    let is_on_time = |end: &str| {
        let replay = Replay { date: end.parse().unwrap(), ..replay.clone() };
        daily::result_of(&replay).unwrap().1.on_time
    };
    assert_eq!(["2027-01-04T23:30:00Z", "2027-01-05T00:30:00Z"].map(is_on_time), [true, false]);
}
