//! Gamepads on the desktop. Threads sleep on them, so that a window at rest stays so.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use eframe::egui::Context;
use tanchishe_app::App;

use crate::pads::{PadState, Pads};

#[cfg(any(windows, target_os = "macos"))]
#[path = "gamepads/through_gilrs.rs"]
mod system;
#[cfg(not(any(windows, target_os = "macos")))]
#[path = "gamepads/joystick_files.rs"]
mod system;

pub struct Gamepads {
    watcher: system::Watcher,
    states: Receiver<(usize, PadState)>,
    pads: Pads,
    context: Context,
}

impl Gamepads {
    pub fn new(context: &Context) -> Self {
        let (sender, states) = mpsc::channel();
        let waker = context.clone();
        let watcher = system::Watcher::new(move |id, state| {
            let _ = sender.send((id, state));
            waker.request_repaint();
        });
        Self { watcher, states, pads: Pads::default(), context: context.clone() }
    }

    pub fn deliver(&mut self, app: &mut App, now: Duration) {
        self.watcher.look_for_new_pads(now);
        // Without the focus, the pad is being used for another program.
        let has_focus = self.context.input(|input| input.viewport().focused) != Some(false);
        for (id, state) in self.states.try_iter() {
            let presses = self.pads.follow(id, state);
            if has_focus {
                for (place, button) in presses {
                    app.press_pad(place, button, now);
                }
            }
        }
    }
}
