//! The app's state, and how each action changes it.

mod input;
mod navigation;
mod play;

use std::sync::Arc;
use std::time::Duration;

use tanchishe_engine::{Setup, SplitMix64};
use tanchishe_text::{Message, msg};

pub(crate) use navigation::OpenScreen;

use crate::session::Session;
use crate::{Action, Effect, Phase, Recipe, Screen, Setting, Settings, ThemeName, View};

/// What kind of front end shows the app. Menus leave out what it cannot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Terminal,
    Window,
}

/// What the player sees first.
#[derive(Clone, Debug, PartialEq)]
pub enum Opening {
    Welcome,
    Game(Recipe),
}

/// All that the app needs from outside to start.
#[derive(Clone, Debug)]
pub struct Launch {
    pub surface: Surface,
    pub settings: Settings,
    pub opening: Opening,
    /// The source of every seed that the player does not choose.
    pub entropy: u64,
}

pub struct App {
    pub(crate) surface: Surface,
    pub(crate) settings: Settings,
    pub(crate) session: Option<Session>,
    /// Open screens, the top one last. With none, the board has the keys.
    pub(crate) screens: Vec<OpenScreen>,
    /// The focused control of the pause or end panel.
    pub(crate) panel_focus: usize,
    /// The best score under each setup played so far.
    bests: Vec<(Arc<Setup>, u64)>,
    pub(crate) new_record: bool,
    notice: Option<Message>,
    seeds: SplitMix64,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let mut app = Self {
            surface: launch.surface,
            settings: launch.settings,
            session: None,
            screens: vec![OpenScreen::new(Screen::Welcome)],
            panel_focus: 0,
            bests: Vec::new(),
            new_record: false,
            notice: None,
            seeds: SplitMix64::new(launch.entropy),
            effects: Vec::new(),
        };
        match launch.opening {
            Opening::Welcome => {}
            Opening::Game(recipe) => app.start(recipe),
        }
        app
    }

    pub fn act(&mut self, action: Action, now: Duration) {
        if !matches!(action, Action::Pause | Action::Focus(_)) {
            self.notice = None;
        }
        match action {
            Action::Steer { keys, way } => self.play(|session| session.steer(keys, way, now)),
            Action::TogglePause if self.phase() == Some(Phase::Running) => {
                self.play(Session::pause)
            }
            Action::TogglePause => {
                self.screens.clear();
                self.play(|session| session.run(now));
            }
            Action::Pause => self.play(Session::pause),
            Action::Shift(shift) => self.play(|session| session.shift(shift)),
            Action::GiveUp => self.play(Session::give_up),
            Action::Restart => self.restart(),
            Action::Play => self.start(self.chosen_recipe()),
            Action::Continue => self.screens.clear(),
            Action::Open(screen) => self.open(screen),
            Action::Toggle(screen) => self.toggle(screen),
            Action::Back => self.back(),
            Action::Focus(index) => self.focus(index),
            Action::Choose(setting) => {
                self.screens.pop();
                self.set(setting);
            }
            Action::Set(setting) => self.set(setting),
            Action::Type(text) => self.type_text(&text),
            Action::Submit => self.submit(now),
            Action::Exit => self.effects.push(Effect::Exit),
        }
    }

    /// Plays whatever is due by `now`.
    pub fn advance(&mut self, now: Duration) {
        self.play(|session| session.advance(now));
    }

    /// When [`advance`](Self::advance) next has work. `None`: nothing happens until a key does.
    pub fn deadline(&self) -> Option<Duration> {
        self.session.as_ref()?.deadline()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn view(&self) -> View<'_> {
        let shown = self.session.as_ref().filter(|_| !self.in_main_menu());
        let mode = shown.map_or(self.settings.mode, |session| session.recipe.mode);
        View {
            lang: self.settings.lang,
            title: self.text("game-name"),
            theme: self.settings.theme.unwrap_or(ThemeName::of_mode(mode)).theme(),
            motion: self.settings.motion,
            stage: shown.map(|session| self.stage(session)),
            page: self.page(),
            notice: self.notice.as_ref().map(|notice| self.say(notice)),
        }
    }

    fn set(&mut self, setting: Setting) {
        self.settings.apply(setting.clone());
        match setting {
            _ if self.in_main_menu() => {}
            Setting::Mode(_) => self.start(self.chosen_recipe()),
            Setting::Speed(speed) => self.change_speed(speed),
            Setting::Sound(on) => {
                self.notice = Some(msg!(if on { "sound-on" } else { "sound-off" }))
            }
            _ => {}
        }
    }

    pub(crate) fn phase(&self) -> Option<Phase> {
        self.session.as_ref().map(|session| session.phase)
    }

    pub(crate) fn text(&self, id: &str) -> String {
        self.settings.lang.text(id)
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        self.settings.lang.say(message)
    }
}
