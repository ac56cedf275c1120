//! What a snake sees: planes of bytes, each indexed by y and then x.
//!
//! All rivals share their planes, so the shape depends only on what a request says. One network
//! then plays any number of snakes.

use tanchishe_arena::Settings;
use tanchishe_arena::position::{Position, Terrain};

/// In a body's cell is the number of moves until the snake has left it. At the head, that is its
/// length.
const OWN_BODY: usize = 0;
const RIVAL_BODIES: usize = 1;
/// At each head, its snake's health.
const HEALTH: usize = 2;
const FOOD: usize = 3;
const HAZARDS: usize = 4;
/// Tells rivals apart where their bodies touch. The living ones count from 1.
const RIVAL_NUMBERS: usize = 5;
const USUAL_PLANES: usize = 6;

/// A snake that fills the board has at most so many more segments than the board has cells.
const MOST_STACKED: usize = 3;

/// For each byte, its bits from the lowest.
static BITS_AS_BYTES: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        table[index / 8][index % 8] = (((index / 8) >> (index % 8)) & 1) as u8;
        index += 1;
    }
    table
};

/// The planes of one kind of game.
#[derive(Clone, Copy)]
pub struct Layout {
    pub planes: usize,
    area: usize,
    /// On a large board, this plane has the high byte of each body's number.
    high_bytes: Option<usize>,
    /// In a royale, this plane is filled with the turns until the next shrinking.
    countdown: Option<usize>,
}

impl Layout {
    pub fn of(settings: &Settings) -> Self {
        let area = settings.area();
        let mut layout = Self { planes: USUAL_PLANES, area, high_bytes: None, countdown: None };
        if area + MOST_STACKED > u8::MAX.into() {
            layout.high_bytes = Some(layout.planes);
            layout.planes += 1;
        }
        if settings.shrinks() {
            layout.countdown = Some(layout.planes);
            layout.planes += 1;
        }
        layout
    }

    pub fn bytes(&self) -> usize {
        self.planes * self.area
    }

    /// Paints the observation of `seat`. It need not be alive, or even in the position.
    #[inline(always)]
    pub fn paint<const WORDS: usize, const SEATS: usize>(
        &self,
        terrain: &Terrain<WORDS>,
        position: &Position<WORDS, SEATS>,
        turn: u32,
        seat: usize,
        out: &mut [u8],
    ) {
        out.fill(0);
        let area = self.area;
        let mut rivals = 0;
        for (owner, snake) in
            position.snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive())
        {
            rivals += u8::from(owner != seat);
            let (plane, number) =
                if owner == seat { (OWN_BODY, 0) } else { (RIVAL_BODIES, rivals) };
            for (moves_left, cell) in (snake.stacked + 1..).zip(position.cells_of(terrain, snake)) {
                let cell = usize::from(cell);
                let [low, high] = moves_left.to_le_bytes();
                out[plane * area + cell] = low;
                out[RIVAL_NUMBERS * area + cell] = number;
                if let Some(plane) = self.high_bytes {
                    out[plane * area + cell] = high;
                }
            }
            out[HEALTH * area + usize::from(snake.head)] = snake.health as u8;
        }
        // Eight cells at a time, with no loop over the foods, whose count is hard to predict. The
        // last eight run on into the next plane, which is still empty.
        let eights = out[FOOD * area..][..area.next_multiple_of(8)].as_chunks_mut().0;
        for (eight, bits) in
            eights.iter_mut().zip(position.food.0.map(u64::to_le_bytes).as_flattened())
        {
            *eight = BITS_AS_BYTES[usize::from(*bits)];
        }
        for cell in position.hazards.cells() {
            out[HAZARDS * area + usize::from(cell)] =
                terrain.hazard_layers(cell).try_into().unwrap_or(u8::MAX);
        }
        if let Some(plane) = self.countdown {
            let every = terrain.settings.shrink_every.max(1);
            out[plane * area..][..area].fill((every - turn % every).try_into().unwrap_or(u8::MAX));
        }
    }

    /// The second seat of a duel sees what the first does, with the two bodies changed over.
    /// Copying takes no walk along a body, whose end is hard to predict.
    #[inline(always)]
    pub fn paint_rival_of(&self, first: &[u8], out: &mut [u8]) {
        let plane = |plane: usize| plane * self.area..(plane + 1) * self.area;
        let after_bodies = plane(RIVAL_BODIES).end..;
        out[plane(OWN_BODY)].copy_from_slice(&first[plane(RIVAL_BODIES)]);
        out[plane(RIVAL_BODIES)].copy_from_slice(&first[plane(OWN_BODY)]);
        out[after_bodies.clone()].copy_from_slice(&first[after_bodies]);
        for (number, &body) in out[plane(RIVAL_NUMBERS)].iter_mut().zip(&first[plane(OWN_BODY)]) {
            *number = body.min(1);
        }
    }

    /// Whether a body's number is never 0, which `paint_rival_of` relies on.
    pub fn has_short_bodies(&self) -> bool {
        self.high_bytes.is_none()
    }
}

/// For each move, 1 if it leads neither off the board nor into a body. The dead have none.
#[inline(always)]
pub fn masks<const WORDS: usize, const SEATS: usize>(
    terrain: &Terrain<WORDS>,
    position: &Position<WORDS, SEATS>,
) -> [[i8; 4]; SEATS] {
    let blocked = position.blocked();
    let mut masks = [[0; 4]; SEATS];
    for (seat, mask) in masks.iter_mut().enumerate() {
        let is_alive = position.snakes[seat].is_alive();
        for (entry, is_open) in mask.iter_mut().zip(position.openings(terrain, &blocked, seat)) {
            *entry = i8::from(is_open & is_alive);
        }
    }
    masks
}
