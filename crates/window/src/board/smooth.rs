//! The classic look: a rounded snake that glides, and an apple.
//!
//! The snake glides *into* the position that it already has in the game. Its nose is always in the
//! head's true cell and never beyond it, and a turn shows on the very tick that makes it.

use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, lerp, vec2};
use tanchishe_app::{Rgb, SnakePicture, Theme};
use tanchishe_engine::{Cell, Direction};

use super::grid::unit;
use super::{Grid, cells};
use crate::widgets::colour;

const HEAD_RADIUS: f32 = 0.46;
const PUPIL: Color32 = Color32::from_rgb(16, 32, 28);

/// One move along the body. Its cells are far apart where it wraps or takes a portal.
#[derive(Clone, Copy)]
struct Link {
    older: Cell,
    newer: Cell,
    way: Option<Direction>,
}

impl Link {
    /// The first half leaves the older cell, and the second half enters the newer.
    fn point(self, grid: Grid, along: f32, second_half: bool) -> Pos2 {
        let (cell, offset) =
            if second_half { (self.newer, along - 1.0) } else { (self.older, along) };
        grid.centre(cell) + self.way.map_or(Vec2::ZERO, unit) * offset * grid.cell
    }
}

struct Pose {
    head: Cell,
    /// From the head back. If the tail moves, the last one is the link that it is leaving.
    links: Vec<Link>,
    /// How much of the last move has been shown, from 0 to 1.
    progress: f32,
    tail_moves: bool,
}

impl Pose {
    fn of(snake: &SnakePicture, progress: f32) -> Self {
        let progress = if snake.glides { progress } else { 1.0 };
        let vacated = snake.vacated.filter(|_| progress < 1.0);
        let older = snake.body.iter().copied().chain(vacated);
        let links =
            snake.cells().zip(older).map(|(newer, (older, way))| Link { older, newer, way });
        Self { head: snake.head, links: links.collect(), progress, tail_moves: vacated.is_some() }
    }

    fn head_centre(&self, grid: Grid) -> Pos2 {
        let gliding = |link: &Link| link.point(grid, self.progress, self.progress >= 0.5);
        self.links.first().map_or(grid.centre(self.head), gliding)
    }

    /// The body as short straight pieces from tail to head: each end with its distance from the head.
    fn pieces(&self, grid: Grid) -> impl Iterator<Item = [(Pos2, f32); 2]> {
        self.links.iter().enumerate().rev().flat_map(move |(index, link)| {
            let from =
                if self.tail_moves && index + 1 == self.links.len() { self.progress } else { 0.0 };
            let to = if index == 0 { self.progress } else { 1.0 };
            let halves = [(from, to.min(0.5), false), (from.max(0.5), to, true)];
            halves.into_iter().filter(|(from, to, _)| from < to).map(move |(from, to, second)| {
                [from, to].map(|along| {
                    (link.point(grid, along, second), index as f32 + self.progress - along)
                })
            })
        })
    }
}

/// Returns where the head is.
pub fn snake(
    painter: &Painter,
    grid: Grid,
    theme: &Theme,
    snake: &SnakePicture,
    progress: f32,
    floor: Rgb,
) -> Pos2 {
    let pose = Pose::of(snake, progress);
    let length = pose.pieces(grid).next().map_or(0.0, |[(_, tail), _]| tail);
    let radius = |behind: f32| grid.cell * lerp(0.24..=0.39, ((length - behind) / 3.0).min(1.0));
    let tint = |behind: f32| {
        colour(snake.colour(
            theme,
            1 + (8.0 * behind) as usize,
            1 + 8 * (length as usize + 1).max(12),
        ))
    };
    let shade = colour(floor.toward(Rgb(0, 0, 0), 28));
    let head = pose.head_centre(grid);
    for is_shadow in [true, false] {
        let drop = if is_shadow { vec2(0.0, 0.1 * grid.cell) } else { Vec2::ZERO };
        for [(back, far), (front, near)] in pose.pieces(grid) {
            let ink = if is_shadow { shade } else { tint(far) };
            let across = (front - back).normalized().rot90();
            let (back, front) = (back + drop, front + drop);
            let (back_side, front_side) = (across * radius(far), across * radius(near));
            let corners =
                vec![back + back_side, front + front_side, front - front_side, back - back_side];
            // A disc of the full radius would show as a bump, since its edge is smoothed too.
            painter.circle_filled(back, radius(far) - 0.5, ink);
            painter.add(Shape::convex_polygon(corners, ink, Stroke::NONE));
        }
        let ink = if is_shadow { shade } else { colour(snake.colour(theme, 0, 1)) };
        painter.circle_filled(head + drop, HEAD_RADIUS * grid.cell, ink);
    }
    for link in pose.links.iter().skip(1) {
        let centre = link.point(grid, pose.progress, pose.progress >= 0.5);
        cells::marking(painter, centre, 0.16 * grid.cell, snake.pattern(), shade);
    }
    eyes(painter, head, grid.cell, snake);
    head
}

fn eyes(painter: &Painter, head: Pos2, size: f32, snake: &SnakePicture) {
    let forward = unit(snake.heading) * size;
    for side in [-1.0, 1.0] {
        let eye = head + 0.1 * forward + 0.22 * side * forward.rot90();
        painter.circle_filled(eye, 0.17 * size, Color32::WHITE);
        if snake.crashed {
            cells::cross(painter, eye, 0.09 * size, PUPIL);
        } else {
            painter.circle_filled(eye + 0.06 * size * unit(snake.gaze), 0.095 * size, PUPIL);
        }
    }
}

pub fn fruit(painter: &Painter, centre: Pos2, size: f32, theme: &Theme) {
    let at = |x, y| centre + vec2(x, y) * size;
    painter.add(Shape::ellipse_filled(
        at(0.0, 0.36),
        vec2(0.3, 0.1) * size,
        Color32::from_black_alpha(70),
    ));
    for lobe in [-0.07, 0.07] {
        painter.circle_filled(at(lobe, 0.06), 0.32 * size, colour(theme.food));
    }
    painter.circle_filled(at(-0.17, -0.05), 0.07 * size, Color32::from_white_alpha(130));
    painter.line_segment(
        [at(0.0, -0.2), at(-0.03, -0.42)],
        (0.06 * size, Color32::from_rgb(150, 105, 60)),
    );
    painter.add(Shape::ellipse_filled(
        at(0.15, -0.36),
        vec2(0.15, 0.08) * size,
        colour(theme.body[0]),
    ));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nose_is_in_the_true_cell_throughout_a_glide() {
        let grid = Grid { origin: Pos2::ZERO, cell: 100.0 };
        let (head, way) = (Cell::new(1, 0), Some(Direction::Right));
        for tenths in 1..=10_u8 {
            let links = vec![Link { older: Cell::new(0, 0), newer: head, way }];
            let progress = f32::from(tenths) / 10.0;
            let pose = Pose { head, links, progress, tail_moves: true };
            assert_eq!(grid.cell_at(pose.head_centre(grid) + vec2(100.0 * HEAD_RADIUS, 0.0)), head);
        }
    }
}
