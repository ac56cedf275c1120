//! A window with a pretend clock and a pretend speaker.

use std::cell::Cell;
use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tanchishe_app::{App, Effect, Launch, Opening, Phase, Settings, Surface};
use tanchishe_engine::{Game, Mode};
use tanchishe_storage::{Library, MemoryStore, Report, block_on};
use tanchishe_text::Lang;
use tanchishe_window::{Platform, Window};

#[derive(Default)]
pub struct Pretend {
    pub now: Duration,
    /// Like a real clock, this one moves on within a frame.
    readings: Cell<u64>,
    pub effects: Vec<Effect>,
    store: MemoryStore,
    reports: Vec<Report>,
}

impl Platform for Pretend {
    fn now(&self) -> Duration {
        self.readings.update(|readings| readings + 1);
        self.now + Duration::from_nanos(self.readings.get())
    }

    fn carry_out(&mut self, effect: Effect) {
        let Effect::Ask(request) = effect else {
            self.effects.push(effect);
            return;
        };
        let mut library = Library::new(std::mem::take(&mut self.store));
        self.reports.push(block_on(library.serve(request)));
        self.store = library.store;
    }

    fn deliver(&mut self, app: &mut App) {
        for report in self.reports.drain(..) {
            app.receive(report, self.now);
        }
    }
}

pub struct User(pub Harness<'static, Window<Pretend>>);

impl User {
    pub fn new(opening: Opening, lang: Lang) -> Self {
        let launch = Launch {
            chance: || 7,
            surface: Surface::Window,
            settings: Settings::new(lang),
            opening,
            entropy: 1,
            date: Default::default(),
        };
        let window = Window::new(App::new(launch), Pretend::default());
        let builder = Harness::builder().with_size([820.0, 670.0]);
        let mut user = Self(builder.build_ui_state(|ui, window| window.show(ui), window));
        user.settle();
        user
    }

    pub fn at_board(mode: Mode, lang: Lang) -> Self {
        Self::at_link(&format!("mode={}&seed=1", mode.name()), lang)
    }

    pub fn at_link(query: &str, lang: Lang) -> Self {
        Self::new(Opening::of_link(query, &mut Settings::new(lang)).unwrap(), lang)
    }

    fn settle(&mut self) -> &mut Self {
        self.0.run_steps(3);
        self
    }

    /// Clicks the last button of that name, which is the topmost.
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.0.get_all_by_role_and_label(Role::Button, name).last().unwrap().click();
        self.settle()
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.0.key_press(key);
        }
        self.settle()
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.0.event(event);
        self.settle()
    }

    /// Lets time pass in frames of this many milliseconds.
    pub fn wait(&mut self, frames: u32, millis: u64) -> &mut Self {
        for _ in 0..frames {
            self.0.state_mut().platform.now += Duration::from_millis(millis);
            self.0.step();
        }
        self.settle()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(
            self.0.query_all_by_label_contains(text).next().is_some(),
            "no {text} in {:#?}",
            self.0.root()
        );
        self
    }

    pub fn game(&self) -> &Game {
        self.0.state().app.game().unwrap()
    }

    pub fn phase(&self) -> Phase {
        self.0.state().app.view().stage.unwrap().phase
    }

    pub fn wants_repaint(&self) -> bool {
        self.0
            .output()
            .viewport_output
            .values()
            .any(|viewport| viewport.repaint_delay < Duration::MAX)
    }
}
