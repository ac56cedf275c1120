//! The app: a stack of scenes, the events that reach them from outside, and the view of them all.

mod files;
mod held_key;
mod input;
mod launch;
mod library;
mod requests;
mod screens;
mod stack;

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use tanchishe_arena::Record;
use tanchishe_engine::Game;
use tanchishe_online::{Address, NetEvent};
use tanchishe_storage::{NotSaved, Request};
use tanchishe_text::{Lang, Message, msg};

use self::held_key::HeldKey;
pub use self::launch::{Launch, Opening};
use self::stack::Stack;
use crate::shared::{Action, AppRequest, AppView, Backdrop, Context, Event, Role, Scene};
use crate::ui::control::Spot;
use crate::ui::effect::Effect;

pub struct App {
    stack: Stack,
    context: Context,
    held: HeldKey,
    retry_due: Option<Duration>,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let (scene, context) = launch.first_scene();
        Self { stack: Stack::new(scene), context, held: HeldKey::default(), retry_due: None }
    }

    /// Does what a key or a control stands for.
    pub fn act(&mut self, action: impl Into<Action>, now: Duration) {
        let action = action.into();
        self.context.now = now;
        // A front end asks for a pause by itself, so that is no sign of the player.
        if !matches!(action, Action::Request(AppRequest::Pause)) {
            self.context.notices.dismiss(now);
            self.stack.give_input(Event::PlayerActed, &mut self.context);
        }
        let screen = self.stack.screen();
        let warnings = self.context.notices.warnings_so_far();
        self.run(action);
        if self.stack.screen() != screen {
            self.context.notices.leave_screen(warnings);
            self.context.spots.clear();
        }
    }

    /// Plays whatever is due by `now`.
    pub fn advance(&mut self, now: Duration) {
        self.context.now = now;
        if let Some(key) = self.held.take_confirmed_press(None, now) {
            self.press(key, now);
        }
        if self.retry_due.take_if(|due| *due <= now).is_some() {
            self.context.send(Request::Retry);
        }
        if let Some(request) = self.stack.tell_top(Event::TimePassed, &mut self.context) {
            self.run(request);
        }
        self.keep_up(now);
    }

    /// Does only what a room needs, for a screen that is hidden. Returns whether there is one.
    pub fn keep_up(&mut self, now: Duration) -> bool {
        self.context.now = now;
        self.tell(Role::Room, Event::TimePassed);
        self.stack.find(Role::Room).is_some()
    }

    /// Passes on what the room's socket has said.
    pub fn hear(&mut self, event: NetEvent, now: Duration) {
        self.context.now = now;
        self.tell(Role::Room, Event::Socket(event));
    }

    /// The answer to [`Effect::Host`].
    pub fn hosted(&mut self, server: Result<Address, Message>) {
        self.tell(Role::Room, Event::Hosted(server));
    }

    /// Shows the arena's game so far, after [`Opening::ArenaSeat`]. Unless the game is over, the
    /// person's move comes back as [`Effect::ArenaMove`].
    pub fn show_arena_turn(&mut self, record: Arc<Record>, now: Duration) {
        self.context.now = now;
        self.tell(Role::Replay, Event::ArenaTurn(record));
    }

    /// Tells the scene that has this role, wherever it lies in the stack, and does what it asks.
    fn tell(&mut self, role: Role, event: Event) {
        if let Some(request) = self.stack.tell(role, event, &mut self.context) {
            self.run(request);
        }
    }

    /// When [`advance`](Self::advance) next has work. `None`: nothing happens until a key does.
    pub fn deadline(&self) -> Option<Duration> {
        let room = self.stack.find(Role::Room).and_then(Scene::deadline);
        [self.stack.top().deadline(), room, self.held.deadline(), self.retry_due]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    /// The text of the last [`Effect::Copy`] is on the clipboard.
    pub fn note_copied(&mut self) {
        self.context.is_copied = true;
    }

    /// Shows a problem from outside the app.
    pub fn warn(&mut self, warning: Message) {
        self.context.warn(warning);
    }

    pub fn view(&self) -> AppView {
        let context = &self.context;
        let settings = &self.context.settings;
        let mut stage = None;
        let mut canvas = None;
        let mut demo = None;
        let mut theme = settings.theme_of_menus();
        match self.stack.shown().backdrop(context) {
            Some(Backdrop::Stage(shown, own)) => {
                stage = Some(*shown);
                theme = own;
            }
            Some(Backdrop::Canvas(shown)) => canvas = Some(shown),
            Some(Backdrop::Demo(shown)) => demo = Some(shown),
            None => {}
        }
        AppView {
            lang: settings.lang,
            title: context.text("game-name"),
            theme,
            motion: settings.motion,
            by_touch: context.by_touch,
            stage,
            canvas,
            demo,
            page: self.stack.page(context),
            notice: context.notices.view(settings.lang),
            not_saved: context.not_saved.as_ref().map(|not_saved| match not_saved {
                NotSaved::Waiting { count, .. } => {
                    context.say(&msg!("not-saved-mark", count = count))
                }
                NotSaved::Everything(_) => context.text("nothing-saved-mark"),
            }),
        }
    }

    pub fn lang(&self) -> Lang {
        self.context.settings.lang
    }

    /// Whether keys are text now, as they are in an entry.
    pub fn is_typing(&self) -> bool {
        self.stack.page(&self.context).is_some_and(|page| page.entry.is_some())
    }

    /// Whether [`Action::Back`] leads anywhere.
    pub fn can_go_back(&self) -> bool {
        self.stack.top().role() != Role::MainMenu
    }

    /// Whether the player uses fingers and not keys. The front end keeps it current.
    pub fn set_by_touch(&mut self, by_touch: bool) {
        self.context.by_touch = by_touch;
    }

    /// Where the front end has put each control of the page, for Up and Down to move by.
    pub fn set_spots(&mut self, spots: Vec<Spot>) {
        self.context.spots = spots;
    }

    /// Whether the screen is much taller than wide. Wide boards are then shown turned.
    pub fn set_upright(&mut self, is_upright: bool) {
        self.context.is_upright = is_upright;
    }

    /// The local date and time. The host keeps it current.
    pub fn set_date(&mut self, date: DateTime<FixedOffset>) {
        self.context.date = date;
    }

    /// The game on show, for tests. A front end draws its picture.
    pub fn game(&self) -> Option<&Game> {
        Some(self.stack.shown().status().game?.game)
    }
}
