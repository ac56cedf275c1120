//! The cost of `Game::step`, beside the least that any Snake must do.
//!
//! The contenders take turns, round after round, so that a noisy machine slows them alike.

use std::hint::black_box;
use std::time::Instant;

use tanchishe_engine::{Board, Cell, Direction, Game, Mode, Setup, Size, SplitMix64, Start};

const ROUNDS: usize = 41;

/// For each cell, the way along a cycle through all cells: up column 0, then row by row.
fn cycle(size: Size) -> Vec<Direction> {
    let way = |Cell { x, y }| match (x, y % 2) {
        (0, _) if y > 0 => Direction::Up,
        (_, 0) if x + 1 < size.width => Direction::Right,
        (_, 1) if x > 1 || y + 1 == size.height => Direction::Left,
        _ => Direction::Down,
    };
    size.cells().map(way).collect()
}

/// A game whose snake of `length` lies along the cycle.
fn game_on_cycle(size: Size, ways: &[Direction], length: usize) -> Game {
    let next = |&cell: &Cell| size.neighbour(cell, ways[size.index(cell)]);
    let mut body: Vec<_> =
        std::iter::successors(Some(Cell::new(0, 0)), next).take(length).collect();
    body.reverse();
    let heading = ways[size.index(body[1])];
    let starts = vec![Start::new(body, heading, 0)];
    Game::new(Setup::new(Board::new(size).unwrap(), Mode::Classic.rules(), starts).unwrap(), 0)
}

fn follow_cycle(game: &mut Game, ways: &[Direction], seed: u64, most: u64) -> u64 {
    game.reset(seed);
    let size = game.board().size();
    while !game.is_over() && game.ticks() < most {
        let way = ways[size.index(game.snakes()[0].head())];
        black_box(game.step(&[Some(way)]).len());
    }
    assert!(game.snakes()[0].crash().is_none());
    game.ticks()
}

/// A ring, a grid, solid edges, and one food that is drawn again until it lands on a free cell.
fn bare_loop(size: Size, ways: &[Direction], seed: u64) -> u64 {
    let mut random = SplitMix64::new(seed);
    let mut ring: std::collections::VecDeque<usize> = [2, 1, 0].into();
    let mut grid = vec![false; size.area()];
    grid[..3].fill(true);
    let mut draw = |grid: &[bool], free: usize| {
        std::iter::repeat_with(|| random.below(grid.len()))
            .take_while(|_| free > 0)
            .find(|&i| !grid[i])
    };
    let mut head = Cell::new(2, 0);
    let mut food = draw(&grid, size.area() - 3);
    let mut ticks = 0;
    while food.is_some() {
        head = size.neighbour(head, ways[size.index(head)]).expect("the cycle stays on the board");
        let index = size.index(head);
        if food != Some(index) {
            grid[ring.pop_back().expect("a snake has a tail")] = false;
        }
        assert!(!grid[index]);
        grid[index] = true;
        ring.push_front(index);
        if food == Some(index) {
            food = draw(&grid, size.area() - ring.len());
        }
        ticks += 1;
    }
    ticks
}

/// Median nanoseconds a step for two contenders, each of which returns its steps.
fn race(mut contenders: [&mut dyn FnMut(u64) -> u64; 2]) -> [f64; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for round in 0..ROUNDS as u64 {
        for (contender, times) in contenders.iter_mut().zip(&mut times) {
            let start = Instant::now();
            let steps = black_box(contender(black_box(round)));
            times.push(start.elapsed().as_secs_f64() * 1e9 / steps as f64);
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    })
}

fn main() {
    let size = black_box(Size::new(20, 20));
    let ways = cycle(size);
    let mut game = game_on_cycle(size, &ways, 3);
    let [bare, engine] = race([&mut |seed| bare_loop(size, &ways, seed), &mut |seed| {
        follow_cycle(&mut game, &ways, seed, u64::MAX)
    }]);
    println!(
        "20x20 to a full board: bare {bare:.1} ns, engine {engine:.1} ns, {:.2}x",
        engine / bare
    );

    let size = Size::new(1_000, 1_000);
    let ways = cycle(size);
    let [mut short, mut long] = [10, 100_000].map(|length| game_on_cycle(size, &ways, length));
    let [short, long] =
        race([&mut |seed| follow_cycle(&mut short, &ways, seed, 2_000_000), &mut |seed| {
            follow_cycle(&mut long, &ways, seed, 2_000_000)
        }]);
    println!("length 10: {short:.1} ns, length 100,000: {long:.1} ns, {:.2}x", long / short);
}
