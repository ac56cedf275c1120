//! The coats that achievements open: other colours and a pattern for a snake that plays alone.

use super::colour::{Rgb, rgb};
use super::skin::Skin;
use super::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coat {
    /// In the settings file, and in the message `coat-NAME`.
    pub(crate) name: &'static str,
    /// How many achievements open it.
    pub(crate) needs: usize,
    /// The body fades from the first to the second. None is near red, which food is.
    colours: [Rgb; 2],
    /// The skin whose markings it has.
    pub(super) pattern: Skin,
}

const fn coat(name: &'static str, needs: usize, from: u32, to: u32, pattern: Skin) -> Coat {
    Coat { name, needs, colours: [rgb(from), rgb(to)], pattern }
}

impl Coat {
    pub const ALL: [Self; 8] = [
        coat("sky", 1, 0x7fd4ff, 0x5a9cf5, Skin::Plain),
        coat("leopard", 3, 0xf2d9a0, 0xd8b878, Skin::Dotted),
        coat("orchid", 5, 0xe6b0ff, 0xa890ff, Skin::Plain),
        coat("jade", 7, 0x80f0c8, 0x30c0a0, Skin::Ringed),
        coat("frost", 10, 0xffffff, 0xa8d0e8, Skin::Crossed),
        coat("aurora", 13, 0x70ffb0, 0xb090ff, Skin::Plain),
        coat("peacock", 16, 0x40e0d0, 0x70a0ff, Skin::Ringed),
        coat("dragon", 20, 0xfff0b0, 0x60d890, Skin::Crossed),
    ];

    /// One of many that differ from each other, by colour or by pattern.
    pub(crate) fn numbered(number: usize) -> Self {
        let coat = Self::ALL[number % Self::ALL.len()];
        Self { pattern: Skin::of_seat(coat.pattern as usize + number / Self::ALL.len()), ..coat }
    }

    /// What the settings can say: a coat, or `None` for the theme's own snake.
    pub(crate) fn choices() -> Vec<Option<Self>> {
        [None].into_iter().chain(Self::ALL.map(Some)).collect()
    }

    pub(crate) fn choice_name(choice: Option<Self>) -> &'static str {
        choice.map_or("plain", |coat| coat.name)
    }

    pub(super) fn colour(self, theme: &Theme, index: usize, length: usize) -> Rgb {
        let own = match index {
            0 if theme.world.is_none() => self.colours[0].toward(Rgb::WHITE, 30),
            _ => self.colours[0].toward(self.colours[1], 100 * index / length.max(12)),
        };
        // A world's snake has an outline, so it can stay bright on a light floor.
        let needs_darkening = theme.floor[0].is_light() && theme.world.is_none();
        if needs_darkening { own.toward(Rgb::BLACK, 48) } else { own }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::theme::ThemeName;

    #[test]
    fn no_coat_has_the_colour_of_food_in_any_theme() {
        for (coat, theme) in
            Coat::ALL.iter().flat_map(|coat| ThemeName::ALL.map(|theme| (coat, theme)))
        {
            let food = theme.theme().food;
            let case = (coat.name, theme);
            for colour in (0..12).map(|index| coat.colour(theme.theme(), index, 12)) {
                let gaps = [(colour.0, food.0), (colour.1, food.1), (colour.2, food.2)];
                assert!(gaps.iter().any(|(a, b)| a.abs_diff(*b) > 40), "{case:?}");
            }
        }
    }
}
