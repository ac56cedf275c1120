//! A game as one seat sees it, a byte to a cell, kept up to date from its events.

mod dark;

use std::sync::Arc;

use tanchishe_engine::limits::SNAKES;
use tanchishe_engine::{Cell, Event, Game, Thing, ThingKind};

use self::dark::PIECE;
use crate::observation::Observer;
use crate::window::{copy_window, copy_wrapped_window};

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

#[derive(Clone)]
pub struct Marks {
    /// After the last cell comes padding, so that a whole piece can be read from any cell.
    bytes: Box<[u8]>,
    /// The walls and portals, which never change. All the games of a vector share it.
    ground: Arc<[u8]>,
    /// The things that a snake can pass over, each with its index.
    on_floor: Vec<(usize, u8)>,
    /// In the dark, what can be seen of `bytes`. Otherwise it is empty.
    lit: Vec<u8>,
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
        let cells = stride * (usize::from(board.size().height) + 2 * margin);
        let bytes = vec![WALL; cells + PIECE].into();
        let rival = if observer.snakes > 1 { [RIVAL_HEAD, RIVAL_BODY] } else { [WALL; 2] };
        let mut marks = Self {
            bytes,
            ground: Arc::from([]),
            on_floor: Vec::new(),
            lit: Vec::new(),
            margin,
            stride,
            seat,
            rival,
        };
        for cell in board.size().cells() {
            marks.put(cell, EMPTY);
        }
        for thing in board.things() {
            marks.draw_thing(thing);
        }
        marks.ground = marks.bytes.clone().into();
        marks.redraw(game);
        marks
    }

    /// Draws all that can change afresh.
    #[inline]
    pub fn redraw(&mut self, game: &Game) {
        self.bytes.copy_from_slice(&self.ground);
        self.on_floor.clear();
        for &cell in game.food() {
            self.put(cell, FOOD);
        }
        // A `for` loop over this chain of iterators is slower.
        game.twist_things().for_each(|thing| self.draw_thing(thing));
        if game.snakes().len() > 1 {
            self.draw_other_snakes(game);
        }
        self.draw(game);
        self.hide_unlit_cells(game);
    }

    /// Follows a tick of a game with twists or other snakes, in which only snakes moved.
    #[inline]
    pub fn patch_snakes(&mut self, game: &Game, old_heads: &[Cell; SNAKES]) {
        // A head may enter a cell that a tail has just left, so all tails go first.
        for event in game.events() {
            if let Event::Moved { seat, vacated, .. } = *event {
                let [_, body] =
                    if seat == self.seat { [HEAD, BODY] } else { self.marks_of_others(game) };
                self.put(old_heads[seat], body);
                if let Some(cell) = vacated {
                    let index = self.index(cell);
                    let under = self.on_floor.iter().find(|&&(at, _)| at == index);
                    self.bytes[index] = under.map_or(EMPTY, |&(_, mark)| mark);
                }
            }
        }
        let snakes = game.snakes();
        if snakes.len() > 1 {
            let [head, _] = self.marks_of_others(game);
            for snake in snakes {
                self.put(snake.head(), head);
            }
        }
        self.put(snakes[self.seat].tail(), TAIL);
        self.put(snakes[self.seat].head(), HEAD);
        self.hide_unlit_cells(game);
    }

    /// For a head and for a body. A twin is all body.
    #[inline]
    fn marks_of_others(&self, game: &Game) -> [u8; 2] {
        if game.is_versus() { self.rival } else { [BODY; 2] }
    }

    #[inline]
    fn draw_thing(&mut self, Thing { kind, cell, .. }: Thing) {
        let is_covered =
            matches!(kind, ThingKind::Warning { .. }) && self.bytes[self.index(cell)] != EMPTY;
        if !is_covered && let Some(mark) = mark_of(kind) {
            self.put(cell, mark);
            if matches!(mark, MARK | WARNING) {
                self.on_floor.push((self.index(cell), mark));
            }
        }
    }

    fn draw_other_snakes(&mut self, game: &Game) {
        let [head, body] = self.marks_of_others(game);
        for (seat, other) in game.snakes().iter().enumerate() {
            if seat != self.seat && (other.crash().is_none() || !game.is_versus()) {
                for cell in other.body() {
                    self.put(cell, body);
                }
                self.put(other.head(), head);
            }
        }
    }

    #[inline(always)]
    fn hide_unlit_cells(&mut self, game: &Game) {
        if game.light(0).is_none() {
            self.lit.clear();
            return;
        }
        if self.lit.is_empty() {
            self.lit = self.bytes.to_vec();
        }
        let first = self.index(Cell::new(0, 0));
        dark::hide_unlit(game, &self.bytes[first..], &mut self.lit[first..], self.stride);
    }

    /// What the seat sees, with the padding.
    #[inline]
    fn seen(&self) -> &[u8] {
        if self.lit.is_empty() { &self.bytes } else { &self.lit }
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

    #[inline]
    pub fn draw(&mut self, game: &Game) {
        for cell in game.snakes()[self.seat].body() {
            self.put(cell, BODY);
        }
        self.draw_ends(game);
    }

    /// Draws what a plain tick changed, up to [`draw_ends`](Self::draw_ends).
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
            return game.view().safe_ways(self.seat);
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
        &self.seen()[..self.bytes.len() - PIECE]
    }

    pub fn at(&self, cell: Cell) -> u8 {
        self.seen()[self.index(cell)]
    }

    /// The marks must have a margin.
    #[inline]
    pub fn around_head(&self, game: &Game, out: &mut [u8]) {
        let head = game.snakes()[self.seat].head();
        let size = game.board().size();
        if game.board().wraps() {
            copy_wrapped_window(self.seen(), head, size, out);
        } else {
            copy_window(self.seen(), self.index(head), self.stride, out);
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
        _ => unreachable!("{kind:?} has no mark"),
    })
}
