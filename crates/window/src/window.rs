//! One frame: take the input, play what is due, draw, and say when to come back.

use std::time::Duration;

use eframe::egui::{self, Context, Rect, Ui, ViewportCommand, vec2};
use tanchishe_app::{Action, App, Effect, PageKind, Screen, Shape};

use crate::board::BoardPainter;
use crate::keys::{self, Input};
use crate::widgets::{Pen, colour};
use crate::{bar, canvas, fonts, footer, page, transport, welcome};

/// The pause between frames while something moves. The screen's own rate is the real limit.
const ANIMATION_PAUSE: Duration = Duration::from_millis(3);

/// What the window needs from the desktop, a browser or a test.
pub trait Platform {
    fn now(&self) -> Duration;
    fn carry_out(&mut self, effect: Effect);
    /// Passes on what has come from outside since the last frame: replies, the date, signals.
    fn deliver(&mut self, app: &mut App);
    /// The window has closed, and the last effects have been handed over.
    fn close(&mut self, _app: &App) {}
}

pub struct Window<P> {
    pub app: App,
    pub platform: P,
    board: BoardPainter,
    title: String,
    fonts_installed: bool,
    may_close: bool,
    has_focus: bool,
}

impl<P: Platform> Window<P> {
    pub fn new(app: App, platform: P) -> Self {
        Self {
            app,
            platform,
            board: BoardPainter::default(),
            title: String::new(),
            fonts_installed: false,
            may_close: false,
            has_focus: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        if !std::mem::replace(&mut self.fonts_installed, true) {
            // egui takes new fonts up at the start of the next pass.
            fonts::install(&context);
            context.request_discard("fonts");
            return context.request_repaint();
        }
        let now = self.platform.now();
        self.carry_out_effects(&context, now);
        self.platform.deliver(&mut self.app);
        // Keys go first: they were pressed before this frame, and must not miss a tick due in it.
        self.take_input(&context, now);
        self.app.advance(now);
        self.carry_out_effects(&context, now);

        let (actions, animating) = self.draw(ui, now);
        if !actions.is_empty() {
            context.request_repaint();
        }
        for action in actions {
            self.has_focus = true;
            self.app.act(action, now);
        }
        let until_tick = self.app.deadline().map(|tick| tick.saturating_sub(self.platform.now()));
        if let Some(wait) = until_tick.into_iter().chain(animating.then_some(ANIMATION_PAUSE)).min()
        {
            // egui wakes a frame early, which would have it spin until the tick.
            let early = Duration::from_secs_f32(context.input(|input| input.predicted_dt));
            context.request_repaint_after(wait + early);
        }
    }

    fn take_input(&mut self, context: &Context, now: Duration) {
        for input in keys::take(context, self.app.is_typing()) {
            self.has_focus |= matches!(input, Input::Key(_));
            match input {
                Input::Key(key) => self.app.press(key, now),
                Input::Action(action) => self.app.act(action, now),
                // A new window may report that it lacks a focus that it never had.
                Input::Focus(focused) => {
                    if std::mem::replace(&mut self.has_focus, focused) && !focused {
                        self.app.act(Action::Pause, now);
                    }
                }
                Input::FullScreen => {
                    let is_full = context.input(|input| input.viewport().fullscreen);
                    context.send_viewport_cmd(ViewportCommand::Fullscreen(is_full != Some(true)));
                }
            }
        }
    }

    fn carry_out_effects(&mut self, context: &Context, now: Duration) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Show(event) => self.board.sparks.add(event, now),
                Effect::Exit => {
                    self.may_close = true;
                    context.send_viewport_cmd(ViewportCommand::Close);
                }
                other => self.platform.carry_out(other),
            }
        }
    }

    /// Returns what was clicked, and whether anything is in motion.
    fn draw(&mut self, ui: &mut Ui, now: Duration) -> (Vec<Action>, bool) {
        let view = self.app.view();
        if self.title != view.title {
            self.title.clone_from(&view.title);
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(view.title.clone()));
        }
        let whole = ui.max_rect();
        ui.painter().rect_filled(whole, 0, colour(view.theme.background));
        let mut pen = Pen::new(&view);
        let (mut room, mut spot, mut animating) = (whole, page::Spot::Centre, false);

        if let Some(stage) = &view.stage {
            let bar = bar::show(ui, &mut pen, whole, stage);
            room.min.y = bar.bottom;
            let (mut ground, foot) = room.split_top_bottom_at_y(room.bottom() - footer::HEIGHT);
            let strip;
            (ground, strip) = ground
                .split_top_bottom_at_y(ground.bottom() - transport::height(stage, ground.width()));
            transport::show(ui, &mut pen, strip, stage);
            let has_side_panel = view.theme.shape == Shape::Symbols && ground.width() > 640.0;
            if has_side_panel {
                ground.max.x -= footer::SIDE_WIDTH;
            }
            let drawn = self.board.draw(ui, &pen, ground, stage, view.motion.then_some(now));
            animating = drawn.animating;
            if has_side_panel {
                let corner = drawn.area.right_top() + vec2(16.0, 0.0);
                footer::side_panel(ui, &pen, Rect::from_min_max(corner, foot.right_top()), stage);
            }
            footer::show(ui, &pen, foot, stage, has_side_panel);
            spot = match view.page.as_ref().map(|page| page.kind) {
                Some(PageKind::Screen(Screen::Modes)) => page::Spot::Under(bar.mode),
                Some(PageKind::Screen(Screen::Speeds)) => page::Spot::Under(bar.speed),
                Some(PageKind::End) => page::Spot::AwayFrom(drawn.head),
                _ => page::Spot::Centre,
            };
        }
        if let Some(canvas) = &view.canvas {
            canvas::show(ui, &mut pen, whole, canvas, view.page.is_none());
        }
        match &view.page {
            Some(page) if page.kind == PageKind::Screen(Screen::Welcome) => {
                welcome::show(ui, &mut pen, room, page)
            }
            Some(page) => page::show(
                ui,
                &mut pen,
                room,
                page,
                spot,
                view.stage.is_some() || view.canvas.is_some(),
            ),
            None => {}
        }
        if let Some(notice) = &view.notice {
            footer::notice(ui, &pen, whole, notice);
        }
        (pen.actions, animating)
    }
}

impl<P: Platform> eframe::App for Window<P> {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    /// Runs for a hidden window too, which must still obey a signal.
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        // The app may want to ask about unsaved work first.
        if context.input(|input| input.viewport().close_requested()) && !self.may_close {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.app.act(Action::LEAVE, self.platform.now());
        }
        self.carry_out_effects(context, self.platform.now());
        self.platform.deliver(&mut self.app);
        self.carry_out_effects(context, self.platform.now());
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.app.act(Action::Exit, self.platform.now());
        self.app.take_effects().into_iter().for_each(|effect| self.platform.carry_out(effect));
        self.platform.close(&self.app);
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        [0.0, 0.0, 0.0, 1.0]
    }
}
