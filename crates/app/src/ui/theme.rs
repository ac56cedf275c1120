//! Looks, as data that every front end can draw.

use tanchishe_engine::Mode;
use tanchishe_formats::value;
use tanchishe_text::Message;

use super::skin::Skin;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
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
}

pub(super) const fn rgb(hex: u32) -> Rgb {
    Rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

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
    Classic,
    Console,
    Worm,
    Sprint,
    Arcade,
    Contrast,
}

impl ThemeName {
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Console, Self::Worm, Self::Sprint, Self::Arcade, Self::Contrast];

    pub fn name(self) -> &'static str {
        self.theme().name
    }

    pub fn parse(text: &str) -> Result<Self, Message> {
        value::choice(text, &Self::ALL, Self::name)
    }

    /// What the settings can say: a theme, or `None` for each mode's own.
    pub(crate) fn choices() -> Vec<Option<Self>> {
        [None].into_iter().chain(Self::ALL.map(Some)).collect()
    }

    pub(crate) fn choice_name(choice: Option<Self>) -> &'static str {
        choice.map_or("auto", Self::name)
    }

    /// A mode's own theme is the one that shares its name.
    pub fn of_mode(mode: Mode) -> Self {
        Self::ALL.into_iter().find(|theme| theme.name() == mode.name()).unwrap_or(Self::Classic)
    }

    pub fn theme(self) -> &'static Theme {
        match self {
            Self::Classic => &CLASSIC,
            Self::Console => &CONSOLE,
            Self::Worm => &WORM,
            Self::Sprint => &SPRINT,
            Self::Arcade => &ARCADE,
            Self::Contrast => &CONTRAST,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    name: &'static str,
    pub shape: Shape,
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
    pub food: Rgb,
    pub end_panel: Rgb,
    pub end_text: Rgb,
    pub end_score: Rgb,
}

const CLASSIC: Theme = Theme {
    name: "classic",
    shape: Shape::Smooth,
    background: rgb(0x0f1c1a),
    panel: rgb(0x1a2e2a),
    text: rgb(0xecf5e9),
    muted: rgb(0x93ada3),
    accent: rgb(0x9be564),
    warning: rgb(0xff9a85),
    score: rgb(0xecf5e9),
    best: rgb(0xffd166),
    floor: [rgb(0x1d3a32), rgb(0x214038)],
    wall: rgb(0x4b7262),
    head: rgb(0xb4f06e),
    colour_name: "green",
    body: [rgb(0x93de5a), rgb(0x2fb389)],
    food: rgb(0xff5d5d),
    end_panel: rgb(0x2d4f45),
    end_text: rgb(0xecf5e9),
    end_score: rgb(0xffd166),
};

/// Greys for the themes whose colour is all on the board.
const DARK: Theme = Theme {
    background: rgb(0x121212),
    panel: rgb(0x262626),
    text: rgb(0xeeeeee),
    muted: rgb(0xa0a0a0),
    score: rgb(0xeeeeee),
    end_panel: rgb(0x444444),
    end_text: rgb(0xeeeeee),
    ..CLASSIC
};

/// Its colours are middling, to show on a light terminal as well as a dark one.
const CONSOLE: Theme = Theme {
    name: "console",
    shape: Shape::Symbols,
    accent: rgb(0x00afaf),
    best: rgb(0xd78700),
    muted: rgb(0x8a8a8a),
    warning: rgb(0xd75f5f),
    floor: [rgb(0x121212); 2],
    wall: rgb(0x8a8a8a),
    head: rgb(0x00afd7),
    body: [rgb(0x00af5f); 2],
    food: rgb(0xd78700),
    end_score: rgb(0xd78700),
    ..DARK
};

const WORM: Theme = Theme {
    name: "worm",
    shape: Shape::Blocks,
    accent: rgb(0x5fd75f),
    floor: [rgb(0x303030); 2],
    wall: rgb(0x6c6c6c),
    head: rgb(0x87ff87),
    body: [rgb(0x00c000); 2],
    food: rgb(0xff2020),
    ..DARK
};

const SPRINT: Theme = Theme {
    name: "sprint",
    shape: Shape::Blocks,
    background: rgb(0xdde2e8),
    panel: rgb(0xffffff),
    text: rgb(0x1c2430),
    muted: rgb(0x566070),
    accent: rgb(0x1d56d8),
    warning: rgb(0xc01818),
    score: rgb(0x1040e0),
    best: rgb(0xd81818),
    floor: [rgb(0xf8f8f8); 2],
    wall: rgb(0x7b8798),
    head: rgb(0xe81818),
    colour_name: "yellow",
    body: [rgb(0xf0c000); 2],
    food: rgb(0x000000),
    end_panel: rgb(0xffffff),
    end_text: rgb(0x1c2430),
    end_score: rgb(0x1040e0),
};

const ARCADE: Theme = Theme {
    name: "arcade",
    shape: Shape::Tiles,
    accent: rgb(0xd79bff),
    floor: [rgb(0x000000); 2],
    wall: rgb(0x4e4e6a),
    head: rgb(0x9400d3),
    body: [rgb(0x10b030); 2],
    food: rgb(0xffe600),
    end_panel: rgb(0xfff8dc),
    end_text: rgb(0x30281c),
    end_score: rgb(0xe00000),
    ..DARK
};

const CONTRAST: Theme = Theme {
    name: "contrast",
    shape: Shape::Marked,
    background: rgb(0x000000),
    panel: rgb(0x1c1c1c),
    text: rgb(0xffffff),
    muted: rgb(0xd0d0d0),
    accent: rgb(0xffff00),
    warning: rgb(0xffff00),
    score: rgb(0xffffff),
    best: rgb(0xffff00),
    floor: [rgb(0x000000); 2],
    wall: rgb(0xffffff),
    head: rgb(0xffff00),
    colour_name: "white",
    body: [rgb(0xffffff); 2],
    food: rgb(0x00ffff),
    end_panel: rgb(0x000000),
    end_text: rgb(0xffffff),
    end_score: rgb(0xffff00),
};

/// Hues that show on any floor, as those of the patterned snakes do.
const PORTALS: [Rgb; 4] = [rgb(0x30c8e0), rgb(0xc080ff), rgb(0xf09030), rgb(0xf070a8)];

impl Theme {
    /// The colour of a snake's cell number `index`, counted from the head.
    pub fn snake_colour(&self, skin: Skin, index: usize, length: usize) -> Rgb {
        let own = match skin {
            Skin::Plain if index == 0 => return self.head,
            Skin::Plain => return self.body[0].toward(self.body[1], 100 * index / length.max(12)),
            Skin::Dotted => rgb(0x4aa8ff),
            Skin::Crossed => rgb(0xff9440),
            Skin::Ringed => rgb(0xe070d8),
        };
        if index == 0 { own.toward(self.text, 35) } else { own }
    }

    /// What to call a snake by its colour.
    pub(crate) fn snake_name(&self, skin: Skin) -> Message {
        let colour = match skin {
            Skin::Plain => self.colour_name,
            Skin::Dotted => "blue",
            Skin::Crossed => "orange",
            Skin::Ringed => "pink",
        };
        Message::new(format!("snake-{colour}"))
    }

    pub fn portal_colour(&self, pair: Option<usize>) -> Rgb {
        pair.map_or(self.muted, |pair| PORTALS[pair % PORTALS.len()])
    }
}
