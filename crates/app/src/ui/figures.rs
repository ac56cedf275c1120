//! The drawing of each thing, beyond walls and food, that can lie on the board or on a snake.

use tanchishe_engine::Direction;

use super::colour::Rgb;
use super::figure::{Figure, Layer, Part};
use super::theme::Theme;

const MIDDLE: (f32, f32) = (0.0, 0.0);
const INK: Rgb = Rgb(0x1c, 0x18, 0x22);
const WHITE: Rgb = Rgb(0xff, 0xff, 0xff);
const VIOLET: Rgb = Rgb(0xb0, 0x70, 0xf0);
const GOLD: Rgb = Rgb(0xf0, 0xb8, 0x28);
const WOOD: Rgb = Rgb(0xd0, 0x90, 0x50);
const GREY: Rgb = Rgb(0x98, 0x9c, 0xa4);
const RED: Rgb = Rgb(0xf0, 0x48, 0x30);
const SKY: Rgb = Rgb(0x50, 0xb8, 0xf0);

/// Which drawing, with the numbers that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Whirl {
        pair: usize,
    },
    Wings {
        drift: [Direction; 2],
    },
    Sparkles,
    Skull,
    Lock {
        pair: usize,
    },
    Key {
        pair: usize,
    },
    Coin {
        worth: u8,
    },
    Crate,
    Target,
    Bomb {
        count: u8,
    },
    Stone,
    Crack,
    Stripes {
        is_bright: bool,
    },
    Halo {
        is_resting: bool,
    },
    Daze,
    ShutEyes,
    Pin,
    Bricks,
    Twins,
    Moon,
    /// Food that is still to come, with its place in the order.
    Turn {
        number: u8,
    },
    Ghost {
        is_head: bool,
    },
    Flag,
}

fn digit(number: usize) -> char {
    char::from(b'0' + (number % 10) as u8)
}

impl Emblem {
    pub fn lies_on_food(self) -> bool {
        matches!(self, Self::Whirl { .. } | Self::Wings { .. } | Self::Sparkles)
    }

    pub fn figure(self, theme: &Theme) -> Figure {
        match self {
            Self::Whirl { pair } => whirl(pair, theme.portal_colour(Some(pair))),
            Self::Wings { drift } => wings(drift, theme),
            Self::Sparkles => sparkles(theme),
            Self::Skull => skull(),
            Self::Lock { pair } => lock(pair, metal(pair, theme)),
            Self::Key { pair } => key(pair, metal(pair, theme)),
            Self::Coin { worth } => coin(worth),
            Self::Crate => wooden_crate(),
            Self::Target => target(theme.standing_out(WOOD)),
            Self::Bomb { count } => bomb(count, theme),
            Self::Stone => stone(),
            Self::Crack => crack(),
            Self::Stripes { is_bright } => stripes(is_bright, theme),
            Self::Halo { is_resting } => halo(is_resting),
            Self::Daze => daze(),
            Self::ShutEyes => shut_eyes(theme),
            Self::Pin => pin(),
            Self::Bricks => bricks(theme),
            Self::Twins => twins(theme),
            Self::Moon => moon(),
            Self::Turn { number } => turn(number, theme),
            Self::Ghost { is_head } => ghost(is_head, theme),
            Self::Flag => flag(),
        }
    }
}

fn turn(number: u8, theme: &Theme) -> Figure {
    Figure::new([digit(number.into()), ' '], theme.best, Layer::Floor)
        .ring(MIDDLE, 0.36, 0.05, theme.standing_out(theme.food))
        .with(Part::Number { value: number, ink: theme.floor_ink() })
}

/// Hollow and faint, so that nobody steers round it.
fn ghost(is_head: bool, theme: &Theme) -> Figure {
    let ink = theme.floor[0].toward(theme.floor_ink(), 42);
    if is_head {
        Figure::new(['o', 'o'], ink, Layer::Floor)
            .ring(MIDDLE, 0.42, 0.06, ink)
            .on_both_sides(|figure, side| figure.disc((0.14 * side, -0.04), 0.07, ink))
    } else {
        Figure::new(['.', '.'], ink, Layer::Floor).ring(MIDDLE, 0.26, 0.05, ink)
    }
}

fn flag() -> Figure {
    Figure::new(['|', '>'], GOLD, Layer::Glow)
        .polygon(&[(-0.22, -0.4), (0.4, -0.17), (-0.22, 0.06)], GOLD)
        .line(&[(-0.25, -0.4), (-0.25, 0.4)], 0.04, GREY)
}

/// A key has the colour of its lock.
fn metal(pair: usize, theme: &Theme) -> Rgb {
    pair.checked_sub(1).map_or(GOLD, |pair| theme.portal_colour(Some(pair)))
}

fn whirl(pair: usize, ink: Rgb) -> Figure {
    let figure = Figure::new(['*', digit(pair + 1)], ink, Layer::Glow).ring(MIDDLE, 0.5, 0.09, ink);
    // As many beads as its number, for eyes that cannot tell the colours apart.
    let beads = [(0.36, -0.36), (-0.36, 0.36), (-0.36, -0.36), (0.36, 0.36)];
    beads[..=pair % beads.len()].iter().fold(figure, |figure, &bead| figure.disc(bead, 0.11, ink))
}

fn wings([across, along]: [Direction; 2], theme: &Theme) -> Figure {
    let (x, y) = (f32::from(across.offset().0), f32::from(along.offset().1));
    let slash = if x == y { '\\' } else { '/' };
    let letters = if x > 0.0 { ['*', slash] } else { [slash, '*'] };
    let figure = Figure::new(letters, theme.food, Layer::Glow).on_both_sides(|figure, side| {
        figure.polygon(
            &[(0.26 * side, -0.08), (0.7 * side, -0.36), (0.62 * side, -0.02), (0.32 * side, 0.14)],
            SKY,
        )
    });
    figure.polygon(
        &[(0.62 * x, 0.62 * y), (0.38 * x, 0.57 * y), (0.57 * x, 0.38 * y)],
        theme.floor_ink(),
    )
}

fn sparkles(theme: &Theme) -> Figure {
    Figure::new(['+', '+'], theme.food, Layer::Glow).on_both_sides(|figure, side| {
        let (x, y, arm) = (0.36 * side, -0.34 * side, 0.14);
        figure.line(&[(x - arm, y), (x + arm, y)], 0.035, GOLD).line(
            &[(x, y - arm), (x, y + arm)],
            0.035,
            GOLD,
        )
    })
}

fn skull() -> Figure {
    let bone = Figure::new(['?', '?'], VIOLET, Layer::Glow)
        .disc((0.0, -0.07), 0.36, VIOLET)
        .rectangle((-0.2, 0.1), (0.2, 0.42), VIOLET);
    bone.on_both_sides(|figure, side| {
        figure.disc((0.15 * side, -0.05), 0.1, INK).line(
            &[(0.07 * side, 0.28), (0.07 * side, 0.4)],
            0.02,
            INK,
        )
    })
}

fn lock(pair: usize, ink: Rgb) -> Figure {
    Figure::new(['L', digit(pair + 1)], ink, Layer::Glow)
        .ring((0.0, -0.18), 0.22, 0.11, GREY)
        .rectangle((-0.38, -0.1), (0.38, 0.44), ink)
        .disc((0.0, 0.11), 0.09, INK)
        .line(&[(0.0, 0.11), (0.0, 0.3)], 0.04, INK)
}

fn key(pair: usize, ink: Rgb) -> Figure {
    Figure::new(['k', digit(pair + 1)], ink, Layer::Prize)
        .ring((-0.25, 0.0), 0.16, 0.11, ink)
        .line(&[(-0.06, 0.0), (0.4, 0.0), (0.4, 0.19)], 0.055, ink)
        .line(&[(0.22, 0.0), (0.22, 0.15)], 0.05, ink)
}

fn coin(worth: u8) -> Figure {
    // It has six corners, since food is round.
    let hexagon = |size: f32| {
        let corners =
            [(0.0, -1.0), (0.87, -0.5), (0.87, 0.5), (0.0, 1.0), (-0.87, 0.5), (-0.87, -0.5)];
        corners.map(|(x, y)| (size * x, size * y))
    };
    Figure::new(['$', if worth > 9 { '$' } else { digit(worth.into()) }], GOLD, Layer::Prize)
        .polygon(&hexagon(0.45), GOLD.toward(INK, 30))
        .polygon(&hexagon(0.39), GOLD)
        .with(Part::Number { value: worth, ink: INK })
}

fn wooden_crate() -> Figure {
    let frame = WOOD.toward(INK, 45);
    Figure::new(['B', 'X'], WOOD, Layer::Prize)
        .rectangle((-0.37, -0.37), (0.37, 0.37), frame)
        .rectangle((-0.29, -0.29), (0.29, 0.29), WOOD)
        .on_both_sides(|figure, side| {
            figure.line(&[(-0.28 * side, -0.28), (0.28 * side, 0.28)], 0.05, frame)
        })
}

fn target(ink: Rgb) -> Figure {
    let figure = Figure::new(['>', '<'], ink, Layer::Floor).disc(MIDDLE, 0.08, ink);
    figure.on_both_sides(|figure, x| {
        figure.on_both_sides(|figure, y| {
            figure.line(&[(0.18 * x, 0.4 * y), (0.4 * x, 0.4 * y), (0.4 * x, 0.18 * y)], 0.05, ink)
        })
    })
}

fn bomb(count: u8, theme: &Theme) -> Figure {
    let spikes = [(0.47, 0.0), (0.0, 0.47), (0.34, 0.34), (0.34, -0.34)];
    // In a terminal, red would pass for food.
    let figure = Figure::new(['M', digit(count.into())], theme.text, Layer::Glow);
    let figure = spikes
        .into_iter()
        .fold(figure, |figure, (x, y)| figure.line(&[(x, y), (-x, -y)], 0.05, RED));
    figure
        .disc(MIDDLE, 0.39, RED)
        .disc(MIDDLE, 0.33, INK)
        .with(Part::Number { value: count, ink: WHITE })
}

fn stone() -> Figure {
    let outline = [
        (-0.46, 0.3),
        (-0.42, -0.2),
        (-0.15, -0.45),
        (0.28, -0.4),
        (0.47, -0.05),
        (0.4, 0.44),
        (-0.3, 0.45),
    ];
    Figure::new(['&', '&'], GREY, Layer::Solid)
        .polygon(&outline, GREY)
        .polygon(&[(0.47, -0.05), (0.4, 0.44), (-0.3, 0.45), (0.12, 0.18)], GREY.toward(INK, 30))
}

fn crack() -> Figure {
    let zigzag = [(-0.18, -0.16), (0.05, -0.07), (-0.05, 0.07), (0.18, 0.16)];
    Figure::new(['^', '^'], GREY, Layer::Skin).disc(MIDDLE, 0.27, GREY).line(&zigzag, 0.03, INK)
}

fn stripes(is_bright: bool, theme: &Theme) -> Figure {
    let ink = theme.standing_out(RED);
    let between = theme.floor[0].toward(RED, if is_bright { 55 } else { 12 });
    Figure::new(['!', if is_bright { '!' } else { ' ' }], ink, Layer::Floor)
        .rectangle((-0.5, -0.5), (0.5, 0.5), between)
        .polygon(&[(-0.5, 0.0), (0.0, -0.5), (0.5, -0.5), (-0.5, 0.5)], ink)
        .polygon(&[(0.0, 0.5), (0.5, 0.0), (0.5, 0.5)], ink)
        .line(
            &[(-0.46, -0.46), (0.46, -0.46), (0.46, 0.46), (-0.46, 0.46), (-0.46, -0.46)],
            0.04,
            ink,
        )
}

fn halo(is_resting: bool) -> Figure {
    let figure = Figure::new(if is_resting { ['z', 'z'] } else { [' ', ' '] }, SKY, Layer::Skin);
    figure.ring(MIDDLE, 0.56, if is_resting { 0.16 } else { 0.06 }, SKY)
}

fn daze() -> Figure {
    Figure::new(['~', '?'], VIOLET, Layer::Skin).disc(MIDDLE, 0.47, VIOLET).on_both_sides(
        |figure, side| {
            figure.disc((0.2 * side, -0.04), 0.18, WHITE).ring((0.2 * side, -0.04), 0.09, 0.05, INK)
        },
    )
}

/// The head that is asleep at the other end.
fn shut_eyes(theme: &Theme) -> Figure {
    Figure::new(['u', 'u'], theme.head, Layer::Skin).disc(MIDDLE, 0.34, theme.head).on_both_sides(
        |figure, side| {
            figure.line(
                &[(0.07 * side, -0.03), (0.15 * side, 0.04), (0.23 * side, -0.03)],
                0.03,
                INK,
            )
        },
    )
}

fn pin() -> Figure {
    Figure::new(['T', 'T'], GREY, Layer::Skin).disc(MIDDLE, 0.34, GREY).on_both_sides(
        |figure, side| figure.line(&[(-0.15 * side, -0.15), (0.15 * side, 0.15)], 0.05, INK),
    )
}

fn bricks(theme: &Theme) -> Figure {
    let bricks = [((-0.45, -0.4), (0.1, -0.04)), ((0.18, -0.4), (0.45, -0.04))];
    let figure = Figure::new(['#', '#'], theme.wall, Layer::Solid);
    bricks.into_iter().fold(figure, |figure, (from, to)| {
        figure.rectangle(from, to, theme.wall).rectangle(
            (-to.0, -to.1),
            (-from.0, -from.1),
            theme.wall,
        )
    })
}

fn twins(theme: &Theme) -> Figure {
    Figure::new(['<', '>'], SKY, Layer::Skin).on_both_sides(|figure, side| {
        let ink = if side < 0.0 { theme.body[0] } else { SKY };
        figure.line(&[(0.32 * side, 0.24 * side), (-0.2 * side, 0.24 * side)], 0.13, ink).disc(
            (-0.27 * side, 0.24 * side),
            0.19,
            ink,
        )
    })
}

fn moon() -> Figure {
    Figure::new(['C', ' '], GOLD, Layer::Glow)
        .disc(MIDDLE, 0.46, INK)
        .disc((-0.02, 0.02), 0.34, GOLD)
        .disc((0.12, -0.08), 0.28, INK)
}
