//! Plays sounds on a thread of their own, so that a slow device never holds up a frame.

mod mixer;
#[cfg(any(windows, target_os = "macos"))]
mod through_cpal;

use std::sync::mpsc::{self, Receiver, Sender};

use tanchishe_app::Sound;

use self::mixer::Mixer;
#[cfg(any(windows, target_os = "macos"))]
use self::through_cpal::Device;
#[cfg(target_os = "linux")]
use super::system_libraries::linux::Alsa as Device;
use crate::synth;

/// A new sound joins in at the next block, of which there are this many in a second.
const BLOCKS_A_SECOND: u32 = 100;

#[derive(Default)]
pub struct Speaker {
    /// Made at the first sound, so that a muted game never opens the device.
    sounds: Option<Sender<(Sound, u8)>>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: u8) {
        let sounds = self.sounds.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::channel();
            std::thread::spawn(move || play_all(&sounds));
            sender
        });
        // This fails only if there is no device.
        let _ = sounds.send((sound, volume));
    }
}

/// Sleeps through each silence, and mixes for as long as anything sounds.
fn play_all(sounds: &Receiver<(Sound, u8)>) {
    let Some(device) = Device::open() else { return };
    let samples = |(sound, volume)| synth::samples(sound, volume, device.rate());
    let mut mixer = Mixer::default();
    while let Ok(first) = sounds.recv() {
        mixer.add(samples(first));
        device.play(std::iter::from_fn(|| {
            for sound in sounds.try_iter() {
                mixer.add(samples(sound));
            }
            mixer.next_block((device.rate() / BLOCKS_A_SECOND) as usize)
        }));
    }
}
