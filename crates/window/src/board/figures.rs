//! Figures, and the dark in which only some of them are seen.

use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use tanchishe_app::{Figure, Layer, Part, Picture, Rgb, Theme};
use tanchishe_engine::Cell;

use super::Grid;
use crate::widgets::{Pen, bold, colour};

/// In a smaller cell, a drawing is a smudge and a digit cannot be read.
const SMALLEST_DRAWING: f32 = 12.0;

const LAMPLIGHT: Rgb = Rgb(255, 236, 170);

pub fn draw(painter: &Painter, pen: &Pen, centre: Pos2, size: f32, figure: &Figure) {
    let size = if figure.layer >= Layer::Prize { size.max(SMALLEST_DRAWING) } else { size };
    let at = |&(x, y): &(f32, f32)| centre + vec2(x, y) * size;
    for part in &figure.parts {
        match *part {
            Part::Line { from, to, radius, ink } => {
                painter.circle_filled(at(&from), radius * size, colour(ink));
                if from != to {
                    painter.line_segment([at(&from), at(&to)], (2.0 * radius * size, colour(ink)));
                    painter.circle_filled(at(&to), radius * size, colour(ink));
                }
            }
            Part::Ring { centre, radius, width, ink } => {
                // egui strokes a circle on its outside.
                painter.circle_stroke(
                    at(&centre),
                    (radius - width / 2.0) * size,
                    (width * size, colour(ink)),
                );
            }
            Part::Polygon { ref corners, ink } => {
                painter.add(Shape::convex_polygon(
                    corners.iter().map(at).collect(),
                    colour(ink),
                    Stroke::NONE,
                ));
            }
            Part::Number { value, ink } => {
                let font = pen.font(bold((0.54 * size).round(), ink));
                painter.text(centre, Align2::CENTER_CENTER, value, font, colour(ink));
            }
        }
    }
}

/// Covers all that no light reaches. The edge of the light is soft over one cell.
pub fn night(painter: &Painter, grid: Grid, area: Rect, picture: &Picture, theme: &Theme) {
    if picture.lights.is_empty() {
        return;
    }
    // On a black floor, only a glow shows how far the light goes.
    let glow = if theme.floor[0].is_light() {
        Color32::TRANSPARENT
    } else {
        colour(LAMPLIGHT).gamma_multiply(0.1)
    };
    let half = Vec2::splat(grid.cell / 2.0);
    // Less than a cell of a tile may show at a list's edge.
    let inner_max = (area.max - half).max(area.min + half);
    let first = grid.cell_at(area.min + half);
    let last = grid.cell_at(inner_max);
    let mut mesh = Mesh::default();
    // A point in the middle of each cell, and a ring of them just outside the board.
    let columns = u32::from(last.x - first.x) + 3;
    for (row, y) in (0..).zip(i32::from(first.y) - 1..=i32::from(last.y) + 1) {
        for (column, x) in (0..).zip(i32::from(first.x) - 1..=i32::from(last.x) + 1) {
            let nearest = Cell::new(
                x.clamp(first.x.into(), last.x.into()) as u16,
                y.clamp(first.y.into(), last.y.into()) as u16,
            );
            let point = grid.origin + half + vec2(x as f32, y as f32) * grid.cell;
            mesh.colored_vertex(point, if picture.is_lit(nearest) { glow } else { Color32::BLACK });
            if row > 0 && column > 0 {
                add_square(&mut mesh, row * columns + column, columns);
            }
        }
    }
    painter.add(mesh);
}

/// Joins a vertex to the three above it and to its left, in a mesh that is `columns` wide.
fn add_square(mesh: &mut Mesh, bottom_right: u32, columns: u32) {
    let bottom_left = bottom_right - 1;
    let top_right = bottom_right - columns;
    let top_left = top_right - 1;
    // The square is cut along the edge of the light, which makes that edge look round.
    let shade = |index: u32| mesh.vertices[index as usize].color;
    if shade(bottom_right) == shade(top_left) {
        mesh.add_triangle(bottom_right, top_right, top_left);
        mesh.add_triangle(bottom_right, top_left, bottom_left);
    } else {
        mesh.add_triangle(top_right, top_left, bottom_left);
        mesh.add_triangle(top_right, bottom_left, bottom_right);
    }
}
