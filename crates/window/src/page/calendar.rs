//! A page's picture and the month beside it, or its QR code.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{Align2, Color32, Mesh, Rect, Ui, Vec2, vec2};
use tanchishe_app::{Calendar, Page, Qr};

use crate::board;
use crate::widgets::{Pen, bold, colour, plain};

pub fn illustration(ui: &Ui, pen: &Pen, area: Rect, page: &Page) {
    let mut space = area.with_max_y(area.bottom() - 8.0);
    if let Some(calendar) = &page.calendar {
        let (left, right) = space.split_left_right_at_fraction(0.42);
        month(ui, pen, right.with_min_x(right.left() + 8.0), calendar);
        space = left;
    }
    if let Some(preview) = &page.preview {
        board::thumbnail(ui, space, preview);
    }
    if let Some(qr) = &page.qr {
        qr_code(ui, space, qr);
    }
}

/// In whole pixels, since a camera needs sharp edges.
fn qr_code(ui: &Ui, space: Rect, qr: &Qr) {
    let side = qr.side();
    let scale = ui.pixels_per_point();
    let module = Vec2::splat((space.size().min_elem() * scale / side as f32).floor() / scale);
    let whole = Rect::from_center_size(space.center(), module * side as f32);
    let corner = whole.min.round_to_pixels(scale);
    let mut mesh = Mesh::default();
    for y in 0..side {
        for x in 0..side {
            let square = Rect::from_min_size(corner + module * vec2(x as f32, y as f32), module);
            let ink = if qr.is_dark(x, y) { Color32::BLACK } else { Color32::WHITE };
            mesh.add_colored_rect(square, ink);
        }
    }
    ui.painter().add(mesh);
}

/// A day of the streak is filled, one that was played later is ringed, and the chosen one underlined.
fn month(ui: &Ui, pen: &Pen, area: Rect, calendar: &Calendar) {
    let theme = pen.theme;
    // The grid has seven columns, and seven rows: the weekdays' names and up to six weeks.
    let pitch = area.size() / 7.0;
    let radius = 0.46 * pitch.min_elem();
    let centre =
        |place: usize| area.min + vec2((place % 7) as f32 + 0.5, (place / 7) as f32 + 0.5) * pitch;
    for (place, name) in calendar.weekdays.iter().enumerate() {
        pen.write(ui, centre(place), Align2::CENTER_CENTER, name, plain(11.0, theme.muted));
    }
    for (place, day) in (7..).zip(&calendar.days) {
        let Some(day) = day else { continue };
        let at = centre(place);
        if day.is_on_time {
            ui.painter().circle_filled(at, radius, colour(theme.accent));
        } else if day.is_played {
            ui.painter().circle_stroke(at, radius - 1.0, (1.0, colour(theme.accent)));
        }
        if day.is_chosen {
            ui.painter().hline(
                at.x - radius..=at.x + radius,
                at.y + radius + 1.0,
                (2.0, colour(theme.best)),
            );
        }
        let ink =
            if day.is_on_time { bold(12.0, theme.background) } else { plain(12.0, theme.text) };
        pen.write(ui, at, Align2::CENTER_CENTER, &day.number.to_string(), ink);
    }
}
