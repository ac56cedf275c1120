//! Buttons for the pointer alone: none of them can take the keyboard's focus.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align2, Color32, Id, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use tanchishe_app::{Control, Icon, Rgb, rgb};
use tanchishe_drawing::icons;

use crate::paint;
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

/// A round button beside the board, which shows only its icon.
pub fn round(ui: &Ui, pen: &mut Pen, area: Rect, id: Id, control: &Control) {
    let response = pen.interact(ui, area, id, control, Sense::CLICK);
    pen.plate(ui, area);
    if response.hovered() && !pen.by_touch {
        ui.painter().circle_filled(
            area.center(),
            area.width() / 2.0,
            Color32::from_white_alpha(30),
        );
    }
    if let Some(icon) = control.icon {
        paint::drawing(ui.painter(), area.center(), 21.0, |sheet| {
            icons::draw(sheet, icon, pen.scene.text, pen.scene.panel);
        });
    }
}

/// The colour of its own that a large button has in a world.
pub fn colour_of(icon: Icon) -> Option<Rgb> {
    match icon {
        Icon::Star => Some(rgb(0x2c9c48)),
        Icon::Calendar { .. } => Some(rgb(0xe56f12)),
        Icon::Puzzle => Some(rgb(0x8f5ee8)),
        Icon::Friends | Icon::Challenge => Some(rgb(0xe8467f)),
        _ => None,
    }
}

/// The colour of a button that is not the main one, on a card of these colours.
pub fn neutral(paper: Rgb, ink: Rgb) -> Rgb {
    let is_warm = paper.is_light() && paper.0 > paper.2;
    if is_warm { paper.toward(rgb(0xa88438), 17) } else { paper.toward(ink, 11) }
}

/// Draws a button that stands up from its card, and returns its top. Keys need to see their focus.
pub fn raised(ui: &Ui, pen: &Pen, area: Rect, fill: Rgb, is_focused: bool) -> Rect {
    const HEIGHT: f32 = 4.0;
    let rounding = (0.3 * area.height()).min(16.0);
    let top = area.with_max_y(area.bottom() - HEIGHT);
    ui.painter().rect_filled(
        area,
        rounding,
        colour(fill.toward(Rgb::BLACK, if fill.is_light() { 13 } else { 26 })),
    );
    ui.painter().rect_filled(top, rounding, colour(fill));
    if is_focused && !pen.by_touch {
        ui.painter().rect_stroke(
            area.expand(1.5),
            rounding + 1.5,
            (2.5, colour(pen.theme.text)),
            StrokeKind::Outside,
        );
    }
    top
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
