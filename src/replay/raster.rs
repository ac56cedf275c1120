//! A picture as pixels, in few enough colours for a GIF.

use tanchishe_app::{Figure, Item, Layer, Look, Part, Picture, Rgb, Shape, SnakePicture, Theme};
use tanchishe_engine::{Cell, Size, limits};
use tanchishe_text::{Message, msg};

/// The longer side of the picture, if the cells can be made to fit it.
const WANTED_SIDE: u16 = 480;
/// With fewer pixels a cell than this, eyes would be a blur.
const MIN_SCALE_FOR_EYES: f32 = 10.0;
/// The height in pixels of the strip that shows the score.
const HEADER: u16 = 28;
/// Each digit is three dots by five, row by row from the highest bit.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

/// A point in cells, from the centre of cell (0,0).
type Point = (f32, f32);

pub struct Raster {
    pub width: u16,
    pub height: u16,
    /// Pixels a cell.
    scale: f32,
    theme: &'static Theme,
    pixels: Vec<Rgb>,
    /// The floor and the border, which never change.
    ground: Vec<Rgb>,
}

fn point(cell: Cell) -> Point {
    (cell.x.into(), cell.y.into())
}

/// A point in a convex polygon is on the same side of all its edges.
fn is_inside(corners: &[Point], (x, y): Point) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut sides =
        edges.map(|(from, to)| (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0));
    sides.clone().all(|side| side >= 0.0) || sides.all(|side| side <= 0.0)
}

fn has_dot(digit: u8, column: usize, row: usize) -> bool {
    column < 3 && row < 5 && DIGITS[usize::from(digit - b'0')] >> (14 - row * 3 - column) & 1 == 1
}

/// Whether a point lies on a number that is drawn in the middle of a cell.
fn is_in_number(value: u8, (x, y): Point) -> bool {
    const DOT: f32 = 0.08;
    let digits = value.to_string().into_bytes();
    let column = x / DOT + 2.0 * digits.len() as f32 - 0.5;
    let row = y / DOT + 2.5;
    if column < 0.0 || row < 0.0 {
        return false;
    }
    // A digit takes four columns, counting the gap after it.
    let digit = digits.get(column as usize / 4);
    digit.is_some_and(|&digit| has_dot(digit, column as usize % 4, row as usize))
}

impl Raster {
    pub fn new(size: Size, theme: &'static Theme) -> Result<Self, Message> {
        let max = *limits::RANDOM_SIDE.end();
        if size.width.max(size.height) > max {
            return Err(msg!("export-too-big", size = size, max = max));
        }
        let scale = (WANTED_SIDE / (size.width.max(size.height) + 2)).clamp(1, 32);
        let width = (size.width + 2) * scale;
        let height = (size.height + 2) * scale + HEADER;
        let pixels = vec![theme.background; usize::from(width) * usize::from(height)];
        Ok(Self { width, height, scale: scale.into(), theme, pixels, ground: Vec::new() })
    }

    fn draw_ground(&mut self, Picture { size, wraps, .. }: &Picture) {
        for tile in Size::new(size.width + 2, size.height + 2).cells() {
            let cell = Cell::new(tile.x.wrapping_sub(1), tile.y.wrapping_sub(1));
            let at = (f32::from(tile.x) - 1.0, f32::from(tile.y) - 1.0);
            self.square(at, 0.5, self.theme.floor[usize::from((tile.x ^ tile.y) & 1)]);
            if !size.contains(cell) && !wraps {
                self.wall(at);
            }
        }
        self.ground = self.pixels.clone();
    }

    pub fn draw(&mut self, picture: &Picture, score: u64) -> Vec<Rgb> {
        if self.ground.is_empty() {
            self.draw_ground(picture);
        }
        self.pixels.clone_from(&self.ground);
        for &Item { cell, look } in &picture.items {
            let at = point(cell);
            match look {
                Look::Wall => self.wall(at),
                Look::Portal { pair } => {
                    self.stroke(at, at, 0.46, self.theme.portal_colour(pair));
                    self.stroke(at, at, 0.28, self.theme.floor[0]);
                }
                Look::Food | Look::Path | Look::Start { .. } | Look::Emblem(_) => {}
            }
        }
        let figures = picture.figures(self.theme, |_| true);
        self.figures(&figures, &[Layer::Floor, Layer::Solid]);
        for snake in &picture.snakes {
            self.snake(snake);
        }
        self.figures(&figures, &[Layer::Skin]);
        for snake in &picture.snakes {
            let badge = snake.badge.map(|badge| (snake.head, badge.figure(self.theme)));
            self.figures(badge.as_slice(), &[Layer::Skin]);
        }
        if !picture.lights.is_empty() {
            for cell in picture.size.cells().filter(|&cell| !picture.is_lit(cell)) {
                self.square(point(cell), 0.5, Rgb(0, 0, 0));
            }
            let unlit = picture.figures(self.theme, |cell| !picture.is_lit(cell));
            self.figures(&unlit, &[Layer::Floor]);
        }
        for cell in picture.cells_of(Look::Food) {
            self.food(point(cell));
        }
        self.figures(&figures, &[Layer::Prize, Layer::Glow]);
        self.score(score);
        std::mem::take(&mut self.pixels)
    }

    fn figures(&mut self, figures: &[(Cell, Figure)], layers: &[Layer]) {
        for (cell, figure) in figures.iter().filter(|(_, figure)| layers.contains(&figure.layer)) {
            for part in &figure.parts {
                self.part(point(*cell), part);
            }
        }
    }

    fn part(&mut self, centre: Point, part: &Part) {
        let at = |(x, y): Point| (centre.0 + x, centre.1 + y);
        let (ink, covers): (_, &dyn Fn(Point) -> bool) = match *part {
            Part::Line { from, to, radius, ink } => {
                self.stroke(at(from), at(to), radius, ink);
                return;
            }
            Part::Ring { centre, radius, width, ink } => (ink, &move |(x, y)| {
                ((x - centre.0).hypot(y - centre.1) - radius).abs() <= width / 2.0
            }),
            Part::Polygon { ref corners, ink } => (ink, &|point| is_inside(corners, point)),
            Part::Number { value, ink } => (ink, &move |point| is_in_number(value, point)),
        };
        let cover = |(x, y): Point| 100 * usize::from(covers((x - centre.0, y - centre.1)));
        self.fill(at((-0.75, -0.75)), at((0.75, 0.75)), ink, cover);
    }

    fn wall(&mut self, at: Point) {
        if self.theme.shape == Shape::Symbols {
            self.square(at, 0.38, self.theme.wall);
            self.square(at, 0.28, self.theme.floor[0]);
        } else {
            self.square(at, 0.5, self.theme.wall);
        }
    }

    fn food(&mut self, at: Point) {
        let colour = self.theme.food;
        match self.theme.shape {
            Shape::Blocks => self.square(at, 0.5, colour),
            Shape::Smooth | Shape::Tiles => self.stroke(at, at, 0.38, colour),
            Shape::Symbols | Shape::Marked => {
                for (x, y) in
                    [(0.0, -0.4), (0.38, -0.12), (0.24, 0.32), (-0.24, 0.32), (-0.38, -0.12)]
                {
                    self.stroke(at, (at.0 + x, at.1 + y), 0.1, colour);
                }
            }
        }
    }

    fn snake(&mut self, snake: &SnakePicture) {
        let cells: Vec<Cell> = snake.cells().collect();
        for (index, &cell) in cells.iter().enumerate().rev() {
            let behind = cells.get(index + 1).copied().unwrap_or(cell);
            let at = point(cell);
            let colour = snake.shade(self.theme, index);
            match self.theme.shape {
                Shape::Smooth if cell.distance(behind) == 1 => {
                    self.stroke(point(behind), at, 0.38, colour);
                }
                Shape::Smooth | Shape::Symbols => self.stroke(at, at, 0.4, colour),
                Shape::Blocks => self.square(at, 0.5, colour),
                Shape::Tiles | Shape::Marked => self.square(at, 0.43, colour),
            }
        }
        if self.theme.shape == Shape::Smooth && self.scale >= MIN_SCALE_FOR_EYES {
            self.head_with_eyes(snake);
        }
    }

    fn head_with_eyes(&mut self, snake: &SnakePicture) {
        let (x, y) = point(snake.head);
        let (dx, dy) = snake.heading.offset();
        let (dx, dy) = (f32::from(dx), f32::from(dy));
        self.stroke((x, y), (x, y), 0.46, snake.shade(self.theme, 0));
        for side in [-0.22, 0.22] {
            let at = |ahead: f32| (x + dx * ahead + dy * side, y + dy * ahead + dx * side);
            let white = at(0.1);
            let pupil = at(0.16);
            self.stroke(white, white, 0.17, Rgb(255, 255, 255));
            self.stroke(pupil, pupil, 0.1, self.theme.background);
        }
    }

    fn score(&mut self, score: u64) {
        // These are in pixels.
        const DOT: usize = 3;
        const LEFT: usize = 8;
        const TOP: usize = 7;
        let width = usize::from(self.width);
        for (place, digit) in score.to_string().bytes().enumerate() {
            let left = LEFT + place * 4 * DOT;
            for y in 0..5 * DOT {
                for x in 0..3 * DOT {
                    if has_dot(digit, x / DOT, y / DOT) {
                        let column = (left + x).min(width - 1);
                        self.pixels[(TOP + y) * width + column] = self.theme.score;
                    }
                }
            }
        }
    }

    fn square(&mut self, (x, y): Point, half: f32, colour: Rgb) {
        self.fill((x - half, y - half), (x + half, y + half), colour, |_| 100);
    }

    /// A line with round ends; a disc if it has no length. Its edge has one in-between shade.
    fn stroke(&mut self, from: Point, to: Point, radius: f32, colour: Rgb) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let scale = self.scale;
        let cover = |(x, y): Point| {
            let along = (((x - from.0) * dx + (y - from.1) * dy) / (dx * dx + dy * dy).max(1e-6))
                .clamp(0.0, 1.0);
            let (off_x, off_y) = (x - from.0 - along * dx, y - from.1 - along * dy);
            let outside = ((off_x * off_x + off_y * off_y).sqrt() - radius) * scale;
            50 * (usize::from(outside < 0.25) + usize::from(outside < -0.25))
        };
        let least = (from.0.min(to.0) - radius, from.1.min(to.1) - radius);
        self.fill(least, (from.0.max(to.0) + radius, from.1.max(to.1) + radius), colour, cover);
    }

    /// Paints the pixels of a box, each by the percentage that `cover` gives for its centre.
    fn fill(&mut self, least: Point, most: Point, colour: Rgb, cover: impl Fn(Point) -> usize) {
        let pixel = |cells: f32| ((cells + 1.5) * self.scale).round() as usize;
        let cells = |pixel: usize| (pixel as f32 + 0.5) / self.scale - 1.5;
        for y in pixel(least.1)..pixel(most.1) {
            for x in pixel(least.0)..pixel(most.0) {
                let shown =
                    &mut self.pixels[(y + usize::from(HEADER)) * usize::from(self.width) + x];
                *shown = shown.toward(colour, cover((cells(x), cells(y))));
            }
        }
    }
}
