//! What all of a kernel's games have in common. The engine works it out once.

use tanchishe_engine::{Cell, Direction, Game, Rule, SplitMix64};

use super::lane::{Lane, Window};
use crate::config::Config;
use crate::marks::{EMPTY, FOOD, Marks, WALL};

/// The kernel indexes a board with a `u16`, so larger boards take the engine's path.
const MAX_BOARD_BYTES: usize = 60_000;
/// One cache line of `u16`s. It makes each ring an odd number of lines long, so that the rings do
/// not all compete for the same few cache sets.
const RING_PADDING: usize = 32;

pub struct Layout {
    /// A game at its start, before any food is served.
    pub(super) lane: Lane,
    pub board: Vec<u8>,
    /// From the tail to the head.
    pub body: Vec<u16>,
    pub empty_cells: Vec<u16>,
    pub walls: Vec<u16>,
    /// By action, whether it would turn the snake into its neck on the first move.
    pub ignored_at_start: [bool; 4],
    /// Whether only the way back is ignored at the start, as it is after any move.
    pub starts_straight: bool,

    /// For each cell and way, where the head would go. A wall sends it back to its own cell, which
    /// it can never enter, so edges, walls and wrapping all cost the same.
    pub next: Box<Window<[u16; 4]>>,
    pub stride: usize,
    pub ring_mask: u16,
    pub ring_stride: usize,
    /// For each index into the board, its cell.
    pub cells: Vec<Cell>,
    pub observation_bytes: usize,
    pub wraps: bool,
    /// No walls and no wrapping.
    pub is_plain: bool,
    pub foods: u32,
    pub growth: u16,
    pub goal: u32,
    pub food_value: i64,
}

impl Layout {
    /// `None` unless the kernel knows every rule.
    pub fn new(config: &Config) -> Option<Self> {
        let observer = &config.observer;
        let game = Game::new(config.template.setup.clone(), 0);
        let mut foods = 0;
        let mut growth = 0;
        let mut goal = u32::MAX;
        for rule in game.rules().each() {
            match rule {
                Rule::RandomFood(count) => foods = count,
                Rule::Growth(cells) => growth = cells as u16,
                Rule::Goal(meals) => goal = meals,
                Rule::SteadyPace(_) | Rule::Gears | Rule::PerMove | Rule::FixedTick(_) => {}
                Rule::Reversal(false) | Rule::Lunge(false) => {}
                Rule::Twists(twists) if twists.is_empty() => {}
                _ => return None,
            }
        }
        let marks = Marks::new(&game, observer, 0);
        let snake = &game.snakes()[0];
        let view = game.view();
        let is_sealed = |cell| marks.at(cell) == EMPTY && !view.is_clear(cell);
        if observer.has_twists
            || observer.has_portals
            || observer.snakes > 1
            || marks.bytes().len() > MAX_BOARD_BYTES
            || game.is_over()
            || observer.size.cells().any(is_sealed)
        {
            return None;
        }

        let index = |cell: Cell| marks.index(cell) as u16;
        let board: Vec<u8> =
            marks.bytes().iter().map(|&mark| if mark == FOOD { EMPTY } else { mark }).collect();
        let indexes_of = |wanted: u8| -> Vec<u16> {
            (0..).zip(&board).filter(|&(_, &mark)| mark == wanted).map(|(cell, _)| cell).collect()
        };
        let empty_cells = indexes_of(EMPTY);
        let walls = indexes_of(WALL);
        let mut cells = vec![Cell::new(0, 0); board.len()];
        let mut next = vec![[0; 4]; 1 << 16];
        for cell in observer.size.cells() {
            cells[marks.index(cell)] = cell;
            next[marks.index(cell)] =
                Direction::ALL.map(|way| index(game.board().ahead(cell, way).unwrap_or(cell)));
        }
        let ignored_at_start = Direction::ALL.map(|way| view.heading_after(0, way) != way);
        let ring_length = (observer.size.area() + 1).next_power_of_two();
        let lane = Lane {
            seed: 0,
            random: SplitMix64::new(0),
            fast_until: 0,
            last_meal: 0,
            owed: snake.owed().try_into().unwrap_or(u16::MAX),
            recent_moves: 0,
            head: index(snake.head()),
            tail: index(snake.tail()),
            head_at: snake.length() as u16 - 1,
            tail_at: 0,
            eaten: 0,
            foods: 0,
            empty_cells: empty_cells.len() as u16,
            last_food: 0,
            heading: snake.heading() as u8,
            has_crashed: false,
            fast_moves: 0,
            has_ended: false,
            is_followed: false,
        };
        Some(Self {
            lane,
            board,
            body: snake.body().rev().map(index).collect(),
            empty_cells,
            next: next.try_into().ok()?,
            stride: marks.stride,
            ring_mask: (ring_length - 1) as u16,
            ring_stride: ring_length + RING_PADDING,
            ignored_at_start,
            starts_straight: ignored_at_start
                == Direction::ALL.map(|way| way == snake.heading().opposite()),
            cells,
            walls,
            observation_bytes: observer.bytes(),
            wraps: game.board().wraps(),
            is_plain: game.board().is_open() && !game.board().wraps(),
            foods,
            growth,
            goal,
            food_value: game.food_value() as i64,
        })
    }
}
