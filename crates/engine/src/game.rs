//! A game in progress. The rules of one tick are in `step`.

mod ending;
mod safe_ways;
mod snapshot;
mod step;
mod tick_hooks;
mod twisted;
mod view;

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;

pub use snapshot::Snapshot;
pub(crate) use step::Plan;
use twisted::Twisted;
pub(crate) use twisted::{Hooks, Item, Kind, Portion};
pub use view::View;

use crate::cell_set::CellSet;
use crate::food::FoodSupply;
use crate::{Board, Cell, Event, Pace, Rules, Setup, Shift, Snake, SplitMix64, Thing, ThingKind};

/// One game of Snake, for one to four snakes. It changes only through its own methods.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Arc<Setup>,
    pub(crate) snakes: Vec<Snake>,
    /// Cells under a snake or a solid item, and those that the board closes for good.
    occupied: CellSet,
    food: FoodSupply,
    speed: u32,
    ticks: u64,
    stepping: Stepping,
    /// What the last tick did; kept here so that a tick need not allocate.
    events: Vec<Event>,
    twisted: Option<Box<Twisted>>,
}

/// What a step has to do. One test of this tells both whether the game goes on and whether it has
/// twists, so a game with no twist pays nothing for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stepping {
    Plain,
    WithTwists,
    Over,
}

impl Stepping {
    fn of(setup: &Setup) -> Self {
        if setup.rules().twists.is_empty() { Self::Plain } else { Self::WithTwists }
    }
}

impl Game {
    /// A game at its start, with the first food drawn from `seed`.
    pub fn new(setup: impl Into<Arc<Setup>>, seed: u64) -> Self {
        let mut game = Self::unpopulated(setup.into());
        game.reset(seed);
        game
    }

    fn unpopulated(setup: Arc<Setup>) -> Self {
        let mut occupied = CellSet::new(setup.board().size());
        for cell in setup.closed_cells() {
            occupied.insert(cell);
        }
        let twists = setup.rules().twists;
        let size = setup.board().size();
        Self {
            twisted: (!twists.is_empty()).then(|| Box::new(Twisted::new(twists, size))),
            snakes: setup.snakes().map(Snake::new).collect(),
            occupied,
            food: FoodSupply { cells: Vec::new(), random: SplitMix64::new(0) },
            speed: 0,
            ticks: 0,
            stepping: Stepping::of(&setup),
            events: Vec::new(),
            setup,
        }
    }

    /// Starts over with another seed, reusing the game's memory.
    pub fn reset(&mut self, seed: u64) {
        self.clear_twists(seed);
        for &cell in self.snakes.iter().flat_map(|snake| &snake.body) {
            self.occupied.remove(cell);
        }
        for (snake, start) in self.snakes.iter_mut().zip(self.setup.snakes()) {
            snake.reset(start);
            for &cell in &start.body {
                self.occupied.insert(cell);
            }
        }
        self.food.cells.clear();
        self.food.random = SplitMix64::new(seed);
        self.speed = self.rules().pace.first_speed();
        self.ticks = 0;
        self.stepping = Stepping::of(&self.setup);
        self.events.clear();
        if self.twisted.is_some() {
            self.start_twists();
        } else {
            self.serve_food();
        }
        self.end_if_decided();
    }

    fn serve_food(&mut self) {
        let eaten = self.snakes.iter().map(Snake::eaten).sum();
        let placed = |cell| self.events.push(Event::FoodPlaced { cell });
        self.food.refill(&self.setup, &mut self.occupied, eaten, placed);
    }

    /// Puts `event` right after the snake's move, since events are told snake by snake.
    fn report_after_move(&mut self, seat: usize, event: Event) {
        let is_its_move = |event: &_| matches!(*event, Event::Moved { seat: s, .. } if s == seat);
        let its_move = self.events.iter().rposition(is_its_move);
        self.events.insert(its_move.map_or(self.events.len(), |index| index + 1), event);
    }

    /// Shifts gear, and returns whether that changed anything: it does not without
    /// [gears](Pace::Gears), past either end of them, or after the end.
    pub fn shift(&mut self, shift: Shift) -> bool {
        let gear = match shift {
            Shift::Up => self.speed.saturating_add(1),
            Shift::Down => self.speed - 1,
        };
        let pace = self.rules().pace;
        let shifts = pace == Pace::Gears && !self.is_over() && pace.speeds().contains(&gear);
        if shifts {
            self.speed = gear;
        }
        shifts
    }

    /// What the game started from.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        self.setup.board()
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.setup.rules()
    }

    /// Whether several players compete. A [twin](crate::Twists::has_twin) is no player.
    #[inline]
    pub fn is_versus(&self) -> bool {
        self.setup.starts().len() > 1
    }

    /// Every snake, ended ones too, by seat. A [twin](crate::Twists::has_twin) is the second.
    #[inline]
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The snakes that have a player, by seat: all but a [twin](crate::Twists::has_twin).
    #[inline]
    pub fn players(&self) -> &[Snake] {
        &self.snakes[..self.setup.starts().len()]
    }

    /// The food that can be eaten now, in row-major order.
    #[inline]
    pub fn food(&self) -> &[Cell] {
        &self.food.cells
    }

    /// All that lies on the board but the snakes: walls, portals, food, then what twists add.
    ///
    /// Several things can share a cell. [`Thing`] has an example that draws them.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        let food = self.food().iter().map(|&cell| Thing { kind: ThingKind::Food, cell });
        self.board().things().chain(food).chain(self.twist_things())
    }

    /// What the last tick did, as [`step`](Self::step) returned it.
    #[inline]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Ticks played, a fatal one included.
    #[inline]
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether every snake's game has ended.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.stepping == Stepping::Over
    }

    /// The gear or the rising speed; 1 at any other [`Pace`].
    pub fn speed(&self) -> u32 {
        self.speed
    }

    /// What a food scores now.
    pub fn food_value(&self) -> u64 {
        self.rules().pace.points(self.speed)
    }

    /// How long a tick lasts now, or `None` when the player makes each move.
    pub fn tick_length(&self) -> Option<Duration> {
        self.rules().fixed_tick.or(self.rules().pace.tick(self.speed))
    }

    /// What a player can see of the game.
    #[inline]
    pub fn view(&self) -> View<'_> {
        View::new(self)
    }
}
