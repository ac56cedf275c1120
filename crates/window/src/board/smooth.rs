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

// These lengths are in cells.
const HEAD_RADIUS: f32 = 0.46;
const BODY_RADIUS: f32 = 0.39;
const TAIL_RADIUS: f32 = 0.24;
/// The body narrows to the tail over this length.
const TAPER_LENGTH: f32 = 3.0;
const SHADOW_DROP: f32 = 0.1;
/// A shorter snake shows only the first part of its colour gradient.
const SHORTEST_GRADIENT: usize = 12;

const SHADES_PER_CELL: usize = 8;
const PUPIL: Color32 = Color32::from_rgb(16, 32, 28);

/// One move along the body. Its cells are far apart where it wraps or takes a portal.
#[derive(Clone, Copy)]
struct Link {
    older: Cell,
    newer: Cell,
    way: Option<Direction>,
}

/// A link is drawn in two halves, which do not touch where it wraps or takes a portal.
#[derive(Clone, Copy)]
enum Half {
    LeavingOlder,
    EnteringNewer,
}

impl Link {
    /// `along` runs from 0 at the older cell's centre to 1 at the newer cell's.
    fn point(self, grid: Grid, along: f32) -> Pos2 {
        let half = if along >= 0.5 { Half::EnteringNewer } else { Half::LeavingOlder };
        self.point_in(half, grid, along)
    }

    fn point_in(self, half: Half, grid: Grid, along: f32) -> Pos2 {
        let (cell, offset) = match half {
            Half::LeavingOlder => (self.older, along),
            Half::EnteringNewer => (self.newer, along - 1.0),
        };
        grid.centre(cell) + self.way.map_or(Vec2::ZERO, unit) * offset * grid.cell
    }
}

/// A point on the middle line of the body.
#[derive(Clone, Copy)]
struct SpinePoint {
    at: Pos2,
    /// In cells, along the body.
    behind_head: f32,
}

/// A short straight part of the body.
#[derive(Clone, Copy)]
struct Piece {
    back: SpinePoint,
    front: SpinePoint,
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
        let vacated = if progress < 1.0 { snake.vacated } else { None };
        let older = snake.body.iter().copied().chain(vacated);
        let links =
            snake.cells().zip(older).map(|(newer, (older, way))| Link { older, newer, way });
        Self { head: snake.head, links: links.collect(), progress, tail_moves: vacated.is_some() }
    }

    fn head_centre(&self, grid: Grid) -> Pos2 {
        match self.links.first() {
            Some(link) => link.point(grid, self.progress),
            None => grid.centre(self.head),
        }
    }

    /// The body from the tail to the head, with a piece for each half of a link that it covers.
    fn pieces(&self, grid: Grid) -> Vec<Piece> {
        let mut pieces = Vec::with_capacity(2 * self.links.len());
        for (index, link) in self.links.iter().enumerate().rev() {
            // In a glide the tail has left part of the last link, and the head has covered only part
            // of the first.
            let is_last = index + 1 == self.links.len();
            let start = if is_last && self.tail_moves { self.progress } else { 0.0 };
            let end = if index == 0 { self.progress } else { 1.0 };

            let point = |half: Half, along: f32| SpinePoint {
                at: link.point_in(half, grid, along),
                behind_head: index as f32 + self.progress - along,
            };
            let mut add = |half: Half, from: f32, to: f32| {
                if from < to {
                    pieces.push(Piece { back: point(half, from), front: point(half, to) });
                }
            };
            add(Half::LeavingOlder, start, end.min(0.5));
            add(Half::EnteringNewer, start.max(0.5), end);
        }
        pieces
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
    let pieces = pose.pieces(grid);
    let length = pieces.first().map_or(0.0, |tail| tail.back.behind_head);
    let radius = |point: SpinePoint| {
        let thickness = ((length - point.behind_head) / TAPER_LENGTH).min(1.0);
        grid.cell * lerp(TAIL_RADIUS..=BODY_RADIUS, thickness)
    };
    // Shade 0 is the head's own colour.
    let shades = 1 + SHADES_PER_CELL * (length as usize + 1).max(SHORTEST_GRADIENT);
    let tint = |point: SpinePoint| {
        let index = 1 + (SHADES_PER_CELL as f32 * point.behind_head) as usize;
        colour(snake.colour(theme, index, shades))
    };
    let shadow = colour(floor.toward(Rgb(0, 0, 0), 28));
    let head = pose.head_centre(grid);
    for is_shadow in [true, false] {
        let drop = if is_shadow { vec2(0.0, SHADOW_DROP * grid.cell) } else { Vec2::ZERO };
        for piece in &pieces {
            let ink = if is_shadow { shadow } else { tint(piece.back) };
            let across = (piece.front.at - piece.back.at).normalized().rot90();
            let back = piece.back.at + drop;
            let front = piece.front.at + drop;
            let back_side = across * radius(piece.back);
            let front_side = across * radius(piece.front);
            let corners =
                vec![back + back_side, front + front_side, front - front_side, back - back_side];
            // A disc of the full radius would show as a bump, since its edge is smoothed too.
            painter.circle_filled(back, radius(piece.back) - 0.5, ink);
            painter.add(Shape::convex_polygon(corners, ink, Stroke::NONE));
        }
        let ink = if is_shadow { shadow } else { colour(snake.colour(theme, 0, 1)) };
        painter.circle_filled(head + drop, HEAD_RADIUS * grid.cell, ink);
    }
    for link in pose.links.iter().skip(1) {
        let centre = link.point(grid, pose.progress);
        cells::marking(painter, centre, 0.16 * grid.cell, snake.pattern(), shadow);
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
        let head = Cell::new(1, 0);
        let way = Some(Direction::Right);
        for tenths in 1..=10_u8 {
            let links = vec![Link { older: Cell::new(0, 0), newer: head, way }];
            let progress = f32::from(tenths) / 10.0;
            let pose = Pose { head, links, progress, tail_moves: true };
            assert_eq!(grid.cell_at(pose.head_centre(grid) + vec2(100.0 * HEAD_RADIUS, 0.0)), head);
        }
    }
}
