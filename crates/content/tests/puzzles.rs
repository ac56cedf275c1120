use std::collections::HashSet;

use tanchishe_content::puzzles::{COUNT, PUZZLES, Puzzle};
use tanchishe_engine::{Direction, Game, Outcome};

/// Breadth first, through the engine itself.
fn fewest_moves(puzzle: &Puzzle) -> Option<u64> {
    let mut games = vec![Game::new(puzzle.setup.clone(), 0)];
    let mut seen = HashSet::new();
    while !games.is_empty() {
        for (mut game, way) in std::mem::take(&mut games)
            .iter()
            .flat_map(|game| Direction::ALL.map(|way| (game.clone(), way)))
        {
            game.step(&[Some(way)]);
            let snake = &game.snakes()[0];
            let state = (snake.body().collect::<Vec<_>>(), snake.owed(), snake.eaten());
            if snake.outcome() == Outcome::Won {
                return Some(game.ticks());
            }
            if snake.is_running() && seen.insert(state) {
                games.push(game);
            }
        }
    }
    None
}

#[test]
fn each_par_is_the_fewest_moves_possible() {
    assert_eq!(PUZZLES.len(), COUNT);
    for puzzle in PUZZLES.iter() {
        assert_eq!(fewest_moves(puzzle), Some(puzzle.par), "puzzle {}", puzzle.number);
        assert_eq!(Puzzle::of(&puzzle.setup).unwrap().number, puzzle.number);
    }
}
