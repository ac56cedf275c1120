//! The colours of one frame of a GIF, which can have only 256.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tanchishe_app::Rgb;

/// The index that stands for a pixel which has not changed.
pub const TRANSPARENT: u8 = 255;

/// The commonest colours are kept exactly, so that floor which a snake has left shows no trace. The
/// rest are smoothed edges, and get the nearest of those.
pub struct Palette {
    colours: Vec<Rgb>,
    indices: BTreeMap<Rgb, u8>,
}

impl Palette {
    pub fn of(pixels: impl Iterator<Item = Rgb>) -> Self {
        let mut counts: BTreeMap<Rgb, usize> = BTreeMap::new();
        for pixel in pixels {
            *counts.entry(pixel).or_default() += 1;
        }
        let mut colours: Vec<Rgb> = counts.keys().copied().collect();
        colours.sort_by_key(|colour| Reverse(counts[colour]));
        colours.truncate(TRANSPARENT.into());
        let nearest = |wanted: Rgb| {
            (0..=u8::MAX).zip(&colours).min_by_key(|&(_, &colour)| distance(colour, wanted))
        };
        let indices =
            counts.keys().filter_map(|&colour| Some((colour, nearest(colour)?.0))).collect();
        Self { colours, indices }
    }

    pub fn index_of(&self, colour: Rgb) -> u8 {
        self.indices[&colour]
    }

    /// Red, green and blue for each of the 256 indices.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> =
            self.colours.iter().flat_map(|&Rgb(red, green, blue)| [red, green, blue]).collect();
        bytes.resize(3 * 256, 0);
        bytes
    }
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    let gaps = [one.0.abs_diff(other.0), one.1.abs_diff(other.1), one.2.abs_diff(other.2)];
    gaps.into_iter().map(|gap| u32::from(gap).pow(2)).sum()
}
