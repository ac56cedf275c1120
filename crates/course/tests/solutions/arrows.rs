//! There is no list: each cell of the snake points to the next one toward the head.

use std::collections::hash_map::{HashMap, RandomState};
use std::hash::BuildHasher;

pub type Cell = (i32, i32);

#[derive(Clone, Copy)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Playing,
    Lost,
    Won,
}

pub trait Screen {
    fn show(&mut self, board: &str, score: u32);
    fn sleep(&mut self, milliseconds: u32);
    fn read_key(&mut self) -> Option<Direction>;
}

pub struct Game {
    pub state: State,
    pub food: Option<Cell>,
    size: Cell,
    head: Cell,
    tail: Cell,
    next: HashMap<Cell, Cell>,
    ways: Vec<usize>,
    points: u32,
}

impl Game {
    pub fn new(width: i32, height: i32, length: i32) -> Game {
        let y = height / 2;
        let next = (0..length).map(|x| ((x, y), (x + 1, y))).collect();
        let mut game = Game {
            state: State::Playing,
            food: None,
            size: (width, height),
            head: (length - 1, y),
            tail: (0, y),
            next,
            ways: vec![3],
            points: 0,
        };
        game.place_food();
        game
    }

    pub fn is_inside(&self, x: i32, y: i32) -> bool {
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    pub fn body(&self) -> Vec<Cell> {
        let mut cells = vec![self.tail];
        while cells[0] != self.head {
            cells.insert(0, self.next[&cells[0]]);
        }
        cells
    }

    pub fn step(&mut self) {
        if self.state != State::Playing {
            return;
        }
        if self.ways.len() > 1 {
            self.ways.remove(0);
        }
        let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)][self.ways[0]];
        let head = (self.head.0 + dx, self.head.1 + dy);
        if !self.is_inside(head.0, head.1) || (self.next.contains_key(&head) && head != self.tail) {
            self.state = State::Lost;
            return;
        }
        let eats = self.food == Some(head);
        if !eats {
            self.tail = self.next.remove(&self.tail).unwrap();
        }
        self.next.extend([(self.head, head), (head, head)]);
        self.head = head;
        if eats {
            self.points += 10;
            self.place_food();
        }
    }

    pub fn turn(&mut self, direction: Direction) {
        if self.ways.len() < 4 && direction as usize / 2 != self.ways[self.ways.len() - 1] / 2 {
            self.ways.push(direction as usize);
        }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let (width, height) = self.size;
        (0..width * height).map(move |place| (place % width, place / width))
    }

    pub fn place_food(&mut self) {
        let chance = RandomState::new();
        self.food = self
            .cells()
            .filter(|cell| !self.next.contains_key(cell))
            .min_by_key(|cell| chance.hash_one(cell));
        if self.food.is_none() {
            self.state = State::Won;
        }
    }

    pub fn score(&self) -> u32 {
        self.points
    }

    pub fn delay(&self) -> u32 {
        200 - self.points.min(140)
    }

    pub fn draw(&self) -> String {
        let mut text = String::new();
        for cell in self.cells() {
            text += match cell {
                _ if cell == self.head => "@",
                _ if self.next.contains_key(&cell) => "o",
                _ if self.food == Some(cell) => "*",
                _ => ".",
            };
            text += if cell.0 == self.size.0 - 1 { "\n" } else { "" };
        }
        text
    }

    pub fn play(&mut self, screen: &mut impl Screen) {
        while self.state == State::Playing {
            screen.show(&self.draw(), self.points);
            while let Some(key) = screen.read_key() {
                self.turn(key);
            }
            self.step();
            screen.sleep(self.delay());
        }
    }
}
