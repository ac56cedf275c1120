//! Results as lines of text.

use std::cmp::Reverse;

use tanchishe_arena::{Record, Row, Table};
use tanchishe_terminal::align;
use tanchishe_text::{Lang, Message, msg};

pub fn of_one_game(record: &Record, table: &Table, lang: Lang) -> Vec<String> {
    let mut seats: Vec<usize> = (0..record.players.len()).collect();
    seats.sort_by_key(|&seat| record.deaths[seat].map(|death| death.turn));
    let obituaries = seats.into_iter().filter_map(|seat| record.obituary(seat));
    let mut lines: Vec<String> =
        obituaries.chain([record.result()]).map(|it| lang.say(&it)).collect();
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
    lines.extend(
        table
            .too_close
            .iter()
            .map(|[one, other]| lang.say(&msg!("arena-too-close", one = one, other = other))),
    );
    lines.push(String::new());
    lines.extend(table.players.iter().filter_map(deaths).map(|line| lang.say(&line)));
    lines.push(String::new());
    lines.extend(replies(table, lang));
    lines
}

fn replies(table: &Table, lang: Lang) -> Vec<String> {
    let cells = |row: &Row| {
        let times = [row.median_ms, row.p99_ms, row.max_ms].map(u64::from);
        [&[row.moves][..], &times, &[row.timeouts, row.errors]]
            .concat()
            .iter()
            .map(u64::to_string)
            .collect()
    };
    columns(table, lang, &["moves", "median", "p99", "max", "timeouts", "errors"], cells)
}

fn columns(
    table: &Table,
    lang: Lang,
    headings: &[&str],
    cells: impl Fn(&Row) -> Vec<String>,
) -> Vec<String> {
    let headings = headings.iter().map(|id| lang.text(&format!("arena-column-{id}")));
    let rows = table.players.iter().map(|row| [vec![row.name.clone()], cells(row)].concat());
    align([[String::new()].into_iter().chain(headings).collect()].into_iter().chain(rows).collect())
}

fn deaths(row: &Row) -> Option<Message> {
    let mut causes: Vec<_> = row.deaths.iter().collect();
    causes.sort_by_key(|&(_, count)| Reverse(count));
    let parts = causes.into_iter().map(|(cause, count)| {
        msg!("arena-cause-count", cause = msg!(cause.message()), count = count)
    });
    let list = parts.reduce(|list, next| msg!("list", list = list, next = next))?;
    Some(msg!("arena-deaths", name = &row.name, list = list))
}
