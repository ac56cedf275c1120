//! The desktop program around the window.

mod clipboard;
mod gamepads;
mod sound;
mod system_libraries;

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use eframe::egui::{Context, ViewportBuilder};
use tanchishe_app::{App, AppRequest, Effect, Surface};
use tanchishe_host::{
    Clock, Disk, LibraryThread, Network, WindowCli, cli, files, on_ending_signal, system_lang,
};
use tanchishe_storage::Library;
use tanchishe_text::{Message, msg};

use self::clipboard::Clipboard;
use self::gamepads::Gamepads;
use self::sound::Speaker;
#[cfg(windows)]
use self::system_libraries::console;
use crate::{Platform, Window};

/// Fits a 1366x768 screen with a title bar and a task bar.
const SIZE: [f32; 2] = [820.0, 670.0];
const SMALLEST: [f32; 2] = [400.0, 460.0];

struct Desktop {
    clock: Clock,
    speaker: Speaker,
    clipboard: Clipboard,
    network: Network,
    gamepads: Gamepads,
    /// Until the window closes.
    library: Option<LibraryThread>,
    must_end: Arc<AtomicBool>,
    wanted_file: Option<String>,
}

impl Desktop {
    fn new(library: Library<Disk>, context: &Context) -> Self {
        let must_end = Arc::new(AtomicBool::new(false));
        let signal_flag = must_end.clone();
        let signal_context = context.clone();
        on_ending_signal(move || {
            signal_flag.store(true, Ordering::SeqCst);
            signal_context.request_repaint();
        });
        let library_context = context.clone();
        let library =
            Some(LibraryThread::start(library, move || library_context.request_repaint()));
        let network_context = context.clone();
        Self {
            network: Network::new(move || network_context.request_repaint()),
            gamepads: Gamepads::new(context),
            clock: Clock::start(),
            speaker: Speaker::default(),
            clipboard: Clipboard::new(context),
            library,
            must_end,
            wanted_file: None,
        }
    }
}

impl Platform for Desktop {
    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn carry_out(&mut self, effect: Effect) {
        match (effect, &mut self.library) {
            (Effect::Sound { sound, volume }, _) => self.speaker.play(sound, volume),
            (Effect::Ask(request), Some(library)) => library.ask(request),
            (Effect::Copy(text), _) => self.clipboard.copy(text),
            (Effect::ReadFile(path), _) => self.wanted_file = Some(path),
            (other, _) => self.network.carry_out(other),
        }
    }

    fn deliver(&mut self, app: &mut App) {
        if let Some(library) = &mut self.library {
            library.deliver(app, self.clock.now());
        }
        self.clipboard.deliver(app);
        self.gamepads.deliver(app, self.clock.now());
        self.network.deliver(app, self.clock.now());
        if let Some(path) = self.wanted_file.take() {
            files::open_in(app, &path, self.clock.now());
        }
        if self.must_end.swap(false, Ordering::SeqCst) {
            app.act(AppRequest::Exit, self.clock.now());
        }
    }

    fn close(&mut self, app: &App) {
        self.network.finish();
        for warning in self.library.take().into_iter().flat_map(LibraryThread::finish) {
            cli::warn(app.lang(), &warning);
        }
    }
}

pub fn main() -> ExitCode {
    #[cfg(windows)]
    console::join();
    cli::main(system_lang(), None, |flags: WindowCli, mut startup| {
        let opening = flags.opening(&mut startup)?;
        let (app, library) = startup.launch(Surface::Window, opening);
        #[cfg(windows)]
        let open = |app: App, library| console::apart(app.lang(), || open(app, library));
        open(app, library).map(|()| ExitCode::SUCCESS)
    })
}

fn open(app: App, library: Library<Disk>) -> Result<(), Message> {
    let failed = |cause| msg!("window-failed", cause = cause);
    #[cfg(target_os = "linux")]
    system_libraries::linux::check_display().map_err(failed)?;
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_title(app.view().title)
        .with_app_id("tanchishe")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(SIZE)
        .with_min_inner_size(SMALLEST);
    let options =
        eframe::NativeOptions { viewport, centered: true, dithering: false, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        Ok(Box::new(Window::new(app, Desktop::new(library, &creation.egui_ctx))))
    });
    eframe::run_native("tanchishe", options, create).map_err(|error| {
        // winit puts the place in its own source before the cause.
        let error = error.to_string();
        let cause = error
            .rsplit_once(".rs:")
            .map_or(&*error, |(_, rest)| rest.trim_start_matches(|c: char| !c.is_alphabetic()));
        failed(msg!("verbatim", text = cause))
    })
}
