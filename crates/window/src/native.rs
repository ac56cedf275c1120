//! The desktop program around the window.

mod sound;
#[cfg(target_os = "linux")]
mod system_libraries;

use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use eframe::egui::ViewportBuilder;
use tanchishe_app::{App, Effect, Settings, Surface};
use tanchishe_host::{Clock, PlayFlags, cli, system_lang};
use tanchishe_text::{Message, msg};

use self::sound::Speaker;
use crate::{Platform, Window};

/// Fits a 1366x768 screen with a title bar and a task bar.
const SIZE: [f32; 2] = [820.0, 670.0];
const SMALLEST: [f32; 2] = [400.0, 420.0];

const EXAMPLES: &str = "  tanchishe-window
  tanchishe-window --mode sprint --lang zh-CN
  tanchishe-window --size 30x20 --wrap --foods 3";

#[derive(Parser)]
#[command(name = "tanchishe-window", version, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    play: PlayFlags,
}

struct Desktop {
    clock: Clock,
    speaker: Speaker,
}

impl Platform for Desktop {
    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn carry_out(&mut self, effect: Effect) {
        if let Effect::Sound(sound) = effect {
            self.speaker.play(sound);
        }
    }
}

pub fn main() -> ExitCode {
    let system = system_lang();
    cli::main(system, |Cli { play }, asked| {
        let settings = Settings::new(asked.unwrap_or(system));
        let app = App::new(play.launch(Surface::Window, settings, play.describe_a_game())?);
        let desktop = Desktop { clock: Clock::start(), speaker: Speaker::default() };
        open(Window::new(app, desktop)).map_err(|cause| msg!("window-failed", cause = cause))?;
        Ok(ExitCode::SUCCESS)
    })
}

fn open(window: Window<Desktop>) -> Result<(), Message> {
    #[cfg(target_os = "linux")]
    system_libraries::check_display()?;
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_title(window.app.view().title)
        .with_app_id("tanchishe")
        .with_icon(icon.unwrap_or_default())
        .with_inner_size(SIZE)
        .with_min_inner_size(SMALLEST);
    let options =
        eframe::NativeOptions { viewport, centered: true, dithering: false, ..Default::default() };
    eframe::run_native("tanchishe", options, Box::new(|_| Ok(Box::new(window)))).map_err(|error| {
        // winit puts the place in its own source before the cause.
        let error = error.to_string();
        let cause = error
            .rsplit_once(".rs:")
            .map_or(&*error, |(_, rest)| rest.trim_start_matches(|c: char| !c.is_alphabetic()));
        msg!("verbatim", text = cause)
    })
}
