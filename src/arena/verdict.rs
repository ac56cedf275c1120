//! What a run has shown: first what may have spoiled it, then its tables and its verdict.

use serde::Serialize;
use tanchishe_arena::{Duel, Pairs, Record, Sprt, Table, Verdict};
use tanchishe_text::{Lang, Message, msg};

use super::table;

#[derive(Serialize)]
pub struct Report<'a> {
    pub seed: i64,
    pub interrupted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<TestReport>,
    #[serde(flatten)]
    pub table: &'a Table,
}

#[derive(Serialize)]
pub struct TestReport {
    #[serde(flatten)]
    sprt: Sprt,
    llr: f64,
    bounds: [f64; 2],
    verdict: Verdict,
}

impl TestReport {
    pub fn new(sprt: Sprt, pairs: Pairs) -> Self {
        Self {
            sprt,
            llr: sprt.llr(pairs),
            bounds: [-Sprt::bound(), Sprt::bound()],
            verdict: sprt.verdict(pairs),
        }
    }
}

fn signed(elo: f64) -> String {
    // Adding 0 keeps a level score from reading as -0.
    format!("{:+}", elo.round() + 0.0)
}

pub fn progress(sprt: Sprt, pairs: Pairs) -> Message {
    let [low, high] = pairs.elo_interval().map(signed);
    let llr = format!("{:+.2}", sprt.llr(pairs));
    let bound = format!("{:.2}", Sprt::bound());
    msg!(
        "arena-progress",
        games = 2 * pairs.count(),
        elo = signed(pairs.elo()),
        low = low,
        high = high,
        llr = llr,
        bound = bound
    )
}

pub fn lines(
    report: &Report,
    only_game: Option<&Record>,
    games_asked: u64,
    lang: Lang,
) -> Vec<String> {
    let table = report.table;
    let mut lines: Vec<String> = late_warnings(table).map(|warning| lang.say(&warning)).collect();
    if !lines.is_empty() {
        lines.push(String::new());
    }
    match only_game {
        Some(record) => lines.extend(table::of_one_game(record, table, lang)),
        None if table.games == 0 => {}
        None => {
            lines.extend(table::of_many(table, lang));
            lines.push(String::new());
            lines.extend(conclusions(report).iter().map(|line| lang.say(line)));
        }
    }
    let id = if report.interrupted { "arena-interrupted" } else { "arena-seed" };
    lines.push(lang.say(&msg!(id, count = table.games, all = games_asked, seed = report.seed)));
    lines
}

fn late_warnings(table: &Table) -> impl Iterator<Item = Message> {
    let late = table.players.iter().filter(|row| row.late_losses > 0);
    late.map(|row| msg!("arena-late", name = &row.name, count = row.late_losses, all = row.games))
}

fn conclusions(Report { table, sprt, .. }: &Report) -> Vec<Message> {
    let mut lines: Vec<Message> = table.duels.iter().map(elo_line).collect();
    if let (Some(test), [Duel { first, second, .. }]) = (sprt, &table.duels[..]) {
        let id = match test.verdict {
            Verdict::Better => "arena-sprt-better",
            Verdict::NotBetter => "arena-sprt-not-better",
            Verdict::Undecided => "arena-sprt-undecided",
        };
        let Sprt { elo0, elo1 } = test.sprt;
        let llr = format!("{:+.2}", test.llr);
        lines.push(msg!(id, one = first, other = second, low = elo0, high = elo1, llr = llr));
        return lines;
    }
    for [one, other] in table.duels.iter().filter(|duel| duel.is_clear()).map(Duel::leader_first) {
        lines.push(msg!("arena-better", one = one, other = other));
    }
    for [one, other] in &table.too_close {
        lines.push(msg!("arena-too-close", one = one, other = other));
    }
    lines
}

fn elo_line(duel: &Duel) -> Message {
    let [low, high] = duel.interval.map(signed);
    let [lost, behind, level, ahead, won] = duel.pairs.0;
    msg!(
        "arena-elo",
        one = &duel.first,
        other = &duel.second,
        elo = signed(duel.elo),
        low = low,
        high = high,
        better = won + ahead,
        level = level,
        worse = lost + behind
    )
}
