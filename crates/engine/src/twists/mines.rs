//! Each meal lays a mine, which counts down and then blasts its 3x3 cells.

use alloc::vec::Vec;

use crate::game::{Hooks, Item, Kind, Plan};
use crate::{Cell, Game, Outcome, Thing, ThingKind, Twist};

const TICKS_A_COUNT: u64 = 3;
const FUSE: u64 = 9 * TICKS_A_COUNT;
/// For so many ticks before the blast, its cells are shown.
const WARNING: u64 = 4 * TICKS_A_COUNT;

pub const HOOKS: Hooks =
    Hooks { collide: Some(catch_heads), elapse: Some(blast), meal: Some(lay), show: Some(show), ..Hooks::NONE };

fn lay(game: &mut Game, _: u64) {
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
        let is_caught = match crash {
            Some(_) => mines.iter().any(|mine| mine.cell == target),
            None => {
                let mut due = mines.iter().take_while(|mine| mine.due <= game.ticks() + 1);
                due.any(|mine| is_in_blast(game, mine, target)) && !game.has(Twist::Peaceful)
            }
        };
        if is_caught {
            *crash = Some(Outcome::Mine);
        }
    }
}

fn blast(game: &mut Game) {
    let mut index = 0;
    while let Some(&mine) = game.items(Kind::Mine).get(index).filter(|mine| mine.due <= game.ticks()) {
        let hit: Vec<Cell> = game.board().around(mine.cell).collect();
        // Only a peaceful snake can still be there, and the mine waits for it to leave.
        if game.heads().any(|head| hit.contains(&head)) {
            index += 1;
            continue;
        }
        game.lift(mine);
        if !hit.iter().all(|&cell| game.view().is_clear(cell)) {
            game.cut(|cell| hit.contains(&cell));
        }
        game.announce(Twist::Mines, mine.cell);
    }
}

fn show(game: &Game, things: &mut Vec<Thing>) {
    for mine in game.items(Kind::Mine) {
        let ticks = mine.due.saturating_sub(game.ticks()).clamp(1, FUSE);
        if ticks <= WARNING {
            let hit = game.board().around(mine.cell).filter(|&cell| game.board().is_floor(cell));
            things.extend(hit.map(|cell| Thing { kind: ThingKind::Warning { ticks: ticks as u8 }, cell }));
        }
        things.push(mine.shown(ThingKind::Mine { count: ticks.div_ceil(TICKS_A_COUNT) as u8 }));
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
        assert_eq!(game.signs()[0].kind, ThingKind::Mine { count: 9 });
        circle(&mut game, FUSE - 1);
        assert_eq!(game.signs().last().unwrap().kind, ThingKind::Mine { count: 1 });
        circle(&mut game, 1);
        assert_eq!(game.signs(), []);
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
        assert_eq!((body(&game, 0), game.signs()), ([at(12, 7)].into(), [].into()));
    }
}
