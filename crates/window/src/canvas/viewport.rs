//! The part of a level that is in view, and the strokes made on it.

use eframe::egui::accesskit::Role;
use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Event, Id, InputState, PointerButton, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use tanchishe_app::{Canvas, Edit};
use tanchishe_drawing::{Board, Grid, Motion};
use tanchishe_engine::Size;

use crate::board::{nearest_in, paint_board};
use crate::widgets::{Pen, colour};

const LARGEST_CELL: f32 = 96.0;
/// Scrolling this many points zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 300.0;
/// A finger that has moved less than this may yet be joined by another, for a pinch.
const TOUCH_SLOP: f32 = 8.0;

#[derive(Default)]
pub struct Viewport {
    /// The id and the size of the drawing that the view was set for.
    set_for: Option<(u64, Size)>,
    /// At 1 the level just fits.
    zoom: f32,
    /// From the middle of the space to the middle of the level.
    offset: Vec2,
    stroke: Stroke,
}

#[derive(Clone, Copy, Default)]
enum Stroke {
    #[default]
    Lifted,
    Landed(Pos2),
    Drawing,
    /// Down, but not to draw.
    Idle,
}

impl Viewport {
    /// `around` stays where it is. It is measured from the middle of the space.
    pub fn zoom_by(&mut self, factor: f32, around: Vec2) {
        self.zoom *= factor;
        self.offset = around + (self.offset - around) * factor;
    }

    pub fn show(&mut self, ui: &Ui, pen: &mut Pen, space: Rect, canvas: &Canvas, active: bool) {
        let size = canvas.picture.size;
        let shown_now = Some((canvas.drawing_id, size));
        if self.set_for != shown_now {
            self.set_for = shown_now;
            self.zoom = 1.0;
            self.offset = Vec2::ZERO;
        }
        let sense = Sense::CLICK | Sense::DRAG;
        let response = active.then(|| ui.interact(space, Id::unique("canvas"), sense));
        let all = vec2(size.width.into(), size.height.into());
        let fitting = (space.shrink(10.0).size() / all).min_elem().clamp(1.0, LARGEST_CELL);
        let factor = response.as_ref().map_or(1.0, |response| self.pan(ui, response, canvas.pans));
        let around = ui.input(|input| {
            input.multi_touch().map(|touch| touch.center_pos).or(input.pointer.hover_pos())
        });
        let wanted = (self.zoom * factor).clamp(1.0, LARGEST_CELL / fitting);
        self.zoom_by(wanted / self.zoom, around.map_or(Vec2::ZERO, |at| at - space.center()));

        let pixels = ui.pixels_per_point();
        let cell = (fitting * self.zoom * pixels).floor().max(1.0) / pixels;
        let slack = ((all * cell - space.shrink(10.0).size()) / 2.0).max(Vec2::ZERO);
        self.offset = self.offset.clamp(-slack, slack);
        let origin = (space.center() + self.offset - all * cell / 2.0).round_to_pixels(pixels);
        let grid = Grid { origin, cell };
        let level = Rect::from_min_size(origin, all * cell);

        let painter = ui.painter().with_clip_rect(space);
        let shown = level.intersect(space.expand(cell));
        let board = Board { picture: &canvas.picture, theme: pen.scene, grid, area: shown };
        paint_board(&painter, &board, &Motion::default());
        let Some(response) = response else {
            self.stroke = Stroke::Lifted;
            return;
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, &canvas.name));
        if !canvas.pans
            && let Some(point) = response.hover_pos()
            && level.contains(point)
        {
            let square = grid.square(grid.cell_at(point));
            let outline = colour(pen.theme.accent);
            painter.rect_stroke(square, 0, (2.0, outline), StrokeKind::Inside);
        }
        let edits = self.take_edits(ui, grid, level.intersect(space).shrink(0.5), pen.by_touch);
        pen.actions.extend(edits.into_iter().map(Into::into));
    }

    /// Returns how much the player has zoomed in this frame.
    fn pan(&mut self, ui: &Ui, response: &Response, by_dragging: bool) -> f32 {
        if let Some(pinch) = ui.input(InputState::multi_touch) {
            self.stroke = Stroke::Idle;
            self.offset += pinch.translation_delta;
        } else if by_dragging || response.dragged_by(PointerButton::Middle) {
            self.offset += response.drag_delta();
        }
        ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / SCROLL_PER_ZOOM).exp())
    }

    /// The edits that the pointer made in this frame. A browser reports each touch twice, so only
    /// a change between up and down counts.
    fn take_edits(&mut self, ui: &Ui, grid: Grid, area: Rect, by_touch: bool) -> Vec<Edit> {
        let mut edits = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            let (at, is_down) = match event {
                Event::PointerButton { pos, pressed, button: PointerButton::Primary, .. } => {
                    (pos, Some(pressed))
                }
                Event::PointerButton { pos, pressed, button: PointerButton::Secondary, .. } => {
                    if pressed && area.contains(pos) {
                        edits.push(Edit::PressToErase(grid.cell_at(pos)));
                        self.stroke = Stroke::Drawing;
                    } else {
                        self.stroke = Stroke::Lifted;
                    }
                    continue;
                }
                Event::PointerMoved(pos) => (pos, None),
                _ => continue,
            };
            let has_lifted = is_down == Some(false);
            if is_down == Some(true) {
                self.stroke = match self.stroke {
                    Stroke::Lifted if area.contains(at) => Stroke::Landed(at),
                    Stroke::Lifted => Stroke::Idle,
                    // A second finger starts a pinch, which does not draw.
                    Stroke::Landed(start) if start.distance(at) > TOUCH_SLOP => Stroke::Idle,
                    Stroke::Drawing if by_touch => Stroke::Idle,
                    unchanged => unchanged,
                };
            }
            if let Stroke::Landed(start) = self.stroke
                && (!by_touch || has_lifted || start.distance(at) > TOUCH_SLOP)
            {
                edits.push(Edit::Press(grid.cell_at(start)));
                self.stroke = Stroke::Drawing;
            }
            if let Stroke::Drawing = self.stroke {
                edits.push(Edit::Drag(grid.cell_at(nearest_in(area, at))));
            }
            if has_lifted {
                self.stroke = Stroke::Lifted;
            }
        }
        if !ui.input(|input| input.pointer.any_down() || input.any_touches()) {
            self.stroke = Stroke::Lifted;
        }
        edits
    }
}
