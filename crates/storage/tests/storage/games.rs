//! Score tables, the summary, deleting, levels, drafts and tickets.

use std::time::Duration;

use tanchishe_content::campaign::CAMPAIGN;
use tanchishe_engine::Size;
use tanchishe_formats::level::Draft;
use tanchishe_formats::options::Options;
use tanchishe_formats::replay::Replay;
use tanchishe_play::{Controller, Round};
use tanchishe_storage::{BEST_KEPT, Errand, Request, Store, TableId, block_on};

use crate::samples::{Shelf, day, finished, finished_daily, id, level, save};

const SUMMARY: &str = "cache/summary.json";

fn with_scores(scores: &[u64]) -> Shelf {
    let mut shelf = Shelf::new();
    for (number, &score) in (1..).zip(scores) {
        shelf.keep(number, finished(number, score));
    }
    shelf
}

fn table() -> TableId {
    TableId::of(&finished(0, 0), true)
}

fn best(shelf: &mut Shelf) -> u64 {
    shelf.ask(|reply| Request::Best(table(), reply))
}

/// A clear of the first level by a person who steers as the autopilot would.
fn clear(seed: u64) -> Replay {
    let options = Options { level: Some(CAMPAIGN[0].level.clone()), ..Options::default() };
    played_well(&options, seed)
}

fn played_well(options: &Options, seed: u64) -> Replay {
    let mut round = Round::new(&options.template().unwrap(), seed);
    round.hand_over(0, Controller::autopilot());
    while !round.game().is_over() {
        round.tick();
    }
    Replay { assisted: false, ..round.replay() }
}

#[test]
fn statistics_add_up_over_the_games_that_count() {
    let mut shelf = with_scores(&[2, 5]);
    shelf.keep(3, Replay { assisted: true, ..finished(3, 4) });
    shelf.keep(4, clear(1));
    let progress = shelf.reopened().ask(Request::Progress);
    let statistics = &progress.statistics;
    assert_eq!((statistics.games, statistics.wins, statistics.wall_crashes), (3, 1, 2));
    assert_eq!((statistics.foods, statistics.most_foods, statistics.own_bites), (17, 10, 0));
    let games = [finished(1, 2), finished(2, 5), clear(1)];
    assert_eq!(statistics.ticks, games.iter().map(|game| game.ticks).sum::<u64>());
    assert_eq!(statistics.played, games.iter().map(|game| game.played).sum());
    assert_eq!(statistics.longest, clear(1).standing().length);
    assert_eq!(progress.fresh, ["snack", "setting-out"]);
    assert!(progress.ledger.stars_of("meadow") > 0);
}

#[test]
fn an_achievement_is_new_once() {
    let mut shelf = Shelf::new();
    shelf.keep(1, clear(1));
    assert!(!shelf.ask(Request::Progress).fresh.is_empty());
    assert!(shelf.reopened().ask(Request::Progress).fresh.is_empty());
}

#[test]
fn with_a_current_summary_no_game_is_opened() {
    let mut next = with_scores(&[2, 5, 3]).reopened();
    for path in next.paths("games") {
        next.0.store.files.insert(path, "unreadable".into());
    }
    assert_eq!((best(&mut next), next.ask(Request::Progress).statistics.games), (5, 3));
}

#[test]
fn a_summary_that_is_out_of_date_or_damaged_is_made_again() {
    let shelf = with_scores(&[2, 5]);
    let mut swapped = shelf.reopened();
    swapped.0.store.files.remove(&shelf.paths("games")[1]);
    swapped.0.store.files.insert(id(7).path_of(&finished(7, 3)), finished(7, 3).to_string());
    assert_eq!(best(&mut swapped), 3);
    assert_ne!(swapped.text(SUMMARY), shelf.text(SUMMARY));

    let later = shelf.text(SUMMARY).replace(":5}", ":9}").replace("\"version\":1", "\"version\":2");
    for text in ["{", &later] {
        let mut next = shelf.reopened();
        next.0.store.files.insert(SUMMARY.into(), text.into());
        assert_eq!(best(&mut next), 5);
    }
}

#[test]
fn a_score_that_its_moves_do_not_give_counts_nowhere() {
    let mut shelf = with_scores(&[2]);
    let forged = finished(2, 5).to_string().replace("score 5", "score 50");
    shelf.0.store.files.insert(id(2).path_of(&finished(2, 5)), forged);
    assert_eq!(best(&mut shelf), 2);
    assert_eq!(block_on(shelf.0.tables())[0].games, 1);
    assert_eq!(block_on(shelf.0.rows(&table(), 0, 9)).len(), 1);
    assert_eq!(shelf.0.take_warnings().len(), 1, "a file is warned of once");
}

#[test]
fn rows_come_best_first_a_page_at_a_time() {
    let scores: Vec<u64> = (0..60).map(|number| number % 6).collect();
    let mut shelf = with_scores(&scores);
    let mut page = |page| {
        let rows = shelf.ask(|reply| Request::Rows { table: table(), page, reply });
        Vec::from_iter(rows.iter().map(|row| (row.replay.standing().score, row.replay.seed)))
    };
    assert_eq!(page(0)[..2], [(5, 6), (5, 12)]);
    assert_eq!((page(0).len(), page(1).len(), page(1)[0]), (50, 10, (0, 1)));
}

#[test]
fn the_run_to_race_is_the_quickest_win_or_the_best_on_the_same_food() {
    let mut shelf = with_scores(&[2, 5, 3]);
    let mut seed_of_run = |table, seed| {
        shelf.ask(|reply| Request::BestRun { table, seed, reply }).map(|run| run.seed)
    };
    let seeds = [None, Some(3), Some(7)].map(|seed| seed_of_run(table(), seed));
    assert_eq!(seeds, [Some(2), Some(3), None]);

    let mut shelf = Shelf::new();
    for seed in 1..=5 {
        shelf.keep(seed, clear(seed));
    }
    let table = TableId::of(&clear(1), true);
    let run = shelf.ask(|reply| Request::BestRun { table, seed: None, reply }).unwrap();
    assert_eq!(Some(run.ticks), (1..=5).map(|seed| clear(seed).ticks).min());
}

#[test]
fn making_room_leaves_the_best_of_each_table_and_the_quickest_clear() {
    let mut shelf = with_scores(&[&[1; 7][..], &[4; BEST_KEPT]].concat());
    let mut clears: Vec<Replay> = (0..5).map(clear).collect();
    clears.sort_by_key(|clear| clear.ticks);
    for number in 200..200 + BEST_KEPT as u64 {
        shelf.keep(number, clears[4].clone());
    }
    shelf.keep(999, clears[0].clone());
    assert_eq!(shelf.errand(Errand::KeepOnlyTheBest).unwrap(), "Games deleted: 8");
    assert_eq!(shelf.ask(Request::Usage).finished_games as usize, 2 * BEST_KEPT);
    assert!(shelf.paths("games").contains(&id(999).path_of(&clears[0])));
    assert!(shelf.paths("games").iter().all(|path| !path.contains("/1_")));
}

#[test]
fn in_a_full_store_a_game_goes_only_once_its_day_is_on_record() {
    let mut shelf = with_scores(&[1]);
    shelf.keep(2, finished_daily(2));
    shelf.fill(0);
    let daily = Errand::DeleteTable(TableId::of(&finished_daily(2), true));
    assert!(shelf.errand(daily.clone()).unwrap_err().contains("full"));
    assert_eq!(shelf.paths("games").len(), 2);
    shelf.errand(Errand::DeleteTable(table())).unwrap();
    shelf.errand(daily).unwrap();
    assert!(shelf.paths("games").is_empty());
    assert_eq!(shelf.reopened().ask(Request::Progress).ledger.streak(day(2)), 1);
}

#[test]
fn a_game_in_play_is_neither_offered_nor_deleted_and_its_save_goes_when_it_ends() {
    let mut shelf = Shelf::new();
    shelf.keep(1, save(1, 1));
    shelf.keep(2, save(2, 1));
    let resumed = block_on(shelf.0.resume_newest(&id(3))).unwrap();
    assert_eq!(resumed.saved.replay.seed, 2);
    let offered = shelf.ask(|reply| Request::Unfinished { most: 9, reply });
    assert_eq!(Vec::from_iter(offered.into_iter().map(|game| game.id)), [id(1)]);
    assert!(shelf.errand(Errand::DeleteUnfinished(resumed.id.clone())).is_err());
    assert!(shelf.ask(|reply| Request::Resume { id: id(2), new_id: id(4), reply }).is_none());
    let path = block_on(shelf.0.keep_finished(&resumed.id, &finished(2, 1))).unwrap();
    assert_eq!((shelf.paths("unfinished"), shelf.paths("games")), (vec![id(1).path()], vec![path]));
}

#[test]
fn of_two_editors_with_one_level_the_second_saves_to_another_file() {
    let mut shelf = Shelf::new();
    let mut save = |goal, file| {
        shelf.ask(|reply| Request::SaveLevel { level: Box::new(level(goal)), file, reply }).unwrap()
    };
    let opened = save(1, None);
    let first = save(2, Some(opened.clone()));
    let second = save(3, Some(opened));
    let first = save(4, Some(first));
    assert_eq!([first.name, second.name], ["my-level.level", "my-level-2.level"]);
    let levels = shelf.ask(Request::Levels);
    assert_eq!(Vec::from_iter(levels.iter().map(|own| own.level.goal)), [Some(3), Some(4)]);
    shelf.errand(Errand::DeleteLevel("my-level.level".into())).unwrap();
    assert_eq!(shelf.paths("levels"), ["levels/my-level-2.level"]);
}

#[test]
fn a_draft_is_opened_by_one_editor_only() {
    let draft = Draft { level: level(1), file: Some("a.level".into()), checksum: Some(7) };
    let mut shelf = Shelf::with(&[(&id(1).draft_path(), &draft.to_string())]);
    let mut open = |old, new| {
        let kept = shelf.ask(|reply| Request::OpenDraft { id: id(old), new_id: id(new), reply });
        kept.map(|kept| (kept.id, kept.draft))
    };
    assert_eq!([open(1, 2), open(1, 3), open(2, 4)], [Some((id(2), draft)), None, None]);
    assert!(shelf.ask(Request::Drafts).is_empty());
    shelf.send(Request::KeepDraft { id: id(2), draft: None });
    assert!(block_on(shelf.0.is_empty()) && !shelf.0.store.is_held(&id(2).draft_path()));
}

#[test]
fn a_ticket_is_taken_once_for_its_own_room_and_only_after_its_program_has_ended() {
    const TICKET: &str = "http://a/?room=ACE347 0 secret";
    let take = |shelf: &mut Shelf, link: &str| {
        shelf.ask(|reply| Request::TakeTicket { link: link.into(), new_id: id(2), reply })
    };
    let mut shelf = Shelf::new();
    shelf.send(Request::KeepTicket { id: id(1), text: Some(TICKET.into()), in_use: true });
    assert_eq!(take(&mut shelf, "http://a/?room=ACE347"), None);

    let mut next = shelf.reopened();
    assert_eq!(take(&mut next, "http://b/?room=ACE347"), None);
    assert_eq!(take(&mut next, "https://a/?room=ACE347").as_deref(), Some(TICKET));
    assert_eq!(take(&mut next, "http://a/?room=ACE347"), None);

    let mut next_week = next.reopened();
    next_week.send(Request::KeepTicket { id: id(7 * 86_400), text: None, in_use: false });
    assert!(next_week.paths("tickets").is_empty());
}

#[test]
fn an_hour_of_play_is_earned_by_its_sixtieth_minute() {
    let mut shelf = Shelf::new();
    shelf.keep(1, Replay { played: Duration::from_secs(3_599), ..finished(1, 2) });
    assert!(!shelf.ask(Request::Progress).fresh.contains(&"hour"));
    shelf.keep(2, Replay { played: Duration::from_secs(1), ..finished(2, 2) });
    assert!(shelf.ask(Request::Progress).fresh.contains(&"hour"));
}

#[test]
fn only_a_board_of_36_cells_or_more_counts_as_filled() {
    let mut shelf = Shelf::new();
    for (number, side, counts) in [(1, 4, false), (2, 6, true)] {
        let options = Options { size: Some(Size::new(side, side)), ..Options::default() };
        shelf.keep(number, played_well(&options, 1));
        assert_eq!(shelf.ask(Request::Progress).fresh.contains(&"full"), counts, "{side}");
    }
}

#[test]
fn the_match_record_has_no_solo_games() {
    let mut shelf = with_scores(&[2]);
    let text = include_str!("../../../formats/tests/samples/versus-v1.replay");
    let mut last_round = Replay::parse(text.as_bytes()).unwrap();
    for seat in &mut last_round.seats {
        seat.wins = 2;
    }
    shelf.keep(2, last_round);
    let matches = shelf.ask(Request::Matches);
    assert!(matches.len() == 1 && matches[0].replay.seats.len() > 1);
}
