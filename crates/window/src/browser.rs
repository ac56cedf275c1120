//! The browser game around the window. `web/site/page.js` is its other half.

mod outline;
mod storage;

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use eframe::egui::{self, Context, Ui};
use tanchishe_app::{Action, App, Effect, Launch, Opening, Settings, Surface};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_online::{Closure, Command, NetEvent};
use tanchishe_storage::{Library, Reply, Request};
use tanchishe_text::{Lang, msg};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Date, Uint8Array};
use web_sys::{File, HtmlCanvasElement};

use self::outline::Outline;
use self::storage::Storage;
use crate::pads::{PadState, Pads};
use crate::{Platform, Window, synth};

const SAMPLE_RATE: u32 = 44_100;
/// A site may store about 5 MB, and the autopilot makes a megabyte of moves on a big board.
const MOST_ASSISTED_TICKS: u64 = 50_000;

#[wasm_bindgen(raw_module = "./services.js")]
extern "C" {
    fn milliseconds() -> f64;
    fn play(samples: &[f32], rate: u32);
    fn download(name: &str, text: &str);
    fn pickFile();
    fn share(query: &str);
    fn address() -> String;
    fn guardBack();
    fn askToPersist();
    fn chance() -> u32;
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
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str, locales: Vec<String>, by_touch: bool) -> Self {
        let lang = locales.iter().find_map(|locale| Lang::from_locale(locale));
        let mut window = launch(query, lang.unwrap_or_default());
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
            Ok(Box::new(Tab { window, context, outline: Outline::default() }))
        });
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        self.runner.start(canvas, options, create).await
    }

    /// Pauses and saves at once: a hidden tab gets no more frames, and may be closed unwarned.
    pub fn pause(&self) {
        self.with_app(|app, now| app.act(Action::Pause, now));
    }

    /// The browser's Back button. Returns whether there was a screen to go back to.
    pub fn back(&self) -> bool {
        let can_go_back = self.window.borrow().app.can_go_back();
        if can_go_back {
            self.with_app(|app, now| app.act(Action::Back, now));
        }
        can_go_back
    }

    /// Another tab has removed this item from the storage.
    #[wasm_bindgen(js_name = noteRemoved)]
    pub fn note_removed(&self, key: &str) {
        let taken = self.window.borrow_mut().platform.library.store.give_up(key);
        if let Some(path) = taken {
            self.with_app(|app, now| app.receive(Reply::Taken(path), now));
        }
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
        let bytes = match file.size() > MAX_FILE_BYTES as f64 {
            true => Err(msg!("error-too-big", mib = MAX_FILE_BYTES >> 20)),
            false => file.array_buffer().await.map_err(|_| msg!("error-unreadable")),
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

fn launch(query: &str, lang: Lang) -> Window<Browser> {
    let mut library = Library::new(Storage::open());
    library.most_assisted_ticks = MOST_ASSISTED_TICKS;
    let mut settings = Settings::load(&mut library, lang);
    settings.site = Some(address());
    let (opening, bad_link) = match Opening::of_link(query, &mut settings) {
        Ok(opening) => (opening.or_ticket(&ticket()), None),
        Err(problem) => (Opening::MainMenu, Some(problem.within(msg!("link")))),
    };
    let chance = || u64::from(chance()) << 32 | u64::from(chance());
    let mut app = App::new(Launch {
        surface: Surface::Browser,
        settings,
        opening,
        entropy: chance(),
        chance,
        date: date(),
    });
    let blocked = library.store.is_blocked().then(|| msg!("storage-blocked"));
    for warning in bad_link.into_iter().chain(blocked).chain(library.take_warnings()) {
        app.warn(warning);
    }
    Window::new(app, Browser { library, replies: Vec::new(), start: milliseconds() })
}

fn date() -> DateTime<FixedOffset> {
    let now = Date::new_0();
    let utc = DateTime::from_timestamp_millis(now.get_time() as i64).unwrap_or_default();
    let zone = FixedOffset::west_opt(60 * now.get_timezone_offset() as i32);
    zone.map_or(utc.fixed_offset(), |zone| utc.with_timezone(&zone))
}

struct Browser {
    library: Library<Storage>,
    replies: Vec<Reply>,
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
                        | Request::SaveLevel(..)
                        | Request::Import(_)
                ) {
                    askToPersist();
                }
                self.replies.extend(self.library.serve(request));
            }
            Effect::Sound(sound) => play(&synth::samples(sound, SAMPLE_RATE), SAMPLE_RATE),
            Effect::Download { name, text } => download(&name, &text),
            Effect::PickFile => pickFile(),
            Effect::Share(query) => share(&query),
            Effect::Socket(Command::Connect(url)) => connect(&url),
            Effect::Socket(Command::Send(text)) => send(&text),
            Effect::Socket(Command::Close) => close(),
            Effect::Ticket(text) => keepTicket(&text.unwrap_or_default()),
            Effect::Host
            | Effect::Burst(_)
            | Effect::Copy(_)
            | Effect::ReadFile(_)
            | Effect::Exit => {}
        }
    }

    fn deliver(&mut self, app: &mut App) {
        app.set_date(date());
        let now = self.now();
        self.replies.drain(..).for_each(|reply| app.receive(reply, now));
    }
}

struct Tab {
    window: Rc<RefCell<Window<Browser>>>,
    context: Context,
    outline: Outline,
}

impl eframe::App for Tab {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        let mut window = self.window.borrow_mut();
        window.show(ui);
        if window.app.can_go_back() {
            guardBack();
        }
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
