//! Where snakes start, and where food appears.

use tanchishe_engine::SplitMix64;

use crate::{Board, Point, Settings};

fn take_any(points: &mut Vec<Point>, random: &mut SplitMix64) -> Option<Point> {
    (!points.is_empty()).then(|| points.swap_remove(random.below(points.len())))
}

fn shuffled(mut points: Vec<Point>, random: &mut SplitMix64) -> Vec<Point> {
    std::iter::from_fn(|| take_any(&mut points, random)).collect()
}

fn centre(settings: &Settings) -> Point {
    Point { x: (settings.width - 1) / 2, y: (settings.height - 1) / 2 }
}

/// Whether the board is one of those with fixed starts and first food.
fn is_square_from(side: i16, settings: &Settings) -> bool {
    settings.width == settings.height && settings.width >= side
}

/// `None` if so many snakes do not fit.
pub fn starts(settings: &Settings, count: usize, random: &mut SplitMix64) -> Option<Vec<Point>> {
    let mut starts = match count {
        ..=8 if is_square_from(7, settings) => corners_and_midpoints(settings, random),
        9.. if is_square_from(11, settings) => by_quadrant(settings, random),
        9.. if settings.width == settings.height && settings.width < 7 => return None,
        _ => {
            let even =
                settings.points().filter(|&it| (it.x + it.y) % 2 == 0 && it != centre(settings));
            shuffled(even.collect(), random)
        }
    };
    starts.truncate(count);
    (starts.len() == count).then_some(starts)
}

fn corners_and_midpoints(settings: &Settings, random: &mut SplitMix64) -> Vec<Point> {
    let (middle, far) = (centre(settings).x, settings.width - 2);
    let corners = [(1, 1), (1, far), (far, 1), (far, far)];
    let midpoints = [(1, middle), (middle, 1), (middle, far), (far, middle)];
    let mut groups = [corners, midpoints]
        .map(|group| shuffled(group.map(|(x, y)| Point { x, y }).into(), random));
    groups.rotate_left(random.below(2));
    groups.concat()
}

fn by_quadrant(settings: &Settings, random: &mut SplitMix64) -> Vec<Point> {
    let (half, last) = (settings.width / 2, settings.width - 1);
    let (near, far) = (half / 3, half - half / 3);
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
    if !is_square_from(7, settings) {
        return add_food(board, settings, board.snakes.len(), random);
    }
    let (centre, last) = (centre(settings), settings.width - 1);
    let is_crowded = settings.width < 11 && board.snakes.len() > 4;
    for head in board.snakes.iter().filter(|_| !is_crowded).map(|snake| snake.head()) {
        let is_between = |food: i16, head: i16, centre: i16| (food - head) * (head - centre) > 0;
        let is_fit = |&food: &Point| {
            let is_corner = food.x % last == 0 && food.y % last == 0;
            let is_outward =
                is_between(food.x, head.x, centre.x) || is_between(food.y, head.y, centre.y);
            is_outward && !is_corner && food != centre && !board.food.contains(&food)
        };
        let diagonals = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
            .map(|(x, y)| Point { x: head.x + x, y: head.y + y });
        let mut fit = diagonals.into_iter().filter(is_fit).collect();
        board.food.extend(take_any(&mut fit, random));
    }
    board.food.push(centre);
}

/// Never on food or a living snake, nor right beside a head. If cells run out, it adds fewer.
pub fn add_food(board: &mut Board, settings: &Settings, count: usize, random: &mut SplitMix64) {
    let mut is_taken = vec![false; settings.area()];
    let beside = |Point { x, y }| {
        [(x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)].map(|(x, y)| Point { x, y })
    };
    let snakes = board
        .living()
        .flat_map(|(_, snake)| snake.body.iter().copied().chain(beside(snake.head())));
    for point in snakes.chain(board.food.iter().copied()).filter(|&it| settings.contains(it)) {
        is_taken[settings.index(point)] = true;
    }
    let mut free = settings.points().filter(|&it| !is_taken[settings.index(it)]).collect();
    board.food.extend(std::iter::from_fn(|| take_any(&mut free, random)).take(count));
}
