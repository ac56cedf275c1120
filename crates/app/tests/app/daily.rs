use chrono::DateTime;
use tanchishe_app::{Action, Effect, Opening};

use crate::player::Player;

fn play_on(player: &mut Player, date: &str, keys_in_the_calendar: &str) {
    player.app.set_date(DateTime::parse_from_rfc3339(&format!("{date}T23:00:00Z")).unwrap());
    player.act(Action::MainMenu).choose("Daily").keys(keys_in_the_calendar).choose("Play");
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
    let days = player.act(Action::MainMenu).choose("Daily").page().calendar.unwrap().days;
    let marks: Vec<_> =
        days[..5].iter().flatten().map(|day| (day.is_played, day.is_on_time)).collect();
    assert_eq!(marks, [(true, true), (true, false), (true, true), (true, true), (false, false)]);
    assert_eq!(player.library.tables().len(), 4);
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
