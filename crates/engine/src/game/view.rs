//! The game as a player sees it.

use alloc::vec::Vec;

use super::{Game, Kind};
use crate::twists::mirror;
use crate::{Board, Cell, Direction, Rules, Snake, Thing};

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

    /// The food that can be eaten now, in row-major order.
    #[inline]
    pub fn food(self) -> &'a [Cell] {
        self.game.food()
    }

    /// Ticks played.
    #[inline]
    pub fn ticks(self) -> u64 {
        self.game.ticks()
    }

    /// Whether `cell` is reachable floor with no snake on it, and nothing solid that a twist has
    /// laid. Crashed snakes do not count.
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
        match self.game.twisted {
            Some(_) => self.game.survives(seat, self.heading_after(seat, way)),
            None => self.landing(seat, way).is_some(),
        }
    }

    /// [`is_safe`](Self::is_safe) for each of [`Direction::ALL`], in less time than four calls.
    #[inline]
    pub fn safe_ways(self, seat: usize) -> [bool; 4] {
        self.game.safe_ways(seat)
    }

    /// Where the head comes to rest if it goes `way`, unless that move ends it or is not made.
    ///
    /// # Panics
    /// If there is no such seat.
    #[inline]
    pub fn landing(self, seat: usize, way: Direction) -> Option<Cell> {
        let snake = &self.snakes()[seat];
        let heading = self.heading_after(seat, way);
        if self.game.twisted.is_some() {
            return self.game.landing(seat, heading);
        }
        let target = self.board().ahead(snake.head(), heading);
        target.filter(|&cell| self.is_clear(cell) || (cell == snake.tail() && snake.owed() == 0))
    }

    /// See [`Game::is_versus`].
    #[inline]
    pub fn is_versus(self) -> bool {
        self.game.is_versus()
    }

    /// Where the [twin](crate::Twists::has_twin) would be if the snake were on `cell`. It is `None`
    /// if that is off the board, or if there is no twin.
    #[inline]
    pub fn twin_cell(self, cell: Cell) -> Option<Cell> {
        if self.rules().twists.has_twin() { mirror::twin_cell(self.game, cell) } else { None }
    }

    /// How many cells the board has, less the walls that twists have built.
    pub fn floor_left(self) -> usize {
        let built = if self.game.twisted.is_some() { self.game.items(Kind::Wall).len() } else { 0 };
        self.board().size().area() - built
    }

    /// What twists have laid on the board, and what they warn of. Their walls are left out, since
    /// there can be very many; [`is_clear`](Self::is_clear) tells of those.
    pub fn items(self) -> Vec<Thing> {
        self.game.shown_items()
    }
}
