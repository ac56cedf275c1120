//! Adds up the sounds that play at the same time.

/// A very fast game makes more sounds than anyone can tell apart. The oldest then gives way.
const MOST_VOICES: usize = 16;

#[derive(Default)]
pub struct Mixer {
    /// What is left of each sound.
    voices: Vec<std::vec::IntoIter<f32>>,
}

impl Mixer {
    pub fn add(&mut self, samples: Vec<f32>) {
        if self.voices.len() == MOST_VOICES {
            self.voices.remove(0);
        }
        self.voices.push(samples.into_iter());
    }

    /// The next samples, or `None` once all is silent.
    pub fn next_block(&mut self, length: usize) -> Option<Vec<f32>> {
        self.voices.retain(|voice| voice.len() > 0);
        if self.voices.is_empty() {
            return None;
        }
        let mut next_sample = || self.voices.iter_mut().filter_map(Iterator::next).sum::<f32>();
        // This curve leaves quiet sounds as they are, and keeps loud ones from clipping.
        Some((0..length).map(|_| next_sample().tanh()).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_joins_one_that_is_playing_and_neither_is_cut() {
        let mut mixer = Mixer::default();
        mixer.add(vec![0.01; 5]);
        let mut heard = mixer.next_block(2).unwrap();
        mixer.add(vec![0.02; 2]);
        heard.extend(std::iter::from_fn(|| mixer.next_block(2)).flatten());
        let hundredths: Vec<f32> = heard.iter().map(|sample| (100.0 * sample).round()).collect();
        assert_eq!(hundredths, [1.0, 1.0, 3.0, 3.0, 1.0, 0.0]);
    }

    #[test]
    fn many_loud_sounds_stay_in_range() {
        let mut mixer = Mixer::default();
        for _ in 0..40 {
            mixer.add(vec![0.4]);
        }
        assert!((0.9..=1.0).contains(&mixer.next_block(1).unwrap()[0]));
    }
}
