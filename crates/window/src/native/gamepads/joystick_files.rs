//! Linux's joystick files. A library for them would need libudev's -dev package.

#[path = "joystick_layout.rs"]
mod layout;

use std::fs::{self, File};
use std::io::Read;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tanchishe_engine::Direction;

use self::layout::{Control, Layout};
use crate::pads::PadState;

const SCAN_INTERVAL: Duration = Duration::from_secs(2);
const MAX_PADS: usize = 8;

pub struct Watcher {
    on_change: Arc<dyn Fn(usize, PadState) + Send + Sync>,
    readers: [Option<JoinHandle<()>>; MAX_PADS],
    next_scan: Duration,
}

impl Watcher {
    pub fn new(on_change: impl Fn(usize, PadState) + Send + Sync + 'static) -> Self {
        Self {
            on_change: Arc::new(on_change),
            readers: Default::default(),
            next_scan: Duration::ZERO,
        }
    }

    /// It is called only when the window is awake anyway, so a new pad never wakes it.
    pub fn look_for_new_pads(&mut self, now: Duration) {
        if now < self.next_scan {
            return;
        }
        self.next_scan = now + SCAN_INTERVAL;
        for (id, reader) in self.readers.iter_mut().enumerate() {
            if reader.as_ref().is_none_or(JoinHandle::is_finished)
                && let Some((file, layout)) = open_pad(id)
            {
                let on_change = self.on_change.clone();
                *reader =
                    Some(thread::spawn(move || read(file, &layout, |state| on_change(id, state))));
            }
        }
    }
}

/// Returns `None` if the device is missing or is not a pad.
fn open_pad(id: usize) -> Option<(File, Layout)> {
    let file = File::open(format!("/dev/input/js{id}")).ok()?;
    let modalias = fs::read_to_string(format!("/sys/class/input/js{id}/device/modalias")).ok()?;
    Some((file, Layout::of_pad(&modalias)?))
}

#[derive(Default)]
struct Controls {
    stick_x: f32,
    stick_y: f32,
    dpad_x: f32,
    dpad_y: f32,
    /// In the order of [`Direction::ALL`].
    dpad_buttons: [bool; 4],
    buttons: [bool; 3],
}

impl Controls {
    fn set(&mut self, control: Control, value: i16) {
        match control {
            Control::StickX => self.stick_x = f32::from(value) / f32::from(i16::MAX),
            Control::StickY => self.stick_y = f32::from(value) / f32::from(i16::MAX),
            Control::DpadX => self.dpad_x = f32::from(value.signum()),
            Control::DpadY => self.dpad_y = f32::from(value.signum()),
            Control::Dpad(way) => self.dpad_buttons[way as usize] = value != 0,
            Control::Accept => self.buttons[0] = value != 0,
            Control::Back => self.buttons[1] = value != 0,
            Control::Start => self.buttons[2] = value != 0,
        }
    }

    fn state(&self) -> PadState {
        let held = |way: Direction| f32::from(self.dpad_buttons[way as usize]);
        // Some pads report their D-pad both as axes and as buttons.
        let dpad_x = self.dpad_x + held(Direction::Right) - held(Direction::Left);
        let dpad_y = self.dpad_y + held(Direction::Down) - held(Direction::Up);
        PadState {
            x: self.stick_x + dpad_x.clamp(-1.0, 1.0),
            y: self.stick_y + dpad_y.clamp(-1.0, 1.0),
            buttons: self.buttons,
        }
    }
}

/// Reads the kernel's `js_event`s: four bytes of time, two of value, a kind and a number.
fn read(mut file: impl Read, layout: &Layout, mut on_change: impl FnMut(PadState)) {
    const BUTTON: u8 = 1;
    const AXIS: u8 = 2;
    let mut event = [0_u8; 8];
    let mut controls = Controls::default();
    while file.read_exact(&mut event).is_ok() {
        let [_, _, _, _, value @ .., kind, number] = event;
        let control = match kind {
            AXIS => layout.axis(number),
            BUTTON => layout.button(number),
            _ => None,
        };
        if let Some(control) = control {
            controls.set(control, i16::from_ne_bytes(value));
            on_change(controls.state());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each event is a value, a kind and a number. Each state is x, y and whether Accept is down.
    fn states(lists: &str, events: &[(i16, u8, u8)]) -> Vec<(f32, f32, bool)> {
        let layout = Layout::of_pad(&format!("input:b0003v0001p0001e0110-e0,1,3,{lists}")).unwrap();
        let mut bytes = Vec::new();
        for &(value, kind, number) in events {
            bytes.extend([0; 4]);
            bytes.extend(value.to_ne_bytes());
            bytes.extend([kind, number]);
        }
        let mut states = Vec::new();
        read(&bytes[..], &layout, |state| states.push((state.x, state.y, state.buttons[0])));
        states
    }

    #[test]
    fn a_stick_a_cross_and_a_button_are_read_and_the_opening_state_is_not() {
        let events = [(1, 0x81, 0), (-32_767, 2, 0), (32_767, 2, 7), (1, 1, 0), (9, 2, 3)];
        assert_eq!(
            states("k130,131,ra0,1,2,3,4,5,10,11,mlsfw", &events),
            [(-1.0, 0.0, false), (-1.0, 1.0, false), (-1.0, 1.0, true)]
        );
    }

    #[test]
    fn the_cross_is_found_under_other_numbers_and_as_buttons() {
        assert_eq!(states("k130,131,ra0,1,10,11,mlsfw", &[(32_767, 2, 2)]), [(1.0, 0.0, false)]);
        assert_eq!(
            states("k130,131,220,221,222,223,ra0,1,mlsfw", &[(1, 1, 2), (0, 1, 2), (1, 1, 4)]),
            [(0.0, -1.0, false), (0.0, 0.0, false), (-1.0, 0.0, false)]
        );
    }
}
