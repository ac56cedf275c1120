//! The level editor.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Event, Id, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use tanchishe_app::{Action, Camera, Canvas, Edit};

use crate::board::{Grid, cells};
use crate::buttons;
use crate::widgets::{Pen, colour, plain};

const ROW: f32 = 52.0;

/// Under a dialog it is drawn but not `active`.
pub fn show(ui: &Ui, pen: &mut Pen, window: Rect, canvas: &Canvas, active: bool) {
    let (theme, picture) = (pen.theme, &canvas.picture);
    let rest = window.with_min_y(toolbar(ui, pen, window, canvas));
    let (room, foot) = rest.split_top_bottom_at_y(rest.bottom() - 30.0);
    pen.write(
        ui,
        foot.center_top() + vec2(0.0, 8.0),
        Align2::CENTER_CENTER,
        &canvas.hint,
        plain(14.0, theme.muted),
    );
    let (grid, area) = Grid::fit(
        picture.size,
        1.0,
        room.shrink(4.0),
        ui.pixels_per_point(),
        picture.focus,
        &mut Camera::default(),
    );
    cells::ground(ui.painter(), grid, area, picture, theme);
    if active {
        paint(ui, pen, grid, area, &canvas.name);
    }
}

/// Returns its lower edge. A narrow window has half as many buttons in a row.
fn toolbar(ui: &Ui, pen: &mut Pen, window: Rect, canvas: &Canvas) -> f32 {
    let rows_each = if window.width() < 560.0 { 2 } else { 1 };
    let bottom = window.top() + 2.0 * rows_each as f32 * ROW + 8.0;
    ui.painter().rect_filled(window.with_max_y(bottom), 0, colour(pen.theme.panel));
    let slot = |first_row: usize, index: usize, count: usize| {
        let columns = count.div_ceil(rows_each);
        let pitch = vec2((window.width() - 8.0) / columns as f32, ROW);
        let place = vec2((index % columns) as f32, (first_row + index / columns) as f32);
        Rect::from_min_size(window.min + vec2(8.0, 8.0) + place * pitch, pitch - vec2(8.0, 8.0))
    };
    for (index, tool) in canvas.tools.iter().enumerate() {
        let area = slot(0, index, canvas.tools.len());
        buttons::button(ui, pen, area, Id::unique(("edit", index)), tool, tool.chosen);
    }
    for (index, property) in canvas.properties.iter().enumerate() {
        let area = slot(rows_each, index, canvas.properties.len());
        buttons::drop_down(ui, pen, area, &property.label, property);
    }
    bottom
}

fn paint(ui: &Ui, pen: &mut Pen, grid: Grid, area: Rect, name: &str) {
    let response = ui.interact(area, Id::unique("canvas"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
    let cell_at = |point| grid.cell_at(area.shrink(0.5).clamp(point));
    if let Some(point) = response.hover_pos() {
        ui.painter().rect_stroke(
            grid.square(cell_at(point)),
            0,
            (2.0, colour(pen.theme.accent)),
            StrokeKind::Inside,
        );
    }
    let Some(point) = response.interact_pointer_pos() else { return };
    // The button's own events tell where it went down and up; the pointer may have moved on since.
    let spot = |down: bool| {
        let at = |event: &Event| match *event {
            Event::PointerButton { pos, pressed, .. } if pressed == down => Some(pos),
            _ => None,
        };
        ui.input(|input| input.events.iter().find_map(at))
    };
    let press = spot(true).map(|point| Edit::Press(cell_at(point)));
    pen.actions.extend(
        press
            .into_iter()
            .chain([Edit::Drag(cell_at(spot(false).unwrap_or(point)))])
            .map(Action::from),
    );
}
