//! All that a painter has to be able to fill. Lengths are in the painter's own units.

use emath::{Pos2, Rect};
use tanchishe_app::Rgb;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Disc {
        centre: Pos2,
        radius: f32,
        ink: Ink,
    },
    /// `radius` is that of the middle of its line.
    Ring {
        centre: Pos2,
        radius: f32,
        width: f32,
        ink: Ink,
    },
    /// Its edges are not smoothed, so that neighbours meet with no seam.
    Square {
        area: Rect,
        ink: Ink,
    },
    /// Convex.
    Polygon {
        corners: Vec<Pos2>,
        ink: Ink,
    },
    /// With round ends.
    Line {
        points: Vec<Pos2>,
        width: f32,
        ink: Ink,
    },
    /// The area between two edges, which may overlap itself at a tight bend.
    Band(Vec<Rung>),
    Veil(Veil),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub colour: Rgb,
    /// From 0 to 1.
    pub opacity: f32,
}

impl Ink {
    pub fn new(colour: Rgb, opacity: f32) -> Self {
        Self { colour, opacity }
    }
}

impl From<Rgb> for Ink {
    fn from(colour: Rgb) -> Self {
        Self::new(colour, 1.0)
    }
}

/// A cut across a band.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    pub left: Pos2,
    pub right: Pos2,
    pub colour: Rgb,
}

/// A grid of cells, each with an ink at its centre that blends into its neighbours'.
#[derive(Clone, Debug, PartialEq)]
pub struct Veil {
    pub area: Rect,
    pub columns: usize,
    /// Row by row.
    pub inks: Vec<Ink>,
}
