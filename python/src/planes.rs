//! The observation that hides nothing: a plane of numbers from 0 to 1 for each kind of thing.

use tanchishe_engine::{Cell, Direction, Game, Size, Snake, Thing, ThingKind};

use crate::marks::{self, Marks, UNSEEN};
use crate::observation::Observer;

const WALL: usize = 0;
const FOOD: usize = 1;
const PORTAL: usize = 2;
const BOARD_PLANES: usize = 3;

// Each snake has these planes, counted from its first.
const HEAD: usize = 0;
const ORDER: usize = 1;
const OWED: usize = 2;
const HEADING: usize = 3;
const SNAKE_PLANES: usize = 4;

/// One for each thing that a twist lays, one for a twin, and one for what is unseen.
const TWIST_PLANES: usize = 15;

pub fn count(observer: &Observer) -> usize {
    BOARD_PLANES + SNAKE_PLANES * observer.snakes + TWIST_PLANES * usize::from(observer.has_twists)
}

struct Planes<'a> {
    numbers: &'a mut [[u8; size_of::<f32>()]],
    width: usize,
    area: usize,
}

impl<'a> Planes<'a> {
    fn cleared(size: Size, out: &'a mut [u8]) -> Self {
        out.fill(0);
        Self { numbers: out.as_chunks_mut().0, width: size.width.into(), area: size.area() }
    }

    fn index(&self, Cell { x, y }: Cell) -> usize {
        usize::from(y) * self.width + usize::from(x)
    }

    fn put(&mut self, plane: usize, cell: Cell, number: f32) {
        self.put_at(plane, self.index(cell), number);
    }

    fn put_at(&mut self, plane: usize, index: usize, number: f32) {
        self.numbers[plane * self.area + index] = number.to_ne_bytes();
    }

    fn fill(&mut self, plane: usize, number: f32) {
        self.numbers[plane * self.area..][..self.area].fill(number.to_ne_bytes());
    }

    /// Growth past the board's area changes nothing: that tail never moves again.
    fn share(&self, cells: u64) -> f32 {
        (cells as f32 / self.area as f32).min(1.0)
    }

    /// The tail is 1 and the head its length, so a cell's number says how soon it is free.
    fn put_order(&mut self, plane: usize, snake: &Snake) {
        for (order, cell) in (1..).zip(snake.body().rev()) {
            self.put(plane, cell, self.share(order));
        }
    }

    fn put_snake(&mut self, first: usize, snake: &Snake) {
        self.put(first + HEAD, snake.head(), 1.0);
        self.put_order(first + ORDER, snake);
        self.put_motion(first, snake.owed(), snake.heading());
    }

    fn put_motion(&mut self, first: usize, owed: u64, heading: Direction) {
        if owed > 0 {
            self.fill(first + OWED, self.share(owed));
        }
        self.fill(first + HEADING, (heading as u8 + 1) as f32 / 4.0);
    }
}

/// A game of the kernel. Its cells are indexes into `marks`, which have no margin.
pub struct PlainGame<'a, Body> {
    pub marks: &'a [u8],
    pub walls: &'a [u16],
    /// The only food, if it is known to be that.
    pub food: Option<u16>,
    /// From the tail to the head.
    pub body: Body,
    pub head: u16,
    pub owed: u16,
    pub heading: Direction,
}

#[inline]
pub fn draw_plain(size: Size, game: PlainGame<impl Iterator<Item = u16>>, out: &mut [u8]) {
    let mut planes = Planes::cleared(size, out);
    for &wall in game.walls {
        planes.put_at(WALL, wall.into(), 1.0);
    }
    match game.food {
        Some(food) => planes.put_at(FOOD, food.into(), 1.0),
        None => {
            for (number, &mark) in planes.numbers[FOOD * planes.area..].iter_mut().zip(game.marks) {
                *number = f32::from(mark == marks::FOOD).to_ne_bytes();
            }
        }
    }
    planes.put_at(BOARD_PLANES + HEAD, game.head.into(), 1.0);
    for (order, cell) in (1..).zip(game.body) {
        planes.put_at(BOARD_PLANES + ORDER, cell.into(), planes.share(order));
    }
    planes.put_motion(BOARD_PLANES, game.owed.into(), game.heading);
}

pub fn draw(observer: &Observer, game: &Game, marks: &Marks, out: &mut [u8]) {
    let size = observer.size;
    let players = game.players();
    let mut planes = Planes::cleared(size, out);
    let twists = BOARD_PLANES + SNAKE_PLANES * observer.snakes;
    for Thing { kind, cell, .. } in game.things() {
        planes.put_thing(kind, cell, twists);
    }
    // The agent's own snake comes first, and the others follow round the table.
    for place in 0..players.len() {
        let snake = &players[(marks.seat + place) % players.len()];
        if place > 0 && snake.crash().is_some() {
            continue;
        }
        if place < observer.snakes {
            planes.put_snake(BOARD_PLANES + SNAKE_PLANES * place, snake);
        } else {
            for cell in snake.body() {
                planes.put(WALL, cell, 1.0);
            }
        }
    }
    if observer.has_twists {
        let unseen = twists + TWIST_PLANES - 1;
        let twin = unseen - 1;
        for snake in &game.snakes()[players.len()..] {
            planes.put_order(twin, snake);
        }
        if game.light(0).is_none() {
            return;
        }
        for cell in size.cells().filter(|&cell| marks.at(cell) == UNSEEN) {
            for place in 0..observer.snakes {
                planes.put(BOARD_PLANES + SNAKE_PLANES * place + ORDER, cell, 0.0);
            }
            for plane in [WALL, PORTAL, twin] {
                planes.put(plane, cell, 0.0);
            }
            planes.put(unseen, cell, 1.0);
        }
    }
}

impl Planes<'_> {
    /// A thing that has a count or a partner shows that as 1, 1/2, 1/3 and so on.
    /// `twists` is the first of the twists' planes.
    fn put_thing(&mut self, kind: ThingKind, cell: Cell, twists: usize) {
        let (plane, count) = match kind {
            ThingKind::Wall => (WALL, 0),
            ThingKind::Food => (FOOD, 0),
            ThingKind::Portal { pair } => (PORTAL, pair),
            ThingKind::Poison => (twists, 0),
            ThingKind::Lock { pair } => (twists + 1, pair),
            ThingKind::Key { pair } => (twists + 2, pair),
            ThingKind::Bonus { worth } => (twists + 3, worth.into()),
            ThingKind::Box => (twists + 4, 0),
            ThingKind::Mark => (twists + 5, 0),
            ThingKind::Warning { ticks } => (twists + 6, ticks.into()),
            ThingKind::Mine { count } => (twists + 7, count.into()),
            ThingKind::Stone => (twists + 8, 0),
            ThingKind::Crack => (twists + 9, 0),
            ThingKind::Warp { pair } => (twists + 10, pair),
            ThingKind::Wings { drift: [one, other] } => {
                (twists + 11, 4 * one as usize + other as usize)
            }
            ThingKind::Spare => (twists + 12, 0),
            _ => unreachable!("{kind:?} has no plane"),
        };
        self.put(plane, cell, 1.0 / (count + 1) as f32);
    }
}
