//! One-way streets, on which every Hamiltonian cycle is a tree.
//!
//! The board is tiled with 2x2 *blocks*, each a little ring road. Two neighbouring rings can be
//! joined by a *link*: a pair of crossings, one each way, that are used together or not at all.
//!
//! ```text
//!   v < v <        v < < <
//!   > ^ > ^        > > > ^
//!   link off       link on
//! ```
//!
//! Links that form a spanning tree of the blocks join all the rings into one cycle.
//!
//! With an odd side, the last blocks are three cells long, and have two links on a long side. With
//! two odd sides the very last is 3x3, and its ring misses one cell: either its centre or its far
//! corner, which can stand in for each other.

use alloc::vec;
use alloc::vec::Vec;

use tanchishe_engine::Direction::{Down, Left, Right, Up};
use tanchishe_engine::{Cell, Direction, Size};

pub const NONE: u32 = u32::MAX;

/// A way out of a cell. Cells are numbered in row-major order.
///
/// A snake on the streets has a block on one hand and a *corner*, where four blocks meet, on the
/// other; the whole rim of the board counts as one corner. Blocks and corners are its *sides*.
/// Crossing a link changes the block, and passing a link by changes the corner.
#[derive(Clone, Copy)]
pub struct Exit {
    pub to: u32,
    pub link: u32,
    pub from_side: u32,
    pub to_side: u32,
}

const NO_EXIT: Exit = Exit { to: NONE, link: NONE, from_side: 0, to_side: 0 };

#[derive(Clone)]
pub struct Streets {
    pub size: Size,
    /// Each cell's way along its ring, then its way across a link or to the spare cell.
    pub exits: Vec<[Exit; 2]>,
    /// The cells that lead to each cell, each as `2 * cell + exit`.
    pub entries: Vec<[u32; 2]>,
    /// The two cells from which each link can be crossed.
    pub links: Vec<[u32; 2]>,
    /// Sides are numbered with the blocks first.
    pub blocks: usize,
    pub sides: usize,
    /// Two routes between the same cells differ in length by a multiple of this.
    pub period: u32,
}

/// How a set of streets is reflected.
#[derive(Clone, Copy)]
pub struct Reflection {
    left_right: bool,
    top_bottom: bool,
}

/// Each of the four is a different set of streets, and a snake may already lie along one.
pub const REFLECTIONS: [Reflection; 4] = [
    Reflection { left_right: false, top_bottom: false },
    Reflection { left_right: true, top_bottom: false },
    Reflection { left_right: false, top_bottom: true },
    Reflection { left_right: true, top_bottom: true },
];

/// Where a coordinate lies among the blocks along one axis.
struct Place {
    block: u32,
    /// How far into the block it lies.
    offset: u16,
    block_length: u16,
}

fn locate(coordinate: u16, side: u16) -> Place {
    let last = side / 2 - 1;
    let block = (coordinate / 2).min(last);
    let block_length = if block == last { side - 2 * last } else { 2 };
    Place { block: block.into(), offset: coordinate - 2 * block, block_length }
}

impl Streets {
    /// Both sides of the board are 2 or more.
    pub fn new(size: Size, reflection: Reflection) -> Self {
        let columns = u32::from(size.width / 2);
        let blocks = columns * u32::from(size.height / 2);
        let number = |Cell { x, y }| {
            let x = if reflection.left_right { size.width - 1 - x } else { x };
            let y = if reflection.top_bottom { size.height - 1 - y } else { y };
            size.index(Cell::new(x, y)) as u32
        };
        let block = |cell: Cell| {
            locate(cell.y, size.height).block * columns + locate(cell.x, size.width).block
        };
        let last_x = u32::from(size.width.div_ceil(2));
        let last_y = u32::from(size.height.div_ceil(2));
        let corner = |cell: Cell| {
            let column = locate(cell.x, size.width);
            let row = locate(cell.y, size.height);
            let x = column.block + u32::from(column.offset);
            let y = row.block + u32::from(row.offset);
            blocks
                + if x.is_multiple_of(last_x) || y.is_multiple_of(last_y) {
                    0
                } else {
                    y * last_x + x
                }
        };

        let mut streets = Self {
            size,
            exits: vec![[NO_EXIT; 2]; size.area()],
            entries: vec![[NONE; 2]; size.area()],
            links: vec![[NONE; 2]; 4 * blocks as usize],
            blocks: blocks as usize,
            sides: (blocks + last_x * last_y) as usize,
            period: if (size.width | size.height) & 1 == 0 { 4 } else { 2 },
        };
        for cell in size.cells() {
            let (along, other) = ways_out(cell, size);
            let [along, other] = [Some(along), other].map(|way| size.neighbour(cell, way?));
            let here = number(cell);
            let along = along.expect("a ring stays in its block");
            let mut link = NONE;
            if let Some(to) = other {
                let from_side = block(cell);
                let to_side = block(to);
                if from_side != to_side {
                    // A link lies between the cell and the next on its ring, first or second on its side.
                    let upright = to.x == cell.x;
                    let near = cell.min(along);
                    let place = if upright {
                        locate(near.x, size.width)
                    } else {
                        locate(near.y, size.height)
                    };
                    link = 4 * from_side.min(to_side)
                        + 2 * u32::from(upright)
                        + u32::from(place.offset);
                    streets.links[link as usize][usize::from(from_side > to_side)] = here;
                }
                streets.add(here, 1, Exit { to: number(to), link, from_side, to_side });
            }
            streets.add(
                here,
                0,
                Exit { to: number(along), link, from_side: corner(cell), to_side: corner(along) },
            );
        }
        streets
    }

    fn add(&mut self, from: u32, index: usize, exit: Exit) {
        self.exits[from as usize][index] = exit;
        let entries = &mut self.entries[exit.to as usize];
        entries[usize::from(entries[0] != NONE)] = 2 * from + index as u32;
    }

    pub fn number(&self, cell: Cell) -> u32 {
        self.size.index(cell) as u32
    }

    /// The cell from which this exit's link is taken the other way.
    #[inline]
    pub fn partner(&self, from: u32, exit: Exit) -> u32 {
        let [one, other] = self.links[exit.link as usize];
        one ^ other ^ from
    }

    /// Which of its exits leads from one cell to the other.
    pub fn exit_between(&self, from: u32, to: u32) -> Option<usize> {
        self.exits[from as usize].iter().position(|exit| exit.to == to)
    }
}

/// The way along the cell's ring, and its second way out if it has one.
fn ways_out(cell: Cell, size: Size) -> (Direction, Option<Direction>) {
    let Place { offset: x, block_length: width, .. } = locate(cell.x, size.width);
    let Place { offset: y, block_length: height, .. } = locate(cell.y, size.height);
    let along = match (x, y) {
        (1, 1) if (width, height) == (3, 3) => Right,
        (1.., 0) => Left,
        (0, _) if y + 1 < height => Down,
        _ if x + 1 < width => Right,
        _ => Up,
    };
    let other = match (x, y) {
        (1, 1) if (width, height) == (3, 3) => None,
        (1, 2) if width == 3 => Some(Up),
        // A link is always on the right hand.
        _ => Some(match along {
            Left => Up,
            Down => Left,
            Right => Down,
            Up => Right,
        }),
    };
    (along, other)
}
