//! Plays sounds on a thread of their own, so that a slow device never holds up a frame.

#[cfg(any(windows, target_os = "macos"))]
mod through_cpal;

use std::sync::mpsc::{self, SyncSender};

use tanchishe_app::Sound;

#[cfg(any(windows, target_os = "macos"))]
use self::through_cpal::Device;
#[cfg(target_os = "linux")]
use super::system_libraries::linux::Alsa as Device;
use crate::synth;

const MAX_QUEUED: usize = 2;

#[derive(Default)]
pub struct Speaker {
    /// Made at the first sound, so that a muted game never opens the device.
    sounds: Option<SyncSender<Sound>>,
}

impl Speaker {
    /// Drops the sound if there is no device, or if sounds are piling up.
    pub fn play(&mut self, sound: Sound) {
        let sounds = self.sounds.get_or_insert_with(|| {
            let (sender, sounds) = mpsc::sync_channel::<Sound>(MAX_QUEUED);
            std::thread::spawn(move || {
                let Some(device) = Device::open() else { return };
                for sound in sounds {
                    device.play(&synth::samples(sound, device.rate()));
                }
            });
            sender
        });
        let _ = sounds.try_send(sound);
    }
}
