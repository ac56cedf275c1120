//! The processor time that a frame takes, from the app's view to the triangles that go to the screen.

use std::hint::black_box;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};
use tanchishe_app::{App, Effect, Launch, Opening, Phase, Settings, Surface};
use tanchishe_text::Lang;
use tanchishe_window::{Platform, Window};

const LEVELS: usize = 36;
const FRAME: Duration = Duration::from_micros(16_667);
/// Frames of play, which are half a minute.
const MOST_FRAMES: usize = 1_800;

/// A clock that the benchmark moves, and nothing else.
#[derive(Default)]
struct Bare(Duration);

impl Platform for Bare {
    fn now(&self) -> Duration {
        self.0
    }

    fn carry_out(&mut self, _effect: Effect) {}

    fn deliver(&mut self, _app: &mut App) {}
}

/// The time of each frame while the autopilot plays, shortest first.
fn frame_times(query: &str, size: Vec2) -> Vec<Duration> {
    let mut settings = Settings::new(Lang::En);
    let opening = Opening::of_link(query, &mut settings).unwrap();
    let launch = Launch {
        surface: Surface::Window,
        settings,
        opening,
        entropy: 1,
        chance: || 7,
        date: Default::default(),
    };
    let mut window = Window::new(App::new(launch), Bare::default());
    let context = Context::default();
    let mut times = Vec::new();
    while times.len() < MOST_FRAMES && window.app.view().stage.unwrap().phase == Phase::Running {
        window.platform.0 += FRAME;
        // The autopilot's thinking is no part of a frame.
        window.app.advance(window.platform.0);
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            ..Default::default()
        };
        let start = Instant::now();
        let mut output = context.run_ui(input, |ui| window.show(ui));
        black_box(context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        times.push(start.elapsed());
        output.drop_without_applying_deltas();
    }
    times.sort();
    times
}

fn main() {
    for size in [vec2(1_280.0, 800.0), vec2(390.0, 720.0)] {
        let of_level =
            |level| (level, frame_times(&format!("level={level}&seed=1&autopilot"), size));
        let (level, times) =
            (1..=LEVELS).map(of_level).max_by_key(|(_, times)| times[times.len() / 2]).unwrap();
        println!(
            "{}x{}: the costliest is level {level}, with a median of {:.2?} and 99% under {:.2?}",
            size.x,
            size.y,
            times[times.len() / 2],
            times[times.len() * 99 / 100]
        );
    }
}
