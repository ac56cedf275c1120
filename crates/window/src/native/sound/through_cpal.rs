//! The sound device on Windows and macOS.

use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

pub struct Device {
    samples: Sender<f32>,
    rate: u32,
    _stream: cpal::Stream,
}

impl Device {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let rate = config.sample_rate;
        let channels = usize::from(config.channels);
        let (samples, queued) = mpsc::channel();
        let fill = move |output: &mut [f32], _: &cpal::OutputCallbackInfo| {
            for frame in output.chunks_mut(channels) {
                frame.fill(queued.try_recv().unwrap_or(0.0));
            }
        };
        let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { samples, rate, _stream: stream })
    }

    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Returns when the sound has been played.
    pub fn play(&self, samples: &[f32]) {
        if samples.iter().all(|&sample| self.samples.send(sample).is_ok()) {
            std::thread::sleep(Duration::from_secs(1) * samples.len() as u32 / self.rate);
        }
    }
}
