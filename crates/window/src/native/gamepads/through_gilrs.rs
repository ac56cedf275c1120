//! Gamepads on Windows and macOS.

use std::thread;
use std::time::Duration;

use gilrs::{Axis, Button, Gilrs};

use crate::pads::PadState;

pub struct Watcher;

impl Watcher {
    pub fn new(on_change: impl Fn(usize, PadState) + Send + 'static) -> Self {
        thread::spawn(move || {
            let Ok(mut system) = Gilrs::new() else { return };
            while let Some(event) = system.next_event_blocking(None) {
                let pad = system.gamepad(event.id);
                let down = |button| f32::from(u8::from(pad.is_pressed(button)));
                let state = PadState {
                    x: pad.value(Axis::LeftStickX) + down(Button::DPadRight)
                        - down(Button::DPadLeft),
                    y: down(Button::DPadDown) - down(Button::DPadUp) - pad.value(Axis::LeftStickY),
                    buttons: [Button::South, Button::East, Button::Start]
                        .map(|button| pad.is_pressed(button)),
                };
                on_change(event.id.into(), state);
            }
        });
        Self
    }

    /// gilrs finds new pads by itself.
    pub fn look_for_new_pads(&mut self, _now: Duration) {}
}
