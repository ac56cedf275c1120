//! The themes that have no scenery.

use super::{Hue, Shape, Theme};
use crate::ui::colour::rgb;

const OTHERS: [Hue; 3] =
    [Hue("blue", rgb(0x4aa8ff)), Hue("orange", rgb(0xff9440)), Hue("pink", rgb(0xe070d8))];

pub const DARK: Theme = Theme {
    name: "dark",
    shape: Shape::Smooth,
    world: None,
    others: OTHERS,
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
const GREYS: Theme = Theme {
    background: rgb(0x121212),
    panel: rgb(0x262626),
    text: rgb(0xeeeeee),
    muted: rgb(0xa0a0a0),
    score: rgb(0xeeeeee),
    end_panel: rgb(0x444444),
    end_text: rgb(0xeeeeee),
    ..DARK
};

/// Its colours are middling, to show on a light terminal as well as a dark one.
pub const CONSOLE: Theme = Theme {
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
    ..GREYS
};

pub const WORM: Theme = Theme {
    name: "worm",
    shape: Shape::Blocks,
    accent: rgb(0x5fd75f),
    floor: [rgb(0x303030); 2],
    wall: rgb(0x6c6c6c),
    head: rgb(0x87ff87),
    body: [rgb(0x00c000); 2],
    food: rgb(0xff2020),
    ..GREYS
};

pub const SPRINT: Theme = Theme {
    name: "sprint",
    shape: Shape::Blocks,
    world: None,
    others: OTHERS,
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

pub const ARCADE: Theme = Theme {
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
    ..GREYS
};

pub const CONTRAST: Theme = Theme {
    name: "contrast",
    shape: Shape::Marked,
    world: None,
    others: OTHERS,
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
