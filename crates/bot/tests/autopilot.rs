//! The autopilot's promise, and how it fares where it makes none.

use tanchishe_bot::{Autopilot, Bot, FixedCycle, Greedy};
use tanchishe_engine::{Cell, Game, Mode, Outcome, SetupBuilder, Size};

const PROVEN_MODES: [Mode; 4] = [Mode::Classic, Mode::Console, Mode::Worm, Mode::Arcade];

fn sizes(most: u16) -> impl Iterator<Item = Size> {
    Size::new(most - 1, most - 1).cells().map(|cell| Size::new(cell.x + 2, cell.y + 2))
}

fn start(builder: SetupBuilder, seed: u64) -> Game {
    Game::new(builder.build().unwrap(), seed)
}

/// Plays until the end, or for so long that the bot must be going round in circles.
fn play(game: &mut Game, bot: &mut impl Bot) -> Outcome {
    let most = 100 + (game.board().size().area() as u64).pow(2);
    while !game.is_over() && game.ticks() < most {
        let way = bot.decide(game.view(), 0);
        game.step(&[Some(way)]);
    }
    game.snakes()[0].outcome()
}

#[track_caller]
fn assert_sure_win(mut game: Game) {
    let mut autopilot = Autopilot::new();
    autopilot.decide(game.view(), 0);
    let start = game.snapshot();
    assert!(autopilot.is_certain(), "{} {start:?}", game.board().size());
    assert_eq!(
        play(&mut game, &mut Autopilot::new()),
        Outcome::Won,
        "{} {start:?}",
        game.board().size()
    );
}

/// The same game, once for each cell that its food could be on.
fn with_each_food(game: &Game) -> impl Iterator<Item = Game> {
    let with_food = |cell: Cell| {
        let mut snapshot = game.snapshot();
        snapshot.food = vec![cell];
        Game::restore(game.setup().clone(), snapshot).unwrap()
    };
    game.board().size().cells().filter(|&cell| game.view().is_clear(cell)).map(with_food)
}

#[test]
fn it_fills_every_board_up_to_12x12() {
    for size in sizes(12) {
        for (seed, mode) in (0..20).zip(PROVEN_MODES.into_iter().cycle()) {
            assert_sure_win(start(mode.builder().size(size), seed));
        }
    }
}

#[test]
fn it_fills_each_modes_own_board() {
    for mode in PROVEN_MODES {
        assert_sure_win(start(mode.builder(), 1));
    }
}

/// On the narrowest boards the start is off the streets, and the first food may be in the way.
#[test]
fn it_is_certain_from_every_start_wherever_the_first_food_lies() {
    let narrow = (2..=5).flat_map(|side| {
        (13..=40).flat_map(move |long| [Size::new(side, long), Size::new(long, side)])
    });
    for (size, mode) in
        sizes(12).chain(narrow).flat_map(|size| PROVEN_MODES.map(|mode| (size, mode)))
    {
        for game in with_each_food(&start(mode.builder().size(size), 0)) {
            let mut autopilot = Autopilot::new();
            autopilot.decide(game.view(), 0);
            assert!(autopilot.is_certain(), "{size} {:?}", game.snapshot());
        }
    }
}

#[test]
fn it_wins_against_every_sequence_of_food_on_the_smallest_boards() {
    fn count_wins(game: &Game, autopilot: &Autopilot) -> u64 {
        let after_one_meal = |mut game: Game| {
            let mut autopilot = autopilot.clone();
            let eaten = game.snakes()[0].eaten();
            while game.snakes()[0].eaten() == eaten {
                game.step(&[Some(autopilot.decide(game.view(), 0))]);
                assert!(game.snakes()[0].crash().is_none() && game.ticks() < 200);
            }
            if game.is_over() { 1 } else { count_wins(&game, &autopilot) }
        };
        with_each_food(game).map(after_one_meal).sum()
    }
    for (size, mode) in sizes(5)
        .filter(|size| size.area() <= 10)
        .flat_map(|size| PROVEN_MODES.map(|mode| (size, mode)))
    {
        let game = start(mode.builder().size(size), 0);
        let free = (size.area() - game.snakes()[0].length()) as u64;
        if free <= 8 {
            assert_eq!(count_wins(&game, &Autopilot::new()), (1..=free).product::<u64>(), "{size}");
        }
    }
}

#[test]
fn wrap_several_foods_and_growth_on_an_even_board_keep_the_promise() {
    for (seed, size) in (0..).zip(sizes(10).filter(|size| size.width.min(size.height) >= 4)) {
        let builder = Mode::Classic.builder().size(size);
        assert_sure_win(start(builder.clone().wrap(true).foods(4), seed));
        if size.area() % 2 == 0 {
            assert_sure_win(start(builder.growth(3), seed));
        }
    }
}

#[test]
fn it_says_when_it_has_no_guarantee() {
    let odd = Size::new(7, 7);
    for builder in [
        Mode::Sprint.builder(),
        Mode::Puzzle.builder(),
        Mode::Classic.builder().size(odd).growth(2),
    ] {
        let mut autopilot = Autopilot::new();
        autopilot.decide(start(builder, 1).view(), 0);
        assert!(!autopilot.is_certain());
    }
}

#[test]
fn it_mostly_wins_a_game_taken_over_from_a_careless_player() {
    let wins = |&seed: &u64| {
        let mut game = start(Mode::Classic.builder().size(Size::new(10, 10)), seed);
        while game.snakes()[0].length() < 15 && !game.is_over() {
            game.step(&[Some(Greedy::new().decide(game.view(), 0))]);
        }
        (!game.is_over()).then(|| play(&mut game, &mut Autopilot::new()) == Outcome::Won)
    };
    let results: Vec<bool> = (0..200).filter_map(|seed| wins(&seed)).collect();
    let won = results.iter().filter(|&&won| won).count();
    println!("won {won} of {}", results.len());
    assert!(won * 100 >= results.len() * 95, "{won} of {}", results.len());
}

#[test]
fn it_takes_far_fewer_moves_than_a_fixed_cycle() {
    fn mean_ticks<B: Bot>(new: impl Fn() -> B) -> u64 {
        let ticks = |seed| {
            let mut game = start(Mode::Classic.builder().size(Size::new(10, 10)), seed);
            assert_eq!(play(&mut game, &mut new()), Outcome::Won);
            game.ticks()
        };
        (0..200).map(ticks).sum::<u64>() / 200
    }
    assert!(mean_ticks(Autopilot::new) <= 940 && mean_ticks(FixedCycle::new) > 2_300);
}
