//! The daily game: a board, a mode and twists that follow from the date.
//!
//! Its seed is the date, such as 20270131. That and the setup are all that mark it, so a replay
//! needs no line to say so, and what a date gives must never change.

use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use tanchishe_engine::Twist::{
    Bonus, Boxes, Closing, Dark, Feast, Flip, Flying, Keys, Mines, Mirror, Poison, Shed, Walls,
    Warp,
};
use tanchishe_engine::{Board, Cell, Direction, Mode, Size, SplitMix64, Twist, Twists};
use tanchishe_formats::level::{Level, Source};
use tanchishe_formats::options::Options;
use tanchishe_formats::progress::Day;
use tanchishe_formats::replay::Replay;
pub use tanchishe_formats::value::YEARS;

const MODES: [Mode; 6] =
    [Mode::Classic, Mode::Classic, Mode::Classic, Mode::Arcade, Mode::Console, Mode::Worm];
const MILD: [Twist; 9] = [Walls, Warp, Poison, Keys, Bonus, Flying, Feast, Mines, Shed];
/// A day has at most one of these, because two together are too hard on a first try.
const DEMANDING: [Twist; 5] = [Mirror, Flip, Boxes, Dark, Closing];
/// Walls keep this far from the edges, which leaves the start a clear lane.
const MARGIN: u16 = 3;

pub fn options(day: NaiveDate) -> Options {
    let seed = u64::from(day.year().unsigned_abs() * 10_000 + day.month() * 100 + day.day());
    // This seed differs from the game's own, so that the board says nothing about the food.
    let random = &mut SplitMix64::new(!seed);
    let level = Level {
        name: day.to_string(),
        board: board(random),
        starts: vec![(Cell::new(4, 1), Direction::Right)],
        goal: None,
        twists: twists(random),
        source: Source::Own(Vec::new()),
        notes: Vec::new(),
    };
    Options { seed: Some(seed), level: Some(Arc::new(level)), ..Options::new(pick(&MODES, random)) }
}

fn pick<T: Copy>(choices: &[T], random: &mut SplitMix64) -> T {
    choices[random.below(choices.len())]
}

fn twists(random: &mut SplitMix64) -> Twists {
    let first = pick(&[&MILD[..], &DEMANDING].concat(), random);
    let mut twists = vec![first];
    for _ in 0..random.below(3) {
        twists.push(pick(&MILD, random));
    }
    twists.into_iter().collect()
}

/// Short bars, mirrored into each quarter. No two touch, so they close nothing in.
fn board(random: &mut SplitMix64) -> Board {
    let size = Size::new(pick(&[15, 17, 19, 21], random), pick(&[13, 15, 17], random));
    let mut quarter: Vec<Cell> = Vec::new();
    for _ in 0..4 + random.below(3) {
        let mut within = |side: u16| MARGIN + random.below(usize::from(side / 2 - MARGIN)) as u16;
        let (x, y) = (within(size.width), within(size.height));
        let (across, down) = pick(&[(1, 0), (0, 1)], random);
        let bar = (0..pick(&[1, 2, 3], random)).map(|n| Cell::new(x + n * across, y + n * down));
        let bar: Vec<Cell> =
            bar.filter(|cell| cell.x <= size.width / 2 && cell.y <= size.height / 2).collect();
        let is_near = |a: &Cell, b: &Cell| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) <= 2;
        // Twins meet in the middle, so food in a slit there could not be eaten.
        let middle = Cell::new(size.width / 2, size.height / 2);
        let is_in_the_way = |cell| quarter.iter().chain([&middle]).any(|wall| is_near(cell, wall));
        if !bar.iter().any(is_in_the_way) {
            quarter.extend(bar);
        }
    }
    let fold = |at: u16, side: u16| at.min(side - 1 - at);
    let folded = |cell: &Cell| Cell::new(fold(cell.x, size.width), fold(cell.y, size.height));
    let walls = size.cells().filter(|cell| quarter.contains(&folded(cell)));
    let board = Board::new(size).and_then(|board| board.with_walls(walls));
    board.expect("the walls are on the board").with_wrap(random.below(4) == 0)
}

/// The day whose game this is, if it is one, at whatever speed.
pub fn day_of(replay: &Replay) -> Option<NaiveDate> {
    let year = i32::try_from(replay.seed / 10_000).ok().filter(|year| YEARS.contains(year))?;
    let month = replay.seed / 100 % 100;
    let day = replay.seed % 100;
    let day = NaiveDate::from_ymd_opt(year, month as u32, day as u32)?;
    let tick = replay.setup.rules().fixed_tick;
    let days_own = options(day).template().and_then(|template| template.with_tick(tick));
    // In the first release, every day's game was plain `classic`.
    let plain = Options::new(Mode::Classic).template();
    let mut candidates = [days_own, plain].into_iter().flatten();
    candidates.any(|game| game.mode == replay.mode && game.setup == replay.setup).then_some(day)
}

/// The day of a finished daily game, and what it counts for.
pub fn result_of(replay: &Replay) -> Option<(NaiveDate, Day)> {
    let day = day_of(replay)?;
    // Any game of the day keeps a streak going. Only the day's own board and speed give its score.
    let is_comparable = replay.level_name.is_some() && replay.setup.rules().fixed_tick.is_none();
    let best = if is_comparable { replay.standing().score } else { 0 };
    // A replay before version 3 says only when it ended, in UTC, and was judged by that.
    let played_on = replay.began.unwrap_or(replay.date.date_naive());
    Some((day, Day { best, on_time: played_on == day }))
}
