//! The sounds, made from sine waves.

use std::f32::consts::TAU;

use tanchishe_app::{Note, Sound};

const VOLUME: f32 = 0.25;
/// How loud the third harmonic is beside the note itself.
const OVERTONE: f32 = 0.25;
/// A note reaches full loudness after one part in this many of its length.
const ATTACK: f32 = 30.0;

/// Each note slides from one frequency to another, in hertz, over some milliseconds.
fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        Sound::Eat => &[(620, 990, 80)],
        Sound::Crash => &[(240, 70, 280)],
        Sound::Win => &[(523, 523, 110), (659, 659, 110), (784, 784, 110), (1_047, 1_047, 300)],
        Sound::Tune(notes) => notes,
    }
}

/// One channel of samples from -1 to 1, at `rate` a second.
pub fn samples(sound: Sound, rate: u32) -> Vec<f32> {
    let mut samples = Vec::new();
    for &(from, to, millis) in notes(sound) {
        let from = f32::from(from);
        let to = f32::from(to);
        let count = u32::from(millis) * rate / 1_000;
        let mut phase: f32 = 0.0;
        for index in 0..count {
            let along = index as f32 / count as f32;
            phase += TAU * (from + (to - from) * along) / rate as f32;
            // Starting and ending at zero keeps the note from clicking.
            let loudness = (along * ATTACK).min(1.0) * (1.0 - along);
            samples.push(VOLUME * loudness * (phase.sin() + OVERTONE * (3.0 * phase).sin()));
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_audible_and_free_of_clicks() {
        for sound in [Sound::Eat, Sound::Crash, Sound::Win, Sound::Tune(&[(700, 840, 25)])] {
            let samples = samples(sound, 48_000);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!(samples.len() < 48_000 && (0.1..0.5).contains(&peak));
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
