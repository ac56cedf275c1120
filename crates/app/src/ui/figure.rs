//! Small drawings as data, so that a new thing on the board needs no change in any front end.

use super::colour::Rgb;

/// In cells, from the centre of the figure's own.
pub type Point = (f32, f32);

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// For a terminal: two ASCII characters. Two spaces leave the cell as it is.
    pub letters: [char; 2],
    pub colour: Rgb,
    pub layer: Layer,
    /// In the order of drawing.
    pub parts: Vec<Part>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Under everything else.
    Floor,
    /// In a snake's way, like a wall.
    Solid,
    /// On a snake, and hidden with it in the dark.
    Skin,
    /// Like food: seen in the dark, and pointed to when it is out of view.
    Prize,
    /// Seen in the dark, and not pointed to.
    Glow,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// With round ends, so a disc if it has no length.
    Line {
        from: Point,
        to: Point,
        radius: f32,
        ink: Rgb,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        ink: Rgb,
    },
    /// Convex.
    Polygon {
        corners: Vec<Point>,
        ink: Rgb,
    },
    Number {
        value: u8,
        ink: Rgb,
    },
}

impl Figure {
    pub(super) fn new(letters: [char; 2], colour: Rgb, layer: Layer) -> Self {
        Self { letters, colour, layer, parts: Vec::new() }
    }

    pub(super) fn with(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }

    pub(super) fn line(self, points: &[Point], radius: f32, ink: Rgb) -> Self {
        let piece = |two: &[Point]| Part::Line { from: two[0], to: two[1], radius, ink };
        points.windows(2).map(piece).fold(self, Self::with)
    }

    pub(super) fn disc(self, centre: Point, radius: f32, ink: Rgb) -> Self {
        self.line(&[centre; 2], radius, ink)
    }

    pub(super) fn ring(self, centre: Point, radius: f32, width: f32, ink: Rgb) -> Self {
        self.with(Part::Ring { centre, radius, width, ink })
    }

    pub(super) fn polygon(self, corners: &[Point], ink: Rgb) -> Self {
        self.with(Part::Polygon { corners: corners.into(), ink })
    }

    pub(super) fn rectangle(self, (left, top): Point, (right, bottom): Point, ink: Rgb) -> Self {
        self.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)], ink)
    }

    /// Calls `draw` twice, with `side` at -1 and at 1.
    pub(super) fn on_both_sides(self, draw: impl Fn(Self, f32) -> Self) -> Self {
        [-1.0, 1.0].into_iter().fold(self, draw)
    }
}
