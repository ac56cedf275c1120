//! Each meal lays a mine, which counts down and then blasts its 3x3 cells.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind, Plan};
use crate::{Cell, Game, Outcome, Thing, ThingKind, Twist};

const TICKS_PER_COUNT: u64 = 3;
const FUSE: u64 = 9 * TICKS_PER_COUNT;
/// For so many ticks before the blast, its cells are shown.
const WARNING: u64 = 4 * TICKS_PER_COUNT;

pub const HOOKS: Hooks = Hooks {
    collide: Some(catch_heads),
    threatens: Some(is_one_due),
    starts_warning: Some(starts_warning),
    each_tick: Some(blast),
    after_serving: Some(lay),
    show: Some(show),
    ..Hooks::NONE
};

fn starts_warning(game: &Game) -> bool {
    game.items(Kind::Mine).iter().any(|mine| mine.due == game.ticks() + WARNING)
}

fn is_one_due(game: &Game) -> bool {
    game.items(Kind::Mine).front().is_some_and(|mine| mine.due <= game.ticks() + 1)
}

fn lay(game: &mut Game, _meal_number: u64) {
    if let Some(cell) = game.draw_far_cell(|_, _| true) {
        game.lay(Item::new(Kind::Mine, cell).until(game.ticks() + FUSE));
        game.hint(Twist::Mines, cell);
    }
}

fn is_in_blast(game: &Game, mine: &Item, cell: Cell) -> bool {
    game.board().around(mine.cell).any(|hit| hit == cell)
}

fn catch_heads(game: &Game, plans: &[Option<Plan>], crashes: &mut [Option<Outcome>]) {
    let mines = game.items(Kind::Mine);
    for (plan, crash) in plans.iter().zip(crashes) {
        let Some(Plan { target: Some(target), .. }) = *plan else { continue };
        let is_caught = if crash.is_some() {
            // A mine is solid, so running into one has been taken for a crash into a wall.
            mines.iter().any(|mine| mine.cell == target)
        } else {
            let mut due = mines.iter().take_while(|mine| mine.due <= game.ticks() + 1);
            due.any(|mine| is_in_blast(game, mine, target)) && !game.twists().prevents_crashes()
        };
        if is_caught {
            *crash = Some(Outcome::Mine);
        }
    }
}

fn blast(game: &mut Game) {
    let mut index = 0;
    while let Some(&mine) = game.items(Kind::Mine).get(index)
        && mine.due <= game.ticks()
    {
        let hit: Vec<Cell> = game.board().around(mine.cell).collect();
        // Only a snake that cannot crash can still be there, and the mine waits for it to leave.
        if game.heads().any(|head| hit.contains(&head)) {
            index += 1;
            continue;
        }
        game.lift(mine);
        if !hit.iter().all(|&cell| game.view().is_clear(cell)) {
            game.cut_snakes(|cell| hit.contains(&cell));
        }
        game.announce(Twist::Mines, mine.cell);
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    for mine in game.items(Kind::Mine) {
        let ticks = mine.due.saturating_sub(game.ticks()).clamp(1, FUSE);
        if ticks <= WARNING {
            let hit = game.board().around(mine.cell).filter(|&cell| game.board().is_floor(cell));
            things.extend(
                hit.map(|cell| Thing { kind: ThingKind::Warning { ticks: ticks as u8 }, cell }),
            );
        }
        things.push(mine.shown(ThingKind::Mine { count: ticks.div_ceil(TICKS_PER_COUNT) as u8 }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    fn with_mine(twists: &[Twist], cell: Cell, due: u64) -> Game {
        let mut game = with_snakes(twists, &[(at(8, 7), Right, 8)]);
        game.lay(Item::new(Kind::Mine, cell).until(due));
        game
    }

    #[test]
    fn a_meal_lays_a_mine_that_counts_down_from_nine() {
        let mut game = classic(&[Twist::Mines], 0);
        feed(&mut game, 1);
        assert_eq!(game.shown_items()[0].kind, ThingKind::Mine { count: 9 });
        circle(&mut game, FUSE - 1);
        assert_eq!(game.shown_items().last().unwrap().kind, ThingKind::Mine { count: 1 });
        circle(&mut game, 1);
        assert_eq!(game.shown_items(), []);
    }

    #[test]
    fn a_head_in_the_blast_or_on_the_mine_ends() {
        for (cell, due) in [(at(10, 8), 1), (at(9, 7), 20)] {
            let mut game = with_mine(&[Twist::Mines], cell, due);
            assert!(!game.view().is_safe(0, Right) && game.view().is_safe(0, Up));
            play(&mut game, ".");
            assert_eq!(game.snakes[0].outcome(), Outcome::Mine);
        }
    }

    #[test]
    fn a_body_is_cut_where_the_blast_first_meets_it() {
        let mut game = with_mine(&[Twist::Mines], at(5, 8), 1);
        play(&mut game, ".");
        assert_eq!(body(&game, 0), [at(9, 7), at(8, 7), at(7, 7)]);
    }

    #[test]
    fn a_mine_waits_for_a_peaceful_head_to_leave() {
        let mut game = with_mine(&[Twist::Mines, Twist::Peaceful], at(10, 8), 1);
        play(&mut game, "...");
        assert_eq!(cells(&game, Kind::Mine).len(), 1);
        play(&mut game, ".");
        assert_eq!((body(&game, 0), game.shown_items()), ([at(12, 7)].into(), [].into()));
    }

    #[test]
    fn the_blast_is_marked_for_the_last_twelve_ticks() {
        assert_eq!(with_mine(&[Twist::Mines], at(3, 3), 13).shown_items().len(), 1);
        let things = with_mine(&[Twist::Mines], at(3, 3), 12).shown_items();
        assert_eq!((things.len(), things[0].kind), (10, ThingKind::Warning { ticks: 12 }));
    }

    #[test]
    fn a_head_may_pass_until_the_tick_of_the_blast() {
        assert!(with_mine(&[Twist::Mines], at(10, 8), 2).view().is_safe(0, Right));
    }
}
