//! Results as lines of text.

use std::cmp::Reverse;

use tanchishe_arena::{Record, Row, Table};
use tanchishe_terminal::align;
use tanchishe_text::{Lang, Message, msg};

pub fn of_one_game(record: &Record, table: &Table, lang: Lang) -> Vec<String> {
    let mut seats: Vec<usize> = (0..record.players.len()).collect();
    seats.sort_by_key(|&seat| record.deaths[seat].map(|death| death.turn));
    let deaths = seats.into_iter().filter_map(|seat| record.death_message(seat));
    let mut lines: Vec<String> = deaths.map(|death| lang.say(&death)).collect();
    lines.push(lang.say(&record.result()));
    lines.push(String::new());
    lines.extend(replies(table, lang));
    lines
}

pub fn of_many(table: &Table, lang: Lang) -> Vec<String> {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let cells = |row: &Row| {
        let interval = format!("{} - {}", percent(row.interval[0]), percent(row.interval[1]));
        let rating = format!("{:.1} ({:.1})", row.rating, row.deviation);
        vec![
            row.wins.to_string(),
            row.draws.to_string(),
            percent(row.win_rate),
            interval,
            rating,
            format!("{:.0}", row.mean_turns),
        ]
    };
    let mut lines =
        columns(table, lang, &["wins", "draws", "rate", "interval", "rating", "turns"], cells);
    lines.push(String::new());
    lines.extend(table.players.iter().filter_map(deaths).map(|line| lang.say(&line)));
    lines.push(String::new());
    lines.extend(replies(table, lang));
    lines
}

fn replies(table: &Table, lang: Lang) -> Vec<String> {
    let cells = |row: &Row| {
        vec![
            row.moves.to_string(),
            row.median_ms.to_string(),
            row.p99_ms.to_string(),
            row.max_ms.to_string(),
            row.timeouts.to_string(),
            row.errors.to_string(),
        ]
    };
    let mut lines =
        columns(table, lang, &["moves", "median", "p99", "max", "timeouts", "errors"], cells);
    for row in &table.players {
        if let Some(lapse) = &row.first_error {
            let line = msg!(
                "arena-first-error",
                name = &row.name,
                turn = lapse.turn,
                reason = lapse.describe()
            );
            lines.push(lang.say(&line));
        }
    }
    lines
}

fn columns(
    table: &Table,
    lang: Lang,
    headings: &[&str],
    cells: impl Fn(&Row) -> Vec<String>,
) -> Vec<String> {
    // The column of names has no heading.
    let mut header = vec![String::new()];
    header.extend(headings.iter().map(|id| lang.text(&format!("arena-column-{id}"))));
    let mut rows = vec![header];
    for row in &table.players {
        rows.push([vec![row.name.clone()], cells(row)].concat());
    }
    align(rows)
}

fn deaths(row: &Row) -> Option<Message> {
    let mut causes: Vec<_> =
        row.deaths.iter().map(|(cause, &count)| (cause.message(), count)).collect();
    if row.unanswered_deaths > 0 {
        causes.push(("cause-unanswered", row.unanswered_deaths));
    }
    causes.sort_by_key(|&(_, count)| Reverse(count));
    let parts = causes
        .into_iter()
        .map(|(cause, count)| msg!("arena-cause-count", cause = msg!(cause), count = count));
    let list = parts.reduce(|list, next| msg!("list", list = list, next = next))?;
    Some(msg!("arena-deaths", name = &row.name, list = list))
}
