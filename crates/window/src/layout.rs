//! Lays a view out over the whole window.

use std::time::Duration;

use eframe::egui::{Rect, Ui, vec2};
use tanchishe_app::{Action, AppView, Page, PageKind, Shape, Stage};

use crate::board::{BoardPainter, Drawn};
use crate::canvas::Easel;
use crate::page::Spot;
use crate::widgets::{Pen, colour};
use crate::{bar, canvas, cards, footer, page, transport, welcome};

#[derive(Default)]
pub struct Layout {
    pub board: BoardPainter,
    /// How many tiles stood in a row in the last frame.
    pub columns: usize,
    easel: Easel,
}

impl Layout {
    /// Returns what was clicked, and whether anything is in motion.
    pub fn draw(&mut self, ui: &mut Ui, view: &AppView, now: Duration) -> (Vec<Action>, bool) {
        let mut whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0, colour(view.theme.background));
        let mut pen = Pen::new(view);
        if let Some(mark) = &view.not_saved {
            whole = footer::not_saved(ui, &pen, whole, mark);
        }
        let (mut room, mut spot, mut animating) = (whole, Spot::Centre, false);

        if let Some(stage) = &view.stage {
            let bar = bar::show(ui, &mut pen, whole, stage);
            room = bar.rest;
            let drawn = self.stage(ui, &mut pen, room, stage, view.motion.then_some(now));
            animating = drawn.animating;
            let spares_footer = |page: &Page| {
                page.kind == PageKind::Pause
                    || (page.kind == PageKind::End && !stage.seats.is_empty())
            };
            if view.page.as_ref().is_some_and(spares_footer) {
                room.max.y -= footer::HEIGHT;
            }
            spot = match view.page.as_ref().map(|page| page.kind) {
                Some(PageKind::ModeList) => Spot::Under(bar.mode),
                Some(PageKind::SpeedList) => Spot::Under(bar.speed),
                Some(PageKind::Pause | PageKind::End) => Spot::AwayFrom(drawn.head),
                _ => Spot::Centre,
            };
        }
        if let Some(canvas) = &view.canvas {
            canvas::show(ui, &mut pen, whole, canvas, &mut self.easel, view.page.is_none());
        }
        let over_board = view.stage.is_some() || view.canvas.is_some();
        match (&view.page, &view.demo) {
            (Some(page), Some(demo)) if page.kind == PageKind::MainMenu => {
                animating =
                    welcome::show(ui, &mut pen, room, page, demo, view.motion.then_some(now));
            }
            (Some(page), _) => page::show(ui, &mut pen, room, page, spot, over_board),
            (None, _) => {}
        }
        self.columns = pen.columns;
        if let Some(notice) = &view.notice {
            // Clear of the footer, which may be saying what the game waits for.
            let lift = if view.page.is_none() { footer::HEIGHT + 16.0 } else { 6.0 };
            footer::notice(ui, &pen, whole.with_max_y(whole.bottom() - lift), notice);
        }
        (pen.actions, animating)
    }

    /// The board, with the buttons and the small print around it.
    fn stage(
        &mut self,
        ui: &Ui,
        pen: &mut Pen,
        room: Rect,
        stage: &Stage,
        now: Option<Duration>,
    ) -> Drawn {
        let (ground, foot) = room.split_top_bottom_at_y(room.bottom() - footer::HEIGHT);
        let strip_top = ground.bottom() - transport::height(stage, ground.width());
        let (mut ground, strip) = ground.split_top_bottom_at_y(strip_top);
        transport::show(ui, pen, strip, stage);
        let has_side_panel = pen.theme.shape == Shape::Symbols && ground.width() > 640.0;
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
