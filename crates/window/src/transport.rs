//! The strip under the board that has buttons, and for a replay a timeline.

use eframe::egui::{Id, Rect, Sense, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};
use tanchishe_app::{Control, Stage, Timeline, Transport};

use crate::buttons;
use crate::widgets::{Pen, TOUCH_TARGET, colour, plain};

const HEIGHT: f32 = TOUCH_TARGET + 6.0;
/// In a narrower strip, the timeline has a row of its own.
const ONE_ROW_WIDTH: f32 = 600.0;

pub fn height(stage: &Stage, width: f32) -> f32 {
    if stage.buttons.is_empty() {
        0.0
    } else if stage.timeline.is_some() && width < ONE_ROW_WIDTH {
        2.0 * HEIGHT
    } else {
        HEIGHT
    }
}

pub fn show(ui: &Ui, pen: &mut Pen, area: Rect, stage: &Stage) {
    let area = area.shrink2(vec2(16.0, 0.0));
    let widest = area.width() / stage.buttons.len() as f32 - 6.0;
    let width = |button: &Control| {
        (pen.width(ui, &button.label, plain(15.0, pen.theme.text)) + 24.0).max(64.0).min(widest)
    };
    let widths: Vec<f32> = stage.buttons.iter().map(width).collect();
    let all = widths.iter().map(|width| width + 6.0).sum::<f32>();
    let shares_row = stage.timeline.is_some() && area.height() < 1.5 * HEIGHT;
    let mut x = if shares_row { area.left() } else { area.center().x - all / 2.0 };
    for (index, (button, width)) in stage.buttons.iter().zip(widths).enumerate() {
        let place = Rect::from_min_size(pos2(x, area.bottom() - HEIGHT), vec2(width, HEIGHT - 6.0));
        buttons::button(ui, pen, place, Id::unique(("transport", index)), button, false);
        x += width + 6.0;
    }
    if let Some(line) = &stage.timeline {
        let track = area.with_max_y(area.top() + HEIGHT - 6.0);
        timeline(ui, pen, if shares_row { track.with_min_x(x + 16.0) } else { track }, line);
    }
}

/// Stacks the buttons at the foot of a column, and returns where the free space above them ends.
pub fn column(ui: &Ui, pen: &mut Pen, area: Rect, stage: &Stage) -> f32 {
    let top = area.bottom() - stage.buttons.len() as f32 * HEIGHT;
    for (index, button) in stage.buttons.iter().enumerate() {
        let corner = pos2(area.left(), top + index as f32 * HEIGHT + 6.0);
        let place = Rect::from_min_size(corner, vec2(area.width(), TOUCH_TARGET));
        buttons::button(ui, pen, place, Id::unique(("transport", index)), button, false);
    }
    top
}

fn timeline(ui: &Ui, pen: &mut Pen, area: Rect, line: &Timeline) {
    let response = ui.interact(area, Id::unique("timeline"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, line.at as f64, &line.label));
    if let Some(pointer) = response.interact_pointer_pos() {
        let along = f64::from((pointer.x - area.left()) / area.width()).clamp(0.0, 1.0);
        pen.actions.push(Transport::Seek((along * line.all as f64).round() as u64).into());
    }
    let track = Rect::from_center_size(area.center(), vec2(area.width(), 6.0));
    let knob = track.lerp_inside(vec2(line.at as f32 / line.all.max(1) as f32, 0.5));
    ui.painter().rect_filled(track, 3, colour(pen.scene.background.toward(pen.scene.text, 20)));
    ui.painter().rect_filled(track.with_max_x(knob.x), 3, colour(pen.scene.accent));
    for &mark in &line.marks {
        let at = track.lerp_inside(vec2(mark as f32 / line.all.max(1) as f32, 0.5));
        ui.painter().rect_filled(
            Rect::from_center_size(at, vec2(4.0, 22.0)),
            2,
            colour(pen.scene.warning),
        );
    }
    // A mistake is a wedge above the track, where neither the knob nor its death's mark hides it.
    for &mark in &line.mistake_marks {
        let at = track.lerp_inside(vec2(mark as f32 / line.all.max(1) as f32, 0.5));
        let corners = [vec2(-6.0, -19.0), vec2(6.0, -19.0), vec2(0.0, -9.0)];
        let corners = corners.map(|corner| at + corner).into();
        ui.painter().add(Shape::convex_polygon(corners, colour(pen.scene.text), Stroke::NONE));
    }
    ui.painter().circle_filled(knob, 8.0, colour(pen.scene.accent));
}
