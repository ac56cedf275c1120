//! Linux's joystick files. A library for them would need libudev's -dev package.

use std::fs::File;
use std::io::Read;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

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
                && let Ok(file) = File::open(format!("/dev/input/js{id}"))
            {
                let tell = self.tell.clone();
                *reader = Some(thread::spawn(move || read(file, |state| tell(id, state))));
            }
        }
    }
}

/// An event is a time, a value, a kind and a number. The numbers are those of common pads.
fn read(mut file: impl Read, mut tell: impl FnMut(PadState)) {
    const BUTTON: u8 = 1;
    const AXIS: u8 = 2;
    let (mut event, mut axes, mut buttons) = ([0; 8], [0.0; 4], [false; 3]);
    while file.read_exact(&mut event).is_ok() {
        let value = i16::from_ne_bytes([event[4], event[5]]);
        match (event[6], usize::from(event[7])) {
            (AXIS, stick @ (0 | 1)) => axes[stick] = f32::from(value) / 32_767.0,
            (AXIS, cross @ (6 | 7)) => axes[cross - 4] = f32::from(value.signum()),
            (BUTTON, button @ (0 | 1)) => buttons[button] = value != 0,
            (BUTTON, 7 | 9) => buttons[2] = value != 0,
            _ => continue,
        }
        tell(PadState { x: axes[0] + axes[2], y: axes[1] + axes[3], buttons });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_a_cross_and_a_button_are_read_and_the_opening_state_is_not() {
        let event = |(value, kind, number): (i16, u8, u8)| {
            [&[0; 4][..], &value.to_ne_bytes(), &[kind, number]].concat()
        };
        let bytes = [(1, 0x81, 0), (-32_767, 2, 0), (32_767, 2, 7), (1, 1, 0), (9, 2, 3)]
            .map(event)
            .concat();
        let mut states = Vec::new();
        read(&bytes[..], |state| states.push((state.x, state.y, state.buttons[0])));
        assert_eq!(states, [(-1.0, 0.0, false), (-1.0, 1.0, false), (-1.0, 1.0, true)]);
    }
}
