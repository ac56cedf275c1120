//! Text and buttons in the theme's colours, each with a name for screen readers.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Galley, Id, Pos2, Rect, Response, Sense, Ui,
    WidgetInfo,
};
use tanchishe_app::{Action, AppView, Control, Rgb, Spot, Theme};
use tanchishe_drawing::scenery::surround_colour;
use tanchishe_text::Lang;

use crate::fonts;

pub const ROUNDING: f32 = 11.0;
const SMALLEST_TEXT: f32 = 11.0;
/// The least height of anything that a finger must hit.
pub const TOUCH_TARGET: f32 = 44.0;

pub fn colour(Rgb(red, green, blue): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// How to draw this frame, and what has been clicked in it.
pub struct Pen {
    /// The colours of cards and buttons.
    pub theme: &'static Theme,
    /// Those of the board and of what lies around it. They differ only in a world.
    pub scene: &'static Theme,
    pub lang: Lang,
    pub by_touch: bool,
    pub actions: Vec<Action>,
    /// Where the page's controls have been put.
    pub spots: Vec<Spot>,
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    size: f32,
    bold: bool,
    colour: Rgb,
    /// A wider line is cut, and ends in an ellipsis.
    max_width: f32,
}

pub fn plain(size: f32, colour: Rgb) -> TextStyle {
    TextStyle { size, bold: false, colour, max_width: f32::INFINITY }
}

pub fn bold(size: f32, colour: Rgb) -> TextStyle {
    TextStyle { size, bold: true, colour, max_width: f32::INFINITY }
}

impl Pen {
    pub fn new(view: &AppView) -> Self {
        Self {
            theme: view.theme.of_cards(),
            scene: view.theme,
            lang: view.lang,
            by_touch: view.by_touch,
            actions: Vec::new(),
            spots: Vec::new(),
        }
    }

    /// Draws a plate on which text in the scene's colours can be read, whatever scenery lies under it.
    pub fn plate(&self, ui: &Ui, area: Rect) {
        let fill = if self.scene.world.is_none() {
            colour(self.scene.panel)
        } else if surround_colour(self.scene).contrast(Rgb::BLACK) > 2.0 {
            colour(surround_colour(self.scene).toward(Rgb::BLACK, 38))
        } else {
            colour(surround_colour(self.scene).toward(Rgb::WHITE, 10))
        };
        ui.painter().rect_filled(area, TOUCH_TARGET / 2.0, fill);
    }

    pub fn font(&self, ink: TextStyle) -> FontId {
        fonts::font(self.lang, ink.size, ink.bold)
    }

    /// Users' own names may need a font that the system lacks. A question mark beats a box.
    pub fn legible(&self, ui: &Ui, text: &str) -> String {
        // A browser draws what our fonts lack with its own, and does not tell what those have.
        if cfg!(target_arch = "wasm32") {
            return text.into();
        }
        let font = fonts::font(self.lang, 16.0, false);
        let known = |c: char| c.is_ascii() || ui.fonts_mut(|fonts| fonts.has_glyph(&font, c));
        text.chars().map(|c| if known(c) { c } else { '?' }).collect()
    }

    fn job(&self, ui: &Ui, text: &str, ink: TextStyle, width: f32) -> LayoutJob {
        LayoutJob::simple(self.legible(ui, text), self.font(ink), colour(ink.colour), width)
    }

    /// Lines that wrap at `width`, and begin at the point where they are drawn.
    pub fn left_aligned(&self, ui: &Ui, text: &str, ink: TextStyle, width: f32) -> Arc<Galley> {
        ui.painter().layout_job(self.job(ui, text, ink, width))
    }

    /// Lines that wrap at `width`, centred on the point where they are drawn.
    pub fn paragraph(&self, ui: &Ui, text: &str, ink: TextStyle, width: f32) -> Arc<Galley> {
        let job = LayoutJob { halign: Align::Center, ..self.job(ui, text, ink, width) };
        ui.painter().layout_job(job)
    }

    pub fn width(&self, ui: &Ui, text: &str, ink: TextStyle) -> f32 {
        self.paragraph(ui, text, ink, f32::INFINITY).size().x
    }

    /// The style, made smaller if the line would be wider than `width`, and cut if it still is.
    pub fn fit(&self, ui: &Ui, text: &str, ink: TextStyle, width: f32) -> TextStyle {
        let fitting = (ink.size * width / self.width(ui, text, ink).max(1.0)).floor();
        TextStyle { size: fitting.max(SMALLEST_TEXT).min(ink.size), max_width: width + 2.0, ..ink }
    }

    /// One line. A screen reader does not hear it unless it is [`announce`]d too.
    pub fn write(&self, ui: &Ui, at: Pos2, anchor: Align2, text: &str, ink: TextStyle) -> Rect {
        let wrap = TextWrapping::truncate_at_width(ink.max_width);
        let line =
            ui.painter().layout_job(LayoutJob { wrap, ..self.job(ui, text, ink, ink.max_width) });
        let area = anchor.anchor_size(at, line.size());
        ui.painter().galley(area.min, line, Color32::PLACEHOLDER);
        area
    }

    /// Makes `area` act as the control. The caller paints it.
    pub fn interact(
        &mut self,
        ui: &Ui,
        area: Rect,
        id: Id,
        control: &Control,
        sense: Sense,
    ) -> Response {
        let response = ui.interact(area, id, sense);
        let enabled = control.action.is_some();
        response.widget_info(|| WidgetInfo {
            current_text_value: (!control.value.is_empty()).then(|| control.value.clone()),
            selected: control.chosen.then_some(true),
            ..WidgetInfo::labeled(Role::Button, enabled, &control.label)
        });
        if response.clicked()
            && let Some(action) = &control.action
        {
            self.actions.push(action.clone());
        }
        if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }
}

pub fn announce(ui: &Ui, area: Rect, text: &str) {
    let id = Id::unique(("label", text, area.left() as i32, area.top() as i32));
    ui.interact(area, id, Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
}

/// Draws a [`Pen::paragraph`] from the top centre of `area`.
pub fn place(ui: &Ui, area: Rect, paragraph: Arc<Galley>) {
    announce(ui, area, paragraph.text());
    ui.painter().galley(area.center_top(), paragraph, Color32::PLACEHOLDER);
}
