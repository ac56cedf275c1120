//! The scenery of the six worlds. Their floors, walls and snakes have their colours from the theme.

use tanchishe_app::{Rgb, World, rgb};

use super::Mark::{Disc, Line, Polygon};
use super::{Ornaments, Scenery};

pub fn scenery(world: World) -> &'static Scenery {
    match world {
        World::Fields => &FIELDS,
        World::Coast => &COAST,
        World::Orchard => &ORCHARD,
        World::Castle => &CASTLE,
        World::Mirrors => &MIRRORS,
        World::Volcano => &VOLCANO,
    }
}

const BUSH: Rgb = rgb(0x378242);
const GRASS: Rgb = rgb(0x8cc24c);
const LEAVES: Rgb = rgb(0x55b25f);
#[rustfmt::skip]
const FIELDS: Scenery = Scenery {
    surround: rgb(0x3f8f4a),
    wall_side: rgb(0x22632f),
    glows: false,
    on_surround: Ornaments(&[
        &[Disc((0.0, 0.0), 0.5, BUSH), Disc((0.44, 0.18), 0.34, BUSH), Disc((-0.12, -0.1), 0.24, rgb(0x3b8946))],
        &[Disc((0.0, 0.0), 0.36, BUSH), Disc((-0.34, 0.12), 0.26, BUSH)],
        &[Line(&[(-0.2, -0.2), (-0.06, 0.1), (0.0, -0.3)], 0.06, rgb(0x52a45a)), Line(&[(0.08, 0.1), (0.22, -0.18)], 0.06, rgb(0x52a45a))],
    ]),
    on_floor: Ornaments(&[
        &[Line(&[(-0.12, 0.1), (-0.17, -0.06)], 0.06, GRASS), Line(&[(0.0, 0.1), (0.0, -0.12)], 0.06, GRASS), Line(&[(0.12, 0.1), (0.17, -0.06)], 0.06, GRASS)],
    ]),
    on_walls: Ornaments(&[
        &[Disc((-0.15, -0.08), 0.17, LEAVES), Disc((0.19, 0.12), 0.12, LEAVES)],
        &[Disc((0.13, -0.08), 0.18, LEAVES), Disc((-0.2, 0.14), 0.11, LEAVES)],
        &[Disc((-0.12, 0.06), 0.19, LEAVES), Disc((0.19, -0.14), 0.07, rgb(0xfff3b0))],
    ]),
};

const WAVE: &[(f32, f32)] = &[
    (-0.5, 0.0),
    (-0.42, -0.04),
    (-0.33, -0.08),
    (-0.25, -0.09),
    (-0.17, -0.08),
    (-0.08, -0.04),
    (0.0, 0.0),
    (0.08, 0.04),
    (0.17, 0.08),
    (0.25, 0.09),
    (0.33, 0.08),
    (0.42, 0.05),
    (0.5, 0.0),
];
const RIPPLE: &[(f32, f32)] = &[
    (-0.25, 0.0),
    (-0.19, -0.04),
    (-0.12, -0.05),
    (-0.06, -0.04),
    (0.0, 0.0),
    (0.06, 0.04),
    (0.12, 0.05),
    (0.19, 0.04),
    (0.25, 0.0),
];
const WET_ROCK: Rgb = rgb(0xaab6c2);
#[rustfmt::skip]
const COAST: Scenery = Scenery {
    surround: rgb(0x1f93c2),
    wall_side: rgb(0x4c596a),
    glows: false,
    on_surround: Ornaments(&[&[Line(WAVE, 0.09, rgb(0x54b9de))]]),
    on_floor: Ornaments(&[
        &[Line(RIPPLE, 0.06, rgb(0xe6c884))],
        &[Disc((-0.12, 0.04), 0.05, rgb(0xe6c884)), Disc((0.1, -0.06), 0.04, rgb(0xe6c884))],
    ]),
    on_walls: Ornaments(&[
        &[Line(&[(-0.25, -0.1), (-0.1, -0.19), (0.12, -0.18)], 0.09, WET_ROCK)],
        &[Line(&[(-0.14, -0.17), (0.08, -0.18), (0.24, -0.08)], 0.09, WET_ROCK), Disc((-0.14, 0.15), 0.07, rgb(0x6c7a8a))],
    ]),
};

const TREE: Rgb = rgb(0x984523);
const FALLEN_LEAF: &[(f32, f32)] =
    &[(-0.17, 0.07), (-0.09, -0.07), (0.05, -0.11), (0.18, -0.07), (0.1, 0.06), (-0.03, 0.1)];
#[rustfmt::skip]
const ORCHARD: Scenery = Scenery {
    surround: rgb(0xa8502a),
    wall_side: rgb(0x843014),
    glows: false,
    on_surround: Ornaments(&[
        &[Disc((0.0, 0.0), 0.56, TREE), Disc((-0.14, -0.12), 0.28, rgb(0xa04b27))],
        &[Disc((0.0, 0.0), 0.4, TREE)],
        &[Polygon(FALLEN_LEAF, rgb(0xcf7430))],
    ]),
    on_floor: Ornaments(&[&[Polygon(FALLEN_LEAF, rgb(0xedb862))]]),
    on_walls: Ornaments(&[
        &[Disc((-0.13, -0.06), 0.2, rgb(0xee8536)), Disc((0.2, 0.12), 0.13, rgb(0xf7a941))],
        &[Disc((0.12, -0.04), 0.21, rgb(0xee8536)), Disc((-0.2, 0.1), 0.12, rgb(0xf7a941))],
    ]),
};

const MORTAR: Rgb = rgb(0x858dab);
#[rustfmt::skip]
const CASTLE: Scenery = Scenery {
    surround: rgb(0x20243a),
    wall_side: rgb(0x69708f),
    glows: false,
    on_surround: Ornaments(&[
        &[Polygon(&[(-0.5, -0.22), (0.5, -0.22), (0.5, 0.22), (-0.5, 0.22)], rgb(0x282d47))],
        &[Polygon(&[(-0.6, -0.4), (0.3, -0.4), (0.3, -0.04), (-0.6, -0.04)], rgb(0x282d47)), Polygon(&[(-0.2, 0.04), (0.7, 0.04), (0.7, 0.4), (-0.2, 0.4)], rgb(0x2c324e))],
    ]),
    on_floor: Ornaments(&[&[Line(&[(-0.2, -0.12), (0.0, -0.02), (0.05, 0.18)], 0.05, rgb(0x353a55))]]),
    on_walls: Ornaments(&[
        &[Line(&[(-0.4, 0.0), (0.4, 0.0)], 0.05, MORTAR), Line(&[(-0.12, -0.32), (-0.12, 0.0)], 0.05, MORTAR), Line(&[(0.16, 0.0), (0.16, 0.32)], 0.05, MORTAR)],
    ]),
};

const GLINT: Rgb = rgb(0x4c3896);
#[rustfmt::skip]
const MIRRORS: Scenery = Scenery {
    surround: rgb(0x1a0f3c),
    wall_side: rgb(0x4b9fd6),
    glows: true,
    on_surround: Ornaments(&[
        &[Polygon(&[(0.0, -0.44), (0.25, 0.0), (0.0, 0.44), (-0.25, 0.0)], rgb(0x271857)), Polygon(&[(0.0, -0.44), (0.25, 0.0), (0.0, 0.0)], rgb(0x33216b))],
        &[Line(&[(-0.1, 0.0), (0.1, 0.0)], 0.035, rgb(0x6d5cc0)), Line(&[(0.0, -0.1), (0.0, 0.1)], 0.035, rgb(0x6d5cc0))],
    ]),
    on_floor: Ornaments(&[&[Line(&[(-0.12, 0.0), (0.12, 0.0)], 0.05, GLINT), Line(&[(0.0, -0.12), (0.0, 0.12)], 0.05, GLINT)]]),
    on_walls: Ornaments(&[
        &[Line(&[(-0.24, 0.12), (0.08, -0.2)], 0.08, Rgb::WHITE), Line(&[(0.02, 0.2), (0.24, -0.02)], 0.08, Rgb::WHITE)],
    ]),
};

const MOLTEN: Rgb = rgb(0xffd25e);
#[rustfmt::skip]
const VOLCANO: Scenery = Scenery {
    surround: rgb(0x1c0d0d),
    wall_side: rgb(0xc2350f),
    glows: true,
    on_surround: Ornaments(&[
        &[Disc((0.0, 0.0), 0.17, rgb(0x331510)), Disc((0.0, 0.0), 0.07, rgb(0xb05a1e))],
        &[Line(&[(-0.6, 0.2), (-0.2, 0.08), (0.0, -0.12), (0.3, -0.06), (0.6, -0.24)], 0.06, rgb(0x4a170e))],
    ]),
    on_floor: Ornaments(&[&[Line(&[(-0.25, 0.0), (-0.05, 0.08), (0.05, -0.08), (0.28, 0.0)], 0.06, rgb(0x5e3022))]]),
    on_walls: Ornaments(&[
        &[Disc((-0.14, 0.06), 0.16, MOLTEN)],
        &[Disc((0.16, -0.08), 0.1, MOLTEN), Disc((-0.12, 0.14), 0.07, rgb(0xffb043))],
        &[Disc((0.08, 0.04), 0.19, rgb(0xffb043)), Disc((0.08, 0.04), 0.09, MOLTEN)],
    ]),
};
