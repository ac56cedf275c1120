//! Colours, and how well one shows against another.

use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

pub const fn rgb(hex: u32) -> Rgb {
    Rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The light that each value of an sRGB channel gives, from 0 to 1.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|value| {
        let share = value as f32 / 255.0;
        if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
    })
});

impl Rgb {
    pub const BLACK: Self = Self(0, 0, 0);
    pub const WHITE: Self = Self(255, 255, 255);

    /// This colour, taken `percent` of the way to `other`.
    #[must_use]
    pub fn toward(self, other: Self, percent: usize) -> Self {
        let mix = |a: u8, b: u8| {
            ((usize::from(a) * (100 - percent) + usize::from(b) * percent) / 100) as u8
        };
        Self(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    pub fn is_light(self) -> bool {
        2 * u32::from(self.0) + 5 * u32::from(self.1) + u32::from(self.2) > 8 * 140
    }

    /// The contrast ratio as WCAG defines it, from 1 to 21.
    pub fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(1.0 / ratio)
    }

    fn luminance(self) -> f32 {
        let linear = |channel: u8| LINEAR[usize::from(channel)];
        0.2126 * linear(self.0) + 0.7152 * linear(self.1) + 0.0722 * linear(self.2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contrast_has_the_published_values() {
        assert!((Rgb::BLACK.contrast(Rgb::WHITE) - 21.0).abs() < 0.01);
        assert!((Rgb::WHITE.contrast(rgb(0x767676)) - 4.54).abs() < 0.01);
    }
}
