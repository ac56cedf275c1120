//! Lays a view out over the whole window.

use std::time::Duration;

use eframe::egui::{Rect, Ui, vec2};
use tanchishe_app::{Action, AppView, Page, PageKind, Shape, Stage};

use crate::board::{BoardPainter, Drawn};
use crate::canvas::Viewport;
use crate::page::Placement;
use crate::widgets::{Pen, colour};
use crate::{bar, canvas, cards, footer, page, transport, welcome};

/// A narrower board has no side panel.
const SIDE_PANEL_MIN_WIDTH: f32 = 640.0;

/// What came of drawing a frame.
pub struct FrameOutput {
    /// What was clicked.
    pub actions: Vec<Action>,
    pub animating: bool,
}

#[derive(Default)]
pub struct Layout {
    pub board: BoardPainter,
    /// How many tiles stood in a row in the last frame.
    pub columns: usize,
    viewport: Viewport,
}

impl Layout {
    pub fn draw(&mut self, ui: &mut Ui, view: &AppView, now: Duration) -> FrameOutput {
        let mut whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0, colour(view.theme.background));
        let mut pen = Pen::new(view);
        if let Some(mark) = &view.not_saved {
            whole = footer::not_saved(ui, &pen, whole, mark);
        }
        let mut space = whole;
        let mut placement = Placement::Centre;
        let mut animating = false;

        if let Some(stage) = &view.stage {
            let bar = bar::show(ui, &mut pen, whole, stage);
            space = bar.rest;
            let drawn = self.stage(ui, &mut pen, space, stage, view.motion.then_some(now));
            animating = drawn.animating;
            let spares_footer = |page: &Page| {
                page.kind == PageKind::Pause
                    || (page.kind == PageKind::End && !stage.seats.is_empty())
            };
            if view.page.as_ref().is_some_and(spares_footer) {
                space.max.y -= footer::HEIGHT;
            }
            placement = match view.page.as_ref().map(|page| page.kind) {
                Some(PageKind::ModeList) => Placement::Under(bar.mode),
                Some(PageKind::SpeedList) => Placement::Under(bar.speed),
                Some(PageKind::Pause | PageKind::End) => Placement::AwayFrom(drawn.head),
                _ => Placement::Centre,
            };
        }
        if let Some(canvas) = &view.canvas {
            canvas::show(ui, &mut pen, whole, canvas, &mut self.viewport, view.page.is_none());
        }
        let over_board = view.stage.is_some() || view.canvas.is_some();
        match (&view.page, &view.demo) {
            (Some(page), Some(demo)) if page.kind == PageKind::MainMenu => {
                animating =
                    welcome::show(ui, &mut pen, space, page, demo, view.motion.then_some(now));
            }
            (Some(page), _) => page::show(ui, &mut pen, space, page, placement, over_board),
            (None, _) => {}
        }
        self.columns = pen.columns;
        if let Some(notice) = &view.notice {
            // Clear of the footer, which may be saying what the game waits for.
            let lift = if view.page.is_none() { footer::HEIGHT + 16.0 } else { 6.0 };
            footer::notice(ui, &pen, whole.with_max_y(whole.bottom() - lift), notice);
        }
        FrameOutput { actions: pen.actions, animating }
    }

    /// The board, with the buttons and the small print around it.
    fn stage(
        &mut self,
        ui: &Ui,
        pen: &mut Pen,
        space: Rect,
        stage: &Stage,
        now: Option<Duration>,
    ) -> Drawn {
        let (ground, foot) = space.split_top_bottom_at_y(space.bottom() - footer::HEIGHT);
        let strip_top = ground.bottom() - transport::height(stage, ground.width());
        let (mut ground, strip) = ground.split_top_bottom_at_y(strip_top);
        transport::show(ui, pen, strip, stage);
        let has_side_panel =
            pen.theme.shape == Shape::Symbols && ground.width() > SIDE_PANEL_MIN_WIDTH;
        if has_side_panel {
            ground.max.x -= footer::SIDE_WIDTH;
        }
        let drawn = self.board.draw(ui, pen, ground, stage, now);
        if has_side_panel {
            let corner = drawn.area.right_top() + vec2(16.0, 0.0);
            footer::side_panel(ui, pen, Rect::from_min_max(corner, foot.right_top()), stage);
        }
        cards::show(ui, pen, ground, &drawn, &stage.cards);
        footer::show(ui, pen, foot, stage, has_side_panel);
        drawn
    }
}
