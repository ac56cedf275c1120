//! A theme's colours, as near as this terminal gets to them.

use ratatui_core::buffer::Buffer;
use ratatui_core::style::{Color, Style};
use tanchishe_app::{Rgb, Shape, Theme};

use crate::abilities::{Abilities, Colours};

const BLACK: Color = Color::Indexed(0);
const BLUE: Color = Color::Indexed(4);
const CYAN: Color = Color::Indexed(6);
const WHITE: Color = Color::Indexed(7);
/// A colour whose channels differ by less than this counts as a grey.
const GREY_SPREAD: u8 = 64;

#[derive(Clone, Copy)]
pub struct Palette {
    pub theme: &'static Theme,
    pub abilities: Abilities,
}

impl Palette {
    /// Whether there are enough colours for them alone to tell things apart.
    pub fn is_rich(self) -> bool {
        self.abilities.colours >= Colours::Indexed
    }

    /// Whether backgrounds are painted. Otherwise the terminal's own shows through.
    pub fn paints(self) -> bool {
        self.is_rich() && self.theme.shape != Shape::Symbols
    }

    pub fn colour(self, rgb: Rgb) -> Color {
        let Rgb(red, green, blue) = rgb;
        match self.abilities.colours {
            Colours::None => Color::Reset,
            Colours::Sixteen if self.is_plain_in_sixteen(rgb) => Color::Reset,
            Colours::Sixteen => nearest_hue(rgb),
            Colours::Indexed => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
            }
            Colours::True => Color::Rgb(red, green, blue),
        }
    }

    /// A world's tinted labels would become loud, and its walls must not get the hue of its food.
    fn is_plain_in_sixteen(self, rgb: Rgb) -> bool {
        let &Theme { muted, wall, food, .. } = self.theme;
        rgb == muted || (rgb == wall && nearest_hue(wall) == nearest_hue(food))
    }

    /// A window gives a world's things an outline. Here their own colour must stand out.
    pub fn on_floor(self, rgb: Rgb) -> Rgb {
        if self.theme.world.is_some() && self.paints() { self.theme.standing_out(rgb) } else { rgb }
    }

    pub fn ink(self, rgb: Rgb) -> Style {
        // On an unknown background, only the terminal's own text colour is sure to show.
        let own = !self.paints() && (rgb == self.theme.text || rgb == self.theme.end_text);
        Style::new().fg(if own { Color::Reset } else { self.colour(rgb) })
    }

    pub fn paper(self, rgb: Rgb) -> Style {
        Style::new().bg(if self.paints() { self.colour(rgb) } else { Color::Reset })
    }

    /// What this terminal needs done to a whole frame.
    pub fn finish(self, frame: &mut Buffer) {
        for cell in &mut frame.content {
            // The basic hues can all be read on black, and yellow cannot be read on white.
            if self.abilities.colours == Colours::Sixteen {
                cell.bg = BLACK;
                if cell.fg == Color::Reset {
                    cell.fg = WHITE;
                }
            }
            // No blank follows these, so a terminal that draws them wide would lose a character.
            match cell.symbol() {
                "“" | "”" if self.abilities.wide_symbols => {
                    cell.set_char('"');
                }
                "…" if self.abilities.wide_symbols || !self.abilities.unicode => {
                    cell.set_char('~');
                }
                _ => {}
            }
        }
    }

    /// The focused control, or a heading that must catch the eye.
    pub fn highlight(self) -> Style {
        if self.paints() {
            self.ink(self.theme.background).patch(self.paper(self.theme.accent))
        } else {
            self.ink(self.theme.accent).reversed()
        }
    }
}

/// One of the six basic hues. A grey becomes the terminal's own colour.
fn nearest_hue(Rgb(red, green, blue): Rgb) -> Color {
    let low = red.min(green).min(blue);
    let high = red.max(green).max(blue);
    if high - low < GREY_SPREAD {
        return Color::Reset;
    }
    // A basic colour's number has a bit for each of red, green and blue.
    let lit = |channel: u8| u8::from(channel > low.midpoint(high));
    let hue = Color::Indexed(lit(red) + 2 * lit(green) + 4 * lit(blue));
    // Many terminals have a blue that is too dark to read on black.
    if hue == BLUE { CYAN } else { hue }
}

#[cfg(test)]
mod tests {
    use tanchishe_app::World;

    use super::*;

    #[test]
    fn in_sixteen_colours_no_worlds_food_has_the_hue_of_its_snake_or_its_walls() {
        let abilities = Abilities { colours: Colours::Sixteen, unicode: true, wide_symbols: false };
        for theme in World::ALL.map(World::theme) {
            let palette = Palette { theme, abilities };
            let [food, head, wall] =
                [theme.food, theme.head, theme.wall].map(|rgb| palette.colour(rgb));
            assert!(food != head && food != wall && head != BLUE, "{}", theme.name());
        }
    }
}
