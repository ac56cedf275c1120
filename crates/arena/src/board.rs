//! A position. (0, 0) is at the bottom left, and up is towards a greater y.

use serde::{Deserialize, Serialize};

use crate::Settings;

pub const FULL_HEALTH: i32 = 100;
pub const START_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// Why a snake died. Where a log leaves several causes possible, the one listed first is guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cause {
    #[serde(rename = "hazard")]
    Hazard,
    #[serde(rename = "out-of-health")]
    OutOfHealth,
    #[serde(rename = "head-collision")]
    Head,
    #[serde(rename = "snake-collision")]
    OtherBody,
    #[serde(rename = "snake-self-collision")]
    OwnBody,
    #[serde(rename = "wall-collision")]
    Wall,
}

impl Cause {
    /// The id of the message that names it.
    pub fn message(self) -> &'static str {
        match self {
            Self::Hazard => "cause-hazard",
            Self::OutOfHealth => "cause-hunger",
            Self::Head => "cause-head",
            Self::OtherBody => "cause-body",
            Self::OwnBody => "cause-self",
            Self::Wall => "cause-wall",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Head first. Segments may be stacked on one cell.
    pub body: Vec<Point>,
    pub health: i32,
    /// Why it died. A dead snake keeps the body and health that it died with.
    pub out: Option<Cause>,
}

impl Snake {
    pub fn head(&self) -> Point {
        self.body[0]
    }

    pub fn is_alive(&self) -> bool {
        self.out.is_none()
    }

    pub fn has_stacked_tail(&self) -> bool {
        matches!(self.body[..], [.., before, last] if before == last)
    }

    pub(crate) fn grow(&mut self) {
        self.body.push(self.body[self.body.len() - 1]);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// By seat.
    pub snakes: Vec<Snake>,
    pub food: Vec<Point>,
    /// A cell hurts once for each time that it is listed.
    pub hazards: Vec<Point>,
}

impl Board {
    /// The board without the hazards that lie off it.
    #[must_use]
    pub fn playable(mut self, settings: &Settings) -> Self {
        self.hazards.retain(|&hazard| settings.contains(hazard));
        self
    }

    /// The living snakes, each with its seat.
    pub fn living(&self) -> impl Iterator<Item = (usize, &Snake)> {
        self.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive())
    }
}

impl Settings {
    #[inline]
    pub fn contains(&self, Point { x, y }: Point) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    /// The next point in a direction. It may be off the board, unless the board wraps.
    pub fn ahead(&self, Point { x, y }: Point, way: Move) -> Point {
        let (x, y) = match way {
            Move::Up => (x, y + 1),
            Move::Down => (x, y - 1),
            Move::Left => (x - 1, y),
            Move::Right => (x + 1, y),
        };
        if self.ruleset.wraps() {
            Point { x: x.rem_euclid(self.width), y: y.rem_euclid(self.height) }
        } else {
            Point { x, y }
        }
    }

    /// The moves between two points along each axis, on an empty board.
    #[inline(always)]
    pub fn gap(&self, one: Point, other: Point) -> Point {
        let x = (one.x - other.x).abs();
        let y = (one.y - other.y).abs();
        if self.ruleset.wraps() {
            Point { x: x.min(self.width - x), y: y.min(self.height - y) }
        } else {
            Point { x, y }
        }
    }

    pub fn move_between(&self, from: Point, to: Point) -> Option<Move> {
        Move::ALL.into_iter().find(|&way| self.ahead(from, way) == to)
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| Point { x, y }))
    }

    /// The point's place in a list of all cells, row by row. It must be on the board.
    #[inline]
    pub(crate) fn index(&self, Point { x, y }: Point) -> usize {
        (y * self.width + x) as usize
    }
}
