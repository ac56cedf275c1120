//! A turn on bitboards, in the stages of `Board::play`.
//!
//! A new head joins `bodies` only at the end, once it is known to live.

use super::{Bits, FastSnake, OFF_BOARD, Position, Terrain};
use crate::board::FULL_HEALTH;
use crate::{Cause, Move};

impl<const WORDS: usize, const SEATS: usize> Position<WORDS, SEATS> {
    /// `moves` are by seat. No food is added, and no hazard moves.
    #[inline(always)]
    pub fn play(&mut self, terrain: &Terrain<WORDS>, moves: &[Move; SEATS]) {
        let food = self.food;
        for (seat, &way) in moves.iter().enumerate() {
            if self.snakes[seat].is_alive() {
                self.advance(terrain, seat, way);
                self.feed_or_starve(terrain, seat, &food);
            }
        }
        if (0..SEATS).any(|seat| self.has_collided(seat)) {
            self.remove_collided(terrain);
        }
        for snake in &self.snakes {
            if snake.is_alive() {
                self.bodies.insert(snake.head);
            }
        }
        if terrain.settings.ruleset.constricts() {
            self.constrict();
        }
    }

    #[inline(always)]
    fn advance(&mut self, terrain: &Terrain<WORDS>, seat: usize, way: Move) {
        let FastSnake { head, tail, stacked, .. } = self.snakes[seat];
        self.toward_head[head] = way;
        self.snakes[seat].head = terrain.ahead(head, way);
        if stacked > 0 {
            self.snakes[seat].stacked -= 1;
        } else {
            self.snakes[seat].tail = self.vacate(terrain, tail);
        }
    }

    /// `food` is as it lay before the turn, since several heads may eat one food.
    #[inline(always)]
    fn feed_or_starve(&mut self, terrain: &Terrain<WORDS>, seat: usize, food: &Bits<WORDS>) {
        let snake = &mut self.snakes[seat];
        let head = snake.head;
        snake.health -= 1;
        if head == OFF_BOARD {
            let cause = if snake.health <= 0 { Cause::OutOfHealth } else { Cause::Wall };
            self.kill(terrain, seat, cause);
        } else if food.contains(head) {
            snake.health = FULL_HEALTH as i16;
            snake.length += 1;
            snake.stacked += 1;
            self.food.remove(head);
        } else if self.hazards.contains(head) {
            self.suffer_hazard(terrain, seat);
        } else if snake.health <= 0 {
            self.kill(terrain, seat, Cause::OutOfHealth);
        }
    }

    fn suffer_hazard(&mut self, terrain: &Terrain<WORDS>, seat: usize) {
        let snake = &mut self.snakes[seat];
        let layers = terrain.hazard_layers(snake.head);
        let damage = i64::from(terrain.settings.hazard_damage) * i64::from(layers);
        snake.health = (i64::from(snake.health) - damage).clamp(0, FULL_HEALTH.into()) as i16;
        if snake.health == 0 {
            self.kill(terrain, seat, Cause::Hazard);
        }
    }

    #[inline(always)]
    fn has_collided(&self, seat: usize) -> bool {
        let snake = &self.snakes[seat];
        let loses_to = |rival: usize| {
            let other = &self.snakes[rival];
            rival != seat && other.head == snake.head && other.length >= snake.length
        };
        snake.is_alive() && (self.bodies.contains(snake.head) || (0..SEATS).any(loses_to))
    }

    /// Every collision is found before any snake is removed, so one that dies here still kills.
    #[cold]
    fn remove_collided(&mut self, terrain: &Terrain<WORDS>) {
        let before = *self;
        for seat in (0..SEATS).filter(|&seat| before.has_collided(seat)) {
            let snake = &before.snakes[seat];
            let mut behind_head =
                before.cells_of(terrain, snake).take(snake.cells_behind_head().into());
            let cause = if !before.bodies.contains(snake.head) {
                Cause::Head
            } else if behind_head.any(|cell| cell == snake.head) {
                Cause::OwnBody
            } else {
                Cause::OtherBody
            };
            self.kill(terrain, seat, cause);
        }
    }

    #[cold]
    fn kill(&mut self, terrain: &Terrain<WORDS>, seat: usize, cause: Cause) {
        let snake = self.snakes[seat];
        self.erase(terrain, snake.tail, snake.cells_behind_head());
        self.snakes[seat] = FastSnake { out: Some(cause), ..FastSnake::default() };
    }

    #[inline(always)]
    fn constrict(&mut self) {
        self.food = Bits::EMPTY;
        for snake in self.snakes.iter_mut().filter(|snake| snake.is_alive()) {
            snake.health = FULL_HEALTH as i16;
            if snake.stacked == 0 {
                snake.stacked = 1;
                snake.length += 1;
            }
        }
    }
}

impl FastSnake {
    fn cells_behind_head(&self) -> u16 {
        self.length - self.stacked - 1
    }
}
