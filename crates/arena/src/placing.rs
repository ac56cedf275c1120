//! Where snakes start, and where food appears.

use arrayvec::ArrayVec;
use tanchishe_engine::SplitMix64;

use crate::{Board, Point, Settings, limits};

/// The sides of the official small and medium boards, from which the fixed starts apply.
const SMALL_SIDE: i16 = 7;
const MEDIUM_SIDE: i16 = 11;

/// With more snakes than this, a board below the medium size starts with food only at its centre.
const MAX_FED_ON_SMALL_BOARD: usize = 4;

/// Enough for each snake's head, or for its first food and the one at the centre. Training starts
/// millions of games a second, so the usual starts allocate nothing.
pub type FewPoints = ArrayVec<Point, { limits::SNAKES + 1 }>;

/// Takes a random point out of `points`. The last one fills its place.
fn take_random(points: &mut &mut [Point], random: &mut SplitMix64) -> Option<Point> {
    let last = *points.last()?;
    let taken = std::mem::replace(&mut points[random.below(points.len())], last);
    points.split_off_last_mut();
    Some(taken)
}

/// The order in which `take_random` would give them.
#[inline]
fn shuffled(mut group: [Point; 4], random: &mut SplitMix64) -> [Point; 4] {
    for last in (0..group.len()).rev() {
        group.swap(random.below(last + 1), last);
    }
    group.reverse();
    group
}

fn centre(settings: &Settings) -> Point {
    Point { x: (settings.width - 1) / 2, y: (settings.height - 1) / 2 }
}

fn is_square_of_at_least(side: i16, settings: &Settings) -> bool {
    settings.width == settings.height && settings.width >= side
}

/// A start for each of `count` snakes, or `None` if so many do not fit.
pub fn starts(settings: &Settings, count: usize, random: &mut SplitMix64) -> Option<FewPoints> {
    let mut starts = match count {
        ..=8 if is_square_of_at_least(SMALL_SIDE, settings) => {
            corners_and_midpoints(settings, random)
        }
        9.. if is_square_of_at_least(MEDIUM_SIDE, settings) => by_quadrant(settings, random),
        9.. if settings.width == settings.height && settings.width < SMALL_SIDE => return None,
        _ => on_even_cells(settings, random),
    };
    starts.truncate(count);
    (starts.len() == count).then_some(starts)
}

fn on_even_cells(settings: &Settings, random: &mut SplitMix64) -> FewPoints {
    let is_allowed = |&point: &Point| (point.x + point.y) % 2 == 0 && point != centre(settings);
    let mut even: Vec<Point> = settings.points().filter(is_allowed).collect();
    let mut left = &mut even[..];
    let mut starts = FewPoints::new();
    // All are drawn, since a seed's later draws depend on how many came before.
    while let Some(start) = take_random(&mut left, random) {
        if starts.len() < limits::SNAKES {
            starts.push(start);
        }
    }
    starts
}

fn corners_and_midpoints(settings: &Settings, random: &mut SplitMix64) -> FewPoints {
    let middle = centre(settings).x;
    let far = settings.width - 2;
    let corners = [(1, 1), (1, far), (far, 1), (far, far)];
    let midpoints = [(1, middle), (middle, 1), (middle, far), (far, middle)];
    let mut groups =
        [corners, midpoints].map(|group| shuffled(group.map(|(x, y)| Point { x, y }), random));
    groups.swap(0, random.below(2));
    groups.as_flattened().iter().copied().collect()
}

/// Sixteen starts, four in each quadrant, dealt to the quadrants in turn.
fn by_quadrant(settings: &Settings, random: &mut SplitMix64) -> FewPoints {
    let half = settings.width / 2;
    let last = settings.width - 1;
    let near = half / 3;
    let far = half - near;
    let mirrored = |at, is_mirrored| if is_mirrored { last - at } else { at };
    let mut quadrants =
        [(false, false), (true, false), (false, true), (true, true)].map(|(right, top)| {
            let cells = [(near, near), (near, far), (far, near), (far, far)];
            shuffled(
                cells.map(|(x, y)| Point { x: mirrored(x, right), y: mirrored(y, top) }),
                random,
            )
        });
    quadrants.rotate_left(random.below(4));
    (0..16).map(|dealt| quadrants[dealt % 4][dealt / 4]).collect()
}

/// The first food of a square board. `None` for the others, whose first food lies anywhere.
pub fn fixed_first_food(
    heads: &[Point],
    settings: &Settings,
    random: &mut SplitMix64,
) -> Option<FewPoints> {
    if !is_square_of_at_least(SMALL_SIDE, settings) {
        return None;
    }
    let mut food = FewPoints::new();
    let is_crowded = settings.width < MEDIUM_SIDE && heads.len() > MAX_FED_ON_SMALL_BOARD;
    if !is_crowded {
        for &head in heads {
            // Each cell is written, and kept or not, since a jump could not be predicted.
            let mut candidates = [head; 4];
            let mut count = 0;
            for (x, y) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
                let cell = Point { x: head.x + x, y: head.y + y };
                candidates[count] = cell;
                count +=
                    usize::from(suits_first_food(cell, head, settings) & !food.contains(&cell));
            }
            food.extend(take_random(&mut &mut candidates[..count], random));
        }
    }
    food.push(centre(settings));
    Some(food)
}

/// A snake's first food lies diagonally beside its head, further from the centre, and not in a
/// corner.
#[inline]
fn suits_first_food(food: Point, head: Point, settings: &Settings) -> bool {
    let centre = centre(settings);
    let is_on_edge = |at: i16| (at == 0) | (at == settings.width - 1);
    let is_beyond_head = |food: i16, head: i16, centre: i16| (food - head) * (head - centre) > 0;
    let is_corner = is_on_edge(food.x) & is_on_edge(food.y);
    let is_outward =
        is_beyond_head(food.x, head.x, centre.x) | is_beyond_head(food.y, head.y, centre.y);
    is_outward & !is_corner & (food != centre)
}

/// The four points beside one. They never wrap, so some may be off the board.
#[inline]
pub fn beside(Point { x, y }: Point) -> [Point; 4] {
    [(x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)].map(|(x, y)| Point { x, y })
}

/// Adds `count` foods, or fewer if cells run out. None lands on food, on a living snake, or right
/// beside a head.
pub fn add_food(board: &mut Board, settings: &Settings, count: usize, random: &mut SplitMix64) {
    let mut is_taken = vec![false; settings.area()];
    let snakes = board
        .living()
        .flat_map(|(_, snake)| snake.body.iter().copied().chain(beside(snake.head())));
    for point in snakes.chain(board.food.iter().copied()).filter(|&point| settings.contains(point))
    {
        is_taken[settings.index(point)] = true;
    }
    let mut free: Vec<Point> =
        settings.points().filter(|&point| !is_taken[settings.index(point)]).collect();
    let mut left = &mut free[..];
    board.food.extend(std::iter::from_fn(|| take_random(&mut left, random)).take(count));
}
