//! A game as bytes, kept up to date from its events, and the observations cut from it.

use tanchishe_engine::{Cell, Direction, Event, Game, Size, Thing, ThingKind};

use crate::config::Config;

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const FOOD: u8 = 2;
const HEAD: u8 = 3;
const BODY: u8 = 4;
const TAIL: u8 = 5;
const PORTAL: u8 = 6;
const POISON: u8 = 7;
const LOCK: u8 = 8;
const KEY: u8 = 9;
const BONUS: u8 = 10;
const BOX: u8 = 11;
const MARK: u8 = 12;
const WARNING: u8 = 13;
const UNSEEN: u8 = 14;

const REACH: usize = 5;
const SIDE: usize = 2 * REACH + 1;
const FEATURES: usize = 11;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Observation {
    Grid,
    Local,
    Features,
}

impl Observation {
    pub const ALL: [Self; 3] = [Self::Grid, Self::Local, Self::Features];

    pub fn name(self) -> &'static str {
        ["grid", "local", "features"][self as usize]
    }

    pub fn shape(self, size: Size) -> Vec<usize> {
        match self {
            Self::Grid => vec![size.height.into(), size.width.into()],
            Self::Local => vec![SIDE, SIDE],
            Self::Features => vec![FEATURES],
        }
    }

    pub fn highest(self, config: &Config) -> u8 {
        match self {
            Self::Features => 1,
            _ if config.has_twists => UNSEEN,
            _ if config.template.setup.board().portals().next().is_some() => PORTAL,
            _ => TAIL,
        }
    }
}

/// A byte for each cell.
pub struct Marks {
    bytes: Box<[u8]>,
    /// Cells of wall all round, so that the view near an edge is a plain copy too.
    margin: usize,
    stride: usize,
}

impl Marks {
    pub fn new(game: &Game, observation: Observation) -> Self {
        let (board, margin) =
            (game.board(), if observation == Observation::Local { REACH } else { 0 });
        let stride = usize::from(board.size().width) + 2 * margin;
        let bytes = vec![WALL; stride * (usize::from(board.size().height) + 2 * margin)].into();
        let mut marks = Self { bytes, margin, stride };
        marks.redraw(game);
        marks
    }

    /// Draws the whole board afresh. Twists change too much of it for a patch.
    pub fn redraw(&mut self, game: &Game) {
        let size = game.board().size();
        for y in 0..size.height {
            let start = self.index(Cell::new(0, y));
            self.bytes[start..][..size.width.into()].fill(EMPTY);
        }
        for Thing { kind, cell } in game.things() {
            let is_covered =
                matches!(kind, ThingKind::Warning { .. }) && self.bytes[self.index(cell)] != EMPTY;
            mark_of(kind).filter(|_| !is_covered).into_iter().for_each(|mark| self.put(cell, mark));
        }
        for twin in &game.snakes()[1..] {
            twin.body().for_each(|cell| self.put(cell, BODY));
        }
        self.draw(game);
        let lights: Vec<_> = (0..game.snakes().len()).filter_map(|seat| game.light(seat)).collect();
        for cell in size.cells().take_while(|_| !lights.is_empty()) {
            let is_dim =
                matches!(self.bytes[self.index(cell)], EMPTY | WALL | BODY | TAIL | PORTAL);
            if is_dim && !lights.iter().any(|light| light.reaches(cell)) {
                self.put(cell, UNSEEN);
            }
        }
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + self.margin) * self.stride + usize::from(cell.x) + self.margin
    }

    #[inline]
    fn put(&mut self, cell: Cell, mark: u8) {
        self.bytes[self.index(cell)] = mark;
    }

    pub fn erase(&mut self, game: &Game) {
        game.snakes()[0]
            .body()
            .chain(game.food().iter().copied())
            .for_each(|cell| self.put(cell, EMPTY));
    }

    pub fn draw(&mut self, game: &Game) {
        game.snakes()[0].body().for_each(|cell| self.put(cell, BODY));
        self.draw_ends(game);
    }

    /// Draws what a tick changed in the middle of the snake; [`draw_ends`](Self::draw_ends) follows.
    #[inline]
    pub fn patch(&mut self, old_head: Cell, events: &[Event]) {
        self.put(old_head, BODY);
        for event in events {
            if let Event::Moved { head, vacated, .. } = *event {
                vacated.into_iter().for_each(|cell| self.put(cell, EMPTY));
                self.put(head, BODY);
            }
        }
    }

    #[inline(always)]
    pub fn draw_ends(&mut self, game: &Game) {
        let snake = &game.snakes()[0];
        self.put(snake.tail(), TAIL);
        self.put(snake.head(), HEAD);
        // The puzzle's food may wait under the snake, which hides it.
        for &cell in game.food() {
            if self.bytes[self.index(cell)] == EMPTY {
                self.put(cell, FOOD);
            }
        }
    }

    /// What the engine's `is_safe` says of each way. On a plain board it is read off the marks,
    /// which is much quicker.
    #[inline(always)]
    pub fn safe_ways(&self, game: &Game) -> [bool; 4] {
        let (board, snake) = (game.board(), &game.snakes()[0]);
        // Only before the first move can the neck lie beside the head, and not behind it.
        let has_own_rules = game.rules().reversal || !game.rules().twists.is_empty();
        if board.wraps() || !board.is_open() || game.ticks() == 0 || has_own_rules {
            return Direction::ALL.map(|way| game.view().is_safe(0, way));
        }
        let (head, size, at) = (snake.head(), board.size(), self.index(snake.head()));
        let enterable = 1 << EMPTY | 1 << FOOD | u32::from(snake.owed() == 0) << TAIL;
        let admits = |inside: bool, step: isize| {
            inside
                & (enterable >> self.bytes[at.wrapping_add_signed(step * isize::from(inside))] & 1
                    == 1)
        };
        let stride = self.stride as isize;
        let mut safe = [
            admits(head.y > 0, -stride),
            admits(head.y + 1 < size.height, stride),
            admits(head.x > 0, -1),
            admits(head.x + 1 < size.width, 1),
        ];
        safe[snake.heading().opposite() as usize] = safe[snake.heading() as usize];
        safe
    }

    /// `observation` is the kind that the marks were made for.
    #[inline(always)]
    pub fn observe(&self, game: &Game, observation: Observation, out: &mut [u8]) {
        let head = game.snakes()[0].head();
        match observation {
            Observation::Grid => out.copy_from_slice(&self.bytes),
            Observation::Local if game.board().wraps() => {
                let around = |at: u16, offset: usize, side: u16| {
                    ((usize::from(at) + offset + usize::from(side) * REACH - REACH)
                        % usize::from(side)) as u16
                };
                let size = game.board().size();
                let columns: [u16; SIDE] = std::array::from_fn(|x| around(head.x, x, size.width));
                for (y, row) in out.chunks_exact_mut(SIDE).enumerate() {
                    let y = around(head.y, y, size.height);
                    row.copy_from_slice(&columns.map(|x| self.bytes[self.index(Cell::new(x, y))]));
                }
            }
            Observation::Local => {
                let corner = usize::from(head.y) * self.stride + usize::from(head.x);
                for (y, row) in out.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
                    row.copy_from_slice(&self.bytes[corner + y * self.stride..][..SIDE]);
                }
            }
            Observation::Features => out.copy_from_slice(&features(game).map(u8::from)),
        }
    }
}

fn mark_of(kind: ThingKind) -> Option<u8> {
    Some(match kind {
        ThingKind::Wall | ThingKind::Mine { .. } | ThingKind::Stone => WALL,
        ThingKind::Portal { .. } => PORTAL,
        ThingKind::Food => FOOD,
        ThingKind::Poison => POISON,
        ThingKind::Lock { .. } => LOCK,
        ThingKind::Key { .. } => KEY,
        ThingKind::Bonus { .. } => BONUS,
        ThingKind::Box => BOX,
        ThingKind::Mark => MARK,
        ThingKind::Warning { .. } => WARNING,
        ThingKind::Warp { .. } | ThingKind::Wings { .. } | ThingKind::Spare | ThingKind::Crack => {
            return None;
        }
    })
}

fn features(game: &Game) -> [bool; FEATURES] {
    use Direction::{Down, Left, Right, Up};
    let (head, heading) = (game.snakes()[0].head(), game.snakes()[0].heading());
    let right = [Right, Left, Up, Down][heading as usize];
    let [ahead, to_right, to_left] =
        [heading, right, right.opposite()].map(|way| !game.view().is_safe(0, way));
    let distance = |cell: &Cell| cell.distance(head);
    let leads_to_food =
        |thing: &Thing| matches!(thing.kind, ThingKind::Key { .. } | ThingKind::Box);
    let stand_in =
        || game.twist_things().filter(leads_to_food).map(|thing| thing.cell).min_by_key(distance);
    let food = game.food().iter().copied().min_by_key(distance).or_else(stand_in).unwrap_or(head);
    let [up, down, left, right] = Direction::ALL.map(|way| way == heading);
    [
        ahead,
        to_right,
        to_left,
        up,
        down,
        left,
        right,
        food.y < head.y,
        food.y > head.y,
        food.x < head.x,
        food.x > head.x,
    ]
}
