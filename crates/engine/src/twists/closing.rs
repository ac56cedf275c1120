//! At a steady beat, one edge of the board moves in by a cell.

use alloc::vec::Vec;

use crate::Direction::{Down, Left, Right, Up};
use crate::game::{Hooks, Item, Kind, Plan};
use crate::{Cell, Direction, Game, Outcome, Size, Thing, ThingKind, Twist};

const SHORTEST_SIDE: u16 = 7;
const WARNING: u64 = 10;
const ORDER: [Direction; 4] = [Up, Right, Down, Left];

pub const HOOKS: Hooks =
    Hooks { collide: Some(catch_heads), elapse: Some(close), show: Some(show), parts_floor: true, ..Hooks::NONE };

/// The cells from one corner to the other, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Area(Cell, Cell);

impl Area {
    fn contains(self, cell: Cell) -> bool {
        (self.0.x..=self.1.x).contains(&cell.x) && (self.0.y..=self.1.y).contains(&cell.y)
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        (self.0.y..=self.1.y).flat_map(move |y| (self.0.x..=self.1.x).map(move |x| Cell::new(x, y)))
    }

    /// Its edge on one side and all the rest, unless it is too narrow to lose that edge.
    fn split(self, side: Direction) -> Option<(Self, Self)> {
        let (mut edge, mut rest) = (self, self);
        let length = if matches!(side, Up | Down) { self.1.y - self.0.y } else { self.1.x - self.0.x };
        if length < SHORTEST_SIDE {
            return None;
        }
        match side {
            Up => (edge.1.y, rest.0.y) = (self.0.y, self.0.y + 1),
            Down => (edge.0.y, rest.1.y) = (self.1.y, self.1.y - 1),
            Left => (edge.1.x, rest.0.x) = (self.0.x, self.0.x + 1),
            Right => (edge.0.x, rest.1.x) = (self.1.x, self.1.x - 1),
        }
        Some((edge, rest))
    }
}

/// How far the edges have come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edges {
    open: Area,
    /// The place in `ORDER` of the side whose turn it is.
    turn: usize,
    due: u64,
}

impl Edges {
    pub fn new(size: Size) -> Self {
        let open = Area(Cell::new(0, 0), Cell::new(size.width - 1, size.height - 1));
        Self { open, turn: 0, due: beat(size) }
    }

    /// The edge that closes next, and how things stand after it has in `tick`.
    fn next(&self, size: Size, tick: u64) -> Option<(Area, Self)> {
        (self.turn..self.turn + 4).find_map(|turn| {
            let (edge, open) = self.open.split(ORDER[turn % 4])?;
            Some((edge, Self { open, turn: (turn + 1) % 4, due: tick + beat(size) }))
        })
    }
}

fn beat(size: Size) -> u64 {
    (u64::from(size.width) + u64::from(size.height)).max(2 * WARNING)
}

/// The edge that closes within so many ticks.
#[inline]
fn edge_within(game: &Game, ticks: u64) -> Option<Area> {
    let edges = Some(&game.state().edges).filter(|edges| edges.due <= game.ticks() + ticks)?;
    Some(edges.next(game.board().size(), 0)?.0)
}

fn catch_heads(game: &Game, plans: &[Option<Plan>], crashes: &mut [Option<Outcome>]) {
    let Some(edge) = edge_within(game, 1).filter(|_| !game.has(Twist::Peaceful)) else { return };
    for (plan, crash) in plans.iter().zip(crashes) {
        if plan.and_then(|plan| plan.target).is_some_and(|cell| edge.contains(cell)) {
            crash.get_or_insert(Outcome::Wall);
        }
    }
}

fn close(game: &mut Game) {
    let (now, due) = (game.ticks(), game.state().edges.due);
    if now < due && now + WARNING != due {
        return;
    }
    let Some((edge, edges)) = game.state().edges.next(game.board().size(), now) else {
        return game.state_mut().edges.due = u64::MAX;
    };
    let middle = Cell::new(edge.0.x.midpoint(edge.1.x), edge.0.y.midpoint(edge.1.y));
    if now < due {
        game.hint(Twist::Closing, middle);
    // Only a peaceful snake can still be there, and the edge waits for it to leave.
    } else if !game.heads().any(|head| edge.contains(head)) {
        game.state_mut().edges = edges;
        wall_up(game, edge);
        game.announce(Twist::Closing, middle);
    }
}

fn wall_up(game: &mut Game, edge: Area) {
    game.cut(|cell| edge.contains(cell));
    for cell in edge.cells() {
        if let Some(item) = game.item_on(cell) {
            game.discard(item);
        }
        if game.is_free(cell) {
            game.lay(Item::new(Kind::Wall, cell));
        }
    }
    // The edge may have shut a door of the level, or a twin's way.
    if !game.board().is_open() || game.has(Twist::Mirror) {
        let wanted = [Kind::Food, Kind::Key, Kind::Lock, Kind::Box].map(|kind| game.items(kind));
        for item in wanted.into_iter().flatten().copied().collect::<Vec<_>>() {
            if game.is_barred(item.cell) || !game.search_for(item.cell) {
                game.discard(item);
            }
        }
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    let ticks = game.state().edges.due.saturating_sub(game.ticks()).clamp(1, WARNING) as u8;
    let cells = edge_within(game, WARNING).into_iter().flat_map(Area::cells);
    let floor = cells.filter(|&cell| game.board().is_floor(cell));
    things.extend(floor.map(|cell| Thing { kind: ThingKind::Warning { ticks }, cell }));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn an_edge_blinks_for_ten_ticks_and_then_is_wall() {
        let mut game = classic(&[Twist::Closing], 0);
        put(&mut game, Kind::Food, at(3, 0));
        circle(&mut game, 21);
        assert_eq!(game.signs(), []);
        circle(&mut game, 1);
        assert_eq!(game.signs().len(), 17);
        circle(&mut game, 10);
        assert!(cells(&game, Kind::Wall).into_iter().eq((0..17).map(|x| at(x, 0))));
        assert!(game.signs().is_empty() && game.food()[0].y > 0);
    }

    #[test]
    fn it_stops_at_seven_by_seven() {
        let mut game = with_snakes(&[Twist::Closing], &[(at(8, 7), Right, 1)]);
        circle(&mut game, 2_000);
        assert_eq!(game.state().edges.open, Area(at(5, 4), at(11, 10)));
        assert_eq!((cells(&game, Kind::Wall).len(), game.is_over()), (17 * 15 - 49, false));
    }

    #[test]
    fn a_head_there_ends_and_a_body_is_cut() {
        let mut game = with_snakes(&[Twist::Closing], &[(at(8, 0), Right, 5)]);
        game.state_mut().edges.due = 1;
        let mut dodged = game.clone();
        assert!(!game.view().is_safe(0, Right) && game.view().is_safe(0, Down));
        play(&mut game, ".");
        play(&mut dodged, "D");
        assert_eq!((game.snakes[0].outcome(), body(&dodged, 0)), (Outcome::Wall, [at(8, 1)].into()));
    }
}
