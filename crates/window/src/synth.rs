//! The sounds, made from sine waves.

use std::f32::consts::TAU;

use tanchishe_app::Sound;

/// Each note slides from one pitch to another, in hertz, over some seconds.
fn notes(sound: Sound) -> &'static [(f32, f32, f32)] {
    match sound {
        Sound::Eat => &[(620.0, 990.0, 0.08)],
        Sound::Crash => &[(240.0, 70.0, 0.28)],
        Sound::Win => &[
            (523.0, 523.0, 0.11),
            (659.0, 659.0, 0.11),
            (784.0, 784.0, 0.11),
            (1047.0, 1047.0, 0.3),
        ],
    }
}

/// One channel of samples from -1 to 1, at `rate` a second.
pub fn samples(sound: Sound, rate: u32) -> Vec<f32> {
    let mut samples = Vec::new();
    for &(from, to, seconds) in notes(sound) {
        let count = (seconds * rate as f32) as usize;
        let mut phase = 0.0;
        samples.extend((0..count).map(|index| {
            let along = index as f32 / count as f32;
            phase += TAU * (from + (to - from) * along) / rate as f32;
            // Starting and ending at zero keeps the note from clicking.
            let loudness = (along * 30.0).min(1.0) * (1.0 - along);
            0.25 * loudness * (phase.sin() + 0.25 * (3.0 * phase).sin())
        }));
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_short_audible_and_free_of_clicks() {
        for sound in [Sound::Eat, Sound::Crash, Sound::Win] {
            let samples = samples(sound, 48_000);
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!(samples.len() < 48_000 && (0.1..0.5).contains(&peak));
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
