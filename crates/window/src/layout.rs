//! Lays a view out over the whole window.

use std::ops::RangeInclusive;
use std::time::Duration;

use eframe::egui::{Pos2, Rect, Ui, UiBuilder, remap_clamp};
use tanchishe_app::{Action, AppView, Page, PageKind, Phase, Spot};
use tanchishe_drawing::{Motion, Pose, Sheet, celebration};

use crate::board::BoardPainter;
use crate::canvas::Viewport;
use crate::page::Placement;
use crate::stage::{PageRoom, StageFrame};
use crate::widgets::Pen;
use crate::{canvas, door, footer, map, page, paint};

/// The seconds after a game's end in which its panel appears.
const FADE_IN: RangeInclusive<f32> = 0.35..=0.5;

/// What came of drawing a frame.
pub struct FrameOutput {
    /// What was clicked.
    pub actions: Vec<Action>,
    pub spots: Vec<Spot>,
    pub animating: bool,
}

#[derive(Default)]
pub struct Layout {
    pub board: BoardPainter,
    /// Of the game behind the title.
    demo: Motion,
    viewport: Viewport,
    /// When the game on show got its end panel.
    ended_at: Option<Duration>,
}

impl Layout {
    pub fn draw(&mut self, ui: &mut Ui, view: &AppView, now: Duration) -> FrameOutput {
        let mut whole = ui.max_rect();
        let mut pen = Pen::new(view);
        let mark_area = whole;
        if view.not_saved.is_some() {
            whole.min.y += footer::MARK_HEIGHT;
        }
        let now = view.motion.then_some(now);
        let animating = match (&view.page, &view.demo) {
            (Some(page), Some(demo)) if page.kind == PageKind::MainMenu => {
                door::show(ui, &mut pen, whole, page, demo, &mut self.demo, now);
                self.demo.is_under_way()
            }
            (Some(page), _) if page.kind == PageKind::Map => {
                map::show(ui, &mut pen, whole, page);
                false
            }
            _ => self.backdrop_and_page(ui, &mut pen, whole, view, now),
        };
        if let Some(mark) = &view.not_saved {
            footer::not_saved(ui, &pen, mark_area, mark);
        }
        if let Some(notice) = &view.notice {
            // A page's buttons are at the bottom, and so is what a game is waiting for.
            let lift = if view.page.is_none() { footer::HEIGHT + 16.0 } else { 6.0 };
            footer::notice(ui, &pen, whole.with_max_y(whole.bottom() - lift), notice);
        }
        FrameOutput { actions: pen.actions, spots: pen.spots, animating }
    }

    /// Returns whether anything is moving.
    fn backdrop_and_page(
        &mut self,
        ui: &mut Ui,
        pen: &mut Pen,
        whole: Rect,
        view: &AppView,
        now: Option<Duration>,
    ) -> bool {
        let page = view.page.as_ref();
        let mut room = PageRoom { space: whole, placement: Placement::Centre };
        if let Some(canvas) = &view.canvas {
            canvas::show(ui, pen, whole, canvas, &mut self.viewport, page.is_none());
        } else {
            paint::surround(ui.painter(), whole, pen.scene);
        }
        if let Some(stage) = &view.stage {
            room = StageFrame { painter: &mut self.board, stage, page, now }.show(ui, pen, whole);
        }
        if view.stage.as_ref().is_none_or(|stage| stage.phase != Phase::Over) {
            self.ended_at = None;
        }
        let celebration = self.celebration(page, now);
        let opacity = self.opacity(view, now);
        if let Some(page) = page {
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(ui.max_rect()));
            ui.set_opacity(opacity);
            if view.stage.is_some() || view.canvas.is_some() {
                page::shade(ui, room.space, page);
            }
            if let Some(age) = celebration {
                let confetti = |sheet: &mut Sheet| celebration::confetti(sheet, whole, age);
                paint::fill(ui.painter(), Sheet::shapes_of(Pose::new(Pos2::ZERO, 1.0), confetti));
            }
            page::show(ui, pen, room.space, page, room.placement, celebration);
        }
        celebration.is_some()
            || opacity < 1.0
            || (view.stage.is_some() && self.board.motion.is_under_way())
    }

    /// On a small screen the panel would hide the snake's recoil, so it fades in after that.
    fn opacity(&mut self, view: &AppView, now: Option<Duration>) -> f32 {
        let is_over = view.stage.as_ref().is_some_and(|stage| stage.phase == Phase::Over);
        match (&view.page, now) {
            (Some(page), Some(now))
                if is_over && page.kind == PageKind::End && page.stars.is_none() =>
            {
                let age = now.saturating_sub(*self.ended_at.get_or_insert(now));
                remap_clamp(age.as_secs_f32(), FADE_IN, 0.0..=1.0)
            }
            _ => 1.0,
        }
    }

    /// How long a clear has been celebrated, for as long as that lasts.
    fn celebration(&mut self, page: Option<&Page>, now: Option<Duration>) -> Option<Duration> {
        page?.stars?;
        let age = now?.saturating_sub(*self.ended_at.get_or_insert(now?));
        (age < celebration::LENGTH).then_some(age)
    }
}
