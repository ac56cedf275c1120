//! What the things on the board mean to a bot: where to head for, and what to keep off.

use alloc::vec::Vec;

use tanchishe_engine::{Cell, Direction, Thing, ThingKind, Twist, View};

/// In a game with no twist, the goals are the food and there is nothing else.
#[derive(Clone, Default)]
pub struct Signs {
    pub goals: Vec<Cell>,
    /// Harmless, but not to be touched in passing.
    pub avoided: Vec<Cell>,
    /// Cells that turn deadly, each with the tick from now at which it does.
    pub warnings: Vec<(Cell, u32)>,
    warps: Vec<(usize, Cell)>,
}

impl Signs {
    pub fn read(game: View, seat: usize) -> Self {
        let mut signs = Self { goals: game.food().into(), ..Self::default() };
        let (things, head) = (game.signs(), game.snakes()[seat].head());
        let has_twin = game.rules().twists.contains(Twist::Mirror);
        let heads: Vec<Cell> = with_twins(game, &[head]).collect();
        for &Thing { kind, cell } in &things {
            match kind {
                ThingKind::Key { .. } | ThingKind::Bonus { .. } => signs.goals.push(cell),
                ThingKind::Poison => signs.avoided.push(cell),
                ThingKind::Box => signs.plan_push(game, &heads, cell, &things),
                ThingKind::Warning { ticks } => {
                    signs
                        .warnings
                        .extend(with_twins(game, &[cell]).map(|cell| (cell, ticks.into())));
                }
                ThingKind::Warp { pair } => signs.warps.push((pair, cell)),
                // The view tells that these are not clear.
                ThingKind::Wall
                | ThingKind::Lock { .. }
                | ThingKind::Mine { .. }
                | ThingKind::Stone => {}
                ThingKind::Portal { .. } | ThingKind::Food | ThingKind::Mark => {}
                ThingKind::Wings { .. } | ThingKind::Spare | ThingKind::Crack => {}
            }
        }
        if has_twin {
            signs.goals = with_twins(game, &signs.goals).collect();
            signs.avoided = with_twins(game, &signs.avoided).collect();
        }
        signs
    }

    /// Heads for a cell behind the box, and from there for the box itself.
    fn plan_push(&mut self, game: View, heads: &[Cell], cell: Cell, things: &[Thing]) {
        let marks = things.iter().filter(|thing| thing.kind == ThingKind::Mark);
        let to_mark = |cell: Cell| marks.clone().map(|mark| mark.cell.distance(cell)).min();
        let is_floor = |&cell: &Cell| {
            game.is_clear(cell)
                || game.snakes().iter().any(|snake| snake.body().any(|part| part == cell))
        };
        let pushes = Direction::ALL.into_iter().filter_map(|way| {
            let behind = game.board().ahead(cell, way.opposite()).filter(is_floor)?;
            Some((behind, game.board().ahead(cell, way).filter(is_floor)))
        });
        let helps =
            |(_, to): &(Cell, Option<Cell>)| to.is_some_and(|to| to_mark(to) < to_mark(cell));
        // A box that cannot come nearer to a mark is pushed any way, until it can or reappears.
        let is_stuck = !pushes.clone().any(|push| helps(&push));
        let pushes = pushes.filter(|push| is_stuck || helps(push));
        if pushes.clone().any(|(behind, _)| heads.contains(&behind)) {
            self.goals.push(cell);
        } else {
            self.goals.extend(pushes.map(|(behind, _)| behind));
            self.avoided.push(cell);
        }
    }

    /// Where a head that enters `cell` comes out.
    pub fn exit(&self, cell: Cell) -> Cell {
        let Some(&(pair, _)) = self.warps.iter().find(|&&(_, end)| end == cell) else {
            return cell;
        };
        let other = self.warps.iter().find(|&&(number, end)| number == pair && end != cell);
        other.map_or(cell, |&(_, end)| end)
    }

    /// Steps to the nearest goal, as the crow flies.
    pub fn distance_from(&self, cell: Cell) -> Option<u32> {
        self.goals.iter().map(|goal| goal.distance(cell)).min()
    }
}

/// The cells, and under a mirror also those where the twin is at the same time.
pub fn with_twins<'a>(game: View<'a>, cells: &'a [Cell]) -> impl Iterator<Item = Cell> + 'a {
    let has_twin = game.rules().twists.contains(Twist::Mirror);
    let mirrored =
        cells.iter().filter(move |_| has_twin).filter_map(move |&cell| game.mirrored(cell));
    cells.iter().copied().chain(mirrored)
}
