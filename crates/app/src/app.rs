//! The app's state, and how each action changes it.

mod editing;
mod input;
mod keeping;
mod navigation;
mod play;
mod sharing;

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use tanchishe_engine::{Mode, SplitMix64};
use tanchishe_formats::replay::{Player, Recording, Replay};
use tanchishe_text::{Message, msg};

pub(crate) use navigation::OpenScreen;

use self::keeping::Shelf;
use crate::editor::Editor;
use crate::library::{GameId, Request};
use crate::session::Session;
use crate::viewer::Viewer;
use crate::{
    Action, Effect, Lineup, Notice, Phase, Recipe, Screen, Setting, Settings, ThemeName, View,
};

/// A notice outlasts the keys of a game in play for this long.
const NOTICE_TIME: Duration = Duration::from_secs(4);
const MOST_WARNINGS: usize = 3;

/// What kind of front end shows the app. Menus leave out what it cannot do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Terminal,
    Window,
    Browser,
}

/// What the player sees first.
#[derive(Clone, Debug)]
pub enum Opening {
    Welcome,
    Game(Recipe),
    Resumed(GameId, Box<Recording>),
    Replay(Arc<Replay>),
}

/// All that the app needs from outside to start.
#[derive(Clone, Debug)]
pub struct Launch {
    pub surface: Surface,
    pub settings: Settings,
    pub opening: Opening,
    /// The source of every seed that the player does not choose.
    pub entropy: u64,
    pub date: DateTime<FixedOffset>,
}

pub struct App {
    pub(crate) surface: Surface,
    pub(crate) settings: Settings,
    pub(crate) session: Option<Session>,
    /// Open screens, the top one last. With none, the board has the keys.
    pub(crate) screens: Vec<OpenScreen>,
    /// The focused control of the pause or end panel.
    pub(crate) panel_focus: usize,
    /// The replay that [`Screen::Replay`] shows.
    viewer: Option<Viewer>,
    pub(crate) shelf: Shelf,
    pub(crate) editor: Option<Editor>,
    /// The board of the next custom or versus game.
    pub(crate) draft: Recipe,
    pub(crate) lineup: Lineup,
    pub(crate) shows_path: bool,
    pub(crate) new_record: bool,
    notices: Vec<Message>,
    notices_stay_until: Duration,
    notices_warn: bool,
    /// Whether the player uses fingers and not keys. The front end keeps it current.
    pub by_touch: bool,
    /// The local date and time. The host keeps it current.
    pub date: DateTime<FixedOffset>,
    /// The time that was last handed in.
    now: Duration,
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
            viewer: None,
            shelf: Shelf::default(),
            editor: None,
            draft: Recipe::new(Mode::default()),
            lineup: Lineup { people: 1, rivals: 1, strength: Player::Easy },
            shows_path: false,
            new_record: false,
            notices: Vec::new(),
            notices_stay_until: Duration::ZERO,
            notices_warn: false,
            by_touch: false,
            date: launch.date,
            now: Duration::ZERO,
            seeds: SplitMix64::new(launch.entropy),
            effects: Vec::new(),
        };
        match launch.opening {
            Opening::Welcome => app.open(Screen::Welcome),
            Opening::Resumed(id, recording) => app.take_up(id, *recording),
            Opening::Replay(replay) => {
                app.screens.clear();
                app.watch(replay);
            }
            Opening::Game(recipe) => app.start(recipe),
        }
        app
    }

    pub fn act(&mut self, action: Action, now: Duration) {
        self.now = now;
        if now >= self.notices_stay_until && action != Action::Pause {
            self.notices.clear();
            self.notices_warn = false;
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
            Action::Pause => {
                self.viewer.iter_mut().for_each(Viewer::pause);
                self.play(Session::pause);
            }
            Action::Shift(shift) => self.play(|session| session.shift(shift)),
            Action::ToggleAutopilot => self.play(|session| session.toggle_autopilot(now)),
            Action::TogglePath => self.shows_path = !self.shows_path,
            Action::Start(recipe) => self.start(*recipe),
            Action::Draft(recipe) => self.draft = *recipe,
            Action::PickLevel(level) => {
                self.screens.pop();
                self.draft.level = level;
            }
            Action::Lineup(lineup) => self.lineup = lineup,
            Action::OpenEditor(own) => self.open_editor(own),
            Action::Edit(edit) => self.edit(edit),
            Action::TryLevel => self.try_level(),
            Action::SaveLevel => self.save_level(),
            Action::CloseEditor { exit, confirmed } => self.close_editor(exit, confirmed),
            Action::GiveUp => self.play(Session::give_up),
            Action::Restart => self.restart(),
            Action::Play => self.start(self.chosen_recipe()),
            Action::SameSeed => self.same_seed(),
            Action::Daily => self.start(self.daily_recipe()),
            Action::Continue if self.phase() == Some(Phase::Paused) => self.screens.clear(),
            Action::Continue => {
                let id = self.new_id();
                self.ask(Request::Resume(id));
            }
            Action::Watch(replay) => self.watch(replay),
            Action::WatchLast => self.watch_last(),
            Action::Download => self.download(),
            Action::PickReplay => self.effects.push(Effect::PickReplay),
            Action::Share(query) => {
                self.effects.push(Effect::Share(query));
                self.notify(msg!("share-done"));
            }
            Action::Transport(transport) => {
                self.viewer.iter_mut().for_each(|viewer| viewer.control(transport, now))
            }
            Action::Replace(screen) => {
                self.screens.pop();
                self.open(screen);
            }
            Action::Bind(command, key) => self.bind(command, key),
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
            Action::Exit => {
                self.play(Session::pause);
                self.shelve();
                self.effects.push(Effect::Exit);
            }
        }
    }

    /// Plays whatever is due by `now`.
    pub fn advance(&mut self, now: Duration) {
        self.now = now;
        self.play(|session| session.advance(now));
        if self.session.as_ref().and_then(|session| session.save_due).is_some_and(|due| due <= now)
        {
            self.keep(true);
        }
        let news = self.viewer.as_mut().map(|viewer| viewer.advance(now));
        self.announce(news.unwrap_or_default());
    }

    /// When [`advance`](Self::advance) next has work. `None`: nothing happens until a key does.
    pub fn deadline(&self) -> Option<Duration> {
        let of_game =
            self.session.iter().flat_map(|session| [session.deadline(), session.save_due]);
        of_game.chain(self.viewer.as_ref().map(Viewer::deadline)).flatten().min()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn view(&self) -> View<'_> {
        let shown = self.session.as_ref().filter(|_| !self.in_main_menu());
        let (mode, stage) = match (&self.viewer, shown) {
            (Some(viewer), _) => (viewer.playback.replay().mode, Some(self.replay_stage(viewer))),
            (None, Some(session)) => (session.recipe.mode, Some(self.stage(session))),
            (None, None) => (self.settings.mode, None),
        };
        let notices: Vec<String> = self.notices.iter().map(|notice| self.say(notice)).collect();
        View {
            lang: self.settings.lang,
            title: self.text("game-name"),
            theme: self.settings.theme.unwrap_or(ThemeName::of_mode(mode)).theme(),
            motion: self.settings.motion,
            stage,
            canvas: self
                .editor
                .as_ref()
                .filter(|_| self.is_editing())
                .map(|editor| self.canvas(editor)),
            page: self.page(),
            notice: (!notices.is_empty())
                .then(|| Notice { text: notices.join("\n"), warns: self.notices_warn }),
        }
    }

    /// News, which goes at the next key. It never hides a warning.
    fn notify(&mut self, news: Message) {
        self.notices.push(news);
        self.notices.truncate(MOST_WARNINGS);
    }

    /// Shows a problem from outside the app.
    pub fn warn(&mut self, warning: Message) {
        self.notify(warning);
        self.notices_warn = true;
        self.notices_stay_until = self.now + NOTICE_TIME;
    }

    fn set(&mut self, setting: Setting) {
        self.settings.apply(setting.clone());
        self.ask(Request::Set(setting.clone()));
        match setting {
            _ if self.in_main_menu() => {}
            Setting::Mode(_) => self.start(self.chosen_recipe()),
            Setting::Speed(speed) => self.change_speed(speed),
            Setting::Sound(on) => self.notify(msg!(if on { "sound-on" } else { "sound-off" })),
            _ => {}
        }
    }

    /// A page in a browser cannot close itself.
    pub(crate) fn can_leave(&self) -> bool {
        self.surface != Surface::Browser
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
