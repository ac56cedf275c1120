//! The ground that a game is played on: edges, walls and portals.

use alloc::vec;
use alloc::vec::Vec;

use crate::cell_set::CellSet;
use crate::{Cell, Direction, SetupError, Size, Thing, ThingKind, limits};

/// A rectangle of cells with its walls and portals. It never changes during a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    wrap: bool,
    /// No walls and no portals. Every move asks, so the answer is kept.
    open: bool,
    /// Absent on an open board, which may be too big for a second bit a cell.
    walls: Option<CellSet>,
    /// Each portal with its partner, sorted, so every pair is here twice.
    portals: Vec<(Cell, Cell)>,
    /// For each of `portals`, by direction: where a head that enters it lands, however long the
    /// chain. It is worked out again after each change.
    landings: Vec<[Option<Cell>; 4]>,
}

impl Board {
    /// An open board with solid edges.
    ///
    /// # Errors
    /// [`SetupError::Side`] if a side is outside [`limits::LISTED_SIDE`].
    pub fn new(size: Size) -> Result<Self, SetupError> {
        check_sides(size, limits::LISTED_SIDE)?;
        Ok(Self {
            size,
            wrap: false,
            open: true,
            walls: None,
            portals: Vec::new(),
            landings: Vec::new(),
        })
    }

    /// Joins opposite edges, or parts them.
    #[must_use]
    pub fn with_wrap(mut self, wrap: bool) -> Self {
        self.wrap = wrap;
        self.with_landings()
    }

    /// Adds walls.
    ///
    /// # Errors
    /// [`SetupError::OffBoard`], or [`SetupError::Overlap`] for a wall on a portal.
    pub fn with_walls(mut self, walls: impl IntoIterator<Item = Cell>) -> Result<Self, SetupError> {
        for cell in walls {
            self.check_on_board(cell)?;
            if self.portal_partner(cell).is_some() {
                return Err(SetupError::Overlap(cell));
            }
            self.walls.get_or_insert_with(|| CellSet::new(self.size)).insert(cell);
            self.open = false;
        }
        Ok(self.with_landings())
    }

    /// Adds pairs of portals.
    ///
    /// # Errors
    /// [`SetupError::OffBoard`], or [`SetupError::Overlap`] for a portal on a wall or a portal.
    pub fn with_portals(
        mut self,
        pairs: impl IntoIterator<Item = (Cell, Cell)>,
    ) -> Result<Self, SetupError> {
        for (a, b) in pairs {
            for (portal, partner) in [(a, b), (b, a)] {
                self.check_on_board(portal)?;
                if self.is_wall(portal) {
                    return Err(SetupError::Overlap(portal));
                }
                self.portals.push((portal, partner));
                self.open = false;
            }
        }
        self.portals.sort_unstable();
        match self.portals.windows(2).find(|two| two[0].0 == two[1].0) {
            Some(two) => Err(SetupError::Overlap(two[0].0)),
            None => Ok(self.with_landings()),
        }
    }

    /// Walks each chain once, from its first portal. One that has no first is a ring, and a wall.
    fn with_landings(mut self) -> Self {
        self.landings = vec![[None; 4]; self.portals.len()];
        let mut chain = Vec::new();
        for way in Direction::ALL {
            for &(first, _) in &self.portals {
                let behind = self.beside(first, way.opposite());
                if behind.is_some_and(|cell| self.portal_index(cell).is_some()) {
                    continue;
                }
                let mut next = Some(first);
                while let Some(index) = next.and_then(|cell| self.portal_index(cell)) {
                    chain.push(index);
                    next = self.beside(self.portals[index].1, way);
                }
                let landing = next.filter(|&cell| !self.is_wall(cell));
                for index in chain.drain(..) {
                    self.landings[index][way as usize] = landing;
                }
            }
        }
        self
    }

    #[inline]
    fn portal_index(&self, cell: Cell) -> Option<usize> {
        self.portals.binary_search_by_key(&cell, |&(portal, _)| portal).ok()
    }

    /// Its width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether opposite edges are joined.
    pub fn wraps(&self) -> bool {
        self.wrap
    }

    /// Whether it has neither walls nor portals.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// Whether a wall stands on `cell`.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls.as_ref().is_some_and(|walls| self.size.contains(cell) && walls.contains(cell))
    }

    /// The other end, if `cell` is a portal.
    #[inline]
    pub fn portal_partner(&self, cell: Cell) -> Option<Cell> {
        Some(self.portals[self.portal_index(cell)?].1)
    }

    /// Each pair of portals once, in row-major order of its first cell.
    pub fn portals(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.portals.iter().copied().filter(|(portal, partner)| portal < partner)
    }

    /// Its walls, then its portals.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        let walls = self.walls.iter().flat_map(CellSet::iter);
        let portals = self.portals().enumerate().flat_map(|(pair, (one, other))| {
            [one, other].map(|cell| Thing { kind: ThingKind::Portal { pair }, cell })
        });
        walls.map(|cell| Thing { kind: ThingKind::Wall, cell }).chain(portals)
    }

    /// Whether a snake could stand on `cell`.
    #[inline]
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.size.contains(cell) && !self.is_wall(cell) && self.portal_partner(cell).is_none()
    }

    /// Where a head on `cell` lands going `way`, through wrap and portals. `None` is a wall.
    #[inline]
    pub fn ahead(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = self.beside(cell, way)?;
        if self.is_open() {
            Some(next)
        } else if self.landings.is_empty() {
            (!self.is_wall(next)).then_some(next)
        } else {
            self.enter(next, way)
        }
    }

    #[inline(never)]
    fn enter(&self, cell: Cell, way: Direction) -> Option<Cell> {
        match self.portal_index(cell) {
            Some(index) => self.landings[index][way as usize],
            None => (!self.is_wall(cell)).then_some(cell),
        }
    }

    /// The 3x3 cells that have `cell` in the middle, through wrap.
    pub(crate) fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let with =
            |cell, one, other| [self.beside(cell, one), Some(cell), self.beside(cell, other)];
        let column = with(cell, Direction::Up, Direction::Down).into_iter().flatten();
        column.flat_map(move |cell| with(cell, Direction::Left, Direction::Right)).flatten()
    }

    /// The next cell, through wrap, whatever is on it.
    #[inline]
    pub(crate) fn beside(&self, cell: Cell, way: Direction) -> Option<Cell> {
        self.size.neighbour(cell, way).or_else(|| {
            self.wrap.then(|| match way {
                Direction::Up => Cell::new(cell.x, self.size.height - 1),
                Direction::Down => Cell::new(cell.x, 0),
                Direction::Left => Cell::new(self.size.width - 1, cell.y),
                Direction::Right => Cell::new(0, cell.y),
            })
        })
    }

    /// The direction that leads from one cell to the other in one move, if any does.
    pub fn way_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        let leads_there = |&way: &Direction| self.ahead(from, way) == Some(to);
        let direct = |&way: &Direction| self.size.neighbour(from, way) == Some(to);
        let mut ways = Direction::ALL.into_iter().filter(leads_there);
        ways.clone().find(direct).or_else(|| ways.next())
    }

    /// The floor that no snake starting on one of `starts` can get to, in row-major order.
    pub fn unreachable_from(&self, starts: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let mut reached = CellSet::new(self.size);
        let mut frontier: Vec<Cell> = starts.into_iter().filter(|&c| self.is_floor(c)).collect();
        while let Some(cell) = frontier.pop() {
            if reached.insert(cell) {
                frontier.extend(Direction::ALL.into_iter().filter_map(|way| self.ahead(cell, way)));
            }
        }
        self.size.cells().filter(|&cell| !reached.contains(cell) && self.is_floor(cell)).collect()
    }

    pub(crate) fn check_on_board(&self, cell: Cell) -> Result<(), SetupError> {
        if self.size.contains(cell) { Ok(()) } else { Err(SetupError::OffBoard(cell)) }
    }
}

pub(crate) fn check_sides(
    size: Size,
    allowed: core::ops::RangeInclusive<u16>,
) -> Result<(), SetupError> {
    if allowed.contains(&size.width) && allowed.contains(&size.height) {
        return Ok(());
    }
    Err(SetupError::Side { min: *allowed.start(), max: *allowed.end() })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction::{Left, Right, Up};

    fn row(width: u16, pairs: &[(u16, u16)]) -> Board {
        let pairs = pairs.iter().map(|&(a, b)| (Cell::new(a, 0), Cell::new(b, 0)));
        Board::new(Size::new(width, 1)).unwrap().with_portals(pairs).unwrap()
    }

    #[test]
    fn edges_are_walls_unless_they_wrap() {
        let board = Board::new(Size::new(3, 2)).unwrap();
        assert_eq!(board.ahead(Cell::new(0, 0), Left), None);
        let board = board.with_wrap(true);
        assert_eq!(board.ahead(Cell::new(0, 0), Left), Some(Cell::new(2, 0)));
        assert_eq!(board.ahead(Cell::new(1, 0), Up), Some(Cell::new(1, 1)));
    }

    #[test]
    fn portals_chain() {
        let board = row(9, &[(1, 3), (4, 6)]);
        assert_eq!(board.ahead(Cell::new(0, 0), Right), Some(Cell::new(7, 0)));
        assert_eq!(board.ahead(Cell::new(7, 0), Left), Some(Cell::new(0, 0)));
    }

    #[test]
    fn a_portal_that_leads_off_the_board_or_round_for_ever_is_a_wall() {
        assert_eq!(row(4, &[(1, 3)]).ahead(Cell::new(0, 0), Right), None);
        assert_eq!(row(4, &[(1, 2)]).ahead(Cell::new(1, 0), Right), None);
    }

    #[test]
    fn reachability_looks_through_portals() {
        let walled = |pairs| row(6, pairs).with_walls([Cell::new(2, 0)]).unwrap();
        assert_eq!(walled(&[]).unreachable_from([Cell::new(0, 0)]).len(), 3);
        assert_eq!(walled(&[(1, 3)]).unreachable_from([Cell::new(0, 0)]), []);
    }

    #[test]
    fn a_cell_holds_one_portal_or_one_wall() {
        let taken = Cell::new(1, 0);
        let overlap = Err(SetupError::Overlap(taken));
        assert_eq!(row(5, &[(1, 3)]).with_portals([(taken, Cell::new(4, 0))]), overlap);
        assert_eq!(row(5, &[(1, 3)]).with_walls([taken]), overlap);
    }
}
