//! What an agent is shown of a game.

use tanchishe_engine::{Cell, Direction, Game, Size, Thing};

use crate::marks::{self, Marks};
use crate::planes;
use crate::window::{REACH, SIDE};

const FEATURES: usize = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Observation {
    Grid,
    Local,
    Features,
    Planes,
}

impl Observation {
    pub const ALL: [Self; 4] = [Self::Grid, Self::Local, Self::Features, Self::Planes];

    pub fn name(self) -> &'static str {
        ["grid", "local", "features", "planes"][self as usize]
    }
}

/// A kind of observation, and the games that an agent expects to see through it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Observer {
    pub kind: Observation,
    pub size: Size,
    /// A room may have more. Those that the agent has no place for are shown as walls.
    pub snakes: usize,
    /// This is also true if only the blender brings them.
    pub has_twists: bool,
    pub has_portals: bool,
}

impl Observer {
    pub fn shape(&self) -> Vec<usize> {
        let (height, width) = (self.size.height.into(), self.size.width.into());
        match self.kind {
            Observation::Grid => vec![height, width],
            Observation::Local => vec![SIDE, SIDE],
            Observation::Features => vec![FEATURES],
            Observation::Planes => vec![planes::count(self), height, width],
        }
    }

    pub fn bytes(&self) -> usize {
        let each = if self.kind == Observation::Planes { size_of::<f32>() } else { 1 };
        each * self.shape().iter().product::<usize>()
    }

    pub fn highest(&self) -> u8 {
        match self.kind {
            Observation::Features | Observation::Planes => 1,
            _ if self.snakes > 1 => marks::RIVAL_BODY,
            _ if self.has_twists => marks::UNSEEN,
            _ if self.has_portals => marks::PORTAL,
            _ => marks::TAIL,
        }
    }

    /// Cells of wall all round the marks, so that the view near an edge is a plain copy too.
    pub fn margin(&self) -> usize {
        if self.kind == Observation::Local { REACH } else { 0 }
    }

    /// `marks` are of this game, and were made for this observer.
    #[inline]
    pub fn observe(&self, game: &Game, marks: &Marks, out: &mut [u8]) {
        match self.kind {
            Observation::Grid => out.copy_from_slice(marks.bytes()),
            Observation::Local => marks.around_head(game, out),
            Observation::Features => draw_features(game, marks.seat, out),
            Observation::Planes => planes::draw(self, game, marks, out),
        }
    }
}

fn draw_features(game: &Game, seat: usize, out: &mut [u8]) {
    let snake = &game.snakes()[seat];
    let head = snake.head();
    let distance = |cell: &Cell| cell.distance(head);
    let leads_to_food = |thing: &Thing| thing.kind.leads_to_food();
    let stand_in =
        || game.twist_things().filter(leads_to_food).map(|thing| thing.cell).min_by_key(distance);
    let food = game.food().iter().copied().min_by_key(distance).or_else(stand_in).unwrap_or(head);
    out.copy_from_slice(&features(head, snake.heading(), game.view().safe_ways(seat), food));
}

/// `is_safe` is by direction. With no food, `food` is the head.
#[inline]
pub fn features(head: Cell, heading: Direction, is_safe: [bool; 4], food: Cell) -> [u8; FEATURES] {
    use Direction::{Down, Left, Right, Up};
    let clockwise = match heading {
        Up => Right,
        Down => Left,
        Left => Up,
        Right => Down,
    };
    let features = [
        !is_safe[heading as usize],
        !is_safe[clockwise as usize],
        !is_safe[clockwise.opposite() as usize],
        heading == Up,
        heading == Down,
        heading == Left,
        heading == Right,
        food.y < head.y,
        food.y > head.y,
        food.x < head.x,
        food.x > head.x,
    ];
    features.map(u8::from)
}
