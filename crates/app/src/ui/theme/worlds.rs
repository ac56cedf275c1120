//! The colours of the six worlds. Their scenery is in `tanchishe-drawing`.

use super::plain::DARK;
use super::{Hue, Theme};
use crate::ui::colour::rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    Fields,
    Coast,
    Orchard,
    Castle,
    Mirrors,
    Volcano,
}

impl World {
    /// In the order of the campaign.
    pub const ALL: [Self; 6] =
        [Self::Fields, Self::Coast, Self::Orchard, Self::Castle, Self::Mirrors, Self::Volcano];

    pub fn theme(self) -> &'static Theme {
        match self {
            Self::Fields => &FIELDS,
            Self::Coast => &COAST,
            Self::Orchard => &ORCHARD,
            Self::Castle => &CASTLE,
            Self::Mirrors => &MIRRORS,
            Self::Volcano => &VOLCANO,
        }
    }
}

const BLUE: Hue = Hue("blue", rgb(0x4a8cff));
const SKY_BLUE: Hue = Hue("blue", rgb(0x6cbcff));
const GREEN: Hue = Hue("green", rgb(0x7ddc55));
const ORANGE: Hue = Hue("orange", rgb(0xff9440));
const PINK: Hue = Hue("pink", rgb(0xf58ade));
const PURPLE: Hue = Hue("purple", rgb(0x8040c8));
const WHITE: Hue = Hue("white", rgb(0xf6f4ff));

const COMMON: Theme = Theme {
    text: rgb(0xffffff),
    warning: rgb(0xffb4a0),
    score: rgb(0xffffff),
    best: rgb(0xffd43b),
    end_text: rgb(0xffffff),
    end_score: rgb(0xffd43b),
    ..DARK
};

const FIELDS: Theme = Theme {
    name: "fields",
    world: Some(World::Fields),
    background: rgb(0x14361c),
    panel: rgb(0x256b36),
    muted: rgb(0xb2d4b0),
    accent: rgb(0xb4e06b),
    floor: [rgb(0xb4e06b), rgb(0xa8d75f)],
    wall: rgb(0x3e9a4d),
    head: rgb(0x3f74f0),
    colour_name: "blue",
    body: [rgb(0x3f74f0); 2],
    others: [PURPLE, ORANGE, PINK],
    food: rgb(0xf03e3e),
    end_panel: rgb(0x256b36),
    ..COMMON
};

const COAST: Theme = Theme {
    name: "coast",
    world: Some(World::Coast),
    background: rgb(0x0a3448),
    panel: rgb(0x12587a),
    muted: rgb(0xa6d0e2),
    accent: rgb(0xfbe9b7),
    floor: [rgb(0xfbe9b7), rgb(0xf5dfa4)],
    wall: rgb(0x7d8c9c),
    head: rgb(0x0f9d8f),
    colour_name: "green",
    body: [rgb(0x0f9d8f); 2],
    others: [BLUE, ORANGE, PINK],
    food: rgb(0xf03e3e),
    end_panel: rgb(0x12587a),
    ..COMMON
};

const ORCHARD: Theme = Theme {
    name: "orchard",
    world: Some(World::Orchard),
    background: rgb(0x43200f),
    panel: rgb(0x7a381c),
    muted: rgb(0xe6c0a0),
    accent: rgb(0xf7a941),
    floor: [rgb(0xfbdc9a), rgb(0xf6d186)],
    wall: rgb(0xd9622b),
    head: rgb(0x2f8f46),
    colour_name: "green",
    body: [rgb(0x2f8f46); 2],
    others: [BLUE, PURPLE, PINK],
    food: rgb(0xe82e3e),
    end_panel: rgb(0x7a381c),
    ..COMMON
};

const CASTLE: Theme = Theme {
    name: "castle",
    world: Some(World::Castle),
    background: rgb(0x20243a),
    panel: rgb(0x343a58),
    muted: rgb(0xa7aec8),
    accent: rgb(0xffd04a),
    floor: [rgb(0x3b405c), rgb(0x363b55)],
    wall: rgb(0xa7aec8),
    head: rgb(0xffd04a),
    colour_name: "yellow",
    body: [rgb(0xffd04a); 2],
    others: [SKY_BLUE, GREEN, PINK],
    food: rgb(0xff5a52),
    end_panel: rgb(0x343a58),
    ..COMMON
};

const MIRRORS: Theme = Theme {
    name: "mirrors",
    world: Some(World::Mirrors),
    background: rgb(0x1a0f3c),
    panel: rgb(0x432c88),
    muted: rgb(0xb2a4e0),
    accent: rgb(0x9be7ff),
    floor: [rgb(0x33216b), rgb(0x2d1c61)],
    wall: rgb(0x9be7ff),
    head: rgb(0xff7ad1),
    colour_name: "pink",
    body: [rgb(0xff7ad1); 2],
    others: [GREEN, ORANGE, WHITE],
    food: rgb(0xff4d4d),
    end_panel: rgb(0x432c88),
    ..COMMON
};

const VOLCANO: Theme = Theme {
    name: "volcano",
    world: Some(World::Volcano),
    background: rgb(0x1c0d0d),
    panel: rgb(0x55302a),
    muted: rgb(0xc8a8a0),
    accent: rgb(0xff8a2b),
    floor: [rgb(0x3d2a2b), rgb(0x362425)],
    wall: rgb(0xff8a2b),
    head: rgb(0x7ee8e0),
    colour_name: "blue",
    body: [rgb(0x7ee8e0); 2],
    others: [WHITE, GREEN, PINK],
    food: rgb(0xff4d4d),
    end_panel: rgb(0x55302a),
    ..COMMON
};

/// The cards that lie over any world.
pub const PAPER: Theme = Theme {
    name: "paper",
    background: rgb(0xffffff),
    panel: rgb(0xfffaf0),
    text: rgb(0x3a3120),
    muted: rgb(0x76684a),
    accent: rgb(0x3468e6),
    warning: rgb(0xc02818),
    score: rgb(0x3a3120),
    best: rgb(0xa85a00),
    end_panel: rgb(0xfffaf0),
    end_text: rgb(0x3a3120),
    end_score: rgb(0x3468e6),
    ..FIELDS
};
