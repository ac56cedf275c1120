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

const LOOK_PAUSE: Duration = Duration::from_secs(2);

pub struct Watcher {
    tell: Arc<dyn Fn(usize, PadState) + Send + Sync>,
    readers: [Option<JoinHandle<()>>; 8],
    next_look: Duration,
}

impl Watcher {
    pub fn new(tell: impl Fn(usize, PadState) + Send + Sync + 'static) -> Self {
        Self { tell: Arc::new(tell), readers: Default::default(), next_look: Duration::ZERO }
    }

    /// Only when the window is awake anyway.
    pub fn look_for_new_pads(&mut self, now: Duration) {
        if now < self.next_look {
            return;
        }
        self.next_look = now + LOOK_PAUSE;
        for (id, reader) in self.readers.iter_mut().enumerate() {
            if reader.as_ref().is_none_or(JoinHandle::is_finished)
                && let Some((file, layout)) = open_pad(id)
            {
                let tell = self.tell.clone();
                *reader = Some(thread::spawn(move || read(file, &layout, |state| tell(id, state))));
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
    cross_x: f32,
    cross_y: f32,
    /// In the order of [`Direction::ALL`].
    cross_buttons: [bool; 4],
    buttons: [bool; 3],
}

impl Controls {
    fn set(&mut self, control: Control, value: i16) {
        match control {
            Control::StickX => self.stick_x = f32::from(value) / f32::from(i16::MAX),
            Control::StickY => self.stick_y = f32::from(value) / f32::from(i16::MAX),
            Control::CrossX => self.cross_x = f32::from(value.signum()),
            Control::CrossY => self.cross_y = f32::from(value.signum()),
            Control::Cross(way) => self.cross_buttons[way as usize] = value != 0,
            Control::Accept => self.buttons[0] = value != 0,
            Control::Back => self.buttons[1] = value != 0,
            Control::Start => self.buttons[2] = value != 0,
        }
    }

    fn state(&self) -> PadState {
        let held = |way: Direction| f32::from(self.cross_buttons[way as usize]);
        // Some pads report their cross both as axes and as buttons.
        let cross_x = self.cross_x + held(Direction::Right) - held(Direction::Left);
        let cross_y = self.cross_y + held(Direction::Down) - held(Direction::Up);
        PadState {
            x: self.stick_x + cross_x.clamp(-1.0, 1.0),
            y: self.stick_y + cross_y.clamp(-1.0, 1.0),
            buttons: self.buttons,
        }
    }
}

/// An event is a time, a value, a kind and a number.
fn read(mut file: impl Read, layout: &Layout, mut tell: impl FnMut(PadState)) {
    const BUTTON: u8 = 1;
    const AXIS: u8 = 2;
    let mut event = [0; 8];
    let mut controls = Controls::default();
    while file.read_exact(&mut event).is_ok() {
        let control = match event[6] {
            AXIS => layout.axis(event[7]),
            BUTTON => layout.button(event[7]),
            _ => None,
        };
        if let Some(control) = control {
            controls.set(control, i16::from_ne_bytes([event[4], event[5]]));
            tell(controls.state());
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
