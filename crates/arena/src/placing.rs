//! Where snakes start, and where food appears.

use tanchishe_engine::SplitMix64;

use crate::{Board, Point, Settings};

/// The sides of the official small and medium boards, from which the fixed starts apply.
const SMALL_SIDE: i16 = 7;
const MEDIUM_SIDE: i16 = 11;

/// With more snakes than this, a board below the medium size starts with food only at its centre.
const MAX_FED_ON_SMALL_BOARD: usize = 4;

fn take_random(points: &mut Vec<Point>, random: &mut SplitMix64) -> Option<Point> {
    if points.is_empty() {
        return None;
    }
    let index = random.below(points.len());
    Some(points.swap_remove(index))
}

fn shuffled(mut points: Vec<Point>, random: &mut SplitMix64) -> Vec<Point> {
    std::iter::from_fn(|| take_random(&mut points, random)).collect()
}

fn centre(settings: &Settings) -> Point {
    Point { x: (settings.width - 1) / 2, y: (settings.height - 1) / 2 }
}

fn is_square_of_at_least(side: i16, settings: &Settings) -> bool {
    settings.width == settings.height && settings.width >= side
}

/// A start for each of `count` snakes, or `None` if so many do not fit.
pub fn starts(settings: &Settings, count: usize, random: &mut SplitMix64) -> Option<Vec<Point>> {
    let mut starts = match count {
        ..=8 if is_square_of_at_least(SMALL_SIDE, settings) => {
            corners_and_midpoints(settings, random)
        }
        9.. if is_square_of_at_least(MEDIUM_SIDE, settings) => by_quadrant(settings, random),
        9.. if settings.width == settings.height && settings.width < SMALL_SIDE => return None,
        _ => {
            let even = settings
                .points()
                .filter(|&point| (point.x + point.y) % 2 == 0 && point != centre(settings));
            shuffled(even.collect(), random)
        }
    };
    starts.truncate(count);
    (starts.len() == count).then_some(starts)
}

fn corners_and_midpoints(settings: &Settings, random: &mut SplitMix64) -> Vec<Point> {
    let middle = centre(settings).x;
    let far = settings.width - 2;
    let corners = [(1, 1), (1, far), (far, 1), (far, far)];
    let midpoints = [(1, middle), (middle, 1), (middle, far), (far, middle)];
    let mut groups = [corners, midpoints]
        .map(|group| shuffled(group.map(|(x, y)| Point { x, y }).into(), random));
    groups.rotate_left(random.below(2));
    groups.concat()
}

/// Sixteen starts, four in each quadrant, dealt to the quadrants in turn.
fn by_quadrant(settings: &Settings, random: &mut SplitMix64) -> Vec<Point> {
    let half = settings.width / 2;
    let last = settings.width - 1;
    let near = half / 3;
    let far = half - near;
    let mirrored = |at, is_mirrored| if is_mirrored { last - at } else { at };
    let mut quadrants =
        [(false, false), (true, false), (false, true), (true, true)].map(|(right, top)| {
            let cells = [(near, near), (near, far), (far, near), (far, far)];
            shuffled(
                cells.map(|(x, y)| Point { x: mirrored(x, right), y: mirrored(y, top) }).into(),
                random,
            )
        });
    quadrants.rotate_left(random.below(4));
    (0..16).map(|dealt| quadrants[dealt % 4][dealt / 4]).collect()
}

pub fn add_first_food(board: &mut Board, settings: &Settings, random: &mut SplitMix64) {
    if !is_square_of_at_least(SMALL_SIDE, settings) {
        add_food(board, settings, board.snakes.len(), random);
        return;
    }
    let is_crowded = settings.width < MEDIUM_SIDE && board.snakes.len() > MAX_FED_ON_SMALL_BOARD;
    if !is_crowded {
        for snake in &board.snakes {
            let mut candidates = first_food_cells(snake.head(), settings);
            candidates.retain(|cell| !board.food.contains(cell));
            if let Some(food) = take_random(&mut candidates, random) {
                board.food.push(food);
            }
        }
    }
    board.food.push(centre(settings));
}

/// Where a snake's first food may lie: diagonally beside its head, further from the centre, and
/// not in a corner.
fn first_food_cells(head: Point, settings: &Settings) -> Vec<Point> {
    let centre = centre(settings);
    let last = settings.width - 1;
    let is_beyond_head = |food: i16, head: i16, centre: i16| (food - head) * (head - centre) > 0;
    let is_allowed = |&food: &Point| {
        let is_corner = food.x % last == 0 && food.y % last == 0;
        let is_outward =
            is_beyond_head(food.x, head.x, centre.x) || is_beyond_head(food.y, head.y, centre.y);
        is_outward && !is_corner && food != centre
    };
    let diagonals =
        [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(x, y)| Point { x: head.x + x, y: head.y + y });
    diagonals.into_iter().filter(is_allowed).collect()
}

/// Adds `count` foods, or fewer if cells run out. None lands on food, on a living snake, or right
/// beside a head.
pub fn add_food(board: &mut Board, settings: &Settings, count: usize, random: &mut SplitMix64) {
    let mut is_taken = vec![false; settings.area()];
    let beside = |Point { x, y }| {
        [(x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)].map(|(x, y)| Point { x, y })
    };
    let snakes = board
        .living()
        .flat_map(|(_, snake)| snake.body.iter().copied().chain(beside(snake.head())));
    for point in snakes.chain(board.food.iter().copied()).filter(|&point| settings.contains(point))
    {
        is_taken[settings.index(point)] = true;
    }
    let mut free = settings.points().filter(|&point| !is_taken[settings.index(point)]).collect();
    board.food.extend(std::iter::from_fn(|| take_random(&mut free, random)).take(count));
}
