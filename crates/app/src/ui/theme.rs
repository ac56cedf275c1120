//! Looks, as data that every front end can draw.

mod plain;
mod worlds;

use tanchishe_engine::Mode;
use tanchishe_formats::value;
use tanchishe_text::Message;

pub use self::worlds::World;
use super::colour::{Rgb, rgb};
use super::skin::Skin;

/// The least contrast ratio between the floor and anything that matters on it.
const LEAST_CONTRAST: f32 = 3.2;
const PORTALS: [Rgb; 4] = [rgb(0x30c8e0), rgb(0xc080ff), rgb(0xf09030), rgb(0xf070a8)];

/// How the things on the board are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A rounded body with eyes, and fruit.
    Smooth,
    /// Whole cells of colour.
    Blocks,
    /// Squares with a gap between them, and round food.
    Tiles,
    /// `□`, `●` and `★`, on the terminal's own background.
    Symbols,
    /// Each thing has its own outline, so that colour is not needed.
    Marked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    World(World),
    Dark,
    Console,
    Worm,
    Sprint,
    Arcade,
    Contrast,
}

impl ThemeName {
    pub const ALL: [Self; 12] = [
        Self::World(World::Fields),
        Self::World(World::Coast),
        Self::World(World::Orchard),
        Self::World(World::Castle),
        Self::World(World::Mirrors),
        Self::World(World::Volcano),
        Self::Dark,
        Self::Console,
        Self::Worm,
        Self::Sprint,
        Self::Arcade,
        Self::Contrast,
    ];

    pub fn name(self) -> &'static str {
        self.theme().name
    }

    pub fn parse(text: &str) -> Result<Self, Message> {
        value::choice(todays_name(text), &Self::ALL, Self::name)
    }

    /// What the settings can say: a theme, or `None` for each game's own.
    pub(crate) fn choices() -> Vec<Option<Self>> {
        [None].into_iter().chain(Self::ALL.map(Some)).collect()
    }

    pub(crate) fn choice_name(choice: Option<Self>) -> &'static str {
        choice.map_or("auto", Self::name)
    }

    pub(crate) fn parse_choice(text: &str) -> Result<Option<Self>, Message> {
        value::choice(todays_name(text), &Self::choices(), Self::choice_name)
    }

    /// The theme that shares a mode's name. Such a mode has controls of its own too.
    pub fn of_mode(mode: Mode) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == mode.name())
    }

    pub fn theme(self) -> &'static Theme {
        match self {
            Self::World(world) => world.theme(),
            Self::Dark => &plain::DARK,
            Self::Console => &plain::CONSOLE,
            Self::Worm => &plain::WORM,
            Self::Sprint => &plain::SPRINT,
            Self::Arcade => &plain::ARCADE,
            Self::Contrast => &plain::CONTRAST,
        }
    }
}

/// Settings and links that people have kept call the dark theme `classic`.
fn todays_name(text: &str) -> &str {
    if text.trim().eq_ignore_ascii_case("classic") { plain::DARK.name } else { text }
}

/// A snake's colour, and what it is called, as in the message `snake-green`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Hue(&'static str, Rgb);

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    name: &'static str,
    pub shape: Shape,
    /// A world has scenery, and its pages are light cards.
    pub world: Option<World>,
    pub background: Rgb,
    pub panel: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    pub accent: Rgb,
    pub warning: Rgb,
    pub score: Rgb,
    pub best: Rgb,
    /// The two colours of the chequered floor.
    pub floor: [Rgb; 2],
    pub wall: Rgb,
    pub head: Rgb,
    /// What its own snake's colour is called, as in the message `snake-green`.
    colour_name: &'static str,
    /// The body fades from the first colour to the second.
    pub body: [Rgb; 2],
    /// The second, third and fourth snakes.
    others: [Hue; 3],
    pub food: Rgb,
    pub end_panel: Rgb,
    pub end_text: Rgb,
    pub end_score: Rgb,
}

impl Theme {
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The colour of a snake's cell number `index`, counted from the head.
    pub fn snake_colour(&self, skin: Skin, index: usize, length: usize) -> Rgb {
        match self.other_hue(skin) {
            None if index == 0 => self.head,
            None => self.body[0].toward(self.body[1], 100 * index / length.max(12)),
            // A world's snake has a face, so its head needs no other colour.
            Some(Hue(_, own)) if index == 0 && self.world.is_none() => own.toward(self.text, 35),
            Some(Hue(_, own)) => own,
        }
    }

    /// What to call a snake by its colour.
    pub(crate) fn snake_name(&self, skin: Skin) -> Message {
        let colour = self.other_hue(skin).map_or(self.colour_name, |Hue(name, _)| name);
        Message::new(format!("snake-{colour}"))
    }

    fn other_hue(&self, skin: Skin) -> Option<Hue> {
        match skin {
            Skin::Plain => None,
            Skin::Dotted => Some(self.others[0]),
            Skin::Crossed => Some(self.others[1]),
            Skin::Ringed => Some(self.others[2]),
        }
    }

    pub fn portal_colour(&self, pair: Option<usize>) -> Rgb {
        pair.map_or(self.muted, |pair| PORTALS[pair % PORTALS.len()])
    }

    /// The colour for writing on the floor.
    pub fn floor_ink(&self) -> Rgb {
        if self.floor[0].is_light() { rgb(0x1c2430) } else { self.text }
    }

    pub fn stands_out(&self, colour: Rgb) -> bool {
        self.floor.iter().all(|&floor| colour.contrast(floor) >= LEAST_CONTRAST)
    }

    /// The colour, darkened on a light floor or lightened on a dark one until it stands out.
    pub fn standing_out(&self, colour: Rgb) -> Rgb {
        let extreme = if self.floor[0].is_light() { Rgb::BLACK } else { Rgb::WHITE };
        let mut shades = (0..100).step_by(5).map(|percent| colour.toward(extreme, percent));
        shades.find(|&shade| self.stands_out(shade)).unwrap_or(extreme)
    }

    /// The colours of a page in the window. A terminal has no cards, and uses the theme's own.
    pub fn of_cards(&'static self) -> &'static Self {
        if self.world.is_some() { &worlds::PAPER } else { self }
    }
}
