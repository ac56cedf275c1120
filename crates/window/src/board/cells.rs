//! The floor and walls, and the looks in which each thing fills one cell.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use tanchishe_app::{Shape, Theme};
use tanchishe_engine::{Board, Cell, Size, Snake};

use super::Grid;
use crate::widgets::colour;

pub fn ground(painter: &Painter, grid: Grid, area: Rect, board: &Board, theme: &Theme) {
    let half = Vec2::splat(grid.cell / 2.0);
    let (first, last) = (grid.cell_at(area.min + half), grid.cell_at(area.max - half));
    let shown =
        || (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y)));
    border(painter, grid, area, board, theme);

    // One mesh of plain squares is crisp, and far cheaper than a shape for each.
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(area, colour(theme.floor[0]));
    let chequered = theme.floor[0] != theme.floor[1] && grid.cell >= 8.0;
    for cell in shown() {
        if board.is_wall(cell) && theme.shape != Shape::Symbols {
            mesh.add_colored_rect(grid.square(cell), colour(theme.wall));
        } else if chequered && (cell.x ^ cell.y) & 1 == 1 {
            mesh.add_colored_rect(grid.square(cell), colour(theme.floor[1]));
        }
    }
    painter.add(mesh);
    for cell in shown().filter(|&cell| theme.shape == Shape::Symbols && board.is_wall(cell)) {
        hollow_square(painter, grid.square(cell), colour(theme.wall));
    }
    let painter = painter.with_clip_rect(area);
    for (pair, ends) in board.portals().enumerate() {
        for end in [ends.0, ends.1] {
            portal(&painter, grid.square(end), colour(theme.portal_colour(pair)));
        }
    }
}

/// Faint where the edges wrap, and missing on a side where the board goes on out of view.
fn border(painter: &Painter, grid: Grid, area: Rect, board: &Board, theme: &Theme) {
    let size = board.size();
    let whole =
        grid.square(Cell::new(0, 0)).union(grid.square(Cell::new(size.width - 1, size.height - 1)));
    let ink = colour(theme.wall.toward(theme.background, if board.wraps() { 75 } else { 0 }));
    if theme.shape != Shape::Symbols || !area.expand(1.0).contains_rect(whole) {
        let edge = |shown: f32, all: f32| if (shown - all).abs() < 1.0 { 8.0 } else { 0.0 };
        let before = vec2(edge(area.left(), whole.left()), edge(area.top(), whole.top()));
        let after = vec2(edge(area.right(), whole.right()), edge(area.bottom(), whole.bottom()));
        painter.rect_filled(Rect::from_min_max(area.min - before, area.max + after), 8, ink);
        return;
    }
    let ring = Size::new(size.width + 2, size.height + 2);
    for cell in ring
        .cells()
        .filter(|cell| cell.x % (ring.width - 1) == 0 || cell.y % (ring.height - 1) == 0)
    {
        hollow_square(painter, grid.square(cell).translate(Vec2::splat(-grid.cell)), ink);
    }
}

fn hollow_square(painter: &Painter, square: Rect, ink: Color32) {
    let stroke = Stroke::new((square.width() / 14.0).round().max(1.0), ink);
    painter.rect_stroke(square.shrink(square.width() * 0.14), 0, stroke, StrokeKind::Inside);
}

pub fn portal(painter: &Painter, square: Rect, ink: Color32) {
    let size = square.width();
    painter.circle(square.center(), 0.4 * size, ink.gamma_multiply(0.2), (0.12 * size, ink));
    painter.circle_stroke(square.center(), 0.17 * size, (0.07 * size, ink));
}

pub fn food(painter: &Painter, square: Rect, theme: &Theme) {
    let (centre, size, ink) = (square.center(), square.width(), colour(theme.food));
    match theme.shape {
        Shape::Blocks | Shape::Smooth => _ = painter.rect_filled(square, 0, ink),
        Shape::Tiles => _ = painter.circle_filled(centre, 0.45 * size, ink),
        Shape::Symbols | Shape::Marked => star(painter, centre, 0.55 * size, ink),
    }
}

fn star(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    let point =
        |tenth: u8, radius| centre + radius * Vec2::angled(TAU * (f32::from(tenth) / 10.0 - 0.25));
    // egui fills only convex shapes, so the star is three blunt triangles across each other.
    for tip in [0, 2, 4] {
        let corners =
            vec![point(tip, radius), point(tip + 4, radius), point(tip + 7, 0.382 * radius)];
        painter.add(eframe::egui::Shape::convex_polygon(corners, ink, Stroke::NONE));
    }
}

pub fn snake(painter: &Painter, grid: Grid, theme: &Theme, seat: usize, snake: &Snake) {
    let size = grid.cell;
    for (index, cell) in snake.body().enumerate() {
        let square = grid.square(cell);
        if !painter.clip_rect().intersects(square) {
            continue;
        }
        let ink = colour(theme.snake_colour(seat, index, snake.length()));
        let gap = (size / 14.0).round().max(1.0);
        match theme.shape {
            Shape::Blocks | Shape::Smooth => _ = painter.rect_filled(square, 0, ink),
            Shape::Symbols => _ = painter.circle_filled(square.center(), 0.44 * size, ink),
            Shape::Marked if index == 0 => {
                _ = painter.circle_filled(square.center(), 0.5 * size, ink)
            }
            Shape::Tiles | Shape::Marked => _ = painter.rect_filled(square.shrink(gap), 0, ink),
        }
        marking(painter, square.center(), 0.2 * size, seat, colour(theme.floor[0]));
    }
    if snake.crash().is_some() {
        cross(painter, grid.centre(snake.head()), 0.25 * size, colour(theme.floor[0]));
    }
}

/// Tells the snakes apart without colour: none, a dot, a cross and a ring.
pub fn marking(painter: &Painter, centre: Pos2, radius: f32, seat: usize, ink: Color32) {
    match seat {
        0 => {}
        1 => _ = painter.circle_filled(centre, 0.8 * radius, ink),
        2 => cross(painter, centre, 0.8 * radius, ink),
        _ => _ = painter.circle_stroke(centre, 0.8 * radius, (0.4 * radius, ink)),
    }
}

pub fn cross(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    for arm in [vec2(radius, radius), vec2(radius, -radius)] {
        painter.line_segment([centre - arm, centre + arm], (0.6 * radius, ink));
    }
}
