//! Only food and the cells around a head can be seen. No rule of play changes.

use crate::game::Hooks;
use crate::limits::SNAKES;
use crate::{Cell, Game, Size, Twist};

const LARGEST_RADIUS: u64 = 6;
const SMALLEST_RADIUS: u64 = 2;
/// The light loses a cell so many times while a snake crosses the board.
const DIMMINGS_PER_SPAN: u64 = 6;

pub const HOOKS: Hooks =
    Hooks { after_eating: Some(restore_light), keeps_routes_plain: true, ..Hooks::NONE };

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// The tick of each seat's last meal.
    last_meal: [u64; SNAKES],
}

/// The circle that can be seen around a head, as [`Game::light`] reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Light {
    /// The head's cell.
    pub centre: Cell,
    /// How many cells far it reaches.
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

impl Game {
    /// How far the snake in `seat` lights up the board around its head, if the board is dark.
    ///
    /// # Panics
    /// If the board is dark and there is no such seat.
    #[inline]
    pub fn light(&self, seat: usize) -> Option<Light> {
        if !self.rules().twists.contains(Twist::Dark) {
            return None;
        }
        let ticks_since_meal = self.ticks().saturating_sub(self.state().own.dark.last_meal[seat]);
        let lost = ticks_since_meal * DIMMINGS_PER_SPAN / self.span();
        Some(Light {
            centre: self.snakes[seat].head(),
            radius: LARGEST_RADIUS.saturating_sub(lost).max(SMALLEST_RADIUS) as u16,
            wrap: self.board().wraps().then(|| self.board().size()),
        })
    }
}

fn restore_light(game: &mut Game, seat: usize) {
    game.state_mut().own.dark.last_meal[seat] = game.ticks();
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
            game.light(0).unwrap().radius
        });
        assert_eq!(radii, [6, 5, 3, 2]);
        feed(&mut game, 1);
        assert_eq!(game.light(0).unwrap().radius, 6);
    }

    #[test]
    fn light_is_round_and_goes_through_joined_edges() {
        let light = Light { centre: at(0, 5), radius: 2, wrap: Some(Size::new(10, 10)) };
        assert!(light.reaches(at(8, 6)) && !light.reaches(at(2, 7)) && !light.reaches(at(3, 5)));
    }

    #[test]
    fn light_reaches_to_the_radius_squared_plus_the_radius() {
        let light = Light { centre: at(5, 5), radius: 4, wrap: None };
        assert_eq!(light.distance_squared(at(9, 7)), 20);
        assert!(light.reaches(at(9, 7)) && !light.reaches(at(10, 5)));
        assert_eq!(classic(&[Twist::Walls], 0).light(0), None);
    }
}
