//! The app: a stack of scenes, and what is done with the actions that they leave to it.

mod held_key;
mod launch;
mod stack;
mod taking_up;

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use tanchishe_arena::Record;
use tanchishe_engine::{Direction, Game};
use tanchishe_formats::backup::Backup;
use tanchishe_formats::replay::{Playback, Replay};
use tanchishe_online::{Address, NetEvent};
use tanchishe_storage::{Errand, NotSaved, Report, Request};
use tanchishe_text::{Lang, Message, msg};

use self::held_key::HeldKey;
pub use self::launch::{Launch, Opening};
use self::stack::Stack;
use crate::scenes::{
    Action, AppView, Backdrop, Context, EditAction, LibraryNews, Loss, Play, PlayAction, Role,
    Screen,
};
use crate::settings::Setting;
use crate::ui::effect::Effect;
use crate::ui::keys::{Key, PadButton};
use crate::ui::notices::Notices;

/// How often writes that have failed are tried again.
const RETRY_PAUSE: Duration = Duration::from_secs(5);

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

    /// A key has gone down.
    pub fn press(&mut self, key: Key, now: Duration) {
        let action = self.meaning(key, now);
        self.held.went_down(key, action.as_ref().map(|_| self.stack.place(&self.context)), now);
        match action {
            Some(action) => self.act(action, now),
            None if key.is_from_input_method() => self.warn(msg!("input-method")),
            None => {}
        }
    }

    /// The system repeats a key that is still down.
    pub fn repeat(&mut self, key: Key, now: Duration) {
        if self.held.repeated(key, self.stack.place(&self.context), now)
            && let Some(action) = self.meaning(key, now).filter(Action::may_repeat)
        {
            self.act(action, now);
        }
    }

    /// A key has come from a terminal, which does not say whether it is a repeat.
    pub fn press_or_repeat(&mut self, key: Key, now: Duration) {
        if let Some(earlier) = self.held.take_press(Some(key), now) {
            self.press(earlier, now);
        }
        let bindings = &self.context.settings.bindings;
        let command = bindings.command(bindings.meant_by(key));
        match command
            .filter(|_| self.held.may_be_repeat(key, now) && !self.stack.top().reads_raw_keys())
        {
            Some(command) if command.toggles() => self.held.wait_and_see(key, now),
            Some(command) if command.steering().is_some() => self.repeat(key, now),
            _ => self.press(key, now),
        }
    }

    fn meaning(&mut self, key: Key, now: Duration) -> Option<Action> {
        self.context.now = now;
        let (scene, context) = (self.stack.top(), &self.context);
        let key =
            if scene.reads_raw_keys() { key } else { context.settings.bindings.meant_by(key) };
        scene.key(key, self.stack.page(context).as_ref(), context)
    }

    /// What the keyboard has printed on the key in the place of W, A, S or D.
    pub fn note_printed(&mut self, position: char, printed: char) {
        self.context.settings.bindings.note_printed(position, printed);
    }

    /// Each person has a strip of the screen, and `across`, from 0 to 1, says whose it is. A swipe
    /// over a menu only scrolls it.
    pub fn swipe(&mut self, across: f32, way: Direction, now: Duration) {
        if matches!(self.stack.top().role(), Role::Game | Role::Room) {
            let people = self.stack.top().people();
            let place = ((across * people as f32) as usize).min(people - 1);
            self.act(PlayAction::Steer { place, way }.into(), now);
        }
    }

    /// Gamepads are in the order of the people's places. Off the board, each is the keyboard.
    pub fn press_pad(&mut self, pad: usize, button: PadButton, now: Duration) {
        let role = self.stack.top().role();
        let is_on_board =
            matches!(role, Role::Game | Role::Room) && self.stack.page(&self.context).is_none();
        match button {
            PadButton::Way(way) if is_on_board => {
                self.act(PlayAction::Steer { place: pad, way }.into(), now)
            }
            PadButton::Way(way) => self.press(Key::Arrow(way), now),
            PadButton::Start if is_on_board => self.act(PlayAction::TogglePause.into(), now),
            PadButton::Accept | PadButton::Start => self.press(Key::Enter, now),
            PadButton::Back => self.press(Key::Escape, now),
        }
    }

    pub fn act(&mut self, action: Action, now: Duration) {
        self.context.now = now;
        if !matches!(action, Action::Pause) {
            self.context.notices.dismiss(now);
        }
        let screen = self.stack.screen();
        let warnings = self.context.notices.warnings_so_far();
        self.pass_on(action);
        if self.stack.screen() != screen {
            self.context.notices.leave_screen(warnings);
        }
    }

    /// Plays whatever is due by `now`.
    pub fn advance(&mut self, now: Duration) {
        self.context.now = now;
        if let Some(key) = self.held.take_press(None, now) {
            self.press(key, now);
        }
        if self.retry_due.take_if(|due| *due <= now).is_some() {
            self.context.send(Request::Retry);
        }
        self.stack.top_mut().advance(&mut self.context);
        self.keep_up(now);
    }

    /// Does only what a room needs, for a screen that is hidden. Returns whether there is one.
    pub fn keep_up(&mut self, now: Duration) -> bool {
        self.context.now = now;
        self.stack.room_mut().map(|room| room.advance(&mut self.context)).is_some()
    }

    pub fn hear(&mut self, event: NetEvent, now: Duration) {
        self.context.now = now;
        if let Some(action) =
            self.stack.room_mut().and_then(|room| room.hear(event, &mut self.context))
        {
            self.carry_out(action);
        }
    }

    /// The answer to [`Effect::Host`].
    pub fn hosted(&mut self, server: Result<Address, Message>) {
        if let Some(room) = self.stack.room_mut() {
            room.hosted(server, &mut self.context);
        }
    }

    /// When [`advance`](Self::advance) next has work. `None`: nothing happens until a key does.
    pub fn deadline(&self) -> Option<Duration> {
        let room = self.stack.room().and_then(|room| room.deadline());
        [self.stack.top().deadline(), room, self.held.deadline(), self.retry_due]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.context.effects)
    }

    /// The library has served a request, and its answer is in the request's reply.
    pub fn receive(&mut self, report: Report, now: Duration) {
        self.context.now = now;
        for warning in report.warnings {
            self.warn(warning);
        }
        self.note_not_saved(report.not_saved);
        for action in self.context.run_follow_ups() {
            self.carry_out(action);
        }
        if report.has_changed {
            self.context.refresh_progress();
            self.tell_scenes(LibraryNews::Changed);
        } else {
            self.tell_scenes(LibraryNews::Served);
        }
    }

    /// Another tab has taken the unfinished game at this path away.
    pub fn lose(&mut self, path: &str, loss: Loss, now: Duration) {
        self.context.now = now;
        self.tell_scenes(LibraryNews::Lost(path, loss));
    }

    fn tell_scenes(&mut self, news: LibraryNews) {
        for action in self.stack.receive(news, &mut self.context) {
            self.pass_on(action);
        }
    }

    /// The cause is told once, when it begins. After that, the view's mark is enough.
    fn note_not_saved(&mut self, not_saved: Option<NotSaved>) {
        match (&self.context.not_saved, &not_saved) {
            (None, Some(not_saved)) => self.warn(not_saved.message()),
            (Some(_), None) => {
                self.context.notices = Notices::default();
                self.context.notices.tell(msg!("all-saved"));
            }
            _ => {}
        }
        let is_waiting = matches!(not_saved, Some(NotSaved::Waiting { .. }));
        self.retry_due = is_waiting.then_some(self.context.now + RETRY_PAUSE);
        self.context.not_saved = not_saved;
    }

    /// The text of the last [`Effect::Copy`] is on the clipboard.
    pub fn note_copied(&mut self) {
        self.context.is_copied = true;
    }

    /// Shows a problem from outside the app.
    pub fn warn(&mut self, warning: Message) {
        self.context.warn(warning);
    }

    /// Imports the backup or the level that the player picked or dropped, or shows the game.
    pub fn open_file(&mut self, name: &str, bytes: Result<Vec<u8>, Message>, now: Duration) {
        self.context.now = now;
        // What was wrong with the last file must not hide how this one went.
        self.context.notices = Notices::default();
        let opened = bytes.and_then(|bytes| self.read_file(name, &bytes));
        opened.unwrap_or_else(|problem| self.warn(problem.within(name)));
    }

    fn read_file(&mut self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        let screen = if Record::is_log(bytes) {
            Screen::Arena(Arc::new(Record::parse(bytes)?))
        } else if let Some(backup) = Backup::of_file(name, bytes) {
            return backup.map(|backup| self.context.run_errand(Errand::Import(backup)));
        } else {
            let replay = Arc::new(Replay::parse(bytes)?);
            if let Err(difference) = Playback::new(replay.clone()).verify() {
                self.warn(difference.within(name));
            }
            Screen::Replay(replay)
        };
        if matches!(self.stack.shown().role(), Role::Replay | Role::Editor) {
            self.carry_out(Action::MainMenu);
        }
        self.carry_out(screen.into());
        Ok(())
    }

    pub fn view(&self) -> AppView {
        let (context, settings) = (&self.context, &self.context.settings);
        let (mut stage, mut canvas, mut demo, mut mode) = (None, None, None, settings.mode);
        match self.stack.shown().backdrop(context) {
            Some(Backdrop::Stage(shown, own)) => (stage, mode) = (Some(*shown), own),
            Some(Backdrop::Canvas(shown)) => canvas = Some(shown),
            Some(Backdrop::Demo(shown)) => demo = Some(shown),
            None => {}
        }
        AppView {
            lang: settings.lang,
            title: context.text("game-name"),
            theme: settings.theme_of(mode),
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

    /// How many tiles the front end has put in a row, for Up and Down to move by.
    pub fn set_columns(&mut self, columns: usize) {
        self.context.columns = columns;
    }

    /// The local date and time. The host keeps it current.
    pub fn set_date(&mut self, date: DateTime<FixedOffset>) {
        self.context.date = date;
    }

    /// The game on show, for tests. A front end draws its picture.
    pub fn game(&self) -> Option<&Game> {
        self.stack.shown().game()
    }

    fn pass_on(&mut self, action: Action) {
        if let Some(left) = self.stack.act(action, &mut self.context) {
            self.carry_out(left);
        }
    }

    fn carry_out(&mut self, action: Action) {
        let (stack, context) = (&mut self.stack, &mut self.context);
        match action {
            Action::Open(screen) => stack.open(screen, context),
            Action::Toggle(screen) => stack.toggle(screen, context),
            // Only a replay opened from the command line has nothing behind it.
            Action::Back if !stack.back() => context.effects.push(Effect::Exit),
            Action::Answer(action) if stack.back() => self.pass_on(*action),
            Action::MainMenu => stack.open_main_menu(context),
            Action::Return(role) => stack.return_to(role, context),
            Action::Start(options) => stack.start_game(&options, Play::start, context),
            Action::Try(options) => stack.start_game(&options, Play::trial, context),
            Action::Resume(id) => taking_up::resume(id, context),
            Action::PlayResumed(resumed) => {
                stack.replace_game(|context| Play::resume(resumed, context), context);
            }
            Action::OpenDraft(id) => taking_up::open_draft(id, context),
            Action::CloseGame => stack.close_game(context),
            Action::CloseEditor { then_leave } => {
                stack.close_editor(context);
                if then_leave {
                    self.carry_out(Action::Leave);
                }
            }
            Action::Leave if stack.has_unsaved_work() => {
                stack.return_to(Role::Editor, context);
                self.pass_on(EditAction::Close { then_leave: true }.into());
            }
            Action::Leave if !context.can_leave() => stack.open_main_menu(context),
            Action::Leave | Action::Exit => {
                stack.close_all(context);
                context.effects.push(Effect::Exit);
            }
            Action::Pause => stack.top_mut().pause(context),
            Action::Focus(index) => stack.focus(index, context),
            Action::Set(setting) => self.set(setting),
            Action::Errand(errand) => context.run_errand(*errand),
            Action::ExportEverything => context.ask_then(Request::Backup, hand_over_backup),
            Action::ExportGame(replay) => context.download(&replay),
            Action::ExportLevel(own) => {
                context.hand_over(format!("{}.level", own.file.stem()), own.level.to_string())
            }
            Action::Effect(effect) => context.effects.push(*effect),
            // The controls around a board can be clicked while a menu lies over it.
            Action::Play(_) if stack.shown().role() == Role::Game => {
                stack.return_to(Role::Game, context);
                self.pass_on(action);
            }
            Action::Room(_) if stack.room().is_some() => {
                stack.return_to(Role::Room, context);
                self.pass_on(action);
            }
            // An action of a scene that is not on top does nothing.
            _ => {}
        }
    }

    fn set(&mut self, setting: Setting) {
        self.context.settings.apply(setting.clone());
        let changes = setting.changes();
        if !changes.is_empty() {
            self.context.send(Request::Set(changes));
        }
        if let Setting::Sound(on) = setting
            && self.stack.shown().role() != Role::MainMenu
        {
            self.context.notices.tell(msg!(if on { "sound-on" } else { "sound-off" }));
        }
        self.stack.top_mut().setting_changed(&setting, &mut self.context);
    }
}

fn hand_over_backup(backup: Result<String, Message>, context: &mut Context) -> Option<Action> {
    let name = format!("tanchishe-{}.json", context.date.format("%Y%m%d-%H%M%S"));
    match backup {
        Ok(text) => context.hand_over(name, text),
        Err(problem) => context.warn(problem),
    }
    None
}
