//! A picture as shapes, layer by layer.

use emath::{Pos2, Rect};
use tanchishe_app::{Item, Layer, Look, Picture, Shape as Style, Theme};
use tanchishe_engine::Cell;

use crate::grid::{Grid, centre_of, unit};
use crate::motion::Motion;
use crate::shape::Shape;
use crate::sheet::{Pose, Sheet};
use crate::snake::Snake;
use crate::walls::{self, Walls};
use crate::{bursts, flat, ground, night, things};

/// The width of the rim around a world's board, in cells.
pub const RIM: f32 = 0.28;
/// In the painter's units: smaller cells than the first have no space for curves and eyes, and a
/// drawing or a number smaller than the second is a smudge.
const SMALLEST_SMOOTH_CELL: f32 = 5.0;
const SMALLEST_DRAWING: f32 = 12.0;

/// A picture, with where and how it is drawn.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub picture: &'a Picture,
    pub theme: &'a Theme,
    pub grid: Grid,
    /// The part of the board that is in view.
    pub area: Rect,
}

impl<'a> Board<'a> {
    /// A board that is all in view.
    pub fn whole(picture: &'a Picture, theme: &'a Theme, grid: Grid) -> Self {
        Self { picture, theme, grid, area: grid.area(picture.size) }
    }

    pub fn is_smooth(&self) -> bool {
        self.theme.shape == Style::Smooth && self.grid.cell >= SMALLEST_SMOOTH_CELL
    }

    /// A painter clips the [`contents`](Self::contents) to this, so that a snake slides out over an
    /// open edge.
    pub fn clip(&self) -> Rect {
        self.area.expand(if self.is_smooth() { RIM * self.grid.cell } else { 0.0 })
    }

    pub fn area_with_rim(&self) -> Rect {
        self.area.expand(match self.theme.shape {
            _ if self.is_smooth() => RIM * self.grid.cell,
            Style::Symbols => self.grid.cell,
            _ => flat::BORDER_WIDTH,
        })
    }

    /// The area in view, in cells.
    pub(crate) fn view(&self) -> Rect {
        let in_cells = |point: Pos2| ((point - self.grid.origin) / self.grid.cell).to_pos2();
        Rect::from_min_max(in_cells(self.area.min), in_cells(self.area.max))
    }

    pub(crate) fn shows(&self, cell: Cell) -> bool {
        self.area.contains(self.grid.centre(cell))
    }

    fn shapes(&self, draw: impl FnOnce(&mut Sheet)) -> Vec<Shape> {
        Sheet::shapes_of(Pose::new(self.grid.origin, self.grid.cell), draw)
    }

    /// The rim, the floor and the walls, but for those that are still `rising`. They seldom change,
    /// so a painter can keep what it makes of them.
    pub fn ground(&self, rising: &[Cell]) -> Vec<Shape> {
        self.shapes(|sheet| {
            if !self.is_smooth() {
                flat::ground(sheet, self);
                return;
            }
            let size = self.picture.size;
            let walls =
                Walls::new(self.picture.cells_of(Look::Wall).filter(|cell| !rising.contains(cell)));
            if self.picture.wraps {
                ground::open_rim(sheet, size, &walls, self.theme);
                ground::floor(sheet, self.view(), self.theme);
            } else {
                ground::closed_rim(sheet, size, self.theme);
                ground::floor(sheet, self.view(), self.theme);
                ground::rim_shadow(sheet, size);
            }
            walls.draw(sheet, size, self.theme);
        })
    }

    /// All that lies on the ground.
    pub fn contents(&self, motion: &Motion) -> Vec<Shape> {
        let things = self.things(motion);
        self.shapes(|sheet| {
            let draw_things = |sheet: &mut Sheet, is_next: &dyn Fn(Layer, &Item) -> bool| {
                for (_, item) in things.iter().filter(|(layer, item)| is_next(*layer, item)) {
                    self.thing(sheet, item, motion);
                }
            };
            let is_lit = |item: &Item| self.picture.is_lit(item.cell);
            let snakes = self.smooth_snakes(&things, motion);
            self.under_things(sheet, &snakes, motion);
            draw_things(sheet, &|layer, item| {
                layer == Layer::Solid || (layer == Layer::Floor && is_lit(item))
            });
            let heads = self.snakes(sheet, &snakes, motion);
            draw_things(sheet, &|layer, _| layer == Layer::Skin);
            self.badges(sheet, &heads, motion);
            if let Some(veil) = night::veil(self) {
                sheet.push(veil);
            }
            // These glow in the dark. Listed food may also lie under a snake, and must be seen.
            let is_sign = |item: &Item| matches!(item.look, Look::Emblem(_));
            draw_things(sheet, &|layer, item| {
                layer >= Layer::Prize || (layer == Layer::Floor && is_sign(item) && !is_lit(item))
            });
        })
    }

    /// Sparks and points, which may fly beyond the board.
    pub fn overlay(&self, motion: &Motion) -> Vec<Shape> {
        self.shapes(|sheet| {
            for (burst, age, seed) in motion.bursts() {
                bursts::draw(
                    sheet,
                    burst,
                    age,
                    seed,
                    SMALLEST_DRAWING / self.grid.cell,
                    self.theme,
                );
            }
        })
    }

    /// The things in view that are not part of the ground, lowest layer first.
    fn things(&self, motion: &Motion) -> Vec<(Layer, Item)> {
        let standing = self.picture.items.iter().copied().filter(|item| item.look != Look::Wall);
        let rising = motion.rising_walls().into_iter().map(|cell| Item { cell, look: Look::Wall });
        let layer_of = |item: &Item| match item.look {
            Look::Path | Look::Start { .. } => Layer::Floor,
            Look::Wall | Look::Portal { .. } => Layer::Solid,
            Look::Food => Layer::Prize,
            Look::Emblem(emblem) => emblem.figure(self.theme).layer,
        };
        let in_view =
            motion.leaving().chain(standing).chain(rising).filter(|item| self.shows(item.cell));
        let mut things: Vec<_> = in_view.map(|item| (layer_of(&item), item)).collect();
        things.sort_by_key(|&(layer, _)| layer);
        things
    }

    fn thing(&self, sheet: &mut Sheet, item: &Item, motion: &Motion) {
        let theme = self.theme;
        sheet.posed(motion.pose_of(item), |sheet| {
            let is_in_the_open = self.picture.lights.is_empty();
            if item.look == Look::Food && self.is_smooth() && is_in_the_open {
                things::shadow(sheet, theme);
            }
            let stirring = things::stirring(item.look, motion.clock());
            sheet.posed(stirring, |sheet| match item.look {
                Look::Wall => walls::single(sheet, item.cell, theme),
                Look::Portal { pair } => things::portal(sheet, pair, -3.0 * motion.clock(), theme),
                Look::Path => {
                    sheet.disc((0.0, 0.0), 0.15, theme.floor[0].toward(theme.floor_ink(), 45));
                }
                Look::Start { skin, heading } => {
                    let pose = Pose::new((0.0, 0.0), 1.0).turned(unit(heading).angle());
                    sheet.posed(pose, |sheet| {
                        flat::start(sheet, theme.snake_colour(skin, 1, 1), theme);
                    });
                }
                Look::Food if self.is_smooth() => things::apple(sheet, theme),
                Look::Food => flat::food(sheet, theme),
                Look::Emblem(emblem) => {
                    let figure = emblem.figure(theme);
                    let must_be_read = figure.layer >= Layer::Prize;
                    let size = if must_be_read {
                        (SMALLEST_DRAWING / self.grid.cell).max(1.0)
                    } else {
                        1.0
                    };
                    sheet.posed(Pose::new((0.0, 0.0), size), |sheet| {
                        things::figure(sheet, &figure, theme);
                    });
                }
            });
        });
    }

    /// There are none in a look of whole cells.
    fn smooth_snakes(&self, things: &[(Layer, Item)], motion: &Motion) -> Vec<Snake<'a>> {
        if !self.is_smooth() {
            return Vec::new();
        }
        let prizes = things.iter().filter(|(layer, _)| *layer == Layer::Prize);
        let prizes: Vec<Pos2> = prizes.map(|(_, item)| centre_of(item.cell)).collect();
        let snake =
            |picture| Snake::new(picture, self.theme, motion.liveliness_of(picture), &prizes);
        self.picture.snakes.iter().map(snake).collect()
    }

    /// The snakes' shadows, and the ghost.
    fn under_things(&self, sheet: &mut Sheet, snakes: &[Snake], motion: &Motion) {
        if !self.is_smooth() {
            for (cell, figure) in self.picture.ghost_figures(self.theme) {
                sheet.posed(Pose::new(centre_of(cell), 1.0), |sheet| {
                    things::figure(sheet, &figure, self.theme);
                });
            }
        } else if let Some(ghost) = &self.picture.ghost {
            Snake::new(ghost, self.theme, motion.gliding(), &[]).draw_as_ghost(sheet);
        }
        for snake in snakes {
            snake.shadow(sheet);
        }
    }

    /// Returns where each head is.
    fn snakes(&self, sheet: &mut Sheet, smooth: &[Snake], motion: &Motion) -> Vec<Pos2> {
        if !self.is_smooth() {
            return self
                .picture
                .snakes
                .iter()
                .map(|snake| flat::snake(sheet, snake, self))
                .collect();
        }
        for (picture, life) in motion.fallen() {
            Snake::new(picture, self.theme, life, &[]).draw(sheet);
        }
        for snake in smooth {
            snake.draw(sheet);
        }
        smooth.iter().map(Snake::head).collect()
    }

    fn badges(&self, sheet: &mut Sheet, heads: &[Pos2], motion: &Motion) {
        for (snake, &head) in self.picture.snakes.iter().zip(heads) {
            if let Some(badge) = snake.badge {
                let pose =
                    Pose { centre: head, ..things::stirring(Look::Emblem(badge), motion.clock()) };
                sheet.posed(pose, |sheet| {
                    things::figure(sheet, &badge.figure(self.theme), self.theme);
                });
            }
        }
    }
}
