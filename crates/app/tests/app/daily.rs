use chrono::DateTime;
use tanchishe_app::{AppRequest, Effect, Opening, Setting};
use tanchishe_formats::speed::Speed;
use tanchishe_storage::block_on;

use crate::player::Player;

fn play_on(player: &mut Player, date: &str, keys_in_the_calendar: &str) {
    player.app.set_date(DateTime::parse_from_rfc3339(&format!("{date}T23:00:00Z")).unwrap());
    player.act(AppRequest::MainMenu).choose("Daily").keys(keys_in_the_calendar).choose("Play");
    player.eat(1).give_up();
}

#[test]
fn only_a_game_played_on_its_day_counts_for_the_streak() {
    let mut player = Player::new(Opening::MainMenu);
    play_on(&mut player, "2027-03-01", "");
    play_on(&mut player, "2027-03-03", "v<");
    play_on(&mut player, "2027-03-03", "v>");
    play_on(&mut player, "2027-03-04", "");
    assert_eq!(player.page().paragraphs.last().unwrap(), "2-day streak");
    let days = player.act(AppRequest::MainMenu).choose("Daily").page().calendar.unwrap().days;
    let marks: Vec<_> =
        days[..5].iter().flatten().map(|day| (day.is_played, day.is_on_time)).collect();
    assert_eq!(marks, [(true, true), (true, false), (true, true), (true, true), (false, false)]);
    assert_eq!(block_on(player.library.tables()).len(), 4);
}

#[test]
fn the_result_is_copied_with_a_link_to_the_same_day() {
    let settings = [("settings.toml".into(), "site = 'https://example.org/snake/'".into())];
    let mut player = Player::with_files(Opening::MainMenu, settings.into());
    play_on(&mut player, "2027-03-01", "");
    let score = player.game().snakes()[0].score();
    let Some(Effect::Copy(text)) = player.choose("Copy the result").effects.pop() else { panic!() };
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[0], "Tanchishe daily 2027-03-01");
    assert_eq!(
        lines[2..],
        [&format!("Score: {score}"), "1-day streak", "https://example.org/snake/?daily=2027-03-01"]
    );
}

fn at(player: &mut Player, time: &str) {
    player.app.set_date(DateTime::parse_from_rfc3339(time).unwrap());
}

fn begin_todays(player: &mut Player) -> &mut Player {
    player.act(AppRequest::MainMenu).choose("Daily").choose("Play")
}

fn streak(player: &Player, time: &str) -> String {
    // With the ledger and the summary gone, the replays alone must say the same.
    let mut files = player.library.store.files.clone();
    files.retain(|path, _| path.starts_with("games"));
    let [with_ledger, without] = [player.library.store.files.clone(), files].map(|files| {
        let mut next = Player::with_files(Opening::MainMenu, files);
        at(&mut next, time);
        next.choose("Daily").page().paragraphs[0].lines().last().unwrap().to_owned()
    });
    assert_eq!(with_ledger, without);
    with_ledger
}

#[test]
fn a_day_is_the_local_one_east_and_west() {
    for [first, second] in [
        ["2027-01-04T07:30:00+08:00", "2027-01-05T08:30:00+08:00"],
        ["2027-01-04T15:30:00-08:00", "2027-01-05T16:30:00-08:00"],
    ] {
        let mut player = Player::new(Opening::MainMenu);
        for time in [first, second] {
            at(&mut player, time);
            begin_todays(&mut player).eat(1).give_up();
        }
        assert_eq!(streak(&player, second), "2-day streak");
    }
}

#[test]
fn a_game_counts_for_the_day_on_which_it_began_even_in_another_run() {
    let mut player = Player::new(Opening::MainMenu);
    at(&mut player, "2027-01-04T23:59:56+08:00");
    begin_todays(&mut player).eat(1);
    at(&mut player, "2027-01-05T09:00:00+08:00");
    let mut next = player.act(AppRequest::Exit).next_run();
    at(&mut next, "2027-01-05T09:30:00+08:00");
    next.choose("Continue").give_up();
    assert_eq!(streak(&next, "2027-01-05T10:00:00+08:00"), "1-day streak");
}

#[test]
fn yesterdays_game_does_not_count_where_it_is_still_yesterday_in_utc() {
    let mut player = Player::new(Opening::MainMenu);
    at(&mut player, "2027-01-05T07:00:00+08:00");
    player.choose("Daily").keys("v<").choose("Play").eat(1).give_up();
    assert_eq!(streak(&player, "2027-01-05T07:30:00+08:00"), "Play today to start a streak.");
}

#[test]
fn a_slower_game_keeps_the_streak_and_its_result_names_the_speed() {
    let mut player = Player::new(Opening::MainMenu);
    let has_speeds = |player: &Player| player.app.view().stage.unwrap().speed.action.is_some();
    let mut times = (1..29).map(|day| format!("2027-02-{day:02}T12:00:00Z"));
    let time = times.find(|time| {
        at(&mut player, time);
        has_speeds(begin_todays(&mut player))
    });
    player.act(Setting::Speed(Speed::NAMED[5])).eat(1).give_up().choose("Copy the result");
    let Some(Effect::Copy(text)) = player.effects.pop() else { panic!() };
    assert!(text.contains("Very slow"), "{text}");
    assert_eq!(streak(&player, &time.unwrap()), "1-day streak");
}
