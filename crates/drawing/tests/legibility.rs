//! Each thing is drawn on each floor, and the pixels are looked at.

use std::f32::consts::TAU;

use tanchishe_app::{
    Coat, Emblem, Item, Look, Picture, Rgb, Skin, SnakePicture, Theme, ThemeName, World,
};
use tanchishe_drawing::{Board, Grid, Motion, Pixels, Pos2, Vec2};
use tanchishe_engine::{Cell, Direction, Size};

const CELL: u16 = 40;
const SIZE: Size = Size::new(9, 3);
/// The two cells have the two colours of the floor.
const PLACES: [Cell; 2] = [Cell::new(5, 1), Cell::new(6, 1)];
const SKINS: [Skin; 4] = [Skin::Plain, Skin::Dotted, Skin::Crossed, Skin::Ringed];
/// What a player must take or avoid.
const THINGS: [Look; 12] = [
    Look::Food,
    Look::Wall,
    Look::Portal { pair: Some(0) },
    Look::Emblem(Emblem::Skull),
    Look::Emblem(Emblem::Lock { pair: 0 }),
    Look::Emblem(Emblem::Key { pair: 0 }),
    Look::Emblem(Emblem::Coin { worth: 7 }),
    Look::Emblem(Emblem::Crate),
    Look::Emblem(Emblem::Bomb { count: 3 }),
    Look::Emblem(Emblem::Stone),
    Look::Emblem(Emblem::Target),
    Look::Emblem(Emblem::Stripes { is_bright: false }),
];

struct Image {
    colours: Vec<Rgb>,
    grid: Grid,
    width: usize,
}

impl Image {
    fn of(picture: &Picture, theme: &Theme) -> Self {
        let grid = Grid { origin: Pos2::ZERO, cell: CELL.into() };
        let board = Board::whole(picture, theme, grid);
        let mut pixels = Pixels::new(CELL * picture.size.width, CELL * picture.size.height);
        pixels.fill(&board.ground(&[]));
        pixels.fill(&board.contents(&Motion::default()));
        Self { colours: pixels.colours(), grid, width: usize::from(CELL * picture.size.width) }
    }

    fn at(&self, point: Pos2) -> Rgb {
        self.colours[point.y as usize * self.width + point.x as usize]
    }

    /// The best contrast with the worse of the floor's colours, on the way from a cell's edge to its centre.
    fn best_contrast_toward(&self, cell: Cell, from: Vec2, theme: &Theme) -> f32 {
        let edge = from / from.abs().max_elem() * f32::from(CELL - 1) / 2.0;
        let contrast = |step: u8| {
            let colour = self.at(self.grid.centre(cell) + edge * f32::from(step) / 40.0);
            colour.contrast(theme.floor[0]).min(colour.contrast(theme.floor[1]))
        };
        (0..=40).map(contrast).fold(0.0, f32::max)
    }

    /// A cell in black and white: which of its pixels are clearly lighter or darker than `against`.
    fn without_colour(&self, cell: Cell, against: Rgb) -> Vec<bool> {
        let corner = self.grid.square(cell).min;
        let pixel =
            |index: u16| self.at(corner + Vec2::new((index % CELL).into(), (index / CELL).into()));
        (0..CELL * CELL).map(|index| pixel(index).contrast(against) > 1.45).collect()
    }
}

fn with_thing(cell: Cell, look: Look) -> Picture {
    Picture { items: vec![Item { cell, look }], ..Picture::empty(SIZE) }
}

/// It lies along the middle row, over both places.
fn with_snake(skin: Skin, coat: Option<Coat>) -> Picture {
    let body = (0..8).rev().map(|x| (Cell::new(x, 1), Some(Direction::Right))).collect();
    let snake =
        SnakePicture { coat, ..SnakePicture::new(skin, Cell::new(8, 1), Direction::Right, body) };
    Picture { snakes: vec![snake], ..Picture::empty(SIZE) }
}

fn differing_share(one: &[bool], other: &[bool]) -> f32 {
    one.iter().zip(other).filter(|(one, other)| one != other).count() as f32 / one.len() as f32
}

#[test]
fn every_food_and_hazard_has_3_to_1_against_every_floor_from_all_sides() {
    let mut faults = Vec::new();
    for name in ThemeName::ALL {
        for look in THINGS {
            for cell in PLACES {
                let image = Image::of(&with_thing(cell, look), name.theme());
                for eighth in 0..8_u8 {
                    let from = Vec2::angled(TAU * f32::from(eighth) / 8.0);
                    let contrast = image.best_contrast_toward(cell, from, name.theme());
                    if contrast < 3.0 {
                        faults.push(format!("{look:?} on {name:?} has {contrast} from {from:?}"));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_snake_and_skin_has_3_to_1_against_every_floor_from_head_to_tail() {
    let coats = Coat::ALL.map(|coat| (Skin::Plain, Some(coat)));
    for name in ThemeName::ALL {
        for (skin, coat) in SKINS.map(|skin| (skin, None)).into_iter().chain(coats) {
            let image = Image::of(&with_snake(skin, coat), name.theme());
            for x in 0..SIZE.width {
                for from in [Vec2::UP, Vec2::DOWN] {
                    let contrast = image.best_contrast_toward(Cell::new(x, 1), from, name.theme());
                    assert!(contrast >= 3.0, "{skin:?} {coat:?} on {name:?} has {contrast} at {x}");
                }
            }
        }
    }
}

#[test]
fn no_two_things_have_the_same_shape() {
    let mut faults = Vec::new();
    let cell = PLACES[0];
    for name in ThemeName::ALL {
        let theme = name.theme();
        let shapes = THINGS.map(|look| {
            Image::of(&with_thing(cell, look), theme).without_colour(cell, theme.floor[0])
        });
        for (index, shape) in shapes.iter().enumerate() {
            for (other, other_shape) in shapes[..index].iter().enumerate() {
                let share = differing_share(shape, other_shape);
                if share <= 0.05 {
                    faults.push(format!(
                        "{:?} and {:?} on {name:?} differ by {share}",
                        THINGS[index], THINGS[other]
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_two_snakes_have_the_same_markings() {
    let cell = PLACES[0];
    for name in ThemeName::ALL {
        let markings = SKINS.map(|skin| {
            let image = Image::of(&with_snake(skin, None), name.theme());
            let body = image.at(image.grid.centre(cell) + Vec2::new(0.0, 0.29 * f32::from(CELL)));
            let in_cell = image.without_colour(cell, body);
            // Only the middle rows and columns are compared, since the floor is no marking.
            let is_in_middle =
                |index: u16| [index % CELL, index / CELL].iter().all(|at| (10..30).contains(at));
            Vec::from_iter(
                (0..CELL * CELL)
                    .filter(|&index| is_in_middle(index))
                    .map(|index| in_cell[usize::from(index)]),
            )
        });
        for (index, marking) in markings.iter().enumerate() {
            for other in &markings[..index] {
                assert!(differing_share(marking, other) > 0.08, "{:?} on {name:?}", SKINS[index]);
            }
        }
    }
}

#[test]
fn nothing_on_a_bare_floor_is_strong_enough_to_be_taken_for_a_thing() {
    for world in World::ALL {
        let theme = world.theme();
        let image = Image::of(&Picture::empty(Size::new(17, 15)), theme);
        let strongest =
            image.colours.iter().map(|colour| colour.contrast(theme.floor[0])).fold(0.0, f32::max);
        assert!((1.2..1.7).contains(&strongest), "{world:?} has {strongest}");
    }
}

#[test]
fn an_edge_that_wraps_has_no_rim_unless_a_wall_lies_beyond_it() {
    let theme = World::Coast.theme();
    let rim_beside = |picture: &Picture, row: u16| {
        let grid = Grid { origin: Pos2::new(40.0, 0.0), cell: CELL.into() };
        let mut pixels = Pixels::new(80, CELL * SIZE.height);
        pixels.fill(&Board::whole(picture, theme, grid).ground(&[]));
        pixels.colours()[usize::from(CELL * row + 5) * 80 + 38].contrast(theme.floor[0]) > 3.0
    };
    let closed = with_thing(Cell::new(8, 1), Look::Wall);
    let open = Picture { wraps: true, ..closed.clone() };
    assert_eq!([0, 1, 2].map(|row| rim_beside(&closed, row)), [true, true, true]);
    assert_eq!([0, 1, 2].map(|row| rim_beside(&open, row)), [false, true, false]);
}
