//! The sound device on Windows and macOS.

use std::sync::mpsc::{self, SyncSender};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

pub struct Device {
    samples: SyncSender<f32>,
    rate: u32,
    _stream: cpal::Stream,
}

impl Device {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let rate = config.sample_rate;
        let channels = usize::from(config.channels);
        // The queue holds 50 ms, so whoever fills it goes at the pace of the device.
        let (samples, queued) = mpsc::sync_channel(rate as usize / 20);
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

    /// Takes each block only once the device is about to need it.
    pub fn play(&self, blocks: impl Iterator<Item = Vec<f32>>) {
        for sample in blocks.flatten() {
            // A device that has gone just stays silent.
            let _ = self.samples.send(sample);
        }
    }
}
