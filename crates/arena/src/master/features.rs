//! The numbers that the network is told about a position.

use super::flood::{CHECKPOINTS, Flood, TURNS};
use crate::position::{Bits, FastSnake, Position, Terrain};

/// The features that each side has: ours first, and then the rivals'.
const OF_A_SIDE: usize = 21;
pub const FEATURES: usize = OF_A_SIDE + 3;

/// Features come in pairs, which one vector instruction weighs at once.
pub type Features = [[i16; 2]; FEATURES];

/// In the order of [`of_side`], and then of [`of_board`].
pub const NAMES: [&str; FEATURES] = [
    "cells-in-1-turn",
    "cells-in-2-turns",
    "cells-in-4-turns",
    "cells-in-7-turns",
    "cells-in-11-turns",
    "cells",
    "spare-cells",
    "inner-cells",
    "safe-cells",
    "ways-on",
    "cells-of-scarcer-colour",
    "foods",
    "turns-to-food",
    "length",
    "is-longer",
    "lead",
    "health",
    "hunger",
    "stacked",
    "from-edge",
    "from-centre",
    "head-distance,its-parity",
    "shorter-axis,foods-on-board",
    "rivals,lead-of-longest",
];

// The networks learn on 11x11. Larger numbers are cut to these, so that they stay in known ground.
const TUNED_AREA: usize = 121;
const MOST_LENGTH: i16 = 60;
const MOST_FOODS: usize = 12;
const MOST_DISTANCE: i16 = 14;
const MOST_RIVALS: i16 = 3;

// Beyond these, more makes no difference.
const MOST_SPARE_CELLS: i16 = 4;
const MOST_LEAD: i16 = 4;
const MOST_STACKED: i16 = 2;
const MOST_FROM_EDGE: i16 = 2;
/// A snake is hungry if it would reach food with less health than this.
const HEALTH_RESERVE: i16 = 24;

/// The seat of the rival whose head is nearest to ours. It has no length if there is none.
#[inline(always)]
pub fn nearest_rival<const WORDS: usize, const SEATS: usize>(
    position: &Position<WORDS, SEATS>,
    terrain: &Terrain<WORDS>,
) -> usize {
    let mut nearest = 1;
    let mut least = i16::MAX;
    for (seat, snake) in position.snakes.iter().enumerate().skip(1) {
        let distance = terrain.distance(position.snakes[0].head, snake.head);
        if snake.is_alive() && distance < least {
            nearest = seat;
            least = distance;
        }
    }
    nearest
}

#[inline(always)]
pub fn of<const WORDS: usize, const SEATS: usize>(
    position: &Position<WORDS, SEATS>,
    terrain: &Terrain<WORDS>,
    flood: &Flood<WORDS>,
    rival: usize,
) -> Features {
    let snakes = [&position.snakes[0], &position.snakes[rival]];
    let ours = of_side(position, terrain, flood, 0, snakes);
    let theirs = of_side(position, terrain, flood, 1, snakes);
    let mut features = [[0; 2]; FEATURES];
    for index in 0..OF_A_SIDE {
        features[index] = [ours[index], theirs[index]];
    }
    features[OF_A_SIDE..].copy_from_slice(&of_board(position, terrain, snakes));
    features
}

#[inline(always)]
fn of_side<const WORDS: usize, const SEATS: usize>(
    position: &Position<WORDS, SEATS>,
    terrain: &Terrain<WORDS>,
    flood: &Flood<WORDS>,
    side: usize,
    snakes: [&FastSnake; 2],
) -> [i16; OF_A_SIDE] {
    let settings = &terrain.settings;
    let snake = snakes[side];
    let region = flood.regions[CHECKPOINTS.len() - 1][side];

    // A snake needs a new cell on every turn. With none to spare at some checkpoint, it is trapped.
    let mut sizes = [0; CHECKPOINTS.len()];
    let mut spare_cells = MOST_SPARE_CELLS;
    for (index, turns) in CHECKPOINTS.into_iter().enumerate() {
        sizes[index] = flood.regions[index][side].count() as i16;
        if turns > 2 {
            spare_cells = spare_cells.min(sizes[index] - turns as i16);
        }
    }
    let cells = sizes[CHECKPOINTS.len() - 1];
    // Moves alternate between the colours of a chessboard, so the scarcer one limits a walk.
    let even_cells = (region & terrain.even).count() as i16;
    let share = |cells: i16| as_if_tuned::<WORDS>(cells, settings.area());

    // Bodies in a region are tails to follow. A constrictor has none, and lasts longest where its
    // cells hang together, with no dead ends.
    let ways_on = if settings.ruleset.constricts() {
        share(links(region, terrain))
    } else {
        ((region & position.bodies).count() as i16).min(2 * TURNS as i16)
    };

    let length = snake.length as i16;
    let lead = length - snakes[1 - side].length as i16;
    let turns_to_food = flood.foodless_turns[side] + 1;
    let head = terrain.point(snake.head);
    let from_side = head.x.min(settings.width - 1 - head.x);
    let from_end = head.y.min(settings.height - 1 - head.y);
    let from_centre = (settings.width - 1) / 2 - from_side + (settings.height - 1) / 2 - from_end;
    let has_edges = i16::from(!settings.ruleset.wraps());
    [
        sizes[0],
        sizes[1],
        sizes[2],
        sizes[3].min(TUNED_AREA as i16),
        share(sizes[4]),
        share(cells),
        spare_cells.max(-(TURNS as i16) / 2),
        share((region & terrain.inner).count() as i16),
        share((region & !position.hazards).count() as i16),
        ways_on,
        share(even_cells.min(cells - even_cells)),
        (region & position.food).count().min(MOST_FOODS) as i16,
        turns_to_food,
        length.min(MOST_LENGTH),
        i16::from(lead > 0),
        lead.clamp(0, MOST_LEAD),
        snake.health,
        (HEALTH_RESERVE + turns_to_food - snake.health).max(0),
        (snake.stacked as i16).min(MOST_STACKED),
        MOST_FROM_EDGE - has_edges * (MOST_FROM_EDGE - from_side.min(from_end)).max(0),
        has_edges * from_centre.min(MOST_DISTANCE),
    ]
}

/// The pairs of cells that are side by side. Those across an edge that wraps are left out.
#[inline(always)]
fn links<const WORDS: usize>(region: Bits<WORDS>, terrain: &Terrain<WORDS>) -> i16 {
    let above = region.raised(terrain.settings.width as u32);
    let to_the_right = (region & !terrain.right_column).raised(1);
    ((region & above).count() + (region & to_the_right).count()) as i16
}

/// On a larger board, the same share of 11x11.
#[inline(always)]
fn as_if_tuned<const WORDS: usize>(cells: i16, area: usize) -> i16 {
    // The first test is of constants, and spares small boards the second.
    if Bits::<WORDS>::CAPACITY > 2 * u64::BITS as usize && area > TUNED_AREA {
        (cells as u32 * TUNED_AREA as u32 / area as u32) as i16
    } else {
        cells
    }
}

#[inline(always)]
fn of_board<const WORDS: usize, const SEATS: usize>(
    position: &Position<WORDS, SEATS>,
    terrain: &Terrain<WORDS>,
    [own, rival]: [&FastSnake; 2],
) -> [[i16; 2]; FEATURES - OF_A_SIDE] {
    let gap = terrain.settings.gap(terrain.point(own.head), terrain.point(rival.head));
    let distance = gap.x + gap.y;
    let mut longest = 0;
    for snake in &position.snakes[1..] {
        longest = longest.max(snake.length as i16);
    }
    [
        [distance.min(MOST_DISTANCE), distance % 2],
        [gap.x.min(gap.y).min(MOST_DISTANCE / 2), position.food.count().min(MOST_FOODS) as i16],
        [
            (position.living() as i16 - 1).min(MOST_RIVALS),
            (longest - own.length as i16).clamp(-2 * MOST_LEAD, 2 * MOST_LEAD),
        ],
    ]
}
