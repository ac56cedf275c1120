//! The browser game around the window. `web/site/page.js` is its other half.

mod outline;
mod storage;

use std::any::Any;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};
use eframe::egui::{self, Context, Ui};
use tanchishe_app::{Action, App, Effect, Launch, Opening, Settings, Surface};
use tanchishe_formats::source::MAX_FILE_BYTES;
use tanchishe_storage::{Library, Reply};
use tanchishe_text::{Lang, msg};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Date, Math, Uint8Array};
use web_sys::{File, HtmlCanvasElement};

use self::outline::Outline;
use self::storage::Storage;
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
}

/// The running game, as the page holds it.
#[wasm_bindgen]
pub struct Game(eframe::WebRunner);

#[wasm_bindgen]
impl Game {
    pub async fn start(
        canvas: HtmlCanvasElement,
        query: String,
        locales: Vec<String>,
        by_touch: bool,
    ) -> Result<Game, JsValue> {
        let lang = locales.iter().find_map(|locale| Lang::from_locale(locale));
        let mut window = launch(&query, lang.unwrap_or_default());
        window.app.set_by_touch(by_touch);
        let create: eframe::AppCreator = Box::new(|creation| {
            creation.egui_ctx.enable_accesskit();
            let context = creation.egui_ctx.clone();
            Ok(Box::new(Tab { window, context, outline: Outline::default() }))
        });
        let (runner, options) = (eframe::WebRunner::new(), eframe::WebOptions::default());
        runner.start(canvas, eframe::WebOptions { dithering: false, ..options }, create).await?;
        Ok(Self(runner))
    }

    /// Pauses and saves at once: a hidden tab gets no more frames, and may be closed unwarned.
    pub fn pause(&self) {
        self.with_app(|app, now| app.act(Action::Pause, now));
    }

    #[wasm_bindgen(js_name = hasUnsavedWork)]
    pub fn has_unsaved_work(&self) -> bool {
        self.0.app_mut::<Tab>().is_some_and(|tab| tab.window.app.has_unsaved_work())
    }

    pub async fn open(&self, file: File) {
        let bytes = match file.size() > MAX_FILE_BYTES as f64 {
            true => Err(msg!("error-too-big", mib = MAX_FILE_BYTES >> 20)),
            false => file.array_buffer().await.map_err(|_| msg!("error-unreadable")),
        };
        let bytes = bytes.map(|buffer| Uint8Array::new(&buffer).to_vec());
        self.with_app(|app, now| app.open_replay(&file.name(), bytes, now));
    }

    fn with_app(&self, change: impl FnOnce(&mut App, Duration)) {
        let Some(mut tab) = self.0.app_mut::<Tab>() else { return };
        let Tab { window, context, .. } = &mut *tab;
        change(&mut window.app, window.platform.now());
        window.exchange(context);
        context.request_repaint();
    }
}

fn launch(query: &str, lang: Lang) -> Window<Browser> {
    let mut library = Library::new(Storage::open());
    library.most_assisted_ticks = MOST_ASSISTED_TICKS;
    let mut settings = Settings::load(&mut library, lang);
    let (opening, bad_link) = match Opening::of_link(query, &mut settings) {
        Ok(opening) => (opening, None),
        Err(problem) => (Opening::MainMenu, Some(problem.within(msg!("link")))),
    };
    let half = || (Math::random() * f64::from(u32::MAX)) as u64;
    let entropy = half() << 32 | half();
    let mut app =
        App::new(Launch { surface: Surface::Browser, settings, opening, entropy, date: date() });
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
            Effect::Ask(request) => self.replies.extend(self.library.serve(request)),
            Effect::Sound(sound) => play(&synth::samples(sound, SAMPLE_RATE), SAMPLE_RATE),
            Effect::Download { name, text } => download(&name, &text),
            Effect::PickReplay => pickFile(),
            Effect::Share(query) => share(&query),
            Effect::Burst(_) | Effect::Exit => {}
        }
    }

    fn deliver(&mut self, app: &mut App) {
        app.set_date(date());
        let now = self.now();
        self.replies.drain(..).for_each(|reply| app.receive(reply, now));
        if std::mem::take(&mut self.library.store.has_overflowed) {
            app.warn(msg!("storage-full"));
        }
    }
}

struct Tab {
    window: Window<Browser>,
    context: Context,
    outline: Outline,
}

impl eframe::App for Tab {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.window.show(ui);
    }

    fn output_hook(&mut self, _context: &Context, output: &mut egui::FullOutput) {
        if let Some(tree) = &output.platform_output.accesskit_update {
            self.outline.update(tree, self.window.app.lang());
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}
