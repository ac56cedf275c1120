//! Random games against a slow model that keeps everything in plain lists.

mod lists;

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchishe_engine::{
    Board, Direction, Food, Game, Mode, Setup, SetupError, Shift, Size, SplitMix64,
};

use self::lists::Model;

/// A small board in any mode. Where food is random it has a few walls, portals and snakes.
fn some_setup(seed: u64) -> Result<Setup, SetupError> {
    let mut random = SplitMix64::new(seed);
    let mut pick = |count| random.below(count);
    let mode = Mode::ALL[pick(Mode::ALL.len())];
    let size = Size::new(3 + pick(6) as u16, 4 + pick(5) as u16);
    let mut builder = mode.builder().size(size).wrap(pick(2) == 0).growth(1 + pick(3) as u32);
    if pick(4) == 0 {
        builder = builder.goal(1 + pick(4) as u32);
    }
    if pick(4) == 0 {
        builder = builder.tick(Duration::from_millis(70));
    }
    if pick(6) == 0 {
        let list = (0..pick(30)).map(|_| size.cell(pick(size.area()))).collect();
        return builder.listed_food(list).build();
    } else if mode.rules().food == Food::SeededList {
        return builder.build();
    }
    let walls = pick(5);
    let portals = pick(3);
    let foods = 1 + pick(5) as u32;
    let snakes = 1 + pick(4);
    let mut spare: Vec<_> = size.cells().collect();
    let mut take = || spare.swap_remove(pick(spare.len()));
    let board = Board::new(size)?.with_walls((0..walls).map(|_| take()))?;
    let board = board.with_portals((0..portals).map(|_| (take(), take())))?;
    let starts = Direction::ALL.map(|way| (take(), way)).to_vec();
    builder.level(board, starts).foods(foods).snakes(snakes).build()
}

fn any_setup() -> impl Strategy<Value = Setup> {
    any::<u64>().prop_filter_map("the snakes leave no room", |seed| match some_setup(seed) {
        Err(SetupError::NoRoom) => None,
        built => Some(built.unwrap()),
    })
}

/// Mostly safe turns, so that games get long, with some of any kind.
fn some_turns(game: &Game, random: &mut SplitMix64) -> Vec<Option<Direction>> {
    let mut turn = |seat| {
        let safe: Vec<_> =
            Direction::ALL.into_iter().filter(|&way| game.view().is_safe(seat, way)).collect();
        let choices = if random.below(40) == 0 { &Direction::ALL[..] } else { &safe };
        choices.get(random.below(choices.len())).copied()
    };
    (0..game.snakes().len()).map(&mut turn).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_engine_agrees_with_the_model(setup in any_setup(), seed: u64) {
        let mut game = Game::new(setup.clone(), seed);
        let mut model = Model::new(&setup, seed);
        let mut random = SplitMix64::new(!seed);
        while !game.is_over() && game.ticks() < 300 {
            if let Some(&shift) = [Shift::Up, Shift::Down].get(random.below(8)) {
                let speed = model.speed;
                model.shift(shift);
                prop_assert_eq!(game.shift(shift), model.speed != speed);
            }
            let turns = some_turns(&game, &mut random);
            game.step(&turns);
            model.step(&turns);

            prop_assert_eq!(game.food(), &model.food);
            prop_assert_eq!(
                (game.ticks(), game.is_over(), game.speed(), game.food_value(), game.tick_length()),
                (model.ticks, model.is_over(), model.speed, model.food_value(), model.tick_length())
            );
            for (snake, expected) in game.snakes().iter().zip(&model.snakes) {
                prop_assert_eq!(&snake.body().collect::<Vec<_>>(), &expected.body);
                prop_assert_eq!((snake.heading(), snake.owed()), (expected.heading, expected.owed));
                prop_assert_eq!((snake.eaten(), snake.score()), (expected.eaten, expected.score));
                prop_assert_eq!((snake.crash(), snake.outcome()), (expected.crash, expected.outcome));
            }
        }
    }

    #[test]
    fn a_lone_snake_survives_just_the_turns_that_are_called_safe(setup in any_setup(), seed: u64) {
        let mut game = Game::new(setup, seed);
let mut random = SplitMix64::new(!seed);
        while game.snakes().len() == 1 && !game.is_over() && game.ticks() < 40 {
            for way in Direction::ALL {
                let mut tried = game.clone();
                tried.step(&[Some(way)]);
                prop_assert_eq!(game.view().is_safe(0, way), tried.snakes()[0].crash().is_none());
            }
            game.step(&some_turns(&game, &mut random));
        }
    }

    #[test]
    fn a_reset_or_restored_game_plays_on_the_same(setup in any_setup(), seed: u64) {
        let mut random = SplitMix64::new(!seed);
        let mut reused = Game::new(setup.clone(), !seed);
        for _ in 0..30 {
            reused.step(&some_turns(&reused, &mut random));
        }
        reused.reset(seed);
        let mut game = Game::new(setup, seed);
        for _ in 0..60 {
            let mut restored = Game::restore(game.setup().clone(), game.snapshot()).unwrap();
            let turns = some_turns(&game, &mut random);
            let events = game.step(&turns).to_vec();
            for twin in [&mut reused, &mut restored] {
                prop_assert_eq!(twin.step(&turns), &events);
                prop_assert_eq!(twin.snapshot(), game.snapshot());
            }
        }
    }

    #[test]
    fn swapping_the_seats_swaps_the_result(setup in any_setup(), seed: u64) {
        let swapped = setup.starts().iter().rev().cloned().collect();
        let swapped = Setup::new(setup.board().clone(), setup.rules().clone(), swapped).unwrap();
        let mut game = Game::new(setup, seed);
let mut mirror = Game::new(swapped, seed);
        let mut random = SplitMix64::new(!seed);
        while !game.is_over() && game.ticks() < 300 {
            let mut turns = some_turns(&game, &mut random);
            game.step(&turns);
            turns.reverse();
            mirror.step(&turns);
            prop_assert!(game.snakes().iter().eq(mirror.snakes().iter().rev()));
        }
    }
}
