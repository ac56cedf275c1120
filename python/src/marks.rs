//! A game as one seat sees it, a byte to a cell, kept up to date from its events.

use tanchishe_engine::{Cell, Direction, Event, Game, Thing, ThingKind};

use crate::observation::Observer;

pub const EMPTY: u8 = 0;
pub const WALL: u8 = 1;
pub const FOOD: u8 = 2;
pub const HEAD: u8 = 3;
pub const BODY: u8 = 4;
pub const TAIL: u8 = 5;
pub const PORTAL: u8 = 6;
pub const POISON: u8 = 7;
pub const LOCK: u8 = 8;
pub const KEY: u8 = 9;
pub const BONUS: u8 = 10;
pub const BOX: u8 = 11;
pub const MARK: u8 = 12;
pub const WARNING: u8 = 13;
pub const UNSEEN: u8 = 14;
pub const RIVAL_HEAD: u8 = 15;
pub const RIVAL_BODY: u8 = 16;

/// How far `local` sees each way.
pub const REACH: usize = 5;
pub const SIDE: usize = 2 * REACH + 1;

#[derive(Clone)]
pub struct Marks {
    bytes: Box<[u8]>,
    margin: usize,
    pub stride: usize,
    pub seat: usize,
    /// For a rival's head and its body.
    rival: [u8; 2],
}

impl Marks {
    pub fn new(game: &Game, observer: &Observer, seat: usize) -> Self {
        let board = game.board();
        let margin = observer.margin();
        let stride = usize::from(board.size().width) + 2 * margin;
        let bytes = vec![WALL; stride * (usize::from(board.size().height) + 2 * margin)].into();
        let rival = if observer.snakes > 1 { [RIVAL_HEAD, RIVAL_BODY] } else { [WALL; 2] };
        let mut marks = Self { bytes, margin, stride, seat, rival };
        marks.redraw(game);
        marks
    }

    /// Draws the whole board afresh. Twists and rivals change too much of it for a patch.
    pub fn redraw(&mut self, game: &Game) {
        let size = game.board().size();
        for y in 0..size.height {
            let start = self.index(Cell::new(0, y));
            self.bytes[start..][..size.width.into()].fill(EMPTY);
        }
        self.draw_things(game);
        self.draw_other_snakes(game);
        self.draw(game);
        self.hide_unlit_cells(game);
    }

    fn draw_things(&mut self, game: &Game) {
        for Thing { kind, cell, .. } in game.things() {
            let is_covered = matches!(kind, ThingKind::Warning { .. }) && self.at(cell) != EMPTY;
            if !is_covered && let Some(mark) = mark_of(kind) {
                self.put(cell, mark);
            }
        }
    }

    fn draw_other_snakes(&mut self, game: &Game) {
        let [head, body] = if game.is_versus() { self.rival } else { [BODY; 2] };
        for (seat, other) in game.snakes().iter().enumerate() {
            if seat != self.seat && (other.crash().is_none() || !game.is_versus()) {
                for cell in other.body() {
                    self.put(cell, body);
                }
                self.put(other.head(), head);
            }
        }
    }

    fn hide_unlit_cells(&mut self, game: &Game) {
        let lights: Vec<_> = (0..game.snakes().len()).filter_map(|seat| game.light(seat)).collect();
        if lights.is_empty() {
            return;
        }
        for cell in game.board().size().cells() {
            let needs_light =
                matches!(self.at(cell), EMPTY | WALL | BODY | TAIL | PORTAL | RIVAL_BODY);
            if needs_light && !lights.iter().any(|light| light.reaches(cell)) {
                self.put(cell, UNSEEN);
            }
        }
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.y) + self.margin) * self.stride + usize::from(cell.x) + self.margin
    }

    #[inline]
    fn put(&mut self, cell: Cell, mark: u8) {
        self.bytes[self.index(cell)] = mark;
    }

    pub fn erase(&mut self, game: &Game) {
        for cell in game.snakes()[self.seat].body() {
            self.put(cell, EMPTY);
        }
        for &cell in game.food() {
            self.put(cell, EMPTY);
        }
    }

    pub fn draw(&mut self, game: &Game) {
        for cell in game.snakes()[self.seat].body() {
            self.put(cell, BODY);
        }
        self.draw_ends(game);
    }

    /// Draws what a tick changed in the middle of the snake; [`draw_ends`](Self::draw_ends) follows.
    #[inline]
    pub fn patch(&mut self, old_head: Cell, events: &[Event]) {
        self.put(old_head, BODY);
        for event in events {
            if let Event::Moved { head, vacated, .. } = *event {
                if let Some(cell) = vacated {
                    self.put(cell, EMPTY);
                }
                self.put(head, BODY);
            }
        }
    }

    #[inline(always)]
    pub fn draw_ends(&mut self, game: &Game) {
        let snake = &game.snakes()[self.seat];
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
        let board = game.board();
        let snake = &game.snakes()[self.seat];
        let has_own_rules =
            game.rules().reversal || !game.rules().twists.is_empty() || game.is_versus();
        // Only before the first move can the neck lie beside the head, and not behind it.
        if board.wraps() || !board.is_open() || game.ticks() == 0 || has_own_rules {
            return Direction::ALL.map(|way| game.view().is_safe(self.seat, way));
        }
        let head = snake.head();
        let size = board.size();
        let at = self.index(head);
        // This has a bit set for each mark that the head may move onto.
        let enterable = 1 << EMPTY | 1 << FOOD | u32::from(snake.owed() == 0) << TAIL;
        // To avoid a branch, a step off the board reads the head's own cell instead.
        let admits = |inside: bool, step: isize| {
            let mark = self.bytes[at.wrapping_add_signed(step * isize::from(inside))];
            let is_enterable = (enterable >> mark) & 1 == 1;
            inside & is_enterable
        };
        let stride = self.stride as isize;
        let mut safe = [
            admits(head.y > 0, -stride),
            admits(head.y + 1 < size.height, stride),
            admits(head.x > 0, -1),
            admits(head.x + 1 < size.width, 1),
        ];
        // Turning back goes straight on, so it is just as safe.
        safe[snake.heading().opposite() as usize] = safe[snake.heading() as usize];
        safe
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn at(&self, cell: Cell) -> u8 {
        self.bytes[self.index(cell)]
    }

    /// The marks must have a margin.
    #[inline]
    pub fn around_head(&self, game: &Game, out: &mut [u8]) {
        let head = game.snakes()[self.seat].head();
        let size = game.board().size();
        if !game.board().wraps() {
            copy_window(&self.bytes, self.index(head), self.stride, out);
            return;
        }
        let around = |at: u16, offset: usize, side: u16| {
            ((usize::from(at) + offset + usize::from(side) * REACH - REACH) % usize::from(side))
                as u16
        };
        let columns: [u16; SIDE] = std::array::from_fn(|x| around(head.x, x, size.width));
        for (y, row) in out.chunks_exact_mut(SIDE).enumerate() {
            let y = around(head.y, y, size.height);
            row.copy_from_slice(&columns.map(|x| self.at(Cell::new(x, y))));
        }
    }
}

/// The cells within reach of `centre`, row by row.
#[inline(always)]
pub fn copy_window(marks: &[u8], centre: usize, stride: usize, out: &mut [u8]) {
    let rows = &marks[centre - REACH * (stride + 1)..=centre + REACH * (stride + 1)];
    let out = &mut out[..SIDE * SIDE];
    // Copying this many bytes takes one instruction. The next row overwrites the excess.
    const VECTOR: usize = 16;
    for y in 0..SIDE - 1 {
        out[y * SIDE..][..VECTOR].copy_from_slice(&rows[y * stride..][..VECTOR]);
    }
    out[(SIDE - 1) * SIDE..].copy_from_slice(&rows[(SIDE - 1) * stride..][..SIDE]);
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
        _ => unreachable!("{kind:?} has no mark"),
    })
}
