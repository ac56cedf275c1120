//! What stays the same all through a game, worked out once.

use super::{Bits, Cell, CellMap};
use crate::{Move, Point, Settings};

/// Where a move over the edge of the board leads.
pub const OFF_BOARD: Cell = Cell::MAX;

/// The furthest that a bitboard is shifted at once.
const LONGEST_SHIFT: u32 = 63;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain<const WORDS: usize> {
    pub settings: Settings,
    pub cells: Bits<WORDS>,
    pub left_column: Bits<WORDS>,
    pub right_column: Bits<WORDS>,
    /// The cells that have four neighbours.
    pub inner: Bits<WORDS>,
    /// The black squares of a chessboard.
    pub even: Bits<WORDS>,
    bottom_row: Bits<WORDS>,
    points: CellMap<Point, WORDS>,
    neighbours: CellMap<[Cell; 4], WORDS>,
    /// How many times a cell hurts while it is a hazard.
    hazard_layers: CellMap<u16, WORDS>,
}

impl<const WORDS: usize> Terrain<WORDS> {
    /// `hazards` say which cells hurt more than once. The board must fit in `WORDS`.
    pub fn new(settings: &Settings, hazards: &[Point]) -> Self {
        assert!(settings.area() <= Bits::<WORDS>::CAPACITY);
        let mut terrain = Self {
            settings: *settings,
            cells: Bits::EMPTY,
            left_column: Bits::EMPTY,
            right_column: Bits::EMPTY,
            inner: Bits::EMPTY,
            even: Bits::EMPTY,
            bottom_row: Bits::EMPTY,
            points: CellMap::filled(Point::default()),
            neighbours: CellMap::filled([OFF_BOARD; 4]),
            hazard_layers: CellMap::filled(0),
        };
        for point in settings.points() {
            terrain.add_cell(point);
        }
        for &hazard in hazards {
            let cell = terrain.cell(hazard);
            if cell != OFF_BOARD {
                terrain.hazard_layers[cell] = terrain.hazard_layers[cell].saturating_add(1);
            }
        }
        terrain
    }

    fn add_cell(&mut self, point: Point) {
        let cell = self.cell(point);
        let neighbours = Move::ALL.map(|way| self.cell(self.settings.ahead(point, way)));
        self.points[cell] = point;
        self.neighbours[cell] = neighbours;
        self.cells.insert(cell);
        for (set, belongs) in [
            (&mut self.left_column, point.x == 0),
            (&mut self.right_column, point.x == self.settings.width - 1),
            (&mut self.bottom_row, point.y == 0),
            (&mut self.inner, !neighbours.contains(&OFF_BOARD)),
            (&mut self.even, (point.x + point.y) % 2 == 0),
        ] {
            if belongs {
                set.insert(cell);
            }
        }
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        if self.settings.contains(point) { self.settings.index(point) as Cell } else { OFF_BOARD }
    }

    #[inline(always)]
    pub fn point(&self, cell: Cell) -> Point {
        self.points[cell]
    }

    #[inline(always)]
    pub fn ahead(&self, cell: Cell, way: Move) -> Cell {
        self.neighbours[cell][way as usize]
    }

    /// The moves between two cells on an empty board.
    #[inline(always)]
    pub fn distance(&self, one: Cell, other: Cell) -> i16 {
        let gap = self.settings.gap(self.point(one), self.point(other));
        gap.x + gap.y
    }

    #[inline]
    pub fn hazard_layers(&self, cell: Cell) -> u16 {
        self.hazard_layers[cell].max(1)
    }

    /// The cells that are one move from any of `from`.
    #[inline(always)]
    pub fn around(&self, from: Bits<WORDS>) -> Bits<WORDS> {
        let width = self.settings.width as u32;
        let mut around = from.raised(width)
            | from.lowered(width)
            | (from & !self.left_column).lowered(1)
            | (from & !self.right_column).raised(1);
        if self.settings.ruleset.wraps() {
            around = around | self.across_edges(from);
        }
        around & self.cells
    }

    #[inline(always)]
    fn across_edges(&self, from: Bits<WORDS>) -> Bits<WORDS> {
        let width = self.settings.width as u32;
        let mut to_top = from & self.bottom_row;
        let mut to_bottom = from;
        let mut distance = self.settings.area() as u32 - width;
        while distance > 0 {
            let steps = distance.min(LONGEST_SHIFT);
            to_top = to_top.raised(steps);
            to_bottom = to_bottom.lowered(steps);
            distance -= steps;
        }
        let to_right = (from & self.left_column).raised(width - 1);
        let to_left = (from & self.right_column).lowered(width - 1);
        to_top | to_bottom | to_right | to_left
    }
}
