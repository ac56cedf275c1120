#![allow(dead_code)]
use std::collections::VecDeque;

pub struct Snake {
    width: usize,
    height: usize,
    food: Vec<Vec<i32>>,
    body: VecDeque<[usize; 2]>,
}

impl Snake {
    pub fn new(width: usize, height: usize, food: Vec<Vec<i32>>) -> Self {
        Self { width, height, food, body: [[0, 0]].into() }
    }

    pub fn r#move(&mut self, direction: char) -> i32 {
        let [row, column] = self.body[0];
        // Going below zero wraps, as it does on the sites.
        let head = match direction {
            'U' => [row - 1, column],
            'D' => [row + 1, column],
            'L' => [row, column - 1],
            _ => [row, column + 1],
        };
        if self.food.get(self.body.len() - 1).is_none_or(|food| *food != head.map(|at| at as i32)) {
            self.body.pop_back();
        }
        if head[0] >= self.height || head[1] >= self.width || self.body.contains(&head) {
            return -1;
        }
        self.body.push_front(head);
        self.body.len() as i32 - 1
    }
}

fn main() {
    println!("{}", Snake::new(3, 2, Vec::new()).r#move('R'));
}
