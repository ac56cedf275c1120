//! The game as a player sees it.

use super::Game;
use crate::{Board, Cell, Direction, Rules, Snake};

/// All that is on the screen, and nothing about the random food to come. Bots get this.
#[derive(Clone, Copy)]
pub struct View<'a> {
    game: &'a Game,
}

impl<'a> View<'a> {
    #[inline]
    pub(super) fn new(game: &'a Game) -> Self {
        Self { game }
    }

    /// The board.
    #[inline]
    pub fn board(self) -> &'a Board {
        self.game.board()
    }

    /// The rules.
    #[inline]
    pub fn rules(self) -> &'a Rules {
        self.game.rules()
    }

    /// Every snake, ended ones too, by seat.
    #[inline]
    pub fn snakes(self) -> &'a [Snake] {
        self.game.snakes()
    }

    /// The food on the board, in row-major order.
    #[inline]
    pub fn food(self) -> &'a [Cell] {
        self.game.food()
    }

    /// Ticks played.
    #[inline]
    pub fn ticks(self) -> u64 {
        self.game.ticks()
    }

    /// Whether `cell` is reachable floor with no snake on it. Crashed snakes do not count.
    #[inline]
    pub fn is_clear(self, cell: Cell) -> bool {
        self.board().size().contains(cell) && !self.game.occupied.contains(cell)
    }

    /// The heading that the snake in `seat` would have after being told to go `way`.
    ///
    /// # Panics
    /// If there is no such seat.
    #[inline]
    pub fn heading_after(self, seat: usize, way: Direction) -> Direction {
        let snake = &self.snakes()[seat];
        if self.game.may_turn(snake, way) { way } else { snake.heading() }
    }

    /// Whether the snake in `seat` survives being told to go `way`, if no rival gets in the way.
    ///
    /// # Panics
    /// If there is no such seat.
    #[inline]
    pub fn is_safe(self, seat: usize, way: Direction) -> bool {
        let snake = &self.snakes()[seat];
        let target = self.board().ahead(snake.head(), self.heading_after(seat, way));
        target
            .is_some_and(|cell| self.is_clear(cell) || (cell == snake.tail() && snake.owed() == 0))
    }
}
