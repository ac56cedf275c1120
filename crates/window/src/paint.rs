//! Fills the drawing's shapes with egui.

use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::cache::FramePublisher;
use eframe::egui::epaint::{CircleShape, TessellationOptions, Tessellator};
use eframe::egui::{self, Color32, Id, Mesh, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use tanchishe_app::Theme;
use tanchishe_drawing::{Ink, Pose, Rung, Shape, Sheet, Veil, scenery};

use crate::widgets::colour;

/// A line that is thinner than this many pixels needs no round ends.
const THIN_LINE: f32 = 2.0;

/// Meshes that were drawn in the last frame, each with the origin that it was placed at.
type KeptMeshes = FramePublisher<Id, (Pos2, Arc<Mesh>)>;

pub fn fill(painter: &Painter, shapes: Vec<Shape>) {
    painter.extend(for_egui(shapes, painter.pixels_per_point()));
}

/// Draws a small drawing of about size 1, at this place and size.
pub fn drawing(painter: &Painter, centre: Pos2, size: f32, draw: impl FnOnce(&mut Sheet)) {
    fill(painter, Sheet::shapes_of(Pose::new(centre, size), draw));
}

/// Fills shapes that seldom change. They are made again only when `key` changes, and if `origin`
/// has moved, they move with it.
pub fn kept(painter: &Painter, key: Id, origin: Pos2, shapes: impl FnOnce() -> Vec<Shape>) {
    let pixels = painter.pixels_per_point();
    let key = key.with(pixels.to_bits());
    let context = painter.ctx();
    let known = context.memory_mut(|memory| memory.caches.cache::<KeptMeshes>().get(&key).cloned());
    let (placed_at, mut mesh) =
        known.unwrap_or_else(|| (origin, Arc::new(mesh_of(shapes(), pixels))));
    if placed_at != origin {
        Arc::make_mut(&mut mesh).translate(origin - placed_at);
    }
    context
        .memory_mut(|memory| memory.caches.cache::<KeptMeshes>().set(key, (origin, mesh.clone())));
    painter.add(mesh);
}

/// Fills an area with what lies around a board of this theme.
pub fn surround(painter: &Painter, area: Rect, theme: &'static Theme) {
    let key = Id::unique(("surround", theme.name(), bits_of(area)));
    kept(painter, key, area.min, || {
        Sheet::shapes_of(Pose::new(Pos2::ZERO, 1.0), |sheet| scenery::surround(sheet, area, theme))
    });
}

/// An area as part of a key.
pub fn bits_of(area: Rect) -> [u32; 4] {
    [area.left(), area.top(), area.right(), area.bottom()].map(f32::to_bits)
}

fn mesh_of(shapes: Vec<Shape>, pixels: f32) -> Mesh {
    let options = TessellationOptions::default();
    let mut tessellator = Tessellator::new(pixels, options, [1, 1], Vec::new());
    let mut mesh = Mesh::default();
    for shape in for_egui(shapes, pixels) {
        let shape = match shape {
            egui::Shape::Circle(disc) if disc.stroke.is_empty() => with_few_corners(disc, pixels),
            other => other,
        };
        tessellator.tessellate_shape(shape, &mut mesh);
    }
    mesh
}

/// A kept mesh is copied at every frame, and egui gives a disc more than twice the corners that it needs.
fn with_few_corners(disc: CircleShape, pixels: f32) -> egui::Shape {
    // With this many, no side strays more than a third of a pixel from the circle.
    let count = (4.0 * (disc.radius * pixels).sqrt()).ceil().max(6.0);
    let corner =
        |index: u16| disc.center + disc.radius * Vec2::angled(TAU * f32::from(index) / count);
    egui::Shape::convex_polygon((0..count as u16).map(corner).collect(), disc.fill, Stroke::NONE)
}

fn tint(ink: Ink) -> Color32 {
    colour(ink.colour).gamma_multiply(ink.opacity)
}

fn for_egui(shapes: Vec<Shape>, pixels: f32) -> Vec<egui::Shape> {
    let mut filled = Vec::with_capacity(shapes.len());
    for shape in shapes {
        match shape {
            Shape::Disc { centre, radius, ink } => {
                filled.push(egui::Shape::circle_filled(centre, radius, tint(ink)));
            }
            // egui strokes a circle on its outside.
            Shape::Ring { centre, radius, width, ink } => {
                filled.push(egui::Shape::circle_stroke(
                    centre,
                    radius - width / 2.0,
                    (width, tint(ink)),
                ));
            }
            Shape::Polygon { corners, ink } => {
                filled.push(egui::Shape::convex_polygon(corners, tint(ink), Stroke::NONE));
            }
            Shape::Line { points, width, ink } => {
                if width * pixels >= THIN_LINE {
                    let ends = [points[0], points[points.len() - 1]];
                    filled.extend(
                        ends.map(|end| egui::Shape::circle_filled(end, width / 2.0, tint(ink))),
                    );
                }
                filled.push(egui::Shape::line(points, (width, tint(ink))));
            }
            Shape::Square { area, ink } => last_mesh(&mut filled).add_colored_rect(area, tint(ink)),
            Shape::Band(rungs) => add_band(last_mesh(&mut filled), &rungs, pixels),
            Shape::Veil(veil) => add_veil(last_mesh(&mut filled), &veil),
        }
    }
    filled
}

/// One mesh for many squares in a row is far cheaper than a shape for each.
fn last_mesh(filled: &mut Vec<egui::Shape>) -> &mut Mesh {
    if !matches!(filled.last(), Some(egui::Shape::Mesh(_))) {
        filled.push(egui::Shape::mesh(Mesh::default()));
    }
    match filled.last_mut() {
        Some(egui::Shape::Mesh(mesh)) => Arc::make_mut(mesh),
        _ => unreachable!("a mesh was just added"),
    }
}

/// Each edge fades out over one pixel, as egui's own do.
fn add_band(mesh: &mut Mesh, rungs: &[Rung], pixels: f32) {
    const POINTS_IN_A_RUNG: u32 = 4;
    for (index, &Rung { left, right, colour: own }) in rungs.iter().enumerate() {
        let outward = (left - right).normalized() * 0.5 / pixels;
        mesh.colored_vertex(left + outward, Color32::TRANSPARENT);
        mesh.colored_vertex(left - outward, colour(own));
        mesh.colored_vertex(right + outward, colour(own));
        mesh.colored_vertex(right - outward, Color32::TRANSPARENT);
        if index > 0 {
            let last = mesh.vertices.len() as u32 - 1;
            for corner in last - 2..=last {
                add_square(mesh, corner, POINTS_IN_A_RUNG);
            }
        }
    }
}

/// It has a point in the middle of each cell, and a ring of them on the area's edge.
fn add_veil(mesh: &mut Mesh, Veil { area, columns, inks }: &Veil) {
    let rows = inks.len() / columns;
    let pitch = area.size() / vec2(*columns as f32, rows as f32);
    for row in 0..rows + 2 {
        for column in 0..columns + 2 {
            let point = area.min + (vec2(column as f32, row as f32) - vec2(0.5, 0.5)) * pitch;
            let nearest = (row.clamp(1, rows) - 1) * columns + column.clamp(1, *columns) - 1;
            mesh.colored_vertex(point.max(area.min).min(area.max), tint(inks[nearest]));
            if row > 0 && column > 0 {
                add_square(mesh, mesh.vertices.len() as u32 - 1, *columns as u32 + 2);
            }
        }
    }
}

/// Joins a vertex to the three above it and to its left, in a mesh that is `columns` wide.
fn add_square(mesh: &mut Mesh, bottom_right: u32, columns: u32) {
    let bottom_left = bottom_right - 1;
    let top_right = bottom_right - columns;
    let top_left = top_right - 1;
    // The square is cut along the edge of a light, which makes that edge look round.
    let shade = |index: u32| mesh.vertices[index as usize].color;
    if shade(bottom_right) == shade(top_left) {
        mesh.add_triangle(bottom_right, top_right, top_left);
        mesh.add_triangle(bottom_right, top_left, bottom_left);
    } else {
        mesh.add_triangle(top_right, top_left, bottom_left);
        mesh.add_triangle(top_right, bottom_left, bottom_right);
    }
}
