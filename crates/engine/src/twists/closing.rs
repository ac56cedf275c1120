//! At a steady beat, one edge of the board moves in by a cell.

use alloc::vec::Vec;

use crate::Direction::{Down, Left, Right, Up};
use crate::game::{Hooks, Item, Kind, Plan};
use crate::{Cell, Direction, Game, Outcome, Size, Thing, ThingKind, Twist};

const SHORTEST_SIDE: u16 = 7;
/// An edge blinks for this many ticks before it closes.
const WARNING_TICKS: u64 = 10;
const ORDER: [Direction; 4] = [Up, Right, Down, Left];

pub const HOOKS: Hooks = Hooks {
    collide: Some(catch_heads),
    threatens: Some(|game| edge_within(game, 1).is_some()),
    starts_warning: Some(|game| game.state().own.closing.due == game.ticks() + WARNING_TICKS),
    each_tick: Some(close),
    show: Some(show),
    parts_floor: true,
    ..Hooks::NONE
};

/// A rectangle of cells. Its bounds are part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Area {
    left: u16,
    top: u16,
    right: u16,
    bottom: u16,
}

impl Area {
    fn contains(self, cell: Cell) -> bool {
        (self.left..=self.right).contains(&cell.x) && (self.top..=self.bottom).contains(&cell.y)
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        (self.top..=self.bottom)
            .flat_map(move |y| (self.left..=self.right).map(move |x| Cell::new(x, y)))
    }

    fn middle(self) -> Cell {
        Cell::new(self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    fn can_lose_edge(self, side: Direction) -> bool {
        let length_without_edge = match side {
            Up | Down => self.bottom - self.top,
            Left | Right => self.right - self.left,
        };
        length_without_edge >= SHORTEST_SIDE
    }

    fn edge(self, side: Direction) -> Self {
        match side {
            Up => Self { bottom: self.top, ..self },
            Down => Self { top: self.bottom, ..self },
            Left => Self { right: self.left, ..self },
            Right => Self { left: self.right, ..self },
        }
    }

    fn without_edge(self, side: Direction) -> Self {
        match side {
            Up => Self { top: self.top + 1, ..self },
            Down => Self { bottom: self.bottom - 1, ..self },
            Left => Self { left: self.left + 1, ..self },
            Right => Self { right: self.right - 1, ..self },
        }
    }
}

/// How far the edges have come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    open: Area,
    /// The place in `ORDER` of the side whose turn it is.
    turn: usize,
    /// The tick in which the next edge closes.
    due: u64,
}

impl State {
    pub fn new(size: Size) -> Self {
        let open = Area { left: 0, top: 0, right: size.width - 1, bottom: size.height - 1 };
        Self { open, turn: 0, due: interval(size) }
    }

    /// The place in `ORDER` of the side that closes next. Sides that cannot move in are skipped.
    fn next_turn(&self) -> Option<usize> {
        let mut turns = (self.turn..self.turn + ORDER.len()).map(|turn| turn % ORDER.len());
        turns.find(|&turn| self.open.can_lose_edge(ORDER[turn]))
    }
}

/// The ticks from one closing to the next.
fn interval(size: Size) -> u64 {
    (u64::from(size.width) + u64::from(size.height)).max(2 * WARNING_TICKS)
}

/// The edge that closes within so many ticks, if one does.
#[inline]
fn edge_within(game: &Game, ticks: u64) -> Option<Area> {
    let state = &game.state().own.closing;
    if state.due > game.ticks() + ticks {
        return None;
    }
    Some(state.open.edge(ORDER[state.next_turn()?]))
}

fn catch_heads(game: &Game, plans: &[Option<Plan>], crashes: &mut [Option<Outcome>]) {
    let Some(edge) = edge_within(game, 1) else { return };
    if game.twists().prevents_crashes() {
        return;
    }
    for (plan, crash) in plans.iter().zip(crashes) {
        if plan.and_then(|plan| plan.target).is_some_and(|cell| edge.contains(cell)) {
            crash.get_or_insert(Outcome::Wall);
        }
    }
}

fn close(game: &mut Game) {
    let now = game.ticks();
    let state = &game.state().own.closing;
    let starts_warning = now + WARNING_TICKS == state.due;
    if now < state.due && !starts_warning {
        return;
    }
    let Some(turn) = state.next_turn() else {
        // The board is as small as it gets.
        game.state_mut().own.closing.due = u64::MAX;
        return;
    };
    let edge = state.open.edge(ORDER[turn]);
    if starts_warning {
        game.hint(Twist::Closing, edge.middle());
        return;
    }
    // Only a snake that cannot crash can still be there, and the edge waits for it to leave.
    if game.heads().any(|head| edge.contains(head)) {
        return;
    }
    game.state_mut().own.closing = State {
        open: state.open.without_edge(ORDER[turn]),
        turn: (turn + 1) % ORDER.len(),
        due: now + interval(game.board().size()),
    };
    build_wall(game, edge);
    game.announce(Twist::Closing, edge.middle());
}

fn build_wall(game: &mut Game, edge: Area) {
    game.cut_snakes(|cell| edge.contains(cell));
    for cell in edge.cells() {
        if let Some(item) = game.item_on(cell) {
            game.discard(item);
        }
        if game.is_free(cell) {
            game.lay(Item::new(Kind::Wall, cell));
        }
    }
    // The edge may have shut a door of the level, or a twin's way.
    if !game.board().is_open() || game.twists().has_twin() {
        discard_unreachable_food(game);
    }
}

fn discard_unreachable_food(game: &mut Game) {
    let kinds = [Kind::Food, Kind::Key, Kind::Lock, Kind::Box];
    let items: Vec<Item> = kinds.into_iter().flat_map(|kind| game.items(kind)).copied().collect();
    for item in items {
        if game.is_barred(item.cell) || !game.can_reach(item.cell) {
            game.discard(item);
        }
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    let Some(edge) = edge_within(game, WARNING_TICKS) else { return };
    let due = game.state().own.closing.due;
    let ticks = due.saturating_sub(game.ticks()).clamp(1, WARNING_TICKS) as u8;
    things.reserve(game.span() as usize);
    for cell in edge.cells().filter(|&cell| game.board().is_floor(cell)) {
        things.push(Thing { kind: ThingKind::Warning { ticks }, cell });
    }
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
        assert_eq!(game.shown_items(), []);
        circle(&mut game, 1);
        assert_eq!(game.shown_items().len(), 17);
        circle(&mut game, 10);
        assert!(cells(&game, Kind::Wall).into_iter().eq((0..17).map(|x| at(x, 0))));
        assert!(game.shown_items().is_empty() && game.food()[0].y > 0);
    }

    #[test]
    fn it_stops_at_seven_by_seven() {
        let mut game = with_snakes(&[Twist::Closing], &[(at(8, 7), Right, 1)]);
        circle(&mut game, 2_000);
        assert_eq!(game.state().own.closing.open, Area { left: 5, top: 4, right: 11, bottom: 10 });
        assert_eq!((cells(&game, Kind::Wall).len(), game.is_over()), (17 * 15 - 49, false));
    }

    #[test]
    fn a_head_there_ends_and_a_body_is_cut() {
        let mut game = with_snakes(&[Twist::Closing], &[(at(8, 0), Right, 5)]);
        game.state_mut().own.closing.due = 1;
        let mut dodged = game.clone();
        assert!(!game.view().is_safe(0, Right) && game.view().is_safe(0, Down));
        play(&mut game, ".");
        play(&mut dodged, "D");
        assert_eq!(
            (game.snakes[0].outcome(), body(&dodged, 0)),
            (Outcome::Wall, [at(8, 1)].into())
        );
    }

    #[test]
    fn edges_close_clockwise_and_each_is_hinted_at_ten_ticks_before() {
        let mut game = with_snakes(&[Twist::Closing], &[(at(8, 7), Right, 1)]);
        for middle in [at(8, 0), at(16, 7), at(7, 14), at(0, 7), at(8, 1)] {
            circle(&mut game, 22);
            assert_eq!(hints(&game), [middle]);
            circle(&mut game, 9);
            assert_eq!(game.shown_items()[0].kind, ThingKind::Warning { ticks: 1 });
            circle(&mut game, 1);
            assert_eq!(announcements(&game), [middle]);
        }
    }

    #[test]
    fn a_small_board_closes_every_twenty_ticks() {
        assert_eq!([Size::new(8, 8), Size::new(12, 9)].map(interval), [20, 21]);
    }

    #[test]
    fn an_edge_waits_for_a_peaceful_head_to_leave() {
        let mut game = with_snakes(&[Twist::Closing, Twist::Peaceful], &[(at(8, 0), Right, 1)]);
        game.state_mut().own.closing.due = 1;
        play(&mut game, ".");
        assert_eq!((game.snakes[0].head(), cells(&game, Kind::Wall).len()), (at(9, 0), 0));
        play(&mut game, "D");
        assert_eq!(cells(&game, Kind::Wall).len(), 17);
    }
}
