//! The browser game around the window. `web/site/page.js` is its other half.

mod database;
mod font_files;
mod library_task;
mod local_files;
mod outline;
mod storage;

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use eframe::egui::{self, Context, Ui};
use tanchishe_app::{
    Action, App, AppRequest, Effect, Launch, Loss, Opening, Screen, Settings, Surface,
};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_online::{Closure, Command, NetEvent};
use tanchishe_storage::{Errand, Library, Report, Request};
use tanchishe_text::{Lang, msg};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Date, Uint8Array};
use web_sys::{File, HtmlCanvasElement};

use self::font_files::FontFiles;
use self::library_task::LibraryTask;
use self::outline::Outline;
use self::storage::Storage;
use crate::pads::{PadState, Pads};
use crate::{Platform, Window, synth};

const SAMPLE_RATE: u32 = 44_100;

#[wasm_bindgen(raw_module = "./services.js")]
extern "C" {
    fn milliseconds() -> f64;
    fn play(samples: &[f32], rate: u32);
    fn buzz();
    fn prefersReducedMotion() -> bool;
    fn download(name: &str, text: &str);
    fn pickFile();
    fn share(query: &str);
    fn address() -> String;
    fn guardBack();
    fn copy(text: &str);
    fn chance() -> u32;
}

#[wasm_bindgen(raw_module = "./keeping.js")]
extern "C" {
    fn askToPersist();
    fn hasStorageOfItsOwn() -> bool;
    fn ticket() -> String;
    fn keepTicket(text: &str);
}

#[wasm_bindgen(raw_module = "./socket.js")]
extern "C" {
    fn connect(url: &str);
    fn send(text: &str);
    fn close();
}

/// The running game, as the page holds it.
#[wasm_bindgen]
pub struct Game {
    runner: eframe::WebRunner,
    /// It outlives the canvas, which is replaced if it loses its WebGL context.
    window: Rc<RefCell<Window<Browser>>>,
    pads: RefCell<Pads>,
}

#[wasm_bindgen]
impl Game {
    pub async fn start(query: &str, locales: Vec<String>, by_touch: bool) -> Self {
        let lang = locales.iter().find_map(|locale| Lang::from_locale(locale));
        let mut window = launch(query, lang.unwrap_or_default()).await;
        window.app.set_by_touch(by_touch);
        Self {
            runner: eframe::WebRunner::new(),
            window: Rc::new(RefCell::new(window)),
            pads: RefCell::default(),
        }
    }

    #[wasm_bindgen(js_name = drawOn)]
    pub async fn draw_on(&self, canvas: HtmlCanvasElement) -> Result<(), JsValue> {
        let window = self.window.clone();
        let create: eframe::AppCreator = Box::new(|creation| {
            creation.egui_ctx.enable_accesskit();
            window.borrow_mut().forget_context();
            let context = creation.egui_ctx.clone();
            Ok(Box::new(Tab { window, context, outline: Outline::default(), presses: Vec::new() }))
        });
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        self.runner.start(canvas, options, create).await
    }

    pub fn pause(&self) {
        self.with_app(|app, now| app.act(AppRequest::Pause, now));
    }

    /// Pauses and saves at once, since a hidden tab may be closed unwarned. Returns whether the page
    /// can close now without losing a game or a drawing.
    pub fn hide(&self) -> bool {
        self.pause();
        self.window.borrow().platform.library.rescue()
    }

    /// The tab is on show again.
    pub fn show(&self) {
        self.window.borrow().platform.library.catch_up();
    }

    /// The library has something to report.
    pub fn wake(&self) {
        self.with_app(|_, _| {});
    }

    #[wasm_bindgen(js_name = noteCopied)]
    pub fn note_copied(&self) {
        self.with_app(|app, _| app.note_copied());
    }

    /// A screen reader has pressed this element of the outline.
    pub fn press(&self, index: usize) {
        let Some(mut tab) = self.runner.app_mut::<Tab>() else { return };
        let press = tab.outline.press(index);
        tab.presses.extend(press);
        tab.context.request_repaint();
    }

    /// The browser's Back button. Returns whether there was a screen to go back to.
    pub fn back(&self) -> bool {
        let can_go_back = self.window.borrow().app.can_go_back();
        if can_go_back {
            self.with_app(|app, now| app.act(Action::Back, now));
        }
        can_go_back
    }

    /// Another tab has `taken` or `deleted` a file that this one held.
    #[wasm_bindgen(js_name = noteLost)]
    pub fn note_lost(&self, what: &str, path: &str) {
        let loss = if what == "taken" { Loss::Continued } else { Loss::Deleted };
        self.with_app(|app, now| app.lose(path, loss, now));
    }

    /// What the socket has said: `open`, `close`, or `message` with its text.
    pub fn hear(&self, kind: &str, text: String) {
        let event = match kind {
            "open" => NetEvent::Opened,
            "message" => NetEvent::Text(text),
            _ => NetEvent::Closed(Closure::Failed(text)),
        };
        self.with_app(|app, now| app.hear(event, now));
    }

    /// A hidden tab gets no frames, and its room must still hear from it.
    #[wasm_bindgen(js_name = keepUp)]
    pub fn keep_up(&self) {
        self.with_app(|app, now| _ = app.keep_up(now));
    }

    /// A gamepad has changed. See [`PadState`].
    #[wasm_bindgen(js_name = notePad)]
    pub fn note_pad(&self, id: usize, x: f32, y: f32, accept: bool, back: bool, start: bool) {
        let presses =
            self.pads.borrow_mut().follow(id, PadState { x, y, buttons: [accept, back, start] });
        for (place, button) in presses {
            self.with_app(|app, now| app.press_pad(place, button, now));
        }
    }

    pub async fn open(&self, file: File) {
        let bytes = if file.size() > MAX_FILE_BYTES as f64 {
            Err(msg!("error-too-big", mib = MAX_FILE_BYTES >> 20))
        } else {
            file.array_buffer().await.map_err(|_| msg!("error-unreadable"))
        };
        let bytes = bytes.map(|buffer| Uint8Array::new(&buffer).to_vec());
        self.with_app(|app, now| app.open_file(&file.name(), bytes, now));
    }

    fn with_app(&self, change: impl FnOnce(&mut App, Duration)) {
        let Some(tab) = self.runner.app_mut::<Tab>() else { return };
        let window = &mut *self.window.borrow_mut();
        change(&mut window.app, window.platform.now());
        window.exchange(&tab.context);
        tab.context.request_repaint();
    }
}

async fn launch(query: &str, lang: Lang) -> Window<Browser> {
    let mut library = Library::new(Storage::open().await);
    let left_behind = library_task::move_in(&mut library).await;
    let mut defaults = Settings::new(lang);
    defaults.motion = !prefersReducedMotion();
    let mut settings = Settings::load(&mut library, defaults).await;
    settings.site = Some(address());
    let (opening, bad_link) = match Opening::of_link(query, &mut settings) {
        Ok(opening) => (opening.or_ticket(&ticket()), None),
        Err(problem) => (Opening::MainMenu, Some(problem.within(msg!("link")))),
    };
    let explains_storage =
        matches!(opening, Opening::MainMenu) && hasStorageOfItsOwn() && library.is_empty().await;
    let chance = || u64::from(chance()) << 32 | u64::from(chance());
    let mut app = App::new(Launch {
        surface: Surface::Browser,
        settings,
        opening,
        entropy: chance(),
        chance,
        date: date(),
    });
    if explains_storage {
        app.act(Screen::SeparateStorage, Duration::ZERO);
    }
    if let Some(warning) = bad_link {
        app.warn(warning);
    }
    // Nothing has been listed yet, so no list is out of date.
    app.receive(Report { has_changed: false, ..library.report() }, Duration::ZERO);
    let effects = answer_what_the_menu_lists(&mut app, &mut library).await;
    let library = LibraryTask::new(library, left_behind);
    let font_files = FontFiles::with(app.lang()).await;
    let mut browser = Browser { library, font_files, start: milliseconds() };
    for effect in effects {
        browser.carry_out(effect);
    }
    Window::new(app, browser)
}

/// "Continue" must be in the first frame, or it would take the place of "Play" under a finger.
/// Returns the app's other effects, which can wait.
async fn answer_what_the_menu_lists(app: &mut App, library: &mut Library<Storage>) -> Vec<Effect> {
    let mut others = Vec::new();
    for effect in app.take_effects() {
        match effect {
            Effect::Ask(request @ Request::Unfinished { .. }) => {
                app.receive(library.serve(request).await, Duration::ZERO);
            }
            other => others.push(other),
        }
    }
    others
}

fn date() -> DateTime<FixedOffset> {
    let now = Date::new_0();
    let utc = DateTime::from_timestamp_millis(now.get_time() as i64).unwrap_or_default();
    let zone = FixedOffset::west_opt(60 * now.get_timezone_offset() as i32);
    zone.map_or(utc.fixed_offset(), |zone| utc.with_timezone(&zone))
}

struct Browser {
    library: LibraryTask,
    font_files: FontFiles,
    start: f64,
}

impl Platform for Browser {
    fn now(&self) -> Duration {
        Duration::from_secs_f64((milliseconds() - self.start).max(0.0) / 1_000.0)
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Ask(request) => {
                // Some browsers put this to the player, so it waits until there is work to keep.
                if matches!(
                    request,
                    Request::Keep { in_play: false, .. }
                        | Request::SaveLevel { .. }
                        | Request::Errand(Errand::Import(_), _)
                ) {
                    askToPersist();
                }
                self.library.ask(request);
            }
            Effect::Sound { sound, volume } => {
                play(&synth::samples(sound, volume, SAMPLE_RATE), SAMPLE_RATE);
            }
            Effect::Buzz => buzz(),
            Effect::Download { name, text } => download(&name, &text),
            Effect::Copy(text) => copy(&text),
            Effect::PickFile => pickFile(),
            Effect::Share(query) => share(&query),
            Effect::Socket(Command::Connect(url)) => connect(&url),
            Effect::Socket(Command::Send(text)) => send(&text),
            Effect::Socket(Command::Close) => close(),
            Effect::Ticket(text) => keepTicket(&text.unwrap_or_default()),
            Effect::Host
            | Effect::ArenaMove(_)
            | Effect::Burst(_)
            | Effect::ReadFile(_)
            | Effect::Exit => {}
        }
    }

    fn deliver(&mut self, app: &mut App) {
        app.set_date(date());
        let now = self.now();
        for report in self.library.take_reports() {
            app.receive(report, now);
        }
    }
}

struct Tab {
    window: Rc<RefCell<Window<Browser>>>,
    context: Context,
    outline: Outline,
    /// From a screen reader, for the next frame.
    presses: Vec<egui::Event>,
}

impl eframe::App for Tab {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let window = &mut *self.window.borrow_mut();
        window.platform.font_files.supply(&mut window.fonts, window.app.lang());
        window.show(ui);
        if window.app.can_go_back() {
            guardBack();
        }
    }

    fn raw_input_hook(&mut self, _context: &Context, input: &mut egui::RawInput) {
        input.events.append(&mut self.presses);
    }

    fn output_hook(&mut self, _context: &Context, output: &mut egui::FullOutput) {
        if let Some(tree) = &output.platform_output.accesskit_update {
            self.outline.update(tree, self.window.borrow().app.lang());
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
