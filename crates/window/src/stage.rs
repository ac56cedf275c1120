//! Shares the window out among a board and all that goes with it. Nothing is laid over the board,
//! and the board keeps its place from the first move to the last.

use std::time::Duration;

use eframe::egui::{Rect, Ui, pos2, vec2};
use tanchishe_app::{Page, PageKind, Shape, Stage};

use crate::board::{self, BoardPainter, Drawn};
use crate::page::Placement;
use crate::widgets::{Pen, TOUCH_TARGET};
use crate::{bar, footer, hud, legend, transport};

/// A window lies on its side if it is lower than this, and wider than this ratio.
const LOW_HEIGHT: f32 = 440.0;
const WIDE_RATIO: f32 = 1.3;
/// The least width of the columns beside the board, in a window that lies on its side.
const NARROWEST_COLUMN: f32 = 124.0;
/// With this much space beside the board, the rules go there.
const NARROWEST_LEGEND: f32 = 220.0;
/// The rules may cost the board this share of its size to be written out.
const LEGEND_ALLOWANCE: f32 = 0.2;
/// To stand beside it, they may cost it only this share.
const SIDE_ALLOWANCE: f32 = 0.1;
/// The row above a narrow board is still this wide.
const NARROWEST_HUD: f32 = 460.0;
/// A narrower board has no side panel.
const SIDE_PANEL_MIN_WIDTH: f32 = 640.0;

pub fn is_on_its_side(window: Rect) -> bool {
    window.height() < LOW_HEIGHT && window.aspect_ratio() > WIDE_RATIO
}

/// One frame of a stage.
pub struct StageFrame<'a> {
    pub painter: &'a mut BoardPainter,
    pub stage: &'a Stage,
    pub page: Option<&'a Page>,
    /// `None` when motion is switched off.
    pub now: Option<Duration>,
}

/// Where a page goes that lies over the stage.
pub struct PageRoom {
    pub space: Rect,
    pub placement: Placement,
}

impl StageFrame<'_> {
    pub fn show(mut self, ui: &Ui, pen: &mut Pen, window: Rect) -> PageRoom {
        if self.stage.has_bar {
            return self.under_bar(ui, pen, window);
        }
        let drawn = if is_on_its_side(window) && self.stage.timeline.is_none() {
            self.between_columns(ui, pen, window)
        } else {
            self.under_hud(ui, pen, window)
        };
        PageRoom { space: window, placement: self.placement(&drawn) }
    }

    fn has_panel(&self) -> bool {
        self.page.is_some_and(|page| page.kind.is_panel())
    }

    fn placement(&self, drawn: &Drawn) -> Placement {
        if self.has_panel() {
            Placement::AwayFrom { head: drawn.head, board: drawn.area }
        } else {
            Placement::Centre
        }
    }

    fn under_hud(&mut self, ui: &Ui, pen: &mut Pen, window: Rect) -> Drawn {
        let (top, rest) = window.split_top_bottom_at_y(window.top() + hud::HEIGHT);
        let second_row = if hud::has_second_row(ui, self.stage) { hud::SECOND_ROW } else { 0.0 };
        let (space, foot) = self.above_buttons(ui, pen, rest.with_min_y(rest.top() + second_row));
        let drawn = self.with_legend(ui, pen, space);
        let width = drawn.area.width().max(NARROWEST_HUD).min(top.width() - 2.0 * hud::GAP);
        hud::row(
            ui,
            pen,
            Rect::from_center_size(top.center(), vec2(width, TOUCH_TARGET)),
            self.stage,
            self.has_panel(),
        );
        footer::aside(ui, pen, foot, self.stage);
        drawn
    }

    fn between_columns(&mut self, ui: &Ui, pen: &mut Pen, window: Rect) -> Drawn {
        let stage = self.stage;
        let drawn = self.painter.draw(
            ui,
            pen,
            window.shrink2(vec2(NARROWEST_COLUMN, 4.0)),
            stage,
            self.now,
        );
        let left = window.with_max_x(drawn.area.left()).shrink(hud::GAP);
        let right = window.with_min_x(drawn.area.right()).shrink(hud::GAP);

        let under_figures = hud::column(ui, pen, left, stage);
        footer::aside(ui, pen, left.with_min_y(under_figures), stage);
        hud::buttons(ui, pen, right.right_top(), stage, self.has_panel());
        let above_buttons = transport::column(ui, pen, right, stage);
        legend::show(
            ui,
            pen,
            right.with_min_y(window.top() + hud::HEIGHT).with_max_y(above_buttons),
            stage,
        );
        drawn
    }

    fn under_bar(&mut self, ui: &Ui, pen: &mut Pen, window: Rect) -> PageRoom {
        let stage = self.stage;
        let bar = bar::show(ui, pen, window, stage);
        let (mut space, foot) = self.above_buttons(ui, pen, bar.rest);
        let has_side_panel =
            pen.scene.shape == Shape::Symbols && space.width() > SIDE_PANEL_MIN_WIDTH;
        let drawn = if has_side_panel {
            space.max.x -= footer::SIDE_WIDTH;
            let drawn = self.with_legend_under(ui, pen, space);
            footer::side_panel(
                ui,
                pen,
                Rect::from_min_max(drawn.area.right_top() + vec2(16.0, 0.0), foot.right_top()),
                stage,
            );
            drawn
        } else {
            self.with_legend(ui, pen, space)
        };
        footer::show(ui, pen, foot, stage, has_side_panel);

        let kind = self.page.map(|page| page.kind);
        let spares_footer = kind == Some(PageKind::Pause)
            || (kind == Some(PageKind::End) && !stage.seats.is_empty());
        let placement = match kind {
            Some(PageKind::ModeList) => Placement::Under(bar.mode),
            Some(PageKind::SpeedList) => Placement::Under(bar.speed),
            _ => self.placement(&drawn),
        };
        PageRoom {
            space: if spares_footer { bar.rest.with_max_y(foot.top()) } else { bar.rest },
            placement,
        }
    }

    /// Draws the strip of buttons. Returns the space above it, and the footer's under it.
    fn above_buttons(&self, ui: &Ui, pen: &mut Pen, space: Rect) -> (Rect, Rect) {
        let (rest, foot) = space.split_top_bottom_at_y(space.bottom() - footer::HEIGHT);
        let (rest, strip) =
            rest.split_top_bottom_at_y(rest.bottom() - transport::height(self.stage, rest.width()));
        transport::show(ui, pen, strip, self.stage);
        (rest, foot)
    }

    fn with_legend(&mut self, ui: &Ui, pen: &mut Pen, space: Rect) -> Drawn {
        let between_legends = space.shrink2(vec2(NARROWEST_LEGEND, 0.0));
        let board_width = board::size_in(ui, pen, space, &self.stage.picture).x;
        if self.stage.cards.is_empty()
            || between_legends.width() < (1.0 - SIDE_ALLOWANCE) * board_width
        {
            return self.with_legend_under(ui, pen, space);
        }
        let drawn = self.painter.draw(ui, pen, between_legends, self.stage, self.now);
        let area = Rect::from_min_max(drawn.area.right_top(), space.right_bottom())
            .shrink2(vec2(12.0, 0.0));
        legend::show(ui, pen, area.with_max_x(area.right().min(area.left() + 300.0)), self.stage);
        drawn
    }

    fn with_legend_under(&mut self, ui: &Ui, pen: &mut Pen, space: Rect) -> Drawn {
        let stage = self.stage;
        if stage.cards.is_empty() {
            return self.painter.draw(ui, pen, space, stage, self.now);
        }
        let board_height = board::size_in(ui, pen, space, &stage.picture).y;
        let in_full =
            legend::full_height(ui, pen, space.width() - 2.0 * hud::GAP, &stage.cards) + hud::GAP;
        let may_take = space.height() - (1.0 - LEGEND_ALLOWANCE) * board_height;
        let taken = if in_full <= may_take { in_full } else { TOUCH_TARGET + hud::GAP };
        let drawn =
            self.painter.draw(ui, pen, space.with_max_y(space.bottom() - taken), stage, self.now);
        let top = (drawn.area.bottom() + hud::GAP).min(space.bottom() - taken + hud::GAP);
        let area = Rect::from_min_max(
            pos2(space.left() + hud::GAP, top),
            space.right_bottom() - vec2(hud::GAP, 0.0),
        );
        legend::show(ui, pen, area, stage);
        drawn
    }
}
