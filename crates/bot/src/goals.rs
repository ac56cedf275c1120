//! What the things on the board mean to a bot: where to head for, and what to keep off.

use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, Thing, ThingKind, View};

/// In a game with no twist, the goals are the food and there is nothing else.
#[derive(Clone, Default)]
pub struct Goals {
    /// The cells to head for.
    pub wanted: Vec<Cell>,
    /// Cells that do not end the snake, but should not be entered in passing.
    pub avoided: Vec<Cell>,
    pub warnings: Vec<Warning>,
    warp_ends: Vec<WarpEnd>,
}

/// A cell that turns deadly.
#[derive(Clone, Copy)]
pub struct Warning {
    pub cell: Cell,
    /// In how many ticks it does.
    pub ticks: u32,
}

#[derive(Clone, Copy)]
struct WarpEnd {
    pair: usize,
    cell: Cell,
}

/// One way to push a box.
struct Push {
    /// The cell from which the head pushes.
    from: Cell,
    /// Whether the box comes nearer to a mark.
    helps: bool,
}

impl Goals {
    pub fn read(game: View, seat: usize) -> Self {
        let mut goals = Self { wanted: game.food().into(), ..Self::default() };
        let things = game.items();
        for &Thing { kind, cell, .. } in &things {
            match kind {
                ThingKind::Key { .. } | ThingKind::Bonus { .. } => goals.wanted.push(cell),
                ThingKind::Poison => goals.avoided.push(cell),
                ThingKind::Box => goals.plan_push(game, seat, cell, &things),
                ThingKind::Warning { ticks } => {
                    for cell in with_twin_cells(game, &[cell]) {
                        goals.warnings.push(Warning { cell, ticks: ticks.into() });
                    }
                }
                ThingKind::Warp { pair } => goals.warp_ends.push(WarpEnd { pair, cell }),
                // The rest are harmless, or solid, which `View::is_clear` already tells.
                _ => {}
            }
        }
        if game.rules().twists.has_twin() {
            goals.wanted = with_twin_cells(game, &goals.wanted).collect();
            goals.avoided = with_twin_cells(game, &goals.avoided).collect();
        }
        goals
    }

    /// Heads for a cell behind the box, and from there for the box itself.
    fn plan_push(&mut self, game: View, seat: usize, box_cell: Cell, things: &[Thing]) {
        let mut pushes = possible_pushes(game, box_cell, things);
        // A box that cannot come nearer to a mark is pushed any way, until it can or reappears.
        if pushes.iter().any(|push| push.helps) {
            pushes.retain(|push| push.helps);
        }
        let is_in_position = with_twin_cells(game, &[game.snakes()[seat].head()])
            .any(|head| pushes.iter().any(|push| push.from == head));
        if is_in_position {
            self.wanted.push(box_cell);
        } else {
            self.wanted.extend(pushes.iter().map(|push| push.from));
            self.avoided.push(box_cell);
        }
    }

    /// Where a head that enters `cell` comes out.
    pub fn exit(&self, cell: Cell) -> Cell {
        let Some(entry) = self.warp_ends.iter().find(|end| end.cell == cell) else { return cell };
        let exit = self.warp_ends.iter().find(|end| end.pair == entry.pair && end.cell != cell);
        exit.map_or(cell, |end| end.cell)
    }

    /// Steps to the nearest goal, as the crow flies.
    pub fn distance_from(&self, cell: Cell) -> Option<u32> {
        self.wanted.iter().map(|goal| goal.distance(cell)).min()
    }
}

fn possible_pushes(game: View, box_cell: Cell, things: &[Thing]) -> Vec<Push> {
    let marks = things.iter().filter(|thing| thing.kind == ThingKind::Mark);
    let steps_to_mark = |cell: Cell| marks.clone().map(|mark| mark.cell.distance(cell)).min();
    // A snake will move on, so its cells count as floor.
    let is_floor = |&cell: &Cell| {
        game.is_clear(cell)
            || game.snakes().iter().any(|snake| snake.body().any(|part| part == cell))
    };
    let mut pushes = Vec::new();
    for way in Direction::ALL {
        if let Some(from) = game.board().ahead(box_cell, way.opposite()).filter(is_floor) {
            let to = game.board().ahead(box_cell, way).filter(is_floor);
            let helps = to.is_some_and(|to| steps_to_mark(to) < steps_to_mark(box_cell));
            pushes.push(Push { from, helps });
        }
    }
    pushes
}

/// The cells, followed by those where a twin would be at the same time, if there is a twin.
pub fn with_twin_cells<'a>(game: View<'a>, cells: &'a [Cell]) -> impl Iterator<Item = Cell> + 'a {
    let twin_cells = cells.iter().filter_map(move |&cell| game.twin_cell(cell));
    cells.iter().copied().chain(twin_cells)
}
