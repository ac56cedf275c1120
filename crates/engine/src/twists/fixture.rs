//! Positions for the twists' tests. The classic snake lies on (4,7) to (2,7), heading right.

use alloc::vec;
pub use alloc::vec::Vec;

pub use crate::Direction::{Down, Left, Right, Up};
use crate::game::{Item, Kind};
use crate::{Board, Cell, Direction, Event, Game, Mode, Setup, Size, Start, Twist};

pub fn at(x: u16, y: u16) -> Cell {
    Cell::new(x, y)
}

pub fn classic(twists: &[Twist], seed: u64) -> Game {
    Game::new(Mode::Classic.builder().twists(twists.iter().copied()).build().unwrap(), seed)
}

/// Snakes on the classic board, each given by its head, its heading and its length.
pub fn with_snakes(twists: &[Twist], snakes: &[(Cell, Direction, usize)]) -> Game {
    let board = Board::new(Size::new(17, 15)).unwrap();
    let start = |&(head, heading, length): &(Cell, Direction, usize)| {
        let body = crate::builder::lay_body(&board, head, heading.opposite(), length, &[]);
        Start::new(body, heading, 0)
    };
    let starts = snakes.iter().map(start).collect();
    let mut rules = Mode::Classic.rules();
    rules.twists = twists.iter().copied().collect();
    Game::new(Setup::new(board, rules, starts).unwrap(), 0)
}

/// A board so wide that a snake can eat its way to the right for a long time.
pub fn long_board(twists: &[Twist], seed: u64) -> Game {
    let board = Board::new(Size::new(60, 15)).unwrap();
    let builder = Mode::Classic.builder().level(board, vec![(at(4, 7), Right)]);
    Game::new(builder.twists(twists.iter().copied()).build().unwrap(), seed)
}

pub fn cells(game: &Game, kind: Kind) -> Vec<Cell> {
    game.items(kind).iter().map(|item| item.cell).collect()
}

/// Moves the oldest item of a kind, and clears the cell for it.
pub fn put(game: &mut Game, kind: Kind, cell: Cell) {
    let item = game.items(kind)[0];
    game.lift(item);
    if let Some(other) = game.item_on(cell) {
        game.lift(other);
    }
    game.lay(Item { cell, ..item });
}

pub fn ahead(game: &Game) -> Cell {
    game.board().ahead(game.snakes[0].head(), game.snakes[0].heading()).unwrap()
}

/// Has the first snake eat, straight ahead.
pub fn feed(game: &mut Game, meals: usize) {
    for _ in 0..meals {
        put(game, Kind::Food, ahead(game));
        game.step(&[None]);
    }
}

/// Plays a tick for each letter, where `.` is straight on.
pub fn play(game: &mut Game, moves: &str) {
    for letter in moves.chars() {
        game.step(&[Direction::from_letter(letter)]);
    }
}

/// Goes round and round two by two cells, which a snake of up to four cells can do for ever.
pub fn circle(game: &mut Game, ticks: u64) {
    for _ in 0..ticks {
        let turn = [Right, Left, Up, Down][game.snakes[0].heading() as usize];
        game.step(&[Some(turn)]);
    }
}

/// Where twists did what they are known for in the last tick.
pub fn announcements(game: &Game) -> Vec<Cell> {
    twist_events(game, false)
}

/// Where twists took a small step in the last tick.
pub fn hints(game: &Game) -> Vec<Cell> {
    twist_events(game, true)
}

fn twist_events(game: &Game, slight: bool) -> Vec<Cell> {
    let cell = |event: &Event| match *event {
        Event::Twisted { cell, is_slight, .. } if is_slight == slight => Some(cell),
        _ => None,
    };
    game.events().iter().filter_map(cell).collect()
}

pub fn body(game: &Game, seat: usize) -> Vec<Cell> {
    game.snakes[seat].body().collect()
}
