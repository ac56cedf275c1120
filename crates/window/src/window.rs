//! One frame: take the input, play what is due, draw, and say when to come back.

use std::time::Duration;

use eframe::egui::{self, Context, Ui, ViewportCommand};
use tanchishe_app::{App, AppRequest, Effect};

use crate::fonts::Fonts;
use crate::keys::{self, Input};
use crate::layout::{FrameOutput, Layout};
use crate::swipes::{Fingers, Swipe};

/// The pause between frames while something moves. The screen's own rate is the real limit.
const ANIMATION_PAUSE: Duration = Duration::from_millis(3);

/// A window is upright when its width is at most this share of its height.
const UPRIGHT_RATIO: f32 = 0.77;

/// How often a hidden window keeps up with its online room.
const HIDDEN_PAUSE: Duration = Duration::from_millis(500);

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
    layout: Layout,
    fingers: Fingers,
    title: String,
    pub(crate) fonts: Fonts,
    /// Whether the app has asked to leave.
    pub may_close: bool,
    has_focus: bool,
    /// Whether the window was wide, and whether it was upright, in the last frame.
    last_shape: Option<(bool, bool)>,
}

impl<P: Platform> Window<P> {
    pub fn new(app: App, platform: P) -> Self {
        Self {
            app,
            platform,
            layout: Layout::default(),
            fingers: Fingers::default(),
            title: String::new(),
            fonts: Fonts::default(),
            may_close: false,
            has_focus: false,
            last_shape: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        if self.fonts.install_if_new(&context) {
            // egui takes new fonts up at the start of the next pass.
            context.request_discard("fonts");
            context.request_repaint();
            return;
        }
        let now = self.platform.now();
        self.exchange(&context);
        // Keys go first: they were pressed before this frame, and must not miss a tick due in it.
        self.take_input(&context, now);
        self.app.advance(now);
        self.exchange(&context);

        let view = self.app.view();
        if self.title != view.title {
            self.title.clone_from(&view.title);
            context.send_viewport_cmd(ViewportCommand::Title(view.title.clone()));
        }
        let FrameOutput { actions, spots, animating } = self.layout.draw(ui, &view, now);
        self.app.set_spots(spots);
        if !actions.is_empty() {
            context.request_repaint();
        }
        for action in actions {
            self.has_focus = true;
            self.app.act(action, now);
        }
        // A browser allows a download or a file dialog only while it is handling the click.
        self.carry_out_effects(&context);
        self.schedule_next_frame(&context, animating);
    }

    fn schedule_next_frame(&self, context: &Context, animating: bool) {
        let mut wait = self.app.deadline().map(|tick| tick.saturating_sub(self.platform.now()));
        if animating {
            wait = Some(wait.map_or(ANIMATION_PAUSE, |until_tick| until_tick.min(ANIMATION_PAUSE)));
        }
        if let Some(wait) = wait {
            // egui wakes a frame early, which would have it spin until the tick.
            let early = Duration::from_secs_f32(context.input(|input| input.predicted_dt));
            context.request_repaint_after(wait + early);
        }
    }

    /// Readies the window for another egui context than the one that it has been drawn in.
    pub fn forget_context(&mut self) {
        self.fonts.forget_context();
    }

    fn take_input(&mut self, context: &Context, now: Duration) {
        let ratio = context.content_rect().aspect_ratio();
        let is_upright = ratio <= UPRIGHT_RATIO;
        let shape = (ratio > 1.0, is_upright);
        // A phone has been turned, and neither the thumbs nor the board are where they were.
        if self.last_shape.replace(shape).is_some_and(|before| before != shape) {
            self.app.act(AppRequest::Pause, now);
        }
        self.app.set_upright(is_upright);
        for input in keys::take(context, &mut self.fingers, self.app.is_typing()) {
            self.has_focus |= matches!(input, Input::Key { .. });
            match input {
                Input::Key { key, is_repeat: true } => self.app.repeat(key, now),
                Input::Key { key, .. } => {
                    // A phone's own keyboard shows only while typing.
                    if !self.app.is_typing() {
                        self.app.set_by_touch(false);
                    }
                    self.app.press(key, now);
                }
                Input::Printed { position, printed } => self.app.note_printed(position, printed),
                Input::Touch(swipe) => {
                    self.app.set_by_touch(true);
                    if let Some(Swipe { origin, way }) = swipe {
                        self.app.swipe(origin.x / context.content_rect().width(), way, now);
                    }
                }
                Input::Action(action) => self.app.act(action, now),
                // A new window may report that it lacks a focus that it never had.
                Input::Focus(focused) => {
                    let was_lost = self.has_focus && !focused;
                    self.has_focus = focused;
                    if was_lost {
                        self.app.act(AppRequest::Pause, now);
                    }
                }
                Input::FullScreen => {
                    let is_full = context.input(|input| input.viewport().fullscreen);
                    context.send_viewport_cmd(ViewportCommand::Fullscreen(is_full != Some(true)));
                }
            }
        }
    }

    /// Hands the app's effects out and the platform's news in.
    pub(crate) fn exchange(&mut self, context: &Context) {
        self.carry_out_effects(context);
        self.platform.deliver(&mut self.app);
        self.carry_out_effects(context);
    }

    fn carry_out_effects(&mut self, context: &Context) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Burst(burst) => self.layout.board.motion.add(burst, self.platform.now()),
                Effect::Exit => {
                    self.may_close = true;
                    context.send_viewport_cmd(ViewportCommand::Close);
                }
                other => self.platform.carry_out(other),
            }
        }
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
            self.app.act(AppRequest::Leave, self.platform.now());
        }
        let is_hidden = context.input(|input| input.viewport().visible()) == Some(false);
        if is_hidden && self.app.keep_up(self.platform.now()) {
            context.request_repaint_after(HIDDEN_PAUSE);
        }
        self.exchange(context);
    }

    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.app.act(AppRequest::Exit, self.platform.now());
        for effect in self.app.take_effects() {
            self.platform.carry_out(effect);
        }
        self.platform.close(&self.app);
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        [0.0, 0.0, 0.0, 1.0]
    }
}
