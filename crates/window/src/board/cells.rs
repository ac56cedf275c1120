//! The floor and what lies on it, and the looks in which each thing fills one cell.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use tanchishe_app::{Item, Look, Picture, Shape, Skin, SnakePicture, Theme};
use tanchishe_engine::{Cell, Size};

use super::{Grid, unit};
use crate::widgets::colour;

/// In smaller cells, a chequered floor would only flicker.
const SMALLEST_CHEQUERED_CELL: f32 = 8.0;
const BORDER_WIDTH: f32 = 8.0;
/// The radius of a five-pointed star's inner corners, as a share of that of its tips.
const STAR_INNER_RADIUS: f32 = 0.382;

/// All that lies under the snakes.
pub fn ground(painter: &Painter, grid: Grid, area: Rect, picture: &Picture, theme: &Theme) {
    border(painter, grid, area, picture, theme);
    let half = Vec2::splat(grid.cell / 2.0);
    let first = grid.cell_at(area.min + half);
    let last = grid.cell_at(area.max - half);
    let shown = || picture.items.iter().filter(|item| area.contains(grid.centre(item.cell)));

    // One mesh of plain squares is crisp, and far cheaper than a shape for each.
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(area, colour(theme.floor[0]));
    if theme.floor[0] != theme.floor[1] && grid.cell >= SMALLEST_CHEQUERED_CELL {
        let cells =
            (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y)));
        for cell in cells.filter(|cell| (cell.x ^ cell.y) & 1 == 1) {
            mesh.add_colored_rect(grid.square(cell), colour(theme.floor[1]));
        }
    }
    let has_solid_walls = theme.shape != Shape::Symbols;
    for wall in shown().filter(|item| has_solid_walls && item.look == Look::Wall) {
        mesh.add_colored_rect(grid.square(wall.cell), colour(theme.wall));
    }
    painter.add(mesh);

    for &Item { cell, look } in shown() {
        let square = grid.square(cell);
        let centre = grid.centre(cell);
        match look {
            Look::Wall if !has_solid_walls => hollow_square(painter, square, colour(theme.wall)),
            Look::Wall | Look::Food | Look::Emblem(_) => {}
            Look::Portal { pair } => portal(painter, square, colour(theme.portal_colour(pair))),
            Look::Path => {
                let ink = colour(theme.floor[0].toward(theme.accent, 70));
                painter.circle_filled(centre, 0.13 * grid.cell + 0.6, ink);
            }
            Look::Start { skin, heading } => {
                let forward = 0.42 * grid.cell * unit(heading);
                let back = centre - forward;
                let corners =
                    vec![centre + forward, back - forward.rot90(), back + forward.rot90()];
                let ink = colour(theme.snake_colour(skin, 1, 1));
                painter.add(eframe::egui::Shape::convex_polygon(corners, ink, Stroke::NONE));
            }
        }
    }
}

/// Faint where the edges wrap, and missing on a side where the board goes on out of view.
fn border(painter: &Painter, grid: Grid, area: Rect, picture: &Picture, theme: &Theme) {
    let size = picture.size;
    let whole =
        grid.square(Cell::new(0, 0)).union(grid.square(Cell::new(size.width - 1, size.height - 1)));
    let ink = colour(theme.wall.toward(theme.background, if picture.wraps { 75 } else { 0 }));
    if theme.shape != Shape::Symbols || !area.expand(1.0).contains_rect(whole) {
        let edge =
            |shown: f32, all: f32| if (shown - all).abs() < 1.0 { BORDER_WIDTH } else { 0.0 };
        let before = vec2(edge(area.left(), whole.left()), edge(area.top(), whole.top()));
        let after = vec2(edge(area.right(), whole.right()), edge(area.bottom(), whole.bottom()));
        painter.rect_filled(Rect::from_min_max(area.min - before, area.max + after), 8, ink);
        return;
    }
    let ring = Size::new(size.width + 2, size.height + 2);
    let is_on_ring = |cell: &Cell| {
        cell.x == 0 || cell.y == 0 || cell.x == ring.width - 1 || cell.y == ring.height - 1
    };
    for cell in ring.cells().filter(is_on_ring) {
        hollow_square(painter, grid.square(cell).translate(Vec2::splat(-grid.cell)), ink);
    }
}

fn hollow_square(painter: &Painter, square: Rect, ink: Color32) {
    let stroke = Stroke::new((square.width() / 14.0).round().max(1.0), ink);
    painter.rect_stroke(square.shrink(square.width() * 0.14), 0, stroke, StrokeKind::Inside);
}

fn portal(painter: &Painter, square: Rect, ink: Color32) {
    let size = square.width();
    painter.circle(square.center(), 0.4 * size, ink.gamma_multiply(0.2), (0.12 * size, ink));
    painter.circle_stroke(square.center(), 0.17 * size, (0.07 * size, ink));
}

pub fn food(painter: &Painter, square: Rect, theme: &Theme) {
    let centre = square.center();
    let size = square.width();
    let ink = colour(theme.food);
    match theme.shape {
        // Round, since red and green squares are the same to some eyes.
        Shape::Blocks | Shape::Smooth => {
            painter.circle_filled(centre, 0.55 * size, ink);
        }
        Shape::Tiles => {
            painter.circle_filled(centre, 0.45 * size, ink);
        }
        Shape::Symbols | Shape::Marked => star(painter, centre, 0.55 * size, ink),
    }
}

pub fn star(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    let point =
        |tenth: u8, radius| centre + radius * Vec2::angled(TAU * (f32::from(tenth) / 10.0 - 0.25));
    // egui fills only convex shapes, so the star is three blunt triangles across each other.
    for tip in [0, 2, 4] {
        let corners = vec![
            point(tip, radius),
            point(tip + 4, radius),
            point(tip + 7, STAR_INNER_RADIUS * radius),
        ];
        painter.add(eframe::egui::Shape::convex_polygon(corners, ink, Stroke::NONE));
    }
}

/// Returns where the head is.
pub fn snake(painter: &Painter, grid: Grid, theme: &Theme, snake: &SnakePicture) -> Pos2 {
    let size = grid.cell;
    for (index, cell) in snake.cells().enumerate() {
        let square = grid.square(cell);
        if !painter.clip_rect().intersects(square) {
            continue;
        }
        let ink = colour(snake.colour(theme, index, snake.length()));
        let gap = (size / 14.0).round().max(1.0);
        match theme.shape {
            Shape::Blocks | Shape::Smooth => {
                painter.rect_filled(square, 0, ink);
            }
            Shape::Symbols => {
                painter.circle_filled(square.center(), 0.44 * size, ink);
            }
            Shape::Marked if index == 0 => {
                painter.circle_filled(square.center(), 0.5 * size, ink);
            }
            Shape::Tiles | Shape::Marked => {
                painter.rect_filled(square.shrink(gap), 0, ink);
            }
        }
        marking(painter, square.center(), 0.2 * size, snake.pattern(), colour(theme.floor[0]));
    }
    if snake.crashed {
        cross(painter, grid.centre(snake.head), 0.25 * size, colour(theme.floor[0]));
    }
    grid.centre(snake.head)
}

/// Tells the snakes apart without colour.
pub fn marking(painter: &Painter, centre: Pos2, radius: f32, skin: Skin, ink: Color32) {
    match skin {
        Skin::Plain => {}
        Skin::Dotted => {
            painter.circle_filled(centre, 0.8 * radius, ink);
        }
        Skin::Crossed => cross(painter, centre, 0.8 * radius, ink),
        Skin::Ringed => {
            painter.circle_stroke(centre, 0.8 * radius, (0.4 * radius, ink));
        }
    }
}

pub fn cross(painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
    for arm in [vec2(radius, radius), vec2(radius, -radius)] {
        painter.line_segment([centre - arm, centre + arm], (0.6 * radius, ink));
    }
}
