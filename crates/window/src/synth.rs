//! The sounds, made from sine waves.

use std::f32::consts::TAU;
use std::time::Duration;

use tanchishe_app::{Note, Sound, star_landing};

/// The height of a note at full volume. It leaves room for three at once.
const PEAK: f32 = 0.33;
/// Quick meals rise by a semitone each, up to this many.
const HIGHEST_STREAK: u8 = 12;
/// How loud the third harmonic is beside the note itself.
const OVERTONE: f32 = 0.25;
/// A note reaches full loudness after one part in this many of its length.
const ATTACK: f32 = 30.0;

/// Each note slides from one frequency to another, in hertz, over some milliseconds.
fn notes(sound: Sound) -> &'static [Note] {
    match sound {
        Sound::Eat { .. } => &[(620, 990, 80)],
        Sound::Crash => &[(240, 70, 280)],
        Sound::Win => &[(523, 523, 110), (659, 659, 110), (784, 784, 110), (1_047, 1_047, 300)],
        Sound::Star(_) => &[(1_319, 1_319, 260)],
        Sound::Tune(notes) => notes,
    }
}

/// How many semitones above its notes a sound is played.
fn transposition(sound: Sound) -> u8 {
    match sound {
        Sound::Eat { streak } => streak.min(HIGHEST_STREAK),
        // The three stars make a major chord.
        Sound::Star(index) => [0, 4, 7][usize::from(index)],
        _ => 0,
    }
}

/// One channel of samples from -1 to 1, at `rate` a second. `volume` is in percent.
pub fn samples(sound: Sound, volume: u8, rate: u32) -> Vec<f32> {
    let delay = if let Sound::Star(index) = sound { star_landing(index) } else { Duration::ZERO };
    let mut samples = vec![0.0; (delay.as_secs_f32() * rate as f32) as usize];
    let pitch = (f32::from(transposition(sound)) / 12.0).exp2();
    // The ear hears a square as even steps.
    let peak = PEAK * (f32::from(volume) / 100.0).powi(2);
    for &(from, to, millis) in notes(sound) {
        let from = pitch * f32::from(from);
        let to = pitch * f32::from(to);
        let count = u32::from(millis) * rate / 1_000;
        let mut phase: f32 = 0.0;
        for index in 0..count {
            let along = index as f32 / count as f32;
            phase += TAU * (from + (to - from) * along) / rate as f32;
            // Starting and ending at zero keeps the note from clicking.
            let loudness = (along * ATTACK).min(1.0) * (1.0 - along);
            samples.push(peak * loudness * (phase.sin() + OVERTONE * (3.0 * phase).sin()));
        }
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()))
    }

    #[test]
    fn quick_meals_rise_to_an_octave_and_no_further() {
        let crossings = |streak| {
            let samples = samples(Sound::Eat { streak }, 100, 48_000);
            samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        assert_eq!([0, 1, 12, 40].map(crossings), [64, 68, 128, 128]);
    }

    #[test]
    fn half_the_volume_is_a_quarter_of_the_height() {
        let at = |volume| peak(&samples(Sound::Crash, volume, 48_000));
        assert!((at(100) / at(50) - 4.0).abs() < 0.01);
    }

    #[test]
    fn sounds_are_short_audible_and_free_of_clicks() {
        for sound in [
            Sound::Eat { streak: 0 },
            Sound::Star(0),
            Sound::Crash,
            Sound::Win,
            Sound::Tune(&[(700, 840, 25)]),
        ] {
            let samples = samples(sound, 100, 48_000);
            assert!(samples.len() < 48_000 && (0.1..0.5).contains(&peak(&samples)));
            assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
