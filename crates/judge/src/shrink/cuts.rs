//! The ways to make a case smaller. The caller drops any result that breaks the problem's promises.

use std::ops::Range;

use tanchishe_engine::{Cell, Direction, Size};
use tanchishe_formats::case::Case;

use crate::Failure;
use crate::route::{Place, Route, Step, approach};

/// Longer routes have too many pairs of moves to try.
const SHORT_ROUTE: usize = 40;

/// Smaller cases to try in place of a failed one, with the largest cuts first.
pub fn smaller_cases(failure: &Failure) -> impl Iterator<Item = Case> {
    let case = &failure.case;
    let route = Route::of(case, &failure.expected);
    let needed = case.moves.len().min(failure.first_wrong_move() + 1);
    let cut_short = Case { moves: case.moves[..needed].into(), ..case.clone() };
    let routes = [Route { uneaten: Vec::new(), ..route.clone() }, straight(&route)]
        .into_iter()
        .chain(without_history(route.clone()))
        .chain(narrowed(route.clone(), Axis::Columns))
        .chain(narrowed(route.clone(), Axis::Rows))
        .chain(shortened(route.clone()))
        .chain(with_fewer_meals(route.clone()))
        .chain(without_detours(route));
    let fewer_foods =
        ranges(case.food.len()).map(|cut| Case { food: without(&case.food, cut), ..case.clone() });
    let fewer_moves = ranges(case.moves.len())
        .map(|cut| Case { moves: without(&case.moves, cut), ..case.clone() });
    std::iter::once(cut_short)
        .chain(routes.map(|route| route.case()))
        .chain(fewer_foods)
        .chain(fewer_moves)
}

/// All of `0..count`, then each half, each quarter, and so on down to each pair and each item.
fn ranges(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = (0..=count.next_power_of_two().ilog2()).rev().map(|power| 1 << power);
    lengths.flat_map(move |length| {
        let starts = (0..count).step_by(if length == 2 { 1 } else { length });
        starts.rev().map(move |start| start..count.min(start + length))
    })
}

fn without<T: Clone>(items: &[T], cut: Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}

/// A route that eats as many meals in one straight line.
fn straight(route: &Route) -> Route {
    let meals = route.meals();
    Route::eating_first(Size::new(meals as u16 + 1, 1), &vec![Direction::Right; meals], meals)
}

/// Forgets how the snake grew: it goes straight to where its tail was at some late move, and eats
/// its way along its body.
fn without_history(route: Route) -> impl Iterator<Item = Route> {
    let places = route.places();
    let count = route.steps.len();
    let moves_kept = [0, 1, 2, 4, 8, 16, 32].into_iter().filter(move |&kept| kept < count);
    moves_kept.map(move |kept| {
        let (before, after) = route.steps.split_at(count - kept);
        let tail = before.iter().filter(|step| !step.eats).count();
        let body = before[tail..].iter().map(|&step| Step { eats: true, ..step });
        let steps = approach(places[tail]).into_iter().chain(body).chain(after.iter().copied());
        Route { steps: steps.collect(), ..route.clone() }
    })
}

#[derive(Clone, Copy)]
enum Axis {
    Columns,
    Rows,
}

/// Takes columns or rows out of the board, with the moves that cross them.
fn narrowed(route: Route, axis: Axis) -> impl Iterator<Item = Route> {
    let along = move |(x, y): Place| match axis {
        Axis::Columns => x,
        Axis::Rows => y,
    };
    let Size { width, height } = route.size;
    let places = route.places();
    // Gap 0 lies between the first column or row and the second.
    let gaps = along((width.into(), height.into())) as usize - 1;
    ranges(gaps).map(move |cut| {
        let crosses = |pair: &[Place]| {
            let (from, to) = (along(pair[0]), along(pair[1]));
            from != to && usize::try_from(from.min(to)).is_ok_and(|gap| cut.contains(&gap))
        };
        let kept = route.steps.iter().zip(places.windows(2)).filter(|(_, pair)| !crosses(pair));
        let closed = |at: u16| at - usize::from(at).saturating_sub(cut.start).min(cut.len()) as u16;
        let moved = |Cell { x, y }| match axis {
            Axis::Columns => Cell::new(closed(x), y),
            Axis::Rows => Cell::new(x, closed(y)),
        };
        let corner = moved(Cell::new(width - 1, height - 1));
        Route {
            size: Size::new(corner.x + 1, corner.y + 1),
            steps: kept.map(|(&step, _)| step).collect(),
            uneaten: route.uneaten.iter().copied().map(moved).collect(),
        }
    })
}

/// Takes a run of moves out: with its meals, or with every meal eaten as early as can be.
fn shortened(route: Route) -> impl Iterator<Item = Route> {
    ranges(route.steps.len()).flat_map(move |cut| {
        let shorter = Route { steps: without(&route.steps, cut), ..route.clone() };
        let steps = Route::eating_first(route.size, &shorter.ways(), route.meals()).steps;
        [Route { steps, ..shorter.clone() }, shorter]
    })
}

/// Keeps the moves, and takes the meals out of a run of them.
fn with_fewer_meals(route: Route) -> impl Iterator<Item = Route> {
    ranges(route.steps.len()).map(move |cut| {
        let mut changed = route.clone();
        for step in &mut changed.steps[cut] {
            step.eats = false;
        }
        changed
    })
}

/// Takes out a move and a later one that undoes it, which pulls a loop tight.
fn without_detours(route: Route) -> impl Iterator<Item = Route> {
    let count = if route.steps.len() <= SHORT_ROUTE { route.steps.len() } else { 0 };
    let pairs = (0..count).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    pairs.filter_map(move |(earlier, later)| {
        let mut shorter = route.clone();
        let later_way = shorter.steps.remove(later).way;
        let earlier_way = shorter.steps.remove(earlier).way;
        (later_way == earlier_way.opposite()).then_some(shorter)
    })
}
