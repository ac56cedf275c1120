//! Only food and the cells around a head can be seen. No rule of play changes.

use crate::game::Hooks;
use crate::{Cell, Game, Size, Twist};

const WIDEST: u64 = 6;
const NARROWEST: u64 = 2;
/// The light loses a cell so many times while a snake crosses the board.
const DIMMINGS_A_SPAN: u64 = 6;

pub const HOOKS: Hooks = Hooks { digest: Some(rekindle), ..Hooks::NONE };

/// The circle that can be seen around a head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    /// The head's cell.
    pub centre: Cell,
    /// In cells.
    pub radius: u16,
    /// The board's size, if the light goes through its edges.
    pub wrap: Option<Size>,
}

impl Light {
    /// The square of the distance from the head to `cell`.
    pub fn distance_squared(self, cell: Cell) -> u32 {
        let apart = |one: u16, other: u16, side: Option<u16>| {
            let direct = one.abs_diff(other);
            u32::from(side.map_or(direct, |side| direct.min(side - direct))).pow(2)
        };
        apart(self.centre.x, cell.x, self.wrap.map(|size| size.width))
            + apart(self.centre.y, cell.y, self.wrap.map(|size| size.height))
    }

    /// Whether `cell` can be seen.
    pub fn reaches(self, cell: Cell) -> bool {
        let radius = u32::from(self.radius);
        self.distance_squared(cell) <= radius * radius + radius
    }
}

pub fn light(game: &Game, seat: usize) -> Light {
    let lost = game.ticks().saturating_sub(game.mood(seat).fed_at) * DIMMINGS_A_SPAN / game.span();
    Light {
        centre: game.snakes[seat].head(),
        radius: WIDEST.saturating_sub(lost).max(NARROWEST) as u16,
        wrap: game.board().wraps().then(|| game.board().size()),
    }
}

fn rekindle(game: &mut Game, seat: usize) {
    game.state_mut().moods[seat].fed_at = game.ticks();
    game.announce(Twist::Dark, game.snakes[seat].head());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::twists::fixture::*;

    #[test]
    fn the_light_shrinks_and_a_meal_restores_it() {
        let mut game = classic(&[Twist::Dark], 0);
        let radii = [0, 6, 10, 100].map(|ticks| {
            circle(&mut game, ticks);
            light(&game, 0).radius
        });
        assert_eq!(radii, [6, 5, 3, 2]);
        feed(&mut game, 1);
        assert_eq!(light(&game, 0).radius, 6);
    }

    #[test]
    fn light_is_round_and_goes_through_joined_edges() {
        let light = Light { centre: at(0, 5), radius: 2, wrap: Some(Size::new(10, 10)) };
        assert!(light.reaches(at(8, 6)) && !light.reaches(at(2, 7)) && !light.reaches(at(3, 5)));
    }
}
