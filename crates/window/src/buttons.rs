//! Buttons for the pointer alone: none of them can take the keyboard's focus.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Id, Rect, Sense, Stroke, Ui, WidgetInfo, vec2};
use tanchishe_app::{Control, Rgb};

use crate::widgets::{Pen, ROUNDING, bold, colour, plain};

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
    let ink = pen.fit(ui, &control.label, ink, area.width() - 8.0);
    pen.write(ui, area.center(), Align2::CENTER_CENTER, &control.label, ink);
}

pub fn drop_down(ui: &Ui, pen: &mut Pen, area: Rect, id: &str, control: &Control) {
    let theme = pen.theme;
    let opens = control.action.is_some();
    let fill = theme.panel.toward(theme.text, if opens { 9 } else { 3 });
    face(ui, pen, area, Id::unique(id), control, fill);
    let space = area.width() - if opens { 36.0 } else { 18.0 };
    let value = pen.fit(ui, &control.value, bold(15.0, theme.text), space);
    let line = |y| area.left_top() + vec2(12.0, y);
    pen.write(ui, line(12.0), Align2::LEFT_CENTER, &control.label, plain(11.0, theme.muted));
    pen.write(ui, line(29.0), Align2::LEFT_CENTER, &control.value, value);
    if opens {
        let tip = area.right_center() + vec2(-16.0, 3.0);
        let chevron = vec![tip + vec2(-5.0, -5.0), tip, tip + vec2(5.0, -5.0)];
        ui.painter().line(chevron, Stroke::new(1.8, colour(theme.muted)));
    }
}

/// A button that changes only the view, and so has no action. `name` is a message.
pub fn is_clicked(ui: &Ui, pen: &Pen, area: Rect, sign: &str, name: &str) -> bool {
    let response = ui.interact(area, Id::unique(name), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, pen.lang.text(name)));
    let fill = pen.theme.panel.toward(pen.theme.text, if response.hovered() { 20 } else { 9 });
    ui.painter().rect_filled(area, ROUNDING, colour(fill));
    pen.write(ui, area.center(), Align2::CENTER_CENTER, sign, bold(22.0, pen.theme.text));
    response.clicked()
}
