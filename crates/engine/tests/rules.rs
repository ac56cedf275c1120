//! Positions that break other Snake games, and each mode's own rule.

use std::collections::BTreeSet;
use std::time::Duration;

use tanchishe_engine::Direction::{Down, Left, Right, Up};
use tanchishe_engine::{
    Board, Cell, Direction, Food, Game, Mode, Outcome, Rules, Setup, SetupError, Shift, Size,
    Snake, Start,
};

fn cells(pairs: &[(u16, u16)]) -> Vec<Cell> {
    pairs.iter().map(|&(x, y)| Cell::new(x, y)).collect()
}

fn snake(body: &[(u16, u16)], heading: Direction) -> Start {
    Start::new(cells(body), heading, 0)
}

/// A game whose first food is put where the test wants it.
fn position(rules: Rules, size: (u16, u16), starts: Vec<Start>, food: &[(u16, u16)]) -> Game {
    let board = Board::new(Size::new(size.0, size.1)).unwrap();
    let game = Game::new(Setup::new(board, rules, starts).unwrap(), 1);
    let mut snapshot = game.snapshot();
    snapshot.food = cells(food);
    Game::restore(game.setup().clone(), snapshot).unwrap()
}

fn play(game: &mut Game, moves: &str) -> Outcome {
    for letter in moves.chars() {
        game.step(&[Direction::from_letter(letter)]);
    }
    game.snakes()[0].outcome()
}

fn outcomes(game: &Game) -> Vec<Outcome> {
    game.snakes().iter().map(Snake::outcome).collect()
}

const BLOCK: &[(u16, u16)] = &[(0, 1), (1, 1), (1, 0), (0, 0)];

#[test]
fn length_four_circles_a_two_by_two_block() {
    let mut game = position(Mode::Classic.rules(), (5, 5), vec![snake(BLOCK, Left)], &[(4, 4)]);
    assert_eq!(play(&mut game, "URDLURDL"), Outcome::Running);
}

#[test]
fn a_tail_stays_while_growth_is_owed() {
    let start = Start::new(cells(BLOCK), Left, 1);
    let mut game = position(Mode::Classic.rules(), (5, 5), vec![start], &[(4, 4)]);
    assert_eq!(play(&mut game, "U"), Outcome::OwnBody);
}

#[test]
fn a_fatal_move_changes_nothing_but_the_outcome() {
    let mut game = position(Mode::Classic.rules(), (5, 5), vec![snake(BLOCK, Left)], &[(4, 4)]);
    let mut expected = game.snapshot();
    assert_eq!(play(&mut game, ".DD"), Outcome::Wall);
    expected.ticks = 1;
    expected.snakes[0].outcome = Outcome::Wall;
    expected.snakes[0].crash = Some(Outcome::Wall);
    assert_eq!(game.snapshot(), expected);
}

#[test]
fn the_last_food_wins_at_once() {
    let start = snake(&[(0, 1), (1, 1), (1, 0)], Left);
    let mut game = position(Mode::Classic.rules(), (2, 2), vec![start], &[(0, 0)]);
    assert_eq!(play(&mut game, "U"), Outcome::Won);
    assert!(game.is_over());
}

#[test]
fn five_foods_in_the_last_five_cells_become_four() {
    let setup = Mode::Classic.builder().size(Size::new(4, 2)).foods(5).build().unwrap();
    let mut game = Game::new(setup, 7);
    assert_eq!(game.food().len(), 5);
    assert_eq!(play(&mut game, "R"), Outcome::Running);
    assert_eq!(game.food().len(), 4);
}

#[test]
fn food_falls_on_every_free_cell_and_never_on_the_snake() {
    let size = Size::new(10, 10);
    let winding = |Cell { x, y }| Cell::new(if y % 2 == 0 { x } else { 9 - x }, y);
    let path: Vec<Cell> = size.cells().map(winding).collect();
    let start = Start::new(path[..87].to_vec(), Up, 0);
    let setup = Setup::new(Board::new(size).unwrap(), Mode::Classic.rules(), vec![start]).unwrap();
    let mut game = Game::new(setup, 0);
    let drawn: BTreeSet<Cell> = (0..100_000)
        .map(|seed| {
            game.reset(seed);
            game.food()[0]
        })
        .collect();
    assert_eq!(drawn, path[87..].iter().copied().collect());
}

#[test]
fn no_food_appears_in_a_sealed_room() {
    let size = Size::new(7, 2);
    let board = Board::new(size).unwrap().with_walls(cells(&[(3, 0), (3, 1)])).unwrap();
    let level = Mode::Classic.builder().level(board, vec![(Cell::new(2, 0), Right)]);
    let mut game = Game::new(level.foods(9).build().unwrap(), 3);
    assert_eq!(game.food(), cells(&[(0, 1), (1, 1), (2, 1)]));
    assert_eq!(play(&mut game, "DLL"), Outcome::Won);
}

#[test]
fn turning_back_or_onto_the_neck_is_ignored() {
    for turn in [Up, Right] {
        let mut game = Game::new(Mode::Worm.builder().build().unwrap(), 1);
        game.step(&[Some(turn)]);
        assert_eq!(game.snakes()[0].head(), Cell::new(0, 1));
    }
}

fn puzzle(size: (u16, u16), food: &[(u16, u16)]) -> Game {
    let builder = Mode::Puzzle.builder().size(Size::new(size.0, size.1));
    Game::new(builder.listed_food(cells(food)).build().unwrap(), 0)
}

#[test]
fn in_the_puzzle_only_a_short_snake_can_go_back() {
    assert_eq!(play(&mut puzzle((4, 1), &[]), "RL"), Outcome::Running);
    assert_eq!(play(&mut puzzle((4, 1), &[(1, 0)]), "RL"), Outcome::Running);
    assert_eq!(play(&mut puzzle((4, 1), &[(1, 0), (2, 0)]), "RRL"), Outcome::OwnBody);
}

#[test]
fn listed_food_under_a_leaving_tail_is_eaten_and_the_growth_waits() {
    let mut game = puzzle((3, 3), &[(1, 0), (0, 0)]);
    assert_eq!(play(&mut game, "RL"), Outcome::Running);
    let state = |game: &Game| (game.snakes()[0].score(), game.snakes()[0].length());
    assert_eq!(state(&game), (2, 2));
    play(&mut game, "D");
    assert_eq!(state(&game), (2, 3));
}

#[test]
fn a_full_puzzle_board_is_no_win() {
    let mut game = puzzle((2, 2), &[(1, 0), (1, 1), (0, 1)]);
    assert_eq!(play(&mut game, "RDLURDL"), Outcome::Running);
}

fn sprint(body: &[(u16, u16)], heading: Direction, food: (u16, u16)) -> Game {
    position(Mode::Sprint.rules(), (9, 9), vec![snake(body, heading)], &[food])
}

#[test]
fn a_lunge_takes_two_cells_and_moves_the_tail_once() {
    let mut game = sprint(&[(2, 0), (1, 0), (0, 0)], Right, (4, 0));
    play(&mut game, ".");
    let body: Vec<_> = game.snakes()[0].body().collect();
    assert_eq!(body, cells(&[(4, 0), (3, 0), (2, 0), (1, 0)]));
    assert_eq!((game.snakes()[0].score(), game.snakes()[0].owed()), (1, 0));
}

#[test]
fn food_beside_the_head_is_eaten_not_passed_over() {
    let mut game = sprint(&[(2, 0), (1, 0)], Right, (2, 1));
    play(&mut game, "D");
    assert_eq!((game.snakes()[0].head(), game.snakes()[0].score()), (Cell::new(2, 1), 1));
}

#[test]
fn there_is_no_lunge_through_the_body() {
    let mut game = sprint(&[(2, 2), (3, 2), (3, 1), (2, 1), (1, 1)], Left, (2, 0));
    assert_eq!(play(&mut game, "U"), Outcome::OwnBody);
    assert_eq!(game.snakes()[0].score(), 0);
}

#[test]
fn gears_set_the_tick_and_the_points_and_stop_at_either_end() {
    let mut game = Game::new(Mode::Console.builder().build().unwrap(), 1);
    let state = |game: &Game| (game.tick_length().unwrap().as_millis(), game.food_value());
    assert_eq!(state(&game), (150, 10));
    assert_eq!((0..9).take_while(|_| game.shift(Shift::Up)).count(), 4);
    assert_eq!(state(&game), (50, 18));
    assert_eq!((0..20).take_while(|_| game.shift(Shift::Down)).count(), 8);
    assert_eq!(state(&game), (250, 2));
}

#[test]
fn arcade_scores_then_speeds_up() {
    let food = cells(&[(9, 10), (8, 10), (7, 10), (6, 10)]);
    let mut game = Game::new(Mode::Arcade.builder().listed_food(food).build().unwrap(), 0);
    let scores = [(); 4].map(|()| {
        game.step(&[]);
        game.snakes()[0].score()
    });
    assert_eq!(scores, [6, 14, 24, 36]);
    assert_eq!(game.tick_length(), Some(Duration::from_secs(1) / 7));
}

#[test]
fn a_fixed_tick_leaves_the_points_alone() {
    let tick = Duration::from_millis(20);
    let mut game = Game::new(Mode::Console.builder().tick(tick).build().unwrap(), 1);
    game.shift(Shift::Up);
    assert_eq!((game.tick_length(), game.food_value()), (Some(tick), 12));
}

#[test]
fn reaching_the_goal_wins() {
    let mut rules = Mode::Classic.rules();
    rules.goal = Some(1);
    let mut game = position(rules, (5, 5), vec![snake(&[(0, 0)], Right)], &[(2, 0)]);
    assert_eq!(play(&mut game, ".."), Outcome::Won);
}

fn versus(starts: Vec<Start>, food: (u16, u16)) -> Game {
    position(Mode::Classic.rules(), (7, 7), starts, &[food])
}

#[test]
fn heads_that_meet_end_and_the_food_stays() {
    let mut game = versus(vec![snake(&[(0, 0)], Right), snake(&[(2, 0)], Left)], (1, 0));
    game.step(&[]);
    assert_eq!(outcomes(&game), [Outcome::Draw; 2]);
    assert_eq!(game.snakes()[0].crash(), Some(Outcome::OtherSnake));
    assert_eq!(game.food(), cells(&[(1, 0)]));
}

#[test]
fn heads_that_swap_end_and_the_last_snake_wins() {
    let starts = vec![snake(&[(0, 0)], Right), snake(&[(1, 0)], Left), snake(&[(3, 3)], Up)];
    let mut game = versus(starts, (6, 6));
    game.step(&[]);
    assert_eq!(outcomes(&game), [Outcome::OtherSnake, Outcome::OtherSnake, Outcome::Won]);
}

#[test]
fn the_tail_of_a_snake_that_ends_still_leaves() {
    let mut game = versus(vec![snake(&[(1, 0), (1, 1)], Up), snake(&[(0, 1)], Right)], (6, 6));
    game.step(&[]);
    assert_eq!(outcomes(&game), [Outcome::Wall, Outcome::Won]);
}

#[test]
fn a_long_versus_game_is_settled_on_points() {
    let circle = |food| {
        let mut game = versus(vec![snake(&[(0, 0)], Right), snake(&[(4, 4)], Right)], food);
        for way in [Right, Down, Left, Up].into_iter().cycle().take(6_000) {
            game.step(&[Some(way); 2]);
        }
        (game.ticks(), outcomes(&game))
    };
    assert_eq!(circle((6, 0)), (5_000, vec![Outcome::Draw; 2]));
    assert_eq!(circle((5, 4)), (5_000, vec![Outcome::OtherSnake, Outcome::Won]));
}

#[test]
fn illegal_snapshots_are_refused() {
    let game = Game::new(Mode::Classic.builder().build().unwrap(), 1);
    let restore = |edit: fn(&mut tanchishe_engine::Snapshot)| {
        let mut snapshot = game.snapshot();
        edit(&mut snapshot);
        Game::restore(game.setup().clone(), snapshot).err()
    };
    assert_eq!(restore(|_| {}), None);
    assert_eq!(
        restore(|s| s.food[0] = Cell::new(4, 7)),
        Some(SetupError::Overlap(Cell::new(4, 7)))
    );
    assert_eq!(restore(|s| s.snakes[0].body[1].y = 0), Some(SetupError::BrokenSnake));
    assert_eq!(restore(|s| s.food.clear()), Some(SetupError::Snapshot));
    assert_eq!(restore(|s| s.speed = 0), Some(SetupError::Snapshot));
    assert_eq!(game.rules().food, Food::Random(1));
}
