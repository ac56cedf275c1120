//! The bar above the board. Nothing in it can take the keyboard's focus.

use eframe::egui::{Align2, Id, Rect, Sense, Stroke, Ui, pos2, vec2};
use tanchishe_app::{Control, Fact, Rgb, Stage};

use crate::widgets::{Pen, ROUNDING, announce, bold, colour, plain};

const MARGIN: f32 = 8.0;
const ROW: f32 = 44.0;
/// A narrower window has the bar in two rows.
const ONE_ROW_WIDTH: f32 = 760.0;

/// Where the bar ends, and where its lists drop from.
pub struct Bar {
    pub bottom: f32,
    pub mode: Rect,
    pub speed: Rect,
}

pub fn show(ui: &Ui, pen: &mut Pen, window: Rect, stage: &Stage) -> Bar {
    let narrow = window.width() < ONE_ROW_WIDTH;
    let row = |index: f32| {
        let corner = window.min + vec2(MARGIN, MARGIN + index * (ROW + MARGIN));
        Rect::from_min_size(corner, vec2(window.width() - 2.0 * MARGIN, ROW))
    };
    let (mut left, mut right) = (row(0.0), row(if narrow { 1.0 } else { 0.0 }));
    let bottom = right.bottom() + MARGIN;
    ui.painter().rect_filled(window.with_max_y(bottom), 0, colour(pen.theme.panel));

    let share = if narrow { (left.width() - 2.0 * MARGIN) / 372.0 } else { 1.0 };
    let [mode, speed, primary] = [124.0, 136.0, 112.0].map(|width| {
        let area = left.with_max_x(left.left() + width * share);
        left.min.x = area.right() + MARGIN;
        area
    });
    drop_down(ui, pen, mode, "mode", &stage.mode);
    drop_down(ui, pen, speed, "speed", &stage.speed);
    button(ui, pen, primary, Id::unique("primary"), &stage.primary, true);

    for (index, tool) in stage.tools.iter().enumerate().rev() {
        let area = right.with_min_x(right.right() - 64.0);
        right.max.x = area.left() - MARGIN;
        button(ui, pen, area, Id::unique(("tool", index)), tool, false);
    }
    let between = if narrow { right } else { right.with_min_x(left.left()) };
    let between = Rect::from_center_size(between.center(), vec2(between.width().min(260.0), ROW));
    let (score, best) = between.split_left_right_at_fraction(0.5);
    figure(ui, pen, score, &stage.score, pen.theme.score);
    figure(ui, pen, best, &stage.best, pen.theme.best);
    Bar { bottom, mode, speed }
}

fn face(ui: &Ui, pen: &mut Pen, area: Rect, id: Id, control: &Control, fill: Rgb) {
    let hovered =
        pen.interact(ui, area, id, control, Sense::CLICK).hovered() && control.action.is_some();
    let fill = fill.toward(pen.theme.text, if hovered { 12 } else { 0 });
    ui.painter().rect_filled(area, ROUNDING, colour(fill));
}

pub fn button(ui: &Ui, pen: &mut Pen, area: Rect, id: Id, control: &Control, strong: bool) {
    let theme = pen.theme;
    let (fill, ink) = match control.action {
        Some(_) if strong => (theme.accent, bold(16.0, theme.background)),
        Some(_) => (theme.panel.toward(theme.text, 9), plain(15.0, theme.text)),
        None => (theme.panel.toward(theme.text, 4), plain(15.0, theme.muted)),
    };
    face(ui, pen, area, id, control, fill);
    pen.write(ui, area.center(), Align2::CENTER_CENTER, &control.label, ink);
}

pub fn drop_down(ui: &Ui, pen: &mut Pen, area: Rect, id: &str, control: &Control) {
    let theme = pen.theme;
    let opens = control.action.is_some();
    face(
        ui,
        pen,
        area,
        Id::unique(id),
        control,
        theme.panel.toward(theme.text, if opens { 9 } else { 3 }),
    );
    let left = area.left() + 12.0;
    pen.write(
        ui,
        pos2(left, area.top() + 12.0),
        Align2::LEFT_CENTER,
        &control.label,
        plain(11.0, theme.muted),
    );
    pen.write(
        ui,
        pos2(left, area.top() + 29.0),
        Align2::LEFT_CENTER,
        &control.value,
        bold(15.0, theme.text),
    );
    if opens {
        let tip = area.right_center() + vec2(-16.0, 3.0);
        let chevron = vec![tip + vec2(-5.0, -5.0), tip, tip + vec2(5.0, -5.0)];
        ui.painter().line(chevron, Stroke::new(1.8, colour(theme.muted)));
    }
}

fn figure(ui: &Ui, pen: &Pen, area: Rect, fact: &Fact, ink: Rgb) {
    let at = |y| area.center_top() + vec2(0.0, y);
    pen.write(ui, at(8.0), Align2::CENTER_CENTER, &fact.label, plain(12.0, pen.theme.muted));
    pen.write(ui, at(29.0), Align2::CENTER_CENTER, &fact.value, bold(24.0, ink));
    announce(ui, area, &format!("{} {}", fact.label, fact.value));
}
