//! What an agent is shown of a game.

use tanchishe_engine::{Cell, Direction, Game, Size, Thing};

use crate::marks::{self, Marks, REACH, SIDE};
use crate::planes;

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
            Observation::Features => out.copy_from_slice(&features(game, marks.seat).map(u8::from)),
            Observation::Planes => planes::draw(self, game, marks, out),
        }
    }
}

fn features(game: &Game, seat: usize) -> [bool; FEATURES] {
    use Direction::{Down, Left, Right, Up};
    let head = game.snakes()[seat].head();
    let heading = game.snakes()[seat].heading();
    let clockwise = match heading {
        Up => Right,
        Down => Left,
        Left => Up,
        Right => Down,
    };
    let [danger_ahead, danger_right, danger_left] =
        [heading, clockwise, clockwise.opposite()].map(|way| !game.view().is_safe(seat, way));
    let distance = |cell: &Cell| cell.distance(head);
    let leads_to_food = |thing: &Thing| thing.kind.leads_to_food();
    let stand_in =
        || game.twist_things().filter(leads_to_food).map(|thing| thing.cell).min_by_key(distance);
    let food = game.food().iter().copied().min_by_key(distance).or_else(stand_in).unwrap_or(head);
    let [up, down, left, right] = Direction::ALL.map(|way| way == heading);
    [
        danger_ahead,
        danger_right,
        danger_left,
        up,
        down,
        left,
        right,
        food.y < head.y,
        food.y > head.y,
        food.x < head.x,
        food.x > head.x,
    ]
}
