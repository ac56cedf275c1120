use std::sync::Arc;

use tanchishe_bot::{Autopilot, Bot};
use tanchishe_content::campaign::{self, CAMPAIGN, LEVELS_A_WORLD, WORLDS};
use tanchishe_content::stars::{self, StarRules};
use tanchishe_content::{game_link, level_file, templates};
use tanchishe_engine::{Game, Mode, Outcome, Setup};
use tanchishe_formats::level::Level;
use tanchishe_formats::link;
use tanchishe_formats::options::Options;
use tanchishe_formats::progress::Ledger;
use tanchishe_formats::replay::Replay;
use tanchishe_playback::SavedGame;
use tanchishe_text::Lang;

const TRIES: u64 = 40;

fn options(level: &Arc<Level>) -> Options {
    Options { level: Some(level.clone()), ..Options::default() }
}

fn ticks_to_win(setup: &Arc<Setup>, seed: u64) -> Option<u64> {
    let mut game = Game::new(setup.clone(), seed);
    let mut autopilot = Autopilot::new();
    while !game.is_over() && game.ticks() < 5_000 {
        game.step(&[Some(autopilot.decide(game.view(), 0))]);
    }
    (game.snakes()[0].outcome() == Outcome::Won).then_some(game.ticks())
}

#[test]
fn every_level_fits_a_small_terminal_and_is_found_by_its_number() {
    assert_eq!(CAMPAIGN.len(), WORLDS.len() * LEVELS_A_WORLD);
    for (number, entry) in (1..).zip(CAMPAIGN.iter()) {
        let id = entry.id;
        let board = &entry.level.board;
        assert!(board.size().width <= 25 && board.size().height <= 21, "{id}");
        assert_eq!(board.unreachable_from([entry.level.starts[0].0]), [], "{id}");
        assert_eq!(campaign::find(&format!("{number}"), || None).unwrap(), entry.level);
    }
}

#[test]
fn a_replay_proves_each_par() {
    for entry in CAMPAIGN.iter() {
        let path = format!("{}/tests/pars/{}.replay", env!("CARGO_MANIFEST_DIR"), entry.id);
        let replay = Replay::parse(&std::fs::read(path).unwrap()).unwrap();
        let replay = Replay { assisted: false, ..SavedGame::load(replay).unwrap().replay };
        let star_rules = StarRules::of(&replay.setup).unwrap();
        assert_eq!((&*star_rules.id, star_rules.stars(&replay)), (entry.id, 3));
    }
}

/// The stars for the moves that prove the par of level 7, played on `level`.
fn stars_for_the_seventh_par(level: &Arc<Level>) -> u8 {
    let proof = Replay::parse(include_bytes!("pars/comb.replay")).unwrap();
    let template = options(level).template().unwrap();
    assert_eq!(template.setup, proof.setup);
    let replay = Replay { assisted: false, level_name: template.level_name, ..proof };
    let stars = StarRules::of(&replay.setup).unwrap().stars(&replay);
    assert_eq!(StarRules::of_replay(&replay).is_some(), stars > 0);
    stars
}

#[test]
fn a_copy_of_a_level_gives_no_stars_under_any_name() {
    for name in ["Comb copy", "Mine", "Comb", " Comb ", "comb", "7"] {
        let file = Level { name: name.into(), ..Level::clone(&CAMPAIGN[6].level) }.to_string();
        let copy = Arc::new(level_file::parse(file.as_bytes(), "").unwrap());
        assert_eq!(stars_for_the_seventh_par(&copy), 0, "{name}");
        assert_eq!(
            templates::campaign_position(&options(&copy).template().unwrap()),
            None,
            "{name}"
        );
    }
}

#[test]
fn the_level_itself_gives_stars_however_it_was_asked_for() {
    let translated = Lang::ALL.map(|lang| lang.say(&CAMPAIGN[6].name()));
    for name in translated.iter().map(String::as_str).chain(["7", "comb"]) {
        let linked = game_link::options(&link::split(&format!("level={name}")).unwrap()).unwrap();
        assert_eq!(stars_for_the_seventh_par(&linked.level.unwrap()), 3, "{name}");
    }
}

/// The autopilot heads for each food as a careful person would, and knows no more than they do.
#[test]
fn no_par_needs_lucky_food() {
    for entry in CAMPAIGN.iter() {
        let setup = options(&entry.level).template().unwrap().setup;
        let wins = (0..TRIES).filter_map(|seed| ticks_to_win(&setup, seed));
        let within_par = wins.filter(|&ticks| ticks <= entry.par).count() as u64;
        assert!(within_par >= TRIES / 2, "{}: {within_par} of {TRIES}", entry.id);
    }
}

#[test]
fn a_par_holds_at_any_speed_and_under_no_other_rules() {
    let par = |options: Options| StarRules::of(&options.template().unwrap().setup).unwrap().par;
    let own = options(&CAMPAIGN[0].level);
    let tick = Some(std::time::Duration::from_millis(50));
    assert_eq!(par(Options { tick, ..own.clone() }), Some(CAMPAIGN[0].par));
    assert_eq!(par(Options { counts: [("foods", 50)].into(), ..own.clone() }), None);
    assert_eq!(par(Options { mode: Mode::Sprint, ..own }), None);
}

#[test]
fn the_next_level_leaves_the_last_ones_twists_behind() {
    let template = options(&CAMPAIGN[12].level).template().unwrap();
    let next = &templates::next_level(&template).unwrap().level;
    assert_eq!(templates::on_level(&template, next).unwrap(), options(next).template().unwrap());
}

#[test]
fn a_players_level_keeps_a_name_that_a_later_world_also_has() {
    let own = Arc::new(level_file::parse(b"tanchishe level 1\nmap:\n>.\n..", "harvest").unwrap());
    assert_eq!(campaign::find("harvest", || Some(own.clone())).unwrap(), own);
    assert_eq!(campaign::find("meadow", || Some(own.clone())).unwrap(), CAMPAIGN[0].level);
}

#[test]
fn stars_open_a_world_and_so_does_a_level_cleared_in_it() {
    let ledger = |stars: &[(&str, u8)]| Ledger {
        stars: stars.iter().map(|&(id, count)| (id.into(), count)).collect(),
        ..Ledger::default()
    };
    assert_eq!([0, 5, 6, 35].map(|level| stars::missing_for(&ledger(&[]), level)), [0, 0, 5, 42]);
    assert_eq!(stars::missing_for(&ledger(&[("meadow", 3), ("rooms", 2)]), 6), 0);
    assert_eq!(stars::missing_for(&ledger(&[("city", 1)]), 6), 0);
}
